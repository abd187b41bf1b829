"""Tables to roll on, a row to a paragraph."""

from collections.abc import Iterator
from itertools import groupby

from houserules.ir.declarations import Row, Table
from houserules.wording.english import capitalized, sentence
from houserules.wording.values import value
from houserules.wording.voice import Voice


def table_name(table: Table) -> str:
    """A title such as "Chart 2" needs nothing added."""
    words = table.title.lower().split() or [""]
    if words[-1].isdigit():
        return table.title
    return f"the {table.title}" if words[-1] in ("table", "chart") else f"the {table.title} table"


def table_paragraphs(voice: Voice, table: Table) -> Iterator[str]:
    is_double = any(row.second for row in table.rows)
    how = ", by first die and then second" if is_double else ""
    yield f"{capitalized(table_name(table))}{how}:"
    rows = sorted(table.rows, key=lambda row: (row.low, row.second))
    for faces, run in groupby(rows, key=_faces):
        results = (f"({row.second}) " * bool(row.second) + value(voice, row.result) for row in run)
        yield f"{faces}: {sentence(', '.join(results))}"


def _faces(row: Row) -> str:
    return str(row.low) if row.low == row.high else f"{row.low}\u2013{row.high}"
