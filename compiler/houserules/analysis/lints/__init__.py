"""Faults in one rule that show without any situation being played."""

from collections.abc import Iterator

from houserules.analysis.lints.elements import out_of_element
from houserules.analysis.lints.inventory import Inventory
from houserules.analysis.lints.loads import smaller_loads
from houserules.analysis.lints.prizes import never_gained
from houserules.analysis.lints.repeats import repeated_lines
from houserules.analysis.lints.rounds import mistaken_rounds
from houserules.analysis.lints.tables import faulty_tables
from houserules.analysis.lints.unused import never_set_off, untimely_hits
from houserules.diagnostics import Finding
from houserules.ir.rulebook import Rulebook

_LINTS = (
    never_gained,
    never_set_off,
    untimely_hits,
    faulty_tables,
    out_of_element,
    mistaken_rounds,
    smaller_loads,
    repeated_lines,
)


def lint(book: Rulebook) -> Iterator[Finding]:
    """Of the rules that were asked about. A line that several inherit is reported once."""
    inventory, seen = Inventory(book), set()
    for find in _LINTS:
        for finding in find(inventory):
            if (key := (finding.span, finding.message)) not in seen:
                seen.add(key)
                yield finding
