"""Runs examples through the referee."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, NamedTuple, TypeAlias

from houserules.diagnostics import Code, Finding, RulesError, fault
from houserules.ir.clauses import Clause
from houserules.ir.deeds import Act, Fight, Rolls
from houserules.ir.effects import Bid, Call, Choose, Effect, May, Purchase
from houserules.ir.expressions import Comparison, Expression, Fact, Role, conjuncts
from houserules.ir.node import Node, walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Recipe, Reference, Rule
from houserules.ir.situation import Beat, Example, Expectation, Input, Refused, Situation
from houserules.ir.spelling import shown
from houserules.narration.traces import trace
from houserules.referee.answers import answer, opening
from houserules.referee.battle import begin
from houserules.referee.drivers import seeded
from houserules.referee.facts import scene_of
from houserules.referee.fronts import fronts
from houserules.referee.hearing import hear
from houserules.referee.machine import NeedsRoll, Progress, State
from houserules.referee.play import perform
from houserules.referee.scene import Scene
from houserules.referee.setup import in_force, set_up_battle
from houserules.referee.turns import is_setting_up
from houserules.resolve.linker import link

_AFTER_A_FIGHT = ("outcome", "territory taken", "lost", "withdrawn")


class Opened(NamedTuple):
    """The situation of an example, with whom it is about, and the game that it is played in."""

    book: Rulebook
    situation: Situation


class Played(NamedTuple):
    before: State
    said: list[Input]
    progress: Progress


class Denied(NamedTuple):
    line: Refused
    reason: Finding


class Verified(NamedTuple):
    claim: Expression
    scene: Scene
    nation: str


Happening: TypeAlias = Opened | Played | Denied | Verified
Onlooker: TypeAlias = Callable[[Happening], None]


def _unwatched(_: Happening) -> None:
    pass


def named_rules(book: Rulebook) -> list[Rule]:
    """The rules that were named, or whose sets were, and not what those borrow."""
    named = {subject.name for subject in book.program.recipe.subjects}
    return [rule for rule in book.rules.values() if {rule.name, rule.set} & named]


def run_example(
    book: Rulebook, rule: Rule, example: Example, onlooker: Onlooker = _unwatched
) -> Finding | None:
    """Why it fails, if it does."""
    book = home_game(book, rule.set)
    try:
        _perform(book, rule, example, onlooker)
    except RulesError as error:
        cause = error.findings[0]
        message = f'The example "{example.title}" of {rule.name} fails. {cause.message}'
        is_placed = cause.span and example.span and cause.span.source == example.span.source
        span = cause.span if is_placed and cause.code is not Code.CONFLICT else example.span
        return Finding(Code.EXAMPLE, message, span, cause.hint, rules=(rule.name,))
    return None


def passes(book: Rulebook, rule: Rule, example: Example) -> bool:
    """In this very game, whichever set the example is from."""
    try:
        _perform(book, rule, example)
    except RulesError:
        return False
    return True


@lru_cache(maxsize=16)
def home_game(book: Rulebook, home: str) -> Rulebook:
    """An example's figures are those of its own set, so among other rules it is played there."""
    recipe, ruleset = book.program.recipe, book.sets[home]
    if recipe.subjects == (Reference(home),):
        return book
    if book.first_set is ruleset:
        recipe = replace(recipe, subjects=(Reference(home),))
    else:
        recipe = Recipe((Reference(home),), home if ruleset.kind.is_game else ruleset.base)
    return link(replace(book.program, recipe=recipe))[0]


def _situation(book: Rulebook, rule: Rule, said: Situation) -> Situation:
    """An example has its own rule switched on, and is about its holder if it names no nation."""
    named = [said.nation, *(said.party(role).nation for role in Role)]
    holders = book.nations_among(rule.holders) if rule.holders else []
    holders = [it for gift in said.holdings for it in book.nations_among([gift.nation])] + holders
    nation = holders[0] if holders and not any(named) else said.nation
    return replace(said, nation=nation, switched_on=(*said.switched_on, rule.name))


