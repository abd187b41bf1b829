"""`site` and `build`: things to post."""

import os
import re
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
from houserules.publish.site import JointCheck, Look, Publication, Site
from houserules.publish.site.addresses import CONFLICTS
from houserules.publish.site.downloads import AIDS, BOOKLET, CARDS, FILES
from houserules.report.checking import checked
from houserules.report.records import findings_json
from houserules.resolve.games import Adjustments, separately
from houserules.wording.english import counted

_OUT, _SITE = Path("out"), "site"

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


def publish(
    targets: Sequence[str],
    adjustments: Adjustments,
    proofs: Proofs,
    output: Path,
    look: Look,
    tell: Callable[[str], None] = lambda _: None,
) -> Site:
    books, findings = proofs
    with closing(Publication(books, output, findings, look, cache(), tell)) as publication:
        return publication.write(partial(_check_together, targets, adjustments, proofs, tell))


def _teller(out: Output) -> Callable[[str], None]:
    """Progress goes to standard error, apart from the results, and is left out with `--json`."""
    return partial(out.say, aside=not out.as_json)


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
        joint = JointCheck(*checked(mixed, adjustments, cache()))
    except RulesError as error:
        return JointCheck(None, error.findings)
    if conflicts := sum(it.code is Code.CONFLICT for it in joint.findings):
        tell(f"Played together they have {counted(conflicts, 'conflict')}. See {CONFLICTS}.")
    return joint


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
    proofs = proofread(out, targets, adjustments, tell=_teller(out))
    made = publish(targets, adjustments, proofs, output, Look(templates, fonts), _teller(out))
    findings = findings_json([*proofs.findings, *made.findings])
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
    targets = [folder] if folder else rules_at_hand()
    look, tell = Look(templates, fonts), _teller(out)
    books, findings = proofs = proofread(out, targets, adjustments, strict=True, tell=tell)
    output = output or (Path(folder) / _OUT if folder and Path(folder).is_dir() else _OUT)
    _refuse_obstacles([output / it for it in FILES])
    with closing(Publication(books, output / _SITE, findings, look, cache(), tell)) as publication:
        passed, failures = publication.tested()
        raise_errors(failures)
        rules = {name for book in books for name in book.subjects}
        out.say(f"Checked {counted(len(rules), 'rule')}, and {counted(passed, 'example')} passed.")
        joint = partial(_check_together, targets, adjustments, proofs, tell)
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
    for file in files:
        if os.path.exists(file) and not _may_be_ours(file):
            message = f"{file} is in the way, and houserules did not write it."
            raise fault(Code.FILE, message, hint="Move it away, or choose another folder.")


def _may_be_ours(pdf: Path) -> bool:
    """`cards`, `aid` and `booklet` write such files too, and keep no list of them."""
    try:
        return pdf.is_file() and bool(re.search(rb"/Creator ?\(Typst", pdf.read_bytes()))
    except OSError:
        return False


def _deliver(content: bytes, target: Path) -> None:
    draft = target.with_name(f".{target.name}.new")
    try:
        draft.write_bytes(content)
        draft.replace(target)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise fault(Code.FILE, f"{target} cannot be written: {error.strerror}.") from None
