"""Finds the smallest situation that meets a goal, or shows that there is none.

The search begins with the barest situation, and has the referee read each condition. If one fails,
any situation that will do must differ in one of the dials that this condition reads. So those alone
are turned, one at a time, and each try goes on in the same way. If the dials were complete and no
try is left, there is no such situation.
"""

import heapq
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import count
from typing import Generic, TypeVar

from houserules.analysis.search import sketches
from houserules.analysis.search.cases import Case, all_of
from houserules.analysis.search.casting import casts
from houserules.analysis.search.demands import Demand, demand_of
from houserules.analysis.search.dials import SPACE, DialFinder, Dials, Holder
from houserules.analysis.search.geography import Geography
from houserules.analysis.search.goals import Goal, Obstacle
from houserules.analysis.search.probes import Part, Probe, any_question
from houserules.analysis.search.sketches import Cast, Sketch, Tweak
from houserules.analysis.search.staging import first_sketch, staged, supported
from houserules.analysis.search.survey import Survey
from houserules.analysis.search.workshop import Workshop
from houserules.diagnostics import Code, RulesError
from houserules.ir.expressions import NOWHERE, Fact, Figure
from houserules.ir.node import Node
from houserules.ir.vocabulary import SEA
from houserules.ir.vocabulary.acts import BE_DESTROYED
from houserules.narration.situations import Lead
from houserules.referee.combining import Conflict

T = TypeVar("T")

_LANDING = Fact("amphibious")
# What the referee may refuse a situation for, where nothing is wrong with the rules.
_REFUSALS = (Code.CONFLICT, Code.SITUATION, Code.EXCLUDES, Code.REQUIRES)


class Failure(Enum):
    NEVER = auto()
    UNDECIDED = auto()


@dataclass(order=True)
class _Try:
    """`fixed` are the dials that later tries of this branch must leave as they are.

    Tries that go on from where the fewest conditions were `failing` come first.
    """

    failing: int
    size: int
    number: int
    cast: Cast = field(compare=False)
    sketch: Sketch = field(compare=False)
    fixed: frozenset[Hashable] = field(default=frozenset(), compare=False)


