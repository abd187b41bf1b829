"""Conflicts between changes to one quantity. Each is found by making the referee meet it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, islice, pairwise

from houserules.analysis.witnesses import Probe, Search
from houserules.diagnostics import Code, Finding, RulesError, Severity, Witness
from houserules.ir.clauses import Change, Operation
from houserules.ir.expressions import Comparison, Figure, Not, Relation, Whose, conjuncts, constant
from houserules.ir.node import walk
from houserules.ir.rulebook import Provision, Rulebook
from houserules.narration.situations import as_options, in_words, typed
from houserules.referee.answers import ask
from houserules.referee.combining import Conflict
from houserules.wording.english import phrase

_MOST_PROBES = 3000


def find_conflicts(book: Rulebook, skipping: frozenset[str] = frozenset()) -> list[Finding]:
    """One finding for each pair of rules and figure in dispute."""
    by_quantity = defaultdict(list)
    for provision in book.provisions(Change):
        by_quantity[provision.clause.quantity].append(provision)
    found: dict[object, Finding] = {}
    for rivals in by_quantity.values():
        for pair in combinations((it for it in rivals if it.rule.name not in skipping), 2):
            if _could_disagree(book, *pair):
                for subject, finding in _examine(book, pair):
                    found.setdefault((finding.rules, subject), finding)
    return list(found.values())


def _could_disagree(book: Rulebook, one: Provision[Change], other: Provision[Change]) -> bool:
    a, b = one.clause, other.clause
    is_settled = book.overrides(one.rule, other.rule) or book.overrides(other.rule, one.rule)
    if is_settled or one.layer != other.layer or _contradict(a, b):
        return False
    if {a.operation, b.operation} == {Operation.AT_LEAST, Operation.AT_MOST}:
        floor, ceiling = (constant(it.value) for it in sorted((a, b), key=lambda it: it.operation))
        return floor is None or ceiling is None or floor > ceiling
    if a.operation is b.operation is Operation.SET:
        return a.value != b.value
    return bool(a.rounding and b.rounding and a.rounding != b.rounding)


def _contradict(one: Change, other: Change) -> bool:
    """Whether two conditions plainly cannot hold together, which needs no search."""
    if (
        one.units
        and other.units
        and (one.units.whose is Whose.ENEMY) != (other.units.whose is Whose.ENEMY)
    ):
        return False  # They are read from opposite sides.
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


def _examine(book: Rulebook, pair: Sequence[Provision[Change]]) -> Iterator[tuple[Figure, Finding]]:
    search = Search(book, pair, _meddlers(book, pair))
    probes = search.probes()
    probe = None
    for probe in islice(probes, _MOST_PROBES):
        if finding := _replay(book, probe, pair):
            yield probe.question, replace(finding, witness=_witness(book, probe))
            return
    if probe and (not search.is_exhaustive or next(probes, None)):
        yield Figure(pair[0].clause.quantity), _undecided(*pair)


def _meddlers(book: Rulebook, pair: Sequence[Provision[Change]]) -> list[Provision[Change]]:
    """The clauses that could settle the matter, or that change a figure which the pair reads."""
    found, wanted = [], {it.quantity for it in walk(tuple(it.clause for it in pair), Figure)}
    for other in book.provisions(Change):
        is_above = any(
            book.overrides(other.rule, it.rule) or other.layer > it.layer or other.rule is it.rule
            for it in pair
        )
        is_rival = other.clause.quantity == pair[0].clause.quantity and is_above
        if other not in pair and (is_rival or other.clause.quantity in wanted):
            found.append(other)
    return found


def _replay(book: Rulebook, probe: Probe, pair: Sequence[Provision[Change]]) -> Finding | None:
    numbers = {provision.number for provision in pair}
    try:
        ask(book, probe.situation, probe.question)
    except Conflict as conflict:
        for dispute, finding in zip(conflict.disputes, conflict.findings, strict=True):
            if {claim.provision.number for claim in dispute.claims} == numbers:
                return finding
    except RulesError:
        return None  # The situation cannot occur, as with a ship in a land battle.
    return None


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
