"""A figure with all its reasons: the working, and each rule that had no part in it, and why."""

from collections.abc import Iterator
from enum import Enum, auto

from houserules.ir.clauses import Change, Support
from houserules.ir.declarations import Quantity
from houserules.ir.expressions import Figure, Value
from houserules.ir.node import walk
from houserules.ir.rulebook import Provision
from houserules.ir.rules import Rule
from houserules.record import Record
from houserules.referee.combining import Reckoning
from houserules.referee.pieces import Piece
from houserules.referee.standing import Bar
from houserules.referee.support import displacer
from houserules.referee.view import View


class Miss(Enum):
    """Why a clause of a rule that works did not change a figure."""

    OVERRIDDEN = auto()
    CONDITION = auto()
    NO_DIE = auto()
    NO_SUPPORTER = auto()


class Bystander(Record):
    provision: Provision[Change] | Provision[Support]
    reason: Bar | Miss
    by: Rule | None = None


class Ruling(Record):
    """`source` is the rule that prints the value. `read` are the figures that went into it."""

    quantity: Quantity
    nation: str
    piece: Piece | None
    source: str
    reckoning: Reckoning
    bystanders: tuple[Bystander, ...] = ()
    read: tuple["Ruling", ...] = ()

    @property
    def value(self) -> Value:
        return self.reckoning.value


def explain(subject: View, name: str, printed_only: bool = False) -> Ruling:
    scene, book = subject.scene, subject.scene.book
    quantity = book.quantities[name]
    piece = subject.piece if quantity.per_unit else None
    subject = subject._replace(piece=piece)
    rule, unit = scene.declaration(piece) if piece else (None, None)
    declarers = book.declarations.get((Quantity, name), [])
    is_stated = unit is not None and unit.printed(name) is not None
    printer = declarers[0][0] if declarers and not is_stated else rule
    source = printer.name if printer else ""
    if printed_only and (printed := scene.printed(subject, quantity)) is not None:
        return Ruling(quantity, subject.nation, piece, source, Reckoning(printed, printed))
    reckoning = scene.reckon(subject, name)
    read = [
        explain(holder.subject_of(figure), figure.quantity, figure.printed)
        for claim in reckoning.applied
        for holder in scene.bound_by(claim.rule, subject, claim.provision.clause.units)[:1]
        for figure in walk(claim.provision.clause.value, Figure)
        if not figure.base
    ]
    bystanders = tuple(_bystanders(subject, quantity, reckoning))
    return Ruling(quantity, subject.nation, piece, source, reckoning, bystanders, tuple(read))


def _bystanders(subject: View, quantity: Quantity, reckoning: Reckoning) -> Iterator[Bystander]:
    scene, book, piece = subject.scene, subject.scene.book, subject.piece
    applied = {claim.provision.number for claim in reckoning.applied}
    beaten = {claim.provision.number: winner for claim, winner in reckoning.beaten}
    claimed = {claim.provision.number for claim in scene.claims(subject, quantity)}
    provisions: list[Provision[Change] | Provision[Support]] = [
        *book.changes(quantity.name, piece.unit if piece else ""),
        *(it for it in book.provisions(Support) if piece and _serves(subject, it, quantity)),
    ]
    for provision in provisions:
        clause = provision.clause
        units = clause.change.units if isinstance(clause, Support) else clause.units
        holders = scene.bound_by(provision.rule, subject, units, quantity.in_battle) or [subject]
        bars = [scene.standing.bar(holder.nation, provision.rule) for holder in holders]
        if provision.number in applied:
            continue
        if provision.number in beaten:
            yield Bystander(provision, Miss.OVERRIDDEN, beaten[provision.number])
        elif provision.number in claimed:
            yield Bystander(provision, Miss.NO_DIE)
        elif bars[0] and all(bars):
            replacer = scene.standing.replacer(holders[0].nation, provision.rule)
            yield Bystander(provision, bars[0], replacer if bars[0] is Bar.REPLACED else None)
        elif piece and scene.applications(provision, units, holders):
            rival = displacer(scene, provision.number, piece)
            yield Bystander(provision, Miss.OVERRIDDEN if rival else Miss.NO_SUPPORTER, rival)
        else:
            yield Bystander(provision, Miss.CONDITION)


def _serves(subject: View, provision: Provision[Support], quantity: Quantity) -> bool:
    change, piece = provision.clause.change, subject.piece
    assert change.units
    assert piece
    return change.quantity == quantity.name and subject.scene.book.units[piece.unit].is_among(
        change.units
    )
