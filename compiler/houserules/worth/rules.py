"""What a rule is worth: the same battles, with it and without it."""

import math
from collections.abc import Iterator
from functools import cache, partial
from statistics import fmean

from houserules.chance.effort import OutOfReach
from houserules.diagnostics import Code, RulesError, fault
from houserules.ir.clauses import is_taken_in_battle
from houserules.ir.declarations import Unit
from houserules.ir.node import Node, walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule
from houserules.ir.situation import Situation
from houserules.wording.english import counted, listed, phrase
from houserules.wording.nouns import Nouns
from houserules.worth.bearing import lines_elsewhere, lines_in_battle
from houserules.worth.comparison import Comparison, Grounds
from houserules.worth.occasions import Occasion, Planner
from houserules.worth.outcomes import EXACT, SAMPLED, Difference, RuleWorth
from houserules.worth.reach import Reach
from houserules.worth.settings import fitting, of_examples
from houserules.worth.table import Table, holders_of

_MOST_TRIES, _MOST_LIGHT_TRIES = 20, 2
_NOT_IN_BATTLE = "It does not act in battle, so battles cannot tell what it is worth."
_AT_WILL = "Its action is taken when a player sees fit, and nobody takes one in these battles."
_CUT_SHORT = "Some battles are left out, as too slow to work out. `--budget` insists on them."


def is_a_choice(book: Rulebook, rule: Rule) -> bool:
    """Whether one might play without it. An edition's fixed rules are weighed only by name."""
    return bool(rule.acquired or rule.optional) or not book.sets[rule.set].kind.is_game


class Assayer:
    def __init__(self, book: Rulebook, situation: Situation, reach: Reach) -> None:
        self._book, self._situation, self._reach = book, situation, reach
        self._grounds = Grounds(book, reach)
        self._table = cache(lambda nation: Table(book, situation, nation))

    def worth(self, rule: Rule) -> RuleWorth:
        book, lines = self._book, lines_in_battle(self._book, rule)
        brought = listed(it.title for it in walk(rule.declarations, Unit))
        notes = [f"A unit that it brings is weighed on its own: {brought}."] if brought else []
        if not lines:
            excuse = _AT_WILL if any(map(is_taken_in_battle, rule.clauses)) else _NOT_IN_BATTLE
            return RuleWorth(rule=rule.name, notes=tuple(notes or [excuse]))
        search = _Search(self._grounds, rule)
        search.through(self._occasions(rule, lines))
        battles = [it for _, some in search.acting for it in some]
        if not battles:
            notes = notes or [search.excuse, *search.notes]
            worth = 0.0 if search.tried and not brought else None
            return RuleWorth(rule=rule.name, worth=worth, tried=search.tried, notes=tuple(notes))
        is_sampled = any(bout.method == SAMPLED for it in battles for bout in it.bouts)
        elsewhere = ["what it does outside battles"] * bool(lines_elsewhere(book, rule.clauses))
        return RuleWorth(
            rule=rule.name,
            worth=fmean([it.worth for it in battles if it.worth] or [0]),
            battles=tuple(battles),
            tried=search.tried,
            method=SAMPLED if is_sampled else EXACT,
            left_out=("how often such battles come about", *elsewhere),
            notes=(*notes, *search.notes),
        )

    def _holder(self, rule: Rule) -> str:
        holders, nation = holders_of(self._book, rule), self._situation.nation
        if not holders or (nation and nation not in holders):
            hint = f"It is for {listed(holders)}." if holders else ""
            message = f"{rule.name} is not a rule that {nation or 'any nation'} can hold."
            raise fault(Code.SITUATION, message, hint=hint)
        return nation or holders[0]

    def _occasions(self, rule: Rule, lines: tuple[Node, ...]) -> list[Occasion]:
        """With few tries to spend, those that fit its conditions go before the plain ones."""
        table = self._table(self._holder(rule))
        planner = Planner(table, lines)
        plain = list(planner.at(table))
        fitted = [it for pair in fitting(table, lines) for it in planner.at(*pair)]
        made_up = fitted + plain if self._reach.light else plain + fitted
        told = (
            it for it in of_examples(table, rule) if self._situation.nation in ("", it.table.nation)
        )
        return [*made_up, *told]


class _Search:
    """Each occasion is tried at the least budget, and those on which it acts then at the others."""

    def __init__(self, grounds: Grounds, rule: Rule) -> None:
        self._grounds, self._rule, self._reach = grounds, rule, grounds.reach
        self._begun = grounds.work
        self.acting: list[tuple[Comparison, list[Difference]]] = []
        self.tried, self._faults, self._is_cut_short = 0, list[str](), False

    def through(self, occasions: list[Occasion]) -> None:
        occasions = occasions[: _MOST_LIGHT_TRIES if self._reach.light else _MOST_TRIES]
        steps = [*(partial(self._try, it) for it in occasions), self._enlarge]
        with self._reach.progress(steps) as pending:
            for step in pending:
                step()

    def _try(self, occasion: Occasion) -> None:
        kind = occasion.fight, occasion.role
        like = [some[0] for _, some in self.acting if (some[0].fight, some[0].role) == kind]
        if (like and occasion.is_as_told) or (self.acting and self._reach.light):
            return
        if not self._has_time(patience=4):
            return
        try:
            comparison = Comparison(self._grounds, self._rule, occasion)
            is_told = any(some[0].fight == occasion.fight for _, some in self.acting)
            is_mirrored = occasion.is_the_enemys or not occasion.is_battle
            if is_mirrored and comparison.is_shared and is_told:
                return
            for budget in comparison.budgets[:1]:
                found = comparison.difference(budget)
                self.tried += 1
                if found and not any(math.isclose(found.worth, it.worth) for it in like):
                    self.acting.append((comparison, [found]))
        except OutOfReach:
            self._faults.append("It is too slow to work out here.")
        except RulesError as error:
            self._faults.append(error.findings[0].message)

    def _enlarge(self) -> None:
        for rank in range(1, max((len(it.budgets) for it, _ in self.acting), default=0)):
            for comparison, some in self.acting:
                for budget in (
                    comparison.budgets[rank : rank + 1] if self._has_time(patience=2) else ()
                ):
                    found = comparison.difference(budget)
                    if found and all(found.bouts != it.bouts for it in some):
                        some.append(found)

    def _has_time(self, patience: float) -> bool:
        has_time = self._reach.allows((self._grounds.work - self._begun) / patience)
        self._is_cut_short |= not has_time
        return has_time

    @property
    def notes(self) -> Iterator[str]:
        if any(it.is_shared for it, _ in self.acting):
            nouns = Nouns(self._grounds.book)
            withheld = listed(
                (nouns.unit(it) for one, _ in self.acting for it in one.withheld), "or"
            )
            so = f"So that it does not cancel out, the enemy has no {withheld}." * bool(withheld)
            yield phrase("Both sides have this rule.", so)
        if self._is_cut_short:
            yield _CUT_SHORT
        if self.tried and self._faults:
            kinds = counted(len(self._faults), "kind")
            yield f"{kinds} of fight could not be tried. {self._faults[0]}"

    @property
    def excuse(self) -> str:
        if not self.tried:
            return phrase(
                "No battle could be fought both with it and without it.", *self._faults[:1]
            )
        return phrase(
            f"It made no difference in the {counted(self.tried, 'kind')} of fight tried, so in",
            "those it is worth 0. It may need a position, unit or choice that they lacked.",
            "Give it an `example` of a battle in which it acts, and that is tried too.",
        )
