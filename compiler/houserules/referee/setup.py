"""From what was said about a situation to a position, with the defaults filled in."""

from fractions import Fraction
from typing import cast

from houserules.diagnostics import Code, fault, raise_errors
from houserules.ir.clashes import clashes
from houserules.ir.clauses import BATTLE
from houserules.ir.declarations import Business
from houserules.ir.expressions import NOBODY, NOWHERE, ROLES, Figure, Role, Value
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Approach, Control, Situation, Troop
from houserules.ir.spelling import agreeing
from houserules.ir.vocabulary import AIR, FACTS, LAND, SEA
from houserules.record import replace
from houserules.referee.facts import scene_of
from houserules.referee.permissions import can_carry
from houserules.referee.pieces import Piece, Place, grouped
from houserules.referee.position import Circumstances, Position
from houserules.referee.scene import Scene
from houserules.referee.start import bare_scene, has_house_set_up, starting_world


def in_force(book: Rulebook, situation: Situation) -> Rulebook:
    """The game with all that a situation speaks of switched on."""
    named = (*situation.switched_on, *(it.rule for it in situation.holdings))
    return book.switching_on(named, situation.switched_off)


def set_up(
    book: Rulebook, situation: Situation, asked_of: Role = Role.ATTACKER, is_battle: bool = True
) -> Scene:
    """`asked_of` is the role that the situation's `nation` takes, if it names no other for it."""
    book = in_force(book, situation)
    raise_errors(clashes(book))
    world = starting_world(book, fixtures_only=True)
    bare = bare_scene(book, world)
    attacker, defender = _leaders(bare, situation, asked_of)
    facts = _facts(bare, situation)
    numbers = {it: int(cast(Fraction, facts.pop(it))) for it in ("battle round", "game round")}
    holdings = tuple(sorted((it.nation, it.rule) for it in situation.holdings))
    phases = (
        it.name for it in book.phases.values() if is_battle and Business.FIGHTING in it.business
    )
    world = replace(
        world,
        holdings=holdings,
        round=numbers["game round"],
        turns=((attacker,),),
        phases=tuple(filter(None, [situation.phase or next(phases, "")])),
    )
    if _needs_staging(book, situation):
        from houserules.referee.hearing import staged  # Most questions do without the machine.

        world = staged(book, situation, world)
    engagement, space = situation.engagement or BATTLE * is_battle, situation.space or NOWHERE
    circumstances = Circumstances(attacker, defender, tuple(facts.items()), engagement, space)
    position = Position(circumstances, world, round=numbers["battle round"], step=situation.step)
    scene = scene_of(book, position)
    raise_errors(clashes(book, scene.standing.held_together))
    troops = [
        (arriving(scene, role, it), it) for role in ROLES for it in situation.party(role).troops
    ]
    scene = scene.at(
        replace(scene.position, pieces=grouped((it, troop.count) for it, troop in troops))
    )
    # How many hits a piece can take may depend on its company.
    if any(troop.damage for _, troop in troops):
        pieces = grouped((_damaged(scene, it, troop), troop.count) for it, troop in troops)
        scene = scene.at(replace(scene.position, pieces=pieces))
    if both := sorted({*scene.nations(Role.ATTACKER)} & {*scene.nations(Role.DEFENDER)}):
        raise fault(Code.SITUATION, f"{both[0]} is on both sides, and cannot attack itself.")
    return scene


def _needs_staging(book: Rulebook, situation: Situation) -> bool:
    is_changed = has_house_set_up(book)
    return bool(
        is_changed or situation.from_start or situation.board or situation.lacks or situation.space
    )


def set_up_battle(book: Rulebook, situation: Situation) -> Scene:
    """As `set_up`, for a battle that is to be fought."""
    if situation.step or situation.engagement:
        message = "A battle is fought from the start of a round."
        raise fault(Code.SITUATION, message, hint="A step or another fight is only for `ask`.")
    scene = set_up(book, situation)
    if not any(scene.number(piece, "hits") >= 1 for piece, _ in scene.pieces(Role.ATTACKER)):
        hint = 'Give its force, as in `--attack "3 UNIT, 1 UNIT"`.'
        raise fault(Code.SITUATION, "The attacker has no unit that can fight.", hint=hint)
    if scene.pieces(Role.ATTACKER, Place.OFFSHORE) and not any(
        piece.landed for piece, _ in scene.pieces(Role.ATTACKER)
    ):
        message = "Ships bombard in support of a landing, and no unit lands here."
        raise fault(Code.SITUATION, message, hint="Add a land unit to the attack.")
    return scene


