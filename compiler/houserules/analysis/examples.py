"""Runs examples through the referee."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from houserules.diagnostics import Code, Finding, RulesError, fault
from houserules.ir.deeds import Act, Fight, Rolls
from houserules.ir.expressions import Comparison, Expression, Role, conjuncts
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Recipe, Reference, Rule
from houserules.ir.situation import Beat, Example, Expectation, Input, Refused, Situation
from houserules.ir.spelling import shown
from houserules.narration.traces import trace
from houserules.referee.answers import answer, opening
from houserules.referee.battle import begin
from houserules.referee.facts import scene_of
from houserules.referee.hearing import hear
from houserules.referee.machine import State
from houserules.referee.play import perform
from houserules.referee.scene import Scene
from houserules.referee.setup import in_force, set_up_battle
from houserules.resolve.linker import link


@dataclass(frozen=True)
class Trial:
    rule: Rule
    example: Example
    failure: Finding | None = None


def named_rules(book: Rulebook) -> list[Rule]:
    """The rules that were named, or whose sets were, and not what those borrow."""
    named = {subject.name for subject in book.program.recipe.subjects}
    return [rule for rule in book.rules.values() if {rule.name, rule.set} & named]


def run_examples(book: Rulebook) -> list[Trial]:
    return [run_example(book, rule, it) for rule in named_rules(book) for it in rule.examples]


def run_example(book: Rulebook, rule: Rule, example: Example) -> Trial:
    book = home_game(book, rule.set)
    try:
        _perform(book, _situation(book, rule, example.situation), example)
    except RulesError as error:
        cause = error.findings[0]
        message = f'The example "{example.title}" of {rule.name} fails. {cause.message}'
        is_placed = cause.span and example.span and cause.span.source == example.span.source
        span = cause.span if is_placed and cause.code is not Code.CONFLICT else example.span
        failure = Finding(Code.EXAMPLE, message, span, cause.hint, rules=(rule.name,))
        return Trial(rule, example, failure)
    return Trial(rule, example)


def passes(book: Rulebook, rule: Rule, example: Example) -> bool:
    """In this very game, whichever set the example is from."""
    try:
        _perform(book, _situation(book, rule, example.situation), example)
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


def _perform(book: Rulebook, situation: Situation, example: Example) -> None:
    beats = example.script
    acts = [
        it.act if isinstance(it, Refused) else it for it in beats if isinstance(it, Act | Refused)
    ]
    is_played = any(not isinstance(it, Expectation) for it in beats)
    book, state, nation = in_force(book.tuned(situation.tunings), situation), None, situation.nation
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
                _verify(live or opening(book, situation, claim), claim, nation)
            continue
        assert state
        with _blaming(beat):
            if isinstance(beat, Refused):
                _expect_refusal(book, state, beat, answers)
            else:
                state = perform(book, state, [beat, *answers], orders=situation).state
        has_begun = True


def _scenes(beats: tuple[Beat, ...]) -> list[list[Any]]:
    """Each expectation alone, and each act with the dice and answers that follow it."""
    found: list[list[Beat]] = []
    for beat in beats:
        if (
            found
            and not isinstance(beat, Act | Refused | Expectation)
            and not isinstance(found[-1][0], Expectation)
        ):
            found[-1].append(beat)
        else:
            found.append([beat])
    return found


def _expect_refusal(book: Rulebook, state: State, beat: Refused, answers: list[Input]) -> None:
    try:
        perform(book, state, [beat.act, *answers])
    except RulesError as error:
        cause = error.findings[0]
        if cause.code is not Code.ILLEGAL:
            raise
        if beat.rule and beat.rule not in cause.rules:
            raise fault(
                Code.EXAMPLE, f"It is refused, but not by {beat.rule}. {cause.message}"
            ) from None
    else:
        raise fault(Code.EXAMPLE, "The referee allows this.")


def _verify(scene: Scene, claim: Expression, nation: str) -> None:
    result = answer(scene, claim, nation)
    if result.value is True:
        return
    written = claim.span.text if claim.span else "the claim"
    message, lines = f"It is not so that {written}.", trace(result)
    if isinstance(claim, Comparison) and claim.left.span:
        left = answer(scene, claim.left, nation)
        message, lines = f"Here {claim.left.span.text} is {shown(left.value)}.", trace(left)
    raise fault(Code.EXAMPLE, message, claim.span, "\n".join(lines))


@contextmanager
def _blaming(beat: Beat) -> Iterator[None]:
    try:
        yield
    except RulesError as error:
        raise RulesError(
            replace(error.findings[0], span=error.findings[0].span or beat.span)
        ) from None
