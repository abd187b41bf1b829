"""What each code means. `explain` and the manual's page on findings both print this."""

from importlib.resources import files

import yaml

from houserules.diagnostics import Code, Severity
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
