"""How names and values are spelt."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache

from houserules.ir.expressions import Value


@lru_cache(maxsize=4096)
def slug(text: str) -> str:
    """Letter case, spaces and hyphens make no difference to a name."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return re.sub(r"[\s_‐‑‒–—−-]+", "-", folded).strip("-")


@lru_cache(maxsize=4096)
def unadorned(text: str) -> str:
    """Without stops and the accents of Latin letters, as it is typed in a hurry."""
    bare = re.sub(r"(?<=[A-Za-z])[\u0300-\u036f]+|\.", "", unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFC", bare)


def gazetted(text: str) -> str:
    """In the name of a space only letters and digits count, and accents do not."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def plural(noun: str) -> str:
    """The regular plural. A unit with another one states it."""
    lower = noun.lower()
    if re.search(r"(ntry|llery|lry|craft|[^su]s|...men)$", lower) or not noun[-1:].isalnum():
        return noun
    if re.search(r"[^aeiou]y$", lower):
        return noun[:-1] + "ies"
    return noun + ("es" if re.search(r"(s|x|z|(?<!me)(?<!te)ch|sh)$", lower) else "s")


def agreeing(noun: str, one: str, many: str) -> str:
    """The word that goes with a name, which may be a plural such as `ski troops`."""
    head = re.split(r"[ -]of[ -]", noun.lower())[0]
    return many if re.search(r"([^siu]s|...men)$", head) and not head.endswith("corps") else one


def numeral(value: Fraction) -> str:
    """As a decimal if that is exact, and otherwise as a fraction."""
    for places in range(7):
        scaled = value * 10**places
        if scaled.denominator == 1:
            whole, part = divmod(abs(scaled.numerator), 10**places)
            return f"{'-' * (value < 0)}{whole}" + (f".{part:0{places}}" if places else "")
    return str(value)


def shown(value: Value) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return ", ".join(value) or "none"
    return numeral(value) if isinstance(value, Fraction) else value
