"""From the entries of a game to its state, and the dice that the program rolls."""

import hashlib
import secrets
import zlib
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from houserules.diagnostics import Code, RulesError, fault
from houserules.ir.rulebook import Rulebook
from houserules.referee.hearing import new_game
from houserules.referee.machine import Need, NeedsRoll, Progress, State
from houserules.referee.play import perform
from houserules.referee.position import Position
from houserules.referee.refusals import Refusal
from houserules.referee.staging import Arrange
from houserules.resolve.questions import Description, Questions
from houserules.store import Store
from houserules.table.pinning import unpinned
from houserules.table.records import Entry, Kind, Record


class Cup:
    """Rolls the `recorded` dice again, or else new ones. `rolled` are those that it has given.

    With a seed, each die depends only on how many came `before` it, so undoing changes no luck.
    """

    def __init__(self, record: Record, before: int, recorded: Sequence[int] | None = None) -> None:
        self._record, self._before, self._recorded = record, before, recorded
        self.rolled: list[int] = []

    def __call__(self, need: NeedsRoll) -> State | None:
        done, wanted = len(self.rolled), len(need.sides)
        if self._record.is_table_dice or (self._recorded is not None and not self._recorded[done:]):
            return None
        faces = [self._face(self._before + done + at, sides) for at, sides in enumerate(need.sides)]
        if self._recorded is not None:
            if self._record.seed is not None and faces != list(
                self._recorded[done : done + wanted]
            ):
                raise fault(Code.DICE, "These are not the dice that the game's seed gives.")
            faces = list(self._recorded[done : done + wanted])
        self.rolled += faces
        return need.given_faces(faces)

    def _face(self, number: int, sides: int) -> int:
        if self._record.seed is None:
            return 1 + secrets.randbelow(sides)
        digest = hashlib.sha256(f"{self._record.seed} {number}".encode()).digest()
        return 1 + int.from_bytes(digest) % sides


class Stand(NamedTuple):
    """Where a game stands after some entries."""

    book: Rulebook
    state: State
    need: Need | None = None


def dice_before(record: Record, number: int) -> int:
    return sum(len(it.rolled) for it in record.entries[:number] if it.kind is not Kind.UNDONE)


def rules_after(record: Record, number: int) -> Rulebook:
    entry = next(it for it in reversed(record.entries[: max(number, 1)]) if it.rules)
    try:
        return unpinned(entry.rules)
    except (ValueError, zlib.error):
        raise fault(Code.FILE, "The rules of this entry cannot be read.", entry.span) from None


def carry_out(
    book: Rulebook, stand: Stand | None, entry: Entry, cup: Cup, store: Store
) -> Progress:
    """`book` has the rules that hold once the entry is made."""
    questions = questions_of(book, store)
    if entry.kind is Kind.DO and stand:
        return perform(book, stand.state, [questions.deed(it) for it in entry.said], cup)
    if stand and stand.need:
        hint = "Answer it, or `undo` back to before it."
        raise Refusal(f"no {entry.kind} is possible while dice or a choice are awaited", hint=hint)
    said = questions.situation(Description(given=entry.said))
    if said.has_forces or said.switched_on or said.from_start or said.space:
        message = "A game takes only facts about the board, money, technologies and the turn."
        raise fault(Code.WRONG_KIND, message, hint="Rules are switched on with `--with`.")
    return perform(
        book, stand.state.then(Arrange(said)) if stand else new_game(book, said), (), cup
    )


@lru_cache(maxsize=8)
def questions_of(book: Rulebook, store: Store) -> Questions:
    return Questions(book, store)


def replayed(record: Record, store: Store, from_start: bool = False) -> Iterator[tuple[int, Stand]]:
    """Where the game stands at its last kept position, and after each entry from there on."""
    done, stand = 0, None
    if record.positions and not from_start:
        done, world = record.positions[-1]
        stand = Stand(rules_after(record, done), State(Position.at_peace(world)))
        yield done, stand
    for number, entry in enumerate(record.entries[done:], start=done + 1):
        if entry.kind is not Kind.UNDONE:
            book = rules_after(record, number) if entry.rules or not stand else stand.book
            cup = Cup(record, dice_before(record, number - 1), entry.rolled)
            try:
                _, state, need = carry_out(book, stand, entry, cup, store)
                if len(cup.rolled) < len(entry.rolled) or (
                    isinstance(need, NeedsRoll) and not record.is_table_dice
                ):
                    raise fault(Code.DICE, "It takes other dice than those that were rolled.")
            except RulesError as error:
                message = f"Entry {number} cannot be played again. {error.findings[0].message}"
                raise fault(Code.FILE, message, entry.span) from None
            stand = Stand(book, state, need)
        assert stand
        yield number, stand


def current(record: Record, store: Store) -> Stand:
    *_, (_, stand) = replayed(record, store)
    return stand
