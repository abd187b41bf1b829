"""Exact chances of a small battle, by taking the step machine down every branch."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product

from houserules.ir.expressions import Role
from houserules.referee.battle import begin
from houserules.referee.dice import Pool
from houserules.referee.machine import NeedsChoice, advance
from houserules.referee.pieces import Place
from houserules.referee.setup import set_up_battle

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


def chances(book, situation):
    start = set_up_battle(book, situation)

    @cache
    def settle(battle):
        """On to the next dice, or the end."""
        _, battle, need = advance(start.book, battle)
        if isinstance(need, NeedsChoice):
            return settle(need.usual(situation.party(need.role)))
        position = replace(battle.position, round=min(battle.position.round, LAST_DISTINCT_ROUND))
        return battle.at(position)

    numbers, states, edges = {}, [], []

    def number(battle):
        if battle not in numbers:
            numbers[battle] = len(states)
            states.append(battle)
        return numbers[battle]

    number(settle(begin(start.position)))
    for battle in states:
        need = advance(start.book, battle).need
        branches = hit_chances(need.roll).items() if need else ()
        edges.append([(number(settle(need.given_hits(hits))), p) for hits, p in branches])

    found, live = Counter(), {0: 1.0}
    while sum(live.values()) > 1e-12:
        later = Counter()
        for state, mass in live.items():
            if not edges[state]:
                found[state] += mass
            for following, chance in edges[state]:
                later[following] += mass * chance
        live = later

    result = Counter()
    for state, mass in found.items():
        end = start.at(states[state].position)
        result[end.position.outcome.replace("-", "_")] += mass
        result["territory_taken"] += mass * end.position.taken
        for role in Role:
            lost = end.pieces(role, Place.LOST)
            result[f"{role}_loss"] += mass * float(
                sum(n * end.number(it, "cost") for it, n in lost)
            )
    return result
