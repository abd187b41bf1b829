"""How a sentence speaks of the rule's holder, and of what is at hand."""

import re
from dataclasses import replace
from typing import NamedTuple

from houserules.ir.expressions import Units, Whose
from houserules.ir.rules import Rule
from houserules.ir.vocabulary import FACTS
from houserules.record import Record
from houserules.wording.english import listed, phrase, possessive, third_person
from houserules.wording.nouns import Nouns

YOU = "you"
BATTLEFIELD = "the contested space"

_ENDS_OF_A_MOVE = (FACTS["origin"].says, FACTS["destination"].says)
_ABRIDGEABLE = re.compile(r"(that|the) (?!(number|total) rolled)[^']*")


class Thing(NamedTuple):
    """What a sentence can refer back to. A number knows what it `counts`, in the singular."""

    noun: str
    is_plural: bool = False
    counts: str = ""

    def agreeing(self, predicate: str) -> str:
        return predicate if self.is_plural else third_person(predicate)

    def owning(self, noun: str) -> str:
        pronouns = {"they": "their", "them": "their", "it": "its", YOU: "your"}
        if self.noun in pronouns:
            return f"{pronouns[self.noun]} {noun}"
        if self.noun != "your side" and re.search(
            r" (of|that|whose|where) |'s |^(its|their|your) ", self.noun
        ):
            return f"the {noun} of {self.noun}"
        return f"{possessive(self.noun)} {noun}"


THEY = Thing("they", is_plural=True)
ENEMY = Thing("the enemy")


