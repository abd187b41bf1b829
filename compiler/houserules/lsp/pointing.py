"""What a cursor points at: for hovering, and for going to where it is defined."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from houserules.ir.spelling import slug
from houserules.lsp.cursor import WORD, Cursor
from houserules.lsp.glossary import Glossary
from houserules.lsp.slots import slot_at
from houserules.lsp.sorts import Sort
from houserules.lsp.words import Word
from houserules.syntax.tree import unquoted

_MOST_WORDS = 6
_NEIGHBOUR = re.compile(rf"{WORD}(?:\.\w)*\.?")


class Pointed(NamedTuple):
    word: Word
    start: int
    end: int


def word_at(cursor: Cursor, glossary: Glossary) -> Pointed | None:
    """The longest name around the cursor. Of its meanings, one that fits the place comes first."""
    is_prose = cursor.is_quoted and (not cursor.path or cursor.path[0][0].kind == "text")
    if cursor.is_in_comment or is_prose or cursor.start == cursor.end:
        return None
    text, fitting = cursor.document.source.text, slot_at(cursor, glossary).begun
    for start, end in _stretches(cursor):
        name = unquoted(text[start:end])
        found = [it for it in cursor.variables if it.text == name.lower()]
        found += glossary.meanings(name)
        # A nation and its capital may go by one name, and only the territory's has a capital.
        found.sort(
            key=lambda it: (not it.sort & fitting, (it.sort is Sort.SPACE) == name.islower())
        )
        is_keyword = name.lower() in cursor.so_far.keywords
        if found and not is_keyword:
            return Pointed(found[0], start, end)
    return None


def rule_at(cursor: Cursor, glossary: Glossary) -> Pointed | None:
    book, tree = glossary.book, cursor.rule
    if book is None or tree is None or cursor.is_in_comment or cursor.start == cursor.end:
        return None
    words = glossary.meanings(f"{book.first_set.name}/{slug(tree[0].text)}")
    return Pointed(words[0], cursor.start, cursor.end) if words else None


def _stretches(cursor: Cursor) -> Iterator[tuple[int, int]]:
    """Each run of words that takes in the cursor's, the longest first."""
    if cursor.is_quoted:
        yield cursor.start, cursor.end
        return
    text = cursor.document.source.text
    words = [it.span() for it in _NEIGHBOUR.finditer(text, cursor.row_start, cursor.row_end)]
    own = sum(start <= cursor.start for start, _ in words) - 1
    for size in range(_MOST_WORDS, 0, -1):
        for first in range(max(own - size + 1, 0), min(own, len(words) - size) + 1):
            start, end = words[first][0], words[first + size - 1][1]
            if not re.search(r"[^\w\s./-]", text[start:end]):
                yield start, end
