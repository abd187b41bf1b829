"""The differences by name only, for the log of a game whose rules are amended."""

from dataclasses import replace

from houserules.analysis.diff.matching import Matching
from houserules.analysis.diff.relations import gift_changes, precedence_changes
from houserules.ir.rulebook import Rulebook


def summary(old: Rulebook, new: Rulebook) -> list[str]:
    """Nothing at all only if even the names are the same, since acts and logs use those."""
    old, new = _as_played(old), _as_played(new)
    matching = Matching(old, new)
    alike = {now.name for was, now in matching.pairs if matching.plays_alike(was, now)}
    shared = matching.old.rules.keys() & matching.new.rules.keys()
    names = {
        "Added": new.rules.keys() - old.rules.keys(),
        "Taken out": old.rules.keys() - new.rules.keys(),
        "Changed": shared - alike,
    }
    found = [f"{how}: {', '.join(sorted(rules))}" for how, rules in names.items() if rules]
    found += [
        it.removesuffix(".") for it in (*gift_changes(matching), *precedence_changes(matching))
    ]
    found += ["Changed: the board"] * (old.board != new.board)
    was, now = ((it.rules, {*it.gifts}, {*it.preferences}) for it in (old, new))
    return found or ["Changed: nothing in play"] * (was != now)


def _as_played(book: Rulebook) -> Rulebook:
    return replace(
        book, rules={name: it for name, it in book.rules.items() if name in book.in_play}
    )
