"""What a fight does besides destroying units: to cash, to damage, to any figure that is kept."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from houserules.ir.declarations import Quantity
from houserules.record import replace
from houserules.referee.scene import Scene
from houserules.referee.world import Key, World


def changed_figures(start: Scene, worlds: dict[World, float]) -> dict[Key, dict[float, float]]:
    """For each figure that may change, the chance of each amount by which it does."""
    spreads = {}
    for key, quantity in _touched(start, worlds):
        if (before := _figure(start, start.world, key, quantity)) is None:
            continue
        spread: dict[float, float] = defaultdict(float)
        for world, chance in worlds.items():
            spread[(_figure(start, world, key, quantity) or 0) - before] += chance
        if any(spread):
            spreads[key] = dict(sorted(spread.items()))
    return spreads


def _touched(start: Scene, worlds: dict[World, float]) -> Iterator[tuple[Key, Quantity]]:
    entries = {it for world in worlds for it in world.figures.items()} - start.world.figures.items()
    for key in sorted({key.plain for key, _ in entries}):
        if quantity := start.book.quantities.get(key.name):
            yield key, quantity


def _figure(start: Scene, world: World, key: Key, quantity: Quantity) -> float | None:
    scene = start.at(replace(start.position, world=world))
    nation = next(iter(scene.book.nations_among([key.nation])), "")
    view = scene.view_for(nation or scene.position.circumstances.attacker)
    value = scene.printed(view._replace(space=key.space or view.space, rule=key.rule), quantity)
    return float(value) if isinstance(value, Fraction) else None
