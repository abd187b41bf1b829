"""The open files, what is known about each, and the reviews that they are waiting for."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

from houserules.lsp.documents import Document
from houserules.lsp.edits import edit_between
from houserules.lsp.reviews import Review, full_review, quick_review
from houserules.resolve import files
from houserules.store import Store


@dataclass
class _Open:
    """Of its reviews, `latest` is of either kind, and `full` is the one that quick ones build on.
    `sound` is the last that had a game's words, and `shown` the one on the screen."""

    document: Document
    real_path: Path
    latest: Review | None = None
    full: Review | None = None
    sound: Review | None = None
    shown: Review | None = None
    is_due: bool = True

    @property
    def is_answered(self) -> bool:
        return self.shown is not None and self.shown.document is self.document


class Workspace:
    """`publish` is given each review that tells an editor something new."""

    def __init__(self, store: Store, publish: Callable[[Review], None]) -> None:
        self.store = store
        self._publish = publish
        # The one that was edited last comes first.
        self._open: dict[str, _Open] = {}

    def put(self, document: Document) -> None:
        file = self._open.pop(document.uri, None) or _Open(document, document.path.resolve())
        self.touch(document.path)
        file.document, file.is_due = document, True
        self._open = {document.uri: file} | self._open

    def close(self, uri: str) -> None:
        if file := self._open.pop(uri, None):
            self.touch(file.document.path)
            self._publish(Review(file.document, []))

    def touch(self, path: Path) -> None:
        """A set can use those beside it, the shipped ones, and a board from anywhere."""
        reaches_all = files.is_shipped(path) or path.suffix.lower() in files.BOARD_SUFFIXES
        for file in self._open.values():
            own = file.document.path
            if own != path and (reaches_all or own.parent == path.parent):
                file.latest, file.is_due = None, True

    def document(self, uri: str) -> Document | None:
        return self._open[uri].document if uri in self._open else None

    def as_edited(self) -> AbstractContextManager[None]:
        return files.unsaved({it.real_path: it.document.content for it in self._open.values()})

    @property
    def has_work(self) -> bool:
        return any(it.is_due for it in self._open.values())

    def work(self) -> None:
        """Makes one review. An edit gets its first answer before any file gets its last."""
        due = [it for it in self._open.values() if it.is_due]
        file = next((it for it in due if not it.is_answered), due[0])
        with self.as_edited():
            review = self._fully(file) if file.is_answered else self.review(file.document)
        shown = file.shown if file.is_answered else None
        file.shown, file.is_due = review, review.reuse is not None
        if shown is None or set(shown.findings) != set(review.findings):
            self._publish(review)

    def review(self, document: Document) -> Review:
        """The quickest to be had of this very text."""
        file = self._open[document.uri]
        if file.latest and file.latest.document is document:
            return file.latest
        quick = file.full and quick_review(document, self.store, file.full)
        return self._noted(file, quick) if quick else self._fully(file)

    def with_words(self, document: Document, typing_at: int | None = None) -> Review:
        """A review with a game, even if the header is broken just now.

        A line that is being typed has little to add to the words, and is not waited for.
        """
        file = self._open[document.uri]
        if file.latest and file.sound and _differ_only_at(file.sound.document, document, typing_at):
            return file.sound
        review = self.review(document)
        return file.sound or review

    def _fully(self, file: _Open) -> Review:
        latest = file.latest
        if latest and latest.document is file.document and latest.reuse is None:
            return latest
        review = full_review(file.document, self.store)
        file.full = review if review.book else file.full
        return self._noted(file, review)

    def _noted(self, file: _Open, review: Review) -> Review:
        file.latest = review
        file.sound = review if review.book and review.book.units else file.sound
        return review


def _differ_only_at(old: Document, new: Document, offset: int | None) -> bool:
    edit = edit_between(old.text, new.text)
    is_one_line = "\n" not in new.text[edit.start : edit.new_end].strip()
    return offset is not None and edit.start <= offset <= edit.new_end and is_one_line
