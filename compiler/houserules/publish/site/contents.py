"""The games on a site, and where each of their rules can be read."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Reference, SetKind
from houserules.publish.site.addresses import rule_address, segment
from houserules.publish.site.games import Game, games_of
from houserules.wording.rules import RuleText

_LIBRARY_TITLE = "House Rules"
_KIND_HEADINGS = {
    SetKind.HOUSE: "House rules",
    SetKind.CONVENTION: "Conventions",
    SetKind.EDITION: "Editions",
    SetKind.FOUNDATION: "Editions",
}


class Link(NamedTuple):
    """It has no `address` if the site has no page for it. `source` is a rule's set, if foreign."""

    title: str
    address: str = ""
    source: str = ""


@dataclass(frozen=True, eq=False)
class Entry:
    """A rule as one game words it."""

    link: Link
    text: RuleText
    is_base: bool


class Contents:
    def __init__(self, books: Sequence[Rulebook]) -> None:
        self.games = list(games_of(books))
        having: dict[str, list[Game]] = defaultdict(list)
        for game in self.games:
            for name in game.book.subjects:
                having[name].append(game)
        # The rule's own set, if it is on the site, comes first and gives the main wording.
        self.having = {
            name: sorted(games, key=lambda it: not it.is_set(Reference(name).set))
            for name, games in having.items()
        }

    @property
    def only_game(self) -> Game | None:
        return None if self.games[1:] else self.games[0]

    @property
    def title(self) -> str:
        return self.only_game.title if self.only_game else _LIBRARY_TITLE

    @property
    def shelves(self) -> dict[str, list[Game]]:
        """The games, under a heading for each kind of set."""
        shelves: dict[str, list[Game]] = {heading: [] for heading in _KIND_HEADINGS.values()}
        for game in self.games:
            shelves[_KIND_HEADINGS[game.kind]].append(game)
        return {heading: games for heading, games in shelves.items() if games}

    def at_home(self, game: Game) -> list[str]:
        """A page can stand in the menu only once, so a shared rule is with its first game."""
        return [it for it in game.book.subjects if self.having[it][0] is game]

    def link(self, name: str, game: Game | None = None) -> Link:
        """To a rule, from the pages of a game or from those of none."""
        knowers = (game, *self.having.get(name, ()), *self.games)
        knower = next((it for it in knowers if it and name in it.book.known_rules), None)
        if knower is None:
            return Link(name)
        rule = knower.book.known_rules[name]
        address = rule_address(name) if name in self.having else ""
        if not address and name in knower.book.rules:
            address = f"{knower.chapter('base')}#{self.anchor(name)}"
        if game and any(it.name == rule.set for it in game.sets):
            return Link(rule.title, address)
        is_base = game and rule.set in game.book.editions
        return Link(
            rule.title, address, "base game" if is_base else knower.book.sets[rule.set].title
        )

    def entries(self, game: Game, names: Iterable[str]) -> list[Entry]:
        own = game.book.subjects
        return [Entry(self.link(it, game), game.text(it), it not in own) for it in names]

    @staticmethod
    def anchor(name: str) -> str:
        return "--".join(map(segment, name.split("/", 1)))
