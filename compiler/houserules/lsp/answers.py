"""The answer to each request. All run on the worker's thread, and see the unsaved text."""

from lsprotocol import types

from houserules.lsp.completion import completions
from houserules.lsp.cursor import Cursor
from houserules.lsp.documents import Document
from houserules.lsp.edits import edit_between
from houserules.lsp.fixes import quick_fixes
from houserules.lsp.glossary import Glossary
from houserules.lsp.help import explained
from houserules.lsp.pointing import rule_at, word_at
from houserules.lsp.problems import location
from houserules.lsp.reviews import Review
from houserules.lsp.symbols import symbols
from houserules.lsp.workspace import Workspace
from houserules.resolve.formatting import formatted


def completion(
    workspace: Workspace, document: Document, params: types.CompletionParams
) -> types.CompletionList:
    cursor = Cursor(document, document.offset(params.position), workspace.store)
    glossary = _glossary(workspace, workspace.with_words(document, typing_at=cursor.offset))
    # Or an editor would keep this list for the next word too, if some name has a space there.
    return types.CompletionList(is_incomplete=True, items=completions(cursor, glossary))


def hover(
    workspace: Workspace, document: Document, params: types.HoverParams
) -> types.Hover | None:
    """A word that has a meaning is explained. Anywhere else in a rule, its card is shown."""
    cursor = Cursor(document, document.offset(params.position), workspace.store)
    glossary = _glossary(workspace, workspace.with_words(document))
    pointed = word_at(cursor, glossary) or rule_at(cursor, glossary)
    if pointed is None:
        return None
    text = explained(pointed.word, glossary, workspace.review(document).findings)
    contents = types.MarkupContent(types.MarkupKind.Markdown, text)
    return types.Hover(contents, document.range(pointed.start, pointed.end))


def definition(
    workspace: Workspace, document: Document, params: types.DefinitionParams
) -> types.Location | None:
    cursor = Cursor(document, document.offset(params.position), workspace.store)
    review = workspace.review(document)
    pointed = word_at(cursor, _glossary(workspace, review))
    span = pointed and pointed.word.span and review.placed(pointed.word.span)
    return location(document, span) if span else None


def code_action(
    workspace: Workspace, document: Document, params: types.CodeActionParams
) -> list[types.CodeAction]:
    return list(quick_fixes(workspace.review(document), params.range))


def document_symbol(
    workspace: Workspace, document: Document, _: types.DocumentSymbolParams
) -> list[types.DocumentSymbol]:
    return symbols(document, workspace.store)


def formatting(
    workspace: Workspace, document: Document, _: types.DocumentFormattingParams
) -> list[types.TextEdit]:
    text = formatted(document.source, document.path, workspace.store)
    if text == document.text:
        return []
    start, old_end, new_end = edit_between(document.text, text)
    lines = text[start:new_end].replace("\n", document.line_end)
    return [types.TextEdit(document.range(start, old_end), lines)]


def _glossary(workspace: Workspace, review: Review) -> Glossary:
    return Glossary(review.book, review.document.path.parent, workspace.store)
