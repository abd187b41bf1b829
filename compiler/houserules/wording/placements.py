"""Neighbouring lines that place new units, told as one."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, takewhile

from houserules.ir.effects import Effect, Statement, Verb
from houserules.ir.expressions import constant
from houserules.wording import places
from houserules.wording.deeds import IN_RESERVE, deed, subjects
from houserules.wording.english import listed, phrase
from houserules.wording.voice import Voice


def companions(effect: Effect, rest: Sequence[Statement]) -> list[Effect]:
    """The next lines that differ from it only in their units, or in the one space they name."""
    is_shared = effect.destination in (None, IN_RESERVE) or (
        effect.spread and not effect.most_in_each
    )
    told = set()

    def is_alike(line: Statement) -> bool:
        if not isinstance(line, Effect) or constant(line.count) is None:
            return False
        is_repeated = (line.units, line.destination) in told
        told.add((line.units, line.destination))
        where = line.destination if _is_pinned(effect) and _is_pinned(line) else effect.destination
        alike = replace(effect, units=line.units, count=line.count, destination=where)
        return line == alike and not is_repeated

    is_plain = effect.verb is Verb.PLACE and not effect.for_each and is_alike(effect)
    if not (is_plain and (is_shared or _is_pinned(effect))):
        return []
    return [it for it in takewhile(is_alike, rest) if isinstance(it, Effect)]


def _is_pinned(effect: Effect) -> bool:
    where = effect.destination
    return bool(where and where != IN_RESERVE and places.is_one(where) and places.is_listed(where))


def deeds(voice: Voice, effects: Sequence[Effect]) -> str:
    """For a line and its companions."""
    if len({it.destination for it in effects}) == 1:
        return deed(voice, *effects)
    lots = [
        (listed(subjects(voice, it) for it in run), places.spaces(voice, where))
        for where, run in groupby(effects, lambda it: it.destination)
        if where
    ]
    said = []
    for units, alike in groupby(lots, lambda lot: lot[0]):
        spaces = [space for _, space in alike]
        said.append(phrase(units, "in", "each of" * (len(spaces) > 1), listed(spaces)))
    return f"place {'; '.join(said)}"
