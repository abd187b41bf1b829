"""Comparisons as parts of a condition."""

from houserules.ir import expressions as ir
from houserules.ir.declarations import Subject
from houserules.ir.expressions import Expression, Relation, Type, Units, constant
from houserules.wording import places
from houserules.wording.adverbials import A_BATTLE, Adverbial, Form, stating
from houserules.wording.amounts import predicate
from houserules.wording.counters import counter_state, owner_of
from houserules.wording.counts import how_many, outnumbering, tally
from houserules.wording.english import (
    ordinal,
    phrase,
    singular,
    with_article,
)
from houserules.wording.ownership import belonging_to, holding, nation_meant, told_apart
from houserules.wording.values import NO_NATION, figure_name, turned, value
from houserules.wording.voice import Thing, Voice

_ROUNDS = {"battle round": A_BATTLE, "game round": "the game"}


def comparison(voice: Voice, relation: Relation, left: Expression, right: Expression) -> Adverbial:
    number, is_equal = constant(right), relation is Relation.IS
    near, bare = (turned(voice, left), left.value) if isinstance(left, ir.Of) else (voice, left)
    if number is not None and number.denominator == 1:
        if isinstance(left, ir.Parameter):
            text = f"{relation} {value(voice, right)} (it is now {value(voice, left)})"
            return Adverbial(Form.IF, text, f'the setting "{left.name}"')
        if found := _with_number(near, bare, *_inclusive(relation, int(number))):
            return found
    divisible = ir.divisibility(ir.Comparison(Relation.IS, left, right))
    if divisible and relation in (Relation.IS, Relation.IS_NOT):
        return _divisibility(voice, *divisible, is_equal)
    match left, right:
        case ir.Fact("count", Units() as one), ir.Fact("count", Units() as other):
            if found := outnumbering(voice, relation, one, other):
                return found
    if isinstance(bare, ir.Fact) and bare.name in ("holder", "earlier holder"):
        return holding(near, bare, nation_meant(voice, right), is_equal)
    if bare == ir.Fact("former holder") and right == NO_NATION:
        return stating(Thing(told_apart(near)), f"have {'never ' * is_equal}changed hands")
    if right != NO_NATION and (found := belonging_to(near, bare, value(voice, right), is_equal)):
        return found
    if left == ir.Fact("current nation"):
        turn = nation_meant(voice, right).owning("turn")
        return Adverbial(Form.IF, f"it {relation} {turn}")
    if isinstance(right, ir.Symbol) and left in (ir.Fact("step"), ir.Fact("phase")):
        return Adverbial(Form.SETTING if is_equal else Form.EXCEPT, f"in {value(voice, right)}")
    if isinstance(right, ir.Symbol) and right.type is Type.KIND:
        kind = Units(groups=(right.name,))
        kinds = near.units(kind) if near.unit.is_plural else with_article(near.any_unit(kind))
        return stating(near.unit, f"are {kinds}" if is_equal else f"are not {kinds}")
    quantity = voice.nouns.book.quantities[left.quantity] if isinstance(left, ir.Figure) else None
    if quantity and quantity.subject is Subject.GAME and right == ir.YOU:
        return stating(voice.nation, f"{'are' if is_equal else 'are not'} {value(voice, left)}")
    if quantity and quantity.subject is Subject.GAME and right == NO_NATION:
        name = figure_name(quantity)
        return Adverbial(Form.IF, f"there is {f'no {name}' if is_equal else with_article(name)}")
    if quantity and quantity.type is Type.SETUP and is_equal:
        return Adverbial(Form.IF, predicate(voice, quantity, right))
    is_plural = isinstance(bare, ir.Figure) and _is_plural(voice, bare.quantity)
    verb = (
        relation.replace("is", "are", 1) if is_plural or value(voice, left) == "you" else relation
    )
    return Adverbial(Form.IF, f"{verb} {value(voice, right)}", value(voice, left))


def _divisibility(voice: Voice, number: Expression, by: Expression, holds: bool) -> Adverbial:
    if isinstance(number, ir.Fact) and number.name in _ROUNDS and constant(by) == 2:
        parity = "even" if holds else "odd"
        return Adverbial(Form.SETTING, f"in an {parity}-numbered round of {_ROUNDS[number.name]}")
    text = phrase("is", "not" * (not holds), "divisible by", value(voice, by))
    return Adverbial(Form.IF, text, value(voice, number))


def _is_plural(voice: Voice, quantity: str) -> bool:
    name = figure_name(voice.nouns.book.quantities[quantity])
    return singular(name) != name or name.endswith("dice")


def _inclusive(relation: Relation, number: int) -> tuple[Relation, int]:
    if relation is Relation.MORE_THAN:
        return Relation.AT_LEAST, number + 1
    return (Relation.AT_MOST, number - 1) if relation is Relation.LESS_THAN else (relation, number)


def _with_number(
    voice: Voice, left: Expression, relation: Relation, number: int
) -> Adverbial | None:
    if isinstance(left, ir.Fact) and left.name in _ROUNDS:
        return _rounds(relation, number, _ROUNDS[left.name])
    if left == ir.Fact("spaces moved") and number > 0:
        distance = f"{how_many(relation, number, in_figures=True)} space{'s' * (number != 1)}"
        return stating(voice.unit, f"have moved {distance} this turn")
    if isinstance(left, ir.Fact) and left.name == "distance" and number > 0:
        assert isinstance(left.argument, ir.Spaces)
        distance = f"{how_many(relation, number, in_figures=True)} space{'s' * (number != 1)}"
        is_all = relation is not Relation.AT_MOST and not places.is_one(left.argument)
        goal = (
            places.nearest(voice, left.argument)
            if is_all
            else places.one_space(voice, left.argument)
        )
        return stating(Thing(voice.here), f"are {distance} from {goal}")
    if isinstance(left, ir.Fact) and left.name == "count":
        assert isinstance(left.argument, ir.Units | ir.Spaces | ir.Names)
        return tally(voice, left.argument, relation, number)
    if not isinstance(left, ir.Figure) or left.printed or left.base:
        return None
    quantity = voice.nouns.book.quantities[left.quantity]
    owner, amount = owner_of(voice, quantity), how_many(relation, number, in_figures=True)
    if state := counter_state(voice, quantity, amount.removeprefix("exactly ")):
        return state
    if quantity.per_unit and quantity.at_zero.startswith("cannot ") and not left.of:
        abilities = {"no": quantity.at_zero, "at least 1": quantity.at_zero.replace("not", "", 1)}
        return stating(voice.unit, abilities[amount]) if amount in abilities else None
    if owner is None:
        return None
    one, many = quantity.measure or (singular(quantity.name), quantity.name)
    if quantity.is_counter:
        return stating(owner, f"have {amount} {one if number == 1 else many}")
    if quantity.subject is Subject.NATION:
        return None
    name = figure_name(quantity)
    return stating(
        owner, f"have no {name}" if amount == "no" else f"have {with_article(name)} of {amount}"
    )


def _rounds(relation: Relation, number: int, of: str) -> Adverbial:
    nth = f"the {ordinal(number)} round of {of}"
    if relation is Relation.AT_LEAST:
        return Adverbial(Form.SETTING, f"from {nth} on")
    if relation is Relation.AT_MOST and number != 1:
        return Adverbial(Form.SETTING, f"in the first {number} rounds of {of}")
    return Adverbial(Form.EXCEPT if relation is Relation.IS_NOT else Form.SETTING, f"in {nth}")
