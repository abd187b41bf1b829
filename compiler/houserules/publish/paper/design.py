"""What a user may choose about the look of a print. Lengths are in millimetres."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple


class Extent(NamedTuple):
    width: float
    height: float


CARD_SIZES = {
    "poker": Extent(63, 88),
    "bridge": Extent(57, 89),
    "tarot": Extent(70, 120),
    "index": Extent(76.2, 127),
}
PAPERS = {"a4": Extent(210, 297), "letter": Extent(215.9, 279.4)}
STYLES = ("color", "ink")
USUAL_DPI, DPI_RANGE = 300, (36, 1200)
LARGEST_OFFSET = LARGEST_BLEED = 10

_PRINTERS_MARGIN = 6


@dataclass(frozen=True)
class Design:
    """`offset` moves the backs right and down. With a `dpi`, each card is a picture of its own."""

    size: str = "poker"
    paper: str = "a4"
    style: str = "color"
    fonts: tuple[Path, ...] = ()
    crop_marks: bool = True
    backs: bool = False
    offset: tuple[float, float] = (0, 0)
    dpi: int | None = None
    bleed: float = 0

    def __post_init__(self) -> None:
        is_sound = {
            "size": self.size in CARD_SIZES,
            "paper": self.paper in PAPERS,
            "style": self.style in STYLES,
            "offset": all(abs(it) <= LARGEST_OFFSET for it in self.offset),
            "dpi": self.dpi is None or DPI_RANGE[0] <= self.dpi <= DPI_RANGE[1],
            "bleed": 0 <= self.bleed <= LARGEST_BLEED,
        }
        for name in (name for name, is_so in is_sound.items() if not is_so):
            raise ValueError(f"The {name} of a print cannot be {getattr(self, name)!r}.")

    @property
    def card(self) -> Extent:
        return CARD_SIZES[self.size]

    @property
    def page(self) -> Extent:
        return PAPERS[self.paper]

    @property
    def columns(self) -> int:
        return int((self.page.width - 2 * _PRINTERS_MARGIN) // self.card.width)

    @property
    def rows(self) -> int:
        return int((self.page.height - 2 * _PRINTERS_MARGIN) // self.card.height)


USUAL = Design()
