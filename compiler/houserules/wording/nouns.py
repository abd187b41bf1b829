"""Nations, units and rules as they are named in a sentence."""

import re
from collections.abc import Callable, Iterable
from typing import TypeVar

from houserules.ir.declarations import Ability, Named, State, Table, Unit
from houserules.ir.effects import Operation, Period
from houserules.ir.expressions import (
    ALL_UNITS,
    ALWAYS,
    NOBODY,
    Expression,
    Fact,
    Not,
    Symbol,
    Term,
    Type,
    Units,
    Whose,
)
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Acquired
from houserules.ir.vocabulary import ACTS, CHOICES, FACTS, KIND_PLURALS
from houserules.record import Record
from houserules.wording.english import (
    common_noun,
    is_plural_verb,
    listed,
    phrase,
    space_that,
    third_person,
    with_article,
)

D = TypeVar("D", bound=Named)

ACQUIRED = {Acquired.TECHNOLOGY: "technology", Acquired.ADVANTAGE: "national advantage"}
_MOST_SPELT_OUT = 3
# What a span of time is called after "per", and after "until". `{}` is whose turn it is.
_PERIODS: dict[str, tuple[str, str]] = {
    Period.GAME: ("game", "the end of the game"),
    Period.ROUND: ("round of the game", "the end of the game round"),
    Period.TURN: ("turn", "the end of the turn"),
    Period.PHASE: ("phase", "the end of the phase"),
    Period.OWN_TURN: (
        "round, counted from the start of {} turn",
        "the start of {} next turn",
    ),
    Period.BATTLE: ("battle", "the end of the battle"),
}


