"""All that a game file holds, and its text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum

from houserules.diagnostics import Code, Source, Span, fault
from houserules.referee.world import World
from houserules.table.blocks import Block, damaged, lines_of, plain, read_blocks, write_blocks
from houserules.table.pinning import Request
from houserules.table.speech import pieces_of
from houserules.table.worlds import read_world, write_world

FORMAT = 1
_TITLE = "houserules game, format"
_TABLE, _PROGRAM = "table", "program"


class Kind(StrEnum):
    NEW = "new"
    DO = "do"
    EDIT = "edit"
    AMEND = "amend"
    UNDONE = "undone"


@dataclass(frozen=True)
class Entry:
    """`said` is what was typed, and `rolled` the dice that the program rolled for it.

    A `NEW` or `AMEND` entry has the rules that hold from then on.
    """

    kind: Kind
    said: tuple[str, ...] = ()
    rolled: tuple[int, ...] = ()
    log: tuple[str, ...] = ()
    request: Request | None = None
    rules: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    span: Span | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Record:
    """`positions` are those after some numbers of entries, which spares replaying the game."""

    is_table_dice: bool = False
    seed: int | None = None
    entries: tuple[Entry, ...] = ()
    positions: tuple[tuple[int, World], ...] = ()
    first_notes: tuple[str, ...] = ()
    last_notes: tuple[str, ...] = ()


def write_record(record: Record) -> str:
    return write_blocks(_blocks(record), record.last_notes)


def _blocks(record: Record) -> Iterator[Block]:
    header = [f"{_TITLE} {FORMAT}", f"dice {_TABLE if record.is_table_dice else _PROGRAM}"]
    yield Block(
        (*header, *([] if record.seed is None else [f"seed {record.seed}"])), record.first_notes
    )
    for number, entry in enumerate(record.entries, start=1):
        lines = [f"{number}. {entry.kind} {'; '.join(entry.said)}".rstrip()]
        lines += [f"under {entry.request.as_json()}"] if entry.request else []
        lines += [f"rolled {' '.join(map(str, entry.rolled))}"] if entry.rolled else []
        yield Block((*lines, *(f"| {it}" for it in entry.log)), entry.notes)
    for number, world in record.positions:
        yield Block((f"position after entry {number}", *write_world(world)))
    for number, entry in enumerate(record.entries, start=1):
        if entry.rules:
            yield Block((f"compiled rules of entry {number}", *entry.rules))


def read_record(source: Source) -> Record:
    _check_title(source)
    (header, *blocks), notes = read_blocks(source)
    block = header
    try:
        settings = dict(plain(line).split() for line in header.lines[1:])
        seed = int(settings["seed"]) if "seed" in settings else None
        record = Record(settings["dice"] == _TABLE, seed, first_notes=header.notes)
        entries, positions = list[Entry](), list[tuple[int, World]]()
        for block in blocks:
            (first, *words), body = block.lines[0].split(), block.lines[1:]
            if first == "position":
                positions.append((int(words[-1]), read_world(map(plain, body))))
            elif first == "compiled":
                at = int(words[-1]) - 1
                entries[at] = replace(entries[at], rules=tuple(it.strip() for it in body))
            else:
                entries.append(_entry(block))
                continue
            notes = (*block.notes, *notes)
        if not (entries[0].kind is Kind.NEW and entries[0].rules):
            raise ValueError
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError):
        raise damaged(block.spans[0], "this part cannot be understood") from None
    return replace(record, entries=tuple(entries), positions=tuple(positions), last_notes=notes)


def _check_title(source: Source) -> None:
    first = next((it for it in lines_of(source) if not plain(it.text).startswith("#")), None)
    stated = re.fullmatch(rf"{_TITLE} (\d{{1,6}})", plain(first.text)) if first else None
    if stated and int(stated[1]) > FORMAT:
        message = f"This game has format {stated[1]}, and this program reads up to {FORMAT}."
        raise fault(Code.FILE, message, first, "Upgrade houserules.")
    if not stated and not re.search(r"(?m)^[^\S\n]*check \w{10} ", source.text):
        message = f"{source.name} is not a game file{'' if first else ': it is empty'}."
        raise fault(
            Code.FILE, message, first or Span(source, 0, 0), "`houserules game new` makes one."
        )


def _entry(block: Block) -> Entry:
    _, kind, *said = block.lines[0].split(" ", 2)
    parts = {line.split()[0]: plain(line).partition(" ")[2] for line in block.lines[1:]}
    return Entry(
        Kind(kind),
        tuple(pieces_of(said)),
        tuple(map(int, parts.get("rolled", "").split())),
        tuple(line[2:].replace("\xa0", " ") for line in block.lines[1:] if line.startswith("|")),
        Request.from_json(parts["under"]) if "under" in parts else None,
        notes=block.notes,
        span=block.spans[0],
    )
