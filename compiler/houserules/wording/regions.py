"""Regions as they are named in a sentence, which follows from the form of their names."""

from enum import Enum, auto
from typing import NamedTuple

from houserules.ir.declarations import Region
from houserules.wording.english import listed, sentence, singular
from houserules.wording.nouns import Nouns


class Kind(Enum):
    """As in "victory cities", "impassable" and "the Chinese theatre"."""

    PLURAL = auto()
    ADJECTIVE = auto()
    AREA = auto()


class RegionName(NamedTuple):
    kind: Kind
    words: str


def region_name(nouns: Nouns, name: str) -> RegionName:
    printed = (it for it in nouns.book.board.regions if it.name == name)
    region = nouns.declared(Region, name) or next(printed, None)
    title = (region.title.strip('"“”') if region else "") or name.replace("-", " ")
    last = title.split()[-1]
    if last.islower() and singular(last) != last:
        return RegionName(Kind.PLURAL, title)
    if title != last:
        return RegionName(Kind.AREA, f"the {title.removeprefix('the ')}")
    if title.islower() and title.endswith(("ble", "al", "ed", "ous", "en")):
        return RegionName(Kind.ADJECTIVE, title)
    return RegionName(Kind.AREA, f"the {title} region")


def region_sentence(nouns: Nouns, name: str, spaces: tuple[str, ...]) -> str:
    """It may be one of several declarations, each of which adds some spaces."""
    kind, words = region_name(nouns, name)
    is_whole = {*spaces} >= nouns.book.atlas.regions[name]
    if kind is Kind.AREA:
        return sentence(words, "is made up of" if is_whole else "also takes in", listed(spaces))
    called = f"the {words}" if kind is Kind.PLURAL else f"the {words} spaces"
    return sentence(called, "are" if is_whole else "also include", listed(spaces))
