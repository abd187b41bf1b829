"""Values that rules take off the die, and prices that they take below 1."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import filterfalse, groupby

from houserules.analysis.search.cases import all_of
from houserules.analysis.search.demands import Demand
from houserules.analysis.search.dials import MOST_COPIES
from houserules.analysis.search.goals import BAFFLED, Goal, Obstacle
from houserules.analysis.search.matters import FigureMatter, matter_of
from houserules.analysis.search.probes import Probe
from houserules.analysis.search.searching import search
from houserules.analysis.search.witnesses import witness
from houserules.analysis.search.workshop import Workshop
from houserules.diagnostics import Code, Finding, Severity
from houserules.ir.clauses import Volley
from houserules.ir.declarations import Unit
from houserules.ir.effects import Operation
from houserules.ir.expressions import Figure, constant
from houserules.ir.plainness import bare
from houserules.ir.rulebook import Rulebook
from houserules.ir.spelling import shown
from houserules.ir.vocabulary import FIRE
from houserules.ir.vocabulary.acts import BE_BOUGHT
from houserules.referee.permissions import may_at
from houserules.wording.english import listed

_PRICE, _SIDES, _OWN_SIDES = "cost", "die sides", "die size"


def out_of_range(shop: Workshop) -> Iterator[Finding]:
    """Each rule alone, and then the fewest that do it together, once for each quantity and unit."""
    book, names = shop.book, shop.own
    sizes = [*shop.lines.changers(_SIDES), *shop.lines.changers(_OWN_SIDES)]
    for line in (it for it in sizes if it.rule.name in names):
        yield from _too_few_sides(book, line)
    for name in (_PRICE, *_rolled_against(book)):
        reported: set[tuple[Demand, ...]] = set()
        for unit in shop.effort.while_allowed(book.units.values()):
            lines, dice = _lines_on(shop, name, unit), _dice_of(shop, unit)
            gauge = _Gauge(book, name, unit, float(min((it or 2 for it in dice), default=2)))
            if name != _PRICE and book.declarer(unit).name in names:
                yield from _printed_too_high(book, unit, name, dice)
            own = [
                tuple(it)
                for rule, it in groupby(lines, key=lambda it: it.rule.name)
                if rule in names
            ]
            suspects = [fewest for it in own if (fewest := gauge.fewest(shop, it))]
            for culprits in suspects or [gauge.fewest(shop, lines)]:
                if culprits not in reported and any(it.rule.name in names for it in culprits):
                    demands = [it.narrowed_to(unit) for it in culprits]
                    found = search(
                        shop, _Excess(matter_of(book, demands), demands, sizes, shop=shop)
                    )
                    if isinstance(found, Finding):
                        reported.add(culprits)
                        yield found


def _lines_on(shop: Workshop, name: str, unit: Unit) -> list[Demand]:
    lines = shop.lines.changers(name)
    return [it for it in lines if it.units and unit.name in shop.book.names_among(it.units)]


def _dice_of(shop: Workshop, unit: Unit) -> list[Fraction | None]:
    """The sides that its dice may have. None stands for any that are worked out."""
    printed = unit.printed(_OWN_SIDES)
    lines = [*_lines_on(shop, _OWN_SIDES, unit), *(() if printed else shop.lines.changers(_SIDES))]
    return [*map(_set_by, lines), *([constant(printed)] if printed else [])]


def _set_by(line: Demand) -> Fraction | None:
    change = line.change
    return constant(change.value) if change and change.operation is Operation.SET else None


def _too_few_sides(book: Rulebook, line: Demand) -> Iterator[Finding]:
    def has_own_die(unit: Unit) -> bool:
        return bool(unit.printed(_OWN_SIDES) or book.changes(_OWN_SIDES, unit.name))

    sides, others = _set_by(line), filterfalse(has_own_die, book.units.values())
    figures = (
        (constant(it.printed(name)) or 0, name, it.name)
        for it in (book.units_among(line.units) if line.units else others)
        for name in FIRE.values()
    )
    value, name, unit = max(figures, default=(0, "", ""))
    is_rescaled = any(it.rule is line.rule for it in book.changes(name, unit))
    if sides is not None and value > sides and not is_rescaled:
        message = (
            f"{line.rule.name} gives a die {sides} sides, but the {name} of {unit} is {value}."
        )
        hint, rules = "Change the units' values too.", (line.rule.name,)
        yield Finding(
            Code.OUT_OF_RANGE, message, line.provision.clause.span, hint, Severity.WARNING, rules
        )


def _printed_too_high(
    book: Rulebook, unit: Unit, name: str, dice: list[Fraction | None]
) -> Iterator[Finding]:
    printed, sides = unit.printed(name), max((it or math.inf for it in dice), default=0)
    if printed and (value := constant(printed)) and value > sides:
        message = f"The {name} of {unit.name} is {shown(value)}, and a die has only {sides} sides."
        rules = (book.declarer(unit).name,)
        yield Finding(
            Code.OUT_OF_RANGE, message, printed.span, "Lower it.", Severity.WARNING, rules
        )


def _rolled_against(book: Rulebook) -> list[str]:
    values = [it.hits_on for it in book.steps.values()] + [
        it.clause.hits_on for it in book.provisions(Volley)
    ]
    named = (bare(it) for it in values if it)
    return list(
        dict.fromkeys([*FIRE.values(), *(it.quantity for it in named if isinstance(it, Figure))])
    )


class _Gauge:
    """Estimates how far lines can take a figure, so that few need a search. Higher is worse."""

    def __init__(self, book: Rulebook, name: str, unit: Unit, sides: float) -> None:
        self._sign, self._most = (-1, -1.0) if name == _PRICE else (1, sides)
        self._printed = float(constant(unit.printed(name) or book.quantities[name].default) or 0)

    def fewest(self, shop: Workshop, lines: Sequence[Demand]) -> tuple[Demand, ...]:
        """The worst of the lines that can apply together, until they are too many."""
        chosen: list[Demand] = []
        is_beyond = self._worst([]) > self._most  # As is the price of a piece that nobody buys.
        for line in () if is_beyond else sorted(lines, key=lambda it: -self._worst([it])):
            more = [*chosen, line]
            if self._worst(more) > self._worst(chosen) and all_of(map(shop.lines.cases, more)):
                chosen = more
                if self._worst(chosen) > self._most:
                    return tuple(sorted(chosen, key=lambda it: it.provision.number))
        return ()

    def _worst(self, lines: Sequence[Demand]) -> float:
        value, order = self._printed, list(Operation)
        changes = [(it.change, it.rule.repeatable) for it in lines if it.change]
        for change, repeats in sorted(changes, key=lambda it: order.index(it[0].operation)):
            number = constant(change.value)
            if change.operation is (Operation.AT_LEAST if self._sign < 0 else Operation.AT_MOST):
                continue
            if number is None:
                return math.inf
            for _ in range(MOST_COPIES if repeats else 1):
                sign = change.operation.operator
                value = sign.of(value, float(number)) if sign else float(number)
        return self._sign * value


@dataclass
class _Excess(Goal[Finding]):
    shop: Workshop = field(kw_only=True)

    def verdict(self, probe: Probe) -> Finding | Obstacle:
        matter, view = self.matter, probe.view
        assert isinstance(matter, FigureMatter)
        claims = matter.claims(probe)
        value, is_price = matter.outcome(probe, claims), matter.quantity.name == _PRICE
        assert isinstance(value, Fraction)
        sides = view.number(Figure(_OWN_SIDES))
        is_out = value < 1 and may_at(view, BE_BOUGHT.name) if is_price else value >= sides + 1
        if not is_out or value == matter.printed(probe):
            return self.obstacle(probe, self.demands)
        question = matter.question(probe)
        if not question.gives(probe.book, value):
            return BAFFLED
        names = tuple(dict.fromkeys(it.rule.name for it in self.demands))
        verb = "take" if names[1:] else "takes"
        fault = "below 1" if is_price else f"and a die has only {shown(sides)} sides"
        message = f"{listed(names)} {verb} {matter.topic(probe)} to {shown(value)}, {fault}."
        assert probe.subject
        bound = "at least 1" if is_price else f"at most {shown(sides)}"
        limit = f"limit {matter.quantity.name} of {probe.subject.unit} to {bound}"
        hint = f"Change the number, or add `{limit}`."
        *others, last = (it.provision.clause.span for it in self.demands)
        seen = witness(self.shop, probe.lead, question, shown(value))
        related = tuple(filter(None, others))
        found = Finding(Code.OUT_OF_RANGE, message, last, hint, Severity.WARNING, names, related)
        return replace(found, witness=seen)
