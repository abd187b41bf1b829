"""`site` and `build`: things to post."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from houserules.cache import cache
from houserules.cli.checking import tested
from houserules.cli.loading import each_rule_once, rules_at_hand
from houserules.cli.options import Decorator, command, several_rules
from houserules.cli.output import Output
from houserules.cli.proofreading import Proofs, proofread
from houserules.diagnostics import Code, RulesError, fault, raise_errors
from houserules.publish.site import JointCheck, Site, write_site
from houserules.publish.site.downloads import AIDS, BOOKLET, CARDS, print_all
from houserules.report.checking import checked
from houserules.report.records import findings_json
from houserules.resolve.games import Adjustments, separately
from houserules.wording.english import counted

_OUT, _SITE = Path("out"), "site"

templates_option: Decorator = click.option(
    "--templates", type=Path, metavar="FOLDER", help="Your own templates, in place of ours."
)


def publish(
    targets: Sequence[str],
    adjustments: Adjustments,
    proofs: Proofs,
    output: Path,
    templates: Path | None,
    printed: Path | None = None,
) -> Site:
    joint = _check_together(targets, adjustments, proofs)
    return write_site(proofs.books, output, proofs.findings, joint, templates, cache(), printed)


def _check_together(
    targets: Sequence[str], adjustments: Adjustments, proofs: Proofs
) -> JointCheck | None:
    """Editions stay out of it, since a game has only one."""
    games = zip(separately(targets), proofs.books, strict=True)
    mixed = list(dict.fromkeys(it for it, book in games if not book.first_set.kind.is_game))
    try:
        return JointCheck(*checked(mixed, adjustments, cache())) if mixed[1:] else None
    except RulesError as error:
        return JointCheck(None, error.findings)


def _announce(out: Output, made: Site, folder: Path) -> dict[str, object]:
    out.report(made.findings, aside=True)
    out.say(f"Wrote a site of {counted(made.pages, 'page')}. Open {folder / 'index.html'}")
    return {"folder": str(folder), "pages": made.pages}


@command("site")
@several_rules
@click.option(
    "-o", "--output", type=Path, default=_OUT / _SITE, metavar="FOLDER", show_default=True
)
@templates_option
def site(
    targets: tuple[str, ...],
    output: Path,
    templates: Path | None,
    out: Output,
    adjustments: Adjustments,
) -> None:
    """Make a searchable website with a page for each rule, unit and nation."""
    proofs = proofread(out, targets, adjustments)
    out.say("Building the site...")
    made = publish(targets, adjustments, proofs, output, templates)
    findings = findings_json([*proofs.findings, *made.findings])
    out.result(site=_announce(out, made, output), findings=findings)


@command("build", with_github=True)
@click.argument("folder", required=False)
@click.option("-o", "--output", type=Path, metavar="FOLDER", help="`out` in FOLDER if not given.")
@templates_option
def build(
    folder: str | None,
    output: Path | None,
    templates: Path | None,
    out: Output,
    adjustments: Adjustments,
) -> None:
    """Check and test rules, then make their cards, player aids, booklet and site.

    Without FOLDER it takes the rules in this one, or the shipped sets if there are none.
    """
    targets = [folder] if folder else rules_at_hand()
    books, findings = proofs = proofread(out, targets, adjustments, strict=True)
    passed, failures = tested(books)
    raise_errors(failures)
    rules = {name for book in books for name in book.subjects}
    out.say(f"Checked {counted(len(rules), 'rule')}, and {counted(passed, 'example')} passed.")
    output = output or (Path(folder) / _OUT if folder and Path(folder).is_dir() else _OUT)
    # The PDFs wait here for the site, so that a failure leaves all of the last build in place.
    with TemporaryDirectory(prefix="houserules-paper-") as name:
        out.say("Setting the cards, aids and booklet...")
        printing = print_all(each_rule_once(books), Path(name), findings, templates)
        _refuse_obstacles([output / it for it in printing.pages])
        out.say("Building the site...")
        printed = None if books[1:] else Path(name)
        made = publish(targets, adjustments, proofs, output / _SITE, templates, printed)
        for file in printing.pages:
            _deliver(Path(name, file), output / file)
    remarks = [it for it in dict.fromkeys(printing.findings + made.findings) if it not in findings]
    files = {it: {"file": str(output / it), "pages": n} for it, n in printing.pages.items()}
    what = {CARDS: counted(printing.cards, "card"), AIDS: "player aids", BOOKLET: "a booklet"}
    for file, pages in printing.pages.items():
        out.say(f"Wrote {what[file]} on {counted(pages, 'page')} to {output / file}")
    out.result(
        passed=passed,
        failed=0,
        cards=files[CARDS] | {"cards": printing.cards},
        aids=files[AIDS],
        booklet=files[BOOKLET],
        site=_announce(out, made._replace(findings=remarks), output / _SITE),
        findings=findings_json([*findings, *remarks]),
    )


def _refuse_obstacles(files: list[Path]) -> None:
    if folders := [it for it in files if it.is_dir()]:
        message = f"{folders[0]} is a folder, so the PDF cannot be written there."
        raise fault(Code.FILE, message, hint="Move it away, or choose another folder.")


def _deliver(made: Path, target: Path) -> None:
    draft = target.with_name(f".{target.name}.new")
    try:
        shutil.copyfile(made, draft)
        draft.replace(target)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise fault(Code.FILE, f"{target} cannot be written: {error.strerror}.") from None
