"""The rules that a game keeps for itself, and where they came from."""

import base64
import json
import os
import shlex
import zlib
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from houserules.diagnostics import raise_errors
from houserules.ir.codec import from_json, to_json
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Program, RuleSet
from houserules.resolve.fitting import fit
from houserules.resolve.games import Adjustments, load_leniently
from houserules.resolve.linker import gather
from houserules.resolve.targets import names_a_path
from houserules.store import Store

_WIDTH = 96
_MOST_BYTES = 200_000_000


@dataclass(frozen=True)
class Request:
    """Rules as they were asked for."""

    targets: tuple[str, ...]
    adjustments: Adjustments

    def as_json(self) -> str:
        stated = {key: value for key, value in asdict(self.adjustments).items() if value}
        return json.dumps({"rules": self.targets, **stated})

    @staticmethod
    def from_json(text: str) -> "Request":
        fields: Any = {
            key: it if isinstance(it, str) else tuple(it) for key, it in json.loads(text).items()
        }
        return Request(tuple(fields.pop("rules")), Adjustments(**fields))

    def seen_from(self, folder: Path) -> "Request":
        """With its files named from the folder of the game, so that they can be moved together."""
        here = Path()
        return self._with_paths(lambda it: _relative(it, folder) if names_a_path(it, here) else it)

    def found_from(self, folder: Path) -> "Request":
        return self._with_paths(lambda it: _joined(folder, it) if names_a_path(it, folder) else it)

    def _with_paths(self, change: Callable[[str], str]) -> "Request":
        added = tuple(map(change, self.adjustments.added))
        return Request(tuple(map(change, self.targets)), replace(self.adjustments, added=added))

    def amended(self, targets: tuple[str, ...], more: Adjustments) -> "Request":
        """New rules start afresh. Options alone come on top of the old ones, and may undo them."""
        if targets:
            return Request(targets, replace(more, setup=more.setup or self.adjustments.setup))
        old = self.adjustments
        return Request(
            self.targets,
            Adjustments(
                (*(it for it in old.added if it not in more.dropped), *more.added),
                (
                    *(it for it in old.dropped if it not in more.added),
                    *(it for it in more.dropped if it not in old.added),
                ),
                more.base or old.base,
                (
                    *(
                        it
                        for it in old.preferred
                        if ":".join(it.split(":")[::-1]) not in more.preferred
                    ),
                    *more.preferred,
                ),
                (*old.tuned, *more.tuned),
                more.setup or old.setup,
            ),
        )

    def __str__(self) -> str:
        return shlex.join([*self.targets, *self.adjustments.as_options()])


def _relative(target: str, folder: Path) -> str:
    try:
        name = Path(os.path.relpath(target, folder)).as_posix()
    except ValueError:  # It is on another drive.
        return Path(os.path.abspath(target)).as_posix()
    # A rule of that very folder must not pass for the name of a set.
    return name if "/" in name or os.path.exists(target) else f"./{name}"


def _joined(folder: Path, target: str) -> str:
    return (folder / target).as_posix() if folder.parts else target


def playable(request: Request, store: Store) -> Rulebook:
    """The rules, unless they have a fault, or a conflict between rules that are switched on."""
    from houserules.analysis.check import check  # A game under way does without.

    book, findings = load_leniently(
        request.targets, request.adjustments, store, with_examples=False
    )
    raise_errors(findings)
    raise_errors(
        it for it in check(book, findings, thorough=False) if book.in_play.issuperset(it.rules)
    )
    return book


def pinned(book: Rulebook) -> tuple[str, ...]:
    """The compiled rules without their examples and sources, as lines of Base64."""

    def bare(ruleset: RuleSet) -> RuleSet:
        rules = tuple(replace(it, examples=()) for it in ruleset.rules)
        board = ruleset.board if ruleset.name in book.editions else None
        return replace(ruleset, rules=rules, board=board)

    sets = tuple(map(bare, book.program.sets))
    document = json.dumps(to_json(replace(book.program, sets=sets), with_spans=False))
    text = base64.b64encode(zlib.compress(document.encode(), 9)).decode()
    return tuple(text[at : at + _WIDTH] for at in range(0, len(text), _WIDTH))


@lru_cache(maxsize=8)
def unpinned(lines: tuple[str, ...]) -> Rulebook:
    """Rules that were sound when they were pinned are not checked again."""
    data = zlib.decompressobj().decompress(base64.b64decode("".join(lines)), _MOST_BYTES)
    return fit(gather(from_json(json.loads(data), Program)))[0]
