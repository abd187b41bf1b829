"""`site` and `build`: things to post."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

import click

from houserules.cache import cache
from houserules.cli.loading import each_rule_once, rules_at_hand
from houserules.cli.options import Decorator, command, several_rules
from houserules.cli.output import Output
from houserules.cli.proofreading import Proofs, proofread
from houserules.diagnostics import Code, RulesError, fault, raise_errors
from houserules.publish.site import JointCheck, Publication, Site
from houserules.publish.site.downloads import AIDS, BOOKLET, CARDS, FILES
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
    tell: Callable[[str], None] = lambda _: None,
) -> Site:
    books, findings = proofs
    with closing(Publication(books, output, findings, templates, cache(), tell)) as publication:
        return publication.write(partial(_check_together, targets, adjustments, proofs, tell))


def _teller(out: Output) -> Callable[[str], None]:
    """Progress goes to standard error, apart from the results, and is left out with `--json`."""
    return partial(out.say, aside=not out.as_json)


def _proofread(
    out: Output, targets: Sequence[str], adjustments: Adjustments, strict: bool = False
) -> Proofs:
    _teller(out)(f"Checking {counted(len(separately(targets)), 'set')} of rules...")
    return proofread(out, targets, adjustments, strict)


def _check_together(
    targets: Sequence[str], adjustments: Adjustments, proofs: Proofs, tell: Callable[[str], None]
) -> JointCheck | None:
    """Editions stay out of it, since a game has only one."""
    games = zip(separately(targets), proofs.books, strict=True)
    mixed = list(dict.fromkeys(it for it, book in games if not book.first_set.kind.is_game))
    if not mixed[1:]:
        return None
    tell(f"Checking {len(mixed)} sets against each other...")
    try:
        return JointCheck(*checked(mixed, adjustments, cache()))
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
    proofs = _proofread(out, targets, adjustments)
    made = publish(targets, adjustments, proofs, output, templates, _teller(out))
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
    books, findings = proofs = _proofread(out, targets, adjustments, strict=True)
    output = output or (Path(folder) / _OUT if folder and Path(folder).is_dir() else _OUT)
    _refuse_obstacles([output / it for it in FILES])
    publication = Publication(books, output / _SITE, findings, templates, cache(), _teller(out))
    with closing(publication):
        passed, failures = publication.tested()
        raise_errors(failures)
        rules = {name for book in books for name in book.subjects}
        out.say(f"Checked {counted(len(rules), 'rule')}, and {counted(passed, 'example')} passed.")
        joint = partial(_check_together, targets, adjustments, proofs, _teller(out))
        made = publication.write(joint, together=each_rule_once(books))
    pdfs, cards = made.together, made.together[CARDS].cards
    what = {CARDS: counted(cards, "card"), AIDS: "player aids", BOOKLET: "a booklet"}
    for name, pdf in pdfs.items():
        _deliver(pdf.content, output / name)
        out.say(f"Wrote {what[name]} on {counted(pdf.pages, 'page')} to {output / name}")
    files = {name: {"file": str(output / name), "pages": it.pages} for name, it in pdfs.items()}
    out.result(
        passed=passed,
        failed=0,
        cards=files[CARDS] | {"cards": cards},
        aids=files[AIDS],
        booklet=files[BOOKLET],
        site=_announce(out, made, output / _SITE),
        findings=findings_json([*findings, *made.findings]),
    )


def _refuse_obstacles(files: list[Path]) -> None:
    if folders := [it for it in files if it.is_dir()]:
        message = f"{folders[0]} is a folder, so the PDF cannot be written there."
        raise fault(Code.FILE, message, hint="Move it away, or choose another folder.")


def _deliver(content: bytes, target: Path) -> None:
    draft = target.with_name(f".{target.name}.new")
    try:
        draft.write_bytes(content)
        draft.replace(target)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise fault(Code.FILE, f"{target} cannot be written: {error.strerror}.") from None
