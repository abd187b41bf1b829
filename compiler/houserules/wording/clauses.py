"""Clauses as sentences."""

from collections.abc import Iterator
from dataclasses import replace
from typing import assert_never

from houserules.ir.clauses import (
    Change,
    Clause,
    Operation,
    Permission,
    Reroll,
    Sequence,
    Support,
    Trigger,
    Volley,
)
from houserules.ir.declarations import Quantity
from houserules.ir.expressions import (
    EVERY_UNIT,
    ONE,
    AllOf,
    Comparison,
    Expression,
    Fact,
    Figure,
    Number,
    Relation,
    Symbol,
    Type,
    Units,
    Whose,
)
from houserules.ir.spelling import numeral
from houserules.ir.vocabulary import ACTS, FIRE_BACK
from houserules.wording.conditions import YOU, Voice, conjuncts, constant
from houserules.wording.english import common_noun, phrase, sentence
from houserules.wording.triggers import trigger_sentences


def clause_sentences(voice: Voice, clause: Clause) -> list[str]:
    match clause:
        case Change():
            return list(_change(voice, clause))
        case Support():
            return list(_support(voice, clause))
        case Permission():
            return [_permission(voice, clause)]
        case Volley():
            return list(_volley(voice, clause))
        case Reroll():
            return [_reroll(voice, clause)]
        case Sequence():
            titles = (voice.nouns.book.steps.get(name) for name in clause.steps)
            steps = ", ".join(common_noun(step.title) for step in titles if step)
            return [sentence("each round of a battle has these steps, in order:", steps)]
        case Trigger():
            return trigger_sentences(voice, clause)
        case _:
            assert_never(clause)


def _subject(voice: Voice, units: Units) -> tuple[str, Voice]:
    """Some units as the subject of a sentence, and the voice for the rest of that sentence."""
    if units.whose is not Whose.ENEMY:
        return phrase(voice.owners, voice.nouns.units(units)), voice
    holder = voice.holder or YOU
    subject = f"{voice.nouns.units(units, role='enemy')} facing {holder}"
    return subject, replace(voice, holder=holder, about_enemy=True)


def _each(voice: Voice, units: Units) -> str:
    if voice.owners:
        return f"each of {voice.owners} {voice.nouns.units(units)}"
    return f"each {voice.nouns.units(units, many=False, joined_by='or')}"


def measured(voice: Voice, quantity: Quantity, value: Expression) -> str:
    """A value with what it counts: `3`, `1 die`, `15 IPCs`."""
    text, number = voice.value(value), constant(value)
    if number is not None:
        return phrase(text, quantity.measure[number != 1] if quantity.measure else "")
    if isinstance(value, Symbol):
        return text
    return f"a number of {quantity.measure[1]} equal to {text}" if quantity.measure else text


def predicate(quantity: Quantity, amount: str) -> str:
    """What units do at some value of a quantity; for the whole game's, a whole clause."""
    generic = f"have {quantity.name} {{}}" if quantity.per_unit else f"the {quantity.name} is {{}}"
    return (quantity.says or generic).replace("{}", amount)


def _change(voice: Voice, change: Change) -> Iterator[str]:
    quantity = voice.nouns.book.quantities[change.quantity]
    owner = f"for {voice.holder}," if voice.holder else ""
    subject, voice = _subject(voice, change.units) if change.units else (owner, voice)
    amount, normal = measured(voice, quantity, change.value), _normally(voice, change)
    match change.operation:
        case Operation.SET if quantity.arms and constant(change.value) == 0:
            does = f"do not {quantity.says.split()[0]}{normal}"
        case Operation.SET if quantity.name == "hits" and constant(change.value) == 0:
            does = "cannot be hit and hold no ground"
        case Operation.SET:
            does = predicate(quantity, amount + normal)
        case Operation.AT_LEAST:
            does = predicate(quantity, f"no less than {amount}")
        case Operation.AT_MOST:
            does = predicate(quantity, f"no more than {amount}")
        case Operation.MULTIPLY:
            does = _multiplied(voice, quantity, change)
        case _:
            does = _added(voice, quantity, change)
    rounding = f", rounded {change.rounding}" * bool(change.rounding)
    when = voice.when(change.condition)
    yield sentence(subject, does, rounding + "," * bool(rounding and when[:1].isalpha()), when)
    number = constant(change.value)
    if quantity.name == "cost" and number and number.denominator > 1 and not change.rounding:
        yield "The total for each type of unit bought is rounded up."
    if isinstance(change.value, Symbol) and change.value.type is Type.STEP:
        yield from _step_notes(voice, change.value.name)


