"""One game, in a file or in memory, for both the command line and the Python API."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from houserules.diagnostics import Code, fault
from houserules.narration.chronicle import TURN_HEADING
from houserules.resolve.games import Adjustments
from houserules.resolve.questions import Description
from houserules.store import Store
from houserules.table import changes
from houserules.table.outcomes import Option, Position, Ruling
from houserules.table.pinning import Request, playable
from houserules.table.records import Record
from houserules.table.replay import Stand, current, questions_of
from houserules.table.storage import load_record, locked, save_record
from houserules.table.surveys import options_of, position_of


class Keeper:
    """A file is read afresh for everything, since another program may have changed it."""

    def __init__(self, path: Path | None, store: Store) -> None:
        self._path, self._store, self._record = path, store, Record()
        self._folder = path.parent if path else Path()

    def record(self) -> Record:
        return load_record(self._path) if self._path else self._record

    def stand(self) -> Stand:
        return current(self.record(), self._store)

    def _change(self, change: Callable[[Record], tuple[Record, Ruling]]) -> Ruling:
        if self._path is None:
            self._record, ruling = change(self._record)
            return ruling
        if not self._path.is_file():
            self.record()  # This says why, and no lock is left beside a file that is not there.
        with locked(self._path):
            before = self.record()
            after, ruling = change(before)
            if after is not before:
                save_record(self._path, after)
        return ruling

    def new(
        self, request: Request, facts: Sequence[str], is_table_dice: bool, seed: int | None
    ) -> Ruling:
        if is_table_dice and seed is not None:
            raise fault(Code.WRONG_KIND, "A game in which the table rolls has no use for a seed.")
        self._refuse_to_overwrite()
        book, blank = playable(request, self._store), Record(is_table_dice, seed)
        record, ruling = changes.begin(
            blank, request.seen_from(self._folder), book, facts, self._store
        )
        self._record = record
        if self._path:
            with locked(self._path):
                self._refuse_to_overwrite()
                save_record(self._path, record)
        return ruling

    def _refuse_to_overwrite(self) -> None:
        if self._path and os.path.exists(self._path):
            message = f"There is a file {self._path} already."
            raise fault(Code.FILE, message, hint="Choose another name, or delete it first.")

    def do(self, acts: Sequence[str]) -> Ruling:
        return self._change(lambda record: changes.do(record, acts, self._store))

    def edit(self, facts: Sequence[str]) -> Ruling:
        return self._change(lambda record: changes.edit(record, facts, self._store))

    def undo(self) -> Ruling:
        return self._change(lambda record: changes.undo(record, self._store))

    def amend(self, targets: tuple[str, ...], adjustments: Adjustments) -> Ruling:
        def amended(record: Record) -> tuple[Record, Ruling]:
            old = next(it.request for it in reversed(record.entries) if it.request)
            request = old.found_from(self._folder).amended(targets, adjustments)
            book = playable(request, self._store)
            return changes.amend(record, request.seen_from(self._folder), book, self._store)

        return self._change(amended)

    def show(self) -> Position:
        return position_of(self.stand())

    def options(self, space: str = "") -> list[Option]:
        stand = self.stand()
        said = questions_of(stand.book, self._store).situation(Description(space=space))
        return list(options_of(stand, said.space))

    def log(self, turns: int | None = None) -> list[str]:
        """With `turns`, the present one is not counted if nothing has been done in it."""
        entries = self.record().entries
        lines = [line for entry in entries for line in entry.log]
        starts = [at for at, line in enumerate(lines) if TURN_HEADING.match(line)]
        is_fresh = starts and starts[-1] >= len(lines) - len(entries[-1].log)
        starts = starts[:-1] if is_fresh else starts
        return lines[starts[-turns] :] if turns and turns < len(starts) else lines

    def verify(self) -> int:
        return changes.verify(self.record(), self._store)
