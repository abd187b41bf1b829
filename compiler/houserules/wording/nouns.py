"""Nations, units and rules as they are named in a sentence."""

from collections.abc import Iterable
from dataclasses import dataclass

from houserules.ir.clauses import Operation
from houserules.ir.declarations import Unit
from houserules.ir.expressions import (
    ALL_UNITS,
    ALWAYS,
    Expression,
    Fact,
    Symbol,
    Term,
    Type,
    Units,
    Whose,
)
from houserules.ir.rulebook import Rulebook
from houserules.ir.vocabulary import CHOICES, FACTS, KIND_PLURALS
from houserules.wording.english import common_noun, listed, phrase, third_person

_MOST_SPELT_OUT = 3


@dataclass(frozen=True)
class Nouns:
    book: Rulebook

    def nation(self, name: str) -> str:
        """A nation or a side, with its article."""
        if side := self.book.sides.get(name):
            return f"the {side.title}"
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

    def symbol(self, symbol: Symbol) -> str:
        names = {Type.NATION: self.nation, Type.RULE: self.rule, Type.STEP: self.step}
        if symbol.type in names:
            return names[symbol.type](symbol.name)
        return CHOICES[symbol.type][symbol.name] if symbol.type in CHOICES else f'"{symbol.name}"'

    def fact(self, fact: Fact, holds: bool = True) -> str:
        """A fact's own English, with the name of its argument in it."""
        entry = FACTS[fact.name]
        argument = self.symbol(fact.argument) if isinstance(fact.argument, Symbol) else "{}"
        return (entry.says if holds else entry.denies).replace("{}", argument)

    def unit(self, name: str, many: bool = True) -> str:
        unit = self.book.units.get(name) or self._foreign_unit(name)
        if unit is None:
            return name
        return common_noun(unit.plural if many else unit.title)

    def counted(self, count: int, name: str, *adjectives: str) -> str:
        return phrase(str(count), *adjectives, self.unit(name, many=count != 1))

    def _foreign_unit(self, name: str) -> Unit | None:
        declared = (it for rule in self.book.known_rules.values() for it in rule.declarations)
        return next((it for it in declared if isinstance(it, Unit) and it.name == name), None)

    def any_unit(self, units: Units) -> str:
        return self.units(units, many=False, joined_by="or")

    def units(self, units: Units, many: bool = True, joined_by: str = "and") -> str:
        """As in "damaged enemy ships other than carriers". The holder's go without saying."""
        nouns = [self.unit(name, many) for name in units.named]
        nouns += [noun for group in units.groups for noun in self._group(group, many)]
        before, after = self._traits(units.traits, many)
        enemy = "enemy" if units.whose is Whose.ENEMY else ""
        owners = listed(map(self.adjective, units.nations), "or")
        text = phrase(*before, enemy, owners, listed(nouns, joined_by))
        if units.excepted:
            but = f"other than {self.units(units.excepted)}"
            text = f"{text} ({but})" if after else f"{text} {but}"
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
            if says.startswith("are ") and says.count(" ") == 1:
                before.append(says.removeprefix("are "))
            else:
                after.append(says if many else third_person(says))
        return before, after

    def _predicate(self, trait: Expression) -> str:
        assert isinstance(trait, Term | Fact)
        if isinstance(trait, Term):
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
