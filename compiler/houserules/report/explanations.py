"""What each code means. `explain` and the manual's page on findings both print this."""

from importlib.resources import files

import yaml

from houserules.diagnostics import Code, Severity, did_you_mean, fault, nearest
from houserules.ir.spelling import slug
from houserules.record import Record

EXAMPLE_FILE = "mine.rules"


class Example(Record):
    """A command, and what `EXAMPLE_FILE` holds if the command reads it."""

    rules: str = ""
    command: str = f"houserules check {EXAMPLE_FILE}"


class Explanation(Record):
    """`severity` is the usual one. `advice` leads from the `bad` example to the `repaired` one."""

    code: Code
    severity: Severity
    summary: str
    meaning: str
    bad: Example
    advice: str
    repaired: Example


def explanations() -> dict[Code, Explanation]:
    """Worst first."""
    text = files(__package__).joinpath("explanations.yaml").read_text("utf-8")
    entries = yaml.safe_load(text)
    return {
        Code(code): Explanation(
            Code(code),
            Severity(entry["severity"]),
            entry["summary"],
            entry["meaning"],
            Example(**entry["bad"]),
            entry["advice"],
            Example(**entry["repaired"]),
        )
        for code, entry in entries.items()
    }


def explanation_of(code: str) -> Explanation:
    known, name = explanations(), slug(code.strip("[]: "))  # It may be copied from a finding.
    if name not in known:
        meant = nearest(name, known) or next((it for it in known if name and name in it), None)
        hint = did_you_mean(meant) or "`houserules explain` lists them."
        raise fault(Code.UNKNOWN_NAME, f"No finding has the code `{code}`.", hint=hint)
    return known[Code(name)]
