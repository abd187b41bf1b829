"""A whole rule in words: all that a card or a page says about it."""

from collections.abc import Iterator
from dataclasses import dataclass

from houserules.ir.declarations import (
    Declaration,
    Definition,
    Nation,
    Quantity,
    Step,
    Unit,
    Withdrawal,
)
from houserules.ir.expressions import Term, Type
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Acquired, Rule, Tie
from houserules.ir.vocabulary import CHOICES, REQUIRED_FIGURES
from houserules.wording.clauses import clause_sentences, measured, predicate
from houserules.wording.conditions import YOU, Voice, constant
from houserules.wording.english import (
    capitalized,
    common_noun,
    listed,
    phrase,
    sentence,
    third_person,
    with_article,
)
from houserules.wording.nouns import Nouns

_ACQUIRED = {Acquired.TECHNOLOGY: "Technology", Acquired.ADVANTAGE: "National advantage"}
_TIES = {
    Tie.OVERRIDES: "where this rule and {} change the same thing, only this rule counts",
    Tie.YIELDS_TO: "where this rule and {} change the same thing, this rule does not count",
    Tie.REPLACES: "this rule takes the place of {}",
    Tie.BASED_ON: "this rule takes the place of {}",
    Tie.REQUIRES: "play this rule only together with {}",
    Tie.EXCLUDES: "do not play this rule together with {}",
}


@dataclass(frozen=True)
class UnitText:
    """`figures` are pairs such as ("Cost", "5"). `sentence` says the same in words."""

    name: str
    title: str
    kind: str
    figures: tuple[tuple[str, str], ...]
    sentence: str


@dataclass(frozen=True)
class RuleText:
    """`holders` is empty for everyone's rule. `standing` is how it comes into play."""

    rule: Rule
    holders: str
    color: str
    standing: tuple[str, ...]
    units: tuple[UnitText, ...]
    paragraphs: tuple[str, ...]

    @property
    def text(self) -> str:
        return " ".join((*(unit.sentence for unit in self.units), *self.paragraphs))


def word_rule(book: Rulebook, rule: Rule) -> RuleText:
    nouns = Nouns(book)
    voice = voice_of(nouns, rule)
    holders = [book.nations.get(name) or book.sides.get(name) for name in rule.holders]
    colors = [it.color for it in holders if isinstance(it, Nation)]
    is_new = not book.sets[rule.set].kind.is_game
    declared = [text for it in rule.declarations for text in _declaration(Voice(nouns), it)]
    return RuleText(
        rule,
        holders=listed(it.title for it in holders if it),
        color=colors[0] if len(holders) == len(colors) == 1 else "",
        standing=tuple(_standing(nouns, rule)),
        units=tuple(_unit(voice, it, is_new) for it in rule.declarations if isinstance(it, Unit)),
        paragraphs=(*_gifts(nouns, rule), *declared, *_mechanics(voice, rule), *_ties(nouns, rule)),
    )


def voice_of(nouns: Nouns, rule: Rule) -> Voice:
    """A technology's card lies before its owner, so it says `you`."""
    holders = listed(map(nouns.nation, rule.holders))
    is_single = len(rule.holders) == 1 and rule.holders[0] not in nouns.book.sides
    if rule.acquired and not is_single:
        return Voice(nouns, YOU)
    return Voice(nouns, holders, is_plural=not is_single and bool(holders))


def _mechanics(voice: Voice, rule: Rule) -> list[str]:
    """A paragraph for each clause. A remark that several share is made only after the last."""
    paragraphs = [clause_sentences(voice, clause) for clause in rule.clauses]
    for index, sentences in enumerate(paragraphs):
        later = {it for others in paragraphs[index + 1 :] for it in others[1:]}
        sentences[1:] = [it for it in sentences[1:] if it not in later or it.startswith("This")]
    return [" ".join(sentences) for sentences in paragraphs]


def _standing(nouns: Nouns, rule: Rule) -> Iterator[str]:
    if rule.optional:
        yield "Optional"
    if rule.acquired:
        yield _ACQUIRED[rule.acquired]
    if rule.repeatable:
        yield "Each copy counts"
    if given := [nouns.nation(it.nation) for it in nouns.book.gifts if it.rule == rule.name]:
        yield f"Held from the start by {listed(given)}"
    if not rule.optional and not rule.acquired:
        yield "Always in play"


