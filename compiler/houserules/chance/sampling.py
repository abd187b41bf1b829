"""Battles fought along the chain with seeded dice, where an exact answer is out of reach."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from random import Random

from houserules.chance.endings import Ending
from houserules.chance.flows import Flow
from houserules.chance.stages import Stage
from houserules.chance.sweep import Ends
from houserules.chance.veil import Pair
from houserules.referee.battle import MOST_ROUNDS, endless
from houserules.referee.machine import MOST_TASKS, too_long


def sample(start: Stage, pair: Pair, battles: Iterable[object], seed: int) -> Ends:
    dice, rosters = Random(seed), start.chain.knowledge.rosters
    tallies: dict[Ending, Counter[tuple[int, int]]] = defaultdict(Counter)
    fought = rounds = 0
    for _ in battles:
        ending, (attacker, defender), length = _fight(start, pair, dice)
        tallies[ending][rosters[0].number(attacker), rosters[1].number(defender)] += 1
        fought, rounds = fought + 1, rounds + length
    flows = {
        ending: Flow.of([(*pair, times / fought) for pair, times in tally.items()])
        for ending, tally in tallies.items()
    }
    return Ends(flows, rounds / fought)


def _fight(stage: Stage, pair: Pair, dice: Random) -> tuple[Ending, Pair, int]:
    round_starts = moves = 0
    while (round_starts := round_starts + stage.begins_round) <= MOST_ROUNDS:
        if (moves := 0 if stage.begins_round else moves + 1) > MOST_TASKS:
            raise too_long(stage.chain.knowledge.book, stage.state)
        target, pair = stage.route(pair)[0].draw(pair, dice)
        if not isinstance(target, Stage):
            return target, pair, max(round_starts - 1, 0)
        stage = target
    raise endless()
