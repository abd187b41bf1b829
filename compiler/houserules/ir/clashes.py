"""Rules that cannot be in play together. Switching a rule on can bring any of these about."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import combinations

from houserules.diagnostics import Code, Finding
from houserules.ir.clauses import Border
from houserules.ir.declarations import Mark, Named, Region, Unit
from houserules.ir.node import Node
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule, Tie


def clashes(
    book: Rulebook, held_together: Callable[[Rule, Rule], bool] = lambda *_: False
) -> Iterator[Finding]:
    """A rule that must be acquired excludes another only where one nation has both."""
    for rules, finding in _ties_at_stake(book):
        if not any(it.acquired for it in rules) or held_together(*rules):
            yield finding
    yield from rivalries(book)


@lru_cache(maxsize=128)
def rivalries(book: Rulebook) -> tuple[Finding, ...]:
    return (*_rival_declarations(book), *_rival_sequences(book), *_rival_borders(book))


@lru_cache(maxsize=128)
def _ties_at_stake(book: Rulebook) -> list[tuple[tuple[Rule, ...], Finding]]:
    """Each with the rules that exclude each other, if that is what is wrong."""
    found: list[tuple[tuple[Rule, ...], Finding]] = []
    for rule in (it for it in book.dependents if it.name in book.in_play):
        for link in rule.links:
            pair = rule.name, link.rule
            other = book.rules[link.rule] if link.rule in book.in_play else None
            if link.tie is Tie.REQUIRES and other is None:
                message = f"{rule.name} requires {link.rule}, which is not in play."
                hint = f"Add `use {link.rule}` to the header, or leave {rule.name} out."
                if link.rule in book.rules:
                    hint = f"Pass `--with {link.rule}`, or make {rule.name} `optional` too."
                found.append(((), Finding(Code.REQUIRES, message, link.span, hint, rules=pair)))
            elif (
                link.tie is Tie.EXCLUDES
                and other
                and not any(it.rules == pair[::-1] for _, it in found)
            ):
                message = f"{rule.name} and {other.name} exclude each other, but both apply."
                hint = f"Leave one out, as with `drop {other.name}`."
                found.append(
                    ((rule, other), Finding(Code.EXCLUDES, message, link.span, hint, rules=pair))
                )
    return found


def _rival_declarations(book: Rulebook) -> Iterator[Finding]:
    for rivals in book.rivalries:
        kind, name = type(rivals[0][1]), rivals[0][1].name
        if kind in (Mark, Region):
            continue  # Any number of rules may use a mark, and each adds to a region.
        live = [(rule, it) for rule, it in rivals if rule.name in book.in_play]
        for (first, one), (second, other) in combinations(sorted(live, key=_by_rule), 2):
            shared = {*book.nations_among(first.holders)} & {*book.nations_among(second.holders)}
            differ = one != other if shared else _nature(one) != _nature(other)
            if differ and not _are_settled(book, first, second):
                what = f"each have a different {kind.__name__.lower()} called `{name}`"
                yield _conflict(first, one, second, other, what)


def _rival_sequences(book: Rulebook) -> Iterator[Finding]:
    for name, rivals in book.sequences.items():
        for one, other in combinations(rivals, 2):
            if one.clause != other.clause and not _are_settled(book, one.rule, other.rule):
                what = f"each give a different order to a {name}"
                yield _conflict(one.rule, one.clause, other.rule, other.clause, what)


def _rival_borders(book: Rulebook) -> Iterator[Finding]:
    between = defaultdict(list)
    for line in book.live(Border):
        between[tuple(sorted(line.clause.spaces))].append(line)
    for spaces, rivals in between.items():
        for one, other in combinations(rivals, 2):
            a, b = one.clause, other.clause
            differ = (a.joins, {*a.gates}) != (b.joins, {*b.gates})
            if differ and not _are_settled(book, one.rule, other.rule):
                what = f"disagree about the border between {' and '.join(spaces)}"
                yield _conflict(one.rule, a, other.rule, b, what)


def _are_settled(book: Rulebook, one: Rule, other: Rule) -> bool:
    return (
        book.layer(one) != book.layer(other)
        or book.prevails(one, other)
        or book.prevails(other, one)
        or one.is_tied(Tie.EXCLUDES, other)
    )


def _by_rule(rival: tuple[Rule, Named]) -> str:
    return rival[0].name


def _nature(declaration: Named) -> object:
    """What must be the same for all nations. A unit's figures may differ between them."""
    if isinstance(declaration, Unit):
        return declaration.kind, set(declaration.tags)
    return declaration


def _conflict(first: Rule, one: Node, second: Rule, other: Node, what: str) -> Finding:
    return Finding(
        Code.CONFLICT,
        f"{first.name} and {second.name} {what}.",
        other.span,
        f"Add `prefer {first.name} over {second.name}` (or the reverse) to the header.",
        rules=(first.name, second.name),
        related=(one.span,) if one.span else (),
    )
