"""`check`, `test` and `compile`."""

import json
from contextlib import suppress
from functools import partial
from pathlib import Path

import click

from houserules.cache import cache
from houserules.cli.options import command, rules_argument, several_rules
from houserules.cli.output import COLORS, Output
from houserules.diagnostics import Code, Finding, RulesError, Severity, fault
from houserules.report.checking import checked
from houserules.report.layout import grouped, tally
from houserules.report.records import findings_json
from houserules.resolve.compiled import compiled
from houserules.resolve.games import Adjustments, load
from houserules.saving import replace_file
from houserules.services.loading import load_each, rules_at_hand
from houserules.services.testing import Examination
from houserules.wording.english import counted


@command("check", with_github=True)
@several_rules
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
def check_rules(
    targets: tuple[str, ...], strict: bool, out: Output, adjustments: Adjustments
) -> None:
    """Find faults in and between rules, taken as one game."""
    try:
        book, findings = checked(targets, adjustments, cache())
    except RulesError as error:
        findings = list(error.findings)
        _sum_up(findings, f"{tally(findings)}. The rules could not be loaded.", out, aside=True)
    else:
        _sum_up(findings, f"{tally(findings)} in {counted(len(book.subjects), 'rule')}.", out)
    if any(it.is_error or (strict and it.severity is Severity.WARNING) for it in findings):
        raise SystemExit(1)


def _sum_up(findings: list[Finding], total: str, out: Output, aside: bool = False) -> None:
    """The counts come last, where they are still on the screen after a long report."""
    if out.as_json:
        out.result(findings=findings_json(findings))
        return
    out.report(findings, aside)
    groups = grouped(findings)
    for group in groups if len(groups) > 1 else ():
        severity, code = group[0].severity, group[0].code
        out.say(f"{len(group):>5}  {severity:<7}  {code}", aside, fg=COLORS[severity])
    out.say(total, aside, bold=True)
    if groups:
        worst = groups[0][0].code
        out.say(f"For an example and its repair, run `houserules explain {worst}`.", aside)


@command("test", with_github=True)
@click.argument("targets", metavar="[RULES]...", nargs=-1)
@click.option("--prove", is_flag=True, help="Also find the lines that no example holds to.")
def run_tests(targets: tuple[str, ...], prove: bool, out: Output, adjustments: Adjustments) -> None:
    """Play the rules' examples, and compare what they expect.

    Without RULES it takes the rules in this folder, or the shipped sets if there are none.
    """
    examination = Examination(load_each(targets or rules_at_hand(), adjustments), prove)
    passed, failures = examination.tested()
    out.report(failures)
    out.say(f"{counted(passed, 'example')} passed, {len(failures)} failed.")
    gaps, proof = _proved(examination, out) if prove else ([], {})
    findings = findings_json([*failures, *gaps])
    out.result(passed=passed, failed=len(failures), **proof, findings=findings)
    if findings:
        raise SystemExit(1)


def _proved(examination: Examination, out: Output) -> tuple[list[Finding], dict[str, object]]:
    """The changes that no example noticed, and the result as JSON."""
    clauses, tried, gaps = examination.proved(partial(out.progress, label="Proving"))
    out.report(gaps)
    changes = f"{counted(tried, 'change')} to {counted(clauses, 'clause')}"
    out.say(f"{changes} tried, and {len(gaps)} went unnoticed.")
    return gaps, {"clauses": clauses, "changes": tried, "unproven": findings_json(gaps)}


@command("compile")
@rules_argument
@click.option("-o", "--output", type=Path, metavar="FILE", help="Write it to a .json file.")
def compile_rules(target: str, output: Path | None, out: Output, adjustments: Adjustments) -> None:
    """Print the compiled rules as JSON, which serves as RULES too."""
    text = json.dumps(compiled(load([target], adjustments, cache()).program), indent=1)
    if output is None:
        click.echo(text)
        return
    if output.suffix.lower() != ".json":
        message = f"{output} is no name for compiled rules."
        raise fault(Code.FILE, message, hint="End it in `.json`.")
    with suppress(OSError):  # Writing the file says what is wrong.
        output.parent.mkdir(parents=True, exist_ok=True)
    replace_file(output, f"{text}\n".encode())
    out.say(f"Wrote {output}.")
    out.result(file=str(output))
