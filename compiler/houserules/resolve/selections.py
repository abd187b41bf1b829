"""Lists of units, such as `enemy damaged sea units except transport`."""

from dataclasses import dataclass, replace

from houserules.diagnostics import Code, Span, suggest
from houserules.ir.declarations import Definition, Mark, Nation, Side, Unit
from houserules.ir.expressions import ALL_UNITS, Expression, Fact, Symbol, Type, Units, Whose
from houserules.ir.spelling import slug
from houserules.ir.vocabulary import CHOICES, FACTS, KIND_PLURALS, Needs
from houserules.resolve.scope import Scope
from houserules.syntax.tree import Tree

_TRAITS = [
    fact.name
    for fact in FACTS.values()
    if fact.type is Type.TRUTH and not fact.argument and (Needs.UNIT in fact.needs or fact.role)
]
_KIND_NOUNS = {slug(noun): kind for kind, noun in KIND_PLURALS.items()} | {
    slug(noun): kind for kind, noun in CHOICES[Type.KIND].items()
}


@dataclass(frozen=True)
class Selection:
    """`count` is the number in front of the list, where there may be one."""

    units: Units
    count: Tree | None = None


def select(scope: Scope, tree: Tree, counted: bool = False, skip: int = 0) -> Selection:
    """Resolves a `units` tree, after the first `skip` words. Its qualifiers stand at its front."""
    *groups, excepted = tree.parts
    entries = [it for group in groups if group for it in _entries(group)]
    count, words = entries[0]
    units = describe(scope, words[skip:], tree.span)
    for later_count, later_words in entries[1:]:
        span = later_words[0].span.through(later_words[-1].span)
        more = describe(scope, later_words, span)
        _check_qualifiers(scope, units, more, span)
        _refuse_count(scope, later_count)
        units = replace(units, named=units.named + more.named, groups=units.groups + more.groups)
    if not counted:
        _refuse_count(scope, count)
    out = select(scope, excepted).units if excepted else None
    return Selection(replace(units, excepted=out, span=tree.span), count if counted else None)


def _entries(group: Tree) -> list[tuple[Tree | None, list[Tree]]]:
    """Splits at an `and` or an `or` that the grammar had no other use for."""
    entries: list[tuple[Tree | None, list[Tree]]] = [(group.parts[0], [])]
    words = group[1].items
    for word in words:
        if word.kind == "word" and word.text in ("and", "or") and word is not words[-1]:
            entries.append((None, []))
        else:
            entries[-1][1].append(word)
    return [entry for entry in entries if entry[1]]


def _refuse_count(scope: Scope, count: Tree | None) -> None:
    if count:
        scope.report(Code.SYNTAX, "A number has no meaning here.", count.span, "Leave it out.")


def _check_qualifiers(scope: Scope, first: Units, later: Units, span: Span) -> None:
    fits = later.whose in (None, first.whose) and later.nations in ((), first.nations)
    if not fits or later.traits not in ((), first.traits):
        scope.report(
            Code.SYNTAX,
            "Words such as `enemy` and `damaged` stand in front of a list, and cover all of it.",
            span,
            "Give these units a line of their own.",
        )


def describe(scope: Scope, words: list[Tree], span: Span) -> Units:
    """Any qualifiers, and then one unit or group."""
    units = Units(span=span)
    for index, word in enumerate(words):
        if noun := _noun(scope, " ".join(it.text for it in words[index:])):
            return replace(units, named=noun.named, groups=noun.groups)
        qualified = _qualified(scope, units, word) if word is not words[-1] else None
        if qualified is None:
            _report_unknown(scope, words[index:])
            return units
        units = qualified
    scope.report(Code.INCOMPLETE, "Some units must be named here.", span)
    return units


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
    return None


def _report_unknown(scope: Scope, words: list[Tree]) -> None:
    text = " ".join(word.text for word in words)
    span, first = words[0].span.through(words[-1].span), words[0].text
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
        hint = f"Did you mean `{text} units`?" if slug(text) in groups else scope.hint(Unit, text)
    scope.report(Code.UNKNOWN_NAME, message, span, hint)


_QUALIFYING = (Nation, Side, Mark, Definition)


def one_unit(scope: Scope, units: Units) -> str:
    """The single type of unit that a selection names."""
    if len(units.named) == 1 and not units.groups and not units.excepted:
        return units.named[0]
    if units.named or units.groups:
        scope.report(Code.WRONG_KIND, "Name one type of unit here.", units.span)
    return ""
