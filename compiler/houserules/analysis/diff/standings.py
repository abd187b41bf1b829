"""Who has a rule, and how it comes into play, in words."""

from collections.abc import Iterator

from houserules.analysis.diff.matching import Matching
from houserules.analysis.diff.versions import Version
from houserules.ir.rules import Rule
from houserules.wording.english import listed, phrase, with_article
from houserules.wording.nouns import ACQUIRED, Nouns


def standing(game: Version, rule: Rule) -> str:
    """Nothing needs to be said of a rule that is always in play for everyone."""
    return phrase(_how(game, rule), f"for {_holders(game, rule)}" if rule.holders else "")


def standing_changes(matching: Matching, old: Rule, new: Rule) -> Iterator[str]:
    before, after = matching.old, matching.new
    if before.standing(old) != after.standing(new):
        yield f"Now {_in_full(after, new)} (was {_in_full(before, old)})."
    if not matching.has_same_holders(old, new):
        yield f"Now for {_holders(after, new)} (was for {_holders(before, old)})."


def _how(game: Version, rule: Rule) -> str:
    acquired = ACQUIRED[rule.acquired] if rule.acquired else ""
    return phrase("" if game.is_on(rule) else "optional", "repeatable" * rule.repeatable, acquired)


def _in_full(game: Version, rule: Rule) -> str:
    how = _how(game, rule)
    return with_article(how) if rule.acquired else how or "always in play"


def _holders(game: Version, rule: Rule) -> str:
    return listed(map(Nouns(game.book).nation, rule.holders)) or "everyone"
