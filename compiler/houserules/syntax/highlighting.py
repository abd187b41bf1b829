"""The colours of a rule file, for Pygments and for TextMate alike.

The words come from the grammar, so the two cannot drift apart. The patterns are tried in order, on
one line and in any letter case, and keep to what both Python and Oniguruma can read.
"""

import re
from enum import StrEnum

from houserules.ir.vocabulary import QUANTITIES
from houserules.syntax.blocks import BLOCKS, FILE
from houserules.syntax.tables import grammar


class Ink(StrEnum):
    """Each is a TextMate scope."""

    HEADING = "storage.type"
    TITLE = "entity.name.type"
    OPENING = "keyword.control"
    KEYWORD = "keyword.other"
    COMMENT = "comment.line.number-sign"
    TEXT = "string.quoted.double"
    NUMBER = "constant.numeric"
    NAME = "meta.name"
    SIGN = "keyword.operator"
    SPACE = "meta.space"


def patterns() -> list[tuple[str, tuple[Ink, ...]]]:
    """Each with the ink of each of its groups."""
    openings = {word for block in BLOCKS.values() for word in block.first_words}
    keywords = set(re.findall(r'"([a-z]+)"', re.sub(r"//.*", "", grammar()))) - QUANTITIES.keys()
    return [
        (rf"^{_any_of(BLOCKS[FILE].first_words)}( *)([\w-]*)", (Ink.HEADING, Ink.SPACE, Ink.TITLE)),
        (rf"^([ \t]+){_any_of(set(filter(str.isalpha, openings)))}", (Ink.SPACE, Ink.OPENING)),
        (r"(#.*)", (Ink.COMMENT,)),
        (r'("(?:\\.|[^"\\\n])*"?|[“„](?:\\.|[^"”“\\\n])*["”“]?)', (Ink.TEXT,)),
        (r"(\d*d\d+|\d+(?:\.\d+|-\d+)?%?)(?![\w-])", (Ink.NUMBER,)),
        (_any_of(keywords), (Ink.KEYWORD,)),
        (r"(\w[\w/-]*)", (Ink.NAME,)),
        (r"([-+*/<>=])", (Ink.SIGN,)),
    ]


def _any_of(words: set[str]) -> str:
    return rf"({'|'.join(sorted(words))})(?![\w/-])"
