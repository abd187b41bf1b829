"""Where each page lives. An address depends on a name alone, so links outlast other changes."""

import posixpath
import re
import unicodedata
from hashlib import sha256

HOME = "index.md"
CARDS = "cards.pdf"

_LONGEST = 60
# Names that mean something to MkDocs, to its theme or to Windows.
_RESERVED = re.compile(r"index|readme|assets|search|templates|con|prn|aux|nul|(com|lpt)\d")


def rule_address(full_name: str) -> str:
    set_name, _, short_name = full_name.partition("/")
    return f"{_segment(set_name)}/{_segment(short_name)}.md"


def overview_address(name: str) -> str:
    return f"{_segment(name)}/{HOME}"


def relative(address: str, page: str) -> str:
    """`address` as a link on `page`."""
    return posixpath.relpath(f"/{address}", f"/{posixpath.dirname(page)}")


def _segment(name: str) -> str:
    """A plain name is kept. Any other gets a digest, after a `_` that no plain name holds."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    plain = "-".join(re.findall(r"[a-z0-9]+", letters))[:_LONGEST]
    if plain and plain == name and not _RESERVED.fullmatch(name):
        return name
    return f"{plain or 'page'}_{sha256(name.encode()).hexdigest()[:10]}"
