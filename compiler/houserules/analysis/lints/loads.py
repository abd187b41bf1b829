"""A `carry` line that offers less than the carrier takes anyway, and so takes nothing away."""

from collections.abc import Iterator

from houserules.analysis.lints.inventory import Inventory, warning
from houserules.diagnostics import Code, Finding
from houserules.ir.clauses import Berth, Load
from houserules.ir.expressions import ALWAYS, Units, constant
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.referee.matching import largest_matching


def smaller_loads(inventory: Inventory) -> Iterator[Finding]:
    book = inventory.book
    usual = [
        it
        for it in book.live(Load)
        if not (it.rule.holders or it.rule.acquired or it.rule.optional)
        if it.rule.set in book.editions and it.clause.condition == ALWAYS
    ]
    for rule in inventory.subjects:
        others = [it for it in usual if it.rule is not rule and not book.prevails(rule, it.rule)]
        for load in walk(rule.clauses, Load):
            for other in (it.rule.name for it in others if _fits(book, load, it.clause)):
                message = f"These units can carry that much already, by {other}."
                hint = f"For them to carry no more than this, add `overrides {other}`."
                yield warning(Code.NO_EFFECT, rule, load, message, hint)


def _fits(book: Rulebook, small: Load, large: Load) -> bool:
    def is_among(some: Units, all_of: Units) -> bool:
        is_plain = not (all_of.nations or all_of.traits or all_of.where)
        return is_plain and set(book.names_among(some)) <= set(book.names_among(all_of))

    wanted, room = _places(small), _places(large)
    filled = largest_matching(wanted, room, lambda one, other: is_among(one.units, other.units))
    is_known = all(wanted.values())
    return is_known and is_among(small.carriers, large.carriers) and filled == sum(wanted.values())


def _places(load: Load) -> dict[Berth, int]:
    """0 for a number that is only known in play."""
    return {it: int(constant(it.count) or 0) * load.berths.count(it) for it in load.berths}