class Search(Generic[T]):
    def __init__(self, shop: Workshop, goal: Goal[T]) -> None:
        self._shop, self._goal = shop, goal
        self._cases: list[Case] = all_of(map(shop.lines.cases, goal.demands))
        self._survey = Survey(shop.book, (*goal.demands, *goal.rivals), shop.lines.changers)
        self._book, self._for_replay = shop.opening.bare_book, shop.opening.book_for(goal.demands)
        self._geography = Geography(shop, goal.matter, self._survey, self._cases)
        self._finders: dict[Cast, DialFinder] = {}
        self._numbers, self._is_complete = count(), True
        self._casts = casts(self._book, shop.nations, goal, self._survey, self._cases)

    def run(self, patience: int) -> T | Failure:
        """`patience` is how many tries it makes once it can no longer prove anything."""
        shop, heap = self._shop, list[_Try]()
        for tried in shop.effort.tries(len(shop.lines.rivals_of(self._goal.demands[-1]))):
            # Other casts join in as the first ones need ever larger situations.
            if not heap or heap[0].size > len(self._finders):
                self._add_cast(heap)
            if not heap:
                return Failure.NEVER if self._is_complete else Failure.UNDECIDED
            if not self._is_complete and tried >= patience:
                break
            match self._attempt(heapq.heappop(heap)):
                case _Onward(tries):
                    for each in tries:
                        heapq.heappush(heap, each)
                case found:
                    return found
        return Failure.UNDECIDED

    def _add_cast(self, heap: list[_Try]) -> None:
        if cast := next(self._casts, None):
            goal, survey = self._goal, self._survey
            self._finders[cast] = DialFinder(self._shop, survey, self._cases, cast, goal.matter)
            sketch = first_sketch(self._book, goal, survey, cast)
            heapq.heappush(heap, _Try(0, 0, next(self._numbers), cast, sketch))

    def _attempt(self, at: _Try) -> "T | Failure | _Onward":
        goal, cast = self._goal, at.cast
        try:
            probe = staged(self._book, goal, self._survey, cast, at.sketch)
        except RulesError as error:
            causes = [(it, cast.nation) for it in self._remedies(at)]
            obstacle = Obstacle(causes, error, understood=not isinstance(error, Conflict))
            found = goal.stopped(error, Lead(cast.nation), any_question(at.sketch.situation))
            return found or self._onward(at, None, self._around(cast, obstacle))
        try:
            return self._judge(at, probe._replace(book=self._for_replay))
        except RulesError as error:
            found = goal.stopped(error, probe.lead, goal.matter.question(probe))
            return found or self._onward(at, probe, self._around(cast, Obstacle(error=error)))

    def _remedies(self, at: _Try) -> Iterator[Node | Demand]:
        """A situation may yet occur, if a piece can carry more damage or a ship goes offshore."""
        if at.sketch.subject and at.sketch.subject.damaged:
            yield from (Figure("hits"), *self._shop.lines.permissions.get(BE_DESTROYED.name, ()))
        if _is_ship(at.cast):
            yield _LANDING

    def _judge(self, at: _Try, probe: Probe) -> "T | Failure | _Onward":
        goal, finder = self._goal, self._finders[at.cast]
        if not self._are_held(probe):
            return _Onward([])
        if goal.matter.has_space and probe.view.space == NOWHERE:
            return self._onward(at, probe, Dials({SPACE: []}, self._survey.ignores_spaces))
        if goal.matter.offshore and _is_ship(at.cast) and not probe.view.holds(_LANDING):
            return self._onward(at, probe, finder.of(_LANDING, at.cast.nation))
        if goal.matter.in_battle and self._survey.has_support:
            probe = supported(probe, {it.provision.number for it in goal.demands})
        if failing := [finder.of(*it) for it in self._parts(at.cast) if not probe.holds(it)]:
            at.failing = len(failing)
            # Where complete dials run out, the others need never be tried.
            best = min(failing, key=lambda it: (not it.complete, len(it.options.keys() - at.fixed)))
            is_hopeless = not (best.options or best.complete)
            return Failure.UNDECIDED if is_hopeless else self._onward(at, probe, best)
        at.failing, verdict = 0, goal.verdict(probe)
        if isinstance(verdict, Obstacle):
            return self._onward(at, probe, self._around(at.cast, verdict))
        return verdict

    def _are_held(self, probe: Probe) -> bool:
        """Nothing that the search adds can bring back a rule that has been replaced."""
        standing = probe.view.scene.standing
        return all(
            standing.copies(holder, it.rule)
            or (
                probe.cast.rule in (it.rule.name, it.rule.held_as)
                and standing.describes(holder, it.rule)
            )
            for holder, it in zip(probe.cast.holders, self._goal.demands, strict=True)
        )

    def _parts(self, cast: Cast) -> Iterator[Part]:
        for holder, demand in zip(cast.holders, self._goal.demands, strict=True):
            yield from (Part(it, cast.nation) for it in demand.traits_of(cast.unit))
            yield from (Part(it, holder) for it in demand.conditions)

    def _around(self, cast: Cast, obstacle: Obstacle) -> Dials:
        """Where other lines are in dispute, it is enough that one of them does not apply."""
        found, error = Dials(complete=obstacle.understood), obstacle.error
        disputed = error.disputes[0].claims if isinstance(error, Conflict) else ()
        ours = {it.provision.number for it in self._goal.demands}
        others = [demand_of(it.provision) for it in disputed if it.provision.number not in ours]
        for cause in (*obstacle.causes, *((it, cast.nation) for it in others)):
            dials = self._finders[cast].of(*cause)
            found.options |= dials.options
            found.complete &= dials.complete
        if error and self._goal.looks_past_disputes and error.findings[0].code is Code.CONFLICT:
            rules = sorted({*error.findings[0].rules} - {it.rule.name for it in self._goal.demands})
            found.options |= {
                ("without", it): [sketches.adding("switched_off", it)] for it in rules
            }
        found.complete &= not error or error.findings[0].code in _REFUSALS
        return found

    def _onward(self, at: _Try, probe: Probe | None, dials: Dials) -> "_Onward":
        """A branch leaves alone the dials of those before it, so no situation is tried twice."""
        self._is_complete &= dials.complete
        tries, fixed = [], at.fixed
        free = (it for it in dials.options if it not in at.fixed)
        # The space comes first, since what stands in it depends on it.
        for dial in sorted(free, key=lambda it: it != SPACE):
            fixed |= {dial}
            options = dials.options[dial] or (self._on_the_board(dial, probe) if probe else [])
            for rank, tweak in enumerate(options, start=1):
                order = at.failing, at.size + rank, next(self._numbers)
                tries.append(_Try(*order, at.cast, tweak(at.sketch), fixed))
        return _Onward(tries)

    def _on_the_board(self, dial: Hashable, probe: Probe) -> list[Tweak]:
        if dial == SPACE:
            finder = self._finders[probe.cast]
            parts = [it for it in self._parts(probe.cast) if SPACE in finder.of(*it).options]
            return self._geography.spaces(probe, parts)
        return self._geography.holders(probe, dial.space) if isinstance(dial, Holder) else []


def _is_ship(cast: Cast) -> bool:
    return cast.unit is not None and cast.unit.kind == SEA


@dataclass
class _Onward:
    tries: list[_Try]


def search(shop: Workshop, goal: Goal[T], only_to_prove: bool = False) -> T | Failure:
    """`only_to_prove` gives up as soon as it can no longer be shown that there is no situation."""
    return Search(shop, goal).run(0 if only_to_prove else shop.effort.patience)
