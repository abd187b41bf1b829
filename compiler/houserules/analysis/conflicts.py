"""Conflicts between changes to one quantity. Each is found by making the referee meet it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, islice, pairwise, product

from houserules.analysis.witnesses import Probe, Search
from houserules.diagnostics import Code, Finding, RulesError, Severity, Witness
from houserules.ir.clauses import Change, Support
from houserules.ir.effects import Operation
from houserules.ir.expressions import (
    Comparison,
    Fact,
    Figure,
    Not,
    Relation,
    Symbol,
    Type,
    conjuncts,
    constant,
)
from houserules.ir.node import walk
from houserules.ir.rulebook import Provision, Rulebook
from houserules.ir.rules import Rule, Tie
from houserules.narration.situations import as_options, in_words, typed
from houserules.referee.answers import ask
from houserules.referee.combining import Conflict
from houserules.wording.english import phrase

_MOST_PROBES = 3000

_Pair = Sequence[Provision[Change]]


def find_conflicts(book: Rulebook, skipping: frozenset[str] = frozenset()) -> list[Finding]:
    """One finding for each pair of rules and figure in dispute."""
    found: dict[object, Finding] = {}
    for pair in _pairs(book):
        if not any(it.rule.name in skipping for it in pair) and _could_disagree(book, *pair):
            for subject, finding in _examine(book, pair):
                found.setdefault((finding.rules, subject), finding)
    return list(found.values())


def _pairs(book: Rulebook) -> list[_Pair]:
    """The changes of one layer that speak of one figure of one nation's unit. Sums never clash."""
    rivals = defaultdict(list)
    for provision in book.provisions(Change):
        change, units = provision.clause, provision.clause.units
        if change.operation not in (Operation.ADD, Operation.SUBTRACT):
            nations = book.nations_among(() if change.is_on_enemy else provision.rule.holders)
            names = [it.name for it in book.units_among(units)] if units else [""]
            for unit, nation in product(names, nations):
                rivals[provision.layer, change.quantity, unit, nation].append(provision)
    pairs = {pair for each in rivals.values() for pair in combinations(each, 2)}
    return sorted(pairs, key=lambda pair: [it.number for it in pair])


def _could_disagree(book: Rulebook, one: Provision[Change], other: Provision[Change]) -> bool:
    a, b = one.clause, other.clause
    is_settled = book.overrides(one.rule, other.rule) or book.overrides(other.rule, one.rule)
    # The same words mean other things to a holder on the other side.
    is_same_side = a.is_on_enemy == b.is_on_enemy
    if (
        is_settled
        or _exclude(one.rule, other.rule)
        or _are_for_others(book, a, b)
        or (is_same_side and _contradict(a, b))
    ):
        return False
    if {a.operation, b.operation} == {Operation.AT_LEAST, Operation.AT_MOST}:
        floor, ceiling = (constant(it.value) for it in sorted((a, b), key=lambda it: it.operation))
        return floor is None or ceiling is None or floor > ceiling
    if a.operation is b.operation is Operation.SET:
        return a.value != b.value or not (is_same_side or _is_fixed(a))
    return bool(a.rounding and b.rounding and a.rounding != b.rounding)


def _exclude(one: Rule, other: Rule) -> bool:
    """Whether no game has both. Rules that are acquired may still meet, on opposite sides."""
    is_said = one.name in other.linked(Tie.EXCLUDES) or other.name in one.linked(Tie.EXCLUDES)
    return is_said and not (one.acquired or other.acquired)


def _are_for_others(book: Rulebook, one: Change, other: Change) -> bool:
    """Whether the two name their rules, their spaces or their units' owners, and none in common."""
    ours, theirs = (_named(book, it) for it in (one, other))
    return bool(ours and theirs) and ours.isdisjoint(theirs)


def _named(book: Rulebook, change: Change) -> set[str]:
    if change.units:
        return set(book.nations_among(change.units.nations))
    named = change.subjects.named if change.subjects else ()
    plain = [
        it.name for it in named if isinstance(it, Symbol) and it.type in (Type.RULE, Type.SPACE)
    ]
    return set(plain) if len(plain) == len(named) else set()


def _is_fixed(change: Change) -> bool:
    return not any(walk(change.value, Fact)) and not any(walk(change.value, Figure))


