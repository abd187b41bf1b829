"""What lies between rules: who is given which, which wins, and which is carried out first."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from houserules.analysis.diff.matching import Matching
from houserules.analysis.diff.meanings import Naming
from houserules.analysis.diff.versions import Version
from houserules.ir.ranking import reachable
from houserules.ir.rules import Preference
from houserules.wording.english import listed, sentence
from houserules.wording.nouns import Nouns

_Pair: TypeAlias = tuple[str, str]


def gift_changes(matching: Matching) -> Iterator[str]:
    """Those of the headers. A rule's own gifts are among its lines."""
    was, now = _gifts(matching.old, matching.renamed), _gifts(matching.new, matching.current)
    for game, how, these, others in (
        (matching.new, "now", now, was),
        (matching.old, "no longer", was, now),
    ):
        nouns, takers = Nouns(game.book), dict[str, list[str]]()
        for nation, rule in (gift for key, gift in these.items() if key not in others):
            takers.setdefault(rule, []).append(nouns.nation(nation))
        for rule, nations in takers.items():
            yield sentence(nouns.rule(rule), "is", how, "held from the start by", listed(nations))


def _gifts(game: Version, naming: Naming) -> dict[tuple[str, str, int], _Pair]:
    """Each copy of a repeatable rule is a gift of its own."""
    found: dict[tuple[str, str, int], _Pair] = {}
    for gift in (it for it in game.book.gifts if it.rule in game.book.rules):
        for nation in game.book.nations_among([gift.nation]):
            key = nation, naming(gift.rule)
            copy = sum(it[:2] == key for it in found) * game.book.rules[gift.rule].repeatable
            found[*key, copy] = nation, gift.rule
    return found


def precedence_changes(matching: Matching) -> Iterator[str]:
    """Whether a header or a rule says it makes no difference."""
    old, new = matching.old, matching.new
    yield from _told(matching, _overrides(old), _overrides(new), "{} {} wins over {}")
    was, now = old.book.order_of_triggers, new.book.order_of_triggers
    yield from _told(matching, was, now, "{} is {} carried out before {}")


def _overrides(game: Version) -> list[_Pair]:
    book = game.book
    pairs = ((it.winner, it.loser) for it in book.precedence)
    both_there = (it for it in pairs if book.rules.keys() >= {*it})
    return [(a, b) for a, b in both_there if book.overrides(book.rules[a], book.rules[b])]


def _told(
    matching: Matching, old: Iterable[_Pair], new: Iterable[_Pair], says: str
) -> Iterator[str]:
    """Not of a removed rule, nor where a chain of other lines comes to the same."""
    nouns, there = Nouns(matching.new.book), matching.new.rules.keys()
    was = {(matching.renamed(a), matching.renamed(b)) for a, b in old}
    now = {(matching.current(a), matching.current(b)) for a, b in new}
    for how, pairs, others in (("now", now, was), ("no longer", was, now)):
        edges = defaultdict(list)
        for first, second in others:
            edges[first].append(second)
        for first, second in sorted(pairs - others):
            is_news = first != second and second not in reachable(edges, first)
            if is_news and there >= {first, second} and not _is_worded(matching, first, second):
                titles = nouns.rule(first), nouns.rule(second)
                one, other = (first, second) if titles[0] == titles[1] else titles
                yield f"{says.format(one, how, other)}."


def _is_worded(matching: Matching, first: str, second: str) -> bool:
    """The wording of an added rule has its own lines on rank, and the header's preferences."""
    is_preferred = Preference(first, second) in matching.new.book.preferences
    return any(
        is_preferred or other in {matching.current(it.rule) for it in matching.added[name].links}
        for name, other in ((first, second), (second, first))
        if name in matching.added
    )
