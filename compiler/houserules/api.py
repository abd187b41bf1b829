"""The Python API. The manual's page on it says what is promised."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from houserules.analysis.diff.outcomes import Changes
from houserules.analysis.diff.requests import between, from_edition
from houserules.cache import cache
from houserules.diagnostics import RulesError
from houserules.report.checking import checked
from houserules.report.records import Finding, as_record
from houserules.resolve.formatting import formatted
from houserules.resolve.games import Adjustments, load
from houserules.resolve.questions import Description, Questions
from houserules.syntax.decoding import decode
from houserules.table import judging
from houserules.table.keeper import Keeper
from houserules.table.outcomes import Option, Position, Ruling
from houserules.table.pinning import Request
from houserules.table.speech import Refused, utterances

_Name = str | os.PathLike[str]


def _several(texts: _Name | Iterable[_Name]) -> tuple[str, ...]:
    """One string is one item, and not a list of its letters."""
    return tuple(
        os.fspath(it) for it in ([texts] if isinstance(texts, str | os.PathLike) else texts)
    )


def _ruled(ruling: Callable[[], Ruling]) -> Ruling:
    try:
        return ruling()
    except Refused as refused:
        return refused.ruling


class Rules:
    """Rules as the command line takes them: RULES, and the options of the same names."""

    def __init__(
        self,
        rules: _Name,
        *,
        with_: _Name | Iterable[_Name] = (),
        without: str | Iterable[str] = (),
        base: str = "",
        prefer: str | Iterable[str] = (),
        set: str | Iterable[str] = (),
        setup: str = "",
    ) -> None:
        lists = _several(with_), _several(without), base, _several(prefer), _several(set)
        self._request = Request(_several(rules), Adjustments(*lists, str(setup)))


def _request(rules: Rules | _Name) -> Request:
    return (rules if isinstance(rules, Rules) else Rules(rules))._request


def _together(requests: list[Request]) -> Request:
    """As if all were on one command line. The first `base` and the first `setup` count."""
    options = [it.adjustments for it in requests]
    return Request(
        tuple(target for it in requests for target in it.targets),
        Adjustments(
            added=tuple(name for it in options for name in it.added),
            dropped=tuple(name for it in options for name in it.dropped),
            base=next((it.base for it in options if it.base), ""),
            preferred=tuple(pair for it in options for pair in it.preferred),
            tuned=tuple(tuning for it in options for tuning in it.tuned),
            setup=next((it.setup for it in options if it.setup), ""),
        ),
    )


def check(rules: Rules | _Name, *more: Rules | _Name) -> list[Finding]:
    """The faults in and between rules, taken as one game. One that stops loading is among them."""
    request = _together([_request(it) for it in (rules, *more)])
    try:
        _, findings = checked(request.targets, request.adjustments, cache())
    except RulesError as error:
        findings = list(error.findings)
    return [as_record(it) for it in findings]


def diff(rules: Rules | _Name, new: Rules | _Name | None = None) -> Changes:
    """What changes in play from `rules` to `new`. With no `new`, from their edition to `rules`."""
    requests = (_request(it) for it in (rules, new) if it is not None)
    first, *second = ((it.targets[0], it.adjustments) for it in requests)
    return between(first, second[0], cache()) if second else from_edition(first, cache())


def fmt(text: str) -> str:
    """The text of a rule file in the standard layout. What it uses is sought in this folder."""
    source = decode("the text", text.encode(errors="replace"))
    return formatted(source, Path("-"), cache())


def judge(
    rules: Rules | _Name, *acts: str, given: str | Iterable[str] = (), seed: int | None = None
) -> Ruling:
    """One ruling, with no game to keep. Dice and answers may follow an act."""
    request = _request(rules)
    book = load(request.targets, request.adjustments, cache(), with_examples=False)
    questions = Questions(book, cache())
    said, spoken = (
        questions.situation(Description(given=_several(given))),
        utterances(questions, acts),
    )
    return _ruled(lambda: judging.judge(book, said, spoken, seed))


class Game:
    """A game in a file, which the command line can share. `Game.new` begins one."""

    def __init__(self, file: _Name) -> None:
        self._keeper = Keeper(Path(file).absolute(), cache())
        self._keeper.record()

    @classmethod
    def new(
        cls,
        file: _Name | None,
        rules: Rules | _Name,
        *,
        given: str | Iterable[str] = (),
        table_dice: bool = False,
        seed: int | None = None,
    ) -> Game:
        """With no `file`, the game is kept in memory."""
        game = cls.__new__(cls)
        game._keeper = Keeper(None if file is None else Path(file).absolute(), cache())
        game._keeper.new(_request(rules), _several(given), table_dice, seed)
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

    def amend(self, rules: Rules | _Name | None = None) -> Ruling:
        """With no `rules`, the same files are read again."""
        request = Request((), Adjustments()) if rules is None else _request(rules)
        return _ruled(lambda: self._keeper.amend(request.targets, request.adjustments))

    def log(self, turns: int | None = None) -> list[str]:
        return self._keeper.log(turns)

    def verify(self) -> None:
        """Plays the whole game again, and raises `RulesError` if anything differs."""
        self._keeper.verify()
