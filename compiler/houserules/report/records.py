"""A finding as a program gets it, in JSON or from the Python API. The fields here are public."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass

from houserules import diagnostics


@dataclass(frozen=True, kw_only=True)
class Place:
    """All three are None for what is in no file, such as an option."""

    file: str | None = None
    line: int | None = None
    column: int | None = None


@dataclass(frozen=True, kw_only=True)
class Witness:
    """One of `ask` and `judge` has that command's arguments after RULES."""

    text: str
    ask: tuple[str, ...] | None = None
    judge: tuple[str, ...] | None = None


@dataclass(frozen=True, kw_only=True)
class Finding:
    """`message` includes the hint, and `related` has the other lines that are involved."""

    code: str
    severity: str
    message: str
    rules: tuple[str, ...]
    file: str | None
    line: int | None
    column: int | None
    related: tuple[Place, ...]
    witness: Witness | None


def as_record(finding: diagnostics.Finding) -> Finding:
    return Finding(
        code=finding.code.value,
        severity=finding.severity.value,
        message=str(finding),
        rules=finding.rules,
        **vars(_place(finding.span)),
        related=tuple(map(_place, finding.related)),
        witness=_witness(finding.witness) if finding.witness else None,
    )


def findings_json(findings: Iterable[diagnostics.Finding]) -> list[dict[str, object]]:
    documents = [asdict(as_record(it)) for it in findings]
    for it in (it for it in documents if it["witness"]):
        it["witness"] = {key: value for key, value in it["witness"].items() if value is not None}
    return documents


def _witness(witness: diagnostics.Witness) -> Witness:
    return Witness(text=witness.text, **{witness.command: witness.arguments})


def _place(span: diagnostics.Span | None) -> Place:
    if span is None or not span.source.is_file:
        return Place()
    return Place(file=span.source.name, line=span.line, column=span.column)
