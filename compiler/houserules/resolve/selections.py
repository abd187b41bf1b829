"""Descriptions of units, such as `enemy damaged sea units`."""

from collections.abc import Container

from houserules.diagnostics import Code, Span, did_you_mean, suggest
from houserules.ir.declarations import Definition, Mark, Nation, Side, Unit
from houserules.ir.expressions import (
    ALL_UNITS,
    Expression,
    Fact,
    Not,
    Symbol,
    Type,
    Units,
    Whose,
)
from houserules.ir.spelling import slug
from houserules.ir.vocabulary import CHOICES, FACTS, KIND_PLURALS, Needs
from houserules.record import replace
from houserules.resolve.scope import Scope
from houserules.syntax.tree import Tree

_TRAITS = [
    fact.name
    for fact in FACTS.values()
    if fact.type is Type.TRUTH and not fact.argument and (Needs.UNIT in fact.needs or fact.role)
]
_QUALIFYING = (Nation, Side, Mark, Definition)
_OPPOSITES = {f"un{name}": name for name in ("damaged", "moved")}
_KIND_NOUNS = {slug(noun): kind for kind, noun in KIND_PLURALS.items()} | {
    slug(noun): kind for kind, noun in CHOICES[Type.KIND].items()
}


def said(words: list[Tree]) -> str:
    return " ".join(word.text for word in words)


def extent(words: list[Tree]) -> Span:
    return words[0].span.through(words[-1].span)


def describe(scope: Scope, words: list[Tree], span: Span, chosen: Container[str] = ()) -> Units:
    """Any qualifiers, and then one unit, one group, or one of the `chosen` variables."""
    units, rest = _described(scope, words, chosen)
    # Only what is typed may be cut short. In a file, a new unit would change what it means.
    meant = scope.units_beginning(said(rest)) if rest and not span.source.is_file else []
    if len(meant) == 1 and (unit := scope.lookup(Unit, meant[0])):
        units = replace(units, named=(unit.name,))
    elif meant:
        message = f"`{said(rest)}` is short for several units."
        scope.report(Code.AMBIGUOUS_NAME, message, extent(rest), did_you_mean(*meant))
    elif rest:
        _report_unknown(scope, rest)
    elif not words:
        scope.report(Code.INCOMPLETE, "Some units must be named here.", span)
    return replace(units, span=span)


def recognized(scope: Scope, words: list[Tree], chosen: Container[str] = ()) -> Units | None:
    """As `describe`, for words that may be anything else."""
    units, rest = _described(scope, words, chosen)
    return replace(units, span=extent(words)) if words and not rest else None


def _described(scope: Scope, words: list[Tree], chosen: Container[str]) -> tuple[Units, list[Tree]]:
    """As much as can be understood, and the words from the first that cannot."""
    units = Units()
    for index, word in enumerate(words):
        if (text := said(words[index:])) in chosen:
            return replace(units, groups=(ALL_UNITS,), chosen=text), []
        if noun := _noun(scope, text):
            return replace(units, named=noun.named, groups=noun.groups), []
        qualified = _qualified(scope, units, word) if word is not words[-1] else None
        if qualified is None:
            return units, words[index:]
        units = qualified
    return units, []


def _noun(scope: Scope, text: str) -> Units | None:
    if unit := scope.lookup(Unit, text):
        return Units(named=(unit.name,))
    group, _, last = slug(text).rpartition("-")
    if last in ("units", "unit") and (group in scope.tags or group in ("", *CHOICES[Type.KIND])):
        return Units(groups=(group or ALL_UNITS,))
    kind = _KIND_NOUNS.get(slug(text))
    return Units(groups=(kind,)) if kind else None


def _qualified(scope: Scope, units: Units, word: Tree) -> Units | None:
    if word.text in tuple(Whose) and not units.whose:
        return replace(units, whose=Whose(word.text))
    if holder := scope.lookup(Nation, word.text) or scope.lookup(Side, word.text):
        return replace(units, nations=(*units.nations, holder.name))
    if trait := _trait(scope, word):
        return replace(units, traits=(*units.traits, trait))
    return units if word.text == "all" else None


def _trait(scope: Scope, word: Tree) -> Expression | None:
    if word.text in _TRAITS:
        return Fact(word.text, span=word.span)
    if mark := scope.lookup(Mark, word.text):
        return Fact("marked", Symbol(Type.MARK, mark.name), span=word.span)
    definition = scope.definition(word.text)
    if definition and definition.term and definition.type is Type.TRUTH:
        return replace(definition.term, span=word.span)
    if fact := _OPPOSITES.get(word.text):
        return Not(Fact(fact), span=word.span)
    return None


def _report_unknown(scope: Scope, words: list[Tree]) -> None:
    text, span, first = said(words), extent(words), words[0].text
    qualifiers = [*Whose, *_TRAITS, *(it.name for kind in _QUALIFYING for it in scope.all(kind))]
    groups = [*CHOICES[Type.KIND], *scope.tags]
    if len(words) > 1 and words[-1].text in ("units", "unit"):
        message, span = f"No units are `{first}`.", words[0].span
        hint = suggest(first, [*groups, *qualifiers]) or suggest(first, groups)
    elif len(words) > 1 and scope.lookup(Unit, words[0].text):
        message = f"This game has no unit called `{text}`."
        hint = "If these are several units, put commas between them."
    elif len(words) > 1 and scope.lookup(Unit, words[-1].text) and suggest(first, qualifiers):
        message, span = f"No units are `{first}`.", words[0].span
        hint = suggest(first, qualifiers)
    else:
        message = f"This game has no unit called `{text}`."
        hint = did_you_mean(f"{text} units") if slug(text) in groups else scope.hint(Unit, text)
    scope.report(Code.UNKNOWN_NAME, message, span, hint)


def one_unit(scope: Scope, units: Units) -> str:
    """The single type of unit that a selection names."""
    if len(units.named) == 1 and not units.groups and not units.excepted:
        return units.named[0]
    if units.named or units.groups:
        scope.report(Code.WRONG_KIND, "Name one type of unit here.", units.span)
    return ""
