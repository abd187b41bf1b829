"""Values in words."""

import re
from dataclasses import replace

from houserules.ir import expressions as ir
from houserules.ir.declarations import Quantity, Subject
from houserules.ir.expressions import Expression, Operator, Type, constant
from houserules.ir.spelling import numeral
from houserules.ir.vocabulary import FACTS, QUANTITIES, Needs
from houserules.wording import places
from houserules.wording.english import has_subject, listed, phrase, with_article
from houserules.wording.regions import Kind, region_name
from houserules.wording.selections import members
from houserules.wording.voice import BATTLEFIELD, THEY, Thing, Voice

THAT_NUMBER, THE_ROLL, THE_TOTAL = "that number", "the number rolled", "the total rolled"
NO_NATION = ir.Symbol(Type.NATION, ir.NOBODY)
_BASE = "before increases and reductions"
_OPERATORS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}
_BOUNDS = {Operator.AT_MOST: "but no more than", Operator.AT_LEAST: "but no less than"}
_NAMES = {"value": "IPC value"}


def value(voice: Voice, expression: Expression, nested: bool = False) -> str:
    """A `nested` sum is put in brackets."""
    match expression:
        case ir.Number(number, percent):
            return f"{numeral(number * 100)}%" if percent else numeral(number)
        case _ if expression in (ir.ALWAYS, ir.NEVER):
            return "yes" if expression == ir.ALWAYS else "no"
        case ir.Symbol(Type.REGION, name):
            kind, words = region_name(voice.nouns, name)
            return {Kind.PLURAL: f"the {words}", Kind.ADJECTIVE: f"{words} spaces"}.get(kind, words)
        case ir.Symbol():
            return voice.nouns.symbol(expression)
        case ir.Variable(name):
            return voice.variable(name).noun
        case ir.Parameter(name, inner):
            return value(voice, inner, nested) if inner else f"the agreed {name}"
        case ir.Term(says=says, of_space=True) if says and not has_subject(says):
            return Thing(voice.here).owning(voice.retold(says))
        case ir.Term(meaning=meaning, says=says):
            return voice.retold(says) or value(voice, meaning, nested)
        case ir.Figure():
            return _figure(voice, expression)
        case ir.Fact() if FACTS[expression.name].type is not Type.TRUTH:
            return fact_in_words(voice, expression)
        case ir.Of(inner):
            return value(turned(voice, expression), inner, nested)
        case ir.Aggregate():
            return _aggregate(voice, expression)
        case ir.Dice():
            return _roll(voice, expression)
        case ir.Rounded(ir.Variable() as inner) if value(voice, inner) in (THE_ROLL, THE_TOTAL):
            return value(voice, inner)
        case ir.Rounded(inner, rounding):
            text = f"{value(voice, inner)}, rounded {rounding}"
            return f"({text})" if nested else text
        case ir.Arithmetic(Operator.MINUS, ir.Figure("move", None, False), ir.Fact("spaces moved")):
            return voice.unit.owning("remaining move")
        case ir.Arithmetic():
            text = _arithmetic(voice, expression)
            return f"({text})" if nested else text
        case ir.Bill(lots):
            return f"the cost of {listed(voice.nouns.counted(it.count, it.unit) for it in lots)}"
    from houserules.wording.conditions import when  # Conditions are made of values.

    return phrase("true", when(voice, expression))


def turned(voice: Voice, of: ir.Of) -> Voice:
    """The voice with another thing at hand."""
    noun = value(voice, of.subject)
    if of.type is Type.NATION:
        is_side = isinstance(of.subject, ir.Symbol) and of.subject.name in voice.nouns.book.sides
        nation = voice.as_nation(noun, is_side)
        return replace(nation, alliance=noun) if is_side else nation
    if of.type is Type.RULE:
        return replace(voice, rule=noun)
    if of.type is Type.UNITS and isinstance(of.subject, ir.Variable):
        return replace(voice, unit=voice.variable(of.subject.name))
    return voice.at(noun)


