"""Whether a piece may do something, and by which rule."""

from typing import NamedTuple

from houserules.ir.clauses import Permission
from houserules.ir.expressions import ALL_UNITS, NOWHERE, Spaces, Type
from houserules.ir.rulebook import Provision
from houserules.ir.vocabulary import ACTS, AIR, SEA
from houserules.ir.vocabulary.acts import BE_DESTROYED, ENTER
from houserules.referee.combining import Claim, Contest, outranks
from houserules.referee.pieces import Piece
from houserules.referee.scene import Scene
from houserules.referee.selecting import fits
from houserules.referee.view import View


class Verdict(NamedTuple):
    """There is no `provision` if no rule speaks of the matter."""

    allowed: bool
    provision: Provision[Permission] | None = None

    def __bool__(self) -> bool:
        return self.allowed

    @property
    def rule(self) -> str:
        return self.provision.rule.name if self.provision else ""


_UNSPOKEN = {True: Verdict(True), False: Verdict(False)}


def may(scene: Scene, piece: Piece, act: str, target: Piece | None = None) -> Verdict:
    return may_at(scene.view_of(piece), act, target)


def may_at(subject: View, act: str, target: Piece | None = None) -> Verdict:
    """For the piece at hand, in the space at hand."""
    assert subject.piece
    if (act, subject.piece.unit) not in subject.scene.book.permissions:
        return _UNSPOKEN[act in ACTS and ACTS[act].usually]
    key = act, subject.piece, target, subject.space, subject.journey
    return subject.scene.remember(
        key, lambda: decide(subject, act, target, claims_on(subject, act, target))
    )


def claims_on(subject: View, act: str, target: Piece | None) -> list[Claim[Permission]]:
    scene, piece, claims = subject.scene, subject.piece, []
    assert piece
    for provision in scene.book.permissions.get((act, piece.unit), ()):
        clause = provision.clause
        holders = scene.bound_by(provision.rule, subject, clause.units)
        holders = [it for it in holders if scene.standing.copies(it.nation, provision.rule)]
        if clause.spaces:
            holders = [it for it in holders if fits(it, clause.spaces, subject.space)]
        if not holders or not holders[0].is_about(clause.units) or _overreaches(subject, clause):
            continue
        if clause.targets and target:
            if not subject.selects(clause.targets, target):
                continue
            # A rule that shields units from the enemy shields only its holder's.
            holders = [
                it for it in holders if it.role is subject.role or it.nation == target.nation
            ]
        if any(it.holds(clause.condition) for it in holders):
            claims.append(Claim(provision, clause.allowed))
    return claims


def decide(
    subject: View, act: str, target: Piece | None, claims: list[Claim[Permission]]
) -> Verdict:
    scene, piece = subject.scene, subject.piece
    assert piece
    if not claims:
        return _UNSPOKEN[act in ACTS and ACTS[act].usually]
    is_somewhere = act in ACTS and ACTS[act].takes is Type.SPACES and subject.space != NOWHERE
    deed = f"{act} {target.unit}" if target else f"{act} ({subject.space})" if is_somewhere else act
    contest = Contest(scene.book, f"whether {piece.unit} may {deed}", claims)
    contest.eliminate(outranks)
    contest.agree(contest.claims, lambda claim: "allowed" if claim.value else "forbidden")
    return Verdict(contest.claims[0].value is True, contest.claims[0].provision)


def _overreaches(subject: View, clause: Permission) -> bool:
    """To open the other element to a unit, a line must say both which units and which spaces."""
    if not (clause.allowed and clause.act == ENTER.name and subject.piece):
        return False
    scene, spaces = subject.scene, clause.spaces or Spaces()
    is_at_home = scene.kind(subject.piece) in (AIR, scene.book.atlas.kind(subject.space))
    is_pointed = (spaces.kind or spaces.named) and ALL_UNITS not in clause.units.groups
    return not (is_at_home or subject.piece.aboard or is_pointed)


def can_carry(scene: Scene, piece: Piece, damage: int) -> bool:
    """Only a piece that hits cannot destroy can have taken all of them."""
    hits = scene.number(piece, "hits") if damage else 1
    return damage < hits or (damage == hits and not may(scene, piece, BE_DESTROYED.name))


def can_stand(scene: Scene, piece: Piece, space: str) -> bool:
    """Whether a space is the piece's element, or is a harbor that a rule opens to a ship."""
    kind = scene.kind(piece)
    if kind in (AIR, scene.book.atlas.kind(space)):
        return True
    return kind == SEA and may_at(scene.view_of(piece)._replace(space=space), ENTER.name).allowed
