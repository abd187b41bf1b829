"""A game's nations, each with its units and every rule that affects it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from houserules.ir.declarations import Nation
from houserules.ir.expressions import Spaces, Symbol, Type, Units
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule
from houserules.publish.site.games import Game
from houserules.publish.site.units import Row, UnitPage


@dataclass(frozen=True)
class NationPage:
    """Its rules are its `own`, those of others that name it, and the set's rules for everyone."""

    nation: Nation
    address: str
    side: str
    rows: list[Row]
    own: list[str]
    naming: list[str]
    general: list[str]


def nation_pages(game: Game, units: Sequence[UnitPage]) -> Iterator[NationPage]:
    book = game.book
    named = {name: _nations_named(book, rule) for name, rule in book.rules.items()}
    for name, nation in book.nations.items():
        theirs = {it.rule for it in book.all_gifts if name in book.nations_among([it.nation])}
        # The rule that brings a new nation into the game is the first that its player needs.
        founder = book.declarer(nation)
        theirs |= set() if book.layer(founder).is_base_game else {founder.name}
        own = [
            it.name
            for it in book.rules.values()
            if it.name in theirs or (it.holders and name in book.nations_among(it.holders))
        ]
        naming = [it for it in book.rules if name in named[it] and it not in own]
        rows = (row for page in units for row in page.rows if name in row.nations)
        yield NationPage(
            nation,
            game.chapter("nations", name),
            book.sides[nation.side].title if nation.side in book.sides else "",
            [it._replace(whose="") for it in rows],
            own,
            naming,
            [it.name for it in book.rules.values() if not (it.holders or it.name in own + naming)],
        )


def _nations_named(book: Rulebook, rule: Rule) -> set[str]:
    names = [it.name for it in walk(rule.clauses, Symbol) if it.type is Type.NATION]
    names += [name for it in walk(rule.clauses, Units) for name in it.nations]
    names += [name for it in walk(rule.clauses, Spaces) for name in it.nations]
    names += [it.nation for it in rule.gifts]
    return set(book.nations_among(names)) if names else set()
