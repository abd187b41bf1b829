"""What can be varied in a situation, to change the value of an expression."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from houserules.analysis.search import sketches
from houserules.analysis.search.cases import Case, admits
from houserules.analysis.search.demands import Demand, Reach
from houserules.analysis.search.forces import Forces
from houserules.analysis.search.matters import Matter
from houserules.analysis.search.sketches import Cast, Tweak
from houserules.analysis.search.survey import Survey
from houserules.analysis.search.workshop import Workshop
from houserules.ir import expressions as ir
from houserules.ir.clauses import BATTLE
from houserules.ir.declarations import Engagement, Quantity, State, Subject, Unit
from houserules.ir.expressions import (
    HERE,
    Fact,
    Figure,
    Number,
    Symbol,
    Type,
    Units,
    Whose,
)
from houserules.ir.node import Node
from houserules.ir.rules import Rule
from houserules.ir.situation import Stated
from houserules.ir.vocabulary import FACTS, Needs

# The options of the next two depend on the rest of the situation, so the search supplies them.
SPACE = "space"


class Holder(NamedTuple):
    """With no `space`, of the one at hand."""

    space: str


_FIXED_BY_THE_CAST = {"attacking", "defending", "kind", "owner", "you", "opponent"}
_OF_THE_THEATRE = {"land battle", "sea battle", "amphibious", "landed", "offshore"}
_HITS_TAKEN = Fact("hits taken")
MOST_COPIES = 12


@dataclass
class Dials:
    """Each dial has its options, the slightest first. Left alone, it has the usual value.

    They are `complete` if, whatever the expression can come to, some setting of them gives it.
    """

    options: dict[Hashable, list[Tweak]] = field(default_factory=dict)
    complete: bool = True


class _AtHand(NamedTuple):
    """Who reads an expression. Only the subject itself can be damaged or marked by a dial."""

    nation: str
    unit: Unit | None
    is_subject: bool = True
    space: str = ""
    rule: str = ""


class DialFinder:
    def __init__(
        self, shop: Workshop, survey: Survey, cases: list[Case], cast: Cast, matter: Matter
    ) -> None:
        self._book, self._lines = shop.book, shop.lines
        self._survey, self._cases, self._cast, self._matter = survey, cases, cast, matter
        self._forces = Forces(shop.book, survey, cast, matter.in_battle)
        self._found, self._figures = Dials(), set[Hashable]()
        self._known: dict[Hashable, Dials] = {}

    def of(self, cause: Node | Demand, nation: str) -> Dials:
        """Those of an expression as a nation reads it, or those that make a clause apply."""
        if (cause, nation) not in self._known:
            self._found, self._figures = Dials(), set()
            at = _AtHand(nation, self._cast.unit, rule=self._cast.rule)
            (self._clause(cause, at) if isinstance(cause, Demand) else self._read(cause, at))
            self._known[cause, nation] = self._found
        return self._known[cause, nation]

    def _offer(self, dial: Hashable, options: Iterable[Tweak], complete: bool = True) -> None:
        self._found.options.setdefault(dial, list(options))
        self._found.complete &= complete

    def _give_up(self) -> None:
        self._found.complete = False

    def _read(self, node: object, at: _AtHand) -> None:
        match node:
            case Fact():
                self._fact(node, at)
            case Figure():
                self._figure(node, at)
            case ir.Of(value, Symbol(Type.SPACE, name)):
                self._read(value, at._replace(space=name))
            case ir.Of(value, Symbol(Type.RULE, name)):
                self._read(value, at._replace(rule=name))
            case ir.Of(value, Symbol(Type.NATION, name)) if name in self._book.nations:
                self._read(value, at._replace(nation=name))
            case ir.Spaces():
                self._spaces(node, at)
            case Units():
                self._pieces(node, at)
            case ir.Of() | ir.Aggregate() | ir.Variable() | ir.Dice() | ir.Names(Type.RULE):
                self._give_up()
                self._read(tuple(vars(node).values()), at)
            case Node():
                self._read(tuple(vars(node).values()), at)
            case tuple():
                for part in node:
                    self._read(part, at)

    # Facts

    def _fact(self, fact: Fact, at: _AtHand) -> None:
        book, entry = self._book, FACTS[fact.name]
        match fact:
            case Fact(name) if name in _FIXED_BY_THE_CAST:
                pass
            case Fact("playing"):
                # It is the attacker's turn, unless units can be led by another nation.
                self._found.complete &= self._matter.in_battle and not self._lines.changers(
                    "commander"
                )
            case Fact(name) if name in _OF_THE_THEATRE:
                self._offer(
                    "theatre",
                    self._forces.theatres(self._matter.offshore),
                    at.is_subject or name != "landed",
                )
            case Fact("territory value") if not (
                self._survey.reads_the_map or self._matter.has_space
            ):
                self._worth(fact)
            case Fact("battle round" | "game round"):
                later = sorted(self._survey.values_of(fact) - {0, 1})
                self._number(fact, later, self._survey.is_only_compared(fact))
            case Fact("damaged" | "hits taken") if at.is_subject:
                amounts = sorted({1, *self._survey.values_of(_HITS_TAKEN)} - {0})
                is_complete = self._survey.is_only_compared(fact) or fact != _HITS_TAKEN
                self._offer("damage", map(sketches.damaging, amounts), is_complete)
            case Fact("marked", Symbol(_, mark)) if at.is_subject:
                bearers = self._lines.splitter.bearers.get(mark)
                can_bear = at.unit and (not bearers or at.unit.name in bearers.units)
                self._offer(fact, [sketches.marking(mark)] if can_bear else [])
            case Fact("has", Symbol(_, name)):
                for rule in filter(None, (book.rules.get(name), *book.replacements.get(name, ()))):
                    self._holding(rule, at.nation)
            case Fact("in play", Symbol(_, name)):
                is_off = name in book.rules and name not in book.in_play
                self._offer(fact, [sketches.adding("switched_on", name)] * is_off)
            case Fact("phase") | Fact("during", Symbol(Type.PHASE)):
                self._offer("phase", (sketches.setting("phase", it) for it in book.phases))
            case Fact("during", Symbol(_, name)):
                fights = (it for it in book.declared(Engagement) if it != BATTLE)
                options = (sketches.setting("engagement", it) for it in fights)
                self._offer("fight", options, self._matter.in_battle)
            case Fact("step"):
                self._offer("step", (sketches.setting("step", it) for it in book.steps))
            case Fact(name, argument):
                if name.endswith("holder"):
                    self._offer(Holder(at.space), ())
                is_placed = Needs.SPACE in entry.needs or entry.type in (Type.SPACE, Type.SPACES)
                if is_placed and not at.space:
                    self._offer(SPACE, ())
                self._found.complete &= name == "count" and isinstance(argument, Units)
                self._read(argument, at)

    def _number(self, fact: Fact, values: Iterable[int], complete: bool) -> None:
        admitted = (it for it in values if admits(self._cases, fact, float(it)))
        self._offer(
            fact.name, (sketches.stating(fact.name, Number.of(it)) for it in admitted), complete
        )

    def _worth(self, fact: Fact) -> None:
        """Values that some territory has come first."""
        printed = {it.value for it in self._book.atlas.spaces.values()}
        is_bounded = bool(printed) and not self._lines.changers("value")
        if is_bounded and not self._survey.is_only_compared(fact):
            values = {*range(max(printed) + 1)}
        else:
            values = {
                it for it in self._survey.values_of(fact) if not is_bounded or it <= max(printed)
            }
        ordered = sorted(values - {0}, key=lambda it: (it not in printed, it))
        self._number(fact, ordered, is_bounded or self._survey.is_only_compared(fact))

    def _holding(self, rule: Rule, nation: str) -> None:
        book = self._book
        is_to_come = rule.acquired or rule.name not in book.in_play
        if is_to_come and nation in book.nations_among(rule.holders):
            copies = range(1, MOST_COPIES + 1 if rule.repeatable else 2)
            options = (sketches.granting(book, rule, nation, it) for it in copies)
            self._offer((rule.name, nation * bool(rule.acquired)), options, not rule.repeatable)

    # Figures

    def _figure(self, figure: Figure, at: _AtHand) -> None:
        book, quantity = self._book, self._book.quantities[figure.quantity]
        if figure.of:
            nation = self._nations(figure.of, at.nation)[0]
            at = at._replace(
                nation=nation, unit=book.units.get(figure.of.named[0]), is_subject=False
            )
        elif quantity.per_unit and at.is_subject:
            at = at._replace(nation=self._cast.nation)
        if (figure, at) in self._figures:
            return
        self._figures.add((figure, at))
        if quantity.subject is Subject.SPACE and not at.space:
            self._offer(SPACE, (), complete=False)
        if not quantity.per_unit and (quantity.is_counter or quantity.name == "cash"):
            self._counter(figure, quantity, at)
        elif not quantity.per_unit and quantity.name in book.adjusted:
            self._give_up()
        stated = at.unit.printed(quantity.name) if at.unit and quantity.per_unit else None
        self._read(stated or quantity.default, at)
        for demand in () if figure.printed else self._lines.changers(quantity.name):
            if not (demand.units and at.unit) or at.unit.is_among(demand.units):
                self._clause(demand, at)

    def _clause(self, demand: Demand, at: _AtHand) -> None:
        """`at` is the nation and the piece that the clause is to reach."""
        is_hostile = demand.reach is Reach.THE_ENEMY
        holder = self._foe_of(at.nation) if is_hostile else at.nation
        self._found.complete &= demand.reach in (Reach.ITSELF, Reach.THE_ENEMY)
        for rule in (demand.rule, *self._book.replacements.get(demand.rule.name, ())):
            self._holding(rule, holder)
        self._read(demand.traits_of(at.unit), at)
        value = demand.change and demand.change.value
        self._read((demand.conditions, value), at._replace(nation=holder))

    def _counter(self, figure: Figure, quantity: Quantity, at: _AtHand) -> None:
        values: list[ir.Expression] = [ir.ALWAYS, ir.NEVER] * (quantity.type is Type.TRUTH)
        if quantity.type is Type.NUMBER:
            values = [Number.of(it) for it in sorted(self._survey.values_of(figure))]
        elif quantity.type is Type.NATION:
            values = [Symbol(Type.NATION, it) for it in self._book.nations]
        elif quantity.type is Type.STATE:
            values = [Symbol(Type.STATE, it) for it in self._book.declared(State)]
        subject = {
            Subject.SPACE: Symbol(Type.SPACE, at.space),
            Subject.RULE: Symbol(Type.RULE, at.rule),
            Subject.GAME: Symbol(Type.NATION, ""),
        }.get(quantity.subject, Symbol(Type.NATION, at.nation))
        plain = Figure(quantity.name)
        target = ir.Of(plain, subject, subject.type) if subject.name else plain
        is_complete = quantity.type in (Type.TRUTH, Type.STATE) or (
            quantity.type is Type.NUMBER and self._survey.is_only_compared(figure)
        )
        self._offer(
            target, (sketches.adding("board", Stated(target, it)) for it in values), is_complete
        )

    # Pieces and spaces

    def _foe_of(self, nation: str) -> str:
        cast = self._cast
        return cast.foe if self._is_ours(nation) else cast.nation

    def _is_ours(self, nation: str) -> bool:
        return self._book.side_of(nation) == self._book.side_of(self._cast.nation)

    def _nations(self, units: Units, reader: str) -> list[str]:
        """Whose pieces a selection can hold, the likeliest first."""
        usual = self._foe_of(reader) if units.whose is Whose.ENEMY else reader
        named = self._book.nations_among(units.nations) if units.nations else [usual]
        return sorted(named, key=lambda it: it not in (usual, self._cast.nation, self._cast.foe))

    def _pieces(self, units: Units, at: _AtHand) -> None:
        nation = next(iter(self._nations(units, at.nation)), at.nation)
        role = self._cast.role if self._is_ours(nation) else self._cast.role.other
        self._read((units.where, units.traits), at._replace(is_subject=False))
        for dial, options, complete in self._forces.dials(units, nation, role, at.space):
            self._offer(dial, options, complete)

    def _spaces(self, spaces: ir.Spaces, at: _AtHand) -> None:
        self._give_up()
        named = [it.name for it in spaces.named if isinstance(it, Symbol) and it.type is Type.SPACE]
        at = at._replace(space=named[0]) if named else at
        if (spaces.whose or spaces.nations) and not spaces.original:
            self._offer(Holder(at.space), ())
        for units in (*spaces.holding, *spaces.lacking):
            self._pieces(replace(units, where=ir.Spaces((HERE,))), at)
        self._read((spaces.named, spaces.traits, spaces.inside, spaces.excepted), at)
