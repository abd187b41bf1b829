"""How two positions differ, in words."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from houserules.ir.expressions import NOWHERE
from houserules.ir.rulebook import Rulebook
from houserules.ir.spelling import shown
from houserules.narration.situations import typed
from houserules.referee.pieces import PRIVATE, Place
from houserules.referee.position import Position
from houserules.referee.world import World
from houserules.wording.english import phrase, with_hits
from houserules.wording.nouns import Nouns


class Difference(NamedTuple):
    """How it is in one position, how it is `otherwise`, and the `question` that tells which."""

    clause: str
    otherwise: str
    question: str


class _Stack(NamedTuple):
    nation: str
    unit: str
    space: str
    states: tuple[str, ...]
    damage: int


def difference(book: Rulebook, one: Position, other: Position) -> Difference | None:
    """The first that a player would see."""
    nouns, worlds = Nouns(book), (one.world, other.world)
    found = (
        *_of_powers(nouns, *worlds),
        *_of_pieces(nouns, one, other),
        *_of_figures(nouns, *worlds),
    )
    return next(iter(found), None)


def _of_powers(nouns: Nouns, ours: World, theirs: World) -> Iterator[Difference]:
    if ours.winner != theirs.winner:
        first, second = (nouns.nation(it.winner) for it in (ours, theirs))
        yield Difference(f"the winner is {first}", second, "winner")
    for space in sorted({*ours.holders, *theirs.holders}):
        first, second = (nouns.nation(it.holder(space)) for it in (ours, theirs))
        if first != second:
            yield Difference(
                f"{space} is held by {first}", f"by {second}", f"holder of {typed(space)}"
            )
    for nation, rule in sorted({*ours.holdings} ^ {*theirs.holdings}):
        first, second = (
            "has" if (nation, rule) in it.holdings else "lacks" for it in (ours, theirs)
        )
        clause = f"{nouns.nation(nation)} {first} {nouns.rule(rule)}"
        yield Difference(clause, f"{second} it", f"{nation} has {rule}")


def _of_pieces(nouns: Nouns, one: Position, other: Position) -> Iterator[Difference]:
    ours, theirs = _census(one), _census(other)
    for stack in sorted(it for it in ours | theirs if ours[it] != theirs[it]):
        nation, unit, space, states, damage = stack
        force = phrase(nouns.counted(ours[stack], unit, *states), with_hits(damage))
        clause = phrase(nouns.nation(nation), "has", force, f"in {space}" * (space != NOWHERE))
        measure = "total hits taken of" if damage > 1 else "count of"
        question = phrase(measure, *states, nation, typed(unit), "in", typed(space))
        yield Difference(clause, str(theirs[stack]), question)


def _census(position: Position) -> Counter[_Stack]:
    found: Counter[_Stack] = Counter()
    for piece, count in position.everything():
        states = piece.public_marks + ["damaged"] * bool(piece.damage)
        states += [piece.place.value] if piece.place not in (Place.FIELD, Place.BOARD) else []
        found[_Stack(piece.nation, piece.unit, piece.space, tuple(states), piece.damage)] += count
    return found


def _of_figures(nouns: Nouns, ours: World, theirs: World) -> Iterator[Difference]:
    for key in sorted({*ours.figures, *theirs.figures}):
        first, second = (shown(it.figures.get(key, "as it was")) for it in (ours, theirs))
        if first != second and not key.name.startswith(PRIVATE):
            owner = key.space or (key.nation and nouns.nation(key.nation))
            clause = phrase("the", key.name, owner and f"of {owner}", "is", first)
            of = key.space or key.nation
            yield Difference(clause, second, phrase(key.plain.name, of and f"of {typed(of)}"))
