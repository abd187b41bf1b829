"""`cards`, `site` and `build`: things to print and to post."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import click

from houserules.cache import cache
from houserules.cli.checking import tested
from houserules.cli.loading import each_rule_once, rules_at_hand
from houserules.cli.options import command, several_rules
from houserules.cli.output import Output
from houserules.diagnostics import Code, Finding, Severity, fault, in_reading_order, raise_errors
from houserules.ir.rulebook import Rulebook
from houserules.report.checking import checked
from houserules.report.records import findings_json
from houserules.resolve.games import Adjustments, separately
from houserules.wording.english import counted

_OUT, _CARDS, _SITE = Path("out"), "cards.pdf", "site"


@dataclass
class _Job:
    """Games that have been checked, and what has been made of them."""

    out: Output
    books: list[Rulebook]
    findings: list[Finding]
    made: dict[str, object] = field(default_factory=dict)

    def write_cards(self, path: Path) -> None:
        from houserules.publish.cards import write_cards

        deck = write_cards(each_rule_once(self.books), path)
        self.out.report(deck.findings, aside=True)
        self.findings += deck.findings
        size = f"{counted(deck.cards, 'card')} on {counted(deck.pages, 'page')}"
        self.out.say(f"Wrote {size} to {path}")
        self.made["cards"] = {"file": str(path), "cards": deck.cards, "pages": deck.pages}

    def write_site(self, path: Path, cards: Path | None = None) -> None:
        from houserules.publish.site import write_site

        pages = write_site(self.books, path, self.findings, cards)
        self.out.say(f"Wrote a site of {counted(pages, 'page')}. Open {path / 'index.html'}")
        self.made["site"] = {"folder": str(path), "pages": pages}

    def finish(self) -> None:
        self.out.result(**self.made, findings=findings_json(self.findings))


def _begin(out: Output, targets: Sequence[str], adjustments: Adjustments, strict: bool) -> _Job:
    """Unless `strict`, rules that disagree are printed all the same, with a warning."""
    games = [checked([target], adjustments, cache()) for target in separately(targets)]
    findings = in_reading_order(
        replace(it, severity=Severity.WARNING) if it.code is Code.CONFLICT and not strict else it
        for _, found in games
        for it in found
    )
    raise_errors(findings)
    out.report(findings, aside=True)
    return _Job(out, [book for book, _ in games], findings)


@command("cards")
@several_rules
@click.option("-o", "--output", type=Path, default=_OUT / _CARDS, metavar="FILE", show_default=True)
def cards(targets: tuple[str, ...], output: Path, out: Output, adjustments: Adjustments) -> None:
    """Make a PDF with a card for each rule."""
    if output.suffix.lower() != ".pdf":
        raise fault(Code.FILE, f"{output} is no name for the cards.", hint="End it in `.pdf`.")
    job = _begin(out, targets, adjustments, strict=False)
    job.write_cards(output)
    job.finish()


@command("site")
@several_rules
@click.option(
    "-o", "--output", type=Path, default=_OUT / _SITE, metavar="FOLDER", show_default=True
)
def site(targets: tuple[str, ...], output: Path, out: Output, adjustments: Adjustments) -> None:
    """Make a searchable website with a page for each rule."""
    job = _begin(out, targets, adjustments, strict=False)
    job.write_site(output)
    job.finish()


@command("build", with_github=True)
@click.argument("folder", required=False)
@click.option("-o", "--output", type=Path, metavar="FOLDER", help="`out` in FOLDER if not given.")
def build(folder: str | None, output: Path | None, out: Output, adjustments: Adjustments) -> None:
    """Check and test rules, then make their cards and site.

    Without FOLDER it takes the rules in this one, or the shipped sets if there are none.
    """
    targets = [folder] if folder else rules_at_hand()
    job = _begin(out, targets, adjustments, strict=True)
    passed, failures = tested(job.books)
    raise_errors(failures)
    rules = {name for book in job.books for name in book.subjects}
    out.say(f"Checked {counted(len(rules), 'rule')}, and {counted(passed, 'example')} passed.")
    job.made |= {"passed": passed, "failed": 0}
    output = output or (Path(folder) / _OUT if folder and Path(folder).is_dir() else _OUT)
    job.write_cards(output / _CARDS)
    job.write_site(output / _SITE, cards=output / _CARDS)
    job.finish()