def fact_in_words(voice: Voice, fact: ir.Fact, holds: bool = True) -> str:
    entry, argument = FACTS[fact.name], fact.argument
    match fact.name:
        case "you":
            return voice.nation.noun
        case "current nation" if fact.name in dict(voice.variables):
            return voice.variable(fact.name).noun
        case "game round" | "battle round":
            return f"the number of the {fact.name}"
        case "capital":
            return voice.owning(entry.says)
        case "territory value" if voice.here != BATTLEFIELD:
            return _figure(voice, ir.Figure("value"))
    text = voice.nouns.fact(fact, holds)
    if Needs.UNIT in entry.needs and voice.unit != THEY:
        text = re.sub(r"^their (.*)", lambda found: voice.unit.owning(found[1]), text)
        text = re.sub(
            r"they (\w+)", lambda it: f"{voice.unit.noun} {voice.unit.agreeing(it[1])}", text
        )
    text = re.sub(r"the ([\w ]+) of \{here\}$", lambda found: belonging(found[1], voice.here), text)
    text = text.replace("{here}", voice.here)
    if isinstance(argument, ir.Spaces) and entry.argument is Type.SPACES:
        return text.replace("{}", places.nearest(voice, argument))
    if isinstance(argument, ir.Units) and entry.type is Type.TRUTH:
        return text.replace("{}", with_article(voice.any_unit(argument)))
    if isinstance(argument, ir.Units | ir.Spaces | ir.Names):
        return text.replace("{}", members(voice, argument))
    if isinstance(argument, ir.Variable):
        return text.replace("{}", value(voice, argument))
    return f"the {text}" if places.is_collective(fact) else text


def belonging(noun: str, owner: str) -> str:
    """What has been mentioned takes the shorter form: "that territory's holder"."""
    is_short = owner == "it" or (owner.startswith(("that ", "the ")) and owner.count(" ") == 1)
    return Thing(owner).owning(noun) if is_short else f"the {noun} of {owner}"


def figure_name(quantity: Quantity) -> str:
    if quantity.arms and not quantity.measure:
        return f"{quantity.name} value"
    return _NAMES.get(quantity.name, quantity.name)


def _figure(voice: Voice, figure: ir.Figure) -> str:
    quantity = voice.nouns.book.quantities[figure.quantity]
    name = phrase("printed" if figure.printed else "", figure_name(quantity), _BASE * figure.base)
    if figure.of:
        return f"the {name} of {with_article(voice.any_unit(figure.of))}"
    match quantity.subject:
        case Subject.UNIT:
            return voice.unit.owning(name)
        case Subject.SPACE:
            return belonging(name, voice.here)
        case Subject.RULE:
            return belonging(name, voice.rule)
        case Subject.SIDE:
            return voice.or_you().side.owning(name)
        case Subject.NATION if (
            quantity.is_counter
            or quantity.says.startswith("you ")
            or (quantity.measure and not quantity.in_battle)
        ):
            return voice.or_you().owning(name)
    return f"the {name}"


def with_normal(voice: Voice, expression: Expression) -> str:
    """A figure that is some rule's own invention is of no use to a player without its size."""
    text = value(voice, expression, nested=True)
    if not isinstance(expression, ir.Figure) or expression.quantity in QUANTITIES:
        return text
    quantity = voice.nouns.book.quantities[expression.quantity]
    normal = voice.nouns.normal_value(quantity.name, None)
    is_fixed = not quantity.is_counter and quantity.subject not in (Subject.RULE, Subject.SPACE)
    if normal and is_fixed and constant(normal) is not None and not _is_varied(voice, quantity):
        return f"{text} (normally {value(voice, normal)})"
    return text


def _is_varied(voice: Voice, quantity: Quantity) -> bool:
    """Whether it has different values from the start, so that none of them is normal."""
    changes = voice.nouns.book.changes(quantity.name)
    return any(it.clause.subjects and not it.rule.acquired for it in changes)


