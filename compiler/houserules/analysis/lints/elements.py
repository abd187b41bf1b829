"""Ships on land, land units at sea, and other pieces where they cannot be."""

from collections.abc import Iterator

from houserules.analysis.lints.inventory import Inventory, warning
from houserules.diagnostics import Code, Finding
from houserules.ir.clauses import Permission, Trigger
from houserules.ir.declarations import Region
from houserules.ir.effects import Effect, Purchase, Verb
from houserules.ir.expressions import ALL_UNITS, RESERVE, Fact, Spaces, Symbol, Type, Units
from houserules.ir.node import Node, walk
from houserules.ir.rules import Rule
from houserules.ir.vocabulary import AIR, LAND, SEA
from houserules.ir.vocabulary.acts import ENTER
from houserules.ir.vocabulary.events import SETUP

_OF_ANY_KIND = tuple(map(Fact, ("withdrawn", "waiting", "lost", "moving", "moved", "fought")))


def out_of_element(inventory: Inventory) -> Iterator[Finding]:
    elements = _Elements(inventory)
    for rule in inventory.subjects:
        for clause in rule.clauses:
            for line in walk(clause, Effect):
                if line.verb is Verb.CONVERT:
                    yield from elements.conversion(rule, line)
                elif line.verb in (Verb.PLACE, Verb.RELOCATE) and line.destination:
                    yield from elements.arrival(rule, line, line.units, line.destination)
            for purchase in walk(clause, Purchase):
                if purchase.destination:
                    yield from elements.arrival(
                        rule, purchase, purchase.units, purchase.destination
                    )
            yield from elements.searches(rule, clause)
            if isinstance(clause, Trigger) and clause.event == SETUP:
                yield from elements.from_reserve(rule, clause)


class _Elements:
    def __init__(self, inventory: Inventory) -> None:
        self._inventory, self._book = inventory, inventory.book
        book = inventory.book
        harbors = (
            it.units
            for it in inventory.everywhere(Permission)
            if it.allowed and it.act == ENTER.name and it.spaces
            if (it.spaces.named or it.spaces.kind == LAND) and ALL_UNITS not in it.units.groups
        )
        self._docking = {name for it in harbors for name in book.names_among(it)}
        self._regions: dict[str, set[str]] = {}
        declared = (it for rule in inventory.company for it in rule.declarations)
        for region in (it for it in (*book.board.regions, *declared) if isinstance(it, Region)):
            kinds = self._regions.setdefault(region.name, set())
            kinds.update(filter(None, map(book.atlas.kind, region.spaces)))
        self._supplies = _supplies(inventory)

    def _element(self, units: Units) -> str:
        """The only kind of space in which all these units can stand, if there is one."""
        types = self._book.units_among(units)
        kinds = {AIR if it.kind == SEA and it.name in self._docking else it.kind for it in types}
        return kinds.pop() if kinds in ({LAND}, {SEA}) else ""

    def _kinds(self, spaces: Spaces) -> set[str]:
        """The kinds of space that a list can hold."""
        found: set[str] = set()
        for name in spaces.named:
            match name:
                case Symbol(Type.SPACE, space):
                    found.update(filter(None, [self._book.atlas.kind(space)]))
                case Symbol(Type.REGION, region):
                    found |= self._regions.get(region, set())
                case Fact("capital"):
                    found.add(LAND)
                case _:
                    found |= {LAND, SEA}
        found = found if spaces.named else {LAND, SEA}
        return found & {spaces.kind} if spaces.kind else found

    def arrival(self, rule: Rule, line: Node, units: Units, goal: Spaces) -> Iterator[Finding]:
        element, kinds = self._element(units), self._kinds(goal)
        if not element or not kinds or element in kinds:
            return
        names = ", ".join(f'"{it.name}"' for it in goal.named if isinstance(it, Symbol))
        what, wrong, right = (
            ("A ship", "on land", "sea zones")
            if element == SEA
            else ("A land unit", "at sea", "territories")
        )
        hint = f"Write `{right} next to {names}`." if names else f"Write `{right}`."
        if self._inventory.is_foreign(rule):
            message = f"On this board that is {wrong}, so these pieces are left out."
            yield warning(Code.DOES_NOT_FIT, rule, line, message, hint)
        else:
            message = f"{what} cannot be put {wrong}."
            yield Finding(Code.SITUATION, message, line.span, hint, rules=(rule.name,))

    def searches(self, rule: Rule, clause: Node) -> Iterator[Finding]:
        """Land units are found at sea as cargo, so only ships are sought in vain."""
        for units in walk(clause, Units):
            if units.where and self._kinds(units.where) == {LAND} and self._element(units) == SEA:
                message = "This looks for ships on land, where there are none."
                hint = "Write `in sea zones`, or `in sea zones next to` a territory."
                yield warning(Code.UNREACHABLE, rule, clause, message, hint)

    def conversion(self, rule: Rule, line: Effect) -> Iterator[Finding]:
        """A list that says `units` and no more takes in aircraft, which is easily overlooked."""
        units, into = line.units, self._book.units.get(line.into)
        is_open = not units.chosen and all(it in _OF_ANY_KIND for it in units.traits)
        types = self._book.units_among(units) if is_open else []
        fliers = [it.name for it in types if it.kind == AIR and it.name not in units.named]
        if into and into.kind != AIR and fliers and AIR not in units.groups:
            message = f"This turns aircraft into {into.name} too: {', '.join(fliers)}."
            hint = f"Write `{into.kind} units`, or name the aircraft if they are meant."
            yield warning(Code.WRONG_KIND, rule, line, message, hint)

    def from_reserve(self, rule: Rule, trigger: Trigger) -> Iterator[Finding]:
        """Before play, the reserve holds only what some rule has just put there."""
        for line in walk(trigger, Effect):
            names = self._book.names_among(line.units)
            is_taken = line.verb is Verb.DEPLOY or _is_reserve(line.units.where)
            if is_taken and line.units.named and names and self._supplies.isdisjoint(names):
                message = f"Before play begins, no {' or '.join(names)} is in the reserve."
                hint = "Name the units that the rule gives, or `place` some with no `in` first."
                yield warning(Code.UNREACHABLE, rule, line, message, hint)


def _is_reserve(spaces: Spaces | None) -> bool:
    return spaces is not None and Fact(RESERVE) in spaces.named


def _supplies(inventory: Inventory) -> set[str]:
    """The units that some effect can put in the reserve."""
    effects = list(inventory.everywhere(Effect))
    lines: list[Effect | Purchase] = [*inventory.everywhere(Purchase)]
    lines += [it for it in effects if it.verb in (Verb.PLACE, Verb.RELOCATE)]
    return {it.into for it in effects if it.verb is Verb.CONVERT} | {
        name
        for it in lines
        if it.destination is None or _is_reserve(it.destination)
        for name in inventory.book.names_among(it.units)
    }
