"""A site, and a build of everything, from RULES as they were typed."""

import os
import re
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

from houserules.cache import cache
from houserules.diagnostics import Code, Finding, RulesError, fault, raise_errors
from houserules.publish.site import JointCheck, Look, Publication, Site
from houserules.publish.site.addresses import CONFLICTS
from houserules.publish.site.downloads import FILES
from houserules.report.checking import checked
from houserules.resolve.games import Adjustments, separately
from houserules.saving import replace_file
from houserules.services.listeners import NOBODY, Listener
from houserules.services.loading import each_rule_once, rules_at_hand
from houserules.services.proofreading import Proofread, proofread
from houserules.wording.english import counted

OUT, SITE = Path("out"), "site"


class Built(NamedTuple):
    """`folder` has the site, and the PDFs that are `together` in it."""

    folder: Path
    rules: int
    passed: int
    site: Site
    findings: list[Finding]


def publish(
    targets: Sequence[str],
    adjustments: Adjustments,
    vetted: Proofread,
    output: Path,
    look: Look,
    tell: Callable[[str], None] = lambda _: None,
) -> Site:
    books, findings = vetted
    with closing(Publication(books, output, findings, look, cache(), tell)) as publication:
        return publication.write(partial(_check_together, targets, adjustments, vetted, tell))


def _check_together(
    targets: Sequence[str], adjustments: Adjustments, vetted: Proofread, tell: Callable[[str], None]
) -> JointCheck | None:
    """Editions stay out of it, since a game has only one."""
    games = zip(separately(targets), vetted.books, strict=True)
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


def build(
    folder: str | None,
    adjustments: Adjustments,
    output: Path | None,
    look: Look,
    listener: Listener = NOBODY,
) -> Built:
    """A conflict or a failing example stops it."""
    targets, tell = [folder] if folder else rules_at_hand(), listener.tell
    books, findings = vetted = proofread(targets, adjustments, listener, strict=True)
    output = output or (Path(folder) / OUT if folder and Path(folder).is_dir() else OUT)
    _refuse_obstacles([output / it for it in FILES])
    with closing(Publication(books, output / SITE, findings, look, cache(), tell)) as publication:
        passed, failures = publication.tested()
        raise_errors(failures)
        joint = partial(_check_together, targets, adjustments, vetted, tell)
        made = publication.write(joint, together=each_rule_once(books))
    for name, pdf in made.together.items():
        replace_file(output / name, pdf.content)
    rules = {name for book in books for name in book.subjects}
    return Built(output, len(rules), passed, made, [*findings, *made.findings])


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
