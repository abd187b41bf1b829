"""How a sentence speaks of the rule's holder, and of units."""

from dataclasses import dataclass, replace

from houserules.ir.expressions import Units, Whose
from houserules.ir.rules import Rule
from houserules.wording.english import listed, phrase, possessive, third_person
from houserules.wording.nouns import Nouns

_YOU = "you"


@dataclass(frozen=True)
class Voice:
    """`names` are the holders, and none in a rule for everyone.

    The holder `is_side` if it is a whole side of the battle, such as "the defender". It `is_aside`
    in a sentence whose subject is not its units, so conditions must say that they are about it.
    """

    nouns: Nouns
    names: tuple[str, ...] = ()
    is_plural: bool = False
    is_side: bool = False
    is_aside: bool = False

    @staticmethod
    def of_rule(nouns: Nouns, rule: Rule) -> "Voice":
        """A technology's card lies before its owner, so it says "you"."""
        voice = Voice.of_holders(nouns, rule.holders)
        is_one_nations = voice.names and not voice.is_plural
        return voice.as_you() if rule.acquired and not is_one_nations else voice

    @staticmethod
    def of_holders(nouns: Nouns, holders: tuple[str, ...]) -> "Voice":
        is_plural = len(holders) > 1 or any(name in nouns.book.sides for name in holders)
        return Voice(nouns, tuple(map(nouns.nation, holders)), is_plural)

    def as_you(self) -> "Voice":
        return replace(self, names=(_YOU,), is_plural=True)

    def or_side(self, name: str) -> "Voice":
        """Where the holder must be named, everyone's rule speaks of a side."""
        return self if self.names else replace(self, names=(name,), is_side=True)

    @property
    def holder(self) -> str:
        return listed(self.names)

    @property
    def owners(self) -> str:
        return "your" if self.holder == _YOU else listed(map(possessive, self.names))

    @property
    def pronoun(self) -> str:
        if self.holder == _YOU:
            return "your"
        return "their" if self.is_plural else "its"

    def agreeing(self, predicate: str) -> str:
        return predicate if self.is_plural else third_person(predicate)

    def does(self, predicate: str) -> str:
        return f"{self.holder or 'their owner'} {self.agreeing(predicate)}"

    def subject(self, units: Units) -> tuple[str, "Voice"]:
        """Some units as the subject of a sentence, and the voice for the rest of it."""
        if units.whose is not Whose.ENEMY:
            return phrase(self.owners, self.nouns.units(units)), self
        voice = replace(self if self.names else self.as_you(), is_aside=True)
        return f"{self.nouns.units(units)} facing {voice.holder}", voice

    def each(self, units: Units) -> str:
        if self.names:
            return f"each of {self.owners} {self.nouns.units(units)}"
        return f"each {self.nouns.any_unit(units)}"
