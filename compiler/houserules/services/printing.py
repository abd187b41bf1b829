"""Cards, aids and booklets, from RULES as they were typed. Each print has all its findings."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from houserules.cache import cache
from houserules.diagnostics import Code, Finding, fault
from houserules.publish.paper import Printed, write_aids, write_booklet, write_cards
from houserules.publish.paper.design import Design
from houserules.publish.paper.selection import Selection
from houserules.publish.paper.templating import FOLDER
from houserules.resolve.games import Adjustments, separately
from houserules.services.earlier import earlier_version
from houserules.services.listeners import NOBODY, Listener
from houserules.services.loading import each_rule_once
from houserules.services.proofreading import Proofread, proofread

_WHERE_TEMPLATES_GO = (
    f"Templates for print go in a folder called `{FOLDER}` inside the one that you name."
)


@dataclass(frozen=True)
class PrintOrder:
    targets: Sequence[str]
    adjustments: Adjustments
    output: Path
    design: Design
    templates: Path | None = None
    listener: Listener = NOBODY

    def cards(self, selection: Selection, since: Sequence[str] = ()) -> Printed:
        """With a `dpi` in the design, the output is a folder of pictures."""
        books, findings = self._proofread(is_pdf=not self.design.dpi)
        earlier = separately(since) if since else ()
        deck = write_cards(
            each_rule_once(books),
            self.output,
            self.templates,
            findings=findings,
            design=self.design,
            selection=selection,
            since=[earlier_version(it, self.adjustments) for it in earlier],
            store=cache(),
        )
        return self._finished(deck, findings)

    def aids(self, nations: Sequence[str]) -> Printed:
        books, found = self._proofread()
        printed = write_aids(
            books, self.output, self.templates, findings=found, design=self.design, nations=nations
        )
        return self._finished(printed, found)

    def booklet(self) -> Printed:
        books, found = self._proofread()
        printed = write_booklet(
            each_rule_once(books), self.output, self.templates, findings=found, design=self.design
        )
        return self._finished(printed, found)

    def _proofread(self, is_pdf: bool = True) -> Proofread:
        if is_pdf and self.output.suffix.lower() != ".pdf":
            raise fault(Code.FILE, f"{self.output} is no name for a PDF.", hint="End it in `.pdf`.")
        if self.templates and not (self.templates / FOLDER).is_dir():
            hint = _WHERE_TEMPLATES_GO
            raise fault(Code.FILE, f"There is no folder {self.templates / FOLDER}.", hint=hint)
        return proofread(self.targets, self.adjustments, self.listener, thorough=False)

    def _finished(self, printed: Printed, found: list[Finding]) -> Printed:
        self.listener.warn(printed.findings)
        return replace(printed, findings=(*found, *printed.findings))
