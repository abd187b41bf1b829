"""The lines under `on`, `action` and `procedure`."""

import re
from collections.abc import Callable
from typing import TypeAlias

from houserules.diagnostics import Code, suggest
from houserules.ir import effects as ir
from houserules.ir.declarations import (
    Engagement,
    Mark,
    Phase,
    Procedure,
    Quantity,
    Side,
    Table,
    Unit,
    Withdrawal,
)
from houserules.ir.effects import Operation, Period, Statement, Verb
from houserules.ir.expressions import (
    ONE,
    ZERO,
    Arithmetic,
    Collection,
    Dice,
    Expression,
    Figure,
    Of,
    Operator,
    Range,
    Rounded,
    Rounding,
    Summary,
    Type,
    Units,
)
from houserules.ir.spelling import slug
from houserules.ir.vocabulary import Needs
from houserules.record import replace
from houserules.resolve.depths import check_repeats
from houserules.resolve.expressions import Resolver, member_type
from houserules.resolve.scope import Scope
from houserules.resolve.selections import one_unit
from houserules.syntax.tree import Tree

_DEEPEST = 20
_Resolve: TypeAlias = Callable[[Resolver, Tree], Statement]


def resolve_effects(rule: Resolver, block: Tree, depth: int = 0) -> tuple[Statement, ...]:
    """A name that a line gives holds for the rest of its block."""
    scope, rule = rule.scope, rule.offering(Needs.SETTLED_FIGURES)
    if not block.body or depth > _DEEPEST:
        message = (
            "Nothing happens on this event." if block.kind == "trigger" else "Nothing is here."
        )
        hint = "Indent what happens under it, such as `destroy UNITS`."
        if block.body:
            message = f"These lines are nested over {_DEEPEST} deep."
            hint = "Move some into a `procedure`."
        scope.report(
            Code.OUT_OF_RANGE if block.body else Code.INCOMPLETE, message, block.span, hint
        )
        return ()
    found: list[Statement] = []
    scope.faults += not block.is_whole
    for line in block.lines(*_PLAIN, *_NAMING, *_NESTING):
        if line.kind == "otherwise":
            _attach(rule, line, found, depth)
            continue
        if line.kind in _NAMING:
            naming, kind = _NAMING[line.kind](rule, line)
            found.append(naming)
            rule = rule.knowing(naming.name, kind)
            if isinstance(naming, ir.Choose) and kind is Type.SPACE:
                rule = rule.offering(Needs.SPACE)
        elif line.kind in _NESTING:
            found.append(_nesting(rule, line, depth + 1))
        else:
            found.append(_PLAIN[line.kind](rule, line))
        found[-1] = replace(found[-1], span=line.span)
    return tuple(found)


def resolve_period(scope: Scope, tree: Tree) -> str:
    """From `end of turn`, `your next turn`, `end of PHASE`, or the word after `per`."""
    text = slug(tree.span.text).removeprefix("end-of-").removeprefix("the-").removeprefix("your-")
    periods = {slug(period): period.value for period in Period}
    phase = scope.lookup(Phase, text)
    if text not in periods and not phase:
        hint = suggest("", [*Period, *(it.name for it in scope.all(Phase))])
        scope.report(Code.UNKNOWN_NAME, f"`{tree.span.text}` is no span of time.", tree.span, hint)
    return phase.name if phase else periods.get(text, "")


def _amount(rule: Resolver, tree: Tree) -> Expression:
    return rule.offering(Needs.EFFECT).number(tree)


def _one(rule: Resolver, tree: Tree, kind: Type) -> Expression:
    value = rule.value(tree, kind)
    if rule.is_a_side(value):
        _report_side(rule.scope, tree)
    return value


def _report_side(scope: Scope, tree: Tree) -> None:
    message, hint = "This needs one nation, and not a side.", "Name one, or `choose` one first."
    scope.report(Code.WRONG_KIND, message, tree.span, hint)


# Pieces


def _on_pieces(rule: Resolver, verb: str, tree: Tree) -> ir.Effect:
    count, units = rule.offering(Needs.EFFECT).counted_units(tree)
    return ir.Effect(Verb(verb), units, count)


def _effect(rule: Resolver, line: Tree) -> Statement:
    effect = _on_pieces(rule, line[0].text, line[1])
    effect = replace(effect, for_each=rule.units(line[3]) if line.parts[3] else None)
    if effect.verb is Verb.PLACE:
        one_unit(rule.scope, effect.units)
        if any(rule.scope.exactly(Side, it) for it in effect.units.nations):
            _report_side(rule.scope, line[1])
        units = replace(effect.units, where=None)
        effect = replace(effect, units=units, destination=effect.units.where)
    if line.parts[2] and effect.verb is not Verb.PLACE:
        message, hint = f"`{effect.verb}` takes no `among`.", "Say where the units are with `in`."
        rule.scope.report(Code.SYNTAX, message, line[2].span, hint)
    if line.parts[4] and effect.verb is not Verb.REPAIR:
        rule.scope.report(Code.SYNTAX, f"`{effect.verb}` takes no `by`.", line[4].span)
    effect = replace(effect, by=_amount(rule, line[4])) if line.parts[4] else effect
    effect = _spread(rule, effect, line[2]) if line.parts[2] else effect
    is_counted = effect.for_each or effect.verb is Verb.PLACE
    return replace(effect, count=effect.count or ONE) if is_counted else effect