def _arithmetic(voice: Voice, sum: ir.Arithmetic) -> str:
    operator, left, right = sum.operator, sum.left, sum.right
    if operator in _BOUNDS:
        return f"{value(voice, left)}, {_BOUNDS[operator]} {value(voice, right)}"
    if operator is Operator.MINUS and left == ir.ZERO:
        return f"minus {with_normal(voice, right)}"
    if operator is Operator.DIVIDED_BY and constant(right) == 2:
        return f"half of {with_normal(voice, left)}"
    if operator is Operator.TIMES:
        for factor, other in ((left, right), (right, left)):
            number = constant(factor)
            is_share = isinstance(factor, ir.Number) and factor.percent
            if number is not None and (is_share or 0 <= number <= 1):
                return f"{numeral(number * 100)}% of {with_normal(voice, other)}"
            if number == 2:
                return f"twice {with_normal(voice, other)}"
            if isinstance(factor, ir.Variable) and (each := voice.variable(factor.name).counts):
                return f"{with_normal(voice, other)} for each {each}"
    # A sum is read from the left, so its first part needs at most a comma.
    sums = (Operator.PLUS, Operator.MINUS)
    if isinstance(left, ir.Arithmetic) and left.operator not in _BOUNDS:
        is_chain = operator in sums and left.operator in sums
        first = value(voice, left) + "," * (not is_chain)
    else:
        first = with_normal(voice, left)
        first += "," * (isinstance(left, ir.Dice) and constant(left.count) is None)
    return f"{first} {_OPERATORS[operator]} {with_normal(voice, right)}"


def _aggregate(voice: Voice, aggregate: ir.Aggregate) -> str:
    over, inner = aggregate.over, aggregate.value
    among = "of" if aggregate.summary is ir.Summary.TOTAL else "among"
    group = places.spaces(voice, over) if isinstance(over, ir.Spaces) else members(voice, over)
    is_bare = not isinstance(over, ir.Units) and not (
        group.startswith("the ") or group[0].isupper()
    )
    group = f"the {group}" if is_bare else group
    if isinstance(inner, ir.Figure):
        name = figure_name(voice.nouns.book.quantities[inner.quantity])
        return phrase(
            "the",
            aggregate.summary,
            "printed" * inner.printed,
            name,
            _BASE * inner.base,
            among,
            group,
        )
    each = replace(voice, here="each", unit=Thing("each"), rule="each")
    if isinstance(over, ir.Names) and over.type is Type.NATION:
        each = voice.as_nation("each one")
    return f"the {aggregate.summary}, over {group}, of {value(each, inner, nested=True)}"


def dice_in_words(voice: Voice, dice: ir.Dice) -> str:
    """As they follow "roll"."""
    count, usual = constant(dice.count), constant(voice.nouns.normal_value("die sides", None))
    is_odd = dice.sides and constant(dice.sides) != usual
    size = f"with {value(voice, dice.sides)} sides" if dice.sides and is_odd else ""
    if value(voice, dice.count) == THAT_NUMBER:
        return phrase("that many dice", size)
    if count is None:
        return phrase("as many dice", size, "as", with_normal(voice, dice.count))
    return phrase("one die" if count == 1 else f"{numeral(count)} dice", size)


def _roll(voice: Voice, dice: ir.Dice) -> str:
    rolled = dice_in_words(voice, dice)
    if dice.kept is None:
        return f"the {'roll' if constant(dice.count) == 1 else 'total'} of {rolled}"
    if constant(dice.kept) == 1:
        return f"the best die in a roll of {rolled}"
    if constant(dice.kept) is not None:
        return f"the total of the best {value(voice, dice.kept)} in a roll of {rolled}"
    return f"the total of {rolled} (only the best count, up to {value(voice, dice.kept)})"
