"""Faults that show only in a game as a whole."""

from collections.abc import Iterator, Mapping

from houserules.diagnostics import Code, Finding, Severity
from houserules.ir.clashes import clashes
from houserules.ir.clauses import BATTLE, TURN, Sequence
from houserules.ir.declarations import Stage
from houserules.ir.rulebook import Rulebook
from houserules.resolve.circles import (
    circles_of_figures,
    circles_of_precedence,
    circles_of_triggers,
)
from houserules.resolve.pitfalls import pitfalls


def unsound(book: Rulebook) -> Iterator[Finding]:
    yield from clashes(book)
    yield from circles_of_precedence(book)
    yield from circles_of_figures(book)
    yield from circles_of_triggers(book)
    yield from _loose_stages(book)
    yield from _open_parameters(book)
    yield from _idle_gifts(book)
    yield from pitfalls(book)


def _loose_stages(book: Rulebook) -> Iterator[Finding]:
    """A sequence may leave out a lower layer's steps and phases on purpose."""
    sequences = book.live(Sequence)
    kinds: list[tuple[str, str, Mapping[str, Stage]]] = [
        ("step", BATTLE, book.steps),
        ("phase", TURN, book.phases),
    ]
    for noun, whole, stages in kinds:
        placed = {it.name for each in sequences for it in book.arranged(each.clause.steps, stages)}
        for stage in (it for name, it in stages.items() if name not in placed):
            rule, model = book.declarer(stage), noun.upper()
            is_top = all(book.layer(rule) >= it.layer for it in book.sequences[whole])
            if is_top and rule.name in book.in_play:
                yield Finding(
                    Code.INCOMPLETE,
                    f"The {noun} `{stage.name}` has no place in the {whole}.",
                    stage.span,
                    f"Put `before {model}` or `after {model}` under it, "
                    "or list it in the `sequence`.",
                    rules=(rule.name,),
                )


def _open_parameters(book: Rulebook) -> Iterator[Finding]:
    for rule in (book.rules[name] for name in sorted(book.in_play)):
        for name in (it.name for it in rule.parameters if it.value is None):
            yield Finding(
                Code.INCOMPLETE,
                f"{rule.name} leaves `{name}` to the players, and no value is given.",
                next(it.span for it in rule.parameters if it.name == name),
                f"Add `set {name} of {rule.name} to VALUE` to the header, "
                f'or pass `--set "{rule.name}:{name}=VALUE"`.',
                rules=(rule.name,),
            )


def _idle_gifts(book: Rulebook) -> Iterator[Finding]:
    live = [it for name in book.in_play for it in book.rules[name].gifts]
    for gift in (*book.gifts, *(it for rule in book.rules.values() for it in rule.gifts)):
        rule, takers = book.rules.get(gift.rule), book.nations_among([gift.nation])
        if rule is None and gift.rule in book.known_rules and gift in live:
            why, hint = f"{gift.rule} has been dropped", "Keep that rule, or remove this line."
        elif rule and not rule.acquired:
            why = f"{rule.name} is not a technology or an advantage"
            hint = "Add `technology` or `advantage` to that rule, or remove this line."
        elif rule and takers and not {*takers} & {*book.nations_among(rule.holders)}:
            why = f"{rule.name} is not for {gift.nation}"
            hint = f"Add {gift.nation} to that rule's `for` line, or remove this line."
        else:
            continue
        message = f"This gives {gift.nation} nothing of its own: {why}."
        yield Finding(Code.UNUSED, message, gift.span, hint, Severity.WARNING, (gift.rule,))
