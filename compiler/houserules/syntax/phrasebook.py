"""Other ways to put a faulty line. `grammar/phrasebook.yaml` has them, with their notation."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import yaml

from houserules.syntax.blocks import Block

_TOKEN = re.compile(
    r"""["“][^"“”]*["”]|(?:[^\W\d]\.){2,}|\d+(?:\.\d+)?%?(?![\w-])|\w+(?:[-/]\w+)*"""
    r"""|['’][st]\b|[<>!=]=|<>|//|--|[-=]>|&&|\S"""
)
_SLOT = re.compile(r"\{(\w+)(?:[=:](.+?))?\}")
# How many words and signs a slot may hold.
_SIZES = {"n": 1, "m": 1, "share": 1, "word": 1, "name": 1, "quantity": 3, "units": 6}
# These slots hold only what the game has a name for.
_NAMED = {"nation": 3, "side": 1, "space": 4, "phase": 3, "rule": 3, "pieces": 4}
_LONGEST_LINE = 40
_END = "<end>"

# Where a pattern has got to in the line, and what its slots hold.
_Match = tuple[int, dict[str, str]]


@cache
def book(name: str = "phrasebook") -> dict[str, Any]:
    text = files("houserules.grammar").joinpath(f"{name}.yaml").read_text("utf-8")
    return dict(yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


class _Part(NamedTuple):
    """One of some words, or else whatever its slot can hold."""

    slot: str
    choices: frozenset[str]
    is_optional: bool


@cache
def _parts(pattern: str) -> tuple[_Part, ...]:
    def part(text: str) -> _Part:
        slot, is_optional = _SLOT.fullmatch(text), len(text) > 2 and text[0] == "["
        words = slot[2] if slot else text[1:-1] if is_optional else text
        return _Part(
            slot[1] if slot else "", frozenset(words.split("|") if words else ()), is_optional
        )

    return tuple(map(part, pattern.removeprefix("... ").split()))


@cache
def _needed(pattern: str) -> list[frozenset[str]]:
    """A line can match only if it has a word from each of these."""
    return [it.choices for it in _parts(pattern) if it.choices and not it.is_optional]


@dataclass
class Wording:
    """One line as its words and signs. `is_a` tells whether the game has a name of some sort."""

    text: str
    is_a: Callable[[str, str], bool]

    def __post_init__(self) -> None:
        self._tokens = list(_TOKEN.finditer(self.text))
        self._words = [it[0].lower().replace("’", "'") for it in self._tokens]
        self._present = {*self._words, _END}

    def __len__(self) -> int:
        return len(self._words)

    @property
    def is_long(self) -> bool:
        """Such a line would match in too many ways. Most likely it is text without its quotes."""
        return len(self) > _LONGEST_LINE

    @property
    def is_absurd(self) -> bool:
        return any(map(self.mentions, book()["absurd"]))

    def tidied(self) -> str:
        """With every single word or sign put as the language has it."""
        line = self
        for pattern, correction in book()["words"].items():
            while text := next(line._rewritten(f"... {pattern}", correction), ""):
                line = Wording(text, self.is_a)
        return line.text

    def rephrased(self) -> Iterator[str]:
        for section in ["text"] if self.is_long else ["lines", "text"]:
            for pattern, correction in book()[section].items():
                yield from self._rewritten(pattern, correction)

    def reconnected(self, block: Block, in_gaps: bool) -> Iterator[str]:
        """With one of the small words that such a line has, in place of another or in a gap."""
        small, models = book()["connectives"], " ".join(block.models_for(self._words[0]))
        wanted = [it for it in small if it in _TOKEN.findall(models)]
        swaps = [(at, at + 1) for at, word in enumerate(self._words) if word in small]
        gaps = [(at, at) for at in range(len(self) - 1, 0, -1) if in_gaps]
        for start, end in (*swaps, *gaps):
            yield from (self._spliced(start, end, word) for word in wanted)

    def mentions(self, pattern: str) -> bool:
        """Whether each part of a pattern is somewhere in the line, in any order."""
        return all(
            any(any(self._ends(part, at, is_last=False)) for at in range(len(self)))
            for part in _parts(pattern)
        )

    def _rewritten(self, pattern: str, correction: str) -> Iterator[str]:
        if any(map(self._present.isdisjoint, _needed(pattern))):
            return
        for start in range(len(self) if pattern.startswith("... ") else 1):
            for end, slots in self._matches(_parts(pattern), start):
                yield self._spliced(start, end, _filled(correction, slots))

    def _matches(self, parts: tuple[_Part, ...], at: int) -> Iterator[_Match]:
        if not parts:
            yield at, {}
            return
        for end, held in self._ends(parts[0], at, is_last=len(parts) == 1):
            for last, slots in self._matches(parts[1:], end):
                yield last, {parts[0].slot: held, **slots}

    def _ends(self, part: _Part, at: int, is_last: bool) -> Iterator[tuple[int, str]]:
        """Each place up to which one part of a pattern can match, with the text that it takes."""
        if not part.choices:
            sort = part.slot.removeprefix("other_")
            longest = _SIZES.get(sort) or _NAMED.get(sort)
            ends = range(at + 1, min(len(self), at + (longest or len(self))) + 1)
            for end in ends[-1:] if is_last and not longest else ends:
                if held := self._held(sort, at, end):
                    yield end, held
        elif at < len(self) and self._words[at] in part.choices:
            yield at + 1, self._words[at]
        if part.is_optional or (at == len(self) and _END in part.choices):
            yield at, ""

    def _held(self, slot: str, start: int, end: int) -> str:
        """What a slot would hold of these words, if they are of its kind."""
        text = self._between(start, end)
        fits: object = True
        match slot:
            case "n" | "m":
                fits = re.fullmatch(r"\d[\d.]*", text)
            case "share":
                fits = re.fullmatch(r"\d[\d.]*%", text)
            case "word":
                fits = text[0].isalpha()
            case "name":
                fits = text.islower() and ("-" in text or not self._between(end, end + 1).islower())
            case "units":
                fits = all(it[0].isalpha() or it[0] in ',"' for it in self._words[start:end])
            case "title":
                has_figures = re.search(r"\d,", text)
                fits = re.fullmatch(r"""[\w'‘"“][^"“”]*["”]?""", text) and not has_figures
            case "quantity":
                text = book()["quantities"].get(text.lower(), text.lower())
                fits = self.is_a(slot, text)
            case _ if slot in _NAMED:
                is_bare = self._words[start][0].isalpha() and self._words[end - 1][0].isalnum()
                is_quoted = end == start + 1 and text[0] in '"“'
                fits = (is_bare or is_quoted) and self.is_a(slot, text.strip('"“”'))
        return text if fits else ""

    def _between(self, start: int, end: int) -> str:
        if start >= (end := min(end, len(self))):
            return ""
        return self.text[self._tokens[start].start() : self._tokens[end - 1].end()]

    def _spliced(self, start: int, end: int, middle: str) -> str:
        text = ""
        for piece in filter(None, (self._between(0, start), middle, self._between(end, len(self)))):
            is_glued = not text or text.endswith("(") or piece[0] in ",:.)"
            text += piece if is_glued else f" {piece}"
        return text


def _filled(correction: str, slots: dict[str, str]) -> str:
    def fill(slot: re.Match[str]) -> str:
        text = slots[slot[1]]
        if slot[2] == "joined":
            return "-".join(re.findall(r"[\w/]+", re.sub("['’]", "", text.lower())))
        return _quoted(text) if slot[2] else text

    return _SLOT.sub(fill, correction.replace("\\n", "\n"))


def _quoted(text: str) -> str:
    """In double quotes, in place of any that it has at its ends."""
    inner = re.sub(r"""^["“„]|["”]$|^['‘](.*)['’]$""", r"\1", text)
    if inner.count('"') % 2 and text.endswith('"'):
        inner += '"'  # That quote closed one inside the text.
    return '"{}"'.format(re.sub(r'(["\\])', r"\\\1", inner))
