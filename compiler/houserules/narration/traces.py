"""Why a figure is what it is."""

from collections.abc import Iterable, Iterator

from houserules.ir.clauses import Change, Operation, Support
from houserules.ir.expressions import AllOf, Number, Value
from houserules.ir.rulebook import Rulebook
from houserules.ir.spelling import numeral
from houserules.narration.battles import Narrator
from houserules.referee.answers import Answer, Dice, Figures, Power, Reason
from houserules.referee.combining import Claim, shown
from houserules.referee.purchase import Item, Receipt
from houserules.referee.rulings import Bystander, Miss, Ruling
from houserules.referee.standing import Bar
from houserules.wording.english import listed, phrase
from houserules.wording.nouns import Nouns
from houserules.wording.rules import voice_of

INDENT = "  "
_SIGNS = {Operation.ADD: "+", Operation.SUBTRACT: "-"}


def trace(answer: Answer) -> list[str]:
    """Lines that explain an answer. Detail is indented under what it explains."""
    book, is_alone = answer.scene.book, len(answer.reasons) == 1
    return [line for it in answer.reasons for line in _reason(book, it, is_alone)]


def _reason(book: Rulebook, reason: Reason, is_alone: bool) -> Iterator[str]:
    nouns = Nouns(book)
    match reason:
        case Figures(groups):
            for ruling, count in groups:
                label = _label(nouns, ruling, count if groups[1:] else None)
                yield from working(book, ruling, "" if is_alone and not groups[1:] else label)
        case Power(groups):
            terms = [f"{n} x {shown(it.value)}" + f" x {d} dice" * (d != 1) for it, n, d in groups]
            yield " + ".join(terms) or "0: no such force was given"
            for ruling, count, _ in groups:
                yield from _indented(working(book, ruling, _label(nouns, ruling, count)))
        case Dice(step, rolls):
            throws = [Narrator(book).throw(throw) for roll in rolls for throw in roll.throws]
            yield from throws or [f"Nobody fires in {nouns.step(step)}."]
        case Receipt(items=items):
            for item in items:
                yield item_line(book, item)
                yield from _indented(working(book, item.ruling))


def item_line(book: Rulebook, item: Item) -> str:
    exact = item.count * item.price
    rounded = f"{numeral(exact)}, rounded up to " if exact != item.subtotal else ""
    units = Nouns(book).unit(item.unit, item.count != 1)
    return f"{item.count} {units} at {numeral(item.price)} = {rounded}{item.subtotal}"


def _label(nouns: Nouns, ruling: Ruling, count: int | None) -> str:
    if ruling.piece is None:
        return ruling.quantity.name
    unit = nouns.unit(ruling.piece.unit, count not in (None, 1))
    return f"{ruling.quantity.name} of {phrase(str(count or ''), unit)}"


def working(book: Rulebook, ruling: Ruling, label: str = "") -> Iterator[str]:
    yield f"{label}: " * bool(label) + equation(ruling)
    for read in ruling.read:
        yield from _indented(working(book, read, _label(Nouns(book), read, None)))
    yield from _indented(dict.fromkeys(_bystander(book, ruling, it) for it in ruling.bystanders))


def _indented(lines: Iterable[str]) -> Iterator[str]:
    return (INDENT + line for line in lines)


def equation(ruling: Ruling) -> str:
    """As in `15 = 18 (set/units) x 80% (set/discount), rounded up`."""
    reckoning = ruling.reckoning

    def doing(*operations: Operation) -> list[Claim[Change]]:
        return [it for it in reckoning.applied if it.provision.clause.operation in operations]

    printed = _sourced(reckoning.printed, ruling.source) if reckoning.printed is not None else ""
    sets, additions = doing(Operation.SET), doing(*_SIGNS)
    text = _sourced(sets[0].value, ", ".join(it.rule.name for it in sets)) if sets else printed
    for claim in additions:
        text += f" {_SIGNS[claim.provision.clause.operation]} {_amount(claim)}"
    if factors := doing(Operation.MULTIPLY):
        text = " x ".join([f"[{text}]" if additions else text, *map(_amount, factors)])
    remarks = [f"rounded {reckoning.rounding}"] if reckoning.rounding else []
    for limit in doing(Operation.AT_LEAST, Operation.AT_MOST):
        remarks.append(f"{limit.provision.clause.operation} {_amount(limit)}")
    remarks += ["never below 0"] * reckoning.floored
    remarks += [f"in place of {printed}"] * bool(sets and printed)
    return ", ".join([f"{shown(ruling.value)} = {text}", *remarks])


def _sourced(value: Value, source: str) -> str:
    return f"{shown(value)} ({source})" if source else shown(value)


def _amount(claim: Claim[Change]) -> str:
    written = claim.provision.clause.value
    is_percent = isinstance(written, Number) and written.percent
    return _sourced(
        f"{numeral(claim.number * 100)}%" if is_percent else claim.value, claim.rule.name
    )


def _bystander(book: Rulebook, ruling: Ruling, bystander: Bystander) -> str:
    nouns, rule, clause = Nouns(book), bystander.provision.rule, bystander.provision.clause
    units = clause.change.units if isinstance(clause, Support) else clause.units
    winner = bystander.by.name if bystander.by else ""
    match bystander.reason:
        case Miss.OVERRIDDEN:
            by = "another of its own lines" if winner == rule.name else winner
            return f"{rule.name} is overridden by {by}"
        case Bar.REPLACED:
            return f"{rule.name} is replaced by {winner}"
        case Bar.SWITCHED_OFF:
            why = "it is optional, and switched off"
        case Bar.FOR_OTHERS:
            why = f"it is for {listed(map(nouns.nation, rule.holders))}"
        case Bar.NOT_ACQUIRED:
            is_enemys = units and units.whose == "enemy"
            why = f"{'the enemy' if is_enemys else nouns.nation(ruling.nation)} does not have it"
        case Miss.NO_DIE:
            why = "a rule for a group gives no die to a unit that has none"
        case Miss.NO_SUPPORTER:
            why = "no support from it reaches this unit"
        case Miss.CONDITION:
            when = voice_of(nouns, rule).when(
                AllOf((*(units.traits if units else ()), clause.condition))
            )
            why = (
                phrase("it holds", "only" * when[:1].isalpha(), when)
                if when
                else "it is for other units"
            )
    return f"{rule.name} does not apply: {why}"