class Nouns(Record):
    book: Rulebook

    def nation(self, name: str) -> str:
        """A nation or a side, with its article."""
        if side := self.book.sides.get(name):
            return f"the {side.title}"
        if name == NOBODY:
            return name
        nation = self.book.nations.get(name)
        return nation.called if nation else name.capitalize()

    def adjective(self, name: str) -> str:
        holder = self.book.nations.get(name) or self.book.sides.get(name)
        return holder.adjective if holder else name.capitalize()

    def rule(self, name: str) -> str:
        rule = self.book.known_rules.get(name)
        return rule.title if rule else name

    def step(self, name: str) -> str:
        step = self.book.steps.get(name)
        return f"the {common_noun(step.title) if step else name} step"

    def phase(self, name: str) -> str:
        """Without the word "phase", which several may share."""
        phase = self.book.phases.get(name)
        return common_noun(phase.title) if phase else name.replace("-", " ")

    def engagement(self, name: str) -> str:
        return with_article(name.replace("-", " "))

    def act(self, name: str) -> str:
        if name in ACTS:
            return ACTS[name].says
        declared = self.book.withdrawals.get(name) or self.declared(Ability, name)
        return declared.title if declared else name

    def period(self, name: str, owners: str) -> str:
        return _PERIODS[name][0].format(owners) if name in _PERIODS else f"{self.phase(name)} phase"

    def end_of(self, period: str, owners: str) -> str:
        if period in _PERIODS:
            return _PERIODS[period][1].format(owners)
        return f"the end of the {self.phase(period)} phase"

    def declared(self, kind: type[D], name: str) -> D | None:
        """A borrowed line may name what a rule that stayed behind has declared."""
        standing = (it for _, it in self.book.declarations.get((kind, name), ()))
        foreign = (it for rule in self.book.known_rules.values() for it in rule.declarations)
        for declarations in (standing, foreign):
            for it in declarations:
                if isinstance(it, kind) and it.name == name:
                    return it
        return None

    def declares(self, rule: str, named: Named) -> bool:
        home = self.book.known_rules.get(rule)
        return (
            any(type(it) is type(named) and it.name == named.name for it in home.declarations)
            if home
            else False
        )

    def symbol(self, symbol: Symbol) -> str:
        names: dict[Type, Callable[[str], str]] = {
            Type.NATION: self.nation,
            Type.RULE: self.rule,
            Type.STEP: self.step,
            Type.ACT: self.act,
            Type.ENGAGEMENT: self.engagement,
            Type.PHASE: lambda name: f"the {self.phase(name)} phase",
            Type.SPACE: lambda name: name,
            Type.SETUP: lambda name: f"the {name} set-up",
        }
        if symbol.type in names:
            return names[symbol.type](symbol.name)
        if symbol.type in CHOICES:
            return CHOICES[symbol.type][symbol.name]
        state = self.declared(State, symbol.name) if symbol.type is Type.STATE else None
        return f'"{state.title if state else symbol.name}"'

    def fact(self, fact: Fact, holds: bool = True) -> str:
        """A fact's own English, with the name of its argument in it."""
        entry = FACTS[fact.name]
        argument = self.symbol(fact.argument) if isinstance(fact.argument, Symbol) else "{}"
        return (entry.says if holds else entry.denies).replace("{}", argument)

    def unit(self, name: str, many: bool = True) -> str:
        unit = self.declared(Unit, name)
        if unit is None:
            return name
        return common_noun(unit.plural if many else unit.title)

    def counted(self, count: int, name: str, *adjectives: str) -> str:
        return phrase(str(count), *adjectives, self.unit(name, many=count != 1))

    def units(
        self,
        units: Units,
        many: bool = True,
        joined_by: str = "and",
        place: str = "",
        but: str = "",
    ) -> str:
        """As in "damaged enemy ships in Norway other than carriers".

        The holder's go without saying. `place` and `but` are the words for where they are, and for
        those that are left out.
        """
        nouns = [self.unit(name, many) for name in units.named]
        nouns += [noun for group in units.groups for noun in self._group(group, many)]
        before, after = self._traits(units.traits, many)
        enemy = "enemy" if units.whose is Whose.ENEMY else ""
        owners = listed(map(self.adjective, units.nations), "or")
        text = phrase(*before, enemy, owners, listed(nouns, joined_by))
        if but:
            is_aside = after or place or not many
            text = f"{text} (other than {but})" if is_aside else f"{text} other than {but}"
        if after and re.search(r" (that|with|next to) ", place.removeprefix("in that ")):
            return f"{text} that {listed(after)}, {place}"
        text = phrase(text, place)
        if len(after) == 1 and not place and re.match(r"(is|are) in ", after[0]):
            return f"{text} {after[0].partition(' ')[2]}"
        return f"{text} that {listed(after)}" if after else text

    def _group(self, group: str, many: bool) -> list[str]:
        noun = "units" if many else "unit"
        if group == ALL_UNITS:
            return [noun]
        if group in KIND_PLURALS:
            return [KIND_PLURALS[group] if many else CHOICES[Type.KIND][group]]
        # A tag means nothing to a player who has only the card, so its units are named.
        members = [self.unit(it.name, many) for it in self.book.units_among(Units(groups=(group,)))]
        if len(members) > _MOST_SPELT_OUT:
            return [f"{group} {noun} ({listed(members)})"]
        return members or [f"{group} {noun}"]

    def _traits(self, traits: Iterable[Expression], many: bool) -> tuple[list[str], list[str]]:
        """The adjectives that stand before the noun, and the clauses that follow it."""
        before, after = [], []
        for trait in traits:
            says = self._predicate(trait)
            if trait == Fact("offshore"):  # Not all that lie off a landing bombard.
                before.append("offshore")
            elif isinstance(trait, Fact) and trait.name == "marked":
                before.append(says.removeprefix("are marked "))
            elif says.startswith("are ") and says.count(" ") == 1:
                before.append(says.removeprefix("are "))
            else:
                after.append(says if many else third_person(says).replace(" their ", " its "))
        return before, after

    def _predicate(self, trait: Expression) -> str:
        if isinstance(trait, Not):
            assert isinstance(trait.operand, Term | Fact)
            denied = trait.operand
            return denied.denies if isinstance(denied, Term) else self.fact(denied, holds=False)
        assert isinstance(trait, Term | Fact)
        if isinstance(trait, Term):
            if trait.of_space and not trait.of_unit and not is_plural_verb(trait.says or "is"):
                return f"are in {space_that(trait.says or f'is {trait.name}')}"
            return trait.says or f"are {trait.name}"
        return f"are {trait.name}" if FACTS[trait.name].role else self.fact(trait)

    def normal_value(self, quantity: str, unit: Unit | None) -> Expression | None:
        """What the base game has, where that needs no condition."""
        book = self.book
        settled = [
            it
            for it in book.changes(quantity, unit.name if unit else "")
            if it.layer.is_base_game
            and (it.clause.operation, it.clause.condition) == (Operation.SET, ALWAYS)
        ]
        if settled:
            return max(settled, key=lambda it: it.layer).clause.value
        return (unit.printed(quantity) if unit else None) or book.quantities[quantity].default


def table_name(table: Table) -> str:
    """A title such as "Chart 2" needs nothing added."""
    words = table.title.lower().split() or [""]
    if words[-1].isdigit():
        return table.title
    return f"the {table.title}" if words[-1] in ("table", "chart") else f"the {table.title} table"
