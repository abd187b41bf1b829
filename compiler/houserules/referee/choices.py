"""Choosing some pieces from those on offer."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from houserules.diagnostics import Code, fault
from houserules.ir.situation import Troop
from houserules.referee.casualties import fits
from houserules.referee.machine import Battle, NeedsChoice, Task
from houserules.referee.pieces import Group, Pieces, first, grouped, total


@dataclass(frozen=True)
class NeedsPieces(NeedsChoice):
    """`amounts` are the numbers of pieces that may be chosen."""

    amounts: range
    _on_choice: Callable[[Pieces], Task]

    def given(self, troops: Iterable[Troop]) -> Battle:
        left = Counter(dict(self.options))
        chosen: list[Group] = []
        for troop in troops:
            alike = [
                it for it in left.items() if fits(troop, it[0]) and it[0].damage >= troop.damaged
            ]
            if total(alike) < troop.count:
                message = (
                    f"There is a choice of {total(alike)} {troop.unit} here, not {troop.count}."
                )
                raise fault(Code.ILLEGAL, message, troop.span)
            chosen += (some := first(alike, troop.count))
            left.subtract(dict(some))
        if total(chosen) not in self.amounts:
            least, most = self.amounts[0], self.amounts[-1]
            span = f"{least} {'or' if len(self.amounts) == 2 else 'to'} {most}"
            wanted = span if least < most else str(most)
            raise fault(Code.ILLEGAL, f"Choose {wanted} of these, not {total(chosen)}.")
        return self.choosing(chosen)

    def choosing(self, pieces: Iterable[Group]) -> Battle:
        return self.battle.then(self._on_choice(grouped(pieces)))
