"""Every page of a site as Markdown, with the menu that leads to them.

A page's Markdown is its gist, which is what search reads. All that is shown is HTML in its front
matter. That keeps authors' text away from Markdown, and is several times faster to build.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import TypeAlias

import yaml

from houserules.publish.gists import SLANG, Gist, rule_gist
from houserules.publish.site.addresses import CONFLICTS, HOME, as_markdown
from houserules.publish.site.assays import Assay
from houserules.publish.site.conflicts import Report
from houserules.publish.site.contents import Contents
from houserules.publish.site.downloads import downloads_of
from houserules.publish.site.escaping import for_theme
from houserules.publish.site.games import Game
from houserules.publish.site.nations import nation_pages
from houserules.publish.site.rules import rule_pages
from houserules.publish.site.searching import Thesaurus, boost
from houserules.publish.site.stories import Line
from houserules.publish.site.tables import orders_of_play, roll_tables
from houserules.publish.site.templates import Templates
from houserules.publish.site.touches import Touches
from houserules.publish.site.units import FIGURES, UnitPage, unit_pages
from houserules.wording.english import sentence

Menu: TypeAlias = list["dict[str, str | Menu]"]

_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
# How search weighs a page against a rule's. A new unit is better told by the rule that brings it.
_OLD_UNIT, _NEW_UNIT, _NATION, _OVERVIEW, _REFERENCE = 1.3, 0.7, 1.3, 1.0, 0.6


class Pages:
    """`markdown` has the text of each page, under the name of its file."""

    def __init__(
        self,
        contents: Contents,
        report: Report,
        templates: Templates,
        stories: Callable[[Game], dict[str, list[list[Line]]]],
        assays: Mapping[Game, Assay],
    ) -> None:
        self._contents, self._report, self._templates = contents, report, templates
        self._stories, self._assays, self._slang = stories, assays, _slang(templates)
        self._thesaurus = Thesaurus(None, self._slang)
        self._shared = {"contents": contents, "report": report}
        self.markdown: dict[str, str] = {}
        self.menu: Menu = []
        if contents.only_game:
            self.menu += self._game(contents.only_game)
        else:
            self.menu.append(self._add("home", HOME, Gist("Home", weight=0)))
            for heading, games in contents.shelves.items():
                shelf: Menu = [{for_theme(it.title): list(self._game(it))} for it in games]
                self.menu += [{heading: shelf}] if len(contents.shelves) > 1 else shelf
        self.menu.append(self._conflicts())

    def _add(
        self, template: str, address: str, gist: Gist, **subject: object
    ) -> dict[str, str | Menu]:
        """Makes a page, and returns its line in the menu."""
        body = self._templates.render(f"{template}.html.jinja", address, **self._shared, **subject)
        meta: dict[str, object] = {"body": body, "tags": self._thesaurus.tags(gist)}
        meta["search"] = {"boost": boost(gist)} if gist.weight else {"exclude": True}
        # The home page goes by the site's name.
        meta |= {} if address == HOME else {"title": for_theme(gist.title)}
        front = yaml.dump(meta, Dumper=_DUMPER, default_style='"', width=2**30)
        text = f"---\n{front}---\n\n{self._thesaurus.markdown(gist)}\n"
        self.markdown[as_markdown(address)] = text
        return {for_theme(gist.title): as_markdown(address)}

    def _game(self, game: Game) -> Iterator[dict[str, str | Menu]]:
        self._thesaurus, touches = Thesaurus(game.book, self._slang), Touches(game.book)
        units = list(unit_pages(game, touches, self._assays[game]))
        nations = list(nation_pages(game, units))
        subject = {"game": game, "units": units, "nations": nations, "figures": FIGURES}

        def chapter(name: str, gist: Gist, **more: object) -> dict[str, str | Menu]:
            return self._add(name, game.chapter(name), gist, **subject, **more)

        about = tuple(text for it in game.sets for text in (it.about, it.author) if text)
        gist = Gist(game.title, "Overview", about, weight=_OVERVIEW)
        self._add("overview", game.address, gist, **subject, downloads=downloads_of(game))
        yield {"Overview": as_markdown(game.address)}
        yield from self._rules(game, touches)
        menu = [chapter("units", Gist("Unit chart", game.title, weight=_REFERENCE))]
        menu += [
            self._add("unit", it.address, _unit_gist(game, it), **subject, page=it) for it in units
        ]
        yield {"Units": menu}
        menu = [chapter("nations", Gist("All nations", weight=0))]
        for page in nations:
            gist = Gist(page.nation.title, game.title, _titles(game, page.own), weight=_NATION)
            menu.append(self._add("nation", page.address, gist, **subject, page=page))
        yield {"Nations": menu}
        tables, orders = list(roll_tables(game.book)), orders_of_play(game.book)
        told = (
            "The order of play in a round, a turn and a battle.",
            *(it.paragraphs[0] for it in tables),
        )
        yield chapter(
            "tables",
            Gist("Tables", game.title, told, weight=_REFERENCE),
            tables=tables,
            orders=orders,
        )
        if game.base_rules:
            gist = Gist("Base game", game.title, _titles(game, game.base_rules), weight=_REFERENCE)
            yield chapter("base", gist)

    def _rules(self, game: Game, touches: Touches) -> Iterator[dict[str, str | Menu]]:
        stories = self._stories(game)
        lines = {
            it.text.rule.name: self._add(
                "rule", it.address, rule_gist(game.book, it.text), game=game, page=it
            )
            for it in rule_pages(self._contents, game, touches, stories, self._assays[game])
        }
        for heading, rules in game.sections.items():
            if menu := [lines[it] for it in rules if it in lines]:
                yield {for_theme(heading) or "Rules": menu}

    def _conflicts(self) -> dict[str, str | Menu]:
        gist = Gist("Conflicts", self._contents.title, ("Where rules clash.",), weight=_REFERENCE)
        line = self._add("conflicts", CONFLICTS, gist)
        pairs = () if self._contents.only_game else self._report.pairs.values()
        for pair in pairs:
            self._add("pair", pair.address, Gist(pair.title, weight=0), pair=pair)
        return line


def _slang(templates: Templates) -> list[list[str]]:
    groups = templates.data(SLANG) or []
    if not (isinstance(groups, list) and all(isinstance(it, list) for it in groups)):
        raise templates.broken(SLANG, "each line should be a list, as in `- [phrase, short form]`")
    return [list(map(str, it)) for it in groups]


def _titles(game: Game, names: list[str]) -> tuple[str, ...]:
    return tuple(game.book.rules[it].title for it in names)


def _unit_gist(game: Game, page: UnitPage) -> Gist:
    weight = _NEW_UNIT if any(it.figures.is_new for it in page.rows) else _OLD_UNIT
    told = []
    for row in page.rows[:1]:
        figures = (
            f"{name} {it.value}" for name, it in zip(FIGURES, row.figures.cells, strict=True)
        )
        told.append(sentence(", ".join(figures), "(not for every nation)" * bool(row.whose)))
    return Gist(page.unit.title, game.title, tuple(told), weight=weight)
