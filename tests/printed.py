"""What is on the pages of a PDF, read back from it. Lengths are in millimetres."""

from collections import defaultdict
from ctypes import c_double
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import pypdfium2 as pdfium

POINTS_PER_MM = 72 / 25.4
A4, LETTER, POKER = (210, 297), (215.9, 279.4), (63, 88)
SAFE_MARGIN = 2.4


class Glyph(NamedTuple):
    character: str
    size: float
    left: float
    top: float
    right: float
    bottom: float


@dataclass
class Area:
    """A page or a card. Its glyphs are placed from its own corner."""

    size: tuple[float, float]
    glyphs: list[Glyph]

    @cached_property
    def text(self):
        return "".join(it.character for it in self.glyphs)

    def __contains__(self, words):
        return squeezed(words) in self.text

    def find(self, words):
        return self.glyphs[self.text.index(squeezed(words))]

    def assert_legible(self, margin=SAFE_MARGIN):
        (width, height), centres = self.size, set()
        for character, size, left, top, right, bottom in self.glyphs:
            assert size >= 7, self.text
            assert margin <= left <= right <= width - margin, self.text
            assert margin <= top <= bottom <= height - margin, self.text
            if character.isalnum():
                centre = (round((left + right) / 0.8), round((top + bottom) / 0.8))
                assert centre not in centres, f"Text is overprinted: {self.text}"
                centres.add(centre)


def squeezed(text):
    return "".join(text.split())


def read_pages(path):
    with pdfium.PdfDocument(path) as pdf:
        return [_area(page) for page in pdf]


def _area(page):
    (width, height), text = (it / POINTS_PER_MM for it in page.get_size()), page.get_textpage()
    glyphs, handle, edges = [], text.raw, [c_double() for _ in range(4)]
    for index in range(text.count_chars()):
        # PDFium has a code of its own for a hyphen at the end of a line.
        character = chr(pdfium.raw.FPDFText_GetUnicode(handle, index)).replace("\x02", "-")
        if not character.isspace():
            pdfium.raw.FPDFText_GetCharBox(handle, index, *edges)
            left, right, bottom, top = [it.value / POINTS_PER_MM for it in edges]
            size = pdfium.raw.FPDFText_GetFontSize(handle, index)
            glyphs.append(Glyph(character, size, left, height - top, right, height - bottom))
    return Area((round(width, 1), round(height, 1)), glyphs)


def corner_of_cards(page_size, card=POKER, grid=(3, 3)):
    return [(page_size[it] - grid[it] * card[it]) / 2 for it in (0, 1)]


def cut_up(page, card=POKER, grid=(3, 3)):
    """The cards of a sheet, under their row and column."""
    (left, top), cards = corner_of_cards(page.size, card, grid), defaultdict(list)
    for it in page.glyphs:
        column, x = divmod(it.left - left, card[0])
        row, y = divmod(it.top - top, card[1])
        assert 0 <= column < grid[0], f"{it} is on no card"
        assert 0 <= row < grid[1], f"{it} is on no card"
        box = x, y, x + it.right - it.left, y + it.bottom - it.top
        cards[int(row), int(column)].append(Glyph(it.character, it.size, *box))
    return {place: Area(card, glyphs) for place, glyphs in sorted(cards.items())}


def read_cards(path, card=POKER, grid=(3, 3)):
    """All of them, each of which must be legible."""
    cards = [it for page in read_pages(path) for it in cut_up(page, card, grid).values()]
    for it in cards:
        it.assert_legible()
    return cards


def assert_says(areas, words):
    """The words are there unbroken, except where one area leaves off and the next goes on."""
    rest = squeezed(words)
    if any(rest in it.text for it in areas):
        return
    for area in areas:
        opening = rest[: len(area.text)]
        while opening not in area.text:
            opening = opening[:-1]
        if len(opening) >= min(len(rest), 8):
            rest = rest[len(opening) :]
    assert not rest


class Picture:
    """The first page, at ten pixels to the millimetre."""

    def __init__(self, path):
        with pdfium.PdfDocument(path) as pdf:
            bitmap = pdf[0].render(scale=10 / POINTS_PER_MM, rev_byteorder=True)
            self.data, self._stride = bytes(bitmap.buffer), bitmap.stride
            self._depth = bitmap.n_channels

    def at(self, x, y):
        start = int(y * 10) * self._stride + int(x * 10) * self._depth
        return tuple(self.data[start : start + 3])
