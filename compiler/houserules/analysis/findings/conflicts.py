"""Lines between which nothing decides. Each is found by making the referee stop at it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from houserules.analysis.findings.pairs import settled, undecided
from houserules.analysis.search.cases import all_of
from houserules.analysis.search.demands import Demand, Reach
from houserules.analysis.search.goals import BAFFLED, Goal, Obstacle, claim_of
from houserules.analysis.search.intervals import Interval, value_of
from houserules.analysis.search.matters import matter_of
from houserules.analysis.search.pairing import Pair
from houserules.analysis.search.probes import Probe, Question
from houserules.analysis.search.survey import unlike
from houserules.analysis.search.witnesses import witness
from houserules.analysis.search.workshop import Workshop
from houserules.diagnostics import Finding, RulesError
from houserules.ir.clauses import ROUND, TURN, Action, Change, Permission
from houserules.ir.effects import LIMITS, SUMS, Operation
from houserules.ir.expressions import ZERO, Fact, Figure
from houserules.ir.node import walk
from houserules.ir.plainness import bare
from houserules.ir.rulebook import Rulebook
from houserules.narration.situations import Lead
from houserules.referee.combining import Conflict, Dispute


def conflicts(shop: Workshop) -> Iterator[Finding]:
    """A doubt is raised once for two rules and a thing, and not if the same line settles it."""
    for thing, demands in _contested(shop):
        found: list[Finding] = []
        for pair in shop.pairs(demands):
            if _are_equals(shop.book, *pair) and _could_disagree(shop, *pair):
                a, b = (it.rule.name for it in pair)
                goal = _Disagreement(
                    matter_of(shop.book, pair), pair, _meddlers(shop, pair), shop=shop
                )
                line = f"`prefer {a} over {b}` (or the reverse)"
                found += settled(shop, goal, undecided(pair, f"disagree about {thing}", line))
        certain = {frozenset(it.rules) for it in found if it.is_error}
        worth_saying = (it for it in found if it.is_error or frozenset(it.rules) not in certain)
        yield from unlike(worth_saying, lambda it: it.message.partition(": ")[0])


def _contested(shop: Workshop) -> Iterator[tuple[str, list[Demand]]]:
    """An edition's own lines are left alone, unless it is the edition that is being checked."""
    book, lines = shop.book, shop.lines
    matters = {
        **{name: list(filter(_can_clash, each)) for name, each in lines.changes.items()},
        **{f"who may {act}": each for act, each in lines.permissions.items()},
        **{f"the order of a {it}": lines.sequences.get(it, []) for it in (ROUND, TURN)},
        **{f"the action `{name}`": each for name, each in lines.actions.items()},
    }
    layers = {book.layer(book.rules[name]) for name in book.subjects}

    def is_checked(line: Demand) -> bool:
        return line.provision.layer in layers or not book.sets[line.rule.set].kind.is_game

    return ((thing, list(filter(is_checked, each))) for thing, each in matters.items())


def _can_clash(line: Demand) -> bool:
    return bool(line.change and line.change.operation not in SUMS)


def _are_equals(book: Rulebook, one: Demand, other: Demand) -> bool:
    return not (_may_beat(book, one, other) or _may_beat(book, other, one))


def _may_beat(book: Rulebook, one: Demand, other: Demand) -> bool:
    ours, theirs = one.provision, other.provision
    amends = one.rule is other.rule and ours.clause.generation < theirs.clause.generation
    return book.overrides(one.rule, other.rule) or ours.layer > theirs.layer or amends


def _could_disagree(shop: Workshop, one: Demand, other: Demand) -> bool:
    def values(first: Demand, second: Demand) -> Iterator[tuple[Interval, Interval]]:
        for case in all_of(map(shop.lines.cases, (one, other))):
            yield value_of(first, case), value_of(second, case)

    match one.provision.clause, other.provision.clause:
        case Change() as a, Change() as b if a.operation is b.operation is Operation.SET:
            # The same words can mean other things to another holder.
            is_fixed = not any(walk(a.value, Fact)) and not any(walk(a.value, Figure))
            if bare(a.value) == bare(b.value) and (
                is_fixed or one.reach is other.reach is Reach.ITSELF
            ):
                return False
            return any(len({*ours, *theirs}) > 1 for ours, theirs in values(one, other))
        case Change() as a, Change() as b if {a.operation, b.operation} == {*LIMITS}:
            both = values(one, other) if a.operation is Operation.AT_LEAST else values(other, one)
            return any(floor.high > ceiling.low for floor, ceiling in both)
        case Change() as a, Change() as b:
            return bool(a.rounding and b.rounding and a.rounding != b.rounding)
        case Permission() as a, Permission() as b:
            return a.allowed != b.allowed
        case a, b:
            return a != b


def _meddlers(shop: Workshop, pair: Pair) -> list[Demand]:
    """The lines that could settle the matter, and those that arm a unit which has no die."""
    book, lines = shop.book, shop.lines.rivals_of(pair[0])
    others = (it for it in lines if it is not pair[1])
    return [
        it for it in others if _arms(book, it) or any(_may_beat(book, it, ours) for ours in pair)
    ]


def _arms(book: Rulebook, line: Demand) -> bool:
    if not (line.change and line.units and book.quantities[line.change.quantity].arms):
        return False
    default = book.quantities[line.change.quantity].default
    units = (book.units[it] for it in line.units.named if it in book.units)
    return any((it.printed(line.change.quantity) or default) == ZERO for it in units)


@dataclass
class _Disagreement(Goal[Finding]):
    shop: Workshop = field(kw_only=True)
    looks_past_disputes = True

    def verdict(self, probe: Probe) -> Finding | Obstacle:
        claims = self.matter.claims(probe)
        if not all(claim_of(it, claims) for it in self.demands):
            return BAFFLED
        try:
            self.matter.outcome(probe, claims)
        except Conflict as conflict:
            if not self._ours(conflict):
                raise
            found = (
                self._replayed(probe.book, probe.lead, it)
                for it in (*self.matter.acts(probe), self.matter.question(probe))
            )
            return next(filter(None, found), BAFFLED)
        book = probe.book
        return self.obstacle(
            probe, [it for it in self.rivals if claim_of(it, claims) or _arms(book, it)]
        )

    def stopped(self, error: RulesError, lead: Lead, question: Question) -> Finding | None:
        return self._replayed(self.shop.book, lead, question) if self._ours(error) else None

    def _ours(self, error: RulesError) -> tuple[Dispute, Finding] | None:
        disputes = error.disputes if isinstance(error, Conflict) else ()
        for dispute, finding in zip(disputes, error.findings, strict=False):
            if all(claim_of(it, dispute.claims) for it in self.demands):
                return dispute, finding
        return None

    def _replayed(self, book: Rulebook, lead: Lead, question: Question) -> Finding | None:
        try:
            question.put(book)
        except RulesError as error:
            if met := self._ours(error):
                dispute, finding = met
                return replace(
                    finding, witness=witness(self.shop, lead, question, _upshot(dispute))
                )
        return None


def _upshot(dispute: Dispute) -> str:
    (one, other), (first, second) = dispute
    if one.rule is other.rule:
        return f"{first} by one line, {second} by the other"
    if isinstance(one.provision.clause, Action):
        return "each rule has an action of that name"
    a, b = (
        it.rule.title if one.rule.title != other.rule.title else it.rule.name for it in (one, other)
    )
    return f"{first} by {a}, {second} by {b}"
