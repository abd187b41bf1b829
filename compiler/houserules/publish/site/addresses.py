"""Where each page lives. An address depends on names alone, so links outlast other changes.

Only rules are at `FOLDER/NAME.html`. All else is higher or deeper, or is an index, so no name that
an author chooses can take the place of another page.
"""

import re
import unicodedata
from hashlib import sha256

HOME = "index.html"
CONFLICTS = "conflicts.html"

_LONGEST = 60
# Names that mean something to MkDocs, to its theme or to Windows.
_RESERVED = re.compile(r"index|readme|assets|search|templates|con|prn|aux|nul|(com|lpt)\d")


def rule_address(full_name: str) -> str:
    set_name, _, short_name = full_name.partition("/")
    return f"{segment(set_name)}/{segment(short_name)}.html"


def chapter_address(game: str, chapter: str, name: str = "") -> str:
    """A part of one game's pages, such as its units, or one `name` in it."""
    return f"{segment(game)}/{chapter}/{f'{segment(name)}.html' if name else HOME}"


def pair_address(one: str, other: str) -> str:
    return f"conflicts--{'--'.join(sorted({segment(one), segment(other)}))}.html"


def as_markdown(address: str) -> str:
    """The file from which MkDocs makes that page."""
    return f"{address.removesuffix('.html')}.md"


def segment(name: str) -> str:
    """A plain name is kept. Any other gets a digest, after a `_` that no plain name holds."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    plain = "-".join(re.findall(r"[a-z0-9]+", letters))[:_LONGEST]
    if plain and plain == name and not _RESERVED.fullmatch(name):
        return name
    return f"{plain or 'page'}_{sha256(name.encode(errors='replace')).hexdigest()[:10]}"
