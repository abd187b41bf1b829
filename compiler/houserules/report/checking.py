"""From RULES as they were typed to their findings."""

from collections.abc import Sequence

from houserules.analysis.check import check
from houserules.diagnostics import Finding
from houserules.ir.rulebook import Rulebook
from houserules.record import replace
from houserules.resolve.games import Adjustments, load_leniently
from houserules.store import Store


def checked(
    targets: Sequence[str], adjustments: Adjustments, store: Store, thorough: bool = True
) -> tuple[Rulebook, list[Finding]]:
    """One game and its findings. Each witness has the RULES and options that make that game."""
    book, from_loading = load_leniently(targets, adjustments, store)
    options = replace(adjustments, added=(*targets[1:], *adjustments.added)).as_options()
    if any(it.is_error for it in from_loading):
        options += ("--ignore-errors",)  # Or the command would stop at these.

    def repeatable(finding: Finding) -> Finding:
        if (witness := finding.witness) is None:
            return finding
        witness = replace(witness, target=targets[0], arguments=witness.arguments + options)
        return replace(finding, witness=witness)

    return book, list(map(repeatable, check(book, from_loading, thorough)))
