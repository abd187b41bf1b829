"""Rulings, and whole games."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from houserules.api.arguments import Name, Rules, described, playable, request, several
from houserules.cache import cache
from houserules.resolve.questions import Questions, as_facts
from houserules.table import judging
from houserules.table.keeper import Keeper
from houserules.table.outcomes import Option, Position, Ruling
from houserules.table.speech import Refused, utterances


def _ruled(ruling: Callable[[], Ruling]) -> Ruling:
    try:
        return ruling()
    except Refused as refused:
        return refused.ruling


def judge(
    rules: Rules | Name,
    *acts: str,
    seed: int | None = None,
    ignore_errors: bool = False,
    **situation: Any,
) -> Ruling:
    """One ruling, with no game to keep. Dice and answers may follow an act."""
    book = playable(rules, ignore_errors)
    questions = Questions(book, cache())
    said, spoken = questions.situation(described(situation)), utterances(questions, acts)
    return _ruled(lambda: judging.judge(book, said, spoken, seed))


class Game:
    """A game in a file, which the command line can share. `Game.new` begins one."""

    def __init__(self, file: Name) -> None:
        self._keeper = Keeper(Path(file).absolute(), cache())
        self._keeper.record()

    @classmethod
    def new(
        cls,
        file: Name | None,
        rules: Rules | Name,
        *,
        has: str | Iterable[str] = (),
        given: str | Iterable[str] = (),
        table_dice: bool = False,
        seed: int | None = None,
    ) -> Game:
        """With no `file`, the game is kept in memory."""
        game = cls.__new__(cls)
        game._keeper = Keeper(None if file is None else Path(file).absolute(), cache())
        facts = [*as_facts(several(has)), *several(given)]
        game._keeper.new(request(rules), facts, table_dice, seed)
        return game

    def do(self, *acts: str) -> Ruling:
        """All of the acts are done, or none."""
        return _ruled(lambda: self._keeper.do(acts))

    def show(self) -> Position:
        return self._keeper.show()

    def options(self, space: str = "") -> list[Option]:
        """What may be done now. With a `space`, every move from it."""
        return self._keeper.options(space)

    def undo(self) -> Ruling:
        return _ruled(self._keeper.undo)

    def edit(self, *facts: str) -> Ruling:
        return _ruled(lambda: self._keeper.edit(facts))

    def amend(self, rules: Rules | Name | None = None) -> Ruling:
        """With no `rules`, the same files are read again."""
        asked = request() if rules is None else request(rules)
        return _ruled(lambda: self._keeper.amend(asked.targets, asked.adjustments))

    def log(self, turns: int | None = None) -> list[str]:
        if turns is not None and turns < 1:
            raise ValueError("turns must be 1 or more.")
        return self._keeper.log(turns)

    def verify(self) -> None:
        """Plays the whole game again, and raises `RulesError` if anything differs."""
        self._keeper.verify()
