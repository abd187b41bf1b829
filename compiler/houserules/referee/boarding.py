"""Whether passengers may go aboard some ships or aircraft, and on which."""

from houserules.ir.clauses import Load
from houserules.ir.rulebook import Provision
from houserules.ir.vocabulary.acts import BOARD, ENTER, LOAD, MOVE
from houserules.referee.cargo import Hold, room_for, stow
from houserules.referee.pieces import Group
from houserules.referee.refusals import Refusal, insist, the
from houserules.referee.routes import Route, on_journey, range_left
from houserules.referee.scene import Scene


def holds_for(
    scene: Scene, carriers: list[Group], passengers: list[Group], route: Route
) -> list[Hold]:
    """Room for passengers who go along a route to their carriers. Else it is refused."""
    book, there = scene.book, route[-1]
    for piece, _ in passengers:
        insist(on_journey(scene, piece, route[0], route), MOVE.name)
        insist(on_journey(scene, piece, there, route), BOARD.name)
        if there != route[0]:
            as_cargo = on_journey(scene, piece._replace(aboard=-1), there, route, route[0])
            insist(as_cargo, ENTER.name, f"enter {there}")
        if range_left(scene, piece) < 1:
            message = f"{the(book, piece, 'has', 'have')} no move left"
            raise Refusal(message, scene.declaration(piece)[0].name)
    able = [it for it in carriers if any(room_for(scene, it[0], piece) for piece, _ in passengers)]
    willing, refusals = [], []
    for carrier, count in able:
        try:
            insist(on_journey(scene, carrier, there, route), LOAD.name, f"take on cargo in {there}")
            willing.append((carrier, count))
        except Refusal as refusal:
            refusals.append(refusal)
    holds, left = stow(scene, willing, passengers)
    if left and refusals:
        raise refusals[0]
    if left:
        unit = book.units[left[0][0].unit]
        lines = [
            it for it in book.live(Load) if any(unit.is_among(b.units) for b in it.clause.berths)
        ]
        lines = [it for it in lines if scene.standing.copies(left[0][0].nation, it.rule)]
        message = f"nothing in {there} has room for {left[0][1]} {unit.name}"
        raise NoRoom(there, message, lines)
    return holds


class NoRoom(Refusal):
    """Which is so, too, if the ships in the `space` have not been mentioned."""

    def __init__(self, space: str, message: str, lines: list[Provision[Load]]) -> None:
        rules = (it.rule.name for it in lines)
        super().__init__(message, *rules, ground=lines[0].clause if lines else None)
        self.space = space
