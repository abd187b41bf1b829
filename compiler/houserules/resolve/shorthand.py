"""Forces as players jot them down, put as the grammar has them: `3 inf, 2 arm`.

Only the game's units tell `3inf` from a name such as `88mm`, so this needs a scope.
"""

import re
from collections.abc import Callable

from houserules.ir.declarations import Unit
from houserules.resolve.scope import Scope
from houserules.syntax.parser import LOOKALIKES

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_LONGEST_NAME = 4
_QUOTED = r'["“„][^"“”]*["”“]'
_WORD = r"\w+(?:-\w+)*"
_GLUED = re.compile(rf"{_QUOTED}|(?<![\w.-])(\d+)([^\W\d]+)(?![\w-])")
_PIECES = re.compile(rf"{_QUOTED}|{_WORD}|.")

# While the rewrites run, each unit's name stands between two control characters.
_OPEN, _CLOSE = "\x02", "\x03"
_UNIT = f"{_OPEN}[^{_CLOSE}]*{_CLOSE}"
_NEXT = rf"(?=\d+ (?:{_WORD} )?{_OPEN})"
_REWRITES = [
    (rf"(?<={_CLOSE})\.", ""),
    *((rf"\b{word} (?=(?:{_WORD} )?{_OPEN})", f"{at} ") for at, word in enumerate(_NUMBERS, 1)),
    (rf"\ban? (?={_OPEN})", ""),
    (rf"(?<=\d),(?=\d{{3}} {_OPEN})", ""),
    (rf"(?<=\d) ?[x*] ?(?=(?:{_WORD} )?{_OPEN})", " "),
    (rf"({_UNIT}) ?(?:x ?(\d+)|\((\d+)\))", r"\2\3 \1"),
    (rf"(?<={_CLOSE}) ?(?:[;/&]|, and\b) ?(?={_OPEN}|{_NEXT})", ", "),
    (rf"(?<={_CLOSE}) ?[,;]$", ""),
]
# With every count after its unit, as in `inf 3, arm: 2`.
_COUNT_LAST = rf"({_UNIT}) ?[:=*]? ?(\d+)[,;]? ?"


def longhand(scope: Scope, text: str, is_force: bool) -> str:
    """In a text that `is_force` and no more, the first letters of a name are known for a unit."""

    def is_unit(name: str) -> bool:
        return bool(scope.lookup(Unit, name) or (is_force and scope.units_beginning(name)))

    def apart(glued: re.Match[str]) -> str:
        letters = (glued[2] or "").lower()
        names = (letters, letters.removeprefix("x"))
        meant = next(filter(scope.units_beginning, names), "")
        return f"{glued[1]} {meant}" if meant and not scope.lookup(Unit, glued[0]) else glued[0]

    plain = re.sub(rf"{_QUOTED}|([^\x00-\x7f])", _plainer, re.sub("[\x02\x03]", " ", text))
    marked = _marked(_PIECES.findall(_GLUED.sub(apart, plain)), is_unit)
    if _OPEN not in marked:
        return text
    for pattern, written in _REWRITES:
        marked = re.sub(pattern, written, marked, flags=re.IGNORECASE)
    if is_force and not re.sub(_COUNT_LAST, "", marked):
        marked = re.sub(_COUNT_LAST, r"\2 \1 ", marked).strip()
    marked = re.sub(rf"(?<={_CLOSE}) {_NEXT}", ", ", marked)
    return re.sub(f"[{_OPEN}{_CLOSE}]", "", marked)


def _plainer(match: re.Match[str]) -> str:
    return match[0].translate(LOOKALIKES) if match[1] else match[0]


def _marked(pieces: list[str], is_unit: Callable[[str], bool]) -> str:
    """The pieces joined again, with the longest name of a unit marked wherever one begins."""
    text, at = "", 0
    while at < len(pieces):
        names = ("".join(pieces[at : at + 2 * words - 1]) for words in range(_LONGEST_NAME, 0, -1))
        name = next((it for it in names if _can_be_a_name(it) and is_unit(it)), "")
        text += f"{_OPEN}{name}{_CLOSE}" if name else pieces[at]
        at += len(_PIECES.findall(name)) or 1
    return text


def _can_be_a_name(text: str) -> bool:
    is_a_count = text.lower() in ("a", "an", "and", "x", *_NUMBERS) or text.isdecimal()
    return not is_a_count and bool(re.fullmatch(rf"{_WORD}(?: {_WORD})*", text))
