"""All that the page of one rule says."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from houserules.ir.rules import RuleSet
from houserules.publish.gists import units_named
from houserules.publish.site.addresses import rule_address
from houserules.publish.site.assays import Assay
from houserules.publish.site.contents import Contents, Link
from houserules.publish.site.games import Game
from houserules.publish.site.stories import Line
from houserules.publish.site.touches import Touches
from houserules.wording.rules import RuleText
from houserules.worth.sheets.parts import Sheet


@dataclass(frozen=True)
class RulePage:
    """`variants` are other wordings, each with the games in which the rule reads so."""

    address: str
    text: RuleText
    home: RuleSet
    games: list[Game]
    variants: list[tuple[RuleText, list[Game]]]
    stories: list[list[Line]]
    worth: list[Sheet]
    tied: dict[str, list[Link]]
    alike: dict[str, list[Link]]
    units: list[Link]
    nations: list[Link]
    previous: Link | None
    next: Link | None


def rule_pages(
    contents: Contents,
    game: Game,
    touches: Touches,
    stories: dict[str, list[list[Line]]],
    assay: Assay,
) -> Iterator[RulePage]:
    """Of the rules that are at home in this game."""
    book = game.book
    names = [it for names in game.sections.values() for it in names if it in stories]
    neighbours = [None, *(contents.link(it, game) for it in names), None]

    def linked(groups: dict[str, list[str]]) -> dict[str, list[Link]]:
        return {how: [contents.link(it, game) for it in rules] for how, rules in groups.items()}

    for at, name in enumerate(names):
        rule, by_wording = book.rules[name], defaultdict(list)
        for other in contents.having[name]:
            by_wording[other.text(name).text].append(other)
        named = units_named(book, rule)
        nations = book.nations_among(rule.holders) if rule.holders else []
        yield RulePage(
            address=rule_address(name),
            text=game.text(name),
            home=book.sets[rule.set],
            games=contents.having[name],
            variants=[(alike[0].text(name), alike) for alike in by_wording.values()][1:],
            stories=stories[name],
            worth=assay.of_rule(name),
            tied=linked(touches.tied(name)),
            alike=linked(touches.alike(name)),
            units=[
                Link(it.title, game.chapter("units", it.name))
                for it in book.units.values()
                if it.name in named
            ],
            nations=[Link(book.nations[it].title, game.chapter("nations", it)) for it in nations],
            previous=neighbours[at],
            next=neighbours[at + 2],
        )
