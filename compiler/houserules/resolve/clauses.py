"""The lines of a rule that change how the game is played."""

from collections.abc import Callable
from dataclasses import replace

from houserules.diagnostics import Code, did_you_mean, suggest
from houserules.ir.clauses import (
    BATTLE,
    ROUND,
    TURN,
    Action,
    Aiming,
    Berth,
    Border,
    Change,
    Clause,
    InBattle,
    Load,
    Muster,
    Permission,
    Reroll,
    Sequence,
    Skip,
    Support,
    Toll,
    Trigger,
    Volley,
)
from houserules.ir.declarations import (
    Ability,
    Engagement,
    Named,
    Nation,
    Phase,
    Procedure,
    Quantity,
    Step,
    Subject,
    Unit,
    Withdrawal,
)
from houserules.ir.effects import Operation
from houserules.ir.expressions import (
    EVERY_UNIT,
    ONE,
    Names,
    Number,
    Rounding,
    Spaces,
    Symbol,
    Type,
    Units,
    Whose,
)
from houserules.ir.spelling import numeral, slug
from houserules.ir.vocabulary import ACTS, EVENTS, REQUIRED_FIGURES, Needs, acts, events
from houserules.resolve.chains import Chain
from houserules.resolve.declarations import aliases_of, title_of
from houserules.resolve.effects import resolve_effects
from houserules.resolve.expressions import Resolver
from houserules.syntax.tree import Tree

_SHARED = {"die sides": "For the dice of some units, write `die size`."}
_READ_BEFORE_DICE = ("hits", "cost")


def _change(
    rule: Resolver, operation: Operation, target: Tree, value: Tree, when: Tree | None
) -> Change:
    scope, of = rule.scope, target.parts[1]
    quantity = scope.quantity(target[0]) if of else _lone_quantity(rule, target[0])
    is_of_units = not quantity or quantity.per_unit
    units = rule.units(of) if of and is_of_units else None
    subjects = _subjects(rule, quantity, of) if quantity and not is_of_units else None
    if quantity and quantity.is_counter:
        message = f"`{quantity.name}` is kept from turn to turn, so only effects change it."
        scope.report(Code.WRONG_KIND, message, target.span, "Put this line under `on` or `action`.")
    if quantity and quantity.type is not Type.NUMBER and operation is not Operation.SET:
        message = f"`{quantity.name}` is not a number, so it can only be `set`."
        scope.report(Code.WRONG_KIND, message, target[0].span)
        quantity = None
    line = rule.offering(Needs.UNIT) if is_of_units or not quantity else rule
    # With the quantity in doubt, a word could be any kind of value.
    is_checkable = quantity or value.kind != "phrase"
    amount = line.value(value, quantity.type if quantity else None) if is_checkable else ONE
    name = quantity.name if quantity else ""
    return Change(operation, name, units, amount, None, subjects, condition=line.condition(when))


def _subjects(rule: Resolver, quantity: Quantity, of: Tree | None) -> Spaces | Names | None:
    """A technology that changes a quantity of technologies, and names none, means its own."""
    if quantity.subject is Subject.RULE:
        own = Names(Type.RULE, (Symbol(Type.RULE, rule.rule),))
        return rule.names(of, Type.RULE) if of else own
    if of and quantity.subject is not Subject.SPACE:
        if quantity.subject is not Subject.GAME and isinstance(rule.collection(of), Names):
            return rule.names(of, Type.NATION)
        message = f"`{quantity.name}` is the same for all units."
        hint = "Leave out `of` and the units."
        rule.scope.report(Code.WRONG_KIND, message, of.span, _SHARED.get(quantity.name, hint))
        return None
    return rule.spaces(of) if of else None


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
            whole = f"{found.name} of {units or 'UNITS'}"
            hint = did_you_mean(whole) if units else f"Write `{whole}`."
            scope.report(Code.INCOMPLETE, f"Whose {found.name} is this?", words.span, hint)
            return None
    if scope.lookup(Unit, words.text):
        hint = did_you_mean(*(f"{it} of {words.text}" for it in REQUIRED_FIGURES))
        scope.report(Code.INCOMPLETE, f"Which figure of `{words.text}` is meant?", words.span, hint)
        return None
    return scope.quantity(words)


def _set(rule: Resolver, line: Tree) -> Change:
    return _change(rule, Operation.SET, line[0], line[1], line.parts[2])


