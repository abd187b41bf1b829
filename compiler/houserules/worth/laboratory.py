"""The part of a game that leads to technologies, found from what its lines read and write."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from houserules.ir import effects
from houserules.ir.clauses import Action, Change, Clause, InBattle, Trigger
from houserules.ir.declarations import Table
from houserules.ir.effects import CASH, Choose, Draw, Effect, ForEach, Grant, Verb
from houserules.ir.expressions import Dice, Names, Range, Symbol, Type, Units, Variable, Whose
from houserules.ir.node import walk
from houserules.ir.rulebook import Provision, Rulebook
from houserules.ir.rules import Acquired
from houserules.ir.vocabulary import events
from houserules.referee.actions import action_of
from houserules.referee.scene import Scene
from houserules.worth.bearing import events_called, figures_read, figures_written


class Laboratory:
    """For one nation, as the game stands in a scene."""

    def __init__(self, scene: Scene, nation: str) -> None:
        self.scene, self._book, self._nation = scene, scene.book, nation

    @cached_property
    def technologies(self) -> list[str]:
        """Those that it lacks, and could have."""
        standing, nation = self.scene.standing, self._nation
        return [
            name
            for name, rule in self._book.rules.items()
            if rule.acquired is Acquired.TECHNOLOGY and standing.can_acquire(nation, rule)
            if not standing.has(nation, name)
        ]

    @cached_property
    def lines(self) -> list[Provision[Action | Trigger]]:
        """Those that grant a rule, call one that does, or bring a count or a unit that it needs."""
        book, copies = self._book, self.scene.standing.copies
        names = dict.fromkeys(it.clause.name for it in book.live(Action))
        actions = filter(None, (action_of(self.scene, it, self._nation) for it in names))
        held: list[Provision[Action | Trigger]] = [
            it
            for it in actions
            if it.clause.in_battle is not InBattle.ONLY and it.clause.whose in (Whose.YOUR, None)
        ]
        held += (it for it in book.live(Trigger) if copies(self._nation, it.rule))
        found = [it for it in held if self._may_grant(it.clause)]
        while True:
            read = self.counters(*(it.clause for it in found))
            awaited = {it.clause.event for it in found if isinstance(it.clause, Trigger)}
            needed = {
                name for it in found for units in walk(it.clause, Units) for name in units.named
            }
            more = [
                it
                for it in held
                if it not in found
                if figures_written(it.clause) & read
                or events_called((it.clause,)) & awaited
                or built_by(it.clause) & needed
            ]
            if not more:
                return sorted(found, key=lambda it: it.number)
            found += more

    def _may_grant(self, line: Clause) -> bool:
        """A technology. One that speaks only of other rules, such as advantages, cannot."""
        book, tables = self._book, self._book.declared(Table)
        rows = tuple(tables[it.table] for it in walk(line, Draw) if it.table in tables)
        named = (it.name for it in walk((line, *rows), Symbol) if it.type is Type.RULE)
        sorts = {book.rules[it].acquired for it in named if it in book.rules}
        groups = (it.group for it in walk(line, Names) if it.type is Type.RULE)
        sorts |= {
            Acquired.ADVANTAGE if Acquired.ADVANTAGE in it else Acquired.TECHNOLOGY for it in groups
        }
        is_granting = any(not it.revoked for it in walk(line, Grant))
        return is_granting and (Acquired.TECHNOLOGY in sorts or Acquired.ADVANTAGE not in sorts)

    def counters(self, *lines: Clause) -> set[str]:
        """Those that the lines read, but for cash. What a line writes it may read too."""
        read = figures_read(lines)
        changes = tuple(it.clause for it in self._book.live(Change) if it.clause.quantity in read)
        read = (read | figures_read(changes)) - {CASH.quantity}
        return {it for it in read if self._book.quantities[it].is_counter}

    @property
    def actions(self) -> list[Action]:
        return [it.clause for it in self.lines if isinstance(it.clause, Action)]

    @property
    def is_at_work(self) -> bool:
        """Whether anything sets research off: an action, or the course of a turn."""
        phases = self._book.phases
        moments = {*phases, *map(events.end_of, phases), events.TURN_START, events.TURN_END}
        moments |= {events.GAME_ROUND_START, events.GAME_ROUND_END}
        triggers = (it.clause for it in self.lines if isinstance(it.clause, Trigger))
        return bool(self.actions) or any(it.event in moments for it in triggers)

    @property
    def is_free(self) -> bool:
        prices = walk(tuple(it.clause for it in self.lines), effects.Price)
        return CASH not in {it.purse for it in prices} and not any(
            CASH.quantity in figures_written(it.clause) for it in self.lines
        )

    @cached_property
    def choices(self) -> list[Choose]:
        return list(walk(tuple(it.clause for it in self.lines), Choose))

    @property
    def is_directed(self) -> bool:
        """Whether a player has a say in which technology comes."""
        return any(
            isinstance(it.among, Names) and it.among.type is Type.RULE for it in self.choices
        )

    def outlays(self) -> Iterator[Choose]:
        """The choices of how much: numbers that are paid, rolled or counted up."""
        lines = tuple(it.clause for it in self.lines)
        amounts = [it for kind in (effects.Price, effects.Adjust, Dice) for it in walk(lines, kind)]
        repeats = [it.among for it in walk(lines, ForEach)]
        used = {it.name for it in walk((*amounts, *repeats), Variable)}
        return (it for it in self.choices if isinstance(it.among, Range) and it.name in used)

    def alone(self) -> Rulebook:
        """The game with no triggers or actions but these."""
        kept = {it.clause for it in self.lines}

        def clauses(all: tuple[Clause, ...]) -> Iterator[Clause]:
            return (it for it in all if it in kept or not isinstance(it, Action | Trigger))

        rules = self._book.rules.items()
        pared = {name: replace(it, clauses=tuple(clauses(it.clauses))) for name, it in rules}
        return replace(self._book, rules=pared)


def built_by(line: Clause) -> set[str]:
    placed = (it.units for it in walk(line, Effect) if it.verb is Verb.PLACE)
    return {name for it in placed for name in it.named} if isinstance(line, Action) else set()