def _gifts(nouns: Nouns, rule: Rule) -> Iterator[str]:
    for gift in rule.gifts:
        is_side = gift.nation in nouns.book.sides
        voice = Voice(nouns, nouns.nation(gift.nation), is_plural=is_side)
        given = nouns.book.known_rules.get(gift.rule)
        start = f"{'start' if is_side else 'starts'} the game with"
        gets = f"{'also get' if is_side else 'also gets'}" if rule.acquired else start
        opening = sentence(voice.holder, gets, nouns.rule(gift.rule))
        yield phrase(opening, *(_mechanics(voice, given) if given else ()))


def _ties(nouns: Nouns, rule: Rule) -> Iterator[str]:
    for tie, says in _TIES.items():
        # A derived edition restates a rule under its old title, which is no news to a player.
        others = [it for it in rule.linked(tie) if _is_worth_naming(nouns, rule, tie, it)]
        if others:
            yield sentence(
                says.replace(
                    "{}",
                    listed(
                        (_other(nouns, rule, it) for it in others),
                        "or" if tie is not Tie.REQUIRES else "and",
                    ),
                )
            )


def _is_worth_naming(nouns: Nouns, rule: Rule, tie: Tie, other: str) -> bool:
    is_edition = nouns.book.sets[rule.set].kind.is_game
    return tie is not Tie.BASED_ON or (other in nouns.book.rules and not is_edition)


def _other(nouns: Nouns, rule: Rule, name: str) -> str:
    title, home = nouns.rule(name), nouns.book.sets.get(name.partition("/")[0])
    if home is None or home.name == rule.set:
        return title
    return (
        f"the base game's {title}"
        if home.name in nouns.book.editions
        else f"{title} ({home.title})"
    )


def _unit(voice: Voice, unit: Unit, is_new: bool) -> UnitText:
    quantities = voice.nouns.book.quantities
    order = [*REQUIRED_FIGURES, *quantities]
    figures = sorted(unit.figures, key=lambda it: order.index(it.quantity))
    does = []
    for figure in figures:
        quantity, is_zero = quantities[figure.quantity], constant(figure.value) == 0
        if is_zero and quantity.name == "hits":
            does.append("cannot be hit")
        elif is_zero and quantity.name != "cost" and quantity.says:
            does.append(f"does not {quantity.says.split()[0]}")
        else:
            words = predicate(quantity, measured(voice, quantity, figure.value))
            does.append(third_person(words).removesuffix(" each"))
    kind = phrase("new" * is_new, CHOICES[Type.KIND][unit.kind])
    owner = f"for {voice.holder}" if voice.holder else ""
    text = phrase(
        sentence(f"the {common_noun(unit.title)} is", with_article(kind), owner),
        sentence("it", listed(does)),
        sentence("it counts as", listed(unit.tags)) if unit.tags and is_new else "",
    )
    table = tuple((capitalized(it.quantity), voice.value(it.value)) for it in figures)
    return UnitText(unit.name, unit.title, CHOICES[Type.KIND][unit.kind], table, text)


def _declaration(voice: Voice, declaration: Declaration) -> Iterator[str]:
    nouns = voice.nouns
    match declaration:
        case Nation(called=called, side=side) if side:
            yield sentence(called, "is one of", nouns.nation(side))
        case Quantity(default=default) if default:
            subject = "units normally" if declaration.per_unit else ""
            yield sentence(subject, predicate(declaration, measured(voice, declaration, default)))
        case Definition(term=Term(says=says, meaning=meaning) as term, type=kind) if says:
            if kind is not Type.TRUTH:
                yield sentence(says, "is", voice.value(meaning))
            else:
                claim = f"units that {says}" if term.of_unit else f"“{says}”"
                yield sentence(f"{claim}:", "this holds", voice.when(meaning))
        case Step():
            yield from _step(voice, declaration)
        case Withdrawal(title=verb, step=step, together=together):
            who = "all together or not at all" if together else "each as its owner chooses"
            yield sentence(f"units that may {verb} do so in {nouns.step(step)},", who)


def _step(voice: Voice, step: Step) -> Iterator[str]:
    name = voice.nouns.step(step.name)
    if step.before or step.after:
        place = "just before" if step.before else "just after"
        yield sentence(name, "comes", place, voice.nouns.step(step.before or step.after))
    if step.one_die_per_target:
        yield sentence(f"in {name}, no more dice are rolled than there are targets")
    if step.removes_casualties:
        yield sentence(f"all casualties are removed at the end of {name}")
