"""What the effects of a trigger read and write, and whether those of two can affect each other."""

from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from houserules.ir import effects as ir
from houserules.ir.clauses import Conditional, Trigger
from houserules.ir.declarations import Subject
from houserules.ir.effects import LIMITS, SUMS, Operation, Statement, Verb
from houserules.ir.expressions import (
    Dice,
    Fact,
    Figure,
    Names,
    Of,
    Spaces,
    Symbol,
    Type,
    Units,
    Variable,
    Whose,
    constant,
)
from houserules.ir.node import Node, walk
from houserules.ir.rulebook import Provision, Rulebook
from houserules.referee.world import World

# Two touches of one thing commute if they are of the same manner, unless that is `_CHANGE`.
# Nothing goes below 0, so taking does not commute with adding.
_READ, _ADD, _TAKE, _CHANGE = "read", "add", "take", "change"
_HOLDERS, _RULES, _WINNER, _DAMAGE = "#holders", "#rules", "#winner", "#damage"
_READ_BY = {"has": _RULES, "damaged": _DAMAGE, "hits taken": _DAMAGE, "territory value": "value"}
_MOVES = (Verb.MOVE, Verb.RELOCATE, Verb.DEPLOY)


class Touch(NamedTuple):
    """Of a quantity, a type of unit or a mark. No `nations` or `spaces` means any."""

    thing: str
    manner: Hashable
    nations: frozenset[str] = frozenset()
    spaces: frozenset[str] = frozenset()

    def interferes_with(self, other: "Touch") -> bool:
        return (
            self.thing == other.thing
            and (self.manner != other.manner or self.manner == _CHANGE)
            and not (self.nations and other.nations and self.nations.isdisjoint(other.nations))
            and not (self.spaces and other.spaces and self.spaces.isdisjoint(other.spaces))
        )


def interference(ours: Iterable[Touch], theirs: list[Touch]) -> list[str]:
    """The things over which they may get in each other's way."""
    things = {it.thing for it in theirs}
    shared = (it for it in ours if it.thing in things)
    return sorted({it.thing for it in shared if any(map(it.interferes_with, theirs))})


def changes_between(old: World, new: World) -> Iterator[Touch]:
    for space in (it for it in {*old.holders, *new.holders} if old.holder(it) != new.holder(it)):
        yield Touch(_HOLDERS, _CHANGE, spaces=frozenset([space]))
    for key, _ in {*old.figures.items()} ^ {*new.figures.items()}:
        yield Touch(key.plain.name, _CHANGE)
    yield from [Touch(_RULES, _CHANGE)] * (old.holdings != new.holdings)
    stacks = (
        {(it.unit, it.nation, it.space, n) for it, n in each.everything()} for each in (old, new)
    )
    for unit, nation, space, _ in set.symmetric_difference(*stacks):
        yield Touch(unit, _CHANGE, frozenset([nation]), frozenset([space]))
    yield from (Touch(f"#{mark}", _CHANGE) for it, _ in new.everything() for mark in it.marks)


