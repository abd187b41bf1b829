"""What is printed of a rule or a unit, as plain data. The templates decide where it goes."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

Row: TypeAlias = tuple[str, ...]

# A row cannot be divided between cards, so anything longer is set as running text.
LONGEST_CELL = 80


class Style(StrEnum):
    WARNING = "warning"
    BADGE = "badge"
    PARAGRAPH = "paragraph"
    ITEM = "item"
    TABLE = "table"
    FIGURES = "figures"
    BOXES = "boxes"
    NOTE = "note"
    READING = "reading"


@dataclass(frozen=True)
class Passage:
    """Running `text`, or `rows`. The `label` is an item's number, or the name of a badge's icon.

    A table's first row is its headings. A row of figures is a name, a value and a remark.
    """

    style: str
    text: str = ""
    label: str = ""
    depth: int = 0
    rows: tuple[Row, ...] = ()
    boxes: int = 0


@dataclass(frozen=True)
class Face:
    """A rule or a unit. It takes several cards if its passages do not fit on one.

    `nations` are those whose own card it is, and `rules` those that it stands for. The templates
    draw the first of the `motifs` for which they have a picture. A card that several nations share
    has their colours as `stripes`.
    """

    name: str
    title: str
    holder: str
    section: str
    standing: str
    color: str
    emblem: str
    motifs: tuple[str, ...]
    passages: tuple[Passage, ...]
    nations: tuple[str, ...]
    rules: tuple[str, ...]
    stripes: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    is_unit: bool = False
    set: str = ""
    version: str = ""
    author: str = ""
    number: str = ""


def running(style: Style, *texts: str, label: str = "") -> list[Passage]:
    return [Passage(style, line, label) for line in map(one_line, texts) if line]


def one_line(text: str) -> str:
    """Single spaces only. A no-break space is the author's choice, and stays."""
    return re.sub(r"[^\S\xa0]+", " ", text).strip()
