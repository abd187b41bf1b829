"""The lines of a rule that give a name to something.

Each is resolved twice. `sketch` needs no other name, and puts the name in scope for the whole
file. `complete` then adds the parts that refer to other names.
"""

import re
from dataclasses import replace

from houserules.diagnostics import Code, nearest, suggest
from houserules.ir.declarations import (
    Declaration,
    Definition,
    Mark,
    Nation,
    Printed,
    Quantity,
    Side,
    Step,
    Unit,
    Withdrawal,
)
from houserules.ir.expressions import ZERO, Number, Term, Type
from houserules.ir.node import walk
from houserules.ir.spelling import plural, slug
from houserules.ir.vocabulary import CHOICES, REQUIRED_FIGURES, Needs
from houserules.resolve.expressions import Resolver
from houserules.resolve.scope import Scope, spelt
from houserules.syntax.tree import Tree

DECLARATIONS = ("unit", "nation", "side", "step", "withdrawal", "quantity", "definition")


def title_of(name: Tree, title: Tree | None) -> str:
    """The title as given, or else one made from the name."""
    if title and title.text.strip():
        return title.text.strip()
    if name.items[0].kind == "quoted":
        return name.text
    return " ".join(word.capitalize() for word in name.text.split("-"))


def name_of(scope: Scope, name: Tree) -> str:
    found = slug(name.text)
    if not re.search(r"\w", found) or "/" in found:
        message = "A name needs a letter or a digit, and cannot hold `/`."
        scope.report(Code.SYNTAX, message, name.span)
    return found


def sketch(scope: Scope, line: Tree) -> Declaration:
    if line.kind == "definition":
        return Definition(_phrase(line[0]), span=line.span)
    if line.kind == "quantity":
        return _quantity(scope, line)
    name, title = name_of(scope, line[0]), title_of(line[0], line.parts[1])
    aliases = tuple(slug(it.text) for also in line.lines("aliases") for it in also[0].items)
    found: Declaration
    match line.kind:
        case "unit":
            tags = tuple(slug(it.text) for tags in line.lines("tags") for it in tags.items)
            many = scope.text(line, "plural") or plural(title)
            found = Unit(name, title, aliases, many, slug(scope.text(line, "kind")), tags)
        case "nation":
            called, adjective = scope.text(line, "called") or title, scope.text(line, "adjective")
            found = Nation(
                name, title, aliases, "", called, adjective or title, _color(scope, line)
            )
        case "side":
            found = Side(name, title, aliases, scope.text(line, "adjective") or title)
        case "step":
            found = Step(
                name,
                title,
                aliases,
                hits_on=ZERO if line.lines("hits_on") else None,
                one_die_per_target=bool(line.lines("one_die_per_target")),
                removes_casualties=bool(line.lines("removes_casualties")),
            )
        case _:
            verb = line[1].text if line.parts[1] else name.replace("-", " ")
            found = Withdrawal(name, verb, together=bool(line.lines("together")))
    return replace(found, span=line.span)


def marks(rule: Tree) -> list[Mark]:
    """An effect that puts a mark on pieces thereby declares it."""
    effects = (effect for trigger in rule.lines("trigger") for effect in trigger.lines("mark"))
    return list(dict.fromkeys(Mark(slug(it[1].text), span=it.span) for it in effects))


def _phrase(words: Tree) -> str:
    return " ".join(spelt(word.text) for word in words.items)


def _color(scope: Scope, line: Tree) -> str:
    color = scope.only(line, "color")
    if color and not re.fullmatch(r"#[0-9a-fA-F]{6}", color[0].text):
        hint = 'Write it like "#336699".'
        scope.report(Code.SYNTAX, "This is not a colour.", color[0].span, hint)
    return color[0].text if color else ""


def _quantity(scope: Scope, line: Tree) -> Quantity:
    words, of = line[0][0], line[0].parts[1]
    if of and slug(of.span.text) != "units":
        hint = "Write `of units`, and give some units other values with `set`."
        scope.report(Code.SYNTAX, "A new quantity belongs to all units.", of.span, hint)
    says = scope.only(line, "says")
    if says and says[0].text.count("{}") != 1:
        hint = 'Write it like this: says "dig in at {}".'
        scope.report(Code.INCOMPLETE, "This needs one `{}`, for the value.", says[0].span, hint)
    english = says[0].text if says else ""
    return Quantity(_phrase(words), per_unit=bool(of), says=english, span=line.span)


