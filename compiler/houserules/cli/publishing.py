"""`site` and `build`: things to post."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import click

from houserules.cli.checking import tested
from houserules.cli.loading import each_rule_once, rules_at_hand
from houserules.cli.options import command, several_rules
from houserules.cli.output import Output
from houserules.cli.proofreading import proofread
from houserules.diagnostics import Finding, raise_errors
from houserules.ir.rulebook import Rulebook
from houserules.report.records import findings_json
from houserules.resolve.games import Adjustments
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
        from houserules.publish.paper import write_cards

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
    return _Job(out, *proofread(out, targets, adjustments, strict))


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
