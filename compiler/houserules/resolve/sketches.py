"""The first pass over the lines that give a name to something.

A sketch needs no other name, and puts its own in scope for the whole file. `declarations` then
adds the parts that refer to other names.
"""

import re
from collections.abc import Iterator

from houserules.diagnostics import Code, suggest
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
    Procedure,
    Quantity,
    Region,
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
from houserules.ir.expressions import ANSWERS, NOBODY, ZERO, Type
from houserules.ir.spelling import plural, slug
from houserules.ir.vocabulary import FACTS
from houserules.ir.vocabulary.events import BATTLE_END, IN_BATTLE, ROLL
from houserules.record import replace
from houserules.resolve.effects.operands import resolve_period
from houserules.resolve.scope import Scope, spelt
from houserules.syntax.spacing import as_written
from houserules.syntax.tree import Tree, unquoted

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


def declared_name(scope: Scope, name: Tree) -> str:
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
        return Tag(declared_name(scope, line[0]), span=line.span)
    if line.kind == "procedure":
        return _procedure(scope, line)
    if line.kind == "region":
        spaces = tuple(map(scope.space, line[1].items)) if line.parts[1] else ()
        title = " ".join(map(as_written, line[0].items))
        return Region(slug(line[0].text), title, spaces=spaces, span=line.span)
    name, title, aliases = (
        declared_name(scope, line[0]),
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
        found += states_of(line)
    return list(dict.fromkeys(found))


def states_of(line: Tree) -> list[State]:
    """Those of a counter or a quantity that `is one of` some words."""
    start = line.parts[1] if line.kind in ("quantity", "counter") else None
    if not (start and start.kind == "phrase" and start[0].text == "one" and start.parts[1]):
        return []
    words = re.split(r",|\s(?:or|and)\s", start[1].span.text, flags=re.IGNORECASE)
    titles = filter(None, (unquoted(it.strip()) for it in words))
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
    text = unquoted(first.span.text)
    if scope.lookup(State, text):
        return Type.STATE
    if scope.lookup(Nation, text) and first[0][0].kind != "quoted":
        return Type.NATION
    if scope.atlas.find(text):
        return Type.SPACE
    return Type.RULE if scope.knows_rule(text) else Type.NUMBER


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
    return Procedure(
        declared_name(scope, line[0]), slots=tuple(slots), says=english, span=line.span
    )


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
    kind = Type.STATE if states_of(line) else _type_of(scope, default)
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
