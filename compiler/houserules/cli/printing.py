"""`cards`: things to print."""

from pathlib import Path

import click

from houserules.cli.loading import each_rule_once
from houserules.cli.options import command, several_rules
from houserules.cli.output import Output
from houserules.cli.proofreading import proofread
from houserules.diagnostics import Code, fault
from houserules.report.records import findings_json
from houserules.resolve.games import Adjustments
from houserules.wording.english import counted


@command("cards")
@several_rules
@click.option(
    "-o", "--output", type=Path, default="out/cards.pdf", metavar="FILE", show_default=True
)
def cards(targets: tuple[str, ...], output: Path, out: Output, adjustments: Adjustments) -> None:
    """Make a PDF with a card for each rule."""
    from houserules.publish.paper import write_cards

    if output.suffix.lower() != ".pdf":
        raise fault(Code.FILE, f"{output} is no name for the cards.", hint="End it in `.pdf`.")
    books, findings = proofread(out, targets, adjustments, thorough=False)
    deck = write_cards(each_rule_once(books), output)
    out.report(deck.findings, aside=True)
    out.say(f"Wrote {counted(deck.cards, 'card')} on {counted(deck.pages, 'page')} to {output}")
    made = {"file": str(output), "cards": deck.cards, "pages": deck.pages}
    out.result(cards=made, findings=findings_json([*findings, *deck.findings]))
