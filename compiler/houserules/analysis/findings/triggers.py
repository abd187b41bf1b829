"""Triggers on one event whose order nobody has given, and which matters."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from houserules.analysis.findings.occasions import is_in_battle, occasions
from houserules.analysis.findings.pairs import house_pairs, undecided, warning
from houserules.analysis.footprints import interference
from houserules.analysis.search.demands import Demand
from houserules.analysis.search.goals import Goal
from houserules.analysis.search.matters import HoldingMatter
from houserules.analysis.search.pairing import Pair
from houserules.analysis.search.probes import Probe
from houserules.analysis.search.searching import Failure, search
from houserules.analysis.search.witnesses import witness_of
from houserules.analysis.search.workshop import Workshop
from houserules.diagnostics import Code, Finding, RulesError
from houserules.ir.clauses import Trigger
from houserules.ir.expressions import Whose
from houserules.ir.node import walk
from houserules.ir.ranking import reachable
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Situation, Troop
from houserules.ir.vocabulary.events import ACQUISITION, INCOMING_HITS
from houserules.narration.positions import Difference, difference
from houserules.narration.situations import Lead
from houserules.referee.position import Position
from houserules.referee.setup import in_force, set_up

# What playing through an event twice costs, in situations tried.
_REHEARSAL = 20


def unordered_triggers(shop: Workshop) -> Iterator[Finding]:
    """One finding for each pair and event. Gaining a rule sets off only its own triggers."""
    later = defaultdict(list)
    for first, second in shop.book.order_of_triggers:
        later[first].append(second)
    for event, lines in shop.lines.by_name(Trigger, lambda it: it.event).items():
        done = set()
        for pair in house_pairs(shop, lines) if event != ACQUISITION else ():
            a, b = (it.rule.name for it in pair)
            is_ordered = b in reachable(later, a) or a in reachable(later, b)
            is_ordered |= _are_for_opposite_sides(shop.book, event, pair)
            if not is_ordered and (a, b) not in done and (found := _examined(shop, event, pair)):
                done.add((a, b))
                yield found


def _are_for_opposite_sides(book: Rulebook, event: str, pair: Pair) -> bool:
    """Then the attacker's runs first, whatever their rules."""
    is_of_one_side = event == INCOMING_HITS or event in book.withdrawals
    whose = {it.whose for line in pair for it in walk(line.provision.clause, Trigger)}
    return is_of_one_side and Whose.ENEMY in whose and bool(whose & {Whose.YOUR, Whose.OWN})


def _examined(shop: Workshop, event: str, pair: Pair) -> Finding | None:
    if not (things := interference(*(shop.footprints.of(it.provision) for it in pair))):
        return None
    matter = HoldingMatter(pair, in_battle=is_in_battle(shop.book, event))
    goal = _Swap(matter, pair, shop=shop, event=event, things=things)
    found = search(shop, goal) if _is_worth_playing(shop, pair) else Failure.UNDECIDED
    if found is Failure.UNDECIDED:
        doubt = f"affect each other on `{event}`, where their order is not given"
        return undecided(pair, doubt, _line(pair))
    return found if isinstance(found, Finding) else None


def _is_worth_playing(shop: Workshop, pair: Pair) -> bool:
    """Long triggers take long to play, and seldom meet what they need in a made-up situation."""
    size = sum(len(shop.footprints.of(it.provision)) for it in pair)
    return size <= shop.effort.patience


def _line(pair: Pair) -> str:
    return f"`run {pair[0].rule.name} before {pair[1].rule.name}` (or the reverse)"


@dataclass
class _Swap(Goal[Finding | Failure]):
    """Both are due. Play then goes through the event twice, once in each order."""

    shop: Workshop = field(kw_only=True)
    event: str = field(kw_only=True)
    things: list[str] = field(kw_only=True)

    def verdict(self, probe: Probe) -> Finding | Failure:
        if self.event in self.shop.opening.events:
            return self._at_set_up(probe) or Failure.UNDECIDED
        most = max(1, self.shop.effort.patience // _REHEARSAL)
        for rehearsal in islice(occasions(probe, self.event, self.things), most):
            self.shop.effort.spend(_REHEARSAL)
            game, situation = self.shop.opening.bare_book, rehearsal.situation
            if found := self._difference(game, situation, rehearsal.ending):
                acts = rehearsal.played(in_force(game, situation))[1]
                return self._finding(probe, found, "judge", acts, situation)
        return Failure.UNDECIDED

    def _at_set_up(self, probe: Probe) -> Finding | None:
        said = probe.situation
        start = Situation(holdings=said.holdings, switched_on=said.switched_on, from_start=True)

        def set_out(book: Rulebook) -> Position:
            return set_up(book, start, is_battle=False).position

        found = self._difference(self.shop.book, start, set_out)
        return self._finding(probe, found, "ask", [found.question], start) if found else None

    def _difference(
        self, game: Rulebook, situation: Situation, play: Callable[[Rulebook], Position]
    ) -> Difference | None:
        """First with only the two rules, which is quick, since most tries show nothing."""
        units = (game.units[it.unit] for it in walk(situation, Troop))
        needed = [*(game.declarer(it).name for it in units), *(it.rule.name for it in self.demands)]
        found = None
        for book in (in_force(it, situation) for it in (_with_only(game, needed), game)):
            try:
                found = difference(book, play(book), play(self._swapped(book)))
            except RulesError:
                return None
            if not found:
                return None
        return found

    def _in_order(self, book: Rulebook) -> list[Demand]:
        numbers = [it.number for it in book.triggers[self.event]]
        return sorted(self.demands, key=lambda it: numbers.index(it.provision.number))

    def _swapped(self, book: Rulebook) -> Rulebook:
        order = list(book.triggers[self.event])
        numbers = [it.number for it in order]
        early, late = (numbers.index(it.provision.number) for it in self._in_order(book))
        order.insert(early, order.pop(late))
        return book.running(self.event, order)

    def _finding(
        self, probe: Probe, found: Difference, command: str, said: list[str], situation: Situation
    ) -> Finding:
        first, second = self._in_order(in_force(self.shop.book, situation))
        a, b = first.rule.name, second.rule.name
        upshot = f"{found.clause} if {a} goes first, {found.otherwise} if {b} does"
        message = (
            f"{a} and {b} both act on `{self.event}`, and nothing says which goes first: {upshot}."
        )
        hint = f"They now run in that order. Add {_line((first, second))} to the header."
        seen = witness_of(
            self.shop, Lead(situation.nation or probe.cast.nation), command, said, situation, upshot
        )
        return warning(Code.ORDER_DEPENDENT, message, hint, (first, second), seen)


def _with_only(book: Rulebook, rules: list[str]) -> Rulebook:
    """The edition with just some of the other rules."""
    others = (it for it in book.in_play if not book.sets[book.rules[it].set].kind.is_game)
    return book.switching_on((), others).switching_on(rules)
