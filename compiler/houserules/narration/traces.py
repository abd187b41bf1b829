"""Why a figure is what it is."""

from collections.abc import Iterable, Iterator

from houserules.ir.clauses import Change, Support
from houserules.ir.effects import LIMITS, Operation
from houserules.ir.expressions import AllOf, Number, Value, Whose
from houserules.ir.rulebook import Rulebook
from houserules.ir.spelling import numeral, shown
from houserules.referee.answers import Answer, Dice, Figures, Power, Reason
from houserules.referee.combining import Claim
from houserules.referee.permissions import Verdict
from houserules.referee.purchase import Item, Receipt
from houserules.referee.rulings import Bystander, Miss, Ruling
from houserules.referee.standing import Bar
from houserules.wording.conditions import only_when
from houserules.wording.english import listed, phrase
from houserules.wording.nouns import Nouns
from houserules.wording.voice import Voice

_SIGNS = {Operation.ADD: "+", Operation.SUBTRACT: "-"}
_EXCUSES: dict[Bar | Miss, str] = {
    Bar.SWITCHED_OFF: "it is optional, and switched off",
    Miss.NO_DIE: "a rule for a group gives no die to a unit that has none",
    Miss.NO_SUPPORTER: "no support from it reaches this unit",
}


def trace(answer: Answer) -> list[str]:
    """Lines that explain an answer. Detail is indented under what it explains."""
    book, is_alone = answer.scene.book, len(answer.reasons) == 1
    return [line for it in answer.reasons for line in _reason(book, it, is_alone)]


def indented(lines: Iterable[str]) -> list[str]:
    return [f"  {line}" for line in lines]


def _reason(book: Rulebook, reason: Reason, is_alone: bool) -> Iterator[str]:
    nouns = Nouns(book)
    match reason:
        case Figures([(ruling, _)]):
            yield from working(book, ruling, "" if is_alone else _label(nouns, ruling))
        case Figures(groups):
            for ruling, count in groups:
                yield from working(book, ruling, _label(nouns, ruling, count))
        case Power(groups):
            terms = (
                f"{count} x {shown(ruling.value)}" + ("" if dice == 1 else f" x {dice} dice")
                for ruling, count, dice in groups
            )
            yield " + ".join(terms) or "0, since that side has no force"
            for ruling, count, _ in groups:
                yield from indented(working(book, ruling, _label(nouns, ruling, count)))
        case Dice(step, rolls):
            from houserules.narration.battles import Narrator  # Kept out of start-up.

            narrator = Narrator(book)
            throws = [narrator.cited_dice(throw) for roll in rolls for throw in roll.throws]
            yield from throws or [f"Nobody fires in {nouns.step(step)}."]
        case Verdict(_, None):
            yield "No rule speaks of it here."
        case Verdict(_, line) if line:
            from houserules.wording.grounds import word_ground  # Kept out of start-up.

            yield f"{word_ground(book, line.rule, line.clause)} ({line.rule.name})"
        case Receipt(items=items):
            for item in items:
                yield from itemized(book, item)


def itemized(book: Rulebook, item: Item) -> list[str]:
    exact, subtotal = item.count * item.price, str(item.subtotal)
    result = subtotal if exact == item.subtotal else f"{numeral(exact)}, rounded up to {subtotal}"
    heading = f"{Nouns(book).counted(item.count, item.unit)} at {numeral(item.price)} = {result}"
    return [heading, *indented(working(book, item.ruling))]


def _label(nouns: Nouns, ruling: Ruling, count: int | None = None) -> str:
    if ruling.piece is None:
        return ruling.quantity.name
    unit = ruling.piece.unit
    whom = nouns.unit(unit, many=False) if count is None else nouns.counted(count, unit)
    return f"{ruling.quantity.name} of {whom}"


def working(book: Rulebook, ruling: Ruling, label: str = "") -> Iterator[str]:
    yield f"{label}: {_equation(ruling)}" if label else _equation(ruling)
    for read in ruling.read:
        yield from indented(working(book, read, _label(Nouns(book), read)))
    yield from indented(dict.fromkeys(_bystander(book, ruling, it) for it in ruling.bystanders))


def _equation(ruling: Ruling) -> str:
    """As in `15 = 18 (set/units) x 80% (set/discount), rounded up`."""
    reckoning = ruling.reckoning

    def doing(*operations: Operation) -> list[Claim[Change]]:
        return [it for it in reckoning.applied if it.provision.clause.operation in operations]

    printed = "" if reckoning.printed is None else _sourced(reckoning.printed, ruling.source)
    sets, additions = doing(Operation.SET), doing(*_SIGNS)
    text = _sourced(sets[0].value, ", ".join(it.rule.name for it in sets)) if sets else printed
    for claim in additions:
        text += f" {_SIGNS[claim.provision.clause.operation]} {_amount(claim)}"
    if factors := doing(Operation.MULTIPLY):
        text = " x ".join([f"[{text}]" if additions else text, *map(_amount, factors)])
    if not reckoning.applied and not reckoning.floored:
        if ruling.quantity.is_counter:
            return f"{text}, as it now stands"
        is_printed = ruling.quantity.in_battle or ruling.quantity.per_unit
        return f"{text}, {'as printed' if is_printed else 'with no rule to change it'}"
    parts = [f"{shown(ruling.value)} = {text}"]
    if reckoning.rounding:
        parts.append(f"rounded {reckoning.rounding}")
    for limit in doing(*LIMITS):
        parts.append(f"{limit.provision.clause.operation} {_amount(limit)}")
    if reckoning.floored:
        parts.append("never below 0")
    return ", ".join(parts) + (f"; printed {printed}" if sets and printed else "")


def _sourced(value: Value, source: str) -> str:
    return f"{shown(value)} ({source})" if source else shown(value)


def _amount(claim: Claim[Change]) -> str:
    written = claim.provision.clause.value
    if isinstance(written, Number) and written.percent:
        return _sourced(f"{numeral(claim.number * 100)}%", claim.rule.name)
    return _sourced(claim.value, claim.rule.name)


def _bystander(book: Rulebook, ruling: Ruling, bystander: Bystander) -> str:
    rule, winner = bystander.provision.rule, bystander.by
    if winner is None:
        return f"{rule.name} does not apply: {_excuse(Nouns(book), ruling, bystander)}"
    how = "replaced" if bystander.reason is Bar.REPLACED else "overridden"
    return f"{rule.name} is {how} by {'another of its lines' if winner is rule else winner.name}"


def _excuse(nouns: Nouns, ruling: Ruling, bystander: Bystander) -> str:
    rule, clause = bystander.provision.rule, bystander.provision.clause
    units = clause.change.units if isinstance(clause, Support) else clause.units
    is_on_enemy = units and units.whose is Whose.ENEMY
    match bystander.reason:
        case Bar.FOR_OTHERS:
            holders = listed(map(nouns.nation, rule.holders))
            return f"it is for those who face {holders}" if is_on_enemy else f"it is for {holders}"
        case Bar.NOT_ACQUIRED:
            return f"{'the enemy' if is_on_enemy else nouns.nation(ruling.nation)} does not have it"
        case Miss.CONDITION:
            voice = Voice.of_rule(nouns, rule)
            voice = voice if ruling.quantity.in_battle else voice.on_board()
            condition = AllOf((*(units.traits if units else ()), clause.condition))
            proviso = only_when(voice.subject(units)[1] if units else voice, condition)
            return phrase("it holds", proviso) if proviso else "it is for other units"
    return _EXCUSES[bystander.reason]
