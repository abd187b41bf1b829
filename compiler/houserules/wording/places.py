"""Selections of spaces as noun phrases."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from houserules.ir.expressions import (
    Expression,
    Fact,
    Nearness,
    Of,
    Spaces,
    Symbol,
    Term,
    Type,
    Whose,
    constant,
)
from houserules.ir.vocabulary import FACTS, LAND, SEA
from houserules.wording.english import (
    adjective_in,
    has_subject,
    listed,
    phrase,
    possessive,
    relative,
    singular,
    third_person,
    with_article,
)
from houserules.wording.regions import Kind, region_name
from houserules.wording.voice import Voice

BOUGHT_FOR = "the space that they are bought for"
_NOUNS = {"": "spaces", LAND: "territories", SEA: "sea zones"}


class _Qualifier(NamedTuple):
    """What follows the noun: on its own, and as the `predicate` of one space among several."""

    alone: str = ""
    predicate: str = ""


def thing(voice: Voice, expression: Expression) -> str:
    from houserules.wording.values import value  # Values count spaces in their turn.

    return value(voice, expression, nested=True)


def is_collective(named: Expression) -> bool:
    """Whether it stands for any number of spaces. A nation has just one capital."""
    if isinstance(named, Of):
        return is_collective(named.value)
    if isinstance(named, Fact):
        return FACTS[named.name].says.startswith(_NOUNS[""])
    return isinstance(named, Symbol) and named.type is Type.REGION


def is_listed(selection: Spaces) -> bool:
    """Whether it is some single spaces and nothing more."""
    is_bare = selection == Spaces(selection.named) and bool(selection.named)
    return is_bare and not any(map(is_collective, selection.named))


def is_one(selection: Spaces) -> bool:
    return len(selection.named) == 1 and not is_collective(selection.named[0])


def noun_for(voice: Voice, selection: Spaces) -> str:
    """Only where its kind is open does a space go by its region, as "that colony" does."""
    areas = (_area(voice, it) for it in _areas(selection) if not selection.kind)
    return singular(next((it for kind, it in areas if kind is Kind.PLURAL), _NOUNS[selection.kind]))


def _areas(selection: Spaces) -> list[Spaces]:
    return [*([Spaces(selection.named)] if selection.named else []), *selection.inside]


def antecedent(voice: Voice, selection: Spaces) -> str:
    """How a sentence refers back to one of them."""
    is_named = is_one(selection) and is_listed(selection)
    return spaces(voice, selection) if is_named else f"that {noun_for(voice, selection)}"


def spaces(voice: Voice, selection: Spaces, conjunction: str = "and") -> str:
    """In the plural, or by name."""
    if is_listed(selection) or is_one(selection):
        return _by_name(voice, selection, conjunction)
    if len(selection.named) == 1 and selection == Spaces(selection.named):
        kind, words = _collective(voice, selection.named[0])
        if kind is Kind.AREA and words.startswith("in "):
            return words.removeprefix("in ")
    return bare(voice, selection)


def one_space(voice: Voice, selection: Spaces, more: Sequence[str] = ()) -> str:
    """Any one of them, with its article. `more` are further predicates of it."""
    if (is_listed(selection) or is_one(selection)) and not more:
        return _by_name(voice, selection, "or")
    return with_article(bare(voice, selection, many=False, more=more))


def each_space(voice: Voice, selection: Spaces, more: Sequence[str] = ()) -> str:
    if (is_listed(selection) or is_one(selection)) and not more:
        return phrase("each of" if selection.named[1:] else "", _by_name(voice, selection, "and"))
    return f"each {bare(voice, selection, many=False, more=more)}"


def nearest(voice: Voice, selection: Spaces) -> str:
    if is_one(selection):
        return spaces(voice, selection)
    return f"the nearest {bare(voice, selection, many=False)}"


def _by_name(voice: Voice, selection: Spaces, conjunction: str) -> str:
    named = listed((thing(voice, it) for it in selection.named), conjunction)
    rest = replace(selection, named=())
    return named if rest == Spaces() else f"{named} (if it is {one_space(voice, rest)})"


def bare(voice: Voice, selection: Spaces, many: bool = True, more: Sequence[str] = ()) -> str:
    """Without an article."""
    holding = [it for it in selection.inside if it.whose and it == Spaces(whose=it.whose)]
    selection = replace(selection, inside=tuple(it for it in selection.inside if it not in holding))
    noun, before, after = _NOUNS[selection.kind], list[str](), list[_Qualifier]()
    predicates = [trait_predicate(voice, it) for it in selection.traits]
    said = [it for it in more if adjective_in(it) and it.islower()]
    more = [it for it in more if it not in said]
    for predicate in (*predicates, *said):
        if adjective := adjective_in(predicate):
            before.append(adjective)
        elif found := re.fullmatch(r"is an? ([a-z]+(?: [a-z]+)?(?<![hsxy]))", predicate):
            before, noun = (
                [*before, *[singular(noun)] * (noun not in _NOUNS.values())],
                f"{found[1]}s",
            )
        else:
            after.append(_Qualifier(predicate=predicate))
    for area in _areas(selection):
        kind, words = _area(voice, area)
        if kind is Kind.PLURAL and noun in _NOUNS.values():
            noun = words
        elif kind is Kind.ADJECTIVE:
            before.append(words)
        else:
            words = f"among the {words}" if kind is Kind.PLURAL else words
            after.append(_Qualifier(words, "" if words.startswith("that ") else f"is {words}"))
    adjective, held = _holders(voice, selection)
    for holders in holding:
        owner, also = _holders(voice, holders)
        before, held = [*before, owner], [*held, *also]
    after = [*held, *after, *_surroundings(voice, selection)]
    after += [_Qualifier(predicate=it) for it in more]
    but = _exception(voice, selection.excepted, many, bool(after))
    return phrase(*before, adjective, noun if many else singular(noun), but, _strung(after, many))


def trait_predicate(voice: Voice, trait: Expression) -> str:
    if not isinstance(trait, Term):
        assert isinstance(trait, Fact)
        says = FACTS[trait.name].says
        found = re.fullmatch(r"if (?:\{here\}|it) (.*)", says)
        return (
            found[1]
            if found
            else third_person(says)
            if says.startswith("are ")
            else f"is {trait.name}"
        )
    is_predicate = trait.says and not has_subject(trait.says)
    return voice.retold(trait.says) if is_predicate else f"is {trait.name}"


def _area(voice: Voice, area: Spaces) -> tuple[Kind, str]:
    if area != Spaces(area.named) or not area.named:
        return Kind.AREA, f"among the {bare(voice, area)}"
    if len(area.named) == 1 and is_collective(area.named[0]):
        return _collective(voice, area.named[0])
    preposition = "in" if any(map(is_collective, area.named)) else "among"
    names = (thing(voice, it) for it in area.named)
    return Kind.AREA, f"{preposition} {listed(names, 'or' if preposition == 'in' else 'and')}"


def _collective(voice: Voice, named: Expression) -> tuple[Kind, str]:
    if not isinstance(named, Symbol):
        return Kind.AREA, thing(voice, named).removeprefix(f"the {_NOUNS['']} ")
    kind, words = region_name(voice.nouns, named.name)
    return kind, f"in {words}" if kind is Kind.AREA else words


def _holders(voice: Voice, selection: Spaces) -> tuple[str, list[_Qualifier]]:
    nations = listed(map(voice.nouns.adjective, selection.nations), "or")
    enemy = "enemy" if selection.whose is Whose.ENEMY else ""
    if selection.original:
        adjective = phrase("originally", enemy, nations) if enemy or nations else ""
    else:
        adjective = phrase(enemy, nations and f"{nations}-held")
    if selection.whose not in (Whose.YOUR, Whose.OWN):
        return adjective, []
    holder = voice.nation if selection.whose is Whose.YOUR else voice.side
    if selection.original:
        return adjective, [_Qualifier(predicate=f"belonged originally to {holder.noun}")]
    return adjective, [_Qualifier(f"that {holder.noun} {holder.agreeing('hold')}")]


def _surroundings(voice: Voice, selection: Spaces) -> Iterator[_Qualifier]:
    from houserules.wording.selections import one_owned, owned  # Units stand in spaces too.

    for units in selection.holding:
        words = one_owned(voice, units)
        yield _Qualifier(f"with {words}", f"has {words}")
    for units in selection.lacking:
        words = phrase("none of" if units.whose is Whose.YOUR else "no", owned(voice, units, "or"))
        yield _Qualifier(f"with {words}", f"has {words}")
    for near in selection.near:
        words = _nearness(voice, near)
        yield _Qualifier(words, f"is {words}")


def _nearness(voice: Voice, near: Nearness) -> str:
    centre, steps = one_space(voice, near.to), constant(near.steps)
    if near.chained:
        return f"joined to {centre} by an unbroken chain of such spaces"
    if near.steps is None:
        return f"next to {centre}"
    if steps == 1:
        return f"at most 1 space from {centre}"
    if steps is None and thing(voice, near.steps).startswith(f"{possessive(centre)} "):
        return f"within {thing(voice, near.steps)}"
    if steps is None:
        return f"no farther from {centre} than {thing(voice, near.steps)}"
    return f"within {thing(voice, near.steps)} spaces of {centre}"


def _strung(qualifiers: list[_Qualifier], many: bool) -> str:
    """Several are joined by "and", or each would seem to be about the noun before it."""
    if len(qualifiers) == 1 and qualifiers[0].alone:
        return qualifiers[0].alone
    first, *others = qualifiers or [_Qualifier()]
    if first.alone.startswith(("within", "at most")) and all(
        it.predicate.startswith("that ") for it in others
    ):
        return phrase(first.alone, relative((it.predicate for it in others), many))
    return relative((it.predicate or it.alone for it in qualifiers), many)


def _exception(voice: Voice, excepted: Spaces | None, many: bool, is_followed: bool) -> str:
    if excepted is None:
        return ""
    words = spaces(voice, excepted)
    is_area = words.startswith("the ") and not is_listed(excepted)
    if not (many or is_area or is_listed(excepted)):
        words = one_space(voice, excepted)
    words = f"outside {words}" if is_area else f"other than {words}"
    return f"({words})" if is_followed else words
