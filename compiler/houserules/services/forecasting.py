"""The odds of one fight, with the house rules and without."""

from __future__ import annotations

import gc
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace

from houserules.analysis.diff.requests import edition_alone
from houserules.cache import cache
from houserules.chance.changes import changed_figures
from houserules.chance.results import Result, spread_error
from houserules.chance.solver import Progress, Solver
from houserules.chance.starts import is_out_of_bounds, start_of
from houserules.diagnostics import Code, fault
from houserules.ir.clauses import BATTLE, Action, is_taken_in_battle
from houserules.ir.expressions import Role
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Situation
from houserules.narration.assumptions import about_battle
from houserules.narration.battles import Narrator
from houserules.referee.scene import Scene
from houserules.referee.world import Key
from houserules.resolve.questions import Description, Questions
from houserules.wording.nouns import Nouns

MOST_SAMPLES = 1_000_000


@dataclass(frozen=True, kw_only=True)
class Odds:
    """Each spread gives the chance of each amount. `without` has the odds by the edition alone."""

    attacker_wins: float
    defender_wins: float
    both_destroyed: float
    both_survive: float
    territory_taken: float
    attacker_loss: float
    defender_loss: float
    rounds: float
    attacker_left: dict[str, float]
    defender_left: dict[str, float]
    spreads: dict[str, dict[float, float]]
    changes: dict[str, float]
    method: str
    error: float
    loss_error: float
    samples: int
    seconds: float
    notes: tuple[str, ...]
    without: Odds | None = None


@dataclass(frozen=True)
class Method:
    """With a number of `samples`, no exact answer is sought."""

    samples: int | None = None
    seed: int = 0
    progress: Progress = nullcontext


@dataclass(frozen=True)
class Forecast:
    odds: Odds
    scene: Scene
    opening: list[str]


def forecast(
    book: Rulebook, description: Description, method: Method, raid: bool, compare: bool
) -> Forecast:
    given = (*description.given, *["fight is raid"] * raid)
    situation = Questions(book, cache()).situation(replace(description, given=given))
    plain = _without_house_rules(book, situation) if compare else None
    odds, scene = _odds(book, situation, method)
    if plain:
        odds = replace(odds, without=_odds(*plain, method)[0])
    narrator = Narrator(scene.book, scene.position.circumstances)
    return Forecast(odds, scene, list(narrator.opening(scene.position.pieces)))


def _without_house_rules(book: Rulebook, situation: Situation) -> tuple[Rulebook, Situation]:
    """The edition keeps its own optional rules, and each nation the technologies that it has."""
    edition = edition_alone(book, book.editions[-1])
    edition = edition.switching_on(book.in_play & edition.rules.keys())
    for troop in (it for role in Role for it in situation.party(role).troops):
        if troop.unit not in edition.units:
            message = f"There is no {troop.unit} without the house rules, so nothing to compare."
            hint = "Ask for the odds again, with the units that it would replace."
            raise fault(Code.SITUATION, message, troop.span, hint)
    held = (replace(it, rule=book.rules[it.rule].held_as or it.rule) for it in situation.holdings)
    return edition, replace(
        situation,
        holdings=tuple(it for it in held if it.rule in edition.rules),
        switched_on=tuple(it for it in situation.switched_on if it in edition.rules),
    )


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """The solver makes many objects and little garbage, so the collector's passes are wasted."""
    youngest, *older = gc.get_threshold()
    gc.set_threshold(youngest and max(youngest, 200_000))
    try:
        yield
    finally:
        gc.set_threshold(youngest, *older)


@_collecting_seldom()
def _odds(book: Rulebook, situation: Situation, method: Method) -> tuple[Odds, Scene]:
    began = time.perf_counter()
    scene, state = start_of(book, situation)
    solver = Solver(scene, situation)
    if method.samples:
        result = solver.sampled(state, method.samples, method.seed, method.progress)
    else:
        result = solver.solve(state, None, method.seed, method.progress)
    changes = changed_figures(scene, result.worlds)
    seconds = time.perf_counter() - began

    figures = {_figure_name(scene, key): spread for key, spread in changes.items()}
    fates = dict(zip(Role, (result.attacker, result.defender), strict=True))
    spreads = {f"{role}_survivors": it.survivors for role, it in fates.items()}
    spreads |= {f"{role}_loss": it.losses for role, it in fates.items()}
    amounts = [*(it.losses for it in fates.values()), *figures.values()]
    chance = result.outcomes.get
    odds = Odds(
        attacker_wins=chance("attacker-wins", 0.0),
        defender_wins=chance("defender-wins", 0.0),
        both_destroyed=chance("both-destroyed", 0.0),
        both_survive=chance("both-survive", 0.0),
        territory_taken=result.taken,
        attacker_loss=result.attacker.loss,
        defender_loss=result.defender.loss,
        rounds=result.rounds,
        attacker_left=result.attacker.left,
        defender_left=result.defender.left,
        spreads={name: _tidy(it) for name, it in (spreads | figures).items()},
        changes={name: math.fsum(n * p for n, p in it.items()) for name, it in figures.items()},
        method="sampled" if result.samples else "exact",
        error=result.error,
        loss_error=max(spread_error(result, it) for it in amounts),
        samples=result.samples,
        seconds=seconds,
        notes=tuple(_notes(scene, situation, solver, result)),
    )
    return odds, scene


def _tidy(spread: dict[float, float]) -> dict[float, float]:
    return {int(it) if it == int(it) else it: chance for it, chance in spread.items()}


def _figure_name(scene: Scene, key: Key) -> str:
    owner = key.space or (key.nation and Nouns(scene.book).nation(key.nation))
    if key.rule:
        return f"{key.name} of {scene.book.rules[key.rule].short_name} for {owner}"
    return f"{key.name} of {owner}" if owner else key.name


def _notes(scene: Scene, situation: Situation, solver: Solver, result: Result) -> list[str]:
    notes = list(about_battle(scene, situation))
    if not situation.space and situation.engagement:
        place = scene.position.circumstances.space
        notes.append(f"Assumed: it is in {place}. To change that, add --in TERRITORY.")
    if is_out_of_bounds(scene.book, situation):
        fight = f"a {situation.engagement} on {situation.space}"
        notes.append(f"As the board stands, {fight} is not legal. The odds are as if it were.")
    notes += (
        f'The {role} turns down what {rule} offers. To take it, add --given "{role} uses {rule}".'
        for role, rule in solver.declined
    )
    nations = [it for role in Role for it in scene.nations(role)]
    notes += (
        f"Nobody takes the action {it.clause.title} in these odds."
        for it in scene.book.live(Action)
        if is_taken_in_battle(it.clause) and any(scene.standing.copies(n, it.rule) for n in nations)
    )
    is_idle = not (result.attacker.loss or result.defender.loss) and [*result.worlds] == [
        scene.world
    ]
    if is_idle and situation.engagement not in ("", BATTLE):
        notes.append(f"No rule gives these units anything to do in a {situation.engagement}.")
    if result.why_sampled:
        notes.append(f"An exact answer is out of reach, since {result.why_sampled}.")
    return notes