def _add_or_subtract(rule: Resolver, line: Tree) -> Change:
    change = _change(rule, Operation(line.kind), line[1], line[0], line.parts[3])
    change = replace(change, value=rule.for_each(change.value, line.parts[2]))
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
    supporters, (capacity, supported) = _own_units(rule, line[0]), rule.counted_units(line[1])
    boost = line[2]
    quantity = rule.scope.quantity(boost[1])
    is_figure = not quantity or (quantity.per_unit and quantity.type is Type.NUMBER)
    if quantity and (not is_figure or quantity.name in _READ_BEFORE_DICE):
        message = f"Support is worked out when dice are rolled, too late for `{quantity.name}`."
        rule.scope.report(Code.WRONG_KIND, message, boost[1].span)
    each = rule.offering(Needs.UNIT)
    name, amount = quantity.name if quantity else "", each.number(boost[0])
    change = Change(Operation(boost.kind), name, supported, amount, span=line.span)
    condition = each.condition(line.parts[4])
    return Support(supporters, capacity or ONE, change, bool(line.parts[3]), condition=condition)


def _own_units(rule: Resolver, tree: Tree) -> Units:
    units = rule.units(tree)
    if units.whose is Whose.ENEMY:
        message = "Only the rule holder's own units can do this."
        rule.scope.report(Code.WRONG_KIND, message, tree.span, "Leave out `enemy`.")
    return units


def _targets(rule: Resolver, tree: Tree, by_enemy: bool = False, skip: int = 0) -> Units:
    units = rule.checked(Chain(rule, tree, skip).uncounted().units())
    if units.whose and (units.whose is Whose.ENEMY) == by_enemy:
        message, hint = "Units never fire on their own side.", f"Leave out `{units.whose}`."
        rule.scope.report(Code.WRONG_KIND, message, tree.span, hint)
    return units


def _permission(rule: Resolver, line: Tree) -> Permission:
    permission = _deed(rule, line[0].text == "allow", rule.units(line[1]), line[2])
    return replace(permission, condition=rule.offering(Needs.UNIT).condition(line.parts[3]))


def _toll(rule: Resolver, line: Tree) -> Toll:
    deed, each = _deed(rule, True, rule.units(line[2]), line[3]), rule.offering(Needs.UNIT)
    if deed.act and deed.act not in acts.CHARGEABLE:
        message, hint = f"Nothing can be charged for `{deed.act}`.", suggest("", acts.CHARGEABLE)
        rule.scope.report(Code.WRONG_KIND, message, line[3].span, hint)
    price = each.number(line[0]), rule.purse(line[1])
    return Toll(*price, deed.units, deed.act, deed.spaces, condition=each.condition(line.parts[4]))


def _deed(rule: Resolver, allowed: bool, units: Units, deed: Tree) -> Permission:
    """An act, with the targets or the spaces that follow it."""
    scope = rule.scope
    each, words = rule.offering(Needs.UNIT), [word.text for word in deed[0][1].items]
    known: dict[str, Type | None] = {it.name: None for it in scope.all(Withdrawal)}
    known |= {it.name: Type.SPACES for it in scope.all(Ability)}
    known |= {act.name: act.takes for act in ACTS.values()}
    lengths = {slug(" ".join(words[:length])): length for length in range(1, len(words) + 1)}
    act = max((it for it in known if slug(it) in lengths), key=len, default="")
    permission = Permission(allowed, units, act)
    if not act:
        message = f"`{words[0]}` is nothing that units can be allowed or forbidden to do."
        scope.report(Code.UNKNOWN_NAME, message, deed[0][1][0].span, suggest(words[0], known))
    elif slug(deed.span.text) == slug(act):
        permission = replace(permission, targets=EVERY_UNIT if known[act] is Type.UNITS else None)
    elif known[act] is Type.UNITS:
        targets = _targets(rule, deed, units.whose is Whose.ENEMY, skip=lengths[slug(act)])
        permission = replace(permission, targets=targets)
    elif known[act]:
        spaces = Chain(each, deed, skip=lengths[slug(act)]).uncounted().spaces()
        permission = replace(permission, spaces=each.checked(spaces))
    else:
        scope.report(Code.SYNTAX, f"Nothing but `when` may follow `{act}`.", deed.span)
    return permission


