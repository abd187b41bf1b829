"""The text of a game file as blocks of lines, each sealed so that damage can be placed.

A block ends in a `check` line. Its first word depends on every line of the file so far, and its
second has two digits for each line of the block. Spacing and the style of quotes and dashes are
left out of both, so an editor or a mail program may change those.
"""

import hashlib
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from houserules.diagnostics import Code, RulesError, Source, Span, fault

_CHECK, _END = "check", "end of game"
_LOOKALIKES = str.maketrans("“”„‘’‐‑‒–—−", '"""\'\'------', "\ufeff\u200b")


@dataclass(frozen=True)
class Block:
    """`notes` are the comment lines that somebody has written above it or in it."""

    lines: tuple[str, ...]
    notes: tuple[str, ...] = ()
    spans: tuple[Span, ...] = field(default=(), compare=False)


def plain(line: str) -> str:
    return " ".join(_typed(line).split())


def _typed(line: str) -> str:
    return line if line.isascii() else line.translate(_LOOKALIKES)


@lru_cache(maxsize=1 << 16)
def _digest(line: str) -> str:
    """Remembered, since nearly every line that is written has just been read."""
    return hashlib.sha256(plain(line).encode(errors="replace")).hexdigest()


def _seal(previous: str, lines: Iterable[str]) -> tuple[str, str]:
    digests = list(map(_digest, lines))
    whole = hashlib.sha256("".join([previous, *digests]).encode()).hexdigest()
    return whole[:10], "".join(it[:2] for it in digests)


def write_blocks(blocks: Iterable[Block], last_notes: Iterable[str] = ()) -> str:
    texts, seal = [], ""
    for block in (*blocks, Block((_END,), tuple(last_notes))):
        (head, *body), (seal, marks) = block.lines, _seal(seal, block.lines)
        indented = (f"    {line}" for line in (*body, f"{_CHECK} {seal} {marks}"))
        texts.append("\n".join([*block.notes, head, *indented]))
    return "\n\n".join(texts) + "\n"


def damaged(span: Span, what: str) -> RulesError:
    hint = "The file has been left as it is. Restore that line, or go back to a copy of the file."
    return fault(Code.FILE, f"This game file is damaged in line {span.line}: {what}.", span, hint)


def lines_of(source: Source) -> Iterator[Span]:
    return (Span(source, *it.span()) for it in re.finditer(r"\S(.*\S)?", source.text))


def read_blocks(source: Source) -> tuple[list[Block], tuple[str, ...]]:
    """The blocks, and the comments after the last."""
    blocks: list[Block] = []
    spans, notes, seal, last = list[Span](), list[str](), "", Span(source, 0, 0)
    for last in lines_of(source):
        words = plain(last.text).lower().split()
        if not words or words[0].startswith("#"):
            notes += [last.text] if words else []
        elif blocks and blocks[-1].lines == (_END,):
            raise damaged(last, "it comes after the end of the game")
        elif words[0] != _CHECK:
            spans.append(last)
        else:
            seal = _checked(seal, spans, last, words[1:])
            lines = tuple(_typed(it.text) for it in spans)
            blocks.append(Block((plain(lines[0]), *lines[1:]), tuple(notes), tuple(spans)))
            spans, notes = [], []
    if not blocks or blocks[-1].lines != (_END,):
        raise damaged(last, "the file stops there, before its end")
    return blocks[:-1], (*blocks[-1].notes, *notes)


def _checked(previous: str, spans: list[Span], check: Span, words: list[str]) -> str:
    seal, marks = _seal(previous, (it.text for it in spans))
    if spans and words == [seal, marks]:
        return seal
    stated = "".join(words[1:])
    if not spans or words[:1] == [seal] or len(words) != 2:
        raise damaged(check, "this check does not fit the lines above it")
    for at, span in enumerate(spans):
        if marks[2 * at : 2 * at + 2] != stated[2 * at : 2 * at + 2]:
            raise damaged(span, "this line has been changed or added, or one before it taken out")
    if len(stated) > len(marks):
        raise damaged(check, "a line before this one has been taken out")
    raise damaged(spans[0], "this entry or its check has been changed, or one before it is missing")
