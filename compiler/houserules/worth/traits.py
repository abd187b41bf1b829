"""What is true of a unit and does not show, or not in full, in the battles that weigh it."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from houserules.ir.clauses import (
    BATTLE,
    Action,
    Aiming,
    Change,
    Clause,
    Load,
    Muster,
    Permission,
    Toll,
    Trigger,
    Volley,
)
from houserules.ir.effects import Choose, Engage, May
from houserules.ir.expressions import (
    ALWAYS,
    NOBODY,
    Fact,
    Figure,
    Role,
    Spaces,
    Units,
    Whose,
    constant,
)
from houserules.ir.node import walk
from houserules.ir.rulebook import Provision, Rulebook
from houserules.ir.spelling import shown
from houserules.ir.vocabulary import AIR
from houserules.ir.vocabulary.acts import HIT
from houserules.ir.vocabulary.events import BATTLE_END
from houserules.referee.permissions import may
from houserules.referee.pieces import Piece
from houserules.wording.english import listed
from houserules.wording.nouns import Nouns
from houserules.worth.armoury import Armoury
from houserules.worth.bearing import battle_lines

# These come and go within any battle. A line that reads another fact may need a special one.
_OF_ANY_BATTLE = {
    *("attacking", "defending", "land battle", "sea battle", "battle round", "step", "count"),
    *("damaged", "hits taken", "armed", "exposed", "waiting", "withdrawn", "lost", "kind"),
    *("targets", "owner", "you", "may", "in play"),
}


class Sort(Enum):
    USE = auto()
    SMALL_USE = auto()
    GUN = auto()
    LIMIT = auto()
    # It does show in the battles, but the usual enemy may have few of the units that it is for.
    COUNTER = auto()
    # For better or for worse.
    UNKNOWN = auto()


class Trait(NamedTuple):
    text: str
    sort: Sort


FIRE_ON_AIRCRAFT = Trait("its fire on aircraft", Sort.COUNTER)


def traits_of(armoury: Armoury, unit: str) -> list[Trait]:
    scene, nouns, piece = armoury.scene, Nouns(armoury.book), armoury.piece(unit)
    found = []
    if bombard := scene.number(piece, "bombard"):
        found.append(Trait(f"its bombardment at {shown(bombard)}", Sort.GUN))
    if cargo := armoury.cargo(unit):
        kinds = listed(armoury.wares[it].kind for it in cargo)
        found.append(Trait(f"its room for {kinds} units", Sort.USE))
    aircraft = (it.name for it in armoury.wares.values() if it.kind == AIR)
    if any(may(scene, piece, HIT.name, Piece(Role.DEFENDER, it, NOBODY)) for it in aircraft):
        found.append(FIRE_ON_AIRCRAFT)
    in_battle, copies = battle_lines(armoury.book, with_raids=False), scene.standing.copies
    usual = _OF_ANY_BATTLE | armoury.given
    for line in (it for it in armoury.book.all_provisions if copies(armoury.nation, it.rule)):
        is_fought = line.clause in in_battle
        uses = _in_battle(line, nouns, usual) if is_fought else _on_the_board(line, nouns)
        traits = [trait for users, trait in uses if _singles_out(armoury, users, unit)]
        found += traits or [_part_in(line, Sort.UNKNOWN)] * _is_unseen(armoury.book, line, unit)
    return list(dict.fromkeys(found))


def _on_the_board(line: Provision[Clause], nouns: Nouns) -> Iterator[tuple[list[object], Trait]]:
    part, limit = _part_in(line, Sort.USE), Trait(f"its limits under {line.rule.title}", Sort.LIMIT)
    match clause := line.clause:
        case Permission(allowed=True):
            yield [clause.units], Trait(f"its ability to {nouns.act(clause.act)}", Sort.SMALL_USE)
        case Permission() | Toll():
            yield [clause.units], limit
        case Muster():
            yield [clause.units], part
        case Change() if clause.quantity != "move" or clause.condition != ALWAYS:
            yield [clause.units], part
        case Action() | Trigger():
            chosen: list[object] = [it.among for it in walk(clause, Choose)]
            yield [*chosen, *(it.units for it in walk(clause, Engage))], part


def _in_battle(
    line: Provision[Clause], nouns: Nouns, usual: set[str]
) -> Iterator[tuple[list[object], Trait]]:
    clause = line.clause
    facts, named = {it.name for it in walk(clause, Fact)}, list(walk(clause, Units))
    if "offshore" in facts:
        return
    if isinstance(clause, Change) and clause.quantity == "cost":
        if clause.condition != ALWAYS or constant(clause.value) is None:
            yield [clause.units], Trait(f"its changing price under {line.rule.title}", Sort.LIMIT)
        return
    if isinstance(clause, Volley):
        fights = nouns.book.engagements.items()
        others = (
            name
            for name, steps in fights
            if name != BATTLE and any(it.name == clause.step for it in steps)
        )
        kinds = {nouns.book.units[it].kind for it in nouns.book.names_among(clause.targets)}
        for fight in others if AIR in kinds else ():
            yield [clause.firers], Trait(f"its fire in {nouns.engagement(fight)}", Sort.USE)
    counters = (it for it in walk(clause, Figure) if nouns.book.quantities[it.quantity].is_counter)
    if facts - usual or any(counters) or any(walk(clause, Spaces)) or any(walk(clause, May)):
        yield [*named], _part_in(line, Sort.USE)
    elif isinstance(clause, Volley | Aiming):
        firers = clause.firers if isinstance(clause, Volley) else clause.units
        yield [firers], _part_in(line, Sort.COUNTER)
    elif foes := [it for it in walk(clause.condition, Units) if it.whose is Whose.ENEMY]:
        helped = clause.units if isinstance(clause, Change) else None
        yield [*foes, helped], _part_in(line, Sort.COUNTER)


def _is_unseen(book: Rulebook, line: Provision[Clause], unit: str) -> bool:
    """Whether a house rule names the unit in a line that has no say in who wins these battles."""
    is_named = any(unit in it.named for it in walk(line.clause, Units))
    if not is_named or book.sets[line.rule.set].kind.is_game:
        return False
    match line.clause:
        case Permission(act=name) | Trigger(event=name) if name in (BATTLE_END, *book.withdrawals):
            return True
        case Load(carriers=carriers):
            return unit not in carriers.named
        case Change(quantity=name) if name == "move" or name.startswith("bombard "):
            return name != "move"
    return line.clause not in battle_lines(book, with_raids=False)


def _part_in(line: Provision[Clause], sort: Sort) -> Trait:
    return Trait(f"its part in {line.rule.title}", sort)


def _singles_out(armoury: Armoury, selections: Iterable[object], unit: str) -> bool:
    """Whether one of them has the unit, and not all fighting units of its kind."""
    kind = armoury.wares[unit].kind
    kin = {it.name for it in armoury.wares.values() if it.kind == kind and it.is_combatant}
    chosen = ({*armoury.book.names_among(it)} for it in selections if isinstance(it, Units))
    return any(unit in it and not it >= kin for it in chosen)
