"""`fmt`."""

import os
from collections.abc import Iterator
from difflib import unified_diff
from pathlib import Path

import click

from houserules.cache import cache
from houserules.cli.options import command
from houserules.cli.output import Output
from houserules.diagnostics import Code, Finding, RulesError, fault
from houserules.report.records import findings_json
from houserules.resolve import files
from houserules.resolve.formatting import formatted
from houserules.saving import replace_file
from houserules.syntax.decoding import decode, encoded_like
from houserules.wording.english import counted


@command("fmt", with_rules=False)
@click.argument("targets", metavar="[FILE|FOLDER]...", nargs=-1, type=Path)
@click.option("--check", is_flag=True, help="Write nothing, and fail if a file would change.")
@click.option("--diff", is_flag=True, help="As --check, and show what would change.")
def format_files(targets: tuple[Path, ...], check: bool, diff: bool, out: Output) -> None:
    """Give rule files the standard layout. Without a name, those in and under this folder."""
    writes = not (check or diff)
    paths = {os.path.realpath(it): it for target in targets or [Path()] for it in _files(target)}
    changed: list[str] = []
    findings: list[Finding] = []
    refused = 0
    for path in paths.values():
        try:
            if differences := _format(path, writes):
                changed.append(str(path))
                out.say(f"Formatted {path}." if writes else f"{path} would change.")
            for line in differences if diff else ():
                out.say(line, fg={"+": "green", "-": "red"}.get(line[0]))
        except RulesError as error:
            findings += error.findings
            refused += 1
    out.report(findings, aside=True)
    counts = {
        "formatted" if writes else "to format": len(changed),
        "already in the layout": len(paths) - len(changed) - refused,
        "not formatted, for the reasons above": refused,
    }
    out.say(", ".join(f"{counted(n, 'file')} {what}" for what, n in counts.items() if n) + ".")
    out.result(files=len(paths), changed=changed, findings=findings_json(findings))
    if findings or (changed and not writes):
        raise SystemExit(1)


def _files(target: Path) -> list[Path]:
    if os.path.isdir(target):
        if found := list(_under(target)):
            return found
        raise fault(Code.FILE, f"The folder {target} holds no {files.SUFFIX} file.")
    if not os.path.isfile(target):
        hint = "Name a file or a folder: the shipped sets are in the layout already."
        raise fault(Code.FILE, f"There is no file {target}.", hint=hint)
    if target.suffix.lower() != files.SUFFIX:
        raise fault(Code.FILE, f"{target} is not a {files.SUFFIX} file.")
    return [target]


def _under(top: Path) -> Iterator[Path]:
    for folder, inner, _ in os.walk(top):
        inner[:] = sorted(it for it in inner if not it.startswith("."))
        yield from filter(os.path.isfile, files.rule_files(Path(folder)))


def _format(path: Path, writes: bool) -> list[str]:
    """The lines of a diff, if the file is not in the layout."""
    original = files.read_bytes(path)
    source = decode(str(path), original)
    text = formatted(source, path, cache())
    if text == source.text:
        return []
    if writes:
        if files.read_bytes(path) != original:
            message = f"{path} was saved again while it was being formatted."
            raise fault(Code.FILE, message, hint="It is left as it is. Try again.")
        replace_file(path, encoded_like(original, text), "It is left as it is.")
    old, new = source.text.split("\n"), text.split("\n")
    return list(unified_diff(old, new, str(path), str(path), lineterm=""))
