"""Lines of two house rules that do the same thing."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace

from houserules.analysis.findings.pairs import house_pairs, is_house_rule, warning
from houserules.analysis.search.demands import Demand, demand_of
from houserules.analysis.search.goals import BAFFLED, Goal, Obstacle, claim_of, without
from houserules.analysis.search.matters import HoldingMatter, matter_of
from houserules.analysis.search.pairing import Pair
from houserules.analysis.search.probes import Probe
from houserules.analysis.search.searching import search
from houserules.analysis.search.splitting import NATION, UNIT
from houserules.analysis.search.witnesses import witness
from houserules.analysis.search.workshop import Workshop
from houserules.diagnostics import Code, Finding, Witness
from houserules.ir import clauses as ir
from houserules.ir.effects import Operation
from houserules.ir.expressions import ALWAYS, EVERY_UNIT, Units, constant
from houserules.ir.node import rewrite
from houserules.ir.plainness import plain
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Tie
from houserules.wording.english import listed


@dataclass(frozen=True)
class _Repeat:
    pair: Pair
    topic: str
    counts_twice: bool
    witness: Witness


def duplicates(shop: Workshop) -> Iterator[Finding]:
    """One finding for each pair of rules."""
    alike, repeats = defaultdict(list), defaultdict(list)
    for provision in shop.book.all_provisions:
        if is_house_rule(shop.book, provision.rule):
            alike[_gist(shop.book, provision.clause)].append(demand_of(provision))
    for lines in alike.values():
        for pair in house_pairs(shop, lines) if lines[1:] else ():
            found = search(shop, _goal(shop, pair)) if _are_as_wide(shop, *pair) else None
            if isinstance(found, _Repeat):
                repeats[tuple(it.rule.name for it in pair)].append(found)
    return (_finding(shop.book, it) for it in repeats.values())


def _gist(book: Rulebook, clause: ir.Clause) -> Hashable:
    """What a line does, however it is spelt. When it does so, and to what, is compared later."""

    def types(units: Units) -> Units:
        return replace(units, named=tuple(sorted(book.names_among(units))), groups=())

    match clause := rewrite(plain(clause), Units, types):
        case ir.Change(operation, quantity, _, value, rounding):
            number = constant(value)
            if operation is Operation.SUBTRACT and number is not None:
                operation, number = Operation.ADD, -number
            return operation, quantity, value if number is None else number, rounding
        case ir.Support(supporters, capacity, change, stacking):
            return supporters, capacity, _gist(book, change), stacking
        case ir.Permission(allowed, _, act, targets):
            return allowed, act, targets
        case ir.Toll() | ir.Aiming():
            clause = replace(clause, units=EVERY_UNIT)
        case ir.Volley():
            clause = replace(clause, name="", title="")
        case ir.Action():
            return replace(clause, name="", title="", aliases=(), generation=0)
    return replace(clause, condition=ALWAYS, generation=0)


def _are_as_wide(shop: Workshop, one: Demand, other: Demand) -> bool:
    """Bonuses for different occasions are meant to add up. A `set` within another says no more."""
    clause = one.provision.clause
    occasions = (
        {
            frozenset((key, it) for key, it in case.items() if key not in (NATION, UNIT))
            for case in shop.lines.cases(line)
        }
        for line in (one, other)
    )
    ours, theirs = ({*map(plain, it.conditions)} for it in (one, other))
    is_set = isinstance(clause, ir.Change) and clause.operation is Operation.SET
    is_alike = one.units and other.units and one.units.traits == other.units.traits
    is_within = bool(is_set and is_alike) and (ours <= theirs or theirs <= ours)
    is_same = bool(is_alike) and ours == theirs
    return one.reach is other.reach and (is_same or is_within or next(occasions) == next(occasions))


def _goal(shop: Workshop, pair: Pair) -> "_Repetition":
    if isinstance(pair[0].provision.clause, ir.Change | ir.Permission):
        rivals = shop.lines.rivals_of(pair[0])
        winners = [
            it for it in rivals if any(shop.book.overrides(it.rule, ours.rule) for ours in pair)
        ]
        return _Repetition(matter_of(shop.book, pair), pair, winners, shop=shop)
    held = tuple(Demand(it.provision, ()) for it in pair)
    return _Repetition(HoldingMatter(held), held, shop=shop)


@dataclass
class _Repetition(Goal[_Repeat]):
    shop: Workshop = field(kw_only=True)

    def verdict(self, probe: Probe) -> _Repeat | Obstacle:
        matter, (one, other) = self.matter, self.demands
        claims, question = matter.claims(probe), matter.question(probe)
        if not (claim_of(one, claims) and claim_of(other, claims)):
            return BAFFLED
        if winners := [it for it in self.rivals if claim_of(it, claims)]:
            return self.obstacle(probe, winners)
        both, once = (matter.outcome(probe, it) for it in (claims, without(other, claims)))
        if not question.gives(probe.book, both):
            return BAFFLED
        upshot, counts_twice = f"{matter.spelt(both)} by either rule", both != once
        if counts_twice:
            upshot = f"{matter.spelt(both)} with both rules, {matter.spelt(once)} with one"
        if isinstance(matter, HoldingMatter):
            upshot = "both rules apply"
            counts_twice = _counts_twice(one.provision.clause, other.provision.clause)
        seen = witness(self.shop, probe.lead, question, upshot)
        return _Repeat((one, other), matter.topic(probe), counts_twice, seen)


def _counts_twice(one: ir.Conditional, other: ir.Conditional) -> bool:
    if isinstance(one, ir.Action) and isinstance(other, ir.Action):
        return one.name != other.name
    is_stacking = isinstance(one, ir.Support) and one.stacking
    return is_stacking or isinstance(one, ir.Trigger | ir.Toll | ir.Volley | ir.Reroll | ir.Muster)


def _covers(book: Rulebook, one: Demand, other: Demand) -> bool:
    """Whether the first line is for all the nations and units of the other."""
    nations = [{*book.nations_among(it.rule.holders)} for it in (one, other)]
    lists = (ir.units_concerned(it.provision.clause) or EVERY_UNIT for it in (one, other))
    units = [{*book.names_among(it)} for it in lists]
    return nations[0] >= nations[1] and units[0] >= units[1]


def _finding(book: Rulebook, repeats: list[_Repeat]) -> Finding:
    worst = max(repeats, key=lambda it: it.counts_twice)
    a, b = (it.rule.name for it in worst.pair)
    topics = listed(filter(None, (it.topic for it in repeats)))
    what = (
        f"say the same about {topics}" if all(it.topic for it in repeats) else "do the same thing"
    )
    how = "The effect counts twice." if worst.counts_twice else "The effect counts only once."
    is_needed = any(b in it.linked(Tie.REQUIRES) for it in book.dependents)
    covered = [it for it in repeats if _covers(book, *it.pair)]
    is_spare = len(covered) >= len(book.rules[b].clauses) and not is_needed
    hint = f"Add `drop {b}` to the header, or" if is_spare else "Remove one of the lines, or add"
    hint = f"{hint} `combine {a} with {b}` to keep both."
    if worst.counts_twice and worst.topic:
        hint = (
            f"To count it once, add `prefer {a} over {b}` to the header. "
            f"If twice is meant, add `combine {a} with {b}`."
        )
    found = warning(Code.DUPLICATE, f"{a} and {b} {what}. {how}", hint, worst.pair, worst.witness)
    spans = (line.provision.clause.span for it in repeats if it is not worst for line in it.pair)
    return replace(found, related=(*found.related, *filter(None, spans)))
