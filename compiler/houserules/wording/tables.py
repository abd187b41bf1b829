"""Tables to roll on, a row to a paragraph."""

from collections.abc import Iterator
from itertools import groupby

from houserules.ir.declarations import Row, Table
from houserules.wording.english import capitalized, counted, sentence
from houserules.wording.nouns import table_name
from houserules.wording.values import value
from houserules.wording.voice import Voice


def deck_name(table: Table) -> str:
    return f"the {table.title}" + " deck" * (not table.title.lower().endswith("deck"))


def table_paragraphs(voice: Voice, table: Table) -> Iterator[str]:
    if table.name in voice.nouns.book.decks:
        yield f"{capitalized(deck_name(table))}, which is shuffled anew when it runs out:"
        for row in table.rows:
            yield f"{cards_of(row)}: {sentence(value(voice, row.result))}"
        return
    is_double = any(row.second for row in table.rows)
    how = ", by first die and then second" if is_double else ""
    yield f"{capitalized(table_name(table))}{how}:"
    rows = sorted(table.rows, key=lambda row: (row.low, row.second))
    for faces, run in groupby(rows, key=faces_of):
        results = (f"({row.second}) " * bool(row.second) + value(voice, row.result) for row in run)
        yield f"{faces}: {sentence(', '.join(results))}"


def cards_of(row: Row) -> str:
    return counted(row.high - row.low + 1, "card")


def faces_of(row: Row) -> str:
    return str(row.low) if row.low == row.high else f"{row.low}\u2013{row.high}"
