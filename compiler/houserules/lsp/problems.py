"""Findings as an editor shows them: each somewhere in the file that is open."""

from lsprotocol import types

from houserules.diagnostics import Finding, Severity, Span
from houserules.ir.spelling import slug
from houserules.lsp.documents import Document
from houserules.lsp.reviews import Review
from houserules.resolve import files

_SEVERITIES = {
    Severity.ERROR: types.DiagnosticSeverity.Error,
    Severity.WARNING: types.DiagnosticSeverity.Warning,
    Severity.NOTE: types.DiagnosticSeverity.Information,
}


def diagnostic(review: Review, finding: Finding) -> types.Diagnostic:
    document, spans = review.document, places(finding)
    here = next(filter(document.holds, spans), None)
    lines = [finding.message, f"When: {finding.witness.text}" if finding.witness else ""]
    if spans and not here:
        name = files.path_of(spans[0].source).name
        lines[0] = f"In line {spans[0].line} of {name}: {finding.message}"
    label = "The other line" if here else "The line"
    return types.Diagnostic(
        range=first_row(document, here or _way_in(review, finding)),
        message="\n".join(filter(None, [*lines, finding.hint])),
        severity=_SEVERITIES[finding.severity],
        code=finding.code.value,
        source="houserules",
        related_information=[
            types.DiagnosticRelatedInformation(location(document, it), label)
            for it in spans
            if it is not here
        ],
    )


def places(finding: Finding) -> list[Span]:
    spans = dict.fromkeys((finding.span, *finding.related))
    return [it for it in spans if it and it.source.is_file]


def location(document: Document, span: Span) -> types.Location:
    if not document.holds(span):
        path = files.path_of(span.source)
        document = Document(path.as_uri(), path, span.source.text, counting=document.counting)
    return types.Location(document.uri, first_row(document, span))


def first_row(document: Document, span: Span | None) -> types.Range:
    """A whole block is not underlined. What is missing is shown at the character before it."""
    if span is None:
        return document.range(0, len(document.text.partition("\n")[0]))
    row = span.text.partition("\n")[0].rstrip()
    start = span.start - 1 if not row and span.column > 1 else span.start
    return document.range(start, span.start + len(row))


def _way_in(review: Review, finding: Finding) -> Span | None:
    """For a finding in other files: the name in the header that brings it, or else the header."""
    book, document = review.book, review.document
    if book is None:
        return None
    sources = {it.source for it in places(finding)}
    homes = {it.name for it in book.sets.values() if it.span and it.span.source in sources}
    homes |= {slug(it).partition("/")[0] for it in finding.rules}
    uses = book.first_set.uses
    ways = [it for it in uses if it.name in finding.rules] or [it for it in uses if it.set in homes]
    span = ways[-1].span if ways else book.first_set.span
    return span if document.holds(span) else None
