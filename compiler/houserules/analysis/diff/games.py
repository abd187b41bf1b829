"""Two games side by side."""

from collections.abc import Iterator

from houserules.analysis.diff.boards import board_changes
from houserules.analysis.diff.matching import Matching
from houserules.analysis.diff.outcomes import Changes, Name, Renaming
from houserules.analysis.diff.relations import gift_changes, precedence_changes
from houserules.analysis.diff.rules import rule_changes
from houserules.analysis.diff.units import unit_changes
from houserules.ir.rulebook import Rulebook


def compare(
    old: Rulebook, new: Rulebook, labels: tuple[str, str], in_words: bool = True
) -> Changes:
    matching = Matching(old, new)
    units, board = tuple(unit_changes(old, new)), tuple(board_changes(old, new))
    rules = tuple(rule_changes(matching, units, in_words))
    gifts, precedence = tuple(gift_changes(matching)), tuple(precedence_changes(matching))
    return Changes(
        old=labels[0],
        new=labels[1],
        same=not (units or rules or gifts or precedence or board),
        units=units,
        rules=rules,
        gifts=gifts,
        precedence=precedence,
        board=board,
        renamed=tuple(
            Renaming(now.name, now.title, Name(was.name, was.title))
            for was, now in matching.pairs
            if (was.name, was.title) != (now.name, now.title) and matching.plays_alike(was, now)
        ),
        notes=tuple(_notes(old, new)),
    )


def _notes(old: Rulebook, new: Rulebook) -> Iterator[str]:
    was, now = old.program.recipe.base, new.program.recipe.base
    if was != now and not (old.first_set.kind.is_game or new.first_set.kind.is_game):
        yield (
            f"These sets are played on {was} and on {now}, so the list has the changes between"
            f" those editions too. `--base {now}` puts both on one."
        )
