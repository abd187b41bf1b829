"""Counters, marks, procedures and tables that wait for a line which no rule has."""

from collections.abc import Iterator

from houserules.analysis.lints.inventory import Inventory, warning
from houserules.diagnostics import Code, Finding
from houserules.ir.clauses import Trigger
from houserules.ir.declarations import Procedure, Quantity, Table
from houserules.ir.effects import Adjust, Draw, Effect, Verb
from houserules.ir.expressions import Figure, Names, Symbol, Type
from houserules.ir.node import Node, walk
from houserules.ir.rules import SetKind
from houserules.ir.vocabulary.events import INCOMING_HITS


def never_set_off(inventory: Inventory) -> Iterator[Finding]:
    """What a rule has lost on another edition has been reported as not fitting."""
    lines = tuple(it for rule in inventory.company for it in (*rule.clauses, *rule.declarations))
    read = {it.quantity for it in walk(lines, Figure)}
    marked = {it.into for it in inventory.everywhere(Effect) if it.verb is Verb.MARK}
    drawn = {it.table for it in inventory.everywhere(Draw)}
    drawn |= {it.table for it in inventory.everywhere(Names)}
    for rule in inventory.subjects:
        if inventory.is_foreign(rule) or inventory.is_superseded(rule):
            continue
        if inventory.book.sets[rule.set].kind is SetKind.FOUNDATION:
            continue  # It offers more than any one edition takes up.
        found: list[tuple[Node, str, str]] = []
        for line in rule.declarations:
            match line:
                case Quantity(name, is_counter=True) if name in read:
                    if name not in inventory.adjusted and not inventory.changes[name]:
                        message = f"The counter `{name}` is read, but nothing ever changes it."
                        hint = f"Write `set {name} to VALUE` under an `on` or an `action`."
                        found.append((line, message, hint))
                case Procedure(name) if name not in inventory.called:
                    found.append((line, f"Nothing ever calls `{name}`.", _call_of(line)))
                case Table(name) if name not in drawn:
                    hint = f"Write `roll result on {name}` under an `on` or an `action`."
                    found.append((line, f"Nothing ever rolls on the table `{name}`.", hint))
        own = {it.name for it in rule.declarations if isinstance(it, Procedure)}
        for clause in rule.clauses:
            event = clause.event if isinstance(clause, Trigger) else ""
            if event in inventory.procedures and event not in own and event not in inventory.called:
                message = f"This waits for `{event}`, which nothing ever calls."
                found.append((clause, message, _call_of(inventory.procedures[event])))
            for mark in walk(clause, Symbol):
                if mark.type is Type.MARK and mark.name not in marked:
                    message = f"No unit is ever marked as `{mark.name}`."
                    hint = f"Write `mark UNITS as {mark.name}` under an `on` or an `action`."
                    found.append((clause, message, hint))
        yield from (warning(Code.UNREACHABLE, rule, *it) for it in found)


def untimely_hits(inventory: Inventory) -> Iterator[Finding]:
    """The counter is set afresh for its own event, which may call a procedure."""
    scripts = ((rule, it) for rule in inventory.subjects for it in rule.clauses)
    for rule, script in scripts:
        if not (
            isinstance(script, Trigger) and script.event in (INCOMING_HITS, *inventory.procedures)
        ):
            for line in walk(script, Adjust):
                if line.target == Figure(INCOMING_HITS):
                    message = "No hits are about to be taken here, so this changes nothing."
                    hint = f"Put the line under `on {INCOMING_HITS}`."
                    yield warning(Code.NO_EFFECT, rule, line, message, hint)


def _call_of(procedure: Procedure) -> str:
    slots = (f"{it.preposition} {it.name.upper()}".strip() for it in procedure.slots)
    return f"Write `{' '.join(['do', procedure.name, *slots])}` under an `on` or an `action`."
