"""What an edit leaves as it was. Only the rest is compiled, so a long file answers quickly."""

from collections.abc import Iterable, Iterator

from houserules.diagnostics import Code, Finding, Span
from houserules.ir.rules import Rule
from houserules.lsp.documents import Document
from houserules.lsp.outline import lines_of
from houserules.lsp.settling import settled_rules
from houserules.record import replace
from houserules.syntax.lines import Line


class Reuse:
    """From the rules and the findings of an `old` text to a `new` one."""

    def __init__(
        self, old: Document, new: Document, rules: tuple[Rule, ...], findings: list[Finding]
    ) -> None:
        self._old, self._new, self._findings = old, new, findings
        unedited = {it.text: it for it in old.branches}
        # Each block that is still there as it was, after where it was.
        self._twins = [(unedited.pop(it.text), it) for it in new.branches if it.text in unedited]
        spans = (it.span for it in findings if it.is_error and it.code is not Code.CONFLICT)
        errors = [it for it in spans if it and old.holds(it)]
        self.settled = settled_rules(old.branches, new.branches, rules, errors)

    def lines(self) -> Iterator[Line]:
        """Those to read. Examples are most of the work, and wait unless their rule was edited."""
        was_at = {now.start: was.start for was, now in self._twins}
        settled = {it.span.start for it in self.settled.values() if it.span}
        for it in self._new.branches:
            yield it.line
            if it.start not in was_at:
                yield from lines_of(it.twigs)
            elif was_at[it.start] not in settled:
                yield from lines_of(twig for twig in it.twigs if not twig.is_example)

    def placed(self, span: Span) -> Span | None:
        """A settled rule's spans are in the old text. None if that place is gone."""
        if span.source is not self._old.source:
            return span
        shifts = (now.start - was.start for was, now in self._twins if was.holds(span))
        moved = (Span(self._new.source, span.start + it, span.end + it) for it in shifts)
        return next(moved, None)

    def findings(self, fresh: list[Finding]) -> list[Finding]:
        """With the old ones that only a full review can take back, lest they flicker."""
        examples = [it for was, _ in self._twins for it in was.twigs if it.is_example]

        def stands(it: Finding) -> bool:
            span = it.span if self._old.holds(it.span) else None
            is_unread = span and any(example.holds(span) for example in examples)
            return bool(is_unread) or not it.is_error

        found = list(self._moved(fresh))
        known = {(it.code, it.span) for it in found}
        old = self._moved(filter(stands, self._findings))
        return [*found, *(it for it in old if (it.code, it.span) not in known)]

    def _moved(self, findings: Iterable[Finding]) -> Iterator[Finding]:
        for it in findings:
            span, *related = (x and self.placed(x) for x in (it.span, *it.related))
            if all(related) and (span or not it.span):
                yield replace(it, span=span, related=tuple(related))
