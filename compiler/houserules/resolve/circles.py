"""Circles among the rules' precedence, and among the figures that they read."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from houserules.diagnostics import Code, Finding, Span
from houserules.ir.clauses import Change, Support
from houserules.ir.expressions import Aggregate, Figure, Number, Of, Units
from houserules.ir.node import Node, walk
from houserules.ir.ranking import reachable
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule, Tie
from houserules.ir.spelling import agreeing
from houserules.resolve.depths import LONGEST_CHAIN


def _circles(pairs: Iterable[tuple[str, str]]) -> list[list[str]]:
    """The groups of names that all lead to one another."""
    edges = defaultdict(set)
    for start, end in pairs:
        edges[start].add(end)
    beyond = {name: reachable(edges, name) for name in edges}
    groups = {
        frozenset(other for other in found if name in beyond.get(other, ()))
        for name, found in beyond.items()
        if name in found
    }
    return sorted(map(sorted, groups))


def circles_of_precedence(book: Rulebook) -> Iterator[Finding]:
    for circle in _circles((it.winner, it.loser) for it in book.precedence):
        lines = [it for it in book.precedence if {it.winner, it.loser} <= set(circle)]
        spans = [it.span for it in lines if it.span]
        steps = ", and ".join(dict.fromkeys(f"{it.winner} beats {it.loser}" for it in lines))
        yield Finding(
            Code.CIRCLE,
            f"These rules override each other in a circle: {steps}.",
            spans[0] if spans else None,
            "Take out one of these lines.",
            rules=tuple(circle),
            related=tuple(spans[1:]),
        )


def circles_of_triggers(book: Rulebook) -> Iterator[Finding]:
    for circle in _circles(book.order_of_triggers):
        links = [it for name in circle if name in book.rules for it in book.rules[name].links]
        spans = [it.span for it in links if it.tie in (Tie.BEFORE, Tie.AFTER) and it.rule in circle]
        message = f"These rules come `before` each other in a circle: {', '.join(circle)}."
        yield Finding(Code.CIRCLE, message, spans[0], "Take out one line.", rules=tuple(circle))


class _Reading(NamedTuple):
    """One figure reads another. `holders` are those for whom it does; none means everyone."""

    reader: str
    read: str
    span: Span | None
    rule: Rule | None
    holders: tuple[str, ...]


def circles_of_figures(book: Rulebook) -> Iterator[Finding]:
    readings, reported = list(_readings(book)), set[Span]()
    with suppress(CycleError):
        yield from _long_chains(readings)
        return
    for nation in book.nations:
        theirs = [it for it in readings if nation in book.nations_among(it.holders)]
        for circle in _circles(it[:2] for it in theirs):
            inside = [it for it in theirs if it.reader in circle and it.read in circle]
            spans = list(dict.fromkeys(it.span for it in inside if it.span))
            if reported.issuperset(spans):
                continue
            reported.update(spans)
            alone = agreeing(circle[0], "depends on itself", "depend on themselves")
            how = "depend on each other in a circle" if circle[1:] else alone
            yield Finding(
                Code.CIRCLE,
                f"The {' and the '.join(circle)} {how}.",
                spans[0],
                f"Read the figure as it is printed: `printed {spans[0].text}`.",
                rules=tuple(sorted({it.rule.name for it in inside if it.rule})),
                related=tuple(spans[1:]),
            )


def _long_chains(readings: list[_Reading]) -> Iterator[Finding]:
    """Raises `CycleError` if there is a circle."""
    reads: dict[str, dict[str, Span | None]] = defaultdict(dict)
    for it in readings:
        reads[it.reader][it.read] = it.span
    lengths: dict[str, int] = {}
    for name in TopologicalSorter(reads).static_order():
        lengths[name] = max((lengths[it] + 1 for it in reads[name]), default=0)
        if lengths[name] > LONGEST_CHAIN:
            message = f"The {name} is worked out from a chain of over {LONGEST_CHAIN} figures."
            span = reads[name][max(reads[name], key=lengths.__getitem__)]
            yield Finding(Code.OUT_OF_RANGE, message, span, "Make the chain shorter.")
            return


def _readings(book: Rulebook) -> Iterator[_Reading]:
    changes = [(it.rule, it.clause, it.clause) for it in book.provisions(Change)]
    supports = [(it.rule, it.clause.change, it.clause) for it in book.provisions(Support)]
    lines: list[tuple[Rule, Change, Node]] = [*changes, *supports]
    # Once a figure of another nation's unit is read, one nation's rules can lead to another's.
    figures = tuple(it for _, _, clause in lines for it in walk(clause, Units) if it.traits)
    figures += tuple(it.of for _, _, clause in lines for it in walk(clause, Figure) if it.of)
    figures += tuple(change.units for _, change, _ in lines if change.units)
    crosses = any(units.whose or units.nations for units in figures)
    for rule, change, clause in (it for it in lines if any(walk(it[2], Figure))):
        for unit in [it.name for it in book.units_among(change.units)] if change.units else [""]:
            for read, span in _figures_read(book, clause, unit):
                holders = () if crosses else rule.holders
                yield _Reading(_named(change.quantity, unit), read, span, rule, holders)
    for name, quantity in book.quantities.items():
        for declared in book.units.values() if quantity.per_unit else [None]:
            unit = declared.name if declared else ""
            printed = (declared.printed(name) if declared else None) or quantity.default
            for read, span in (
                () if isinstance(printed, Number) else _figures_read(book, printed, unit)
            ):
                yield _Reading(_named(name, unit), read, span, None, ())


def _named(quantity: str, unit: str) -> str:
    return f"{quantity} of {unit}" if unit else quantity


def _figures_read(book: Rulebook, node: object, unit: str) -> Iterator[tuple[str, Span | None]]:
    """The figures that some nodes read, when `unit` is the unit at hand."""
    match node:
        case Figure(name, of, printed=False, base=False):
            subject = of.named[0] if of else unit
            yield _named(name, subject if book.quantities[name].per_unit else ""), node.span
        case Of() | Aggregate():
            return  # These read other subjects, so only the referee can tell if they lead back.
        case Units(traits=traits, excepted=excepted):
            for selected in book.units_among(node) if traits else ():
                yield from _figures_read(book, traits, selected.name)
            yield from _figures_read(book, excepted, unit)
        case Node() | tuple():
            for child in vars(node).values() if isinstance(node, Node) else node:
                yield from _figures_read(book, child, unit)
