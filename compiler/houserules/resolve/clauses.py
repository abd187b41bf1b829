"""The lines of a rule that change how the game is played."""

from collections.abc import Callable
from dataclasses import replace

from houserules.diagnostics import Code, suggest
from houserules.ir.clauses import (
    Change,
    Clause,
    Effect,
    Operation,
    Permission,
    Reroll,
    Rounding,
    Sequence,
    Support,
    Trigger,
    Verb,
    Volley,
)
from houserules.ir.declarations import Quantity, Step, Unit, Withdrawal
from houserules.ir.expressions import EVERY_UNIT, ONE, Expression, Number, Type, Units, Whose
from houserules.ir.spelling import numeral, slug
from houserules.ir.vocabulary import ACTS, EVENTS, Needs
from houserules.resolve.expressions import Resolver
from houserules.resolve.selections import one_unit
from houserules.syntax.tree import Tree

_READ_BEFORE_DICE = ("hits", "cost")


def _change(
    rule: Resolver, operation: Operation, target: Tree, value: Tree, when: Tree | None
) -> Change:
    scope, of = rule.scope, target.parts[1]
    quantity = scope.quantity(target[0]) if of else _lone_quantity(rule, target[0])
    units = rule.units(of) if of else None
    if quantity and of and not quantity.per_unit:
        message = f"`{quantity.name}` is the same for all units."
        scope.report(Code.WRONG_KIND, message, of.span, "Leave out `of` and the units.")
    if quantity and quantity.type is not Type.NUMBER and operation is not Operation.SET:
        message = f"`{quantity.name}` is not a number, so it can only be `set`."
        scope.report(Code.WRONG_KIND, message, target[0].span)
        quantity = None
    line = rule.offering(Needs.UNIT) if of or not quantity else rule
    # With the quantity in doubt, a word could be any kind of value.
    is_checkable = quantity or value.kind != "phrase"
    amount = line.value(value, quantity.type if quantity else None) if is_checkable else ONE
    name = quantity.name if quantity else ""
    return Change(operation, name, units, amount, condition=line.condition(when))


def _lone_quantity(rule: Resolver, words: Tree) -> Quantity | None:
    """A quantity written without `of`, which is right only for one of the whole game."""
    scope = rule.scope
    texts = [word.text for word in words.items]
    halves = [(" ".join(texts[:at]), " ".join(texts[at:])) for at in range(len(texts), 0, -1)]
    for quantity, units in (*halves, *(half[::-1] for half in halves)):
        found = scope.lookup(Quantity, quantity)
        if found and not found.per_unit and not units:
            return found
        if found and found.per_unit and (not units or scope.lookup(Unit, units)):
            hint = f"Write `{found.name} of {units or 'UNITS'}`."
            scope.report(Code.INCOMPLETE, f"Whose {found.name} is this?", words.span, hint)
            return None
    return scope.quantity(words)


def _set(rule: Resolver, line: Tree) -> Change:
    return _change(rule, Operation.SET, line[0], line[1], line.parts[2])


def _add_or_subtract(rule: Resolver, line: Tree) -> Change:
    change = _change(rule, Operation(line.kind), line[1], line[0], line.parts[2])
    if isinstance(change.value, Number) and change.value.percent:
        amount = change.value.value
        factor = numeral(100 * (1 + amount if change.operation is Operation.ADD else 1 - amount))
        message = f"`{line[0].span.text}` is just the number {numeral(amount)} here."
        hint = f"For a share of the figure, write `multiply {line[1].span.text} by {factor}%`."
        rule.scope.warn(Code.WRONG_KIND, message, line[0].span, hint)
        return replace(change, value=replace(change.value, percent=False))
    return change


def _multiply(rule: Resolver, line: Tree) -> Change:
    change = _change(rule, Operation.MULTIPLY, line[0], line[1], line.parts[3])
    return replace(change, rounding=Rounding(line[2].text) if line.parts[2] else None)


def _limit(rule: Resolver, line: Tree) -> Change:
    return _change(rule, Operation(line[1].text), line[0], line[2], line.parts[3])


def _support(rule: Resolver, line: Tree) -> Support:
    supporters, supported = _own_units(rule, line[0]), rule.selection(line[1], counted=True)
    boost = line[2]
    quantity = rule.scope.quantity(boost[1])
    is_figure = not quantity or (quantity.per_unit and quantity.type is Type.NUMBER)
    if quantity and (not is_figure or quantity.name in _READ_BEFORE_DICE):
        message = f"Support is worked out when dice are rolled, too late for `{quantity.name}`."
        rule.scope.report(Code.WRONG_KIND, message, boost[1].span)
    each = rule.offering(Needs.UNIT)
    name, amount = quantity.name if quantity else "", each.number(boost[0])
    change = Change(Operation(boost.kind), name, supported.units, amount, span=line.span)
    capacity = _count(rule, supported.count) or ONE
    condition = each.condition(line.parts[4])
    return Support(supporters, capacity, change, bool(line.parts[3]), condition=condition)


def _own_units(rule: Resolver, tree: Tree) -> Units:
    units = rule.units(tree)
    if units.whose is Whose.ENEMY:
        message = "Only the rule holder's own units can do this."
        rule.scope.report(Code.WRONG_KIND, message, tree.span, "Leave out `enemy`.")
    return units


def _targets(rule: Resolver, tree: Tree, by_enemy: bool = False, skip: int = 0) -> Units:
    units = rule.selection(tree, skip=skip).units
    if units.whose and (units.whose is Whose.ENEMY) == by_enemy:
        message, hint = "Units never fire on their own side.", f"Leave out `{units.whose}`."
        rule.scope.report(Code.WRONG_KIND, message, tree.span, hint)
    return units