def _leaders(scene: Scene, situation: Situation, asked_of: Role) -> tuple[str, str]:
    def stated(role: Role) -> str:
        party = situation.party(role)
        owners = [troop.nation for troop in party.troops]
        asked = situation.nation if role is asked_of else ""
        if asked == situation.party(role.other).nation:
            asked = ""
        return party.nation or asked or (owners[0] if owners and all(owners) else "")

    leaders = {role: stated(role) for role in ROLES}
    if all(leaders.values()):
        return leaders[Role.ATTACKER], leaders[Role.DEFENDER]
    usual = {role: str(scene.view(role).evaluate(Figure(f"usual {role}"))) for role in ROLES}
    said = [
        it.nation
        for it in situation.board
        if isinstance(it, Control) and situation.space in it.spaces
    ]
    holder, attacker = [scene.world.holder(situation.space), *said][-1], leaders[Role.ATTACKER]
    if holder != NOBODY and not leaders[Role.DEFENDER] and situation.has_forces:
        foes = [it for it in (attacker, *usual.values()) if it and not scene.are_allies(it, holder)]
        if foes and attacker in ("", foes[0]):
            return foes[0], holder
    for role in ROLES:
        owners = [troop.nation for troop in situation.party(role.other).troops]
        is_busy = usual[role] in (leaders[role.other], *owners)
        leaders[role] = leaders[role] or usual[role.other if is_busy else role]
    return leaders[Role.ATTACKER], leaders[Role.DEFENDER]


def _facts(scene: Scene, situation: Situation) -> dict[str, Value]:
    view = scene.view(Role.ATTACKER)
    stated = {setting.fact: view.evaluate(setting.value) for setting in situation.settings}
    facts = {name: view.evaluate(it.assumed) for name, it in FACTS.items() if it.assumed}
    if situation.space:
        del facts["territory value"]
        stated |= (
            {f"{scene.book.atlas.kind(situation.space)} battle": True}
            if situation.has_forces
            else {}
        )
    facts |= stated
    at_sea = _is_at_sea(scene.book, situation, stated)
    return facts | {"sea battle": at_sea, "land battle": not at_sea}


def _says(troop: Troop, one: str, many: str) -> str:
    return f"{troop.unit} {agreeing(troop.unit, one, many)}"


def _is_at_sea(book: Rulebook, situation: Situation, stated: dict[str, Value]) -> bool:
    troops = [it for role in ROLES for it in situation.party(role).troops if it.count]
    for troop in troops:
        kind = book.units[troop.unit].kind
        if troop.approach is Approach.OFFSHORE and kind != SEA:
            message = f"Only ships bombard, and {_says(troop, 'is not one', 'are not ships')}."
            raise fault(Code.SITUATION, message, troop.span)
    fighting = [it for it in troops if it.approach is not Approach.OFFSHORE]
    ships, ground = ([it for it in fighting if book.units[it.unit].kind == k] for k in (SEA, LAND))
    on_land = ground or {"amphibious", "land battle"} & stated.keys()
    if ships and on_land:
        why = (
            _says(ground[0], "fights", "fight") + " on land" if ground else "this is a land battle"
        )
        what = _says(ships[0], "is a ship", "are ships")
        message = f"A ship cannot take part in a land battle: {what}, and {why}."
        hint = "Ships that support a landing go under `--bombard`, and cargo is left out."
        raise fault(Code.SITUATION, message, ships[0].span, hint)
    if on_land and "sea battle" in stated:
        span = ground[0].span if ground else None
        raise fault(Code.SITUATION, "This cannot be both a sea battle and a land battle.", span)
    return bool(ships) or "sea battle" in stated


def _damaged(scene: Scene, piece: Piece, troop: Troop) -> Piece:
    damage = troop.damage
    if not can_carry(scene, piece, damage):
        hits = scene.number(piece, "hits")
        message = (
            f"No {troop.unit} can carry {_hits(damage)}: it is destroyed by {_hits(hits or 1)}."
        )
        raise fault(Code.SITUATION, message, troop.span)
    return piece._replace(damage=damage)


def arriving(scene: Scene, role: Role, troop: Troop) -> Piece:
    """An undamaged piece of a troop, as it enters this battle."""
    book, circumstances = scene.book, scene.position.circumstances
    unit = book.units[troop.unit]
    if (rule := book.declarer(unit)).name not in book.in_play:
        comes = _says(troop, "comes", "come")
        message = f"{comes} with {rule.name}, which is optional and switched off."
        raise fault(Code.SITUATION, message, troop.span, f"Add `--with {rule.name}`.")
    is_landing = role is Role.ATTACKER and dict(circumstances.facts).get("amphibious") is True
    return Piece(
        role,
        unit.name,
        troop.nation or circumstances.leader(role),
        Place.OFFSHORE if troop.approach is Approach.OFFSHORE else Place.FIELD,
        is_landing and troop.approach is Approach.DIRECT and unit.kind not in (SEA, AIR),
        troop.marks,
        space=circumstances.space,
    )


def _hits(count: int | Fraction) -> str:
    return "1 hit" if count == 1 else f"{count} hits"
