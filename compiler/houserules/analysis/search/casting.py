"""Who and what to try: one of each kind of nation and unit that the clauses can tell apart."""

from collections.abc import Iterator, Sequence
from itertools import product

from houserules.analysis.search.cases import Case, Domain, admits, meet
from houserules.analysis.search.demands import Demand, Reach
from houserules.analysis.search.goals import Goal
from houserules.analysis.search.sketches import Cast
from houserules.analysis.search.splitting import NATION, ROLE, UNIT
from houserules.analysis.search.survey import Survey, unlike
from houserules.ir.declarations import Unit
from houserules.ir.expressions import ZERO, Role
from houserules.ir.rulebook import Rulebook


def casts(
    book: Rulebook, nations: Sequence[str], goal: Goal[object], survey: Survey, cases: list[Case]
) -> Iterator[Cast]:
    units: list[Unit | None] = [None]
    if any(it.units for it in goal.demands):
        fitting = (it for it in book.units.values() if admits(cases, UNIT, it.name))
        # Units that fight make for the more natural witnesses.
        units = [*unlike(sorted(fitting, key=_is_harmless), survey.manner_of_unit)]
    has_role = goal.matter.in_battle or any(ROLE in it for it in cases) or survey.reads_roles
    roles = list(Role) if has_role else [Role.ATTACKER]
    able = [it for it in nations if admits(cases, NATION, it)]
    parts = [
        (role, it)
        for it in units
        for role in (roles[::-1] if it and _is_harmless(it) and goal.matter.in_battle else roles)
    ]
    for (nation, foe, holders), (role, unit) in product(
        _line_ups(book, nations, able, goal.demands, survey), parts
    ):
        given = {NATION: nation, ROLE: role, **({UNIT: unit.name} if unit else {})}
        fixed: Case = {variable: Domain.of([it]) for variable, it in given.items()}
        if any(meet(it, fixed) is not None for it in cases):
            yield from goal.matter.casts(Cast(nation, role, foe, holders, unit), survey)


def _is_harmless(unit: Unit) -> bool:
    return unit.printed("attack") == ZERO


def _line_ups(
    book: Rulebook,
    nations: Sequence[str],
    able: list[str],
    demands: Sequence[Demand],
    survey: Survey,
) -> list[tuple[str, str, tuple[str, ...]]]:
    """A nation, its foe, and a holder for each demand. Those with the fewest nations come first."""
    found = []
    for nation in able:
        allies = [it for it in nations if it != nation and book.side_of(it) == book.side_of(nation)]
        enemies = [it for it in nations if it != nation and it not in allies]
        within = {
            Reach.ITSELF: [nation],
            Reach.ITS_SIDE: [nation, *allies],
            Reach.THE_ENEMY: enemies,
            Reach.ANYONE: [nation, *enemies, *allies],
        }
        candidates = (
            [it for it in within[demand.reach] if it in book.nations_among(demand.rule.holders)]
            for demand in demands
        )
        for holders in product(*candidates):
            foes = [it for it in holders if it in enemies][:1] or enemies
            found += [(nation, foe, holders) for foe in foes]

    def manner(line_up: tuple[str, str, tuple[str, ...]]) -> tuple[object, ...]:
        everyone = (*line_up[:2], *line_up[2])
        sides = (book.side_of(it) == book.side_of(line_up[0]) for it in everyone)
        return (*map(survey.manner_of_nation, everyone), *map(everyone.index, everyone), *sides)

    return unlike(sorted(found, key=lambda it: len({*it[:2], *it[2]})), manner)
