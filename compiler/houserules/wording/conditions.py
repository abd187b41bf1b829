"""Values and conditions in words."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from houserules.ir import expressions as ir
from houserules.ir.expressions import Expression, Relation, Role, Type, Units, Whose
from houserules.ir.spelling import numeral
from houserules.ir.vocabulary import FACTS, Needs
from houserules.wording.english import (
    listed,
    ordinal,
    phrase,
    possessive,
    with_article,
)
from houserules.wording.nouns import Nouns

YOU = "you"
A_BATTLE = "a battle"

_OPERATORS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}
_ROUNDS = {"battle round": A_BATTLE, "game round": "the game"}
_KINDS_OF_BATTLE = ("in a land battle", "in a sea battle", "in an amphibious assault")


def conjuncts(condition: Expression) -> list[Expression]:
    if isinstance(condition, ir.AllOf):
        return [it for operand in condition.operands for it in conjuncts(operand)]
    return [condition]


def constant(expression: Expression | None) -> Fraction | None:
    if isinstance(expression, ir.Parameter):
        return constant(expression.value)
    return expression.value if isinstance(expression, ir.Number) else None


def role_in(condition: Expression) -> tuple[Role | None, Expression]:
    """The role that a condition insists on, and the rest of the condition."""
    parts = conjuncts(condition)
    for part in parts:
        if isinstance(part, ir.Fact) and (role := FACTS[part.name].role):
            return role, ir.AllOf(tuple(it for it in parts if it != part))
    return None, condition


@dataclass(frozen=True)
class Voice:
    """How one sentence speaks of the rule's holder.

    `holder` is a name, `YOU`, or empty in a rule for everyone. A sentence `about_enemy` has enemy
    units as its subject, so it must say that its conditions are about the holder.
    """

    nouns: Nouns
    holder: str = ""
    about_enemy: bool = False
    is_plural: bool = False

    @property
    def owners(self) -> str:
        if self.holder in ("", YOU):
            return self.holder and "your"
        return re.sub(r"(.+?)(, | and |$)", lambda it: possessive(it[1]) + it[2], self.holder)

    def _holder_does(self, plural: str, singular: str) -> str:
        return f"{self.holder or 'their owner'} {plural if self.takes_plural else singular}"

    @property
    def pronoun(self) -> str:
        return "your" if self.holder == YOU else "their" if self.is_plural else "its"

    @property
    def takes_plural(self) -> bool:
        return self.is_plural or self.holder == YOU

    # Values

    def value(self, expression: Expression, nested: bool = False) -> str:
        match expression:
            case ir.Number(value, percent):
                return f"{numeral(value * 100)}%" if percent else numeral(value)
            case ir.Symbol():
                return self.nouns.symbol(expression)
            case ir.Parameter(value=inner):
                return self.value(inner, nested)
            case ir.Term(meaning=meaning, says=says):
                return says or self.value(meaning, nested)
            case ir.Figure():
                return self._figure(expression)
            case ir.Fact(name, Units() as units):
                return FACTS[name].says.replace("{}", self._counted(units))
            case ir.Fact(name, argument):
                named = self.nouns.symbol(argument) if isinstance(argument, ir.Symbol) else ""
                return FACTS[name].says.replace("{}", named)
            case ir.Arithmetic(operator, left, right):
                text = f"{self.value(left, True)} {_OPERATORS[operator]} {self.value(right, True)}"
                return f"({text})" if nested else text
            case ir.Bill(lots):
                bought = (f"{it.count} {self.nouns.unit(it.unit, it.count != 1)}" for it in lots)
                return f"the cost of {listed(bought)}"
        return self.when(expression)

    def _figure(self, figure: ir.Figure) -> str:
        quantity = self.nouns.book.quantities[figure.quantity]
        name = phrase("printed" * figure.printed, quantity.name, "value" * _is_to_hit(figure, self))
        if figure.of:
            unit = self.nouns.units(figure.of, many=False, role=_enemy(figure.of))
            return f"the {name} of {with_article(unit)}"
        return f"their {name}" if quantity.per_unit else f"the {name}"

    def _counted(self, units: Units) -> str:
        nouns = self.nouns.units(units, role=_enemy(units))
        if units.whose is Whose.OWN:
            return f"{nouns} on {self.owners or 'their'} side"
        if units.whose is Whose.YOUR:
            return f"{nouns} that {self._holder_does('have', 'has')} in the battle"
        return f"{nouns} in the battle"

    # Conditions

    def when(self, condition: Expression, holds: bool = True) -> str:
        """A condition as an adverbial, to end a sentence with. It may begin with a comma."""
        return joined(self.adverbials(condition, holds))

    def adverbials(self, condition: Expression, holds: bool = True) -> list[str]:
        """Phrases that must all be true."""
        match condition:
            case ir.Not(operand):
                return self.adverbials(operand, not holds)
            case ir.AllOf(operands) | ir.AnyOf(operands):
                if isinstance(condition, ir.AllOf) == holds or len(operands) == 1:
                    return [it for operand in operands for it in self.adverbials(operand, holds)]
                return [_either([self.adverbials(operand, holds) for operand in operands])]
            case ir.Term(meaning=meaning, of_unit=of_unit, says=says, denies=denies):
                if own_words := says if holds else denies:
                    return [phrase("if", "they" * of_unit, own_words)]
                return self.adverbials(meaning, holds)
            case ir.Comparison(relation, left, right):
                return [self._comparison(relation if holds else relation.opposite, left, right)]
            case ir.Fact():
                return [self._fact(condition, holds)]
        raise TypeError(condition)

    def _fact(self, fact: ir.Fact, holds: bool) -> str:
        entry = FACTS[fact.name]
        if Needs.UNIT in entry.needs:
            return f"if they {self.nouns.predicate(fact, holds)}"
        named = self.nouns.symbol(fact.argument) if isinstance(fact.argument, ir.Symbol) else ""
        text = (entry.says if holds else entry.denies).replace("{}", named)
        if fact.name == "has":
            return f"if {self._holder_does(*_HAS[holds])} {named}"
        if entry.role and self.about_enemy:
            return text.replace("when", f"when {self._holder_does('are', 'is')}")
        return text

    def _comparison(self, relation: Relation, left: Expression, right: Expression) -> str:
        number, is_equal = constant(right), relation is Relation.IS
        if isinstance(left, ir.Fact) and number is not None and number.denominator == 1:
            if left.name in _ROUNDS:
                return _rounds(*_inclusive(relation, int(number)), _ROUNDS[left.name])
            if isinstance(left.argument, Units) and left.argument.whose:
                return f"if {self._possession(left.argument, *_inclusive(relation, int(number)))}"
        if isinstance(right, ir.Symbol) and left == ir.Fact("step"):
            return phrase("" if is_equal else "except", "in", self.value(right))
        if isinstance(right, ir.Symbol) and right.type is Type.KIND:
            kinds = self.nouns.units(Units(groups=(right.name,)))
            return phrase("if they are", "" if is_equal else "not", kinds)
        return f"if {self.value(left)} {relation} {self.value(right)}"

    def _possession(self, units: Units, relation: Relation, number: int) -> str:
        if units.whose is Whose.ENEMY:
            has = "the enemy has"
        elif units.whose is Whose.OWN:
            has = f"{self.owners or 'their'} side has"
        else:
            has = self._holder_does("have", "has")
        where = "in the battle" if units.whose is Whose.YOUR else ""
        if number == 0 and relation in (Relation.IS, Relation.AT_MOST):
            return phrase(has, "no", self.nouns.units(units, joined_by="or"), where)
        if (relation, number) in ((Relation.IS_NOT, 0), (Relation.AT_LEAST, 1)):
            return phrase(has, "at least one", self.nouns.units(units, False, "or"), where)
        amount = {Relation.IS: "exactly", Relation.IS_NOT: "other than"}.get(relation, relation[3:])
        in_all = "in all" if len(units.named + units.groups) > 1 else ""
        return phrase(has, amount, str(number), self.nouns.units(units, number != 1), in_all, where)


_HAS = {True: ("have", "has"), False: ("do not have", "does not have")}


def _enemy(units: Units) -> str:
    return "enemy" if units.whose is Whose.ENEMY else ""


def _is_to_hit(figure: ir.Figure, voice: Voice) -> bool:
    quantity = voice.nouns.book.quantities[figure.quantity]
    return quantity.arms and not quantity.measure


def _inclusive(relation: Relation, number: int) -> tuple[Relation, int]:
    if relation is Relation.MORE_THAN:
        return Relation.AT_LEAST, number + 1
    return (Relation.AT_MOST, number - 1) if relation is Relation.LESS_THAN else (relation, number)


def _rounds(relation: Relation, number: int, of: str) -> str:
    nth = f"the {ordinal(number)} round of {of}"
    if relation is Relation.AT_LEAST:
        return f"from {nth} on"
    if relation is Relation.AT_MOST and number != 1:
        return f"in the first {number} rounds of {of}"
    return f"except in {nth}" if relation is Relation.IS_NOT else f"in {nth}"


def fold_kind_of_battle(phrases: Iterable[str]) -> list[str]:
    """`in the first round of a battle` and `in a sea battle` become one phrase."""
    found = list(phrases)
    kinds = [it for it in _KINDS_OF_BATTLE if it in found]
    for host in found:
        if kinds and A_BATTLE in host and " or " not in host:
            kind = kinds[-1].removeprefix("in ")
            return [
                it.replace(A_BATTLE, kind) if it is host else it for it in found if it != kinds[-1]
            ]
    return found


def joined(phrases: list[str]) -> str:
    """Times and places first, then the `if` clauses as one, then alternatives and exceptions."""
    phrases = fold_kind_of_battle(dict.fromkeys(phrases))

    def beginning(word: str) -> list[str]:
        return [it.removeprefix(word) for it in phrases if it.startswith(word)]

    ifs, alternatives, exceptions = beginning("if "), beginning("either "), beginning("except ")
    plain = [it for it in phrases if not it.startswith(("if ", "either ", "except "))]
    text = phrase(*plain, f"{', ' * bool(plain)}if {' and '.join(ifs)}" * bool(ifs))
    for alternative in alternatives:
        text = f"{text}, and only {alternative}" if text else alternative
    return phrase(text, f", except {listed(exceptions, 'or')}" * bool(exceptions))


def _either(branches: list[list[str]]) -> str:
    texts = [
        joined(branch).removeprefix(", ").replace("except in", "outside") for branch in branches
    ]
    is_simple = all(len(branch) == 1 and not branch[0].startswith("either") for branch in branches)
    if is_simple and all(text.startswith("if ") for text in texts):
        return "either if " + " or ".join(text.removeprefix("if ") for text in texts)
    if is_simple:
        return "either " + " or ".join(texts)
    cases = (f"({letter}) {text}" for letter, text in zip(_letters(), texts, strict=False))
    return "either " + "; or ".join(cases)


def _letters() -> Iterable[str]:
    return (chr(ord("a") + index % 26) for index in range(1000))
