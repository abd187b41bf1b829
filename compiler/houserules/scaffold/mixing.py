"""Chosen rules made into one sound game: what they need is added, and their clashes are decided."""

from collections.abc import Callable, Iterator, Sequence
from itertools import permutations
from typing import NamedTuple, TypeAlias

from houserules.analysis.check import check
from houserules.diagnostics import Code, Finding, RulesError, raise_errors
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Preference
from houserules.ir.spelling import slug
from houserules.record import replace
from houserules.resolve.games import Adjustments, load_leniently
from houserules.scaffold.neighbours import bystanders
from houserules.store import Store


class Clash(NamedTuple):
    """Two rules of which one must give way. The one that was chosen first comes first."""

    book: Rulebook
    rivals: tuple[str, str]
    findings: list[Finding]

    @property
    def is_exclusion(self) -> bool:
        """Then the loser leaves the game. Otherwise it only yields where the two meet."""
        return any(it.code is Code.EXCLUDES for it in self.findings)

    def rival_of(self, rule: str) -> str:
        return next(it for it in self.rivals if it != rule)


# Given a clash and how many others are open, it names the winner, or nobody.
Umpire: TypeAlias = Callable[[Clash, int], str | None]


class Unsettled(RulesError):
    def __init__(self, clashes: list[Clash]) -> None:
        super().__init__(*(it for clash in clashes for it in _as_asked(clash)))


def _as_asked(clash: Clash) -> Iterator[Finding]:
    """There is no header yet to add a line to, and no file for a witness to name."""
    a, b = clash.rivals
    for finding in clash.findings:
        when = f"When: {finding.witness.text}\n" if finding.witness else ""
        hint = f"{when}To settle it, pass `--prefer {a}:{b}` or `--prefer {b}:{a}`."
        yield replace(finding, hint=hint, witness=None)


def mixed(chosen: Sequence[str], wishes: Adjustments, store: Store, umpire: Umpire) -> Rulebook:
    """The game's recipe has every decision. A preference may also rank two whole sets.

    The game is checked again after each answer, since one can settle several clashes by a chain.
    """
    sets = load_leniently(chosen, replace(wishes, preferred=()), store)[0].sets
    rankings = {f"{a}:{b}" for a, b in permutations(sets, 2)} & {*map(slug, wishes.preferred)}
    pairs = tuple(it for it in wishes.preferred if slug(it) not in rankings)
    wishes = replace(wishes, preferred=pairs)
    while True:
        book, from_loading = load_leniently(chosen, wishes, store)
        if others := bystanders(book):
            added = (*wishes.added, *map(str, others.values()))
            wishes = replace(wishes, added=added, dropped=(*wishes.dropped, *others))
            continue
        errors = [it for it in check(book, from_loading, thorough=False) if it.is_error]
        if missing := _missing(book, errors):
            wishes = replace(wishes, added=(*wishes.added, *missing))
            continue
        clashes = _clashes(book, errors)
        raise_errors(it for it in errors if not any(it in clash.findings for clash in clashes))
        if not clashes:
            return book
        clash, winner = _next_decision(clashes, rankings, umpire)
        loser = clash.rival_of(winner)
        if clash.is_exclusion:
            wishes = replace(wishes, dropped=(*wishes.dropped, loser))
        else:
            wishes = replace(wishes, preferred=(*wishes.preferred, f"{winner}:{loser}"))


def _missing(book: Rulebook, errors: list[Finding]) -> list[str]:
    """What is required, and has been neither tried already nor left out on purpose."""
    recipe = book.program.recipe
    decided = {it.name for it in (*recipe.added, *recipe.dropped)}
    needed = (it.rules[1] for it in errors if it.code is Code.REQUIRES)
    return [it for it in dict.fromkeys(needed) if it not in decided]


def _clashes(book: Rulebook, errors: list[Finding]) -> list[Clash]:
    """Exclusions come first, since the loser takes its other clashes with it."""
    place = {name: at for at, name in enumerate(dict.fromkeys([*book.subjects, *book.rules]))}
    found: dict[tuple[str, str], Clash] = {}
    for error in (it for it in errors if it.code in (Code.CONFLICT, Code.EXCLUDES)):
        if len(error.rules) == 2 and (error.code is Code.EXCLUDES or not _are_ranked(book, error)):
            one, other = sorted(error.rules, key=place.__getitem__)
            found.setdefault((one, other), Clash(book, (one, other), [])).findings.append(error)
    return sorted(found.values(), key=lambda it: (not it.is_exclusion, *map(place.get, it.rivals)))


def _are_ranked(book: Rulebook, conflict: Finding) -> bool:
    """If they still clash, asking again would not help."""
    a, b = conflict.rules
    return Preference(a, b) in book.preferences or Preference(b, a) in book.preferences


def _next_decision(clashes: list[Clash], rankings: set[str], umpire: Umpire) -> tuple[Clash, str]:
    """What was answered beforehand comes first, so that nobody is asked in vain."""
    for clash in clashes:
        rules, preferences = clash.book.rules, clash.book.program.recipe.preferences
        for winner, loser in (clash.rivals, clash.rivals[::-1]):
            is_ranked = f"{rules[winner].set}:{rules[loser].set}" in rankings
            if is_ranked or Preference(winner, loser) in preferences:
                return clash, winner
    if answer := umpire(clashes[0], len(clashes) - 1):
        return clashes[0], answer
    raise Unsettled(clashes)
