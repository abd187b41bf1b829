"""Which pieces, spaces, nations and rules a selection names."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import TYPE_CHECKING

from houserules.ir.declarations import Table
from houserules.ir.expressions import (
    NOBODY,
    RESERVE,
    Expression,
    Fact,
    Figure,
    Names,
    Nearness,
    Selection,
    Spaces,
    Symbol,
    Type,
    Units,
    Variable,
    Whose,
)
from houserules.ir.vocabulary import FACTS
from houserules.record import replace
from houserules.referee.pieces import Group, Piece, Place

if TYPE_CHECKING:
    from houserules.referee.position import Position
    from houserules.referee.view import View

_ORIGINAL_HOLDER = Figure("original holder")


def each(view: View, selection: Selection) -> list[tuple[View, int]]:
    """A view with each member at hand, and how many like it there are."""
    if isinstance(selection, Units):
        return [(view._replace(piece=it, space=it.space), n) for it, n in view.members(selection)]
    if isinstance(selection, Spaces):
        return [(view._replace(space=it), 1) for it in spaces(view, selection)]
    return [(view.turned_to(selection.type, it), 1) for it in names(view, selection)]


def includes(view: View, selection: Spaces | Names) -> bool:
    """Whether it has the space or the rule that is at hand."""
    if isinstance(selection, Spaces):
        return fits(view, selection, view.space)
    return view.rule in names(view, selection)


def is_member(view: View, item: Expression, among: Spaces | Names) -> bool:
    if isinstance(among, Spaces):
        return all(fits(view, among, it) for it in _spaces_of(view, item))
    name = str(view.evaluate(item))
    if among.type is Type.NATION and not (
        among.named or among.traits or among.excepted or among.only_first or among.table
    ):
        return name in view.scene.book.nations and _is_whose(view, among.whose, name)
    return name in names(view, among)


def _is_whose(view: View, whose: Whose | None, nation: str) -> bool:
    if whose is None or nation == view.nation:
        return whose is not Whose.ENEMY
    if whose is Whose.YOUR or nation == NOBODY:
        return False
    return view.scene.are_allies(nation, view.nation) == (whose is Whose.OWN)


# Pieces


def selects(view: View, units: Units, piece: Piece) -> bool:
    """Whether a piece fits a selection, on whichever side it stands."""
    if not _is_like(view, units, piece):
        return False
    if not units.where or fits(view, units.where, piece.space):
        return True
    # In a fight, a piece is also in the space whose battle its own has been joined to.
    host = piece.space if piece.place is Place.BOARD else view.scene.world.battlefield(piece.space)
    return host != piece.space and fits(view, units.where, host)


def _is_like(view: View, units: Units, piece: Piece) -> bool:
    book, out = view.scene.book, units.excepted
    if piece.unit not in book.names_among(units):
        return False
    if units.nations and not {piece.nation, book.side_of(piece.nation)} & {*units.nations}:
        return False
    if units.chosen and dict(view.names)[units.chosen] not in piece.marks:
        return False
    if units.traits:
        owner = view.for_piece() if piece is view.piece else view.scene.view_of(piece)
        if not all(map(owner.holds, units.traits)):
            return False
    return not (out and _owns(view, out.whose, piece) and _is_like(view, out, piece))


def _owns(view: View, whose: Whose | None, piece: Piece) -> bool:
    if piece.place is Place.BOARD or whose is None:
        return _is_whose(view, whose, piece.nation)
    if whose is Whose.YOUR and piece.nation != view.nation:
        return False
    return (piece.role is view.role) != (whose is Whose.ENEMY)


def members(view: View, units: Units, position: Position) -> list[Group]:
    """Of the pieces in a fight, those on the field, unless the selection names another place."""
    where = units.where
    facts = (FACTS[it.name] for it in units.traits if isinstance(it, Fact))
    place = next((fact.name for fact in facts if fact.place), Place.FIELD)
    found: Iterable[Group] = [it for it in position.pieces if it[0].place == place or units.chosen]
    if units.chosen:
        found = [*found, *position.world.everything()]
    elif where and where.named:
        spaces = _named(view, where)
        found = [*found, *(it for space in sorted(spaces) for it in position.world.at(space))]
    elif where or not position.circumstances.engagement:
        found = [*found, *(it for it in position.world.everything() if it[0].space != RESERVE)]
    types = view.scene.book.names_among(units)
    found = (it for it in found if it[0].unit in types and _owns(view, units.whose, it[0]))
    return [it for it in found if selects(view, units, it[0])]


# Spaces


def spaces(view: View, selection: Spaces) -> list[str]:
    if selection.named:
        return _survey(view, selection)
    return view.scene.remember(
        ("a list of spaces", selection, *view[1:]), lambda: _survey(view, selection)
    )


def _survey(view: View, selection: Spaces) -> list[str]:
    atlas = view.scene.book.atlas
    candidates: Collection[str] = atlas.spaces
    if selection.named:
        candidates = _named(view, selection) & atlas.spaces.keys()
    elif selection.near and not selection.near[0].chained:
        candidates = set(_around(view, selection.near[0]))
    elif selection.holding:
        position = view.scene.position
        candidates = {*position.world.pieces, *(it.space for it, _ in position.pieces)}
    elif (selection.whose or selection.nations) and not selection.original:
        holders = view.scene.world.holders
        fitting = {it for it in set(holders.values()) if _is_holder(view, selection, it)}
        candidates = [name for name, holder in holders.items() if holder in fitting]
    return [name for name in sorted(candidates) if fits(view, selection, name)]


def fits(view: View, selection: Spaces, name: str) -> bool:
    """The reserve, and the place of a battle that is not on the map, fit only by name."""
    if selection.named and not any(name in _spaces_of(view, it) for it in selection.named):
        return False
    space = view.scene.book.atlas.spaces.get(name)
    if space is None:
        return selection == Spaces(selection.named) and bool(selection.named)
    if selection.kind and space.kind != selection.kind:
        return False
    is_of_holder = selection.whose or selection.nations
    if is_of_holder and not _is_holder(view, selection, _holder(view, selection, name)):
        return False
    there = view if view.space == name else view._replace(space=name)
    inside, holding, lacking, near = (
        selection.inside,
        selection.holding,
        selection.lacking,
        selection.near,
    )
    return (
        (not inside or all(fits(view, it, name) for it in inside))
        and (not holding or all(_has(there, it) for it in holding))
        and (not lacking or not any(_has(there, it) for it in lacking))
        and all(map(there.holds, selection.traits))
        and (not near or all(_is_near(view, selection, it, name) for it in near))
        and not (selection.excepted and fits(view, selection.excepted, name))
    )


def _holder(view: View, selection: Spaces, name: str) -> str:
    if selection.original:
        return str(view._replace(space=name).evaluate(_ORIGINAL_HOLDER))
    return view.scene.world.holder(name)


def _is_holder(view: View, selection: Spaces, nation: str) -> bool:
    named = selection.nations
    is_named = not named or nation in named or view.scene.book.side_of(nation) in named
    return is_named and _is_whose(view, selection.whose, nation)


def _has(there: View, units: Units) -> bool:
    position = there.scene.position
    fighting = (it for it in position.pieces if it[0].place is Place.FIELD)
    present = [
        *position.world.at(there.space),
        *(it for it in fighting if it[0].space == there.space),
    ]
    return any(_owns(there, units.whose, it) and _is_like(there, units, it) for it, _ in present)


def _is_near(view: View, selection: Spaces, near: Nearness, name: str) -> bool:
    atlas = view.scene.book.atlas
    if near.chained:
        key = ("a chain of spaces", selection, near, *view[1:])
        return name in view.scene.remember(key, lambda: _chain(view, selection, near.to))
    if near.steps is None:
        return any(fits(view, near.to, it) for it in atlas.neighbours[name])
    most = view.count(near.steps)
    return any(atlas.distances(it).get(name, most + 1) <= most for it in spaces(view, near.to))


def _chain(view: View, selection: Spaces, anchors: Spaces) -> set[str]:
    """The spaces of a list that are among the anchors, or are joined to one by others of it."""
    links = replace(selection, near=tuple(it for it in selection.near if not it.chained))
    neighbours, seen, found = view.scene.book.atlas.neighbours, set[str](), set[str]()
    frontier = set(spaces(view, anchors))
    while frontier:
        seen |= frontier
        found |= (fitting := {it for it in frontier if fits(view, links, it)})
        frontier = {it for name in fitting for it in neighbours[name]} - seen
    return found


def _around(view: View, near: Nearness) -> Iterator[str]:
    atlas, most = view.scene.book.atlas, view.count(near.steps) if near.steps else 1
    for centre in spaces(view, near.to):
        yield from (name for name, steps in atlas.distances(centre).items() if steps <= most)


def _named(view: View, selection: Spaces) -> set[str]:
    return {name for it in selection.named for name in _spaces_of(view, it)}


def _spaces_of(view: View, expression: Expression) -> Collection[str]:
    value = view.evaluate(expression)
    if isinstance(expression, Symbol) and expression.type is Type.REGION:
        return view.scene.book.atlas.regions[expression.name]
    if isinstance(expression, Variable) and expression.type is Type.UNITS:
        return {piece.space for piece, _ in view.scene.position.bearing(str(value))}
    return value if isinstance(value, tuple) else (str(value),)


# Nations and rules


def names(view: View, selection: Names) -> list[str]:
    scene, book = view.scene, view.scene.book
    rows = book.declared(Table)[selection.table].rows if selection.table else ()
    listed = dict.fromkeys((*selection.named, *(row.result for row in rows)))
    named = [str(view.evaluate(it)) for it in listed]
    if selection.type is Type.NATION:
        found = [it for it in book.nations_among(named) if _is_whose(view, selection.whose, it)]
        found += [NOBODY] * (NOBODY in named)
    else:
        whose, standing = selection.whose, scene.standing
        holders = (
            [it for it in book.nations if _is_whose(view, whose, it)] if whose else [view.nation]
        )
        grouped = (it for it in book.rules.values() if it.acquired == selection.group)
        found = named or [
            it.name for it in grouped if any(standing.can_acquire(who, it) for who in holders)
        ]
        found = [it for it in found if not whose or any(standing.has(who, it) for who in holders)]
    out = names(view, selection.excepted) if selection.excepted else ()
    found = [
        name
        for name in found
        if name not in out
        and all(map(view.turned_to(selection.type, name).holds, selection.traits))
    ]
    return found[:1] if selection.only_first else found