def _load(rule: Resolver, line: Tree) -> Load | Permission:
    carriers = _own_units(rule, line[1])
    condition = rule.offering(Needs.UNIT).condition(line.parts[3])
    if line[0].text != "allow":
        return Permission(
            False, carriers, acts.CARRY.name, rule.units(line[2]), condition=condition
        )
    entries = Chain(rule, line[2]).berths()
    berths = (Berth(rule.count(count) or ONE, rule.checked(units)) for count, units in entries)
    return Load(carriers, tuple(berths), condition=condition)


def _muster(rule: Resolver, line: Tree) -> Muster:
    capacity, units = rule.counted_units(line[1])
    return Muster(rule.spaces(line[0]), units, capacity, condition=rule.condition(line.parts[2]))


def _border(rule: Resolver, line: Tree) -> Border:
    spaces = rule.scope.space(line[0]), rule.scope.space(line[1])
    gates = [rule.scope.space(it) for places in line.items[2:] for it in places.items]
    if spaces[0] and spaces[0] == spaces[1]:
        rule.scope.report(Code.WRONG_KIND, "A border lies between two spaces.", line.span)
    return Border(spaces, line.kind == "connect", tuple(gates))


def _skip(rule: Resolver, line: Tree) -> Skip:
    phases = tuple(rule.scope.name_of(Phase, name) for name in line[0].items)
    return Skip(phases, condition=rule.condition(line.parts[1]))


def _reroll(rule: Resolver, line: Tree) -> Reroll:
    (count, _, _, fee, ration, when), units = line.parts, rule.units(line[2])
    reroll = Reroll(rule.count(count), units, battles=rule.count(ration and ration[0]))
    if reroll.is_of_hits != line[1].text.startswith("hit"):
        message = "A side rerolls its own misses, or the hits of `enemy` units."
        rule.scope.report(Code.WRONG_KIND, message, line[1].span)
    if fee:
        reroll = replace(reroll, fee=rule.number(fee[0]), purse=rule.purse(fee[1]))
    return replace(reroll, condition=rule.offering(Needs.UNIT).condition(when))


def _aiming(rule: Resolver, line: Tree) -> Aiming:
    units, each, (face, when) = rule.units(line[0]), rule.offering(Needs.UNIT), line.parts[2:]
    aiming = Aiming(units, face=each.count(face), condition=each.condition(when))
    if line.kind == "score":
        return replace(aiming, worth=each.count(line[1]) or ONE)
    targets = _targets(rule, line[1], units.whose is Whose.ENEMY)
    return replace(aiming, targets=targets, picked=line.kind == "pick")


def _sequence(rule: Resolver, line: Tree) -> Sequence:
    scope, name, (_, *groups, when) = rule.scope, slug(line[0].text), line.parts
    kinds: dict[str, type[Named]] = {ROUND: Nation, TURN: Phase}
    members: list[str] = []
    joined: list[str] = []
    for group in filter(None, groups):
        for word in group.items:
            member = scope.name_of(kinds.get(name, Step), word)
            if member and member in members:
                scope.report(Code.DEFINED_TWICE, f"`{member}` is in the list twice.", word.span)
            members.append(member)
            joined += [member] if word is not group[0] else []
        if group.items[1:] and name != ROUND:
            scope.report(Code.SYNTAX, "Only nations can play `with` each other.", group.span)
    if when and name not in kinds:
        message = "The steps of a fight are the same in every situation."
        scope.report(
            Code.WRONG_KIND, message, when.span, "Put the condition on what happens in them."
        )
    return Sequence(tuple(members), name, tuple(joined), condition=rule.condition(when))


def _volley(rule: Resolver, line: Tree) -> Volley:
    scope, each = rule.scope, rule.offering(Needs.UNIT)
    step, firers, targets, dice, hits_on, most = (
        scope.only(line, kind)
        for kind in ("step", "firers", "targets", "dice", "hits_on", "most_firers")
    )
    as_usual = scope.only(line, "as_usual")
    found = scope.find(Step, step[0].text, step[0].span) if step else None
    lacks = {"step STEP": not step, "fired by UNITS": not firers}
    lacks["hits on 1"] = bool(found and not (hits_on or found.hits_on or as_usual))
    if as_usual and (hits_on or (found and found.hits_on)):
        message = "This volley, or its step, says what it `hits on`."
        scope.report(Code.DEFINED_TWICE, message, as_usual.span, "Leave this line out.")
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
        bool(line.lines("unlimited")),
        condition=each.condition(firers.parts[1] if firers else None),
    )


