"""Who and what to try: one of each kind of nation and unit that the clauses can tell apart."""

from collections.abc import Iterator, Sequence
from itertools import product

from houserules.analysis.search.cases import Case, Domain, admits, meet
from houserules.analysis.search.demands import Demand, Reach
from houserules.analysis.search.goals import Goal
from houserules.analysis.search.sketches import Cast
from houserules.analysis.search.splitting import NATION, ROLE, UNIT
from houserules.analysis.search.survey import Survey, is_harmless, unlike
from houserules.ir.declarations import Unit
from houserules.ir.expressions import Role
from houserules.ir.rulebook import Rulebook
from houserules.ir.vocabulary import AIR, LAND, SEA


def casts(
    book: Rulebook, nations: Sequence[str], goal: Goal[object], survey: Survey, cases: list[Case]
) -> Iterator[Cast]:
    units: list[Unit | None] = [None]
    if any(it.units for it in goal.demands):
        fitting = (it for it in book.units.values() if admits(cases, UNIT, it.name))
        # Units that fight make for the more natural witnesses.
        units = [*unlike(sorted(fitting, key=is_harmless), survey.manner_of_unit)]
    has_role = goal.matter.in_battle or any(ROLE in it for it in cases) or survey.reads_roles
    roles = list(Role) if has_role else [Role.ATTACKER]
    able = [it for it in nations if admits(cases, NATION, it)]
    parts = [
        (role, it)
        for it in units
        for role in (roles[::-1] if it and is_harmless(it) and goal.matter.in_battle else roles)
    ]
    for (nation, foe, holders), (role, unit) in product(
        _line_ups(book, nations, able, goal.demands, survey), parts
    ):
        given = {NATION: nation, ROLE: role, **({UNIT: unit.name} if unit else {})}
        fixed: Case = {variable: Domain.of([it]) for variable, it in given.items()}
        if any(meet(it, fixed) is not None for it in cases) and (
            not unit or _can_own(book, nation, unit)
        ):
            for cast in goal.matter.casts(Cast(nation, role, foe, holders, unit), survey):
                yield from (
                    _with_adversaries(book, cast, survey) if goal.matter.in_battle else [cast]
                )


def _can_own(book: Rulebook, nation: str, unit: Unit) -> bool:
    return any(
        nation in book.nations_among(it.holders) for it, _ in book.declarations[Unit, unit.name]
    )


def _with_adversaries(book: Rulebook, cast: Cast, survey: Survey) -> list[Cast]:
    """There is no battle without an enemy. One that nothing counts goes without saying."""
    if not (cast.unit and survey.counts) or cast.target:
        return [cast]
    able = (it for it in book.units.values() if cast.role is Role.ATTACKER or survey.can_move(it))
    kinds: tuple[str, ...] = {LAND: (LAND, AIR), SEA: (SEA, AIR)}.get(
        cast.unit.kind, (LAND, SEA, AIR)
    )
    if cast.unit.kind == SEA and cast.role is Role.ATTACKER:
        kinds = (*kinds, LAND)
    enemies = survey.one_of_each(it for it in able if it.kind in kinds)
    is_implied = not all(
        survey.is_counted(it, by_enemy=True) for it in enemies if it.kind in kinds[:2]
    )
    return [cast] if is_implied else [cast._replace(adversary=it) for it in enemies]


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
