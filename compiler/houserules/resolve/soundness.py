"""Faults that show only in a game as a whole."""

from collections.abc import Iterator

from houserules.diagnostics import Code, Finding, Severity
from houserules.ir.clashes import clashes
from houserules.ir.rulebook import Rulebook
from houserules.resolve.circles import circles_of_figures, circles_of_precedence


def unsound(book: Rulebook) -> Iterator[Finding]:
    yield from clashes(book)
    yield from circles_of_precedence(book)
    yield from circles_of_figures(book)
    yield from _loose_steps(book)
    yield from _idle_gifts(book)


def _loose_steps(book: Rulebook) -> Iterator[Finding]:
    """A sequence may leave out a lower layer's steps on purpose."""
    for step in book.steps.values():
        layer = book.layer(book.declarer(step))
        if step not in book.battle_steps and all(layer >= it.layer for it in book.sequences):
            yield Finding(
                Code.INCOMPLETE,
                f"The step `{step.name}` has no place in the battle.",
                step.span,
                "Put `before STEP` or `after STEP` under it, or list it in the `sequence`.",
                rules=(book.declarer(step).name,),
            )


def _idle_gifts(book: Rulebook) -> Iterator[Finding]:
    for gift in (*book.gifts, *(it for rule in book.rules.values() for it in rule.gifts)):
        rule, takers = book.rules.get(gift.rule), book.nations_among([gift.nation])
        if rule and not rule.acquired:
            why = f"{rule.name} is not a technology or an advantage"
        elif rule and takers and not {*takers} & {*book.nations_among(rule.holders)}:
            why = f"{rule.name} is not for {gift.nation}"
        else:
            continue
        message = f"This gives {gift.nation} nothing of its own: {why}."
        yield Finding(Code.UNUSED, message, gift.span, "", Severity.WARNING, (rule.name,))
