"""Findings as workflow commands, which GitHub shows beside the lines that they are about."""

import os
from contextlib import suppress
from pathlib import Path

from houserules.diagnostics import Finding, Severity, Span
from houserules.report.layout import WIDEST, details, printable

_LEVELS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.NOTE: "notice"}
_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def annotation(finding: Finding) -> str:
    """One line. The runner takes one command from a line, so an author's text cannot start another.

    The message repeats the places, because the log shows nothing else.
    """
    properties = {**_location(finding), "title": f"houserules {finding.code}"}
    stated = ",".join(f"{key}={str(it).translate(_IN_PROPERTY)}" for key, it in properties.items())
    message = "\n".join([finding.message, *details(finding, WIDEST)]).translate(_IN_MESSAGE)
    return printable(f"::{_LEVELS[finding.severity]} {stated}::{message}")


def _location(finding: Finding) -> dict[str, object]:
    """The first of its places that is in a file at hand, which a shipped rule is not."""
    for span in filter(None, (finding.span, *finding.related)):
        if file := _from_working_folder(span):
            last = span.column + max(len(span.text.partition("\n")[0]), 1) - 1
            return {"file": file, "line": span.line, "col": span.column, "endColumn": last}
    return {}


def _from_working_folder(span: Span) -> str | None:
    if span.source.is_file and os.path.isfile(span.source.name):
        with suppress(ValueError):  # It is on another drive.
            return Path(os.path.relpath(os.path.realpath(span.source.name))).as_posix()
    return None
