"""The lines of a rule that give a name to something.

Each is resolved twice. `sketch` needs no other name, and puts the name in scope for the whole
file. `complete` then adds the parts that refer to other names.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import TypeVar

from houserules.diagnostics import Code, did_you_mean, nearest, suggest
from houserules.ir.clauses import BATTLE, ROUND, TURN
from houserules.ir.declarations import (
    Ability,
    Business,
    Declaration,
    Definition,
    Engagement,
    Mark,
    Nation,
    Phase,
    Printed,
    Procedure,
    Quantity,
    Region,
    Row,
    Side,
    Slot,
    State,
    Step,
    Subject,
    Table,
    Tag,
    Unit,
    Withdrawal,
)
from houserules.ir.effects import Period
from houserules.ir.expressions import ANSWERS, NOBODY, ZERO, Expression, Number, Symbol, Term, Type
from houserules.ir.node import walk
from houserules.ir.spelling import plural, slug
from houserules.ir.vocabulary import CHOICES, FACTS, REQUIRED_FIGURES, Needs
from houserules.ir.vocabulary.events import BATTLE_END, IN_BATTLE, ROLL
from houserules.record import replace
from houserules.resolve.contexts import needs_of
from houserules.resolve.effects import resolve_period
from houserules.resolve.expressions import Resolver
from houserules.resolve.scope import Scope, spelt
from houserules.syntax.spacing import as_written
from houserules.syntax.tree import Tree

S = TypeVar("S", Step, Phase)

DECLARATIONS = (
    *("unit", "nation", "side", "step", "withdrawal", "phase", "ability", "region", "table"),
    *("tag", "procedure", "quantity", "counter", "definition"),
)
_SLOT_TYPES = {
    **{kind.value: kind for kind in (Type.NUMBER, Type.SPACE, Type.NATION, Type.RULE, Type.TRUTH)},
    "territory": Type.SPACE,
    "technology": Type.RULE,
}


def aliases_of(line: Tree) -> tuple[str, ...]:
    return tuple(slug(it.text) for also in line.lines("aliases") for it in also[0].items)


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
    if line.kind in ("quantity", "counter"):
        return _quantity(scope, line)
    if line.kind == "tag":
        return Tag(name_of(scope, line[0]), span=line.span)
    if line.kind == "procedure":
        return _procedure(scope, line)
    if line.kind == "region":
        spaces = tuple(map(scope.space, line[1].items)) if line.parts[1] else ()
        title = " ".join(map(as_written, line[0].items))
        return Region(slug(line[0].text), title, spaces=spaces, span=line.span)
    name, title, aliases = (
        name_of(scope, line[0]),
        title_of(line[0], line.parts[1]),
        aliases_of(line),
    )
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
                removes_casualties=bool(line.lines("removes_casualties", "lasts")),
            )
        case "phase":
            found = Phase(name, title, aliases, business=_business(scope, line))
        case "table":
            found = Table(name, title, type=_row_type(scope, line))
        case "ability":
            found = Ability(name, _verb(name, line))
        case _:
            found = Withdrawal(name, _verb(name, line), together=bool(line.lines("together")))
    return replace(found, span=line.span)


def _verb(name: str, line: Tree) -> str:
    return line[1].text if line.parts[1] else name.replace("-", " ")


def implied(scope: Scope, rule: Tree, with_periods: bool) -> list[Mark | Engagement | State]:
    """An effect declares the mark that it sets, a sequence its name, and a counter its states."""

    def marks(block: Tree, usual: str) -> Iterator[Mark]:
        for line in block.body:
            if line.kind == "mark" and line[0].text == "mark":
                until = line.parts[3] if with_periods else None
                period = resolve_period(scope, until[0]) if until else usual
                yield Mark(slug(line[2].text), until=period, span=line.span)
            yield from marks(line, usual)

    found: list[Mark | Engagement | State] = []
    kinds = (Step, Withdrawal, Engagement)
    for line in rule.body:
        event = line[0].text if line.kind == "trigger" else ""
        event = re.sub(r"^(own|enemy|any|your) ", "", event)
        is_in_battle = event in (*IN_BATTLE, ROLL) or any(scope.lookup(it, event) for it in kinds)
        is_in_battle &= event != BATTLE_END
        found += marks(line, (Period.BATTLE if is_in_battle else Period.GAME).value)
        if line.kind == "sequence" and slug(line[0].text) not in (ROUND, TURN, BATTLE):
            found.append(Engagement(slug(line[0].text), span=line.span))
        found += _states(line)
    return list(dict.fromkeys(found))


def _states(line: Tree) -> list[State]:
    """Those of a counter or a quantity that `is one of` some words."""
    start = line.parts[1] if line.kind in ("quantity", "counter") else None
    if not (start and start.kind == "phrase" and start[0].text == "one" and start.parts[1]):
        return []
    words = re.split(r",|\s(?:or|and)\s", start[1].span.text, flags=re.IGNORECASE)
    titles = filter(None, (it.strip().strip('"“”') for it in words))
    return [State(slug(it), it, span=line.span) for it in titles]


def _business(scope: Scope, line: Tree) -> tuple[Business, ...]:
    names = [name for each in line.lines("business") for name in each[0].items]
    for name in (it for it in names if it.text not in tuple(Business)):
        message = f"A phase cannot be for `{name.text}`."
        scope.report(Code.UNKNOWN_NAME, message, name.span, suggest("", Business))
    return tuple(Business(it.text) for it in names if it.text in tuple(Business))


def _row_type(scope: Scope, table: Tree) -> Type:
    """The first row shows what a table holds."""
    first = next((row[1] for row in table.lines("row")), None)
    if first is None or first.kind != "phrase":
        return Type.NUMBER
    text = first.span.text.strip('"“”')
    if scope.lookup(State, text):
        return Type.STATE
    if scope.lookup(Nation, text) and first[0][0].kind != "quoted":
        return Type.NATION
    return (
        Type.SPACE
        if scope.atlas.find(text)
        else Type.RULE
        if scope.knows_rule(text)
        else Type.NUMBER
    )


def _procedure(scope: Scope, line: Tree) -> Procedure:
    slots: list[Slot] = []
    for slot in line.items[1:]:
        if slot[2].text not in _SLOT_TYPES:
            message = f"A slot cannot hold `{slot[2].text}`."
            scope.report(Code.UNKNOWN_NAME, message, slot[2].span, suggest("", _SLOT_TYPES))
        if slots and not slot.parts[0]:
            message = "Each slot after the first needs a word such as `for` or `to` before it."
            scope.report(Code.SYNTAX, message, slot.span)
        kind = _SLOT_TYPES.get(slot[2].text, Type.NUMBER)
        slots.append(Slot(slot[1].text, kind, slot[0].text if slot.parts[0] else ""))
    english = scope.text(line, "says")
    return Procedure(name_of(scope, line[0]), slots=tuple(slots), says=english, span=line.span)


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
    subject = slug(of.span.text).removeprefix("the-") if of else Subject.NATION
    allowed = [it for it in Subject if line.kind == "quantity" or it is not Subject.UNIT]
    if of and subject not in allowed:
        hint = f"After `of`, write one of: {', '.join(allowed)}. Give some other values with `set`."
        scope.report(Code.SYNTAX, f"A new {line.kind} belongs to all of a kind.", of.span, hint)
        subject = allowed[0]
    says, default = scope.only(line, "says"), line[1].span.text.lower() if line.parts[1] else ""
    kind = Type.STATE if _states(line) else _type_of(scope, default)
    if says and kind is not Type.TRUTH and says[0].text.count("{}") != 1:
        hint = 'Write it like this: says "dig in at {}".'
        scope.report(Code.INCOMPLETE, "This needs one `{}`, for the value.", says[0].span, hint)
    return Quantity(
        _phrase(words),
        type=kind,
        subject=Subject(subject),
        says=says[0].text if says else "",
        at_zero=scope.text(line, "denies"),
        in_battle=subject == Subject.UNIT,
        is_counter=line.kind == "counter",
        span=line.span,
    )


def _type_of(scope: Scope, default: str) -> Type:
    """A quantity holds the kind of thing that it starts as."""
    if default in ANSWERS:
        return Type.TRUTH
    if default == NOBODY or scope.lookup(Nation, default):
        return Type.NATION
    return FACTS[default].type if default in FACTS else Type.NUMBER


def complete(rule: Resolver, line: Tree, sketched: Declaration) -> Declaration:
    scope, each = rule.scope, rule.offering(Needs.UNIT)
    match sketched:
        case Unit():
            return _unit(rule, line, sketched)
        case Nation():
            side = scope.only(line, "side")
            return replace(sketched, side=scope.name_of(Side, side[0]) if side else "")
        case Quantity():
            reader, (_, value, until) = each if sketched.per_unit else rule, line.parts
            if states := _states(line):
                default: Expression = Symbol(Type.STATE, states[0].name)
            else:
                default = reader.value(value, sketched.type) if value else ZERO
            period = resolve_period(scope, until[0]) if until else sketched.until
            return replace(sketched, default=default, until=period)
        case Table():
            return replace(sketched, rows=tuple(_rows(rule, line, sketched.type)))
        case Phase():
            like = scope.only(line, "like")
            if model := like and scope.find(Phase, like[0].text, like[0].span):
                business = sketched.business or model.business
                sketched = replace(sketched, like=model.like or model.name, business=business)
            return _placed(scope, line, sketched)
        case Definition():
            meaning, found = each.offering(Needs.SETTLED_FIGURES).typed(line[1])
            english = scope.text(line, "says"), scope.text(line, "denies")
            needs = needs_of(scope, meaning)
            term = Term(sketched.name, meaning, Needs.UNIT in needs, *english, Needs.SPACE in needs)
            return replace(sketched, term=term, type=found) if found else sketched
        case Step():
            hits_on = scope.only(line, "hits_on")
            placed, lasts = _placed(scope, line, sketched), scope.only(line, "lasts")
            if lasts:
                placed = replace(placed, rounds=rule.count(next(iter(lasts.items), None)))
            return replace(placed, hits_on=each.number(hits_on[0]) if hits_on else None)
        case Withdrawal():
            step = scope.only(line, "step")
            if not step and line.is_whole:
                hint = "Add `step STEP` under it."
                scope.report(Code.INCOMPLETE, "When may units leave this way?", line.span, hint)
            return replace(sketched, step=scope.name_of(Step, step[0]) if step else "")
    return sketched


def _placed(scope: Scope, line: Tree, stage: S) -> S:
    before, after = scope.only(line, "before"), scope.only(line, "after")
    if before and after:
        message = f"A {line.kind} comes `before` one {line.kind} or `after` one, but not both."
        scope.report(Code.DEFINED_TWICE, message, after.span)
    return replace(
        stage,
        before=scope.name_of(type(stage), before[0]) if before else "",
        after=scope.name_of(type(stage), after[0]) if after else "",
    )


def _rows(rule: Resolver, table: Tree, kind: Type) -> Iterator[Row]:
    if not table.body:
        hint = "Under it, add a row for each roll, such as `1: RULE` or `1-2: 5`."
        rule.scope.report(Code.INCOMPLETE, "This table has no rows.", table.span, hint)
    taken: dict[int, dict[int, Tree]] = defaultdict(dict)
    for line in table.lines("row"):
        low, high, second = (rule.whole_number(it, most=1000) if it else 0 for it in line[0].parts)
        row = Row(low, max(low, high), rule.value(line[1], kind), second, span=line.span)
        faces = range(row.low, row.high + 1)
        # A row that names no second die is for all of its faces.
        rivals = (it for face in faces for it in taken[face].items())
        if earlier := next((it for die, it in rivals if die == second or not die * second), None):
            message = f"The row in line {earlier.span.line} is already for this roll."
            hint = "Narrow one of the two, so that each roll has one row."
            rule.scope.report(Code.DEFINED_TWICE, message, line[0].span, hint)
        elif 0 < high < low:
            message, hint = "These rolls are written backwards.", f"Write `{high}-{low}`."
            rule.scope.report(Code.OUT_OF_RANGE, message, line[0].span, hint)
        for face in faces:
            taken[face][second] = line
        yield row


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
    known |= {it.name for it in scope.all(Tag)}
    for tag in (it for tags in line.lines("tags") for it in tags.items):
        if slug(tag.text) not in known and (meant := nearest(slug(tag.text), known, 0.85)):
            message = f"No rule of the base game speaks of `{tag.text}` units."
            scope.warn(Code.UNUSED, message, tag.span, did_you_mean(meant))