def _spread(rule: Resolver, effect: ir.Effect, spread: Tree) -> ir.Effect:
    spaces, most = rule.spaces(spread[0]), rule.count(spread.parts[1])
    return replace(effect, destination=spaces, spread=True, most_in_each=most)


def _withdraw(rule: Resolver, line: Tree) -> Statement:
    way = rule.scope.name_of(Withdrawal, line[1]) if line.parts[1] else ""
    return replace(_on_pieces(rule, line.kind, line[0]), into=way)


def _mark(rule: Resolver, line: Tree) -> Statement:
    return replace(_on_pieces(rule, line[0].text, line[1]), into=rule.scope.name_of(Mark, line[2]))


def _convert(rule: Resolver, line: Tree) -> Statement:
    return replace(_on_pieces(rule, line.kind, line[0]), into=rule.scope.name_of(Unit, line[1]))


def _send(rule: Resolver, line: Tree) -> Statement:
    effect = _on_pieces(rule, line[0].text, line[1])
    if line[2].kind == "spread":
        return _spread(rule, effect, line[2])
    return replace(effect, destination=rule.spaces(line[2]))


def _hand(rule: Resolver, line: Tree) -> Statement:
    taker = _one(rule, line[1], Type.NATION)
    if not line[0][0].parts[0] and not isinstance(rule.collection(line[0]), Units):
        return ir.Cede(rule.spaces(line[0]), taker)
    return replace(_on_pieces(rule, line.kind, line[0]), to=taker)


def _engage(rule: Resolver, line: Tree) -> Statement:
    against = rule.units(line[2]) if line.parts[2] else None
    return ir.Engage(rule.scope.name_of(Engagement, line[0]), rule.units(line[1]), against)


# Numbers


def resolve_target(rule: Resolver, tree: Tree) -> tuple[Figure | Of, Type | None]:
    """A quantity whose value is kept in the position, as no unit's is."""
    target, kind = rule.offering(Needs.UNIT).typed(tree)
    figure = target.value if isinstance(target, Of) else target
    quantity = rule.scope.exactly(Quantity, figure.quantity) if isinstance(figure, Figure) else None
    if quantity and not quantity.per_unit and isinstance(target, Figure | Of):
        return target, kind
    if kind and quantity:
        message = "A unit's figures are changed by the lines of a rule, and not by effects."
        hint = "Move this out from under `on`. To make it depend on an event, `mark` the units."
        rule.scope.report(Code.WRONG_KIND, message, tree.span, hint)
    elif kind:
        message = f"`{tree.span.text}` is not a counter or a quantity, so it cannot be changed."
        rule.scope.report(Code.WRONG_KIND, message, tree.span)
    return Figure(""), None


def _adjust(rule: Resolver, line: Tree) -> Statement:
    operation = Operation(line.kind)
    named, amount = (line[0], line[1]) if operation is Operation.SET else (line[1], line[0])
    target, kind = resolve_target(rule, named)
    wanted = kind if operation is Operation.SET else Type.NUMBER
    if kind and kind is not wanted:
        _report_no_number(rule.scope, named)
    value = rule.offering(Needs.EFFECT).value(amount, wanted)
    value = value if operation is Operation.SET else rule.for_each(value, line.parts[2])
    return _when(rule, line, ir.Adjust(operation, target, value))


def _rework(rule: Resolver, line: Tree) -> Statement:
    """`multiply` and `limit` set a counter to something that is worked out from it."""
    target, kind = resolve_target(rule, line[0])
    if kind not in (None, Type.NUMBER):
        _report_no_number(rule.scope, line[0])
    value: Expression
    if line.kind == "limit":
        value = Arithmetic(Operator(line[1].text), target, _amount(rule, line[2]))
    else:
        value = Arithmetic(Operator.TIMES, target, _amount(rule, line[1]))
        value = Rounded(value, Rounding(line[2].text)) if line.parts[2] else value
    return _when(rule, line, ir.Adjust(Operation.SET, target, value))


def _when(rule: Resolver, line: Tree, adjust: ir.Adjust) -> Statement:
    return ir.If(rule.condition(when), (adjust,)) if (when := line.parts[-1]) else adjust


