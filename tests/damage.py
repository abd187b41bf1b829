"""Ways to spoil a file, and what must never be shown for one."""

import re

from hypothesis import strategies as st

from houserules.store import NO_STORE
from houserules.syntax.blocks import BLOCKS, FILE
from houserules.syntax.tables import parser_for

STRAYS = [*"\"“'(){}[]#:,.=-%*&\\\t\n\0é中²٣", "", "\n  ", "0", "99999999999", "the"]
# A blank in a model, such as `UNITS`, may happen to be the name of a keyword too.
BLANKS = {it for block in BLOCKS.values() for it in re.findall("[A-Z]+", " ".join(block.models))}


@st.composite
def damaged(draw, text):
    """The bytes of a text with some words swapped or spoilt, and perhaps cut short."""
    words = re.findall(r"\s+|[\w-]+|.", text)
    places = st.integers(0, len(words) - 1)
    others = places.map(list(words).__getitem__) | st.sampled_from(STRAYS)
    for at, other in draw(st.lists(st.tuples(places, others), min_size=1, max_size=4)):
        words[at] = other
    data = "".join(words).encode()
    return data[: draw(st.sampled_from([None, None, None, len(data) // 2 + 1]))]


def token_names(output):
    """The grammar's own names for its terminals and rules, where a message has them."""
    grammar = parser_for(FILE, NO_STORE)
    names = {it.name for it in grammar.terminals} - BLANKS | {"$END"}
    names |= {str(it.origin.name) for it in grammar.rules if "_" in it.origin.name}
    return names & set(re.findall(r"[$\w]+", output))