class Footprints:
    def __init__(self, book: Rulebook) -> None:
        self._book = book
        self._known: dict[Hashable, list[Touch]] = {}

    def of(self, trigger: Provision[Conditional]) -> list[Touch]:
        """Its condition and its first amount are read before any effect, so they do not count."""
        assert isinstance(trigger.clause, Trigger)
        if trigger not in self._known:
            self._known[trigger] = []  # Procedures may call each other.
            nations = frozenset(self._book.nations_among(trigger.rule.holders))
            lines = trigger.clause.effects
            self._known[trigger] = list({*self._block(lines, nations, is_opening=True)})
        return self._known[trigger]

    def reading(self, node: object, nations: frozenset[str] = frozenset()) -> list[Touch]:
        if any(walk(node, Of)):
            nations = frozenset()
        found = [it for units in walk(node, Units) for it in self._pieces(units, _READ, nations)]
        for figure in walk(node, Figure):
            found += self._figure(figure.quantity, _READ, nations)
            found += self._behind(figure.quantity)
        for fact in walk(node, Fact):
            thing = _HOLDERS if fact.name.endswith("holder") else _READ_BY.get(fact.name)
            if isinstance(fact.argument, Symbol) and fact.argument.type is Type.MARK:
                thing = f"#{fact.argument.name}"
            found += [Touch(thing, _READ)] if thing else []
        held = (it for it in walk(node, Spaces) if (it.whose or it.nations) and not it.original)
        found += [Touch(_HOLDERS, _READ, spaces=self._spaces(it)) for it in held]
        return found + [Touch(_RULES, _READ) for it in walk(node, Names) if it.type is Type.RULE]

    def _behind(self, name: str) -> list[Touch]:
        """What goes into a figure that is worked out. A unit's are taken as they stand."""
        quantity = self._book.quantities[name]
        if name not in self._known and not quantity.per_unit:
            self._known[name] = []
            changes = tuple(it.clause for it in self._book.changes(name))
            self._known[name] = self.reading((quantity.default, changes))
        return self._known.get(name, [])

    def _block(
        self, lines: tuple[Statement, ...], nations: frozenset[str], is_opening: bool = False
    ) -> Iterator[Touch]:
        for line in lines:
            blocks = [getattr(line, name, ()) for name in ("body", "otherwise")]
            inner = frozenset() if isinstance(line, ir.As) else nations
            yield from (it for block in blocks for it in self._block(block, inner))
            yield from self._writing(line, nations)
            unread = [*blocks, *self._unread(line, is_opening and line is lines[0])]
            parts = (it for it in vars(line).values() if not any(it is other for other in unread))
            yield from self.reading(tuple(parts), nations)

    def _unread(self, line: Statement, is_first: bool) -> list[object]:
        match line:
            case ir.Adjust(_, target, value):
                return [target, value] if is_first and not isinstance(value, Figure) else [target]
            case ir.Effect(Verb.PLACE, units, count, for_each):
                return [units, count, for_each] if is_first else [units]
            case ir.Purchase(units):
                return [units]
        return []

    def _writing(self, line: Statement, nations: frozenset[str]) -> Iterator[Touch]:
        match line:
            case ir.Adjust(_, target):
                yield from self._adjusted(target, _manner_of(line), nations)
            case ir.Price(purse=Figure(name)):
                yield from (it for way in (_READ, _TAKE) for it in self._figure(name, way, nations))
            case ir.Purchase(units, budget=budget, destination=spaces):
                yield from self._pieces(units, _ADD, nations, spaces)
                yield from (Touch("cash", it, nations) for it in (_READ, _TAKE) if not budget)
            case ir.Effect(Verb.PLACE, units, destination=spaces):
                yield from self._pieces(units, _ADD, nations, spaces)
            case ir.Effect(Verb.MARK | Verb.UNMARK as verb, into=mark):
                yield Touch(f"#{mark}", verb)
            case ir.Effect(Verb.REPAIR):
                yield Touch(_DAMAGE, line.verb)
            case ir.Effect(verb, units):
                anywhere = Spaces() if verb in _MOVES else None
                owners = frozenset() if verb is Verb.HAND else nations
                yield from self._pieces(units, _CHANGE, owners, anywhere)
                yield from [Touch(line.into, _ADD, nations)] * (verb is Verb.CONVERT)
                yield from [Touch(_DAMAGE, verb)] * (verb is Verb.HIT)
            case ir.Cede(spaces, to):
                manner = to if isinstance(to, Symbol) else _CHANGE
                yield Touch(_HOLDERS, manner, spaces=self._spaces(spaces))
            case ir.Grant():
                yield Touch(_RULES, _TAKE if line.revoked else _ADD, nations)
            case ir.Draw(table=deck, is_a_deck=True):
                yield Touch(deck, _CHANGE)
            case ir.Win():
                yield Touch(_WINNER, _CHANGE)
            case ir.Engage():
                yield from (Touch(it, _CHANGE) for it in self._book.units)
            case ir.Call(event):
                called = (it for it in self._book.provisions(Trigger) if it.clause.event == event)
                yield from (touch for it in called for touch in self.of(it))

    def _adjusted(self, target: Node, manner: Hashable, nations: frozenset[str]) -> list[Touch]:
        name, spaces = next(walk(target, Figure)).quantity, frozenset[str]()
        if isinstance(target, Of):
            subject = target.subject
            named = frozenset([subject.name] if isinstance(subject, Symbol) else [])
            nations = named if target.type is Type.NATION else nations
            spaces = named if target.type is Type.SPACE else spaces
        return [it._replace(spaces=spaces) for it in self._figure(name, manner, nations)]

    def _figure(self, name: str, manner: Hashable, nations: frozenset[str]) -> list[Touch]:
        is_own = self._book.quantities[name].subject in (Subject.NATION, Subject.RULE)
        return [Touch(name, manner, nations if is_own else frozenset())]

    def _pieces(
        self, units: Units, manner: str, nations: frozenset[str], spaces: Spaces | None = None
    ) -> list[Touch]:
        """Chosen pieces have been read, where they were chosen."""
        if units.chosen and manner == _READ:
            return []
        if units.nations:
            nations = frozenset(self._book.nations_among(units.nations))
        elif units.whose in (Whose.OWN, Whose.ENEMY) or units.chosen:
            nations = frozenset()
        where = self._spaces(spaces or units.where)
        return [Touch(it, manner, nations, where) for it in self._book.names_among(units)]

    def _spaces(self, spaces: Spaces | None) -> frozenset[str]:
        named = spaces.named if spaces else ()
        if not all(isinstance(it, Symbol) and it.type is Type.SPACE for it in named):
            return frozenset()
        return frozenset(it.name for it in walk(named, Symbol))


def _manner_of(line: ir.Adjust) -> Hashable:
    """Limits in one direction commute, as do whole factors, and equal lines of a fixed amount."""
    operation, factor = line.operation, constant(line.value)
    is_whole = factor is not None and factor.denominator == 1 and not line.rounding
    if operation in SUMS:
        return _ADD if operation is Operation.ADD else _TAKE
    if operation in LIMITS or (operation is Operation.MULTIPLY and is_whole):
        return operation
    is_fixed = not any(any(walk(line.value, it)) for it in (Fact, Figure, Variable, Dice))
    return (operation, line.value, line.rounding) if is_fixed else _CHANGE