class Voice(Record):
    """`names` are the holders, and none in a battle rule for everyone.

    The holder `is_side` if it is a whole side of the battle, such as "the defender". It `is_aside`
    in a sentence whose subject is not its units, so conditions must say that they are about it.
    Outside a battle everyone's rule says "you", who `is_anyone`. `alliance` is the holders' side,
    if they all have the same. `here`, `unit` and `rule` are the words for what is at hand.
    Where it `is_placeless`, no space is at hand until one is chosen.
    """

    nouns: Nouns
    names: tuple[str, ...] = ()
    is_plural: bool = False
    is_side: bool = False
    is_aside: bool = False
    is_anyone: bool = False
    in_battle: bool = True
    is_placeless: bool = False
    alliance: str = ""
    here: str = BATTLEFIELD
    unit: Thing = THEY
    rule: str = "this technology"
    variables: tuple[tuple[str, Thing], ...] = ()

    @staticmethod
    def of_rule(nouns: Nouns, rule: Rule) -> "Voice":
        """A technology's card lies before its owner, so it says "you"."""
        voice = Voice.of_holders(nouns, rule.holders)
        is_one_nations = voice.names and not voice.is_plural
        return voice.as_you() if rule.acquired and not is_one_nations else voice

    @staticmethod
    def of_holders(nouns: Nouns, holders: tuple[str, ...]) -> "Voice":
        book = nouns.book
        is_plural = len(holders) > 1 or any(name in book.sides for name in holders)
        sides = {book.side_of(name) for name in holders}
        alliance = nouns.nation(*sides) if len(sides) == 1 and sides <= {*book.sides} else ""
        return Voice(nouns, tuple(map(nouns.nation, holders)), is_plural, alliance=alliance)

    def as_you(self) -> "Voice":
        return replace(self, names=(YOU,), is_plural=True, is_side=False)

    def as_nation(self, noun: str, is_plural: bool = False) -> "Voice":
        """For what is read or done as if the rule were another nation's."""
        if noun == self.holder:
            return self
        return replace(
            self, names=(noun,), is_plural=is_plural, is_side=False, is_anyone=False, alliance=""
        )

    def or_side(self, name: str) -> "Voice":
        """Where the holder must be named, everyone's rule speaks of a side."""
        return self if self.names else replace(self, names=(name,), is_side=True)

    def or_you(self) -> "Voice":
        return self if self.names else replace(self.as_you(), is_anyone=True)

    def on_board(self, here: str = "that space") -> "Voice":
        return replace(self.or_you(), in_battle=False, here=here)

    def at(self, here: str) -> "Voice":
        return replace(self, here=here, is_placeless=False)

    def knowing(self, name: str, thing: Thing) -> "Voice":
        return replace(self, variables=(*self.variables, (name, thing)))

    def variable(self, name: str) -> Thing:
        label = name.upper() if len(name) < 3 else f"the {name.replace('-', ' ')}"
        return dict(self.variables).get(name, Thing(label))

    @property
    def holder(self) -> str:
        return listed(self.names)

    @property
    def owners(self) -> str:
        if self.holder in (YOU, "it"):
            return self.pronoun
        is_described = re.search(r" (of|that|whose) ", self.holder)
        return "that nation's" if is_described else listed(map(possessive, self.names))

    @property
    def pronoun(self) -> str:
        if self.holder == YOU:
            return "your"
        return "their" if self.is_plural else "its"

    @property
    def nation(self) -> Thing:
        return Thing(self.holder or "their owner", self.is_plural)

    @property
    def side(self) -> Thing:
        if self.is_side:
            return self.nation
        if self.alliance and not self.in_battle:
            return Thing(self.alliance, is_plural=True)
        return Thing(self.owning("side"))

    def owner(self, whose: Whose) -> Thing:
        return {Whose.YOUR: self.nation, Whose.OWN: self.side, Whose.ENEMY: ENEMY}[whose]

    def owning(self, noun: str) -> str:
        return (
            self.nation.owning(noun) if len(self.names) == 1 else f"{self.owners or 'their'} {noun}"
        )

    def agreeing(self, predicate: str) -> str:
        return self.nation.agreeing(predicate)

    def does(self, predicate: str) -> str:
        return f"{self.nation.noun} {self.agreeing(predicate)}"

    def reflexive(self, deed: str) -> str:
        """Germany gains its income, and not Germany's."""
        if len(self.names) != 1:
            return deed
        if not self.is_plural:
            deed = re.sub(
                rf"(that|where) {re.escape(self.holder)} (?=holds|has|does|held)", r"\1 it ", deed
            )
        return deed.replace(f"{self.owners} ", f"{self.pronoun} ")

    def abridged(self, words: str, last: str = "", is_owner_only: bool = False) -> str:
        """What has just been named, or was named `last`, becomes "it" or "its"."""
        things = (
            self.here,
            self.rule,
            self.unit.noun,
            *(it.noun for _, it in self.variables if not it.is_plural),
        )
        nouns = {it for it in (*things, *_ENDS_OF_A_MOVE) if _ABRIDGEABLE.fullmatch(it)}
        # Another "it" may be the holder.
        if self.holder != YOU and re.search(r"\bits?\b", words):
            return words

        def again(found: re.Match[str]) -> str:
            nonlocal last
            is_repeated, last = found[1] == last, found[1]
            is_owner = found[2] or words.endswith(" of ", 0, found.start())
            if is_repeated and (found[2] or not (is_owner or is_owner_only)):
                return "its" if found[2] else "it"
            return found[0]

        either = "|".join(map(re.escape, sorted(nouns, key=len, reverse=True)))
        return re.sub(rf"\b({either})\b('s?)?", again, words)

    def retold(self, words: str) -> str:
        """Rules are written to "you", and say the same of a holder that has a name."""
        if self.holder == YOU:
            return words
        if words.startswith("you "):
            return self.does(re.sub(r"\byour\b", self.pronoun, words.removeprefix("you ")))
        words = re.sub(r"\byours?\b", lambda _: self.owners or "their owner's", words)
        words = re.sub(r"(?<=that )you (\w+)", lambda found: self.does(found[1]), words)
        return re.sub(r"\byou\b", lambda _: self.nation.noun, words)

    def addressing(self, sentence: str) -> str:
        """Says who is meant by the "you" of a sentence."""
        sentence = sentence.removeprefix("For you, ")
        return f"For {self.addressee}: {sentence[0].lower()}{sentence[1:]}"

    @property
    def addressee(self) -> str:
        nouns = self.nouns
        side = next((it for it in nouns.book.sides if nouns.nation(it) == self.holder), None)
        several = f"each {nouns.adjective(side)} nation" if side else f"each of {self.holder}"
        return several if self.is_plural else self.holder

    def units(self, units: Units, many: bool = True, joined_by: str = "and") -> str:
        from houserules.wording.selections import units_in_words  # They are told in a voice.

        return units_in_words(self, units, many, joined_by)

    def any_unit(self, units: Units) -> str:
        return self.units(units, many=False, joined_by="or")

    def subject(self, units: Units) -> tuple[str, "Voice"]:
        """Some units as the subject of a sentence, and the voice for the rest of it."""
        if units.whose is Whose.OWN and self.names and not self.is_anyone:
            return phrase(
                possessive(self.alliance) if self.alliance else "friendly", self.units(units)
            ), self
        if units.whose is not Whose.ENEMY:
            return phrase(
                "" if self.is_anyone or units.nations else self.owners, self.units(units)
            ), self
        voice = replace(self if self.names else self.as_you(), is_aside=True)
        if self.in_battle:
            return f"{self.units(units)} facing {voice.holder}", voice
        return f"{voice.owners} enemies' {self.units(replace(units, whose=None))}", voice

    def each(self, units: Units) -> str:
        if self.names and not (self.is_anyone or units.nations):
            whom, _ = self.subject(units)
            return phrase("each of", "the" * whom.startswith((self.units(units), "friendly")), whom)
        return f"each {self.any_unit(units)}"
