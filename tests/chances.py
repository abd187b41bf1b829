"""Exact chances of a small battle, by taking the step machine down every branch."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product

import pytest

import houserules
from houserules.cache import cache as store
from houserules.ir.clauses import Reroll
from houserules.ir.expressions import Role
from houserules.ir.vocabulary.events import ROLL
from houserules.referee.battle import begin, endless, survivors
from houserules.referee.dice import Pool
from houserules.referee.log import RoundBegan
from houserules.referee.machine import NeedsChoice, advance
from houserules.referee.pieces import Place, total
from houserules.referee.setup import set_up_battle
from houserules.resolve.games import load
from houserules.resolve.questions import Description, Questions

# No rule in these tests tells later rounds apart, so the states from here on repeat.
LAST_DISTINCT_ROUND = 3


def hit_chances(roll):
    """The chance of each tuple of hits, scoring every face of every set of dice."""
    chances = {(0,) * len(roll.aims): 1.0}
    for throw in roll.throws:
        sets, size = (1, throw.dice) if isinstance(throw, Pool) else (throw.sets, throw.per_set)
        rolls = list(product(range(1, throw.sides + 1), repeat=size))
        scores = Counter(
            tuple(throw.score(it)[aim] for aim in range(len(roll.aims))) for it in rolls
        )
        for _ in range(sets):
            merged = Counter()
            for (hits, chance), (more, ways) in product(chances.items(), scores.items()):
                merged[tuple(map(sum, zip(hits, more, strict=True)))] += chance * ways / len(rolls)
            chances = merged
    return chances


def answers(book, need):
    """Every answer to a roll, with its chance. Faces that no rule reads are given as their hits."""
    if need.roll and not (book.live(Reroll) or book.triggers.get(ROLL)):
        return [(need.given_hits(hits), p) for hits, p in hit_chances(need.roll).items()]
    rolls = list(product(*(range(1, it + 1) for it in need.sides)))
    return [(need.given_faces(faces), 1 / len(rolls)) for faces in rolls]


def chances(book, situation):
    start = set_up_battle(book, situation)

    @cache
    def settle(battle):
        """On to the next dice, or the end."""
        log, battle, need = advance(start.book, battle)
        rounds = sum(isinstance(it, RoundBegan) for it in log)
        if isinstance(need, NeedsChoice):
            battle, more = settle(need.usual(situation.party(need.role)))
            return battle, rounds + more
        position = replace(battle.position, round=min(battle.position.round, LAST_DISTINCT_ROUND))
        return battle.at(position), rounds

    numbers, states, edges = {}, [], []

    def number(battle):
        if battle not in numbers:
            numbers[battle] = len(states)
            states.append(battle)
        return numbers[battle]

    result = Counter()
    first, result["rounds"] = settle(begin(start.position))
    number(first)
    for battle in states:
        need = advance(start.book, battle).need
        branches = [(*settle(it), p) for it, p in answers(start.book, need)] if need else ()
        edges.append(Counter())
        for following, rounds, chance in branches:
            edges[-1][number(following), rounds] += chance

    found, live = Counter(), {0: 1.0}
    for _ in range(5000):
        later = Counter()
        for state, mass in live.items():
            if not edges[state]:
                found[state] += mass
            for (following, rounds), chance in edges[state].items():
                later[following] += mass * chance
                result["rounds"] += mass * chance * rounds
        if sum((live := later).values()) < 1e-13:
            break
    else:
        raise endless()

    for state, mass in found.items():
        end = start.at(states[state].position)
        result[end.position.outcome.replace("-", "_")] += mass
        result["territory_taken"] += mass * end.position.taken
        for role in Role:
            result[f"{role}_left"] += mass * total(survivors(end, role))
            lost = end.pieces(role, Place.LOST)
            result[f"{role}_loss"] += mass * float(
                sum(n * end.number(it, "cost") for it, n in lost)
            )
    return result


def figures(odds):
    """What `chances` gives, from what `odds` does."""
    left = {f"{role}_left": sum(vars(odds)[f"{role}_left"].values()) for role in Role}
    named = "attacker_wins defender_wins both_destroyed both_survive territory_taken rounds"
    return {it: vars(odds)[it] for it in (*named.split(), "attacker_loss", "defender_loss")} | left


def compare(player, text, base, battle):
    """The solver must find what the referee does, or refuse if that does."""
    rules = player.write(text, base=base)
    book = load([rules], store=store(), with_examples=False)
    try:
        expected = chances(book, Questions(book, store()).situation(Description(**battle)))
    except houserules.RulesError as refusal:
        expected = refusal
    if isinstance(expected, Exception):
        with pytest.raises(type(expected)):
            houserules.odds(rules, **battle)
        return
    found = houserules.odds(rules, **battle)
    assert found.method == "exact"
    assert figures(found) == pytest.approx({it: expected[it] for it in figures(found)}, abs=1e-8)
