"""Conditions in words."""

from houserules.ir import expressions as ir
from houserules.ir.declarations import Subject
from houserules.ir.expressions import Expression
from houserules.ir.node import walk
from houserules.ir.vocabulary import FACTS, Needs
from houserules.wording.adverbials import Adverbial, Form, either, joined, stating, unless
from houserules.wording.comparisons import comparison
from houserules.wording.counters import flag_state
from houserules.wording.counts import of_both_sides
from houserules.wording.english import has_subject
from houserules.wording.locatives import with_verb
from houserules.wording.memberships import membership
from houserules.wording.values import fact_in_words, turned, value
from houserules.wording.voice import YOU, Voice

# Whoever reads a card is playing a game, so this is always so.
_IN_A_GAME = ir.Fact("on the board")


def when(voice: Voice, condition: Expression) -> str:
    """A condition as the end of a sentence. It may begin with a comma."""
    return joined(adverbials(voice, condition))


def only_when(voice: Voice, condition: Expression) -> str:
    text = when(voice, condition)
    return f"only {text}" if text[:1].isalpha() else text


def adverbials(voice: Voice, condition: Expression, holds: bool = True) -> list[Adverbial]:
    """Parts that must all be true. A negation is carried down to the single facts."""
    return [with_verb(voice, it) for it in _parts(voice, condition, holds)]


def _parts(voice: Voice, condition: Expression, holds: bool) -> list[Adverbial]:
    match condition:
        case ir.Not(operand):
            return adverbials(voice, operand, not holds)
        case ir.AllOf() | ir.AnyOf():
            return _compound(voice, condition, holds)
        case ir.Term():
            return _term(voice, condition, holds)
        case ir.Of(inner):
            return adverbials(turned(voice, condition), inner, holds)
        case ir.Comparison(relation, left, right):
            return [comparison(voice, relation if holds else relation.opposite, left, right)]
        case ir.Parameter(name):
            return [Adverbial(Form.IF, f'"{name}" is switched {"on" if holds else "off"}')]
        case ir.Figure(name):
            return [flag_state(voice, voice.nouns.book.quantities[name], holds)]
        case ir.Member():
            return [membership(voice, condition, holds)]
        case ir.Fact():
            return [] if holds and condition == _IN_A_GAME else [_fact(voice, condition, holds)]
    return [Adverbial(Form.IF, "holds" if holds else "does not hold", value(voice, condition))]


def _compound(voice: Voice, condition: ir.AllOf | ir.AnyOf, holds: bool) -> list[Adverbial]:
    operands = condition.operands
    if isinstance(condition, ir.AllOf) == holds:
        return of_both_sides(
            voice, [it for one in operands for it in adverbials(voice, one, holds)]
        )
    never = ir.Not(_IN_A_GAME) if holds else _IN_A_GAME
    branches = [
        adverbials(voice, it, holds) for it in [it for it in operands if it != never] or operands
    ]
    if len(branches) == 1 or not all(branches):
        return branches[0] if all(branches) else []
    if not holds and not voice.in_battle:
        return [unless(adverbials(voice, condition))]
    return [either(branches)]


def _term(voice: Voice, term: ir.Term, holds: bool) -> list[Adverbial]:
    words = term.says if holds else term.denies
    if not words:
        return adverbials(voice, term.meaning, holds)
    if term.of_unit:
        return [stating(voice.unit, voice.retold(words))]
    if words.startswith("it ") and _is_of_a_rule(voice, term):
        return [Adverbial(Form.IF, voice.retold(words.removeprefix("it ")), voice.rule)]
    if term.of_space and not has_subject(words):
        return [Adverbial(Form.IF, voice.retold(words), voice.here)]
    return [Adverbial(Form.IF, voice.retold(words))]


def _is_of_a_rule(voice: Voice, term: ir.Term) -> bool:
    quantities = voice.nouns.book.quantities
    return any(quantities[it.quantity].subject is Subject.RULE for it in walk(term, ir.Figure))


def _fact(voice: Voice, fact: ir.Fact, holds: bool) -> Adverbial:
    entry, text = FACTS[fact.name], fact_in_words(voice, fact, holds)
    if Needs.UNIT in entry.needs:
        return stating(voice.unit, text)
    if fact.name == "has" and isinstance(fact.argument, ir.Symbol):
        rule = voice.nouns.book.known_rules.get(fact.argument.name)
        if rule and not rule.acquired:  # Only a technology or an advantage is something to have.
            applies = "applies" if holds else "does not apply"
            return Adverbial(Form.IF, f"{applies} to {voice.nation.noun}", f"the rule {rule.title}")
    if fact.name == "playing" and voice.or_you().holder == YOU:
        return Adverbial(Form.IF, f"it {'is' if holds else 'is not'} your turn")
    if fact.name in ("has", "playing"):
        return stating(voice.or_you().nation if fact.name == "playing" else voice.nation, text)
    for subject, noun in ((voice.here, voice.here), ("it", voice.rule)):
        if entry.needs in (Needs.SPACE, Needs.RULE) and text.startswith(f"if {subject} "):
            return Adverbial(Form.IF, text.removeprefix(f"if {subject} "), noun)
    if entry.role and voice.is_aside:
        return Adverbial(Form.SETTING, text.replace("when", f"when {voice.does('are')}"))
    first, _, rest = text.partition(" ")
    form = {"if": Form.IF, "except": Form.EXCEPT}.get(first)
    return Adverbial(form, rest) if form else Adverbial(Form.SETTING, text)
