"""Faults in how rules fit together, which show before any situation does."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from houserules.analysis.findings.pairs import are_reconciled, is_house_rule
from houserules.analysis.search.probes import any_question
from houserules.diagnostics import Code, Finding, RulesError, Severity, Witness
from houserules.ir.clashes import clashes, rivalries
from houserules.ir.declarations import Stage
from houserules.ir.ranking import reachable
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Tie
from houserules.ir.situation import Situation
from houserules.narration.situations import as_options
from houserules.record import replace
from houserules.referee.standing import standing_of
from houserules.wording.english import listed


def structure(book: Rulebook) -> Iterator[Finding]:
    found = [
        *clashes(book, standing_of(book, ()).held_together),
        *rivalries(book.switching_on(book.rules)),
        *_impossible_options(book),
    ]
    yield from (
        _witnessed(book, it) if it.code is Code.CONFLICT else it for it in dict.fromkeys(found)
    )
    yield from _stages_side_by_side(book)


def _witnessed(book: Rulebook, finding: Finding) -> Finding:
    """With both rules on, the referee answers no question at all."""
    situation = Situation(switched_on=tuple(it for it in finding.rules if it not in book.in_play))
    question = any_question(situation)
    try:
        question.put(book)
    except RulesError as error:
        if finding in error.findings:
            text = f"In any game with {listed(finding.rules)}."
            return replace(finding, witness=Witness(text, (question.text, *as_options(situation))))
    return finding


def _impossible_options(book: Rulebook) -> Iterator[Finding]:
    """An optional rule that breaks a tie by itself, or with what it requires, can never be on."""
    needs = {it.name: it.linked(Tie.REQUIRES) for it in book.dependents}
    for rule in (it for it in book.dependents if it.name not in book.in_play):
        own = {rule.name, *reachable(needs, rule.name)}
        for finding in clashes(book.switching_on([rule.name])):
            is_own = own.issuperset(finding.rules[: 1 if finding.code is Code.REQUIRES else 2])
            yield from [finding] if is_own and finding.code is not Code.CONFLICT else []


def _stages_side_by_side(book: Rulebook) -> Iterator[Finding]:
    """Steps or phases that take the same place in a sequence go by their names."""
    neighbours = defaultdict(list)
    for _, stage in sorted((*book.steps.items(), *book.phases.items()), key=lambda it: it[0]):
        if (stage.before or stage.after) and is_house_rule(book, book.declarer(stage)):
            neighbours[type(stage), stage.before, stage.after].append(stage)
    for one, other in (pair for it in neighbours.values() for pair in combinations(it, 2)):
        first, second = map(book.declarer, (one, other))
        can_meet = first is not second and not first.is_tied(Tie.EXCLUDES, second)
        if can_meet and not are_reconciled(book, first, second):
            yield _side_by_side(one, other, first.name, second.name)


def _side_by_side(one: Stage, other: Stage, a: str, b: str) -> Finding:
    kind = type(one).__name__.lower()
    place = f"before {one.before}" if one.before else f"after {one.after}"
    message = (
        f"{a} and {b} each put a {kind} {place}. "
        f"Only their names decide that {one.name} comes first, and then {other.name}."
    )
    hint = (
        f"If that is meant, add `combine {a} with {b}` to the header. "
        f"If not, give {one.name} the line `after {other.name}`."
    )
    related = tuple(filter(None, [one.span]))
    return Finding(
        Code.ORDER_DEPENDENT, message, other.span, hint, Severity.WARNING, (a, b), related
    )
