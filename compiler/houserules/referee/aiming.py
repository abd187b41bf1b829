"""`aim`, `pick` and `score`: what a hit does, by the face that its die shows."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from houserules.ir.clauses import Aiming
from houserules.record import replace
from houserules.referee.dice import Aim, Band, Focus, Pool, Roll, Shot, Throw
from houserules.referee.scene import Scene

_NO_FOCUS = Focus()


class _Line(NamedTuple):
    """A clause as it stands for one shot."""

    rule: str
    face: int
    targets: Aim
    picked: bool
    worth: int


class _Hit(NamedTuple):
    face: int
    focus: Focus
    worth: int


def aimed(scene: Scene, roll: Roll) -> Roll:
    """The roll with an aim of its own for each kind of hit. Those that are picked come first."""
    lines = {
        (shot, throw is shot): list(_lines(scene, shot, by_face=throw is shot))
        for throw in (roll.throws if scene.book.live(Aiming) else ())
        for shot in throw.shots
    }
    if not any(lines.values()):
        return roll
    hits = {key: list(_hits(key[0], them)) for key, them in lines.items()}
    kinds = sorted(
        {(shot.aim, it.focus) for (shot, _), them in hits.items() for it in them},
        key=lambda it: (not it[1].picked, not it[1].preferred, it),
    )

    def banded(shot: Shot, by_face: bool) -> Shot:
        key = shot, by_face
        bands = [Band(it.face, kinds.index((shot.aim, it.focus)), it.worth) for it in hits[key]]
        rules = tuple(dict.fromkeys((*shot.rules, *(it.rule for it in lines[key]))))
        return replace(shot, aim=bands[-1].aim, bands=tuple(bands), rules=rules)

    throws: Iterator[Throw] = (
        banded(it, True)
        if isinstance(it, Shot)
        else Pool(tuple(banded(shot, False) for shot in it.shots))
        for it in roll.throws
    )
    foci = tuple(focus for _, focus in kinds if focus != _NO_FOCUS)
    return Roll(roll.role, tuple(throws), tuple(roll.aims[aim] for aim, _ in kinds), foci)


def _lines(scene: Scene, shot: Shot, by_face: bool) -> Iterator[_Line]:
    """Pooled dice show no face of their own, so lines that ask for one pass them by."""
    firer, found = scene.view_of(shot.piece), []
    for provision in scene.book.live(Aiming):
        units = provision.clause.units
        holders = scene.applications(provision, units, scene.bound_by(provision.rule, firer, units))
        found += [(provision.rule, provision.clause, it) for it in holders[:1]]
    for rule, line, view in found:
        is_overridden = any(scene.book.overrides(other, rule) for other, *_ in found)
        if not is_overridden and (by_face or not line.face):
            face = min(view.count(line.face), shot.value) if line.face else shot.value
            targets = tuple(it for it in shot.targets if firer.selects(line.targets, it))
            yield _Line(rule.name, face, targets, line.picked, view.count(line.worth))


def _hits(shot: Shot, lines: list[_Line]) -> Iterator[_Hit]:
    """Lines never clash: a hit goes first on the targets that most of them name."""
    for face in sorted({shot.value, *(it.face for it in lines)} - {0}):
        due = [it for it in lines if face <= it.face]
        votes = Counter(target for it in due for target in it.targets)
        levels = sorted({votes[it] for it in shot.targets}, reverse=True)[:-1]
        preferred = (tuple(it for it in shot.targets if votes[it] == level) for level in levels)
        focus = Focus(tuple(preferred), any(it.picked for it in due))
        yield _Hit(face, focus, max((it.worth for it in due), default=1))
