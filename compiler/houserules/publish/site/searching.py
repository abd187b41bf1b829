"""What search knows of a page: its words, and all else that a player might type for them."""

import re
from collections.abc import Iterable, Iterator

from houserules.ir.rulebook import Rulebook
from houserules.ir.spelling import plural
from houserules.publish.gists import Gist, aliases, unaccented, words
from houserules.publish.site.escaping import for_theme


class Thesaurus:
    """Phrases that mean the same: a game's own aliases, and the players' `slang`."""

    def __init__(self, book: Rulebook | None, slang: Iterable[list[str]]) -> None:
        self._slang = [self._spellings(it) for it in slang]
        self._aliases = [self._spellings(it) for it in aliases(book)] if book else []

    @staticmethod
    def _spellings(phrases: Iterable[str]) -> list[str]:
        plain = [" ".join(words(it)) for it in phrases]
        return list(filter(None, dict.fromkeys([*plain, *map(plural, plain)])))

    def markdown(self, gist: Gist) -> str:
        """Search reads this. A title's other names count as the title, and are never shown."""
        title = words(gist.title)
        others = [*self._synonyms(gist.title, self._aliases + self._slang), *map(plural, title)]
        others += unaccented(title)
        hidden = " ".join(it for it in dict.fromkeys(others) if it not in title)
        lines = [f"<h1 id=title>{for_theme(gist.title)} <sub>{for_theme(hidden)}</sub></h1>"]
        return "\n\n".join([*lines, *(f"<p>{for_theme(it)}</p>" for it in gist.paragraphs)])

    def tags(self, gist: Gist) -> list[str]:
        """Results always show the first, which tells rules of one title apart."""
        text = " ".join(gist.paragraphs)
        known = set(words(f"{gist.title} {text}"))
        plurals = map(plural, sorted(self._nouns(text)))
        names = words(" ".join(gist.names))
        plain = unaccented([*words(text), *names])
        others = dict.fromkeys([*self._synonyms(text, self._slang), *names, *plurals, *plain])
        return [for_theme(gist.source), for_theme(" ".join(it for it in others if it not in known))]

    @staticmethod
    def _nouns(text: str) -> set[str]:
        """Words that stand after an article are those that may be sought in the plural."""
        return set(re.findall(r"\b(?:an?|the|each|one|1) (?=(\w{3,}))", text.lower()))

    @staticmethod
    def _synonyms(text: str, groups: list[list[str]]) -> Iterator[str]:
        """Single words only, since the parts of a phrase mean other things."""
        padded = f" {' '.join(words(text))} "
        for group in groups:
            if any(f" {it} " in padded for it in group):
                yield from (it for it in group if " " not in it)


def boost(gist: Gist) -> float:
    """The theme's search ignores length, so of two titles that match, the shorter is put first."""
    return round(gist.weight * (1 + 0.5 / max(len(words(gist.title)), 1)), 3)
