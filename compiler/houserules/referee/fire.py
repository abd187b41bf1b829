"""Who fires in a step, at what, and with which dice."""

from collections import Counter, defaultdict
from collections.abc import Container, Hashable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import groupby

from houserules.diagnostics import Code, fault
from houserules.ir.clauses import Volley
from houserules.ir.expressions import (
    EVERY_UNIT,
    ROLES,
    Expression,
    Fact,
    Figure,
    Role,
    Type,
    Units,
    Whose,
)
from houserules.ir.node import walk
from houserules.ir.rulebook import Provision, Rulebook
from houserules.ir.vocabulary import CHOICES, FIRE
from houserules.ir.vocabulary.acts import HIT
from houserules.record import replace
from houserules.referee.aiming import aimed
from houserules.referee.casualties import can_be_hit
from houserules.referee.combining import Reckoning
from houserules.referee.dice import Aim, Pool, Roll, Shot, Throw
from houserules.referee.grouping import in_groups
from houserules.referee.permissions import may_at
from houserules.referee.pieces import IN_RANGE, Piece, Place, first, grouped
from houserules.referee.scene import Scene
from houserules.referee.support import with_support
from houserules.referee.view import View

_MOST_DICE = 100_000
_MOST_SIDES = 1000
_OFFSHORE = Fact("offshore")
_KINDS = list(CHOICES[Type.KIND])
_OWN_FIGURES = {role: (fire, f"{fire} dice", f"{fire} dice kept") for role, fire in FIRE.items()}


def give_orders(scene: Scene, only: Container[Piece] | None = None, anew: str = "") -> Scene:
    """Fixes the step and the volleys in which pieces fire this round: all, or `only` some.

    For a step that is fought `anew`, the orders for all other steps stand.
    """
    volleys: dict[Piece, list[Provision[Volley]]] = defaultdict(list)
    present = {piece.unit for piece, _ in scene.position.pieces}
    holders = [scene.view(role, nation) for role in ROLES for nation in scene.nations(role)]
    for provision in scene.book.live(Volley):
        volley = provision.clause
        if present.isdisjoint(scene.book.names_among(volley.firers)):
            continue
        firers = replace(volley.firers, whose=Whose.YOUR)
        for holder in holders:
            copies = scene.standing.copies(holder.nation, provision.rule)
            for piece, _ in scene.members(holder, firers) if copies else ():
                if piece.place in IN_RANGE and scene.view_of(piece).holds(volley.condition):
                    volleys[piece] += [provision] * copies

    def is_overridden(volley: Provision[Volley], piece: Piece) -> bool:
        rivals = (it for it in volleys[piece] if it.clause.step == volley.clause.step)
        return any(scene.book.overrides(it.rule, volley.rule) for it in rivals)

    def ordered(piece: Piece) -> Piece:
        if only is not None and piece not in only:
            return piece
        step = str(scene.figure(piece, "firing step")) if piece.place is Place.FIELD else ""
        due = [it for it in volleys[piece] if not is_overridden(it, piece)]
        numbers = [it.number for it in due if anew in ("", it.clause.step)]
        if anew:
            step, numbers = step if step == anew else piece.step, sorted([*numbers, *piece.volleys])
        return piece._replace(step=step, volleys=tuple(numbers))

    pieces = grouped((ordered(piece), count) for piece, count in scene.position.pieces)
    return scene.at(replace(scene.position, pieces=pieces))


def volleys_in(scene: Scene, step: str) -> list[Provision[Volley]]:
    return [it for it in scene.book.provisions(Volley) if it.clause.step == step]


def roll_of(scene: Scene, role: Role) -> Roll:
    """What one side rolls in the scene's step."""
    scene = _unhurt(scene)
    shots = list(shots_of(scene, role))
    if sum(shot.dice for shot in shots) > _MOST_DICE:
        raise fault(Code.OUT_OF_RANGE, f"The {role} would roll over {_MOST_DICE:,} dice at once.")
    aims: list[Aim] = []
    throws: list[Throw] = []
    pools: dict[Hashable, list[Shot]] = defaultdict(list)
    groups: dict[Hashable, list[Shot]] = defaultdict(list)
    supported = with_support(scene)
    everyone = targets_of(scene, role.other) if shots else ()
    for shot in sorted(shots, key=lambda it: _placing_order(scene, it, everyone)):
        if aims[-1:] != [shot.targets]:
            aims.append(shot.targets)
        shot = replace(shot, aim=len(aims) - 1)
        method = supported.reckon(supported.view_of(shot.piece), "dice method")
        rules = (*shot.rules, *(claim.rule.name for claim in method.applied))
        if method.value == "pooled":
            key = shot.sides, (shot.volley if shot.by_target_type else shot.aim)
            pools[key].append(replace(shot, rules=rules))
        elif method.value == "grouped" and shot.per_set == 1:
            groups[shot.sides, shot.value, shot.aim].append(replace(shot, rules=rules))
        else:
            throws.append(shot)
    throws += [it for alike in groups.values() for it in in_groups(alike)]
    throws += [Pool(tuple(pooled)) for pooled in pools.values()]
    throws.sort(key=lambda throw: throw.value)
    return aimed(supported, Roll(role, tuple(throws), tuple(aims)))


