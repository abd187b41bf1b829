"""A file's sections, rules, declarations and examples, for an editor's outline."""

from lsprotocol import types
from lsprotocol.types import SymbolKind as Kind

from houserules.lsp.documents import Document
from houserules.lsp.problems import first_row
from houserules.store import Store
from houserules.syntax.reader import read_lines
from houserules.syntax.tree import Tree

_KINDS = {
    "header": Kind.Package,
    "section": Kind.Namespace,
    "rule": Kind.Class,
    **dict.fromkeys(("unit", "nation", "side"), Kind.Struct),
    **dict.fromkeys(("step", "phase", "withdrawal", "trigger", "volley"), Kind.Event),
    **dict.fromkeys(("action", "procedure", "ability"), Kind.Function),
    **dict.fromkeys(("quantity", "counter", "definition"), Kind.Property),
    **dict.fromkeys(("table", "region", "tag"), Kind.Enum),
    "parameter": Kind.Variable,
    "example": Kind.Method,
}


def symbols(document: Document, store: Store) -> list[types.DocumentSymbol]:
    heads = [it for top in document.branches for it in (top, *top.twigs)]
    ends = {it.start: it.end for it in heads}

    def symbol(line: Tree) -> types.DocumentSymbol:
        name = line[line.kind == "header"] if line.items else line
        title = next((it.text for it in line.items if it.kind == "text" and it is not name), "")
        text = name.text or name.span.text.partition("\n")[0]
        return types.DocumentSymbol(
            name=text.strip() or line.kind,
            detail=title or line.kind,
            kind=_KINDS[line.kind],
            range=document.range(line.span.start, ends.get(line.span.start, line.span.end)),
            selection_range=first_row(document, name.span),
            children=[symbol(it) for it in line.lines(*_KINDS)],
        )

    found: list[types.DocumentSymbol] = []
    file = read_lines(document.source, [it.line for it in heads], store)[0]
    for each in map(symbol, file.lines(*_KINDS)):
        if each.kind is Kind.Class and found and (section := found[-1]).kind is Kind.Namespace:
            section.children = [*(section.children or ()), each]
            section.range = types.Range(section.range.start, each.range.end)
        else:
            found.append(each)
    return found
