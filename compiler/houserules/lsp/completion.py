"""What could be typed at a cursor."""

from collections.abc import Iterator

from lsprotocol import types
from lsprotocol.types import CompletionItemKind as Kind

from houserules.lsp.cursor import Cursor
from houserules.lsp.glossary import Glossary
from houserules.lsp.help import brief
from houserules.lsp.slots import slot_at
from houserules.lsp.sorts import Sort
from houserules.lsp.words import Word
from houserules.syntax.blocks import BLOCKS

_KINDS = {
    Sort.VARIABLE | Sort.PARAMETER: Kind.Variable,
    Sort.UNIT | Sort.UNIT_GROUP: Kind.Class,
    Sort.SPACE | Sort.SPACE_GROUP: Kind.Constant,
    Sort.QUANTITY | Sort.VALUE | Sort.CONDITION: Kind.Property,
    Sort.EDITION | Sort.SET | Sort.RULE: Kind.Module,
    Sort.ACT | Sort.ACTION | Sort.PROCEDURE: Kind.Function,
    Sort.EVENT: Kind.Event,
}
# For a line that has gone wrong before the cursor.
_USUAL = Sort.UNIT | Sort.SPACE | Sort.NATION | Sort.QUANTITY | Sort.VALUE | Sort.CONDITION


def completions(cursor: Cursor, glossary: Glossary) -> list[types.CompletionItem]:
    is_past_quote = cursor.is_shut and cursor.offset == cursor.end
    if cursor.is_in_comment or is_past_quote:
        return []
    items = {it.label: it for it in (*_names(cursor, glossary), *_keywords(cursor))}
    for rank, item in enumerate(items.values()):
        item.sort_text = f"{rank:04}"
    return list(items.values())


def _names(cursor: Cursor, glossary: Glossary) -> Iterator[types.CompletionItem]:
    wanted, begun, run = slot_at(cursor, glossary)
    if not cursor.so_far.is_sound:
        wanted = _USUAL
    words = [*cursor.variables, *glossary.words]
    if wanted & (Sort.SET | Sort.EDITION):
        words += glossary.sets()
    home, slash, _ = cursor.typed.partition("/")
    if slash and wanted & (Sort.SET | Sort.RULE):
        words, wanted = glossary.rules_of(home), Sort.RULE
    if cursor.is_quoted:
        spaces = (it for it in words if it.sort is Sort.SPACE and Sort.SPACE in wanted)
        yield from (_item(cursor, it, f'"{it.text}"') for it in spaces)
        return
    # The grammar may have taken a name's first word for a keyword, as in `end of`.
    before = run or cursor.beginning.lower().split()[-1:]
    yield from _continuations(cursor, before, [it for it in words if it.sort & begun])
    for word in sorted((it for it in words if it.sort & wanted), key=lambda it: _rank(it, wanted)):
        yield _item(cursor, word, _as_written(word))


def _continuations(
    cursor: Cursor, run: list[str], words: list[Word]
) -> Iterator[types.CompletionItem]:
    """The rest of each name whose first words end the run."""
    for word in words:
        parts = word.text.split()
        for count in range(1, min(len(parts), len(run) + 1)):
            if [it.lower() for it in parts[:count]] == run[-count:]:
                yield _item(cursor, word, " ".join(parts[count:]))


def _as_written(word: Word) -> str:
    return f'"{word.text}"' if word.sort is Sort.SPACE and not word.text.isalpha() else word.text


def _rank(word: Word, wanted: Sort) -> int:
    return min(it.value for it in word.sort & wanted)


def _item(cursor: Cursor, word: Word, text: str) -> types.CompletionItem:
    opening = cursor.typed[:1] if cursor.is_quoted else ""
    return types.CompletionItem(
        word.text,
        kind=next((kind for sort, kind in _KINDS.items() if word.sort & sort), Kind.EnumMember),
        detail=word.noun,
        documentation=brief(word) or None,
        filter_text=opening + text.strip('"'),
        text_edit=_edit(cursor, text),
    )


def _keywords(cursor: Cursor) -> Iterator[types.CompletionItem]:
    for word in () if cursor.is_quoted else cursor.so_far.keywords:
        models = [] if cursor.beginning else BLOCKS[cursor.block].models_for(word)
        yield types.CompletionItem(
            word,
            kind=Kind.Keyword,
            detail=" · ".join(models) or None,
            text_edit=_edit(cursor, word),
        )


def _edit(cursor: Cursor, text: str) -> types.TextEdit:
    """A quotation that is still open runs to the end of its row, which is not to be lost."""
    end = cursor.end if cursor.is_shut or not cursor.is_quoted else cursor.offset
    return types.TextEdit(cursor.document.range(cursor.start, end), text)
