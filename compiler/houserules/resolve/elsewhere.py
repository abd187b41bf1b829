"""Which shipped rules have a unit or a nation that this game lacks."""

import re
from functools import cache
from typing import NamedTuple

from houserules.ir.spelling import plural, slug
from houserules.resolve import files

# Compiling every shipped set would take seconds, and their layout is known.
_LINE = re.compile(r'^(?:rule (\S+)|  (unit|nation) (\S+)(?: "(.*?)")?)', re.MULTILINE)
_MOST_NAMED = 2


class _Home(NamedTuple):
    set: str
    rule: str
    is_edition: bool


def whereabouts(noun: str, text: str) -> str:
    """A hint about a `unit` or a `nation`, or none if no shipped set has it."""
    homes = _homes().get((noun, slug(text)), [])
    editions = [f"`base {it.set}`" for it in homes if it.is_edition][:_MOST_NAMED]
    rules = [f"`use {it.set}/{it.rule}`" for it in homes if not it.is_edition][:_MOST_NAMED]
    if editions:
        return f"It belongs to another edition. Write {' or '.join(editions)} to play that."
    return f"A house rule has it. Write {' or '.join(rules)} to borrow it." if rules else ""


@cache
def _homes() -> dict[tuple[str, str], list[_Home]]:
    homes: dict[tuple[str, str], list[_Home]] = {}
    for name, path in files.shipped().items():
        headline, rule = files.headline(path), ""
        for opened, noun, declared, title in _LINE.findall(files.read(path).text):
            rule = opened or rule
            spellings = [it for it in (declared, title) if it]
            for spelling in {slug(it) for it in (*spellings, *map(plural, spellings))}:
                home = _Home(name, rule, bool(headline and headline[0].is_game))
                homes.setdefault((noun, spelling), []).append(home)
    return homes