def _normally(voice: Voice, change: Change) -> str:
    values = [constant(it) for it in voice.nouns.normal_values(change.quantity, change.units)]
    numbers = list(dict.fromkeys(it for it in values if it is not None))
    is_clear = len(numbers) == 1 and None not in values
    if is_clear and numbers[0] != constant(change.value):
        return f" (normally {numeral(numbers[0])})"
    named = change.units.named if change.units and not change.units.groups else ()
    if len(named) > 1 and None not in values and numbers[1:]:
        units = (replace(EVERY_UNIT, named=(it,), groups=()) for it in named)
        each = (it for unit in units for it in voice.nouns.normal_values(change.quantity, unit))
        *others, last = map(voice.value, each)
        return f" (normally {', '.join(others)} and {last})"
    return ""


def _signed(change: Change) -> tuple[bool, Expression]:
    """Whether a change raises its quantity, and by how much."""
    number, raises = constant(change.value), change.operation is Operation.ADD
    return (not raises, Number(-number)) if number and number < 0 else (raises, change.value)


def _bonus(voice: Voice, quantity: Quantity, change: Change) -> str:
    raises, value = _signed(change)
    sign = "+" if raises else "−"
    if constant(value) is not None:
        return f"{sign}{voice.value(value)} {quantity.name}"
    return (
        f"{'a bonus' if raises else 'a penalty'} to {quantity.name} equal to {voice.value(value)}"
    )


def _added(voice: Voice, quantity: Quantity, change: Change) -> str:
    raises, value = _signed(change)
    if quantity.measure and constant(value) is not None:
        amount = f"{measured(voice, quantity, value)} {'more' if raises else 'less'}"
        return predicate(quantity, amount)
    if quantity.per_unit:
        return f"get {_bonus(voice, quantity, change)}"
    return f"the {quantity.name} goes {'up' if raises else 'down'} by {voice.value(value)}"


def _multiplied(voice: Voice, quantity: Quantity, change: Change) -> str:
    factor = constant(change.value)
    if quantity.name == "cost" and factor is not None and 0 < factor < 2:
        share, gap = (voice.value(Number(it, percent=True)) for it in (factor, abs(1 - factor)))
        return f"cost {gap} {'less' if factor < 1 else 'more'} ({share} of the price)"
    whose = "have their {} multiplied" if quantity.per_unit else "the {} is multiplied"
    return f"{whose.format(quantity.name)} by {voice.value(change.value)}"


def _support(voice: Voice, support: Support) -> Iterator[str]:
    change, nouns = support.change, voice.nouns
    assert change.units
    is_one = constant(support.capacity) == 1
    enemy = "enemy" if change.units.whose is Whose.ENEMY else ""
    served = nouns.units(change.units, not is_one, "or", enemy)
    yield sentence(
        _each(voice, support.supporters),
        f"gives {_bonus(voice, nouns.book.quantities[change.quantity], change)} to",
        f"one {served}" if is_one else f"up to {voice.value(support.capacity, True)} {served}",
        voice.when(support.condition),
    )
    if support.stacking:
        yield "This comes on top of any other support."
    else:
        yield "No unit is supported twice."


def _permission(voice: Voice, permission: Permission) -> str:
    act, withdrawal = ACTS.get(permission.act), voice.nouns.book.withdrawals.get(permission.act)
    deed = act.says if act else withdrawal.title if withdrawal else permission.act
    modal = "may" if permission.allowed else "cannot"
    units, targets = permission.units, permission.targets
    if targets and units.whose is Whose.ENEMY and permission.act == "hit":
        shielded, _ = _subject(voice, replace(targets, whose=None))
        if not permission.allowed and units.excepted and units.groups == EVERY_UNIT.groups:
            firers = voice.nouns.units(units.excepted)
            return sentence(
                shielded, "can be hit only by", firers, voice.when(permission.condition)
            )
        by = "" if replace(units, whose=None) == EVERY_UNIT else f"by {voice.nouns.units(units)}"
        return sentence(shielded, modal, "be hit", by, voice.when(permission.condition))
    subject, voice = _subject(voice, units)
    aim = (
        voice.nouns.units(targets, joined_by="and" if permission.allowed else "or")
        if targets
        else ""
    )
    return sentence(subject, modal, deed, aim, voice.when(permission.condition))