def _contradict(one: Change, other: Change) -> bool:
    """Whether two conditions plainly cannot hold together, which needs no search."""
    parts = [*conjuncts(one.condition), *conjuncts(other.condition)]
    tests = defaultdict(list)
    for part in parts:
        if isinstance(part, Comparison) and (number := constant(part.right)) is not None:
            tests[part.left].append((part.relation, number))
    return any(Not(part) in parts for part in parts) or not all(map(_can_hold, tests.values()))


def _can_hold(tests: list[tuple[Relation, Fraction]]) -> bool:
    bounds = sorted(number for _, number in tests)
    between = [(low + high) / 2 for low, high in pairwise(bounds)]
    values = (bounds[0] - 1, *bounds, *between, bounds[-1] + 1)
    return any(all(relation.holds(it, number) for relation, number in tests) for it in values)


def _examine(book: Rulebook, pair: _Pair) -> Iterator[tuple[Figure, Finding]]:
    search, numbers = Search(book, pair, _meddlers(book, pair)), {it.number for it in pair}
    probes, was_tried, has_met = search.probes(), False, False
    for probe in islice(probes, _MOST_PROBES):
        was_tried = True
        try:
            applied = ask(book, probe.situation, probe.question).rulings[0].reckoning.applied
            has_met |= numbers <= {claim.provision.number for claim in applied}
        except Conflict as conflict:
            for dispute, finding in zip(conflict.disputes, conflict.findings, strict=True):
                if {claim.provision.number for claim in dispute.claims} == numbers:
                    yield probe.question, replace(finding, witness=_witness(book, probe))
                    return
        except RulesError:
            continue  # The situation cannot occur, as with a ship in a land battle.
    # Values that are worked out may have agreed only by chance.
    may_differ = has_met and not all(_is_fixed(it.clause) for it in pair)
    if was_tried and (may_differ or not search.is_exhaustive or next(probes, None)):
        yield Figure(pair[0].clause.quantity), _undecided(*pair)


def _meddlers(book: Rulebook, pair: _Pair) -> list[Provision[Change | Support]]:
    """The clauses that could settle the matter, and those that change a figure which is read."""
    quantity = pair[0].clause.quantity
    found: list[Provision[Change | Support]] = [
        other
        for other in book.provisions(Change)
        if other not in pair
        and other.clause.quantity == quantity
        and any(_may_beat(book, other, it) for it in pair)
    ]
    taken = {*pair, *found}
    rest: dict[Provision[Change | Support], str] = {
        it: it.clause.quantity for it in book.provisions(Change) if it not in taken
    }
    rest |= {it: it.clause.change.quantity for it in book.provisions(Support)}
    while more := _changing(rest, _figures_read([*pair, *found])):
        found += more
        rest = {it: changed for it, changed in rest.items() if it not in more}
    return found


def _changing(
    quantities: dict[Provision[Change | Support], str], wanted: set[str]
) -> list[Provision[Change | Support]]:
    return [provision for provision, quantity in quantities.items() if quantity in wanted]


def _may_beat(book: Rulebook, one: Provision[Change], other: Provision[Change]) -> bool:
    amends = one.rule is other.rule and one.clause.generation < other.clause.generation
    return book.overrides(one.rule, other.rule) or one.layer > other.layer or amends


def _figures_read(provisions: list[Provision[Change | Support]]) -> set[str]:
    clauses = tuple(it.clause for it in provisions)
    read = {figure.quantity for figure in walk(clauses, Figure) if not figure.printed}
    return read | {"hits"} if Fact("damaged") in walk(clauses, Fact) else read


def _witness(book: Rulebook, probe: Probe) -> Witness:
    question, situation = probe.question.quantity, probe.situation
    if units := probe.question.of:
        role = "defending" if units.traits else ""
        question = phrase(question, "of", role, typed(units.named[0]))
    in_battle = book.quantities[probe.question.quantity].in_battle and units is not None
    return Witness(in_words(book, situation, in_battle), (question, *as_options(situation)))


def _undecided(one: Provision[Change], other: Provision[Change]) -> Finding:
    a, b = one.rule.name, other.rule.name
    return Finding(
        Code.UNDECIDED,
        f"{a} and {b} may disagree about {one.clause.quantity}. No situation that was tried "
        "shows it, but not all could be tried.",
        other.clause.span,
        f"To be safe, add `prefer {a} over {b}` (or the reverse) to the header." if a != b else "",
        Severity.WARNING,
        rules=tuple(dict.fromkeys((a, b))),
        related=tuple(filter(None, [one.clause.span])),
    )
