"""The menu, as MkDocs' `nav`. A page can stand in it only once, so a rule is under its own set."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TypeAlias

from houserules.publish.site_addresses import HOME
from houserules.publish.site_contents import Contents, Overview, RulePage
from houserules.publish.site_escaping import for_theme

Menu: TypeAlias = list["dict[str, str | Menu]"]


def navigation(contents: Contents) -> Menu:
    if overview := contents.only_overview:
        sections = {
            heading: [contents.rules[it.rule.name] for it in texts]
            for heading, texts in overview.sections.items()
        }
        return [{"Overview": HOME}, *_sections(sections)]
    menu: Menu = [{"Home": HOME}]
    for heading, overviews in contents.shelves.items():
        menu.append({heading: [_book(contents, it) for it in overviews]})
    homes = {page.home.name: page.home.title for page in contents.rules.values()}
    shared: Menu = [
        {for_theme(title): _rules_of(contents, name)}
        for name, title in homes.items()
        if not contents.overview_of(name)
    ]
    return [*menu, {"Shared rules": shared}] if shared else menu


def _book(contents: Contents, overview: Overview) -> dict[str, str | Menu]:
    title, name = for_theme(overview.title), overview.sets[0].name
    rules = _rules_of(contents, name) if contents.overview_of(name) is overview else []
    return {title: [{title: overview.address}, *rules]}


def _rules_of(contents: Contents, set_name: str) -> Menu:
    sections: dict[str, list[RulePage]] = defaultdict(list)
    for page in contents.rules.values():
        if page.home.name == set_name:
            sections[page.text.rule.section.strip()].append(page)
    return _sections(sections)


def _sections(sections: dict[str, list[RulePage]]) -> Menu:
    menu: Menu = []
    for heading, pages in sections.items():
        menu += [{for_theme(heading): _links(pages)}] if heading else _links(pages)
    return menu


def _links(pages: Iterable[RulePage]) -> Menu:
    return [{for_theme(page.text.rule.title): page.address} for page in pages]