def _count(rule: Resolver, tree: Tree | None) -> Expression | None:
    count = rule.number(tree) if tree else None
    if tree and isinstance(count, Number) and count.span:
        rule.whole_number(tree, least=1)
    return count


def _permission(rule: Resolver, line: Tree) -> Permission:
    scope, units, deed = rule.scope, rule.units(line[1]), line[2]
    words = [word.text for word in deed[0][1].items]
    acts = dict.fromkeys((it.name for it in scope.all(Withdrawal)), False)
    acts |= {act.name: act.has_targets for act in ACTS.values()}
    act = next((name for name in acts if words[: len(name.split())] == name.split()), "")
    targets = None
    if not act:
        message = f"`{words[0]}` is nothing that units can be allowed or forbidden to do."
        scope.report(Code.UNKNOWN_NAME, message, deed[0][1][0].span, suggest(words[0], acts))
    elif slug(deed.span.text) == slug(act):
        targets = EVERY_UNIT if acts[act] else None
    elif acts[act]:
        targets = _targets(rule, deed, units.whose is Whose.ENEMY, skip=len(act.split()))
    else:
        scope.report(Code.SYNTAX, f"Nothing but `when` may follow `{act}`.", deed.span)
    condition = rule.offering(Needs.UNIT).condition(line.parts[3])
    return Permission(line[0].text == "allow", units, act, targets, condition=condition)


def _reroll(rule: Resolver, line: Tree) -> Reroll:
    count, units = _count(rule, line[0]) or ONE, _own_units(rule, line[1])
    return Reroll(count, units, condition=rule.offering(Needs.UNIT).condition(line.parts[2]))


def _sequence(rule: Resolver, line: Tree) -> Sequence:
    if slug(line[0].text) != "battle":
        message = f"There is no sequence called `{line[0].text}`."
        rule.scope.report(Code.UNKNOWN_NAME, message, line[0].span, "Did you mean `battle`?")
    steps = [rule.scope.name_of(Step, name) for name in line[1].items]
    for index, (step, name) in enumerate(zip(steps, line[1].items, strict=True)):
        if step and step in steps[:index]:
            rule.scope.report(Code.DEFINED_TWICE, f"`{step}` is in the list twice.", name.span)
    return Sequence(tuple(steps))


def _volley(rule: Resolver, line: Tree) -> Volley:
    scope, each = rule.scope, rule.offering(Needs.UNIT)
    step, firers, targets, dice, hits_on, most = (
        scope.only(line, kind)
        for kind in ("step", "firers", "targets", "dice", "hits_on", "most_firers")
    )
    found = scope.find(Step, step[0].text, step[0].span) if step else None
    lacks = {"step STEP": not step, "fired by UNITS": not firers}
    lacks["hits on 1"] = found is not None and not hits_on and not found.hits_on
    if line.is_whole and (missing := [f"`{model}`" for model, lack in lacks.items() if lack]):
        hint = f"Add under it: {', '.join(missing)}."
        scope.report(Code.INCOMPLETE, "This volley is not complete.", line.span, hint)
    return Volley(
        slug(line[0].text),
        line[1].text if line.parts[1] else "",
        found.name if found else "",
        _own_units(rule, firers[0]) if firers else Units(),
        _targets(rule, targets[0]) if targets else EVERY_UNIT,
        each.offering(Needs.VOLLEY).number(dice[0]) if dice else ONE,
        each.number(hits_on[0]) if hits_on else None,
        rule.number(most[0]) if most else None,
        bool(line.lines("by_target_type")),
        condition=each.condition(firers.parts[1] if firers else None),
    )


def _trigger(rule: Resolver, line: Tree) -> Trigger:
    scope, text = rule.scope, line[0].text
    declared = scope.lookup(Withdrawal, text) or scope.lookup(Step, text)
    event = declared.name if declared else text.replace("-", " ")
    if not declared and event not in EVENTS:
        known = [*EVENTS, *(it.name for it in (*scope.all(Step), *scope.all(Withdrawal)))]
        message = f"There is no event called `{text}`."
        scope.report(Code.UNKNOWN_NAME, message, line[0].span, suggest(text, known))
    if not line.body:
        hint = "Indent what happens under it, such as `destroy UNITS`."
        scope.report(Code.INCOMPLETE, "Nothing happens on this event.", line.span, hint)
    late = rule.offering(Needs.SETTLED_FIGURES)
    effects = [_effect(late, it) for it in line.lines("effect", "mark", "convert")]
    return Trigger(event, tuple(effects), condition=late.condition(line.parts[1]))


def _effect(rule: Resolver, line: Tree) -> Effect:
    is_plain = line.kind == "effect"
    verb = Verb(line[0].text if is_plain else line.kind)
    selection = rule.selection(line[1] if is_plain else line[0], counted=True)
    count = _count(rule, selection.count)
    for_each = rule.units(line[2]) if is_plain and line.parts[2] else None
    into = ""
    if verb is Verb.PLACE:
        one_unit(rule.scope, selection.units)
    elif verb is Verb.MARK:
        into = slug(line[1].text)
    elif verb is Verb.CONVERT:
        into = rule.scope.name_of(Unit, line[1])
    if count is None and (for_each or verb is Verb.PLACE):
        count = ONE
    return Effect(verb, selection.units, count, for_each, into, span=line.span)


CLAUSES: dict[str, Callable[[Resolver, Tree], Clause]] = {
    "set": _set,
    "add": _add_or_subtract,
    "subtract": _add_or_subtract,
    "multiply": _multiply,
    "limit": _limit,
    "support": _support,
    "permission": _permission,
    "reroll": _reroll,
    "sequence": _sequence,
    "volley": _volley,
    "trigger": _trigger,
}
