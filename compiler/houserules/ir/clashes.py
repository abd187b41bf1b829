"""Rules that cannot be in play together. Switching a rule on can bring any of these about."""

from collections.abc import Callable, Iterator
from itertools import combinations

from houserules.diagnostics import Code, Finding
from houserules.ir.declarations import Mark, Named, Region, Unit
from houserules.ir.node import Node
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule, Tie


def clashes(
    book: Rulebook, held_together: Callable[[Rule, Rule], bool] = lambda *_: False
) -> Iterator[Finding]:
    """A rule that must be acquired excludes another only where one nation has both."""
    yield from _broken_ties(book, held_together)
    yield from rival_declarations(book)
    for name, rivals in book.sequences.items():
        for one, other in combinations(rivals, 2):
            if one.clause != other.clause:
                what = f"each give a different order to a {name}"
                yield _conflict(one.rule, one.clause, other.rule, other.clause, what)


def _broken_ties(book: Rulebook, held_together: Callable[[Rule, Rule], bool]) -> Iterator[Finding]:
    clashing = set()
    for rule in (book.rules[name] for name in sorted(book.in_play)):
        for link in rule.links:
            pair = rule.name, link.rule
            other = book.rules[link.rule] if link.rule in book.in_play else None
            if link.tie is Tie.REQUIRES and other is None:
                message = f"{rule.name} requires {link.rule}, which is not in play."
                hint = f"Add `use {link.rule}` to the header, or leave {rule.name} out."
                yield Finding(Code.REQUIRES, message, link.span, hint, rules=pair)
            if link.tie is not Tie.EXCLUDES or other is None or pair[::-1] in clashing:
                continue
            if not (rule.acquired or other.acquired) or held_together(rule, other):
                clashing.add(pair)
                message = f"{rule.name} and {other.name} exclude each other, but both apply."
                hint = f"Leave one out, as with `drop {other.name}`."
                yield Finding(Code.EXCLUDES, message, link.span, hint, rules=pair)


def rival_declarations(book: Rulebook) -> Iterator[Finding]:
    for (kind, name), rivals in book.declarations.items():
        if kind in (Mark, Region):
            continue  # Any number of rules may use a mark, and each adds to a region.
        live = [(rule, it) for rule, it in rivals if rule.name in book.in_play]
        for (first, one), (second, other) in combinations(sorted(live, key=_by_rule), 2):
            is_settled = (
                book.layer(first) != book.layer(second)
                or book.prevails(first, second)
                or book.prevails(second, first)
                or first.is_tied(Tie.EXCLUDES, second)
            )
            shared = {*book.nations_among(first.holders)} & {*book.nations_among(second.holders)}
            if not is_settled and (one != other if shared else _nature(one) != _nature(other)):
                what = f"each have a different {kind.__name__.lower()} called `{name}`"
                yield _conflict(first, one, second, other, what)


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
