"""The figures that each nation's units have as a game begins, whatever the situation."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from houserules.diagnostics import RulesError
from houserules.ir import expressions as ir
from houserules.ir.clashes import rivalries
from houserules.ir.clauses import Change, Clause
from houserules.ir.declarations import Quantity, Subject, Unit
from houserules.ir.effects import Operation
from houserules.ir.expressions import EVERY_UNIT, Role, Value
from houserules.ir.node import Node, walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule
from houserules.ir.vocabulary import FACTS
from houserules.referee.combining import Conflict
from houserules.referee.pieces import Piece
from houserules.referee.start import bare_scene
from houserules.referee.view import View
from houserules.wording.folding import folded

VARIES, IN_CONFLICT = "varies", "in conflict"
_KNOWN_AT_THE_START = ("in play", "has", "you", "owner", "kind")


class UnitFigure(NamedTuple):
    """One that `is_usual` is what any unit would have. One in conflict has its `rivals`.

    One that `is_fallback` holds only where a line with a condition does not choose another.
    """

    value: Value
    is_usual: bool = False
    rivals: tuple[str, ...] = ()
    is_fallback: bool = False


class Roster:
    """The referee, on the game without those changes that depend on a situation."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        rules = {
            name: replace(rule, clauses=tuple(self._steady_changes(rule)))
            for name, rule in book.rules.items()
        }
        self._scene = bare_scene(replace(book, rules=rules))
        self._known: dict[tuple[Unit, str, str], UnitFigure] = {}

    def figures(self, unit: str, nation: str) -> dict[str, UnitFigure] | None:
        """None if the nation has no such unit, or has yet to earn it."""
        if unit not in self.book.units or nation not in self.book.nations:
            return None
        rule, declared = self._scene.declaration(Piece(Role.ATTACKER, unit, nation))
        if not self._scene.standing.copies(nation, rule):
            return None
        quantities = (it for it in self.book.quantities.values() if it.per_unit)
        figures = {it.name: self._figure(declared, nation, it) for it in quantities}
        return figures | dict(self._misprints(unit, nation))

    def _figure(self, unit: Unit, nation: str, quantity: Quantity) -> UnitFigure:
        """Most are as printed, and so the same for every nation."""
        is_plain = isinstance(
            unit.printed(quantity.name) or quantity.default, ir.Number | ir.Symbol
        )
        is_common = is_plain and not self.book.changes(quantity.name, unit.name)
        if (key := (unit, quantity.name, "" if is_common else nation)) not in self._known:
            self._known[key] = self._worked_out(unit, nation, quantity)
        return self._known[key]

    def _worked_out(self, unit: Unit, nation: str, quantity: Quantity) -> UnitFigure:
        role, printed = quantity.role or Role.ATTACKER, unit.printed(quantity.name)
        view = View(self._scene, role, nation, Piece(role, unit.name, nation))
        try:
            reckoning = self._scene.reckon(view, quantity.name)
        except Conflict as conflict:
            claims = [claim for it in conflict.disputes for claim in it.claims]
            rivals = tuple(sorted({it.rule.name for it in claims}))
            is_its_own = printed or self._scene.book.changes(quantity.name, unit.name)
            return UnitFigure(IN_CONFLICT, not is_its_own, rivals)
        except RulesError:
            return UnitFigure(VARIES, not printed)  # Only a situation gives it a value.
        changes = [it.provision.clause for it in reckoning.applied]
        is_usual = not printed and all(it.units == EVERY_UNIT for it in changes)
        is_set = any(it.operation is Operation.SET for it in changes)
        sources = None if is_set else printed or quantity.default, *(it.value for it in changes)
        return UnitFigure(
            reckoning.value if self._is_steady(sources, quantity) else VARIES,
            is_usual,
            is_fallback=self._is_fallback(unit, nation, quantity),
        )

    def _is_fallback(self, unit: Unit, nation: str, quantity: Quantity) -> bool:
        """A number is a base for what situations add. A choice may never be seen in play."""
        if quantity.type is ir.Type.NUMBER:
            return False
        steady = [it.clause for it in self._scene.book.changes(quantity.name, unit.name)]
        return any(
            it.clause not in steady and self._scene.standing.copies(nation, it.rule)
            for it in self.book.changes(quantity.name, unit.name)
            if it.clause.units != EVERY_UNIT
        )

    def _misprints(self, unit: str, nation: str) -> Iterator[tuple[str, UnitFigure]]:
        """Where two rules each declare the unit, and neither wins."""
        declared = {
            rule.name: it
            for rule, it in self.book.declarations[Unit, unit]
            if isinstance(it, Unit) and self._scene.standing.copies(nation, rule)
        }
        for rivals in (it for it in self._rival_declarers if declared.keys() >= {*it}):
            one, other = ({*declared[it].figures} for it in rivals)
            yield from ((it.quantity, UnitFigure(IN_CONFLICT, rivals=rivals)) for it in one ^ other)

    @cached_property
    def _rival_declarers(self) -> list[tuple[str, ...]]:
        return [it.rules for it in rivalries(self.book)]

    def _steady_changes(self, rule: Rule) -> Iterator[Clause]:
        for change in (it for it in rule.clauses if isinstance(it, Change)):
            quantity = self.book.quantities.get(change.quantity)
            if quantity and self._is_steady((folded(change.condition, {}), change.units), quantity):
                # What one nation does to its enemies in battle depends on whom they meet.
                is_duel = change.is_on_enemy and quantity.in_battle
                yield from () if is_duel and (rule.holders or rule.acquired) else [change]

    def _is_steady(self, lines: object, changed: Quantity) -> bool:
        """Whether they read nothing that differs from one situation to another."""
        return all(self._is_steady_node(it, changed) for it in walk(lines, Node))

    def _is_steady_node(self, node: Node, changed: Quantity) -> bool:
        match node:
            case ir.Fact(name):
                is_role = FACTS[name].role and FACTS[name].type is ir.Type.TRUTH
                return name in _KNOWN_AT_THE_START or bool(is_role and changed.role)
            case ir.Figure(name):
                read = self.book.quantities[name]
                is_fixed = read.subject not in (Subject.SPACE, Subject.RULE) and not read.is_counter
                return is_fixed and (read is changed or self._is_steady(read.default, read))
        return not isinstance(node, ir.Spaces | ir.Aggregate)
