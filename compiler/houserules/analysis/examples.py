"""Runs examples through the referee."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

from houserules.diagnostics import Code, Finding, RulesError, fault
from houserules.ir.expressions import Comparison, Expression, Role, conjuncts
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Recipe, Reference, Rule
from houserules.ir.situation import Beat, Example, Expectation, Losses, Rolls, Scores, Situation
from houserules.ir.spelling import shown
from houserules.narration.traces import trace
from houserules.referee.answers import answer, opening
from houserules.referee.battle import begin
from houserules.referee.drivers import Fight, Typed, standing_orders
from houserules.referee.firing import NeedsLosses
from houserules.referee.machine import Battle, NeedsChoice, NeedsRoll
from houserules.referee.scene import Scene
from houserules.referee.setup import set_up_battle
from houserules.resolve.linker import link


@dataclass(frozen=True)
class Trial:
    rule: Rule
    example: Example
    failure: Finding | None = None


def run_examples(book: Rulebook) -> list[Trial]:
    """The examples of the sets and rules that were named, and not of what those borrow."""
    named = {subject.name for subject in book.program.recipe.subjects}
    rules = (rule for rule in book.rules.values() if {rule.name, rule.set} & named)
    return [run_example(book, rule, example) for rule in rules for example in rule.examples]


def run_example(book: Rulebook, rule: Rule, example: Example) -> Trial:
    book = _home_game(book, rule.set)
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


@lru_cache(maxsize=16)
def _home_game(book: Rulebook, home: str) -> Rulebook:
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
    fight = start = None
    for is_expectation, beats in groupby(example.script, lambda it: isinstance(it, Expectation)):
        if not is_expectation:
            start = start or set_up_battle(book, situation)
            fight = fight or Fight(start.book, begin(start.position))
            _Script(list(beats), situation).play(fight)
            continue
        for beat in beats:
            assert isinstance(beat, Expectation)
            for claim in conjuncts(beat.condition):
                live = start.at(fight.battle.position) if start and fight else None
                _verify(live or opening(book, situation, claim), claim, situation.nation)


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


class _Script:
    """Plays the dice and choices between two expectations. All of them must be used."""

    def __init__(self, beats: list[Beat], situation: Situation) -> None:
        self._losses = [beat for beat in beats if isinstance(beat, Losses)]
        self._lines = list(self._dice(beats))
        self._usual = standing_orders(situation)

    @staticmethod
    def _dice(beats: list[Beat]) -> Iterator[tuple[Beat, Typed]]:
        for beat in beats:
            if isinstance(beat, Rolls):
                yield beat, Typed(beat.faces)
            elif isinstance(beat, Scores):
                yield beat, Typed(beat.hits, counted=True)

    def play(self, fight: Fight) -> None:
        fight.finish(self._roll, self._choose)
        if unused := [beat for beat, typed in self._lines if typed.left]:
            raise fault(Code.EXAMPLE, "The battle ends before all this is used.", unused[0].span)
        if self._losses:
            raise fault(Code.EXAMPLE, "There is no hit for these losses.", self._losses[0].span)

    def _roll(self, need: NeedsRoll) -> Battle | None:
        for beat, typed in self._lines:
            if typed.left:
                with _blaming(beat):
                    return typed(need)
        return None

    def _choose(self, need: NeedsChoice) -> Battle:
        for beat in self._losses:
            if isinstance(need, NeedsLosses) and beat.role is need.role:
                self._losses.remove(beat)
                with _blaming(beat):
                    return need.given(beat.troops)
        return self._usual(need)


@contextmanager
def _blaming(beat: Beat) -> Iterator[None]:
    try:
        yield
    except RulesError as error:
        raise RulesError(replace(error.findings[0], span=beat.span)) from None
