"""The units that a rule's lines speak of."""

import math
from collections.abc import Iterator

from houserules.ir.clauses import Aiming, Change, Permission, Trigger, Volley
from houserules.ir.effects import Effect, Verb
from houserules.ir.expressions import (
    ZERO,
    Comparison,
    Fact,
    Not,
    Relation,
    Units,
    Whose,
    constant,
)
from houserules.ir.node import Node, walk
from houserules.ir.situation import Troop
from houserules.ir.vocabulary.events import BATTLE_END
from houserules.record import replace
from houserules.referee.view import typical
from houserules.worth.armoury import Armoury

MOST_FEATURED, _MOST_WANTED = 3, 30
_MORE = {Relation.AT_LEAST: 0, Relation.MORE_THAN: 1}


class Cast:
    """Some must be there, and some are `barred`. Pairs have the holder's, and then the enemy's."""

    def __init__(self, armoury: Armoury, lines: tuple[Node, ...]) -> None:
        self._armoury, self._book, self._lines = armoury, armoury.book, lines
        tests = (
            it for it in walk(lines, Comparison) if (it.relation, it.right) == (Relation.IS, ZERO)
        )
        absent = [it for test in tests for it in list(walk(test.left, Units))[:1] if not it.traits]
        placed = [it.units for it in walk(lines, Effect) if it.verb is Verb.PLACE]
        excepted = [it.excepted for it in walk(lines, Units)]
        present = [it for it in walk(lines, Units) if it not in (*placed, *excepted, *absent)]
        own, hostile = map(self._one_of_each, self._by_side(present))
        self.named = own, list(dict.fromkeys([*hostile, *self._prey_of(own)]))
        ours, theirs = (
            frozenset(name for it in side for name in self._book.names_among(it))
            for side in self._by_side(absent)
        )
        self.barred = ours, theirs
        self._fewest = dict(sorted(self._thresholds()))
        self._marks = {unit: marks for unit, marks in self._marks_wanted() if marks}

    def as_wanted(self, troop: Troop, is_own: bool) -> Troop:
        count = self._fewest.get(troop.unit, 1) if is_own else 1
        return replace(troop, count=count, marks=self._marks.get(troop.unit, ()))

    def _marks_wanted(self) -> Iterator[tuple[str, tuple[str, ...]]]:
        """For each unit, those that a line asks for and that no line of a battle gives in time."""
        late = [it for it in self._lines if isinstance(it, Trigger) and it.event == BATTLE_END]
        effects = walk(tuple(it for it in self._lines if it not in late), Effect)
        given = {it.into for it in effects if it.verb is Verb.MARK}
        for units in (it.units for it in walk(self._lines, Change) if it.units):
            for unit in self._one_of_each([units]):
                marks = typical(self._armoury.piece(unit), units).marks
                yield unit, tuple(it for it in marks if it in self._book.marks and it not in given)

    def _thresholds(self) -> Iterator[tuple[str, int]]:
        """The numbers of its own units in a fight from which on a line acts."""
        denied = [test for it in walk(self._lines, Not) for test in walk(it, Comparison)]
        for test in walk(self._lines, Comparison):
            number, more = constant(test.right), _MORE.get(test.relation)
            if test in denied or more is None or not number or number >= _MOST_WANTED:
                continue
            match test.left:
                case Fact("count", Units(where=None) as units) if units.whose is not Whose.ENEMY:
                    yield from (
                        (it, math.ceil(number) + more) for it in self._one_of_each([units])[:1]
                    )

    def _by_side(self, selections: list[Units]) -> tuple[list[Units], list[Units]]:
        lines = (it for it in self._lines if isinstance(it, Volley | Aiming | Permission))
        aimed = [
            it.targets
            for it in lines
            if isinstance(it, Volley) or it.units.whose is not Whose.ENEMY
        ]
        hostile = [it for it in selections if it.whose is Whose.ENEMY or it in aimed]
        return [it for it in selections if it not in hostile], hostile

    def _one_of_each(self, selections: list[Units]) -> list[str]:
        """All the units of a short list, the commonest of a long one, and none for all units."""
        found, wares = list[str](), self._armoury.wares
        for names in sorted(map(self._book.names_among, selections), key=len):
            able = [it for it in names if it in wares]
            if len(names) < len(self._book.units):
                common = self._armoury.by_use(it for it in able if all(wares[it].power.values()))
                found += able if len(able) <= MOST_FEATURED else (common or able)[:1]
        return list(dict.fromkeys(found))

    def _prey_of(self, units: list[str]) -> list[str]:
        """The targets of those that only fire volleys."""
        unarmed = {it for it in units if not self._armoury.wares[it].is_combatant}
        volleys = (it.clause for it in self._book.live(Volley))
        fired = (it for it in volleys if unarmed & {*self._book.names_among(it.firers)})
        return self._one_of_each([it.targets for it in fired])[:1]
