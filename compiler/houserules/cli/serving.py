"""`serve`: the site in a browser, built again whenever a file is saved."""

import os
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import click

from houserules.cli.options import command
from houserules.cli.output import Output
from houserules.cli.publishing import fonts_option, templates_option
from houserules.diagnostics import Code, RulesError, fault, internal
from houserules.publish.site import Look
from houserules.publish.site.preview import Preview
from houserules.report import layout
from houserules.resolve import files
from houserules.resolve.games import Adjustments
from houserules.services.proofreading import proofread
from houserules.services.publishing import publish
from houserules.wording.english import counted

_PAUSE = 0.25


@command("serve")
@click.argument("folder", type=Path, default=".")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, help="0 takes any free one.")
@templates_option
@fonts_option
def serve(
    folder: Path,
    port: int,
    templates: Path | None,
    fonts: tuple[Path, ...],
    out: Output,
    adjustments: Adjustments,
) -> None:
    """Show the site of FOLDER's rules on this machine, and rebuild it as files are saved."""
    if not folder.exists():
        raise fault(Code.FILE, f"There is no folder {folder}.")
    targets, home = [str(folder)], folder if folder.is_dir() else folder.parent
    with (
        TemporaryDirectory(prefix="houserules-serve-") as site,
        Preview(Path(site), port) as preview,
    ):

        def rebuild() -> str:
            vetted = proofread(targets, adjustments, out.listener())
            made = publish(targets, adjustments, vetted, Path(site), Look(templates, fonts))
            out.report(made.findings, aside=True)
            return f"Built {counted(made.pages, 'page')}."

        Thread(target=preview.serve_forever, daemon=True).start()
        out.say(f"Serving at {preview.address} until you press Ctrl+C.")
        out.result(address=preview.address)
        with suppress(KeyboardInterrupt):
            for _ in _saves(home, templates):
                _attempt(rebuild, preview, out)
        preview.shutdown()


def _attempt(rebuild: Callable[[], str], preview: Preview, out: Output) -> None:
    try:
        outcome = rebuild()
    except RulesError as error:
        findings = list(error.findings)
    except Exception as error:  # The next save may well get round it.
        if os.environ.get("HOUSERULES_DEBUG"):
            traceback.print_exc()
        findings = [internal(error)]
    else:
        preview.show()
        out.say(outcome, aside=True)
        return
    told = ((*layout.heading(it, out.width), *layout.details(it, out.width)) for it in findings)
    preview.show("\n\n".join(map("\n".join, told)))
    Output().report(findings, aside=True)
    out.say("The site stays as it was until this is mended.", aside=True)


def _saves(folder: Path, templates: Path | None) -> Iterator[None]:
    """Once at first, and then whenever files have changed and come to rest."""
    built, seen = None, _stamps(folder, templates)
    while True:
        if (now := _stamps(folder, templates)) == seen != built:
            built = now
            yield
        seen = now
        time.sleep(_PAUSE)


def _stamps(folder: Path, templates: Path | None) -> dict[Path, tuple[int, int]]:
    """Of rules, of boards beside them or one folder down, and of templates."""
    stamps = {}
    with suppress(OSError):
        boards = (folder.glob(f"{at}*{it}") for it in files.BOARD_SUFFIXES for at in ("", "*/"))
        paths = [*files.rule_files(folder), *(it for each in boards for it in each)]
        for path in (*paths, *(templates.rglob("*") if templates else ())):
            with suppress(OSError):  # An editor may be replacing it.
                status = os.stat(path)
                stamps[path] = status.st_mtime_ns, status.st_size
    return stamps
