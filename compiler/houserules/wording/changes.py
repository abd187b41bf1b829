"""Changes to quantities, and support, as sentences."""

from collections.abc import Iterator, Sequence

from houserules.ir.clauses import Change, Support
from houserules.ir.declarations import Quantity
from houserules.ir.effects import Operation
from houserules.ir.expressions import Expression, Number, Symbol, Type, constant
from houserules.ir.rulebook import Rulebook
from houserules.ir.spelling import numeral
from houserules.wording.amounts import measured, predicate, rate, saying
from houserules.wording.conditions import when
from houserules.wording.english import listed, phrase, sentence
from houserules.wording.figures import BOUNDS
from houserules.wording.values import value
from houserules.wording.voice import Voice
from houserules.wording.volleys import step_notes

_LONG = 60


def change_sentences(voice: Voice, changes: Sequence[Change]) -> Iterator[str]:
    """For changes that share their units and their condition."""
    units, condition = changes[0].units, changes[0].condition
    assert units
    subject, voice = _voice_for(voice, changes).subject(units)
    does = listed(_predicate(voice, it) for it in changes)
    proviso = when(voice.at("that space") if voice.here == "a space" else voice, condition)
    if proviso and voice.here != "a space" and (len(does) > _LONG or "," in does or changes[1:]):
        # After a long predicate, a condition would seem to belong only to the end of it.
        yield sentence(f"{proviso.removeprefix(', ')},", subject, does)
    else:
        yield sentence(subject, does, proviso)
    for change in changes:
        number = constant(change.value)
        if change.quantity == "cost" and number and number.denominator > 1 and not change.rounding:
            yield "The total for each type of unit bought is rounded up."
        if unarmed := _left_unarmed(voice, change):
            yield sentence(f"{listed(unarmed)} stay at 0")
        if isinstance(change.value, Symbol) and change.value.type is Type.STEP:
            yield from step_notes(voice.nouns, change.value.name)


def _voice_for(voice: Voice, changes: Sequence[Change]) -> Voice:
    if any(voice.nouns.book.quantities[it.quantity].in_battle for it in changes):
        return voice
    places = {"step cost": "a space", "cost": "the space that they are bought for"}
    return voice.on_board(places.get(changes[0].quantity, "their space"))


def _left_unarmed(voice: Voice, change: Change) -> list[str]:
    """The units that a group word takes in, and that it gives no die because they have none."""
    nouns, units = voice.nouns, change.units
    could_arm = change.operation in (Operation.SET, Operation.ADD, Operation.AT_LEAST)
    if not (
        units and not units.traits and could_arm and nouns.book.quantities[change.quantity].arms
    ):
        return []
    grouped = (it for it in nouns.book.units_among(units) if it.name not in units.named)
    unarmed = (it for it in grouped if constant(nouns.normal_value(change.quantity, it)) == 0)
    return [] if constant(change.value) == 0 else [nouns.unit(it.name) for it in unarmed]


def _predicate(voice: Voice, change: Change) -> str:
    quantity = voice.nouns.book.quantities[change.quantity]
    match change.operation:
        case Operation.SET if quantity.at_zero and constant(change.value) == 0:
            return predicate(voice, quantity, change.value)
        case Operation.SET:
            amount = measured(voice, quantity, change.value)
            return saying(voice, quantity, phrase(amount, _normally(voice, change)))
        case Operation.AT_LEAST | Operation.AT_MOST:
            return predicate(voice, quantity, change.value, BOUNDS[change.operation])
        case Operation.MULTIPLY:
            rounding = f", rounded {change.rounding}" if change.rounding else ""
            return _multiplied(voice, quantity, change.value) + rounding
    return _added(voice, quantity, change)


