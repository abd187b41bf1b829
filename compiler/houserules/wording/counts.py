"""Conditions on how many there are of something."""

from dataclasses import replace

from houserules.ir.expressions import (
    HERE,
    Fact,
    Names,
    Nearness,
    Relation,
    Selection,
    Spaces,
    Type,
    Units,
    Whose,
)
from houserules.wording import places
from houserules.wording.adverbials import Adverbial, Form, stating
from houserules.wording.english import phrase, with_article
from houserules.wording.selections import members, names
from houserules.wording.voice import ENEMY, Thing, Voice

_AMOUNTS = {
    Relation.IS: "exactly",
    Relation.IS_NOT: "other than",
    Relation.AT_LEAST: "at least",
    Relation.AT_MOST: "at most",
}
_COMPARED = {
    Relation.AT_MOST: ("no more", "than"),
    Relation.AT_LEAST: ("at least as many", "as"),
    Relation.MORE_THAN: ("more", "than"),
    Relation.LESS_THAN: ("fewer", "than"),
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


def _so_many(amount: str, words: str) -> str:
    return with_article(words) if amount == _SOME else f"{amount} {words}"


def tally(voice: Voice, counted: Selection, relation: Relation, number: int) -> Adverbial:
    amount = how_many(relation, number)
    many = amount != _SOME and number != 1
    owner = voice.owner(counted.whose) if counted.whose else None
    if isinstance(counted, Units) and not (counted.chosen or counted.whose):
        if counted.is_of_the_move and not counted.where:
            movers = replace(
                counted, traits=tuple(it for it in counted.traits if it != Fact("moving"))
            )
            words = voice.units(movers, many, "or")
            return _having(Thing("the move"), "include", _so_many(amount, words))
        if counted.where == Spaces((HERE,)) and not voice.in_battle and voice.here != "it":
            present = voice.units(replace(counted, where=None), many, "or")
            return stating(Thing(voice.here), f"have {_so_many(amount, present)}")
    if owner and isinstance(counted, Units) and counted.traits == (Fact("lost"),):
        lost = _units(voice, replace(counted, traits=()), amount, many)
        return _having(owner, "have", f"lost {lost}")
    if owner and isinstance(counted, Units) and not counted.chosen:
        return _having(owner, "have", _units(voice, counted, amount, many))
    if owner and isinstance(counted, Spaces) and not counted.original:
        return _having(
            owner, "hold", _spaces(voice, replace(counted, whose=None), relation, number)
        )
    if owner and isinstance(counted, Names) and counted.type is Type.RULE:
        words = names(voice, replace(counted, whose=None), many)
        return _having(owner, "have", _so_many(amount, words))
    if isinstance(counted, Spaces) and (found := _neighbours(voice, counted, amount)):
        return found
    if isinstance(counted, Units) and counted.chosen:
        amount = "none" if amount == _NONE else amount
        text = phrase("are" if many else "is", amount, "of", voice.units(counted))
        return Adverbial(Form.IF, f"there {text}")
    words = members(voice, counted, many)
    words = f"{amount} {words}" if words.startswith("of ") else _so_many(amount, words)
    return Adverbial(Form.IF, f"there {'are' if many else 'is'} {words}")


def outnumbering(voice: Voice, relation: Relation, one: Units, other: Units) -> Adverbial | None:
    """Two counts of one owner's units, compared."""
    if not (one.whose and one.whose is other.whose and relation in _COMPARED):
        return None
    more, than = _COMPARED[relation]
    first, second = (_units(voice, it, amount, True) for it, amount in ((one, more), (other, than)))
    return _having(voice.owner(one.whose), "have", f"{first} {second}")


def _neighbours(voice: Voice, spaces: Spaces, amount: str) -> Adverbial | None:
    """Whether one space has some sort of neighbour is said of that space."""
    match spaces.near:
        case (Nearness(centre, None, False),) if amount in (_NONE, _SOME):
            if places.is_one(centre) and places.is_listed(centre):
                one = places.one_space(voice, replace(spaces, near=()))
                verb = "are not" if amount == _NONE else "are"
                return stating(Thing(places.spaces(voice, centre)), f"{verb} next to {one}")
    return None


def of_both_sides(voice: Voice, parts: list[Adverbial]) -> list[Adverbial]:
    """What each side lacks is said once."""
    for own in parts:
        enemy = _having(ENEMY, "have", own.text)
        if own == _having(voice.side, "have", own.text) != enemy and enemy in parts:
            is_lacked = own.text.startswith(f"{_NONE} ")
            what = own.text.replace(_NONE, "any", 1) if is_lacked else own.text
            both = _having(Thing("neither side" if is_lacked else "each side"), "have", what)
            return [both if it == own else it for it in parts if it != enemy]
    return parts


def _having(owner: Thing, verb: str, what: str) -> Adverbial:
    return Adverbial(Form.IF, what, f"{owner.noun} {owner.agreeing(verb)}")


def _units(voice: Voice, units: Units, amount: str, many: bool) -> str:
    is_any = amount in (_NONE, _SOME)
    words = voice.units(replace(units, whose=None), many, "or" if is_any else "and")
    in_all = "in all" if amount[-1].isdigit() and len(units.named + units.groups) > 1 else ""
    if units.where or units.is_of_the_move:
        scope = ""
    elif voice.in_battle:
        scope = "in the battle" if units.whose is Whose.YOUR and not voice.is_side else ""
    else:
        scope = "on the board"
    return phrase(_so_many(amount, words), in_all, scope)


def _spaces(voice: Voice, spaces: Spaces, relation: Relation, number: int) -> str:
    amount = how_many(relation, number)
    is_among = len(spaces.inside) == 1 and spaces == Spaces(kind=spaces.kind, inside=spaces.inside)
    listing = spaces.inside[0] if is_among else spaces
    if not places.is_listed(listing):
        return _so_many(amount, places.bare(voice, spaces, amount != _SOME and number != 1))
    if number == len(listing.named) and relation in (Relation.IS, Relation.AT_LEAST):
        amount = {1: "", 2: "both"}.get(number, "all of")
    else:
        amount = "none of" if amount == _NONE else f"{amount} of"
    return phrase(amount, places.spaces(voice, listing))
