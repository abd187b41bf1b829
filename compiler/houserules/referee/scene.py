"""A position under a rulebook: where figures are worked out, and remembered.

Figures are changed by clauses whose values and conditions read other figures, so a scene and its
views are one recursion.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping
from fractions import Fraction
from typing import Any, TypeAlias, TypeVar

from houserules.diagnostics import Code, fault
from houserules.ir.board import Space
from houserules.ir.clauses import Change, Conditional
from houserules.ir.declarations import Quantity, Subject, Unit
from houserules.ir.effects import Operation
from houserules.ir.expressions import NOWHERE, Fact, Names, Role, Type, Units, Value, Whose
from houserules.ir.rulebook import Provision, Rulebook
from houserules.ir.rules import Rule
from houserules.referee.combining import Claim, Reckoning, combine
from houserules.referee.constants import constants_of
from houserules.referee.pieces import Group, Piece, Place
from houserules.referee.position import Position
from houserules.referee.selecting import includes, members, names
from houserules.referee.standing import standing_of
from houserules.referee.view import View
from houserules.referee.world import Key

T = TypeVar("T")
Reader: TypeAlias = Callable[[View, Fact], Value]

_WORKING = object()


def _owner(subject: View, quantity: Quantity) -> str:
    if quantity.subject is Subject.SPACE:
        return subject.space * (subject.space != NOWHERE)
    return subject.rule * (quantity.subject is Subject.RULE)


class Scene:
    """`readers` reads each fact. Some need the whole referee, which is built on this class."""

    def __init__(self, book: Rulebook, position: Position, readers: Mapping[str, Reader]) -> None:
        self.book = book
        self.position = position
        self.world = position.world
        self.readers: Mapping[str, Reader] = readers
        self.standing = standing_of(book, position.world.holdings)
        self.constants = constants_of(book)
        self._known: dict[Hashable, Any] = {}

    def at(self, position: Position) -> Scene:
        return self if position is self.position else Scene(self.book, position, self.readers)

    def remember(self, key: tuple[Hashable, ...], work_out: Callable[[], T]) -> T:
        """The first part of the key names the matter, in case it turns out to depend on itself."""
        known: T = self._known.get(key, self)
        if known is _WORKING:
            message = f"The rules make `{key[0]}` depend on itself, so it cannot be decided."
            raise fault(Code.CIRCLE, message)
        if known is self:
            self._known[key] = _WORKING
            try:
                known = work_out()
            finally:
                del self._known[key]
            self._known[key] = known
        return known

    def kind(self, piece: Piece) -> str:
        return self.book.units[piece.unit].kind

    def are_allies(self, nation: str, other: str) -> bool:
        return self.book.side_of(nation) == self.book.side_of(other)

    def pieces(self, role: Role, *places: Place) -> list[Group]:
        """A side's pieces in some places; by default, on the field."""
        wanted = places or (Place.FIELD,)
        return [it for it in self.position.pieces if it[0].role is role and it[0].place in wanted]

    def count(self, role: Role, test: Callable[[Piece], object], most: int = 1) -> int:
        """How many of a side's pieces pass a test, counted no further than `most`."""
        found = 0
        for piece, count in self.position.pieces:
            if found < most and piece.role is role and test(piece):
                found += count
        return min(found, most)

    def members(self, holder: View, units: Units) -> list[Group]:
        return members(holder, units, self.position)

    def nations(self, role: Role) -> list[str]:
        """The nations on one side, its leader first."""
        present = (piece.nation for piece, _ in self.position.pieces if piece.role is role)
        return list(dict.fromkeys([self.position.circumstances.leader(role), *present]))

    def view(self, role: Role, nation: str = "") -> View:
        circumstances = self.position.circumstances
        return View(self, role, nation or circumstances.leader(role), space=circumstances.space)

    def view_for(self, nation: str) -> View:
        """A nation takes the role that its side has: between fights, the turn's side attacks."""
        attacks = self.are_allies(nation, self.position.circumstances.attacker)
        return self.view(Role.ATTACKER if attacks else Role.DEFENDER, nation)

    def view_of(self, piece: Piece) -> View:
        if piece.place is Place.BOARD:
            role = self.view_for(piece.nation).role
            return View(self, role, piece.nation, piece, space=piece.space)
        return View(self, piece.role, piece.nation, piece, space=self.position.circumstances.space)

    def declaration(self, piece: Piece) -> tuple[Rule, Unit]:
        """Where rules for different nations each declare the unit, the owner's counts."""
        rivals = self.book.declarations[Unit, piece.unit]
        held = (it for it in rivals if self.standing.copies(piece.nation, it[0]))
        rule, unit = next(held, rivals[0]) if rivals[1:] else rivals[0]
        assert isinstance(unit, Unit)
        return rule, unit

    def holders(self, subject: View, units: Units | None, in_battle: bool = True) -> list[View]:
        """Those whose rule it would have to be, for a clause on `units` to reach the subject."""
        if units is None or units.whose is not Whose.ENEMY:
            return [subject]
        role, foes = subject.role.other, self.book.nations
        enemies = (
            self.nations(role)
            if in_battle and self.position.circumstances.engagement
            else [it for it in foes if not self.are_allies(it, subject.nation)]
        )
        return [subject._replace(role=role, nation=nation) for nation in enemies]

    def bound_by(
        self, rule: Rule, subject: View, units: Units | None, in_battle: bool = True
    ) -> list[View]:
        """As `holders`. One nation's rule reaches another's units where it says whose they are."""
        is_named = units and (units.whose is Whose.OWN or (units.nations and not units.whose))
        if not (units and is_named) or self.standing.copies(subject.nation, rule):
            return self.holders(subject, units, in_battle)
        nations = (it for it in self.book.nations if self.standing.copies(it, rule))
        others = (it for it in nations if not units.whose or self.are_allies(it, subject.nation))
        return [subject._replace(nation=it, role=self.view_for(it).role) for it in others]

    def applications(
        self, provision: Provision[Conditional], units: Units | None, holders: list[View]
    ) -> list[View]:
        """The holder for whom a clause applies, once for each copy that it has of the rule."""
        found: list[View] = []
        for view in holders:
            copies = self.standing.copies(view.nation, provision.rule)
            if (
                copies > len(found)
                and view.is_about(units)
                and view.holds(provision.clause.condition)
            ):
                found = [view] * copies
        return found

    # Figures

    def number(self, piece: Piece, quantity: str) -> Fraction:
        value = self.figure(piece, quantity)
        assert isinstance(value, Fraction)
        return value

    def figure(self, piece: Piece, quantity: str) -> Value:
        fixed = None if piece.supports else self.constants[piece.unit, quantity]
        return (fixed or self.reckon(self.view_of(piece), quantity)).value

    def reckon(self, subject: View, name: str) -> Reckoning:
        piece = subject.piece
        if piece and not piece.supports and (fixed := self.constants[piece.unit, name]):
            return fixed
        quantity = self.book.quantities[name]
        piece = piece if quantity.per_unit else None
        rule = subject.rule if quantity.subject is Subject.RULE else ""
        bare = View(
            self, subject.role, subject.nation, piece, 0, subject.space, rule, subject.journey
        )
        key = (name, *bare[1:])
        known: Reckoning = self._known.get(key, _WORKING)
        if known is not _WORKING:
            return known
        return self.remember(
            key, lambda: self.settle(bare, quantity, [*self.claims(bare, quantity)])
        )

    def is_during(self, name: str) -> bool:
        phase = self.book.phases.get(self.world.phase)
        return phase is not None and name in (phase.name, phase.like)

    def printed(self, subject: View, quantity: Quantity) -> Value | None:
        """The value before any rule's changes: as effects have left it, or else as printed."""
        if quantity.per_unit:
            stated = subject.piece and self.declaration(subject.piece)[1].printed(quantity.name)
            expression = stated or quantity.default
            return subject.evaluate(expression) if expression else None
        key = Key.of(quantity, subject)
        kept = self.world.figures.get(key)
        if kept is not None:
            return kept
        match quantity.name, self.book.atlas.spaces.get(subject.space):
            case "value", Space(value=value):
                return Fraction(value)
            case "original holder", Space(owner=owner):
                return owner
            case "setup", _:
                return next(iter(self.book.atlas.setups), "")
        default = subject.evaluate(quantity.default) if quantity.default else None
        offset = self.world.figures.get(key.offset)
        if isinstance(default, Fraction) and isinstance(offset, Fraction):
            return default + offset
        return default

    def base(self, subject: View, quantity: Quantity) -> Value | None:
        """The value after only the `set` lines."""

        def work_out() -> Value | None:
            claims = list(self.claims(subject, quantity, Operation.SET))
            found = combine(self.book, quantity.name, self.printed(subject, quantity), claims)
            return found.value if found else None

        return self.remember((f"base {quantity.name}", *subject[1:]), work_out)

    def settle(self, subject: View, quantity: Quantity, claims: list[Claim[Change]]) -> Reckoning:
        unit = subject.piece.unit if subject.piece else ""
        of = unit or _owner(subject, quantity)
        what = f"the {quantity.name} of {of}" if of else f"the {quantity.name}"
        printed = self.printed(subject, quantity)
        if quantity.arms and printed == 0:
            # Only a line that names an unarmed unit can arm it.
            by_name = [it for it in claims if unit in (it.provision.clause.units or Units()).named]
            unarmed = combine(self.book, what, printed, by_name)
            if unarmed and unarmed.value == 0:
                return unarmed
        reckoning = combine(self.book, what, printed, claims)
        if reckoning is None:
            hint = f"Add a line that begins `set {quantity.name}`."
            raise fault(Code.INCOMPLETE, f"No rule in play says what {what} is.", hint=hint)
        return reckoning

    def _changers(
        self, subject: View, quantity: Quantity, provision: Provision[Change]
    ) -> list[View]:
        """The holder by whose rule a change reaches the subject, once for each copy."""
        change, rule = provision.clause, provision.rule
        if isinstance(change.subjects, Names) and change.subjects.type is Type.NATION:
            everyone = (subject.turned_to(Type.NATION, it) for it in self.book.nations)
            holders = [it for it in everyone if subject.nation in names(it, change.subjects)]
            return self.applications(provision, None, holders)
        if change.subjects and not includes(subject, change.subjects):
            return []
        if subject.rule and subject.rule in (rule.name, rule.held_as):
            speaks = self.standing.describes(subject.nation, rule)
            return [subject] if speaks and subject.holds(change.condition) else []
        return self.applications(
            provision, change.units, self.bound_by(rule, subject, change.units, quantity.in_battle)
        )

    def claims(
        self, subject: View, quantity: Quantity, only: Operation | None = None
    ) -> Iterator[Claim[Change]]:
        piece = subject.piece
        for provision in self.book.changes(quantity.name, piece.unit if piece else ""):
            if only and provision.clause.operation is not only:
                continue
            for view in self._changers(subject, quantity, provision):
                yield Claim(provision, view.evaluate(provision.clause.value))
        for number, amount in piece.supports if piece and not only else ():
            provision = self.book.support_changes[number]
            if provision.clause.quantity == quantity.name:
                yield Claim(provision, amount)
