"""The order of play: who follows whom in a round, and which phases a turn has."""

from houserules.diagnostics import Code, fault
from houserules.ir.clauses import ROUND, TURN, Sequence, Skip
from houserules.ir.expressions import ALWAYS
from houserules.ir.rulebook import Provision
from houserules.referee.combining import Claim, Contest, outranks
from houserules.referee.refusals import Refusal, called
from houserules.referee.scene import Scene


def sequence_of(scene: Scene, name: str, nations: list[str]) -> Provision[Sequence]:
    """The one that holds now for any of some nations."""
    return chosen_sequence(scene, name, sequences_claimed(scene, name, nations)).provision


def sequences_claimed(scene: Scene, name: str, nations: list[str]) -> list[Claim[Sequence]]:
    views = [scene.view_for(nation) for nation in nations]
    found = (it for it in scene.book.live(Sequence) if it.clause.name == name)
    return [Claim(it, _spelt(it.clause)) for it in found if scene.applications(it, None, views)]


def _spelt(sequence: Sequence) -> str:
    links = (" with " if it in sequence.joined else ", " for it in sequence.steps)
    return "".join(map(str.__add__, links, sequence.steps)).removeprefix(", ")


def chosen_sequence(scene: Scene, name: str, claims: list[Claim[Sequence]]) -> Claim[Sequence]:
    """Within a rule, one with a condition beats one without."""
    if not claims:
        raise fault(Code.INCOMPLETE, f"No rule in play gives the `sequence` of a {name}.")
    contest = Contest(scene.book, f"the order of a {name}", claims)
    contest.eliminate(outranks)
    contest.eliminate(
        lambda one, other: one.rule is other.rule and _is_special(one) > _is_special(other)
    )
    contest.agree(contest.claims, lambda claim: str(claim.value))
    return contest.claims[0]


def _is_special(claim: Claim[Sequence]) -> bool:
    return claim.provision.clause.condition != ALWAYS


def turns_of_round(scene: Scene) -> tuple[tuple[str, ...], ...]:
    sequence = sequence_of(scene, ROUND, list(scene.book.nations)).clause
    turns: list[tuple[str, ...]] = []
    for nation in (it for it in sequence.steps if it in scene.book.nations):
        if nation in sequence.joined and turns:
            turns[-1] = (*turns[-1], nation)
        else:
            turns.append((nation,))
    return tuple(turns)


def phases_of_turn(scene: Scene, nation: str) -> tuple[str, ...]:
    listed = sequence_of(scene, TURN, [nation]).clause.steps
    return tuple(phase.name for phase in scene.book.arranged(listed, scene.book.phases))


def skipper(scene: Scene, nation: str, phase: str) -> Provision[Skip] | None:
    """The line by which a nation passes over a phase, if it does."""
    lines = (it for it in scene.book.live(Skip) if phase in it.clause.phases)
    return next(
        (it for it in lines if scene.applications(it, None, [scene.view_for(nation)])), None
    )


def acting(scene: Scene) -> tuple[str, ...]:
    """The nations that play this phase."""
    return tuple(it for it in scene.world.nations if not skipper(scene, it, scene.world.phase))


def check_turn(scene: Scene, nation: str) -> None:
    book, nations = scene.book, scene.world.nations
    if nation and nation not in nations:
        message = f"it is the turn of {called(book, nations[0])}, not of {called(book, nation)}"
        raise Refusal(message, sequence_of(scene, ROUND, list(book.nations)).rule.name)