def _volley(voice: Voice, volley: Volley) -> Iterator[str]:
    nouns, step = voice.nouns, voice.nouns.book.steps.get(volley.step)
    most, hits_on = constant(volley.most_firers), volley.hits_on or (step and step.hits_on)
    one = f"one of {voice.owners or 'the'} {nouns.units(volley.firers)}"
    targets = "" if volley.targets == EVERY_UNIT else nouns.units(volley.targets, role="enemy")
    if volley.dice == Fact("targets"):
        each = nouns.units(volley.targets, many=False, joined_by="or", role="enemy")
        dice = f"one die at each {each}"
    else:
        dice = phrase(_dice(voice, volley.dice), f"at {targets}" * bool(targets))
    yield sentence(
        f"in {nouns.step(volley.step)},",
        one if most == 1 else _each(voice, volley.firers),
        f"rolls {dice}, hitting on {_to_hit(voice, volley, hits_on or None)}",
    )
    if when := voice.when(volley.condition):
        yield sentence("this happens", "only" * when[0].isalpha(), when)
    if volley.most_firers and most != 1:
        limit = voice.value(volley.most_firers)
        yield sentence(f"no more of them may fire than {limit}; the strongest do")
    if volley.by_target_type:
        yield "Each type of target is rolled for separately, and takes its own hits."
    if step and step.one_die_per_target:
        yield "All such dice together never outnumber their targets."
    yield from _step_notes(voice, volley.step)


def _dice(voice: Voice, dice: Expression) -> str:
    if isinstance(dice, Figure) and not dice.of:
        return f"its {dice.quantity}"
    if constant(dice) is None:
        return f"as many dice as {voice.value(dice)}"
    return "one die" if dice == ONE else f"{voice.value(dice)} dice"


def _to_hit(voice: Voice, volley: Volley, value: Expression | None) -> str:
    if value is None:
        return "its usual value"
    if not isinstance(value, Figure) or value.of:
        return phrase(voice.value(value), "or less" * (constant(value) != 1))
    usual = {constant(it) for it in voice.nouns.normal_values(value.quantity, volley.firers)}
    normal = f"(normally {numeral(it)})" if len(usual) == 1 and (it := usual.pop()) else ""
    return phrase(voice.value(value).replace("their", "its", 1), normal)


def _step_notes(voice: Voice, step: str) -> Iterator[str]:
    """What the base game says of hits in a step, which a card needs to be played from alone."""
    in_step = Comparison(Relation.IS, Fact("step"), Symbol(Type.STEP, step))
    for provision in voice.nouns.book.provisions(Permission):
        clause, parts = provision.clause, conjuncts(provision.clause.condition)
        is_base = provision.layer.tier == 0 and provision.rule.name in voice.nouns.book.in_play
        if is_base and clause.act == FIRE_BACK.name and not clause.allowed and in_step in parts:
            rest = Voice(voice.nouns).when(AllOf(tuple(it for it in parts if it != in_step)))
            victims = voice.nouns.units(clause.units)
            yield sentence(
                victims, "hit in that step are removed at once, and do not fire back", rest
            )


def _reroll(voice: Voice, reroll: Reroll) -> str:
    misses = (
        "one missed die"
        if constant(reroll.count) == 1
        else f"{voice.value(reroll.count, True)} missed dice"
    )
    of = (
        ""
        if reroll.units == EVERY_UNIT
        else f"of {voice.pronoun} {voice.nouns.units(reroll.units, joined_by='or')}"
    )
    holder = voice.holder or "each side"
    when = replace(voice, holder=holder).when(reroll.condition)
    return sentence("in each round of a battle,", holder, "may reroll", misses, of, when)
