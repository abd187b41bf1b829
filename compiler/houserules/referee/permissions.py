"""Whether a piece may do something, and by which rule."""

from typing import NamedTuple

from houserules.ir.clauses import Permission
from houserules.ir.vocabulary import ACTS
from houserules.referee.combining import Claim, Contest, outranks
from houserules.referee.pieces import Piece
from houserules.referee.scene import Scene


class Verdict(NamedTuple):
    """`rule` is empty if no rule speaks of the matter."""

    allowed: bool
    rule: str = ""

    def __bool__(self) -> bool:
        return self.allowed


def may(scene: Scene, piece: Piece, act: str, target: Piece | None = None) -> Verdict:
    return scene.remember((act, piece, target), lambda: _decide(scene, piece, act, target))


def _decide(scene: Scene, piece: Piece, act: str, target: Piece | None) -> Verdict:
    subject, claims = scene.view_of(piece), []
    for provision in scene.book.provisions(Permission):
        clause = provision.clause
        if clause.act != act or not subject.is_about(clause.units):
            continue
        holders = scene.holders(subject, clause.units)
        if clause.targets and target:
            if not subject.selects(clause.targets, target):
                continue
            # A rule that shields units from the enemy shields only its holder's.
            holders = [it for it in holders if it.role is piece.role or it.nation == target.nation]
        if scene.applications(provision, None, holders):
            claims.append(Claim(provision, clause.allowed))
    if not claims:
        return Verdict(act in ACTS and ACTS[act].usually)
    deed = f"{act} {target.unit}" if target else act
    contest = Contest(scene.book, f"whether {piece.unit} may {deed}", claims)
    contest.eliminate(outranks)
    contest.agree(contest.claims, lambda claim: "allowed" if claim.value else "forbidden")
    return Verdict(contest.claims[0].value is True, contest.claims[0].rule.name)
