"""Faults that show only in a game as a whole."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations
from typing import TypeAlias

from houserules.diagnostics import Code, Finding, Severity, Span
from houserules.ir.clauses import Change, Support
from houserules.ir.declarations import Mark
from houserules.ir.expressions import Figure, Units
from houserules.ir.node import Node
from houserules.ir.rulebook import Rulebook, reachable

# A quantity of one type of unit, or of the game.
_Cell: TypeAlias = tuple[str, str]


def unsound(book: Rulebook) -> Iterator[Finding]:
    yield from book.broken_ties()
    yield from _circles_of_precedence(book)
    yield from _circles_of_figures(book)
    yield from _rival_declarations(book)
    yield from _faults_in_the_sequence(book)
    yield from _idle_gifts(book)


def _circles(edges: Mapping[str, Iterable[str]]) -> list[list[str]]:
    """The groups of names that all lead to one another."""
    beyond = {name: reachable(edges, name) for name in edges}
    groups = {
        frozenset(other for other in found if name in beyond.get(other, ()))
        for name, found in beyond.items()
        if name in found
    }
    return sorted(map(sorted, groups))


def _circles_of_precedence(book: Rulebook) -> Iterator[Finding]:
    edges = defaultdict(list)
    for preference in book.precedence:
        edges[preference.winner].append(preference.loser)
    for circle in _circles(edges):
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


def _circles_of_figures(book: Rulebook) -> Iterator[Finding]:
    reads: dict[str, set[str]] = defaultdict(set)
    causes: list[tuple[str, str, str, Span | None]] = []

    def note(quantity: str, units: Units | None, parts: object, rule: str) -> None:
        for unit in [it.name for it in book.units_among(units)] if units else [""]:
            for read, span in _cells_read(book, parts, unit):
                cell, source = _named((quantity, unit)), _named(read)
                reads[cell].add(source)
                causes.append((cell, source, rule, span))

    for provision in book.all_provisions:
        clause = provision.clause
        change = clause.change if isinstance(clause, Support) else clause
        if isinstance(change, Change):
            note(change.quantity, change.units, clause, provision.rule.name)
    for quantity in book.quantities.values():
        for unit in book.units.values() if quantity.per_unit else ():
            printed = unit.printed(quantity.name) or quantity.default
            note(quantity.name, Units((unit.name,)), printed, "")
        if not quantity.per_unit:
            note(quantity.name, None, quantity.default, "")

    reported: set[Span] = set()
    for circle in _circles(reads):
        inside = [it for it in causes if it[0] in circle and it[1] in circle]
        spans = list(dict.fromkeys(span for *_, span in inside if span))
        if not reported.issuperset(spans):
            reported.update(spans)
            how = "depend on each other in a circle" if circle[1:] else "depends on itself"
            yield Finding(
                Code.CIRCLE,
                f"The {' and the '.join(circle)} {how}.",
                spans[0],
                f"Read the figure as it is printed: `printed {spans[0].text}`.",
                rules=tuple(sorted({rule for _, _, rule, _ in inside if rule})),
                related=tuple(spans[1:]),
            )


def _named(cell: _Cell) -> str:
    return " of ".join(filter(None, cell))


def _cells_read(book: Rulebook, node: object, unit: str) -> Iterator[tuple[_Cell, Span | None]]:
    """The figures that some nodes read, when `unit` is the unit at hand."""
    match node:
        case Figure(name, of, printed):
            quantity = book.quantities[name]
            subject = (of.named[0] if of else unit) if quantity.per_unit else ""
            if not printed:
                yield (name, subject), node.span
        case Units(traits=traits, excepted=excepted):
            for selected in book.units_among(node) if traits else ():
                yield from _cells_read(book, traits, selected.name)
            yield from _cells_read(book, excepted, unit)
        case Node() | tuple():
            for child in vars(node).values() if isinstance(node, Node) else node:
                yield from _cells_read(book, child, unit)


def _rival_declarations(book: Rulebook) -> Iterator[Finding]:
    for (kind, name), rivals in book.declarations.items():
        live = [(rule, it) for rule, it in rivals if rule.name in book.in_play and kind is not Mark]
        for (first, one), (second, other) in combinations(live, 2):
            is_settled = book.overrides(first, second) or book.overrides(second, first)
            shared = {*book.nations_among(first.holders)} & {*book.nations_among(second.holders)}
            if (
                one != other
                and book.layer(first) == book.layer(second)
                and not is_settled
                and shared
            ):
                yield Finding(
                    Code.CONFLICT,
                    f"{first.name} and {second.name} each have a different "
                    f"{kind.__name__.lower()} called `{name}`.",
                    other.span,
                    f"Rename one, or add `prefer {first.name} over {second.name}` to the header.",
                    rules=(first.name, second.name),
                    related=tuple(filter(None, [one.span])),
                )


def _faults_in_the_sequence(book: Rulebook) -> Iterator[Finding]:
    for one, other in combinations(book.sequences, 2):
        if one.clause.steps != other.clause.steps:
            names = (one.rule.name, other.rule.name)
            yield Finding(
                Code.CONFLICT,
                f"{names[0]} and {names[1]} put the steps of a battle in different orders.",
                other.clause.span,
                f"Add `prefer {names[0]} over {names[1]}` to the header, or the reverse.",
                rules=names,
                related=tuple(filter(None, [one.clause.span])),
            )
    for step in book.steps.values():
        if step not in book.battle_steps:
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