def _occasion(words: Tree) -> tuple[Whose | None, str]:
    """Whose turn or deed is meant, and the rest of the words."""
    first, _, rest = words.text.partition(" ")
    if rest and first in (*Whose, "any"):
        return None if first == "any" else Whose(first), rest
    return Whose.YOUR, words.text


def _trigger(rule: Resolver, line: Tree) -> Trigger:
    scope, (whose, text) = rule.scope, _occasion(line[0])
    kinds = (Withdrawal, Step, Phase, Engagement, Procedure)
    declared = next(filter(None, (scope.lookup(kind, text) for kind in kinds)), None)
    if declared and text.replace("-", " ") in EVENTS and declared.name != text:
        declared = None  # An event's own name goes before another's alias.
    event = declared.name if declared else text.replace("-", " ")
    event = event if declared else _EVENT_SYNONYMS.get(event, event)
    if event.startswith("end of ") and (phase := scope.lookup(Phase, event[7:])):
        event = events.end_of(phase.name)
    elif not declared and event not in EVENTS:
        known = [*EVENTS, *(it.name for kind in kinds for it in scope.all(kind))]
        message = f"There is no event called `{text}`."
        scope.report(Code.UNKNOWN_NAME, message, line[0].span, suggest(text, known))
    is_of_a_phase = isinstance(declared, Phase) or event.startswith("end of ")
    if is_of_a_phase or event in events.PLACELESS:
        rule = replace(rule, lacks=Needs.SPACE)
    if event == events.ROLL:
        rule = rule.offering(Needs.UNIT).knowing(events.ROLLER, Type.UNITS)
        rule = rule.knowing(events.HIGHEST_ROLL, Type.NUMBER).knowing(
            events.LOWEST_ROLL, Type.NUMBER
        )
    return _handler(rule, line, event, whose, line.parts[1])


def _procedure(rule: Resolver, line: Tree) -> Trigger:
    """A procedure's own lines are a trigger on it, like any that other rules add."""
    return _handler(rule, line, slug(line[0].text), Whose.YOUR, None)


def _handler(
    rule: Resolver, line: Tree, event: str, whose: Whose | None, when: Tree | None
) -> Trigger:
    procedure = rule.scope.exactly(Procedure, event)
    for slot in procedure.slots if procedure else ():
        rule = rule.knowing(slot.name, slot.type)
    condition = rule.offering(Needs.SETTLED_FIGURES).condition(when)
    return Trigger(event, resolve_effects(rule, line), whose, condition=condition)


def _action(rule: Resolver, line: Tree) -> Action:
    scope, during = rule.scope, rule.scope.only(line, "during")
    times = [it for it in during.items if it.text != BATTLE] if during else []
    in_battle, phases = InBattle.NEVER, []
    if during and times != during.items:
        in_battle = InBattle.TOO if times else InBattle.ONLY
    rule = rule if in_battle is InBattle.ONLY else replace(rule, lacks=Needs.SPACE)
    whose = _occasion(times[0])[0] if times else None if during else Whose.YOUR
    for words in times:
        text = _occasion(words)[1]
        phase = None if text in (TURN, "phase") else scope.find(Phase, text, words.span)
        phases += [phase.name] if phase else []
    return Action(
        slug(line[0].text),
        title_of(line[0], line.parts[1]),
        resolve_effects(rule, line),
        aliases_of(line),
        tuple(phases),
        whose,
        in_battle,
        condition=rule.offering(Needs.SETTLED_FIGURES).condition(line.parts[2]),
    )


_EVENT_SYNONYMS = {
    "start of turn": events.TURN_START,
    "end of turn": events.TURN_END,
    "start of battle": events.BATTLE_START,
    "end of battle": events.BATTLE_END,
    "game start": events.SETUP,
    "set up": events.SETUP,
}

CLAUSES: dict[str, Callable[[Resolver, Tree], Clause]] = {
    "set": _set,
    "add": _add_or_subtract,
    "subtract": _add_or_subtract,
    "multiply": _multiply,
    "limit": _limit,
    "support": _support,
    "permission": _permission,
    "toll": _toll,
    "reroll": _reroll,
    **dict.fromkeys(("aim", "pick", "score"), _aiming),
    "sequence": _sequence,
    "volley": _volley,
    "trigger": _trigger,
    "procedure": _procedure,
    "action": _action,
    "load": _load,
    "muster": _muster,
    "connect": _border,
    "disconnect": _border,
    "skip": _skip,
}
