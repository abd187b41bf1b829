"""How long each technology takes, and what it costs, for one who is after it."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product
from random import Random
from statistics import fmean, stdev

import numpy as np

from houserules.chance.effort import Effort, OutOfReach
from houserules.ir.clauses import Change
from houserules.ir.effects import CASH, Price
from houserules.ir.expressions import Range, constant
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Situation
from houserules.record import replace
from houserules.referee.setup import set_up
from houserules.worth.bearing import figures_read
from houserules.worth.campaign import Campaign, Plan, Turn
from houserules.worth.laboratory import Laboratory
from houserules.worth.outcomes import EXACT, SAMPLED, Prospect, ResearchWorth
from houserules.worth.projects import Projects
from houserules.worth.reach import Reach
from houserules.worth.table import usual_nations

SPEND = 10
# In the solver's units, for all plans together: on an exact answer, and failing that on samples.
_EXACT_WORK, _LIGHT_WORK, _SAMPLED_WORK = 10_000_000, 600_000, 4_000_000
# Each set of technologies that may be held is a state of its own.
_MOST_EXACT_AIMS, _MOST_EXACT_TURNS = 7, 400
_FEWEST_SAMPLES, _MOST_SAMPLES, _MOST_ANSWERS = 20, 1000, 6
# After so many turns with no new technology, none is taken to be coming.
_PATIENCE = 300


def laboratory_of(book: Rulebook, situation: Situation) -> tuple[str, Laboratory] | None:
    """Of the nation that is named, or else of the first that does any research."""
    for nation in [situation.nation] if situation.nation else usual_nations(book):
        scene = set_up(book, replace(situation, nation=nation, from_start=True), is_battle=False)
        if (found := Laboratory(scene, nation)).technologies and found.is_at_work:
            return nation, found
    return None


def rules_of_research(book: Rulebook, situation: Situation) -> set[str]:
    """Those that have a line of the research itself, or change a figure that one reads."""
    if not (found := laboratory_of(book, situation)):
        return set()
    lines = found[1].lines
    read = figures_read(tuple(it.clause for it in lines)) - {CASH.quantity}
    changes = (it for it in book.provisions(Change) if it.clause.quantity in read)
    return {it.rule.name for it in (*lines, *changes) if not it.rule.acquired}


def research_worth(
    book: Rulebook, situation: Situation, reach: Reach, spend: int = SPEND
) -> ResearchWorth | None:
    """None if there is no research. A light study raises `OutOfReach` where it would take long."""
    if not (found := laboratory_of(book, situation)):
        return None
    nation, lab = found
    spend = 0 if lab.is_free else spend
    prices = [
        constant(it.amount) or 0 for it in walk(tuple(lab.actions), Price) if it.purse == CASH
    ]
    purse = spend and max(spend, lab.scene.view_for(nation).count(CASH), *map(math.ceil, prices))
    projects = Projects(lab)
    campaign = Campaign(lab, projects, spend, purse)
    is_directed = lab.is_directed or projects.are_several
    goals = [[it] for it in lab.technologies] if is_directed else [lab.technologies]
    prospects: list[Prospect] = []
    with reach.progress(goals) as pending:
        for aims in pending:
            target = aims[0] if is_directed else ""
            plans = list(_plans(lab, projects, aims, target))
            share = 1 / len(goals) / len(plans)
            for detour in [frozenset(), *[projects.on_the_way_to(aims)] * lab.is_directed]:
                aimed = [it._replace(detour=detour) for it in plans]
                ways = [_prospects(campaign, it, aims, share, reach.light) for it in aimed]
                best = [min(it, key=_expense) for it in zip(*ways, strict=True)]
                if best[0].turns is not None:
                    break
            prospects += best
    return ResearchWorth(
        nation=nation,
        spend=spend,
        purse=purse,
        technologies=tuple(prospects),
        method=SAMPLED if any(it.samples for it in prospects) else EXACT,
    )


def _expense(prospect: Prospect) -> tuple[float, float]:
    """A sample must be better by more than its luck."""
    return round((prospect.turns or math.inf) + prospect.turns_error, 6), prospect.cost or 0


def _plans(lab: Laboratory, projects: Projects, aims: list[str], target: str) -> Iterator[Plan]:
    outlays = frozenset(it.name for it in lab.outlays())
    others = (it.among for it in lab.choices if it.name not in outlays)
    spans = [(constant(it.low), constant(it.high)) for it in others if isinstance(it, Range)]
    answers = max(
        (int(high - low) + 1 for low, high in spans if high and low is not None), default=1
    )
    numbers = range(min(answers, _MOST_ANSWERS))
    for taken, outlay, number in product(projects.programs(aims), sorted(outlays) or [""], numbers):
        yield Plan(
            outlays,
            outlay,
            number,
            target,
            shunned=frozenset(it.name for it in lab.actions) - taken,
        )


def _prospects(
    campaign: Campaign, plan: Plan, aims: Sequence[str], share: float, is_light: bool
) -> list[Prospect]:
    campaign.effort = Effort(share * (_LIGHT_WORK if is_light else _EXACT_WORK))
    # A turn that can come round to itself by a longer way has no end to its recursion.
    with suppress(OutOfReach, RecursionError):
        if len(aims) <= _MOST_EXACT_AIMS:
            return _exactly(campaign, plan, aims)
    if is_light:
        raise OutOfReach
    return _sampled(campaign, plan, aims, share * _SAMPLED_WORK)


def _exactly(campaign: Campaign, plan: Plan, aims: Sequence[str]) -> list[Prospect]:
    """The turns are a Markov chain, and the means solve a system of linear equations."""
    turns, numbers = [campaign.first], {campaign.first: 0}
    steps, spent = np.zeros((_MOST_EXACT_TURNS,) * 2), np.zeros(_MOST_EXACT_TURNS)
    for at, turn in enumerate(turns):
        ends = {} if turn.held >= {*aims} else campaign.ends(turn.start, plan)
        for end, chance in ends.items():
            if numbers.setdefault(onward := campaign.after(end), len(turns)) == len(turns):
                turns.append(onward)
            if len(turns) > _MOST_EXACT_TURNS:
                raise OutOfReach
            steps[at, numbers[onward]] += chance
            spent[at] += chance * (turn.cash - campaign.cash_at(end))

    def prospect(aim: str) -> Prospect:
        lacking = np.array([at for at, it in enumerate(turns) if aim not in it.held])
        within = steps[np.ix_(lacking, lacking)]
        gained = steps[lacking][:, [at for at, it in enumerate(turns) if aim in it.held]].sum(1)
        hopeful = gained > 0
        while (more := hopeful | (within @ hopeful > 0)).sum() > hopeful.sum():
            hopeful = more
        if not hopeful.all():
            return Prospect(rule=aim, turns=None, cost=None)
        each = np.stack([np.ones(len(lacking)), spent[lacking]], 1)
        length, cost = np.linalg.solve(np.eye(len(lacking)) - within, each)[0].tolist()
        return Prospect(rule=aim, turns=length, cost=cost)

    return list(map(prospect, aims))


def _sampled(campaign: Campaign, plan: Plan, aims: Sequence[str], work: float) -> list[Prospect]:
    """Every run that is begun is finished, or the long ones would be left out."""
    dice, runs = Random(0), list[dict[str, tuple[int, float]]]()
    effort = campaign.effort = Effort(math.inf)
    while len(runs) < (_MOST_SAMPLES if effort.spent < work else _FEWEST_SAMPLES):
        runs.append(_run(campaign, plan, aims, dice))
        if not runs[-1]:
            break

    def prospect(aim: str) -> Prospect:
        if not all(aim in it for it in runs):
            return Prospect(rule=aim, turns=None, cost=None, samples=len(runs))
        turns, costs = zip(*(it[aim] for it in runs), strict=True)
        # Student's t, to within a hundredth.
        width = (1.96 + 2.5 / (len(runs) - 1)) / math.sqrt(len(runs))
        turns_error, cost_error = width * stdev(turns), width * stdev(costs)
        return Prospect(
            rule=aim,
            turns=fmean(turns),
            cost=fmean(costs),
            turns_error=turns_error,
            cost_error=cost_error,
            samples=len(runs),
        )

    return list(map(prospect, aims))


def _run(
    campaign: Campaign, plan: Plan, aims: Sequence[str], dice: Random
) -> dict[str, tuple[int, float]]:
    """The turns and the cost by which each of the aims was gained."""
    turn: Turn = campaign.first
    gained: dict[str, tuple[int, float]] = {}
    played, spent, last_news = 0, 0.0, 0
    while len(gained) < len(aims) and played - last_news < _PATIENCE:
        if not (end := campaign.play(turn, plan, dice)):
            break
        played, spent = played + 1, spent + turn.cash - campaign.cash_at(end)
        earlier, turn = turn, campaign.after(end)
        if turn.held != earlier.held:
            last_news = played
            gained = {it: (played, spent) for it in aims if it in turn.held} | gained
    return gained
