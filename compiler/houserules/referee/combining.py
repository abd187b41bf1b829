"""How the clauses that apply to one thing are combined, whatever order they were written in."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, groupby, islice
from typing import Generic, NamedTuple, TypeVar

from houserules.diagnostics import Code, Finding, RulesError
from houserules.ir.clauses import Change, Conditional
from houserules.ir.effects import LIMITS, SUMS, Operation
from houserules.ir.expressions import Rounding, Value
from houserules.ir.rulebook import Provision, Rulebook
from houserules.ir.rules import Rule
from houserules.ir.spelling import shown

C = TypeVar("C", bound=Conditional, covariant=True)

_MOST_DISPUTES = 200


@dataclass(frozen=True, eq=False)
class Claim(Generic[C]):
    """A clause that applies, and the value that it comes to here."""

    provision: Provision[C]
    value: Value

    @property
    def rule(self) -> Rule:
        return self.provision.rule

    @property
    def number(self) -> Fraction:
        assert isinstance(self.value, Fraction)
        return self.value


class Dispute(NamedTuple):
    """Two claims between which nothing decides, each with what it asks for."""

    claims: tuple[Claim[Conditional], Claim[Conditional]]
    demands: tuple[str, str]

    def finding(self, subject: str) -> Finding:
        (one, other), (first, second) = self.claims, self.demands
        a, b = one.rule.name, other.rule.name
        if a == b:
            message = f"Two lines of {a} disagree about {subject}: {first}, and {second}."
            hint = "Give them conditions that cannot both hold."
        else:
            message = (
                f"{a} and {b} disagree about {subject}: {first} by one, {second} by the other."
            )
            winner, loser = sorted((a, b))  # Two hints about one pair must not make a circle.
            hint = (
                f"To settle it, add `prefer {winner} over {loser}` (or the reverse) to the header, "
                f"or pass `--prefer {winner}:{loser}`."
            )
        here, there = other.provision.clause.span, one.provision.clause.span
        rules, related = tuple(dict.fromkeys((a, b))), tuple(filter(None, [there]))
        return Finding(Code.CONFLICT, message, here, hint, rules=rules, related=related)


class Conflict(RulesError):
    def __init__(self, subject: str, disputes: Sequence[Dispute]) -> None:
        super().__init__(*(dispute.finding(subject) for dispute in disputes))
        self.disputes = disputes


class Contest(Generic[C]):
    """Narrows claims down to those that stand, and remembers what beat the others."""

    def __init__(self, book: Rulebook, subject: str, claims: Iterable[Claim[C]]) -> None:
        self.subject = subject
        self.claims = list(claims)
        self.beaten: list[tuple[Claim[C], Rule]] = []
        self.eliminate(lambda winner, loser: book.overrides(winner.rule, loser.rule))

    def eliminate(self, beats: Callable[[Claim[C], Claim[C]], bool]) -> None:
        if len(self.claims) > 1:
            rivals = [(it, [by for by in self.claims if beats(by, it)]) for it in self.claims]
            self.beaten += [(loser, winners[0].rule) for loser, winners in rivals if winners]
            self.claims = [claim for claim, winners in rivals if not winners]

    def agree(self, claims: Sequence[Claim[C]], demand: Callable[[Claim[C]], str]) -> None:
        if not claims[1:]:
            return
        demands = [(it, demand(it)) for it in {it.provision: it for it in claims}.values()]
        if len({what for _, what in demands}) > 1:
            pairs = combinations(demands, 2)
            disputes = (Dispute((a, b), (x, y)) for (a, x), (b, y) in pairs if x != y)
            raise Conflict(self.subject, list(islice(disputes, _MOST_DISPUTES)))


def amends(winner: Claim[Conditional], loser: Claim[Conditional]) -> bool:
    """A rule's own line beats one that it has inherited."""
    generations = winner.provision.clause.generation, loser.provision.clause.generation
    return winner.rule is loser.rule and generations[0] < generations[1]


def outranks(winner: Claim[Conditional], loser: Claim[Conditional]) -> bool:
    return winner.provision.layer > loser.provision.layer or amends(winner, loser)


class Reckoning(NamedTuple):
    """A figure with its working: the changes that were applied, in order."""

    value: Value
    printed: Value | None
    applied: tuple[Claim[Change], ...] = ()
    beaten: tuple[tuple[Claim[Change], Rule], ...] = ()
    rounding: Rounding | None = None
    floored: bool = False

    @property
    def number(self) -> Fraction:
        assert isinstance(self.value, Fraction)
        return self.value


def combine(
    book: Rulebook, subject: str, printed: Value | None, claims: list[Claim[Change]]
) -> Reckoning | None:
    """The figure after every change, in the language's fixed order. None if there is none."""
    if not claims and not (isinstance(printed, Fraction) and printed < 0):
        return None if printed is None else Reckoning(printed, printed)
    contest = Contest(book, subject, claims)
    contest.eliminate(_displaces)

    def doing(*operations: Operation) -> list[Claim[Change]]:
        return [it for it in contest.claims if it.provision.clause.operation in operations]

    sets = doing(Operation.SET)
    contest.agree(sets, lambda claim: shown(claim.value))
    value = sets[0].value if sets else printed
    if not isinstance(value, Fraction):
        beaten = tuple(contest.beaten)
        return None if value is None else Reckoning(value, printed, tuple(sets), beaten)
    additions, factors = doing(*SUMS), doing(Operation.MULTIPLY)
    for claim in additions:
        value += (
            claim.number if claim.provision.clause.operation is Operation.ADD else -claim.number
        )
    value = math.prod((claim.number for claim in factors), start=value)
    rounding = _rounding(contest, factors)
    if rounding:
        value = rounding.of(value)
    limits = sorted(doing(*LIMITS), key=lambda it: it.provision.layer)
    value = _limited(subject, value, limits)
    applied = (*sets, *additions, *factors, *limits)
    return Reckoning(
        max(value, Fraction(0)), printed, applied, tuple(contest.beaten), rounding, value < 0
    )


def _displaces(winner: Claim[Change], loser: Claim[Change]) -> bool:
    """A higher layer wins only a `set`. A lower layer's additions and limits remain."""
    ours, theirs = winner.provision.clause.operation, loser.provision.clause.operation
    return ours is theirs and (outranks if ours is Operation.SET else amends)(winner, loser)


def _rounding(contest: Contest[Change], factors: list[Claim[Change]]) -> Rounding | None:
    rounders = [claim for claim in factors if claim.provision.clause.rounding]
    top = [it for it in rounders if not any(outranks(other, it) for other in rounders)]
    contest.agree(top, lambda claim: f"rounded {claim.provision.clause.rounding}")
    return top[0].provision.clause.rounding if top else None


def _limited(subject: str, value: Fraction, limits: list[Claim[Change]]) -> Fraction:
    """Layer by layer, so that where limits cannot all hold the highest layer's do."""
    for _, layer in groupby(limits, key=lambda claim: claim.provision.layer):
        equals = list(layer)
        floors = [it for it in equals if it.provision.clause.operation is Operation.AT_LEAST]
        ceilings = [it for it in equals if it not in floors]
        if disputes := [
            Dispute((low, high), (f"at least {shown(low.value)}", f"at most {shown(high.value)}"))
            for low in floors
            for high in ceilings
            if low.number > high.number
        ]:
            raise Conflict(subject, disputes)
        value = min([max([value, *(it.number for it in floors)]), *(it.number for it in ceilings)])
    return value
