"""Examples as they were told, kept until their game or the program changes.

Playing them all takes longer than the rest of a site.
"""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import houserules
from houserules.ir.codec import to_json
from houserules.ir.rulebook import Rulebook
from houserules.publish.site.stories import Line, story_of
from houserules.store import Store, digest


def stories_of(book: Rulebook, names: Sequence[str], store: Store) -> dict[str, list[list[Line]]]:
    """For each of these rules, the story of each of its examples."""
    entry = f"stories {book.program.recipe.base} {' '.join(names)}"
    key = digest(_program(), json.dumps(to_json(book.program)))
    if kept := store.read(entry, key):
        told = json.loads(kept).items()
        return {name: [[Line(*it) for it in story] for story in each] for name, each in told}
    rules = (book.rules[it] for it in names)
    stories = {rule.name: [story_of(book, rule, it) for it in rule.examples] for rule in rules}
    store.write(entry, key, json.dumps(stories).encode())
    return stories


@cache
def _program() -> str:
    modules = sorted(Path(houserules.__file__).parent.rglob("*.py"))
    return digest(*(it.read_bytes() for it in modules if it.parent.name not in ("cli", "paper")))
