"""`site` and `build`: things to post."""

from pathlib import Path

import click

from houserules.cli.options import Decorator, command, several_rules
from houserules.cli.output import Output
from houserules.publish.site import Look, Site
from houserules.publish.site.downloads import AIDS, BOOKLET, CARDS
from houserules.report.records import findings_json
from houserules.resolve.games import Adjustments
from houserules.services import publishing
from houserules.services.proofreading import proofread
from houserules.services.publishing import OUT, SITE
from houserules.wording.english import counted

templates_option: Decorator = click.option(
    "--templates", type=Path, metavar="FOLDER", help="Your own templates, in place of ours."
)
fonts_option: Decorator = click.option(
    "--font",
    "fonts",
    type=Path,
    multiple=True,
    metavar="FILE",
    help="A font for characters that the PDFs lack.",
)


def _announce(out: Output, made: Site, folder: Path) -> dict[str, object]:
    out.report(made.findings, aside=True)
    out.say(f"Wrote a site of {counted(made.pages, 'page')}. Open {folder / 'index.html'}")
    return {"folder": str(folder), "pages": made.pages}


@command("site")
@several_rules
@click.option("-o", "--output", type=Path, default=OUT / SITE, metavar="FOLDER", show_default=True)
@templates_option
@fonts_option
def site(
    targets: tuple[str, ...],
    output: Path,
    templates: Path | None,
    fonts: tuple[Path, ...],
    out: Output,
    adjustments: Adjustments,
) -> None:
    """Make a searchable website with a page for each rule, unit and nation."""
    listener, look = out.listener(with_steps=True), Look(templates, fonts)
    vetted = proofread(targets, adjustments, listener)
    made = publishing.publish(targets, adjustments, vetted, output, look, listener.tell)
    findings = findings_json([*vetted.findings, *made.findings])
    out.result(site=_announce(out, made, output), findings=findings)


@command("build", with_github=True)
@click.argument("folder", required=False)
@click.option("-o", "--output", type=Path, metavar="FOLDER", help="`out` in FOLDER if not given.")
@templates_option
@fonts_option
def build(
    folder: str | None,
    output: Path | None,
    templates: Path | None,
    fonts: tuple[Path, ...],
    out: Output,
    adjustments: Adjustments,
) -> None:
    """Check and test rules, then make their cards, player aids, booklet and site.

    Without FOLDER it takes the rules in this one, or the shipped sets if there are none.
    """
    listener, look = out.listener(with_steps=True), Look(templates, fonts)
    output, rules, passed, made, findings = publishing.build(
        folder, adjustments, output, look, listener
    )
    out.say(f"Checked {counted(rules, 'rule')}, and {counted(passed, 'example')} passed.")
    pdfs, cards = made.together, made.together[CARDS].cards
    what = {CARDS: counted(cards, "card"), AIDS: "player aids", BOOKLET: "a booklet"}
    for name, pdf in pdfs.items():
        out.say(f"Wrote {what[name]} on {counted(pdf.pages, 'page')} to {output / name}")
    files = {name: {"file": str(output / name), "pages": it.pages} for name, it in pdfs.items()}
    out.result(
        passed=passed,
        failed=0,
        cards=files[CARDS] | {"cards": cards},
        aids=files[AIDS],
        booklet=files[BOOKLET],
        site=_announce(out, made, output / SITE),
        findings=findings_json(findings),
    )