def _report_no_number(scope: Scope, named: Tree) -> None:
    message = f"`{named.span.text}` is not a number, so it can only be `set`."
    scope.report(Code.WRONG_KIND, message, named.span)


def _money(rule: Resolver, line: Tree) -> Statement:
    operation = Operation.ADD if line.kind == "gain" else Operation.SUBTRACT
    amount, purse = _outlay(rule.offering(Needs.EFFECT), line)
    return ir.Adjust(operation, purse, amount)


def _outlay(rule: Resolver, line: Tree) -> tuple[Expression, Figure]:
    """An amount of cash, or of the counter that is named after it."""
    amount, *named = line[0].items
    purse = rule.checked(rule.purse(named[0]), named[0].span) if named else ir.CASH
    return rule.for_each(rule.number(amount), line.parts[1]), purse


def _call(rule: Resolver, line: Tree) -> Statement:
    procedure = rule.scope.find(Procedure, line[0].text, line[0].span)
    if procedure is None:
        return ir.Call("")
    rest = line.parts[2:]
    given = [("", line[1])] if line.parts[1] else []
    given += [(a.text, b) for a, b in zip(rest[::2], rest[1::2], strict=True) if a and b]
    if [word for word, _ in given] != [slot.preposition for slot in procedure.slots]:
        slots = (f"{it.preposition} {it.name.upper()}".strip() for it in procedure.slots)
        hint = f"Write it like this: `{' '.join(['do', procedure.name, *slots])}`."
        rule.scope.report(Code.SYNTAX, "This does not fill the procedure's slots.", line.span, hint)
        return ir.Call("")
    pairs, rolling = zip(given, procedure.slots, strict=True), rule.offering(Needs.EFFECT)
    return ir.Call(procedure.name, tuple(_one(rolling, it, slot.type) for (_, it), slot in pairs))


def _uses(rule: Resolver, line: Tree) -> Statement:
    times, span = line.parts[0] if len(line.parts) > 1 else None, line.parts[-1]
    period = resolve_period(rule.scope, span) if span else Period.GAME.value
    return ir.Limit(rule.count(times) or ONE, period)


_PLAIN: dict[str, _Resolve] = {
    "effect": _effect,
    "mark": _mark,
    "convert": _convert,
    "send": _send,
    "withdraw": _withdraw,
    "hand": _hand,
    "engage": _engage,
    **dict.fromkeys(("set", "add", "subtract"), _adjust),
    **dict.fromkeys(("multiply", "limit"), _rework),
    **dict.fromkeys(("gain", "pay"), _money),
    "grant": lambda rule, line: ir.Grant(rule.value(line[0], Type.RULE)),
    "revoke": lambda rule, line: ir.Grant(rule.value(line[0], Type.RULE), revoked=True),
    "win": lambda rule, line: ir.Win(),
    "call": _call,
    "require": lambda rule, line: ir.Require(rule.condition(line[0])),
    "price": lambda rule, line: ir.Price(*_outlay(rule, line)),
    "uses": _uses,
}


# Lines that give a name to something

_Naming: TypeAlias = tuple[ir.Let | ir.Draw | ir.Choose | ir.Purchase | ir.Bid, Type]


def _let(rule: Resolver, line: Tree) -> _Naming:
    value, kind = rule.offering(Needs.EFFECT).typed(line[1])
    if line[0].text in rule.variables or rule.scope.lookup(Quantity, line[0].text):
        message = f"`{line[0].text}` already has a meaning here, which `let` cannot change."
        hint = "Choose another name. To add up, use `total` or a `counter`."
        rule.scope.report(Code.DEFINED_TWICE, message, line[0].span, hint)
    return ir.Let(line[0].text, value), kind or Type.NUMBER


def _draw(rule: Resolver, line: Tree) -> _Naming:
    table, name = rule.scope.find(Table, line[1].text, line[1].span), line[0].text
    kind, dice = table.type if table else Type.NUMBER, line.parts[2]
    condition = rule.knowing(name, kind).condition(line.parts[3])
    roll = _amount(rule, dice) if dice else None
    return ir.Draw(name, table.name if table else "", roll, condition), kind


def _deal(rule: Resolver, line: Tree) -> _Naming:
    table = rule.scope.find(Table, line[1].text, line[1].span)
    draw = ir.Draw(line[0].text, table.name if table else "", is_a_deck=True)
    return draw, table.type if table else Type.NUMBER


