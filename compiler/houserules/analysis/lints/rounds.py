"""The round of a battle, read where there is no battle."""

from collections.abc import Iterator

from houserules.analysis.lints.inventory import Inventory, warning
from houserules.diagnostics import Code, Finding, did_you_mean
from houserules.ir.clauses import Change, Clause, Permission, Toll, Trigger
from houserules.ir.expressions import Fact
from houserules.ir.node import walk
from houserules.ir.vocabulary import acts, events

_QUANTITIES = ("cost", "move", "step cost", "income")
_ACTS = (*acts.CHARGEABLE, acts.PASS.name, acts.STOP.name)
_EVENTS = (*events.OF_THE_TABLE, events.TURN_START, events.TURN_END)


def mistaken_rounds(inventory: Inventory) -> Iterator[Finding]:
    for rule in inventory.subjects:
        for clause in rule.clauses:
            for fact in walk(clause.condition, Fact) if _is_peaceful(inventory, clause) else ():
                if fact.name == "battle round":
                    message = "`battle round` counts within one battle, and this is not about one."
                    yield warning(Code.WRONG_KIND, rule, fact, message, did_you_mean("game round"))


def _is_peaceful(inventory: Inventory, clause: Clause) -> bool:
    match clause:
        case Change(quantity=quantity):
            return quantity in _QUANTITIES
        case Permission(act=act) | Toll(act=act):
            return act in _ACTS
        case Trigger(event):
            return (
                event in _EVENTS or event.removeprefix(events.end_of("")) in inventory.book.phases
            )
    return False
