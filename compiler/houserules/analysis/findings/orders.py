"""House rules whose changes to a figure would come to another if made in the other order."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain

from houserules.analysis.findings.limits import is_idle_limit
from houserules.analysis.findings.pairs import (
    are_unreconciled,
    house_pairs,
    settled,
    undecided,
    warning,
)
from houserules.analysis.search.cases import all_of
from houserules.analysis.search.demands import Demand
from houserules.analysis.search.goals import BAFFLED, Goal, Obstacle, claim_of, without
from houserules.analysis.search.matters import Claims, FigureMatter, matter_of
from houserules.analysis.search.probes import Probe
from houserules.analysis.search.witnesses import witness
from houserules.analysis.search.workshop import Workshop
from houserules.diagnostics import Code, Finding
from houserules.ir.clauses import Change
from houserules.ir.effects import Operation
from houserules.ir.expressions import Value
from houserules.ir.spelling import shown
from houserules.referee.combining import Claim, combine

# The language's fixed order, with what each operation does.
_STAGES = {
    Operation.SET: (0, "sets"),
    Operation.ADD: (1, "adds to"),
    Operation.SUBTRACT: (1, "subtracts from"),
    Operation.MULTIPLY: (2, "multiplies"),
    Operation.AT_LEAST: (3, "limits"),
    Operation.AT_MOST: (3, "limits"),
}


def order_dependence(shop: Workshop) -> Iterator[Finding]:
    """One finding for each pair of rules and quantity."""
    for name, lines in shop.lines.changes.items():
        done: set[frozenset[str]] = set()
        for goal in chain(
            _reorderings(shop, lines), shop.effort.while_allowed(_readings(shop, name))
        ):
            one, other = goal.demands
            if (rules := frozenset((one.rule.name, other.rule.name))) not in done:
                doubt = f"give another {name} in the other order"
                found = settled(
                    shop, goal, undecided((one, other), doubt, _acknowledgement(one, other))
                )
                done |= {rules} if found else set()
                yield from found


def _acknowledgement(one: Demand, other: Demand) -> str:
    return f"`combine {one.rule.name} with {other.rule.name}`"


def _stage(line: Demand | Claim[Change]) -> tuple[int, str]:
    change = line.change if isinstance(line, Demand) else line.provision.clause
    assert change
    return _STAGES[change.operation]


def _reorderings(shop: Workshop, lines: list[Demand]) -> Iterator["_Order"]:
    for pair in house_pairs(shop, lines) if len({_stage(it)[0] for it in lines}) > 1 else ():
        early, late = sorted(pair, key=_stage)
        if _stage(early)[0] < _stage(late)[0]:
            around = set(shop.lines.rivals_of(late))
            rivals = [it for it in shop.lines.rivals_of(early) if it in around]
            if not is_idle_limit(
                shop.book, late, early, rivals, all_of(map(shop.lines.cases, pair))
            ):
                yield _Reordering(matter_of(shop.book, pair), (early, late), rivals, shop=shop)


def _readings(shop: Workshop, name: str) -> Iterator["_Order"]:
    """A line that copies a figure may do so before or after another rule has changed it."""
    book = shop.book
    for reader in shop.lines.readers.get(name, ()):
        for line in shop.lines.changes[name]:
            pair = reader, line
            if are_unreconciled(book, *pair) and all_of(map(shop.lines.cases, pair)):
                yield _Reading(matter_of(book, pair), pair, shop=shop)


@dataclass
class _Order(Goal[Finding]):
    shop: Workshop = field(kw_only=True)

    def reported(self, probe: Probe, what: str, fixed: Value, other: Value) -> Finding | Obstacle:
        (first, second), question = self.demands, self.matter.question(probe)
        if not question.gives(probe.book, fixed):
            return BAFFLED
        a, b = sorted((first.rule.name, second.rule.name))
        upshot = f"{shown(fixed)} in the fixed order, {shown(other)} in the other"
        hint = (
            f"If {shown(fixed)} is meant, add {_acknowledgement(first, second)} to the header. "
            f"If only one rule should count, add `prefer {a} over {b}` (or the reverse)."
        )
        seen = witness(self.shop, probe.lead, question, upshot)
        return warning(Code.ORDER_DEPENDENT, f"{what}: {upshot}.", hint, (first, second), seen)


class _Reordering(_Order):
    def verdict(self, probe: Probe) -> Finding | Obstacle:
        assert isinstance(self.matter, FigureMatter)
        claims = self.matter.claims(probe)
        if not all(claim_of(it, claims) for it in self.demands):
            return BAFFLED
        reckoning = probe.view.scene.settle(probe.view, self.matter.quantity, claims)
        early, late = self.demands
        if not all(claim_of(it, reckoning.applied) for it in self.demands):
            return self.obstacle(probe, [it for it in self.rivals if claim_of(it, claims)])
        applied = list(reckoning.applied)
        rest = without(early, without(late, applied))
        ours = [[it for it in applied if claim_of(line, [it])] for line in (early, late)]
        before = [it for it in rest if _stage(it)[0] <= _stage(early)[0]]
        after = [it for it in rest if it not in before]

        def worked_out(*steps: Claims) -> Value | None:
            value = reckoning.printed
            for step in steps:
                result = combine(probe.book, "", value, step)
                value = result.value if result else None
            return value

        other = worked_out(before, *ours[::-1], after)
        if other is None or other in (reckoning.value, worked_out(before, *ours, after)):
            return self.obstacle(probe, self.rivals)
        first, then = (f"{it.rule.name} {_stage(it)[1]}" for it in self.demands)
        what = f"{first} {self.matter.topic(probe)}, and then {then} it"
        return self.reported(probe, what, reckoning.value, other)


class _Reading(_Order):
    def verdict(self, probe: Probe) -> Finding | Obstacle:
        claims, (reader, line) = self.matter.claims(probe), self.demands
        if not claim_of(line, claims):
            return BAFFLED
        fixed, other = (self.matter.outcome(probe, it) for it in (claims, without(line, claims)))
        if fixed == other:
            return self.obstacle(probe, ())
        topic = self.matter.topic(probe)
        what = f"{line.rule.name} changes {topic}, and then {reader.rule.name} reads it"
        return self.reported(probe, what, fixed, other)
