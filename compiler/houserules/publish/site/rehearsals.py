"""Plays a game's examples once, both to tell them on the site and to test them."""

import json
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path

from houserules.analysis.examples import named_rules, run_example
from houserules.diagnostics import Finding
from houserules.ir.rulebook import Rulebook
from houserules.publish.site import claims, stories
from houserules.publish.site.cache import Slot, slot_for
from houserules.publish.site.stories import Line, Part, story_of
from houserules.publish.site.workers import Workers
from houserules.store import Store


class Rehearsal:
    """It starts at once. The rules that were named are played, and those that are to be `told`."""

    def __init__(self, book: Rulebook, told: Sequence[str], store: Store, workers: Workers) -> None:
        self._book = book
        names = list(dict.fromkeys([*told, *(it.name for it in named_rules(book))]))
        tellers = (Path(str(it.__file__)).read_bytes() for it in (stories, claims))
        slot = slot_for(store, "examples", [book], *tellers, *names)
        kept = slot.read()
        self._wait: Callable[[], bytes] = (
            (lambda: kept) if kept else workers.start(partial(_play, names, slot), [book])
        )

    @cached_property
    def stories(self) -> dict[str, list[list[Line]]]:
        """For each rule, the story of each of its examples."""
        played = json.loads(self._wait()).items()
        return {name: [[Line(*it) for it in story] for story in all_] for name, all_ in played}

    def verdicts(self) -> list[Finding | None]:
        """Why each example of the named rules fails. Only one that does is played again."""
        return [
            run_example(self._book, rule, example) if _fails(story) else None
            for rule in named_rules(self._book)
            for example, story in zip(rule.examples, self.stories[rule.name], strict=True)
        ]


def _fails(story: list[Line]) -> bool:
    return any(it.part == Part.FAILURE for it in story)


def _play(names: list[str], slot: Slot, books: Sequence[Rulebook]) -> bytes:
    (book,) = books
    rules = (book.rules[it] for it in names)
    told = {rule.name: [story_of(book, rule, it) for it in rule.examples] for rule in rules}
    slot.write(content := json.dumps(told).encode())
    return content
