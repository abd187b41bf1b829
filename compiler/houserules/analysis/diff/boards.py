"""How the printed board and its set-ups differ. What rules do to them is in those rules' words."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import groupby
from typing import TypeAlias

from houserules.analysis.diff.outcomes import BoardChange
from houserules.ir.board import Board, Setup, Space
from houserules.ir.rulebook import Rulebook
from houserules.referee.combining import Conflict
from houserules.referee.start import setup_of
from houserules.wording.english import capitalized, listed, phrase
from houserules.wording.nouns import Nouns

_Topic: TypeAlias = tuple[str, Iterable[str]]


def board_changes(old: Rulebook, new: Rulebook) -> Iterator[BoardChange]:
    for what, items in _topics(old, new):
        if found := tuple(items):
            yield BoardChange(capitalized(what), found)


def _topics(old: Rulebook, new: Rulebook) -> Iterator[_Topic]:
    names = _Names(old, new)
    yield from _map_changes(names, old.board, new.board)
    was, now = _played(old), _played(new)
    if was and now:
        yield from _setup_changes(names, was, now)
    earlier, later = old.atlas.setups, new.atlas.setups
    played = {it.name for it in (was, now) if it}
    for name in (it for it in later if it in earlier and it not in played):
        for what, items in _setup_changes(names, earlier[name], later[name]):
            yield f"{what}, in the {name} set-up", items
    yield "new set-ups", (it for it in later if it not in earlier and it not in played)
    yield "set-ups that are gone", (it for it in earlier if it not in later and it not in played)


class _Names:
    """What set-ups speak of. A nation or a unit may be in only one of the games."""

    def __init__(self, old: Rulebook, new: Rulebook) -> None:
        self._old, self._new = Nouns(old), Nouns(new)
        self.original_holders = {it.name: it.owner for it in new.board.spaces}

    def nation(self, name: str) -> str:
        return (self._new if name in self._new.book.nations else self._old).nation(name)

    def pieces(self, count: int, nation: str, unit: str) -> str:
        owner = (self._new if nation in self._new.book.nations else self._old).adjective(nation)
        nouns = self._new if unit in self._new.book.units else self._old
        noun = nouns.unit(unit, many=count != 1)
        return phrase(str(count or "no"), owner, noun)


def _played(book: Rulebook) -> Setup | None:
    try:
        return setup_of(book)
    except Conflict:
        return None


def _map_changes(names: _Names, old: Board, new: Board) -> Iterator[_Topic]:
    was, now = ({it.name: it for it in board.spaces} for board in (old, new))
    shared = dict.fromkeys(it for it in now if it in was)
    yield "new spaces", (it for it in now if it not in was)
    yield "spaces that are gone", (it for it in was if it not in now)
    aspects: dict[str, Callable[[Space], str]] = {
        "land and sea": lambda it: it.kind,
        "values": lambda it: str(it.value),
        "original holders": lambda it: names.nation(it.owner),
        "capitals": lambda it: "a capital" if it.is_capital else "no capital",
    }
    for what, read in aspects.items():
        earlier, later = ({it: read(spaces[it]) for it in shared} for spaces in (was, now))
        yield what, _revised(earlier, later)
    before, after = (
        {_link((it, near)) for it in shared for near in spaces[it].borders if near in shared}
        for spaces in (was, now)
    )
    yield "new borders", sorted(after - before)
    yield "borders that are gone", sorted(before - after)
    yield "canals", _revised(_canals(old), _canals(new), absent="no canal")
    yield from _region_changes(old, new, {*shared})


def _link(spaces: Iterable[str]) -> str:
    return " to ".join(sorted(spaces))


def _canals(board: Board) -> dict[str, str]:
    return {_link(it.spaces): f"held by {listed(sorted(it.gates))}" for it in board.canals}


def _region_changes(old: Board, new: Board, shared: set[str]) -> Iterator[_Topic]:
    """A space that only one board has is told as such, and not again here."""
    was, now = ({it.name: {*it.spaces} & shared for it in board.regions} for board in (old, new))
    yield "new regions", (it for it in now if it not in was)
    yield "regions that are gone", (it for it in was if it not in now)
    for name in (it for it in now if it in was):
        yield f'now in the region "{name}"', sorted(now[name] - was[name])
        yield f'no longer in the region "{name}"', sorted(was[name] - now[name])


def _setup_changes(names: _Names, old: Setup, new: Setup) -> Iterator[_Topic]:
    def cash(setup: Setup) -> dict[str, int]:
        return {capitalized(names.nation(it.nation)): it.cash for it in setup.treasuries}

    def holders(setup: Setup) -> dict[str, str]:
        taken = {space: it.nation for it in setup.conquests for space in it.spaces}
        return {it: names.nation(taken.get(it, was)) for it, was in names.original_holders.items()}

    def totals(setup: Setup) -> Counter[str]:
        return Counter(capitalized(names.nation(it[1])) for it in _forces(setup).elements())

    yield "starting cash", _revised(cash(old), cash(new))
    yield "holders at the start", _revised(holders(old), holders(new))
    yield "starting forces", _force_changes(names, old, new)
    yield "starting units in all", _revised(totals(old), totals(new))


def _force_changes(names: _Names, old: Setup, new: Setup) -> Iterator[str]:
    was, now = _forces(old), _forces(new)
    differing = sorted(it for it in was | now if was[it] != now[it])
    for space, kinds in groupby(differing, lambda it: it[0]):
        told = (f"{names.pieces(now[it], *it[1:])} (was {was[it] or 'none'})" for it in kinds)
        yield f"{space}: {', '.join(told)}"


def _forces(setup: Setup) -> Counter[tuple[str, str, str]]:
    found = Counter[tuple[str, str, str]]()
    for it in setup.stacks:
        found[it.space, it.nation, it.unit] += it.count
    return found


def _revised(
    old: Mapping[str, object], new: Mapping[str, object], absent: str = "none"
) -> list[str]:
    differing = (it for it in {**new, **old} if old.get(it) != new.get(it))
    return [f"{it}: {new.get(it, absent)} (was {old.get(it, absent)})" for it in differing]