def _perform(book: Rulebook, rule: Rule, example: Example, onlooker: Onlooker = _unwatched) -> None:
    situation, beats = _situation(book, rule, example.situation), example.script
    acts = [act for it in beats if isinstance(act := _deed(it), Act)]
    is_played = any(not isinstance(it, Expectation) for it in beats)
    book, state, nation = in_force(book.tuned(situation.tunings), situation), None, situation.nation
    onlooker(Opened(book, situation))
    if is_played and (situation.has_forces or not (acts or situation.from_start)):
        state = begin(set_up_battle(book, situation).position)
        beats = tuple(Rolls(()) if isinstance(it, Fight) else it for it in beats)
    elif is_played:
        hearing = hear(book, situation, acts)
        state, nation = hearing.state, hearing.situation.nation
        beats = tuple(Rolls(()) if hearing.is_spent and it is acts[0] else it for it in beats)
        beats = (Rolls(()), *beats)
    has_begun = False
    for beat, *answers in _scenes(beats):
        if isinstance(beat, Expectation):
            for claim in conjuncts(beat.condition):
                live = scene_of(book, state.position) if state and has_begun else None
                scene = live or opening(book, situation, claim)
                _verify(scene, claim, nation, partial(_standstill, situation, live, claim))
                onlooker(Verified(claim, scene, nation))
            continue
        assert state
        play = partial(perform, book, roller=_set_up_dice, is_aside=partial(_is_aside, rule))
        with _blaming(beat):
            state = _play_scene(play, state, situation, [beat, *answers], onlooker)
        has_begun = True


def _deed(beat: Beat) -> Any:
    return beat.act if isinstance(beat, Refused) else beat


def _scenes(beats: tuple[Beat, ...]) -> list[list[Any]]:
    """Each expectation alone, and each act with the dice and answers that follow it."""
    found: list[list[Beat]] = []
    for beat in beats:
        opens = isinstance(_deed(beat), Act | Expectation)
        if opens or not found or isinstance(found[-1][0], Expectation):
            found.append([])
        found[-1].append(beat)
    return found


def _play_scene(
    play: Callable[..., Progress],
    state: State,
    orders: Situation,
    lines: list[Any],
    onlooker: Onlooker,
) -> State:
    """An answer that is to be refused is tried after those before it, and then left out."""
    if isinstance(lines[0], Refused) and isinstance(lines[0].act, Act):
        onlooker(_expect_refusal(lines[0], partial(play, state, list(map(_deed, lines)))))
        return state
    said: list[Input] = []
    for line in lines:
        if isinstance(line, Refused):
            with _blaming(line):
                attempt = partial(play, state, [*said, line.act], orders=orders)
                onlooker(_expect_refusal(line, attempt))
        else:
            said.append(line)
    progress = play(state, said, orders=orders)
    onlooker(Played(state, said, progress))
    return progress.state


def _is_aside(rule: Rule, state: State) -> bool:
    """The answers of an example are for its own rule's part of the set-up, if that can ask."""
    return is_setting_up(state) and rule.name not in state.causes and _can_ask(rule.clauses)


@lru_cache(maxsize=1)
def _can_ask(clauses: tuple[Clause, ...]) -> bool:
    asks = any(isinstance(it, Choose | May | Purchase | Bid | Call) for it in walk(clauses, Node))
    return asks or any(it.destination for it in walk(clauses, Effect))


def _set_up_dice(need: NeedsRoll) -> State | None:
    return seeded(0)(need) if is_setting_up(need.state) else None


def _expect_refusal(beat: Refused, attempt: Callable[[], object]) -> Denied:
    try:
        attempt()
    except RulesError as error:
        cause = error.findings[0]
        if cause.code is not Code.ILLEGAL:
            raise
        if beat.rule and beat.rule not in cause.rules:
            message = f"It is refused, but not by {beat.rule}. {cause.message}"
            raise fault(Code.EXAMPLE, message) from None
        return Denied(beat, cause)
    raise fault(Code.EXAMPLE, "The referee allows this.")


def _standstill(situation: Situation, live: Scene | None, claim: Expression) -> list[str]:
    """How far play has come, since a claim often fails only by being made too soon."""
    if live is None:
        is_early = any(it.name in _AFTER_A_FIGHT for it in walk(claim, Fact))
        return ["The battle has not begun: `fight` or `roll` begins it."] * is_early
    if situation.has_forces or not live.world.phase:
        return []
    turn, due = " and ".join(live.world.nations), [it.space for it in fronts(live) if it.is_forced]
    battles = f", with a battle still due in {', '.join(due)}" if due else ""
    return [f"Play has come to the {live.world.phase} phase of {turn}{battles}."]


def _verify(
    scene: Scene, claim: Expression, nation: str, standstill: Callable[[], list[str]]
) -> None:
    result = answer(scene, claim, nation)
    if result.value is True:
        return
    written = claim.span.text if claim.span else "the claim"
    message, lines = f"It is not so that {written}.", trace(result)
    if isinstance(claim, Comparison) and claim.left.span:
        left = answer(scene, claim.left, nation)
        message, lines = f"Here {claim.left.span.text} is {shown(left.value)}.", trace(left)
    raise fault(Code.EXAMPLE, message, claim.span, "\n".join([*lines, *standstill()]))


@contextmanager
def _blaming(beat: Beat) -> Iterator[None]:
    try:
        yield
    except RulesError as error:
        raise RulesError(
            replace(error.findings[0], span=error.findings[0].span or beat.span)
        ) from None
