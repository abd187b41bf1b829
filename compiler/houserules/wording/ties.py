"""How a rule stands to other rules."""

from collections.abc import Iterator
from itertools import groupby

from houserules.ir.rules import Rule, Tie
from houserules.wording.english import listed, phrase, sentence
from houserules.wording.nouns import Nouns

_TIES = {
    Tie.OVERRIDES: "where this rule and {} change the same thing, only this rule counts",
    Tie.YIELDS_TO: "where this rule and {} change the same thing, this rule does not count",
    Tie.REPLACES: "this rule takes the place of {}",
    Tie.REQUIRES: "play this rule only together with {}",
    Tie.EXCLUDES: "do not play this rule together with {}",
    Tie.BEFORE: "where both apply at the same moment, this rule comes before {}",
    Tie.AFTER: "where both apply at the same moment, this rule comes after {}",
}
_ANY_OF = (Tie.OVERRIDES, Tie.YIELDS_TO, Tie.EXCLUDES)


def tie_sentences(nouns: Nouns, rule: Rule) -> Iterator[str]:
    for tie, says in _TIES.items():
        if others := _others(nouns, rule, tie):
            conjunction = "or" if tie in _ANY_OF else "and"
            yield sentence(says.replace("{}", _titles(nouns, rule, others, conjunction)))


def _others(nouns: Nouns, rule: Rule, tie: Tie) -> list[str]:
    book, linked = nouns.book, rule.linked(tie)
    # That an edition's rule is a copy of another's is no news to its players.
    if tie is Tie.REPLACES and not book.sets[rule.set].kind.is_game:
        unstated = rule.linked(Tie.BASED_ON)
    elif tie is Tie.OVERRIDES:
        unstated = [it.loser for it in book.preferences if it.winner == rule.name]
    elif tie is Tie.YIELDS_TO:
        unstated = [it.winner for it in book.preferences if it.loser == rule.name]
    else:
        unstated = []
    return [*linked, *(it for it in unstated if it in book.rules)]


def _titles(nouns: Nouns, rule: Rule, names: list[str], conjunction: str) -> str:
    """Where some rules come from is said once for all of them."""

    def source(name: str) -> tuple[str, str]:
        home = nouns.book.sets.get(name.partition("/")[0])
        if home is None or home.name == rule.set:
            return "", ""
        return (
            ("the base game's", "") if home.name in nouns.book.editions else ("", f"({home.title})")
        )

    groups = (
        phrase(before, listed(map(nouns.rule, run), conjunction), after)
        for (before, after), run in groupby(sorted(names, key=source), source)
    )
    return f" {conjunction} ".join(groups)
