"""Conditions on how many there are of something."""

from dataclasses import replace

from houserules.ir.expressions import (
    HERE,
    Fact,
    Names,
    Relation,
    Selection,
    Spaces,
    Type,
    Units,
    Whose,
)
from houserules.wording import places
from houserules.wording.adverbials import Adverbial, Form, stating
from houserules.wording.english import phrase
from houserules.wording.selections import is_of_the_move, members, names
from houserules.wording.voice import Thing, Voice

_AMOUNTS = {
    Relation.IS: "exactly",
    Relation.IS_NOT: "other than",
    Relation.AT_LEAST: "at least",
    Relation.AT_MOST: "at most",
}
_NONE, _SOME = "no", "at least one"


def how_many(relation: Relation, number: int, in_figures: bool = False) -> str:
    if number == 0 and relation in (Relation.IS, Relation.AT_MOST):
        return _NONE
    if (relation, number) in ((Relation.IS_NOT, 0), (Relation.AT_LEAST, 1)):
        return "at least 1" if in_figures else _SOME
    if relation is Relation.AT_MOST and number < 0:
        return f"fewer than {number + 1}"
    return f"{_AMOUNTS[relation]} {number}"


def tally(voice: Voice, counted: Selection, relation: Relation, number: int) -> Adverbial:
    amount = how_many(relation, number)
    many = amount != _SOME and number != 1
    owners = {Whose.YOUR: voice.nation, Whose.OWN: voice.side, Whose.ENEMY: Thing("the enemy")}
    owner = owners[counted.whose] if counted.whose else None
    if isinstance(counted, Units) and not (counted.chosen or counted.whose):
        if is_of_the_move(counted) and not counted.where:
            movers = replace(
                counted, traits=tuple(it for it in counted.traits if it != Fact("moving"))
            )
            return _having(
                Thing("the move"), "include", f"{amount} {voice.units(movers, many, 'or')}"
            )
        if counted.where == Spaces((HERE,)) and not voice.in_battle and voice.here != "it":
            present = voice.units(replace(counted, where=None), many, "or")
            return stating(Thing(voice.here), f"have {amount} {present}")
    if owner and isinstance(counted, Units) and not counted.chosen:
        return _having(owner, "have", _units(voice, counted, amount, many))
    if owner and isinstance(counted, Spaces) and not counted.original:
        return _having(
            owner, "hold", _spaces(voice, replace(counted, whose=None), relation, number)
        )
    if owner and isinstance(counted, Names) and counted.type is Type.RULE:
        return _having(
            owner, "have", f"{amount} {names(voice, replace(counted, whose=None), many)}"
        )
    if isinstance(counted, Units) and counted.chosen:
        amount = "none" if amount == _NONE else amount
        text = phrase("are" if many else "is", amount, "of", voice.units(counted))
        return Adverbial(Form.IF, f"there {text}")
    text = phrase("are" if many else "is", amount, members(voice, counted, many))
    return Adverbial(Form.IF, f"there {text}")


def _having(owner: Thing, verb: str, what: str) -> Adverbial:
    return Adverbial(Form.IF, what, f"{owner.noun} {owner.agreeing(verb)}")


def _units(voice: Voice, units: Units, amount: str, many: bool) -> str:
    is_any = amount in (_NONE, _SOME)
    words = voice.units(replace(units, whose=None), many, "or" if is_any else "and")
    in_all = "in all" if not is_any and len(units.named + units.groups) > 1 else ""
    if units.where or is_of_the_move(units):
        scope = ""
    elif voice.in_battle:
        scope = "in the battle" if units.whose is Whose.YOUR and not voice.is_side else ""
    else:
        scope = "on the board"
    return phrase(amount, words, in_all, scope)


def _spaces(voice: Voice, spaces: Spaces, relation: Relation, number: int) -> str:
    amount = how_many(relation, number)
    is_among = len(spaces.inside) == 1 and spaces == Spaces(kind=spaces.kind, inside=spaces.inside)
    listing = spaces.inside[0] if is_among else spaces
    if not places.is_listed(listing):
        return f"{amount} {places.bare(voice, spaces, amount != _SOME and number != 1)}"
    if number == len(listing.named) and relation in (Relation.IS, Relation.AT_LEAST):
        amount = {1: "", 2: "both"}.get(number, "all of")
    else:
        amount = "none of" if amount == _NONE else f"{amount} of"
    return phrase(amount, places.spaces(voice, listing))
