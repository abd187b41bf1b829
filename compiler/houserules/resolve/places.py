"""Descriptions of spaces, nations and rules, such as `original ussr territories`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from houserules.diagnostics import Code, suggest
from houserules.ir.declarations import Nation, Quantity, Region, Side, Table
from houserules.ir.expressions import Expression, Fact, Figure, Names, Spaces, Symbol, Type, Whose
from houserules.ir.rules import Acquired
from houserules.ir.spelling import slug
from houserules.ir.vocabulary import FACTS, LAND, SEA, Needs
from houserules.record import replace
from houserules.resolve.selections import extent, said
from houserules.syntax.tree import Tree, unquoted

if TYPE_CHECKING:
    from houserules.resolve.expressions import Resolver

_KINDS = {
    **dict.fromkeys(("space", "spaces"), ""),
    **dict.fromkeys(("territory", "territories"), LAND),
    **dict.fromkeys(("sea-zone", "sea-zones"), SEA),
}
_GROUPS = {
    **dict.fromkeys(("nation", "nations"), Names(Type.NATION)),
    **dict.fromkeys(
        ("technology", "technologies"), Names(Type.RULE, group=Acquired.TECHNOLOGY.value)
    ),
    **dict.fromkeys(("advantage", "advantages"), Names(Type.RULE, group=Acquired.ADVANTAGE.value)),
}


def spaces_called(resolver: Resolver, words: list[Tree]) -> Spaces | None:
    """Any qualifiers, and then a kind of space, a region, or something that is a space."""
    spaces = Spaces(span=extent(words))
    for index, word in enumerate(words):
        rest = words[index:]
        if (noun := slug(said(rest))) in _KINDS and said(rest) not in resolver.variables:
            return replace(spaces, kind=_KINDS[noun])
        if thing := resolver.thing(rest, Type.SPACE, Type.SPACES, Type.UNITS, Type.REGION):
            return replace(spaces, named=(thing.expression,))
        if (qualified := _qualified(resolver, spaces, word)) is None:
            break
        spaces = qualified
    return None


def _qualified(resolver: Resolver, spaces: Spaces, word: Tree) -> Spaces | None:
    scope = resolver.scope
    if word.text in tuple(Whose) and not spaces.whose:
        return replace(spaces, whose=Whose(word.text))
    if word.text == "original":
        return replace(spaces, original=True)
    if holder := scope.lookup(Nation, word.text) or scope.lookup(Side, word.text):
        if spaces.original and spaces.whose:  # As in `your original NATION territories`.
            held = Spaces(whose=spaces.whose)
            spaces = replace(spaces, whose=None, inside=(*spaces.inside, held))
        return replace(spaces, nations=(*spaces.nations, holder.name))
    if region := scope.lookup(Region, word.text):
        within = Spaces((Symbol(Type.REGION, region.name),))
        return replace(spaces, inside=(*spaces.inside, within))
    if trait := _trait(resolver, word):
        return replace(spaces, traits=(*spaces.traits, trait))
    return spaces if word.text in ("all", "the", "a", "any", "of") else None


def _trait(resolver: Resolver, word: Tree) -> Expression | None:
    definition = resolver.scope.definition(word.text)
    if definition and definition.term and definition.type is Type.TRUTH:
        return replace(definition.term, span=word.span)
    fact = FACTS.get(word.text)
    if fact and fact.type is Type.TRUTH and not fact.argument and Needs.UNIT not in fact.needs:
        return Fact(fact.name, span=word.span)
    quantity = resolver.scope.lookup(Quantity, word.text)
    if quantity and quantity.type is Type.TRUTH and not quantity.per_unit:
        return Figure(quantity.name, span=word.span)
    return None


def report_no_spaces(resolver: Resolver, words: list[Tree]) -> None:
    unknown = next((it for it in words if _qualified(resolver, Spaces(), it) is None), words[0])
    if len(words) > 1 and any(slug(said(words[-n:])) in _KINDS for n in (1, 2)):
        declared = [it.name for kind in (Nation, Side, Region) for it in resolver.scope.all(kind)]
        hint = suggest(unknown.text, [*Whose, "original", *declared, *resolver.scope.terms])
        message = f"No spaces are `{unknown.text}`."
        resolver.scope.report(Code.UNKNOWN_NAME, message, unknown.span, hint)
    else:
        resolver.scope.report_no_space(unquoted(extent(words).text), extent(words))


def names_called(resolver: Resolver, words: list[Tree], *kinds: Type) -> Names | None:
    """`enemy nations`, `your technologies`, those on a table, or one nation, side or rule."""
    if thing := resolver.thing(words, *kinds):
        assert thing.type
        return Names(thing.type, (thing.expression,), span=extent(words))
    table = resolver.scope.lookup(Table, said(words))
    if table and table.type in kinds:
        return Names(table.type, table=table.name, span=extent(words))
    names = _GROUPS.get(words[-1].text)
    if names is None or names.type not in kinds:
        return None
    for word in words[:-1]:
        side, trait = resolver.scope.lookup(Side, word.text), _trait(resolver, word)
        if word.text in tuple(Whose) and not names.whose:
            names = replace(names, whose=Whose(word.text))
        elif side and names.type is Type.NATION:
            names = replace(names, named=(Symbol(Type.NATION, side.name),))
        elif trait:
            names = replace(names, traits=(*names.traits, trait))
        elif word.text == "first":
            names = replace(names, only_first=True)
        elif word.text != "all":
            return None
    return replace(names, span=extent(words))