def complete(rule: Resolver, line: Tree, sketched: Declaration) -> Declaration:
    scope, each = rule.scope, rule.offering(Needs.UNIT)
    match sketched:
        case Unit():
            return _unit(rule, line, sketched)
        case Nation():
            side = scope.only(line, "side")
            return replace(sketched, side=scope.name_of(Side, side[0]) if side else "")
        case Quantity():
            return replace(sketched, default=(each if sketched.per_unit else rule).number(line[1]))
        case Definition():
            meaning, found = each.offering(Needs.SETTLED_FIGURES).typed(line[1])
            english = scope.text(line, "says"), scope.text(line, "denies")
            term = Term(sketched.name, meaning, Needs.UNIT in rule.needs(meaning), *english)
            return replace(sketched, term=term, type=found) if found else sketched
        case Step():
            before, after, hits_on = (scope.only(line, it) for it in ("before", "after", "hits_on"))
            if before and after:
                message = "A step comes `before` one step or `after` one, but not both."
                scope.report(Code.DEFINED_TWICE, message, after.span)
            return replace(
                sketched,
                before=scope.name_of(Step, before[0]) if before else "",
                after=scope.name_of(Step, after[0]) if after else "",
                hits_on=each.number(hits_on[0]) if hits_on else None,
            )
        case Withdrawal():
            step = scope.only(line, "step")
            if not step and line.is_whole:
                hint = "Add `step STEP` under it."
                scope.report(Code.INCOMPLETE, "When may units leave this way?", line.span, hint)
            return replace(sketched, step=scope.name_of(Step, step[0]) if step else "")
    return sketched


def _unit(rule: Resolver, line: Tree, unit: Unit) -> Unit:
    """`unit` already has the figures of the unit that it amends, if there is one."""
    scope, faults = rule.scope, rule.scope.faults
    for kind in line.lines("kind")[:1]:
        if unit.kind not in CHOICES[Type.KIND]:
            hint = suggest(unit.kind, CHOICES[Type.KIND])
            message = f"`{kind[0].text}` is not a kind of unit."
            scope.report(Code.UNKNOWN_NAME, message, kind[0].span, hint)
    stated: dict[str, Printed] = {}
    for figure in line.lines("figure"):
        printed = _figure(rule, figure)
        if printed and printed.quantity in stated:
            message = f"This unit's {printed.quantity} is given twice."
            scope.report(Code.DEFINED_TWICE, message, figure.span, "Keep one of the two lines.")
        elif printed:
            stated[printed.quantity] = printed
    figures = {it.quantity: it for it in unit.figures} | stated
    given = {*figures, "kind"} if unit.kind else figures
    missing = [it for it in ("kind", *REQUIRED_FIGURES) if it not in given]
    if missing and line.is_whole and scope.faults == faults:
        message = f"The unit `{unit.name}` is not complete."
        hint = f"Under it, add a line for each of: {', '.join(missing)}."
        scope.report(Code.INCOMPLETE, message, line.span, hint)
    _warn_of_misspelt_tags(scope, line)
    return replace(unit, figures=tuple(figures.values()))


def _figure(rule: Resolver, line: Tree) -> Printed | None:
    quantity, value = rule.scope.quantity(line[0]), rule.number(line[1])
    if quantity is None:
        return None
    if not quantity.per_unit or quantity.type is not Type.NUMBER:
        message = f"`{quantity.name}` is not one of the figures printed on a unit."
        rule.scope.report(Code.WRONG_KIND, message, line[0].span, "Change it with a `set` line.")
    elif any(number.value < 0 for number in walk(value, Number)):
        message = f"A unit's {quantity.name} cannot be negative."
        rule.scope.report(Code.OUT_OF_RANGE, message, line[1].span)
    return Printed(quantity.name, value, span=line.span)


def _warn_of_misspelt_tags(scope: Scope, line: Tree) -> None:
    known = {tag for unit in scope.book.units.values() for tag in unit.tags}
    for tag in (it for tags in line.lines("tags") for it in tags.items):
        if slug(tag.text) not in known and (meant := nearest(slug(tag.text), known, 0.85)):
            message = f"No rule of the base game speaks of `{tag.text}` units."
            scope.warn(Code.UNUSED, message, tag.span, f"Did you mean `{meant}`?")
