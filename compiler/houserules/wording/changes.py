"""Changes to the quantities of units, as sentences."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from houserules.ir.clauses import Change, Volley
from houserules.ir.declarations import Quantity
from houserules.ir.effects import Operation
from houserules.ir.expressions import (
    Arithmetic,
    Expression,
    Figure,
    Number,
    Operator,
    Rounded,
    Rounding,
    Spaces,
    Symbol,
    Type,
    constant,
)
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.spelling import numeral
from houserules.ir.vocabulary import QUANTITIES
from houserules.wording import places
from houserules.wording.amounts import measured, predicate, rate, saying
from houserules.wording.blanks import counts_things
from houserules.wording.conditions import when
from houserules.wording.english import listed, phrase, sentence
from houserules.wording.figures import BOUNDS
from houserules.wording.narrowing import narrowed
from houserules.wording.values import value
from houserules.wording.voice import Voice
from houserules.wording.volleys import step_notes

_MULTIPLIED: dict[Fraction | None, str] = {Fraction(1, 2): "halved", Fraction(2): "doubled"}
_LONG = 60
_A_SPACE = "a space"


def change_sentences(voice: Voice, changes: Sequence[Change]) -> Iterator[str]:
    """For changes that share their units and their condition."""
    units, condition = changes[0].units, changes[0].condition
    assert units
    subject, voice = voice_for(voice, changes).subject(units)
    if voice.here == _A_SPACE:
        spaces, condition = narrowed(Spaces(), condition)
        entered = voice.at(places.one_space(voice, spaces))
    else:
        entered = voice
    does = _shared_verbs(_predicates(entered, changes))
    proviso = when(voice.at("that space") if voice.here == _A_SPACE else voice, condition)
    if proviso and voice.here != _A_SPACE and (len(does) > _LONG or "," in does or changes[1:]):
        # After a long predicate, a condition would seem to belong only to the end of it.
        yield sentence(f"{proviso.removeprefix(', ')},", subject, does)
    else:
        yield sentence(subject, does, proviso)
    for change in changes:
        number = constant(change.value)
        if change.quantity == "cost" and number and number.denominator > 1 and not change.rounding:
            yield "The total for each type of unit bought is rounded up."
        if number and number.denominator > 1 and (way := _rounding_in_use(voice, change)):
            yield f"Each unit's result is rounded {way}."
        if unarmed := _left_unarmed(voice, change):
            yield sentence(f"{listed(unarmed)} stay at 0")
        if isinstance(change.value, Symbol) and change.value.type is Type.STEP:
            yield from step_notes(voice.nouns, change.value.name)


def _rounding_in_use(voice: Voice, change: Change) -> Rounding | None:
    """If the quantity is only ever a factor in products, which are all rounded one way."""
    clauses = tuple(it.clauses for it in voice.nouns.book.rules.values())
    factor = Figure(change.quantity)
    ways = [
        it.rounding
        for it in walk(clauses, Rounded)
        if isinstance(it.value, Arithmetic) and it.value.operator is Operator.TIMES
        if factor in (it.value.left, it.value.right)
    ]
    reads = sum(it.quantity == change.quantity for it in walk(clauses, Figure))
    is_agreed = len(ways) == reads and len({*ways}) == 1
    return ways[0] if is_agreed and change.quantity not in QUANTITIES else None


def _predicates(voice: Voice, changes: Sequence[Change]) -> list[str]:
    """A bound on what has just been raised or lowered does not repeat the whole predicate."""
    said: list[str] = []
    for before, it in zip((None, *changes), changes, strict=False):
        if before and before.quantity == it.quantity and it.operation in BOUNDS:
            said[-1] += f" (but {BOUNDS[it.operation]} {value(voice, it.value)} in all)"
        else:
            said.append(_predicate(voice, it))
    return said


def _shared_verbs(predicates: Iterable[str]) -> str:
    """As in "get +1 attack and +1 defense"."""
    said = list(predicates)
    pairs = zip(["", *said], said, strict=False)
    return listed(it.removeprefix("get ") if last.startswith("get ") else it for last, it in pairs)


def voice_for(voice: Voice, changes: Sequence[Change]) -> Voice:
    if any(voice.nouns.book.quantities[it.quantity].in_battle for it in changes):
        is_fought = any(_is_read_in_fights(voice.nouns.book, it.quantity) for it in changes)
        return voice if is_fought else voice.at("their space")
    at_hand = {"step cost": _A_SPACE, "cost": places.BOUGHT_FOR}
    return voice.on_board(at_hand.get(changes[0].quantity, "their space"))


def _is_read_in_fights(book: Rulebook, quantity: str) -> bool:
    fire = (*book.steps.values(), *(it.clause for it in book.provisions(Volley)))
    return quantity in QUANTITIES or any(it.quantity == quantity for it in walk(fire, Figure))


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
        case Operation.SET if quantity.type is Type.TRUTH or (
            quantity.at_zero and constant(change.value) == 0
        ):
            return predicate(voice, quantity, change.value)
        case Operation.SET if all_but := _all_but(voice, quantity, change.value):
            return saying(voice, quantity, all_but)
        case Operation.SET:
            amount = measured(voice, quantity, change.value)
            return saying(voice, quantity, phrase(amount, _normally(voice, change)))
        case Operation.AT_LEAST | Operation.AT_MOST:
            return predicate(voice, quantity, change.value, BOUNDS[change.operation])
        case Operation.MULTIPLY:
            rounding = f", rounded {change.rounding}" if change.rounding else ""
            return _multiplied(voice, quantity, change.value) + rounding
    return _added(voice, quantity, change)


def _all_but(voice: Voice, quantity: Quantity, amount: Expression) -> str:
    """As in "use all but 1 of their move"."""
    match amount:
        case Figure(name) if f"{{}} of their {name}" in quantity.says:
            return "all"
        case Arithmetic(Operator.MINUS, whole, Number() as left) if (
            _all_but(voice, quantity, whole) == "all"
        ):
            return f"all but {value(voice, left)}"
    return ""


def _normally(voice: Voice, change: Change) -> str:
    """One figure if the units share it, or one for each if they are all named."""
    nouns, units = voice.nouns, change.units
    named = [nouns.book.units.get(it) for it in units.named] if units and not units.groups else []
    subjects = named or (nouns.book.units_among(units) if units else [None])
    normals = [nouns.normal_value(change.quantity, unit) for unit in subjects]
    values, numbers = list(map(constant, normals)), [value(voice, it) for it in normals if it]
    if not numbers or None in values or {*values} == {constant(change.value)}:
        return ""
    if len({*numbers}) == 1:
        return f"(normally {numbers[0]})"
    return f"(normally {', '.join(numbers[:-1])} and {numbers[-1]})" if named else ""


def _signed(change: Change) -> tuple[bool, Expression]:
    """Whether a change raises its quantity, and by how much."""
    number, raises = constant(change.value), change.operation is Operation.ADD
    return (not raises, Number(-number)) if number and number < 0 else (raises, change.value)


def bonus(voice: Voice, quantity: Quantity, change: Change) -> str:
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
    if quantity.says and quantity.name not in QUANTITIES and constant(amount) is not None:
        # A player knows a rule's own quantity by its English, not by its name.
        less = "fewer" if counts_things(quantity.says) else "less"
        is_first = raises and constant(quantity.default) == 0
        size = phrase(value(voice, amount), "" if is_first else "more" if raises else less)
        if " on {}" in quantity.says and not is_first:  # What a die must show is not an amount.
            size = f"a number {value(voice, amount)} {'higher' if raises else 'lower'}"
        return saying(voice, quantity, size)
    if not quantity.measure:
        return f"get {bonus(voice, quantity, change)}"
    return _altered(quantity, f"{'raised' if raises else 'lowered'} by {value(voice, amount)}")


def _multiplied(voice: Voice, quantity: Quantity, factor: Expression) -> str:
    number = constant(factor)
    if quantity.name == "cost" and number is not None and 0 < number < 2:
        share, gap = (value(voice, Number(it, percent=True)) for it in (number, abs(1 - number)))
        return f"cost {gap} {'less' if number < 1 else 'more'} ({share} of the price)"
    return _altered(quantity, _MULTIPLIED.get(number) or f"multiplied by {value(voice, factor)}")


def _altered(quantity: Quantity, how: str) -> str:
    return f"have their {quantity.name} {how}"
