"""What can be done to a game. Each gives a new record, and leaves the old one as it was."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from houserules.diagnostics import Code, Finding, RulesError, fault
from houserules.ir.deeds import Rolls, Scores
from houserules.ir.expressions import RESERVE
from houserules.ir.rulebook import Rulebook
from houserules.narration.chronicle import Chronicle
from houserules.narration.questions import describe_need
from houserules.narration.refusals import explained
from houserules.referee.world import World
from houserules.store import Store
from houserules.table.outcomes import Ruling
from houserules.table.pinning import Request, pinned, unpinned
from houserules.table.records import Entry, Kind, Record
from houserules.table.replay import (
    Cup,
    Stand,
    carry_out,
    current,
    dice_before,
    questions_of,
    replayed,
)
from houserules.table.speech import Refused, pieces_of, utterances

# Besides the latest, the positions at which this many turns began are kept, for `undo`.
_TURNS_KEPT = 2


def _entered(
    record: Record, book: Rulebook, stand: Stand | None, entry: Entry, store: Store
) -> tuple[Record, Stand]:
    cup = Cup(record, dice_before(record, len(record.entries)))
    try:
        events, state, need = carry_out(book, stand, entry, cup, store)
    except RulesError as error:
        findings = explained(book, error)
        raise (
            Refused(findings) if findings[0].code is Code.ILLEGAL else RulesError(*findings)
        ) from None
    told = Chronicle(book, stand.state.position.circumstances if stand else None).tell(events)
    entries = (*record.entries, replace(entry, rolled=tuple(cup.rolled), log=(*entry.log, *told)))
    now = Stand(book, state, need)
    return _keeping(replace(record, entries=entries), now), now


def _keeping(record: Record, stand: Stand) -> Record:
    if stand.need:
        return record
    openings: dict[object, tuple[int, World]] = {}
    for number, world in record.positions:
        openings.setdefault((world.round, world.turns), (number, world))
    kept = dict(
        [*list(openings.values())[-_TURNS_KEPT:], (len(record.entries), stand.state.position.world)]
    )
    return replace(record, positions=tuple(kept.items()))


def _ruling(before: Record, after: Record, stand: Stand) -> Ruling:
    log = tuple(line for entry in after.entries[len(before.entries) :] for line in entry.log)
    return Ruling(
        legal=True, log=log, waiting=describe_need(stand.book, stand.need) if stand.need else ""
    )


def begin(
    blank: Record, request: Request, book: Rulebook, facts: Sequence[str], store: Store
) -> tuple[Record, Ruling]:
    rules, said = pinned(book), tuple(pieces_of(facts))
    log = (f"A game of {request}", *(f"  At the start: {it}" for it in said))
    entry = Entry(Kind.NEW, said, log=log, request=request, rules=rules)
    record, stand = _entered(blank, unpinned(rules), None, entry, store)
    return record, _ruling(blank, record, stand)


def do(record: Record, acts: Sequence[str], store: Store) -> tuple[Record, Ruling]:
    after, stand = record, current(record, store)
    for said, inputs in utterances(questions_of(stand.book, store), acts):
        is_by_hand = not record.is_table_dice and any(
            isinstance(it, Rolls | Scores) for it in inputs
        )
        entry = Entry(Kind.DO, said, log=("The table gives its own dice",) * is_by_hand)
        after, stand = _entered(after, stand.book, stand, entry, store)
    return after, _ruling(record, after, stand)


def edit(record: Record, facts: Sequence[str], store: Store) -> tuple[Record, Ruling]:
    stand, said = current(record, store), tuple(pieces_of(facts))
    if not said:
        raise fault(
            Code.INCOMPLETE, "No fact is given.", hint="Write `NATION has 2 UNIT in SPACE`."
        )
    entry = Entry(Kind.EDIT, said, log=tuple(f"Edited: {it}" for it in said))
    after, stand = _entered(record, stand.book, stand, entry, store)
    return after, _ruling(record, after, stand)


def amend(record: Record, request: Request, book: Rulebook, store: Store) -> tuple[Record, Ruling]:
    from houserules.analysis.diff.summary import summary  # Kept out of start-up.

    stand, rules = current(record, store), pinned(book)
    book = unpinned(rules)
    if not (changes := summary(stand.book, book)):
        return record, Ruling(legal=True, log=("These are the rules that the game has already",))
    _check_fit(book, stand.state.position.world)
    log = (f"The rules are amended to {request}", *(f"  {it}" for it in changes))
    entry = Entry(Kind.AMEND, log=log, request=request, rules=rules)
    after, stand = _entered(record, book, stand, entry, store)
    return after, _ruling(record, after, stand)


def _check_fit(book: Rulebook, world: World) -> None:
    pieces = [piece for piece, _ in world.everything()]
    nations = {*(it.nation for it in pieces), *world.holders.values(), *chain(*world.turns)}
    lacks = {
        "space": {*world.pieces, *world.holders} - {RESERVE, *book.atlas.spaces},
        "nation": nations - book.nations.keys(),
        "unit": {it.unit for it in pieces} - book.units.keys(),
        "phase": {*world.phases} - book.phases.keys(),
    }
    for what, names in lacks.items():
        if names:
            message = f"The new rules have no {what} `{min(names)}`, which this game has in use."
            hint = (
                "Amend them in a later phase."
                if what == "phase"
                else "`game edit` can take it off."
            )
            raise fault(Code.DOES_NOT_FIT, message, hint=hint if what in ("phase", "unit") else "")


def undo(record: Record, store: Store) -> tuple[Record, Ruling]:
    """An entry that had dice stays in the file as undone, so that no die is hidden."""
    at = max(at for at, it in enumerate(record.entries) if it.kind is not Kind.UNDONE)
    if (entry := record.entries[at]).kind is Kind.NEW:
        raise Refused([Finding(Code.ILLEGAL, "There is nothing to undo.")])
    what = f"Undone: {'; '.join(entry.said) or entry.log[0]}"
    has_dice = entry.rolled or any(
        re.match(r"(?i)(\w+: *)?(roll|score)\b", it) for it in entry.said
    )
    struck = replace(
        entry, kind=Kind.UNDONE, log=(what, *(f"  (undone) {it.strip()}" for it in entry.log))
    )
    after = replace(
        record,
        entries=(*record.entries[:at], *([struck] if has_dice else []), *record.entries[at + 1 :]),
        positions=tuple(it for it in record.positions if it[0] <= at),
        last_notes=(*(() if has_dice else entry.notes), *record.last_notes),
    )
    # If play is left waiting, the position from which it set out is the one to keep.
    stands = list(replayed(after, store))
    number, rest = next(((n, it) for n, it in reversed(stands) if not it.need), stands[-1])
    after = replace(
        after, positions=_keeping(replace(after, entries=after.entries[:number]), rest).positions
    )
    return after, replace(_ruling(after, after, stands[-1][1]), log=(what,))


def verify(record: Record, store: Store) -> int:
    """Plays the whole game again, and gives the number of its entries. What differs is raised."""
    kept = dict(record.positions)
    for number, stand in replayed(record, store, from_start=True):
        if number in kept and (stand.need or stand.state.position.world != kept[number]):
            message = f"Played again up to entry {number}, the game is not as the file has it."
            raise fault(Code.FILE, message, record.entries[number - 1].span)
    return len(record.entries)