def _choose(rule: Resolver, line: Tree) -> _Naming:
    quota, name, among, rank = line.parts[0], line[1].text, rule.collection(line[2]), line.parts[4]
    inner = rule.among(among, name)
    _check_is_about(rule.scope, name, among, line.parts[3], rank and rank[2])
    choice = ir.Choose(name, among, inner.condition(line.parts[3]))
    if rank:
        choice = replace(choice, preference=Summary(rank[1].text), rank=inner.number(rank[2]))
        choice = replace(choice, usual=rank[0].text == "usually")
    choice = replace(choice, budget=rule.number(line[5])) if line.parts[5] else choice
    if isinstance(among, Dice) or ((quota or choice.budget) and not isinstance(among, Units)):
        hint = "Put `choose` under a `repeat` line." if quota else ""
        rule.scope.report(Code.WRONG_KIND, "This cannot be chosen in that way.", line.span, hint)
    elif quota and quota[0].kind == "keywords":
        choice = replace(choice, least=ONE if quota[0].text == "some" else ZERO, most=None)
    elif quota:
        most = rule.count(quota[0]) or ONE
        choice = replace(choice, least=ZERO if quota.kind == "up_to" else most, most=most)
    return choice, member_type(among)


def _check_is_about(scope: Scope, name: str, among: Collection, *tests: Tree | None) -> None:
    """A nation is not put at hand, so a test that does not name it is the same for all."""
    for test in filter(None, tests) if member_type(among) is Type.NATION else ():
        if name not in re.findall(r"[\w-]+", test.span.text.lower()):
            message = f"This is about the rule's holder, and says nothing of `{name}`."
            scope.report(Code.INCOMPLETE, message, test.span, f"Write it like `cash of {name}`.")


def _choose_number(rule: Resolver, line: Tree) -> _Naming:
    return ir.Choose(line[0].text, Range(rule.number(line[1]), rule.number(line[2]))), Type.NUMBER


def _choose_half(rule: Resolver, line: Tree) -> _Naming:
    units = rule.units(line[1])
    weight = rule.among(units).number(line[2])
    return ir.Choose(line[0].text, units, least=ZERO, most=None, half_by=weight), Type.UNITS


def _purchase(rule: Resolver, line: Tree) -> _Naming:
    (count, units), spread = rule.counted_units(line[0]), line.parts[2]
    budget = rule.number(line[1]) if line.parts[1] else None
    spaces = rule.spaces(spread[0]) if spread else units.where
    most = rule.count(spread.parts[1]) if spread else None
    return ir.Purchase(replace(units, where=None), count, budget, spaces, most), Type.NUMBER


def _bid(rule: Resolver, line: Tree) -> _Naming:
    lowest = rule.number(line[2]) if line.parts[2] else ZERO
    return ir.Bid(line[0].text, rule.scope.name_of(Side, line[1]), lowest), Type.NUMBER


_NAMING = {
    "let": _let,
    "draw": _draw,
    "deal": _deal,
    "choose": _choose,
    "choose_number": _choose_number,
    "choose_half": _choose_half,
    "purchase": _purchase,
    "bid": _bid,
}


# Lines with a block under them

_NESTING = ("if", "may", "otherwise", "for_each", "repeat", "as")


def _nesting(rule: Resolver, line: Tree, depth: int) -> Statement:
    match line.kind:
        case "may":
            return ir.May(line[0].text, resolve_effects(rule, line, depth))
        case "as":
            return ir.As(rule.names(line[0], Type.NATION), resolve_effects(rule, line, depth))
        case "repeat":
            times = Range(ONE, rule.count(line[0]) or ONE)
            loop = ir.ForEach("", times, resolve_effects(rule, line, depth))
            check_repeats(rule.scope, loop, line.span)
            return loop
        case "for_each":
            among = rule.offering(Needs.EFFECT).collection(line[1])
            inner = rule.among(among, line[0].text)
            _check_is_about(rule.scope, line[0].text, among, line.parts[2])
            body = resolve_effects(inner, line, depth)
            return ir.ForEach(line[0].text, among, body, inner.condition(line.parts[2]))
    condition = rule.offering(Needs.EFFECT).condition(line[0])
    return ir.If(condition, resolve_effects(rule, line, depth))


def _attach(rule: Resolver, line: Tree, found: list[Statement], depth: int) -> None:
    """Hangs an `otherwise` on the last open branch of the line before it."""
    is_chained = bool(line.parts[0])
    branch = (
        (replace(_nesting(rule, line, depth + 1), span=line.span),)
        if is_chained
        else resolve_effects(rule, line, depth + 1)
    )

    def extended(statement: Statement) -> Statement | None:
        if not isinstance(statement, ir.If | ir.May):
            return None
        if not statement.otherwise:
            return replace(statement, otherwise=branch)
        last = statement.otherwise[-1]
        is_open = last.span and last.span.text.lower().startswith("otherwise")
        inner = extended(last) if is_open else None
        return inner and replace(statement, otherwise=(inner,))

    if found and (whole := extended(found[-1])):
        found[-1] = whole
    else:
        rule.scope.report(Code.SYNTAX, "`otherwise` must follow an `if` or a `may`.", line.span)