def _normally(voice: Voice, change: Change) -> str:
    """One figure if the units share it, or one for each if they are all named."""
    nouns, units = voice.nouns, change.units
    named = [nouns.book.units.get(it) for it in units.named] if units and not units.groups else []
    subjects = named or (nouns.book.units_among(units) if units else [None])
    values = [constant(nouns.normal_value(change.quantity, unit)) for unit in subjects]
    numbers = [numeral(it) for it in values if it is not None]
    if not numbers or None in values or {*values} == {constant(change.value)}:
        return ""
    if len({*numbers}) == 1:
        return f"(normally {numbers[0]})"
    return f"(normally {', '.join(numbers[:-1])} and {numbers[-1]})" if named else ""


def _signed(change: Change) -> tuple[bool, Expression]:
    """Whether a change raises its quantity, and by how much."""
    number, raises = constant(change.value), change.operation is Operation.ADD
    return (not raises, Number(-number)) if number and number < 0 else (raises, change.value)


def _bonus(voice: Voice, quantity: Quantity, change: Change) -> str:
    raises, amount = _signed(change)
    sign = "+" if raises else "-"
    if constant(amount) is not None:
        name = quantity.name.replace("dice", "die") if constant(amount) == 1 else quantity.name
        return f"{sign}{value(voice, amount)} {name}"
    if found := rate(voice, amount):
        return f"{sign}{numeral(found[0])} {quantity.name} {found[1]}"
    kind = "a bonus" if raises else "a penalty"
    return f"{kind} to {quantity.name} equal to {value(voice, amount)}"


def _added(voice: Voice, quantity: Quantity, change: Change) -> str:
    raises, amount = _signed(change)
    if quantity.measure and constant(amount) is not None:
        more = "more" if raises else "less"
        return saying(voice, quantity, f"{measured(voice, quantity, amount)} {more}")
    if quantity.measure and (found := rate(voice, amount)):
        size = measured(voice, quantity, Number(found[0]))
        return phrase(saying(voice, quantity, f"{size} {'more' if raises else 'less'}"), found[1])
    if not quantity.measure:
        return f"get {_bonus(voice, quantity, change)}"
    return _altered(quantity, f"{'raised' if raises else 'lowered'} by {value(voice, amount)}")


def _multiplied(voice: Voice, quantity: Quantity, factor: Expression) -> str:
    number = constant(factor)
    if quantity.name == "cost" and number is not None and 0 < number < 2:
        share, gap = (value(voice, Number(it, percent=True)) for it in (number, abs(1 - number)))
        return f"cost {gap} {'less' if number < 1 else 'more'} ({share} of the price)"
    return _altered(quantity, f"multiplied by {value(voice, factor)}")


def _altered(quantity: Quantity, how: str) -> str:
    return f"have their {quantity.name} {how}"


def support_sentences(voice: Voice, support: Support) -> Iterator[str]:
    change, nouns = support.change, voice.nouns
    voice = _voice_for(voice, [change])
    assert change.units
    if constant(support.capacity) == 1:
        served = f"one {voice.any_unit(change.units)}"
    else:
        most = value(voice, support.capacity, nested=True)
        served = f"up to {most} {voice.units(change.units, joined_by='or')}"
    bonus = _bonus(voice, nouns.book.quantities[change.quantity], change)
    served = served if voice.in_battle else f"{served} in its space"
    proviso = when(voice, support.condition)
    yield sentence(voice.each(support.supporters), f"gives {bonus} to {served}", proviso)
    if _takes_over(nouns.book, support):
        yield "This takes the place of the usual support."
    if support.stacking:
        yield "A unit may take this from several of them, and on top of other support."
    else:
        yield "No unit is supported twice."


def _takes_over(book: Rulebook, support: Support) -> bool:
    """Whether the base game has another line for some of the same supporters and supported."""

    def pairs(line: Support) -> set[tuple[str, str, str]]:
        served = book.units_among(line.change.units) if line.change.units else []
        givers = book.units_among(line.supporters)
        return {(a.name, b.name, line.change.quantity) for a in givers for b in served}

    base = [it.clause for it in book.provisions(Support) if it.layer.is_base_game]
    return support not in base and any(pairs(line) & pairs(support) for line in base)
