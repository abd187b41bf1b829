"""Whether a line ever makes a difference."""

from dataclasses import dataclass, field

from houserules.analysis.search.goals import BAFFLED, Goal, Obstacle, claim_of, without
from houserules.analysis.search.matters import Claims
from houserules.analysis.search.probes import Probe, Question
from houserules.diagnostics import RulesError
from houserules.narration.situations import Lead
from houserules.referee.combining import Conflict


@dataclass
class Influence(Goal[bool]):
    """A situation in which the first line changes the outcome. Only its rivals are heeded.

    `in_vain` is the first in which it applied and did not.
    """

    in_vain: Probe | None = field(default=None, init=False)

    def heeded(self, probe: Probe) -> Claims:
        numbers = {it.provision.number for it in (self.demands[0], *self.rivals)}
        return [it for it in self.matter.claims(probe) if it.provision.number in numbers]

    def verdict(self, probe: Probe) -> bool | Obstacle:
        line, claims = self.demands[0], self.heeded(probe)
        if not claim_of(line, claims):
            return BAFFLED
        try:
            if len({self.matter.outcome(probe, it) for it in (claims, without(line, claims))}) > 1:
                return True
        except Conflict:
            return True
        self.in_vain = self.in_vain or probe
        return self.obstacle(probe, self.rivals)

    def stopped(self, error: RulesError, lead: Lead, question: Question) -> bool:
        return isinstance(error, Conflict)
