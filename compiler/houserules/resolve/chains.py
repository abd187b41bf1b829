"""Selections: lists joined by links, as in `enemy units in sea zones next to here except tank`.

The grammar leaves the links in a flat chain. Each is tied to the nearest noun that can take it.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from houserules.diagnostics import Code, Span
from houserules.ir.declarations import Nation, Side
from houserules.ir.expressions import (
    HERE,
    ONE,
    Collection,
    Dice,
    Names,
    Nearness,
    Number,
    Spaces,
    Symbol,
    Type,
    Units,
)
from houserules.record import replace
from houserules.resolve.places import names_called, report_no_spaces, spaces_called
from houserules.resolve.selections import describe, extent, recognized, said
from houserules.syntax.tree import Tree

if TYPE_CHECKING:
    from houserules.resolve.expressions import Resolver

S = TypeVar("S", Units, Spaces, Names)

_SPATIAL = ("spaces", "territories", "zones")
_ADVERBS = {"here": Spaces((HERE,)), "anywhere": Spaces()}


class _Entry(NamedTuple):
    number: Tree | None
    words: list[Tree]


@dataclass
class _Segment:
    """A list, and the link in front of it. `steps` is the number of a `within`."""

    joint: str
    entries: list[_Entry]
    span: Span
    steps: Tree | None = None


def _segments(tree: Tree) -> list[_Segment]:
    """An `of` is no link here, but part of a name or of a phrase such as `capital of NATION`."""
    found: list[_Segment] = []
    joint, steps, span = "", None, tree.span
    while True:
        *groups, link = tree.parts
        entries = [entry for group in groups if group for entry in _entries(group)]
        if joint == "of" and not entries[0].number:
            found[-1].entries[-1].words.extend([Tree("word", span, text="of"), *entries[0].words])
            found[-1].entries += entries[1:]
        else:
            found.append(_Segment(joint, entries, span, steps))
        if link is None:
            return found
        joint, steps = ("within", link[0]) if link.kind == "within" else (link[0].text, None)
        tree, span = link[1], link.span if steps else link[0].span


def _entries(group: Tree) -> list[_Entry]:
    """Splits at an `and` or an `or` that the grammar had no other use for."""
    entries, words = [_Entry(group.parts[0], [])], [*group[1].items, *group.items[-1:]]
    words = words if group.parts[2] else words[:-1]
    for word in words:
        if word.kind == "word" and word.text in ("and", "or") and word is not words[-1]:
            entries.append(_Entry(None, []))
        else:
            entries[-1].words.append(word)
    return [entry for entry in entries if entry.words]


class Chain:
    """Reads one tree, after its first `skip` words. `count` is the number in front of it."""

    def __init__(self, resolver: Resolver, tree: Tree, skip: int = 0) -> None:
        self._resolver, self._scope, self._span = resolver, resolver.scope, tree.span
        self._left = _segments(tree)
        self._chosen = [name for name, kind in resolver.variables.items() if kind is Type.UNITS]
        first = self._left[0].entries
        self.count, first[0] = first[0].number, _Entry(None, first[0].words[skip:])
        if not first[0].words and self._left[1:] and self._left[1].joint == "in":
            del self._left[0]
        for segment in self._left:
            self._join_owners(segment.entries)

    def _join_owners(self, entries: list[_Entry]) -> None:
        """In `uk, usa units` the comma parts two owners, and not two lists."""
        for at in range(len(entries) - 1, 0, -1):
            (count, owner), (second_count, units) = entries[at - 1 : at + 1]
            is_owned = not second_count and self._is_owner(owner) and self._is_owner(units[:1])
            if is_owned and self._is_units(units):
                entries[at - 1 : at + 1] = [_Entry(count, [*owner, *units])]

    def _is_owner(self, words: list[Tree]) -> bool:
        return any(self._scope.lookup(kind, said(words)) for kind in (Nation, Side))

    def uncounted(self) -> Chain:
        self._refuse_count(self.count)
        return self

    def units(self) -> Units:
        return self._whole(self._units())

    def spaces(self) -> Spaces:
        return self._whole(self._spaces())

    def names(self, kind: Type) -> Names:
        return self._whole(self._names(kind))

    def collection(self) -> Collection:
        """Whatever the first noun is a list of. Only dice have a count."""
        words, resolver = self._left[0].entries[0].words, self._resolver
        if said(words) in ("dice", "die"):
            return Dice(resolver.number(self.count) if self.count else ONE, span=self._span)
        if (dice := dice_called(said(words))) and not self.count:
            return replace(dice, span=self._span)
        self.uncounted()
        if self._is_units(words):
            return self.units()
        is_quoted = words[0].kind == "quoted"
        names = None if is_quoted else names_called(resolver, words, Type.NATION)
        if not names and spaces_called(resolver, words):
            return self.spaces()
        names = names or names_called(resolver, words, Type.NATION, Type.RULE)
        if names:
            return self.names(names.type)
        return self.spaces() if is_quoted or words[-1].text in _SPATIAL else self.units()

    def berths(self) -> list[tuple[Tree | None, Units]]:
        """Each entry is a list of its own, with a count. An `except` holds for them all."""
        entries, found = self._left.pop(0).entries, []
        out = self._units() if self._next_is("except") else None
        for index, (count, words) in enumerate(entries):
            units = replace(describe(self._scope, words, extent(words)), excepted=out)
            found.append((count if index else self.count, units))
        self._whole(Units())
        return found

    def only_words(self) -> list[Tree] | None:
        """The words, if that is all there is."""
        is_bare = not (self.count or self._left[1:] or self._left[0].entries[1:])
        return self._left[0].entries[0].words if is_bare else None

    def _whole(self, selection: S) -> S:
        for segment in self._left[:1]:
            message = f"`{segment.joint}` does not fit the list before it."
            self._scope.report(Code.SYNTAX, message, segment.span)
        return replace(selection, span=self._span)

    def _next_is(self, *joints: str) -> bool:
        return bool(self._left) and self._left[0].joint in joints

    def _is_units(self, words: list[Tree]) -> bool:
        bare = words[:-1] if words[1:] and words[-1].text in _ADVERBS else words
        return recognized(self._scope, bare, self._chosen) is not None

    def _lists(self) -> list[list[Tree]]:
        entries = self._left.pop(0).entries
        for entry in entries:
            self._refuse_count(entry.number)
        return [entry.words for entry in entries]

    def _refuse_count(self, count: Tree | None) -> None:
        if count:
            message = "A number has no meaning here."
            self._scope.report(Code.SYNTAX, message, count.span, "Leave it out.")

    def _units(self, can_be_located: bool = True) -> Units:
        lists, where = self._lists(), None
        if (
            lists[0][1:]
            and self._resolver.thing(lists[0][:1], Type.NUMBER)
            and not self._is_units(lists[0])
        ):
            name = lists[0].pop(0)
            message, hint = "A named number needs brackets here.", f"Write `({name.text})`."
            self._scope.report(Code.SYNTAX, message, name.span, hint)
        if lists[-1][1:] and lists[-1][-1].text in _ADVERBS:
            where, lists[-1] = _ADVERBS[lists[-1][-1].text], lists[-1][:-1]
        units, *others = (
            describe(self._scope, it, extent(it) if it else self._span, self._chosen)
            for it in lists
        )
        for more in others:
            self._check_qualifiers(units, more)
            if units.chosen or more.chosen:
                message, hint = "Chosen units stand alone.", "Give each name a line of its own."
                self._scope.report(Code.SYNTAX, message, more.span, hint)
            units = replace(
                units, named=units.named + more.named, groups=units.groups + more.groups
            )
        while True:
            if self._next_is("in") and can_be_located and not where:
                where = self._spaces()
            elif self._next_is("except") and not units.excepted and not self._names_spaces():
                out = self._units(can_be_located)
                where, units = where or out.where, replace(units, excepted=replace(out, where=None))
            else:
                return replace(units, where=where)

    def _names_spaces(self) -> bool:
        words = self._left[0].entries[0].words
        return not self._is_units(words) and spaces_called(self._resolver, words) is not None

    def _check_qualifiers(self, first: Units | Spaces, later: Units | Spaces) -> None:
        fits = later.whose in (None, first.whose) and later.nations in ((), first.nations)
        if not fits or later.traits not in ((), first.traits):
            self._scope.report(
                Code.SYNTAX,
                "Words such as `enemy` and `damaged` stand in front of a list, "
                "and cover all of it.",
                later.span,
                "Give these units a line of their own." if isinstance(later, Units) else "",
            )

    def _spaces(self, is_nested: bool = False) -> Spaces:
        spaces, *others = map(self._one_space_list, self._lists())
        for more in others:
            self._check_qualifiers(spaces, more)
            if not (spaces.named and more.named):
                hint = "Write `spaces` for territories and sea zones alike."
                self._scope.report(
                    Code.SYNTAX, "Only names make a list of spaces.", more.span, hint
                )
            spaces = replace(spaces, named=spaces.named + more.named)
        is_a_kind = not spaces.named or any(map(_is_region, spaces.named))
        # In `sea zones next to here with UNITS`, it is the sea zones that have the units.
        while (is_a_kind or not is_nested) and (linked := self._linked(spaces)):
            spaces = linked
        return spaces

    def _one_space_list(self, words: list[Tree]) -> Spaces:
        if not words:
            self._scope.report(Code.INCOMPLETE, "Some spaces must be named here.", self._span)
        elif found := spaces_called(self._resolver, words):
            return found
        else:
            report_no_spaces(self._resolver, words)
        return Spaces((Symbol(Type.SPACE, ""),))

    def _linked(self, spaces: Spaces) -> Spaces | None:
        if self._next_is("next to", "within"):
            steps = self._resolver.number(self._left[0].steps) if self._left[0].steps else None
            return replace(spaces, near=(*spaces.near, Nearness(self._spaces(True), steps)))
        if self._next_is("connected to"):
            return replace(spaces, near=(*spaces.near, Nearness(self._spaces(True), chained=True)))
        if self._next_is("in"):
            return replace(spaces, inside=(*spaces.inside, self._spaces(True)))
        if self._next_is("with"):
            return replace(spaces, holding=(*spaces.holding, self._units(False)))
        if self._next_is("without"):
            return replace(spaces, lacking=(*spaces.lacking, self._units(False)))
        if self._next_is("except") and not spaces.excepted and self._names_spaces():
            return replace(spaces, excepted=self._spaces(True))
        return None

    def _names(self, kind: Type) -> Names:
        found = []
        for words in self._lists():
            names = names_called(self._resolver, words, kind)
            found.append(
                names or Names(kind, (self._resolver.symbol(kind, said(words), extent(words)),))
            )
        names = replace(found[0], named=tuple(it for each in found for it in each.named))
        return replace(names, excepted=self._names(kind)) if self._next_is("except") else names


def dice_called(text: str) -> Dice | None:
    """`2d6`, or `d6` for one."""
    match = re.fullmatch(r"(\d{0,12})d(\d{1,12})", text)
    return Dice(Number.of(int(match[1] or 1)), Number.of(int(match[2]))) if match else None


def _is_region(expression: object) -> bool:
    return isinstance(expression, Symbol) and expression.type is Type.REGION
