"""What a rule is worth: the same battles, with it and without it."""

from dataclasses import dataclass, field
from functools import cache
from statistics import fmean

from houserules.chance.effort import OutOfReach
from houserules.diagnostics import Code, RulesError, fault
from houserules.ir.declarations import Unit
from houserules.ir.expressions import Role
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule
from houserules.ir.situation import Situation
from houserules.wording.english import counted, listed, phrase
from houserules.worth.bearing import lines_elsewhere, lines_in_battle
from houserules.worth.comparison import Comparison, Grounds
from houserules.worth.occasions import Occasion, Planner
from houserules.worth.outcomes import EXACT, SAMPLED, Difference, RuleWorth
from houserules.worth.table import Reach, Table, holders_of

_MOST_TRIES, _MOST_LIGHT_TRIES = 16, 2
_NOT_IN_BATTLE = "It does not act in battle, so battles cannot tell what it is worth."
_TOO_SLOW = "It is too slow to work out here."
_SHARED = (
    "Both sides have this rule. So that it does not cancel out, only one has the units that it "
    "names, where there are any."
)


@dataclass
class _Search:
    """For each kind of fight and each role, the battles of the first occasion on which it acts."""

    found: dict[tuple[str, Role], list[Difference]] = field(default_factory=dict)
    tried: int = 0
    faults: list[str] = field(default_factory=list)
    is_shared: bool = False


class Assayer:
    def __init__(self, book: Rulebook, situation: Situation, reach: Reach) -> None:
        self._book, self._situation, self._reach = book, situation, reach
        self._grounds = Grounds.of(book, reach)
        self._table = cache(lambda nation: Table(book, situation, nation))

    def worth(self, rule: Rule) -> RuleWorth:
        book, lines = self._book, lines_in_battle(self._book, rule)
        brought = listed(it.title for it in walk(rule.declarations, Unit))
        notes = [f"A unit that it brings is weighed on its own: {brought}."] if brought else []
        if not lines:
            return RuleWorth(rule=rule.name, notes=tuple(notes or [_NOT_IN_BATTLE]))
        planner = Planner(self._table(self._holder(rule)), rule, lines)
        asked = self._situation.nation
        occasions = [it for it in planner.occasions() if asked in ("", it.table.nation)]
        search = self._search(rule, occasions)
        battles = [it for kind in sorted(search.found) for it in search.found[kind]]
        if not battles:
            notes = notes or [_unexercised(search)]
            worth = 0.0 if search.tried and not brought else None
            return RuleWorth(rule=rule.name, worth=worth, tried=search.tried, notes=tuple(notes))
        is_sampled = any(bout.method == SAMPLED for it in battles for bout in it.bouts)
        elsewhere = ["what it does outside battles"] * bool(lines_elsewhere(book, rule.clauses))
        return RuleWorth(
            rule=rule.name,
            worth=fmean(it.worth for it in battles),
            battles=tuple(battles),
            tried=search.tried,
            method=SAMPLED if is_sampled else EXACT,
            left_out=("how often such battles come about", *elsewhere),
            notes=(*notes, *[_SHARED] * search.is_shared),
        )

    def _holder(self, rule: Rule) -> str:
        holders, nation = holders_of(self._book, rule), self._situation.nation
        if not holders or (nation and nation not in holders):
            hint = f"It is for {listed(holders)}." if holders else ""
            message = f"{rule.name} is not a rule that {nation or 'any nation'} can hold."
            raise fault(Code.SITUATION, message, hint=hint)
        return nation or holders[0]

    def _search(self, rule: Rule, occasions: list[Occasion]) -> _Search:
        search, is_light = _Search(), self._reach.light
        most = _MOST_LIGHT_TRIES if is_light else _MOST_TRIES
        with self._reach.progress(_varied(occasions) if is_light else occasions) as pending:
            for occasion in pending:
                kind = occasion.fight, occasion.role
                is_done = search.found if is_light else kind in search.found
                if is_done or search.tried + len(search.faults) >= most:
                    continue
                try:
                    comparison = Comparison(self._grounds, rule, occasion)
                    if differences := list(comparison.differences()):
                        search.found[kind] = differences
                        search.is_shared |= comparison.is_shared
                    search.tried += 1
                except OutOfReach:
                    search.faults.append(_TOO_SLOW)
                    break
                except RulesError as error:
                    search.faults.append(error.findings[0].message)
        return search


def _varied(occasions: list[Occasion]) -> list[Occasion]:
    """With few tries to spend, the first of each sort goes before the second of any."""
    sorts = [(it.is_battle, it.is_as_told, bool(it.setting)) for it in occasions]
    places = sorted(range(len(sorts)), key=lambda at: sorts[:at].count(sorts[at]))
    return [occasions[at] for at in places]


def _unexercised(search: _Search) -> str:
    if not search.tried:
        return phrase("No battle could be fought both with it and without it.", *search.faults[:1])
    return phrase(
        f"It made no difference in the {counted(search.tried, 'kind')} of fight tried.",
        "If it should, it may need a place, a unit or a choice that those did not have.",
    )
