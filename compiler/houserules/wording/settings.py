"""The figures of a rule that players, or other rules, may change."""

from functools import lru_cache

from houserules.ir.clauses import Change, Support
from houserules.ir.declarations import Quantity, Subject
from houserules.ir.effects import Adjust
from houserules.ir.expressions import ANSWERS, Expression, Figure, Number, Parameter, Type
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule
from houserules.ir.vocabulary import QUANTITIES
from houserules.wording.english import listed, sentence
from houserules.wording.folding import folded
from houserules.wording.values import value
from houserules.wording.voice import Voice


def settings_sentence(voice: Voice, rule: Rule) -> str:
    settings = [f"{it.name} ({setting(voice, it)})" for it in rule.parameters]
    return sentence("players may adjust:", listed(settings)) if settings else ""


def setting(voice: Voice, parameter: Parameter) -> str:
    if parameter.value is None:
        return "to be agreed before play"
    now = folded(parameter.value, {})
    if parameter.type is Type.TRUTH and now in ANSWERS.values():
        return "on" if now == ANSWERS["yes"] else "off"
    return value(voice, now)


def usual_figures(book: Rulebook, rule: Rule) -> dict[str, Expression]:
    """The quantities that a rule's card can tell as plain numbers.

    Only a technology or an advantage changes these, and its own card says so in their English.
    """
    varied = _varied(book) | {it.quantity for it in walk(rule.clauses, Change)}
    usual: dict[str, Expression] = {}
    for name, quantity in book.quantities.items():
        if name not in varied and _is_self_explaining(quantity):
            default = folded(quantity.default, usual)
            # One that follows another is left to the card that changes either of them.
            if isinstance(default, Number):
                usual[name] = default
    return usual


def _is_self_explaining(quantity: Quantity) -> bool:
    is_a_rules_own = quantity.name not in QUANTITIES and not quantity.is_counter
    return is_a_rules_own and bool(quantity.says) and quantity.subject is not Subject.RULE


@lru_cache(maxsize=4)
def _varied(book: Rulebook) -> frozenset[str]:
    standing = [it.clause for it in book.live(Change) if not it.rule.acquired]
    standing += [it.clause.change for it in book.live(Support) if not it.rule.acquired]
    targets = tuple(it.target for it in walk(tuple(book.rules.values()), Adjust))
    return frozenset(
        (*(it.quantity for it in standing), *(it.quantity for it in walk(targets, Figure)))
    )
