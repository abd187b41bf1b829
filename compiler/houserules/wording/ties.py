"""How a rule stands to other rules."""

from collections.abc import Iterator
from itertools import groupby

from houserules.ir.clauses import Change, Permission
from houserules.ir.node import walk
from houserules.ir.rules import Rule, Tie
from houserules.wording.english import listed, phrase, sentence
from houserules.wording.nouns import Nouns

_TIES = {
    Tie.OVERRIDES: "where this rule and {} {clash}, only this rule counts",
    Tie.YIELDS_TO: "where this rule and {} {clash}, this rule does not count",
    Tie.REPLACES: "this rule takes the place of {}",
    Tie.REQUIRES: "play this rule only together with {}",
    Tie.EXCLUDES: "do not play this rule together with {}",
    Tie.BEFORE: "carry this rule out before {}",
    Tie.AFTER: "carry this rule out after {}",
    Tie.COMBINES_WITH: "where this rule meets {}, both count",
}
_ANY_OF = (Tie.OVERRIDES, Tie.YIELDS_TO, Tie.EXCLUDES, Tie.COMBINES_WITH)


def tie_sentences(nouns: Nouns, rule: Rule) -> Iterator[str]:
    for tie, says in _TIES.items():
        if others := _others(nouns, rule, tie):
            conjunction = "or" if tie in _ANY_OF else "and"
            if tie is Tie.REQUIRES and all(_comes_along(nouns, rule, it) for it in others):
                named = rule.linked(Tie.OVERRIDES, Tie.YIELDS_TO, Tie.BEFORE, Tie.AFTER)
                says, others = "see also {}", [it for it in others if it not in named]
            if titles := _titles(nouns, rule, others, conjunction):
                yield sentence(says.format(titles, clash=_clash(nouns, rule, others)))


def _comes_along(nouns: Nouns, rule: Rule, name: str) -> bool:
    """Whether whoever plays the set has the other rule anyway."""
    other = nouns.book.known_rules.get(name)
    return bool(other and other.set == rule.set and not (other.optional or other.acquired))


def _clash(nouns: Nouns, rule: Rule, names: list[str]) -> str:
    """The quantity is named, if it is all that the rules have in common."""
    book = nouns.book
    others = tuple(book.known_rules[it].clauses for it in names if it in book.known_rules)
    changed, acts = (
        {getattr(it, field) for it in walk(rule.clauses, kind)}
        & {getattr(it, field) for it in walk(others, kind)}
        for kind, field in ((Change, "quantity"), (Permission, "act"))
    )
    if acts or len(changed) != 1:
        return "change the same thing"
    quantity = book.quantities[changed.pop()]
    return phrase("both change", "a unit's" if quantity.per_unit else "the", quantity.name)


def _others(nouns: Nouns, rule: Rule, tie: Tie) -> list[str]:
    book, linked = nouns.book, rule.linked(tie)
    # That an edition's rule is a copy of another's is no news to its players.
    if tie is Tie.REPLACES and not book.sets[rule.set].kind.is_game:
        unstated = rule.linked(Tie.BASED_ON)
        models = [book.known_rules[it] for it in unstated if it in book.known_rules]
        linked = [it for it in linked if not any(it in one.linked(tie) for one in models)]
    elif tie is Tie.OVERRIDES:
        unstated = [it.loser for it in book.preferences if it.winner == rule.name]
    elif tie is Tie.YIELDS_TO:
        unstated = [it.winner for it in book.preferences if it.loser == rule.name]
    else:
        unstated = []
    return [*linked, *(it for it in unstated if it in book.rules)]


def _titles(nouns: Nouns, rule: Rule, names: list[str], conjunction: str) -> str:
    """Where some rules come from is said once for all of them."""

    def source(name: str) -> tuple[str, str]:
        home = nouns.book.sets.get(name.partition("/")[0])
        if home is None or home.name == rule.set:
            return "", ""
        return (
            ("the base game's", "") if home.name in nouns.book.editions else ("", f"({home.title})")
        )

    def title(name: str) -> str:
        is_namesake = nouns.rule(name) == rule.title and source(name)[0] and not names[1:]
        return "rule of this name" if is_namesake else nouns.rule(name)

    groups = (
        phrase(before, listed(map(title, run), conjunction), after)
        for (before, after), run in groupby(sorted(names, key=source), source)
    )
    return f" {conjunction} ".join(groups)