def explained(scene: Scene, roll: Roll) -> Roll:
    """Each shot also names the rules that chose its step, though they change no die."""
    scene = _unhurt(scene)

    def shot_of(shot: Shot) -> Shot:
        timing = [] if shot.volley else [scene.reckon(scene.view_of(shot.piece), "firing step")]
        rules = _rules_of(timing)
        return replace(shot, rules=tuple(dict.fromkeys(rules + shot.rules))) if rules else shot

    throws = (
        Pool(tuple(map(shot_of, it.shots))) if isinstance(it, Pool) else shot_of(it)
        for it in roll.throws
    )
    return replace(roll, throws=tuple(throws))


def _unhurt(scene: Scene) -> Scene:
    """Hits that have yet to take effect split up like pieces, which must not change any dice."""
    pieces = scene.position.pieces
    if not any(it.struck or it.wounds for it, _ in pieces):
        return scene
    return scene.at(replace(scene.position, pieces=grouped((it.unhurt, n) for it, n in pieces)))


def _placing_order(scene: Scene, shot: Shot, everyone: Aim) -> tuple[object, ...]:
    """Hits that are barred from some unit go first, those of land, sea and air units in turn."""
    is_free = shot.targets == everyone and not is_barred(scene, shot)
    kind = 0 if is_free else _KINDS.index(scene.kind(shot.piece))
    if shot.by_target_type:
        return is_free, kind, sorted(scene.number(it, "cost") for it in shot.targets), shot.targets
    return is_free, kind, [len(shot.targets)], shot.targets


def is_barred(scene: Scene, shot: Shot) -> bool:
    """Whether there is a type of unit, in the fight or not, that the firer may not hit."""
    if not (disputed := _disputed_targets(scene.book, shot.piece.unit)):
        return False
    role, firer = shot.piece.role.other, scene.view_of(shot.piece.at_ease)
    nation = scene.position.circumstances.leader(role)
    strangers = (Piece(role, unit, nation) for unit in disputed)
    return scene.remember(
        ("what may be hit", firer.piece),
        lambda: not all(may_at(firer, HIT.name, it) for it in strangers),
    )


def shots_of(scene: Scene, role: Role) -> Iterator[Shot]:
    step, present = scene.position.step, scene.pieces(role, *IN_RANGE)
    due = {number for piece, _ in present for number in piece.volleys}
    volleys = [it for it in volleys_in(scene, step) if it.number in due] if due else []
    if not volleys and all(piece.step != step for piece, _ in present):
        return
    if not scene.pieces(role.other, *IN_RANGE):
        return
    scene = _unhurt(scene)
    shots = [
        *_ordinary(scene, role),
        *(it for each in volleys for it in _volley(scene, role, each)),
    ]
    live = [shot for shot in shots if shot.dice and shot.kept and shot.value > 0 and shot.targets]
    yield from _one_per_target(scene, live) if scene.book.steps[step].one_die_per_target else live


def _ordinary(scene: Scene, role: Role) -> Iterator[Shot]:
    supported, everyone = with_support(scene), targets_of(scene, role.other)
    for piece, count in supported.pieces(role):
        if piece.step == scene.position.step:
            view = supported.view_of(piece)
            own = supported.remember(("the dice", view.piece), partial(_own_dice, view))
            targets = _legal(scene, piece, EVERY_UNIT, everyone)
            yield replace(own, firers=count, sets=own.sets * count, targets=targets)


def _own_dice(view: View) -> Shot:
    """Those of one piece, at no target as yet."""
    figures = [view.scene.reckon(view, it) for it in _OWN_FIGURES[view.role]]
    value, dice, kept = (int(it.number) for it in figures)
    shot = _shot(view, 1, dice, value, (), _rules_of(figures))
    return replace(shot, sets=1, per_set=dice, kept=kept) if kept < dice else shot


