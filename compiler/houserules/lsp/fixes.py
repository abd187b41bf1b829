"""Quick fixes: what a finding's hint says to write, written."""

import re
from collections.abc import Iterator

from lsprotocol import types

from houserules.diagnostics import Finding
from houserules.lsp.documents import Document
from houserules.lsp.problems import diagnostic, first_row, places
from houserules.lsp.reviews import Review

# The lines of a header that settle something between rules, as hints quote them.
_SETTLEMENT = re.compile(
    r"`((?:use|drop) \S+|(prefer|combine|run) (\S+) (over|with|before) (\S+))`( \(or the reverse)?"
)


def quick_fixes(review: Review, selected: types.Range) -> Iterator[types.CodeAction]:
    """Those of the findings on the selected lines. One between two lines is offered at both."""
    document = review.document
    for finding in review.findings:
        shown = diagnostic(review, finding)
        here = [first_row(document, it) for it in places(finding) if document.holds(it)]
        rows = (it.start.line for it in (shown.range, *here))
        if any(selected.start.line <= it <= selected.end.line for it in rows):
            for title, edit in (*_corrections(document, finding), *_settlements(document, finding)):
                yield types.CodeAction(
                    title,
                    kind=types.CodeActionKind.QuickFix,
                    diagnostics=[shown],
                    edit=types.WorkspaceEdit(changes={document.uri: [edit]}),
                )


def _corrections(document: Document, finding: Finding) -> Iterator[tuple[str, types.TextEdit]]:
    for fix in (it for it in finding.fixes if it.span.source == document.source):
        place, shown = document.range(fix.span.start, fix.span.end), " ".join(fix.text.split())
        title = f"Write `{shown}`" if shown else f"Remove `{fix.span.text.strip()}`"
        is_only_space = not (shown or fix.span.text.strip())
        edit = types.TextEdit(place, fix.text.replace("\n", document.line_end))
        yield "Mend the indentation" if is_only_space else title, edit


def _settlements(document: Document, finding: Finding) -> Iterator[tuple[str, types.TextEdit]]:
    lines = []
    for line, verb, one, joint, other, is_reversible in _SETTLEMENT.findall(finding.hint):
        lines += [line, f"{verb} {other} {joint} {one}"] if is_reversible else [line]
    for line in dict.fromkeys(lines):
        header = document.branches[0]
        text, lead = document.text, (header.twigs or [header])[0].start
        margin = text[text.rfind("\n", 0, lead) + 1 : lead] + ("" if header.twigs else "  ")
        end = f"{text}\n".index("\n", header.end)
        addition = f"{document.line_end}{margin}{line}"
        yield f"Add `{line}` to the header", types.TextEdit(document.range(end, end), addition)
