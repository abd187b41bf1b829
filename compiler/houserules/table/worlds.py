"""A position between acts as lines of a game file, and back. Each is a word and a JSON list."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Any

from houserules.ir.expressions import Value
from houserules.referee.frozen import Frozen
from houserules.referee.pieces import board_piece
from houserules.referee.world import Key, World

# The names in the file are part of its format, whatever a piece calls them.
_DETAILS = {
    "landed": "landed",
    "marks": "marks",
    "damage": "damage",
    "hull": "hull",
    "aboard": "aboard",
    "moved": "moved",
    "deeds": "deeds",
    "came from": "came_from",
    "came by": "came_by",
    "beachhead": "beachhead",
    "started": "started",
}


def write_world(world: World) -> Iterator[str]:
    for word, items in _entries(world):
        yield f"{word} {json.dumps(items)}"


def _entries(world: World) -> Iterator[tuple[str, Any]]:
    yield from (("round", [world.round]), ("turns", world.turns), ("phases", world.phases))
    yield "winner", [world.winner]
    yield from (("has", it) for it in world.holdings)
    yield from (("placed", it) for it in world.placed)
    yield from (("settled", it) for it in world.settled)
    for key, value in sorted(world.figures.items()):
        yield (
            "number" if isinstance(value, Fraction) else "value",
            [*key, value if isinstance(value, str | bool) else str(value)],
        )
    for word, holders in (
        ("holds", world.holders),
        ("held", world.earlier),
        ("lost", world.former),
    ):
        spaces = defaultdict(list)
        for space, nation in sorted(holders.items()):
            spaces[nation].append(space)
        yield from ((word, [nation, *its]) for nation, its in sorted(spaces.items()))
    for piece, count in world.everything():
        bare = board_piece(piece.unit, piece.nation, piece.space)
        details = {
            word: getattr(piece, name)
            for word, name in _DETAILS.items()
            if getattr(piece, name) != getattr(bare, name)
        }
        yield "pieces", [piece.space, piece.nation, count, piece.unit, *filter(None, [details])]


def read_world(lines: Iterable[str]) -> World:
    """Raises what `json` and unpacking do, if the lines are not those of a world."""
    found: dict[str, list[Any]] = defaultdict(list)
    for line in lines:
        word, items = line.split(None, 1)
        found[word].append(_frozen(json.loads(items)))

    def holders(word: str) -> Frozen[str, str]:
        return Frozen({space: nation for nation, *spaces in found[word] for space in spaces})

    figures: dict[Key, Value] = {Key(*key): Fraction(value) for *key, value in found["number"]}
    world = World(
        holders=holders("holds"),
        earlier=holders("held"),
        former=holders("lost"),
        figures=Frozen(figures | {Key(*key): value for *key, value in found["value"]}),
        holdings=tuple(found["has"]),
        round=found["round"][0][0],
        turns=found["turns"][0],
        phases=found["phases"][0],
        placed=tuple(found["placed"]),
        settled=tuple(found["settled"]),
        winner=found["winner"][0][0],
    )
    pieces = []
    for space, nation, count, unit, *rest in found["pieces"]:
        details: Any = {
            _DETAILS[word]: _frozen(value) for each in rest for word, value in each.items()
        }
        pieces.append((board_piece(unit, nation, space)._replace(**details), count))
    return world.plus(pieces)


def _frozen(data: Any) -> Any:
    return tuple(map(_frozen, data)) if isinstance(data, list) else data
