"""What a new set is called, from the name of its folder."""

import re
import unicodedata
from collections.abc import Collection

from houserules.ir.spelling import slug
from houserules.publish.gists import unaccented
from houserules.wording.english import capitalized

_LONGEST_NAME = 50


def set_name(folder: str, taken: Collection[str]) -> str:
    """One word that needs no quotes, in a file or in a terminal."""
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", slug(folder)))
    name = "-".join(unaccented(words))[:_LONGEST_NAME].strip("-") or "our-rules"
    while name in taken or not any(map(str.isalpha, name)):
        name = f"our-{name}"
    return name


def set_title(folder: str) -> str:
    """A name with capitals or spaces is taken to be a title already."""
    text = "".join(it if it.isprintable() else " " for it in unicodedata.normalize("NFC", folder))
    text = re.sub(r'["“”„\\]', "'", text)
    if text.islower() and " " not in text:
        text = " ".join(map(capitalized, re.split("[-_]", text)))
    return " ".join(text.split()) or "Our Rules"
