"""Regions as they are named in a sentence, which follows from the form of their names."""

from enum import Enum, auto
from itertools import groupby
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
        return sentence(words, "is made up of" if is_whole else "also takes in", _in_runs(spaces))
    if kind is Kind.PLURAL and is_whole and len(spaces) == 1:
        return sentence("the only", singular(words), "is", *spaces)
    called = f"the {words}" if kind is Kind.PLURAL else f"the {words} spaces"
    return sentence(called, "are" if is_whole else "also include", _in_runs(spaces))


def _in_runs(spaces: tuple[str, ...]) -> str:
    """Names that are numbered one after another are given by the first and the last."""

    def run_of(item: tuple[int, str]) -> tuple[str, int]:
        stem, _, number = item[1].rpartition(" ")
        return (stem, int(number) - item[0]) if number.isdecimal() else (item[1], item[0])

    runs = ([name for _, name in run] for _, run in groupby(enumerate(spaces), run_of))
    return listed(it for run in runs for it in ([f"{run[0]} to {run[-1]}"] if run[3:] else run))
