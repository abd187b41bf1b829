"""What a search is for."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from houserules.analysis.search.demands import Demand
from houserules.analysis.search.matters import Matter
from houserules.analysis.search.probes import Probe, Question
from houserules.diagnostics import RulesError
from houserules.ir.clauses import Conditional
from houserules.ir.node import Node
from houserules.narration.situations import Lead
from houserules.referee.combining import Claim

T = TypeVar("T", covariant=True)
C = TypeVar("C", bound=Conditional)


@dataclass(frozen=True)
class Obstacle:
    """Why a situation will not do: expressions with their readers, or clauses that interfere.

    `error` is what the referee stopped at. Unless the obstacle is `understood`, getting past it
    may take more than varying its causes.
    """

    causes: Sequence[tuple[Node | Demand, str]] = ()
    error: RulesError | None = None
    understood: bool = True


BAFFLED = Obstacle(understood=False)


@dataclass
class Goal(ABC, Generic[T]):
    """The `demands` must all be met. The `rivals` are clauses that can come between them."""

    matter: Matter
    demands: Sequence[Demand]
    rivals: Sequence[Demand] = ()
    # Whether a rule that is in dispute with another may be switched off, to see what lies behind.
    looks_past_disputes: ClassVar[bool] = False

    @abstractmethod
    def verdict(self, probe: Probe) -> T | Obstacle:
        """What the referee makes of a situation in which the demands are met."""

    def stopped(self, error: RulesError, lead: Lead, question: Question) -> T | None:
        """The referee stopped before it came to the matter. That may be what was sought."""
        return None

    def obstacle(self, probe: Probe, rivals: Sequence[Demand]) -> Obstacle:
        """The outcome is not the one sought. Other values, or other rivals, may change it."""
        holders = zip(self.demands, probe.cast.holders, strict=True)
        values = [(it.change.value, holder) for it, holder in holders if it.change]
        return Obstacle([*values, *((it, probe.cast.nation) for it in rivals)])


def claim_of(demand: Demand, claims: Sequence[Claim[Conditional]]) -> Claim[Conditional] | None:
    return next((it for it in claims if it.provision.number == demand.provision.number), None)


def without(demand: Demand, claims: Sequence[Claim[C]]) -> list[Claim[C]]:
    return [it for it in claims if it.provision.number != demand.provision.number]
