"""What all the searches of one game share."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from houserules.analysis.footprints import Footprints
from houserules.analysis.search.demands import Demand
from houserules.analysis.search.effort import Effort
from houserules.analysis.search.lines import Lines
from houserules.analysis.search.openings import Opening
from houserules.analysis.search.pairing import Heaps, Pair
from houserules.diagnostics import Code
from houserules.ir.clashes import clashes
from houserules.ir.expressions import Role, Symbol
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Preference


class Workshop:
    """`book` is the game with its clashes of names and ties settled somehow, since the referee
    plays no other. A witness needs the same `options`. Single lines are examined only in the
    `own` rules.
    """

    def __init__(self, book: Rulebook, own: frozenset[str]) -> None:
        self.own = own
        self.options: tuple[str, ...] = ()
        self.book = self._settled(book)
        self.lines, self.footprints = Lines(self.book), Footprints(self.book)
        self.opening = Opening(self.book, self.footprints)
        self.effort = Effort(
            sum(not book.sets[it.rule.set].kind.is_game for it in book.all_provisions)
        )

    def _settled(self, book: Rulebook) -> Rulebook:
        for finding in list(clashes(book)):
            first, second = finding.rules
            if finding.code is Code.CONFLICT and first != second:
                if not book.prevails(book.rules[second], book.rules[first]):
                    book = replace(book, preferences=(*book.preferences, Preference(first, second)))
                    self.options += ("--prefer", f"{first}:{second}")
            elif (name := second if finding.code is Code.EXCLUDES else first) in book.in_play:
                book = replace(book, in_play=book.in_play - {name})
                self.options += ("--without", name)
        return book

    @cached_property
    def nations(self) -> list[str]:
        """The usual attacker and defender come first."""
        usual = [it.clause.value for role in Role for it in self.book.changes(f"usual {role}")]
        names = (it.name for it in usual if isinstance(it, Symbol) and it.name in self.book.nations)
        return list(dict.fromkeys([*names, *self.book.nations]))

    def pairs(self, demands: Sequence[Demand]) -> Iterator[Pair]:
        """Those that may be met together."""
        pairs = Heaps(demands, self.lines.cases).pairs() if demands[1:] else ()
        return self.effort.while_allowed(pairs)