def _volley(scene: Scene, role: Role, provision: Provision[Volley]) -> Iterator[Shot]:
    supported, volley = with_support(scene), provision.clause
    hits_on = volley.hits_on or scene.book.steps[volley.step].hits_on or Figure(FIRE[role])
    place = Place.OFFSHORE if _OFFSHORE in volley.targets.traits else Place.FIELD
    in_range = targets_of(scene, role.other, place)
    for nation in scene.nations(role):
        ready = [
            (piece, count)
            for piece, count in supported.pieces(role, *IN_RANGE)
            if piece.nation == nation and provision.number in piece.volleys
        ]
        if volley.most_firers and ready:
            ready.sort(key=lambda it: -_strength(supported.view_of(it[0]), volley.dice, hits_on))
            ready = first(ready, scene.view(role, nation).count(volley.most_firers))
        for piece, count in ready:
            legal = _legal(scene, piece, volley.targets, in_range)
            by_type = (tuple(it) for _, it in groupby(legal, key=lambda it: (it.unit, it.nation)))
            for targets in by_type if volley.by_target_type else [legal]:
                view = supported.view_of(piece)._replace(targets=_number_of(scene, targets))
                dice = count * view.count(volley.dice) * piece.volleys.count(provision.number)
                rules = (provision.rule.name, *_rules_behind(view, hits_on, volley.dice))
                shot = _shot(view, count, dice, view.count(hits_on), targets, rules)
                title = volley.title or volley.name.replace("-", " ")
                shot = replace(shot, volley=title, unlimited=volley.unlimited)
                yield replace(shot, by_target_type=volley.by_target_type)


def _strength(view: View, dice: Expression, hits_on: Expression) -> int:
    view = view._replace(targets=1)
    return view.count(dice) * view.count(hits_on)


def _shot(view: View, firers: int, dice: int, value: int, aim: Aim, rules: tuple[str, ...]) -> Shot:
    assert view.piece
    sides = int(view.scene.reckon(view, "die size").number)
    if not 2 <= sides <= _MOST_SIDES:
        raise fault(Code.OUT_OF_RANGE, f"A die has 2 to {_MOST_SIDES:,} sides, not {sides}.")
    return Shot(
        view.piece, firers, dice, min(value, sides), sides, aim, tuple(dict.fromkeys(rules))
    )


def _rules_behind(view: View, *expressions: Expression) -> tuple[str, ...]:
    figures = (it for it in walk(expressions, Figure) if not it.printed)
    return _rules_of(view.scene.reckon(view.subject_of(it), it.quantity) for it in figures)


def _rules_of(reckonings: Iterable[Reckoning]) -> tuple[str, ...]:
    return tuple(claim.rule.name for reckoning in reckonings for claim in reckoning.applied)


def targets_of(scene: Scene, role: Role, place: Place = Place.FIELD) -> Aim:
    return tuple(it for it, _ in scene.pieces(role, place) if can_be_hit(scene, it))


def _legal(scene: Scene, firer: Piece, units: Units, in_range: Aim) -> Aim:
    disputed = _disputed_targets(scene.book, firer.unit)
    if units is EVERY_UNIT and not disputed:
        return in_range
    view = scene.view_of(firer.at_ease)

    def legal() -> Aim:
        named = (it for it in in_range if units is EVERY_UNIT or view.selects(units, it))
        return tuple(it for it in named if it.unit not in disputed or may_at(view, HIT.name, it))

    return scene.remember(("what may be hit", view.piece, units, in_range), legal)


@lru_cache(maxsize=1024)
def _disputed_targets(book: Rulebook, unit: str) -> tuple[str, ...]:
    """The types of which some line says whether the unit may hit them. It may hit all others."""
    lines = book.permissions.get((HIT.name, unit), ())
    named = {name for it in lines for name in book.names_among(it.clause.targets or EVERY_UNIT)}
    return tuple(it for it in book.units if it in named)


def _number_of(scene: Scene, targets: Aim) -> int:
    return sum(count for piece, count in scene.position.pieces if piece in targets)


def _one_per_target(scene: Scene, shots: list[Shot]) -> Iterator[Shot]:
    """The best dice are the ones that are rolled; at equal value, those with the fewest targets."""
    free = Counter(dict(scene.position.pieces))
    yield from (it for it in shots if it.unlimited)
    limited = (it for it in shots if not it.unlimited)
    for shot in sorted(limited, key=lambda it: (-it.value, len(it.targets))):
        claimed = first(((target, free[target]) for target in shot.targets), shot.sets)
        free.subtract(dict(claimed))
        if sets := sum(count for _, count in claimed):
            yield replace(shot, sets=sets)
