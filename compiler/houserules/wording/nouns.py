"""Nations, units and rules as they are named in a sentence."""

from collections.abc import Iterable
from dataclasses import dataclass

from houserules.ir.clauses import Change
from houserules.ir.declarations import Unit
from houserules.ir.expressions import ALL_UNITS, ALWAYS, Expression, Fact, Symbol, Term, Type, Units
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
        return CHOICES[symbol.type][symbol.name] if symbol.type in CHOICES else f"“{symbol.name}”"

    def unit(self, name: str, many: bool = True) -> str:
        unit = self.book.units.get(name) or self._foreign_unit(name)
        return common_noun(unit.plural if many else unit.title) if unit else name

    def _foreign_unit(self, name: str) -> Unit | None:
        declared = (it for rule in self.book.known_rules.values() for it in rule.declarations)
        return next((it for it in declared if isinstance(it, Unit) and it.name == name), None)

    def units(self, units: Units, many: bool = True, joined_by: str = "and", role: str = "") -> str:
        """Without saying whose they are: `damaged British ships other than transports`."""
        nouns = [self.unit(name, many) for name in units.named]
        nouns += [noun for group in units.groups for noun in self._group(group, many)]
        before, after = self._traits(units.traits, many)
        owners = listed(map(self.adjective, units.nations), "or")
        text = phrase(role, *before, owners, listed(nouns, joined_by))
        if units.excepted:
            but = phrase(units.excepted.whose or "", self.units(units.excepted))
            text = f"{text} (other than {but})" if after else f"{text} other than {but}"
        return phrase(text, f"that {listed(after)}" if after else "")

    def _group(self, group: str, many: bool) -> list[str]:
        if group == ALL_UNITS:
            return ["units" if many else "unit"]
        if group in KIND_PLURALS:
            return [KIND_PLURALS[group] if many else CHOICES[Type.KIND][group]]
        # A tag means nothing to a player who has only the card, so its units are named.
        members = [self.unit(it.name, many) for it in self.book.units_among(Units(groups=(group,)))]
        if 0 < len(members) <= _MOST_SPELT_OUT:
            return members
        return [phrase(group, "units" if many else "unit", f"({listed(members)})" * bool(members))]

    def _traits(self, traits: Iterable[Expression], many: bool) -> tuple[list[str], list[str]]:
        """The adjectives that stand before the noun, and the clauses that follow it."""
        before, after = [], []
        for trait in traits:
            says = self.predicate(trait)
            if says.startswith("are ") and says.count(" ") == 1:
                before.append(says.removeprefix("are "))
            else:
                after.append(says if many else third_person(says))
        return before, after

    def predicate(self, trait: Expression, holds: bool = True) -> str:
        """What is said of units that have a trait, in the plural."""
        if isinstance(trait, Fact) and not FACTS[trait.name].role:
            entry = FACTS[trait.name]
            argument = self.symbol(trait.argument) if isinstance(trait.argument, Symbol) else ""
            return (entry.says if holds else entry.denies).replace("{}", argument)
        assert isinstance(trait, Term | Fact)
        own_words = (trait.says if holds else trait.denies) if isinstance(trait, Term) else ""
        return own_words or phrase("are", "" if holds else "not", trait.name)

    def normal_values(self, quantity: str, units: Units | None) -> list[Expression]:
        """What the base game has for each of some units, where that needs no condition."""
        book, found = self.book, []
        for unit in book.units_among(units) if units else [None]:
            base = [
                it for it in book.changes(quantity, unit.name if unit else "") if it.layer.tier == 0
            ]
            settled = [
                it.clause.value
                for it in sorted(base, key=lambda it: it.layer)
                if _is_flat(it.clause)
            ]
            printed = unit.printed(quantity) if unit else None
            found.append(settled[-1] if settled else printed or book.quantities[quantity].default)
        return [value for value in found if value] if all(found) else []


def _is_flat(change: Change) -> bool:
    return change.operation == "set" and change.condition == ALWAYS
