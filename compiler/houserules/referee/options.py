"""What may be done now. Each act is found by trying it, so none that is offered is refused."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import count as counting
from itertools import islice, product

from houserules.diagnostics import Code, RulesError
from houserules.ir import deeds
from houserules.ir.clauses import Action, InBattle
from houserules.ir.declarations import Business
from houserules.ir.deeds import Act, Mention, Squad
from houserules.ir.expressions import NOBODY, RESERVE, Spaces, Symbol, Type, Units
from houserules.ir.rulebook import Provision, Rulebook
from houserules.ir.vocabulary import LAND, SEA
from houserules.ir.vocabulary.acts import MOVE
from houserules.referee.actions import action_of
from houserules.referee.choices import NeedsPick, NeedsSubjects
from houserules.referee.facts import scene_of
from houserules.referee.fronts import fronts
from houserules.referee.landing import commander
from houserules.referee.machine import State
from houserules.referee.order import acting
from houserules.referee.permissions import may
from houserules.referee.pieces import Piece
from houserules.referee.placing import places_for
from houserules.referee.play import perform
from houserules.referee.replies import Unanswered
from houserules.referee.routes import range_left, within_range

_MOST_TRIES = 60


class Options:
    """While dice or a choice are awaited, only `actions` has anything to offer."""

    def __init__(self, book: Rulebook, state: State) -> None:
        self._book, self._state = book, state
        self.scene = scene_of(book, state.position)
        world = self.scene.world
        is_on = world.winner == NOBODY and world.phase
        self._business = book.phases[world.phase].business if is_on else ()
        self._nations = acting(self.scene) if is_on else ()

    def is_legal(self, act: Act) -> bool:
        try:
            perform(self._book, self._state, [act])
        except RulesError as error:
            if error.findings[0].code not in (Code.ILLEGAL, Code.SITUATION):
                raise
            return False
        return True

    def _said_by(self, nation: str) -> str:
        """A nation's name is needed only where it does not lead the turn."""
        return "" if nation == self.scene.world.nations[0] else nation

    def purchases(self) -> Iterator[deeds.Buy]:
        """One of each unit that can be paid for: in some territory, if its price needs one."""
        for nation in self._nations if Business.BUYING in self._business else ():
            held = sorted(it for it, holder in self.scene.world.holders.items() if holder == nation)
            for unit in self._book.units:
                act = deeds.Buy((Squad(Units((unit,))),), nation=self._said_by(nation))
                try:
                    perform(self._book, self._state, [act])
                    yield act
                except RulesError as error:
                    is_local = error.findings[0].code is Code.SITUATION
                    placed = (replace(act, space=it) for it in held if is_local)
                    yield from islice(filter(self.is_legal, placed), 1)

    def movers(self) -> dict[str, list[tuple[Piece, int]]]:
        """For each space, the pieces there that have not used up their move."""
        scene, found = self.scene, dict[str, list[tuple[Piece, int]]]()
        for piece, count in scene.world.everything() if Business.MOVING in self._business else ():
            if piece.space == RESERVE or commander(scene, piece) not in self._nations:
                continue
            if range_left(scene, piece) > 0 and may(scene, piece, MOVE.name):
                found.setdefault(piece.space, []).append((piece, count))
        return found

    def moves(self, origin: str) -> Iterator[deeds.Move]:
        """One piece of each type, to each space to which it can go by itself or by sea."""
        scene, atlas, seen = self.scene, self._book.atlas, set[tuple[str, str, str]]()
        for piece, _ in self.movers().get(origin, ()):
            spaces = set(within_range(scene, piece)) if not piece.aboard else set()
            if scene.kind(piece) == LAND:
                near = atlas.neighbours[origin]
                zones = (it for it in near if atlas.kind(it) == SEA and scene.world.at(it))
                spaces |= {*near, *(it for zone in zones for it in atlas.neighbours[zone])}
            nations = (piece.nation,) if self._said_by(piece.nation) else ()
            for space in sorted(spaces - {origin}):
                act = deeds.Move((Squad(Units((piece.unit,), nations=nations)),), origin, space)
                if (piece.nation, piece.unit, space) not in seen and self.is_legal(act):
                    yield act
                seen.add((piece.nation, piece.unit, space))

    def fights(self) -> Iterator[deeds.Fight | deeds.Ignore]:
        due = fronts(self.scene) if Business.FIGHTING in self._business else []
        for front in (it for it in due if it.nation in self._nations):
            yield deeds.Fight(front.space, nation=self._said_by(front.nation))
            if not front.is_forced:
                yield deeds.Ignore(front.space, nation=self._said_by(front.nation))

    def placements(self) -> Iterator[deeds.Deploy]:
        waiting = self.scene.world.at(RESERVE) if Business.PLACING in self._business else ()
        acts = (
            deeds.Deploy((Squad(Units((piece.unit,))),), space, nation=self._said_by(piece.nation))
            for piece, _ in waiting
            if piece.nation in self._nations
            for space in places_for(self.scene, piece)
        )
        return filter(self.is_legal, dict.fromkeys(acts))

    def actions(self) -> Iterator[tuple[Provision[Action], list[deeds.Invoke]]]:
        """Each action that a nation can take, with one way to take it for each first choice."""
        actions = (it.clause for it in self._book.live(Action))
        is_idle = not self._state.agenda
        names = dict.fromkeys(
            it.name for it in actions if is_idle or it.in_battle is not InBattle.NEVER
        )
        for name, nation in product(names, self._book.nations) if self.scene.world.phase else ():
            if action := action_of(self.scene, name, nation):
                ways = list(self._ways(deeds.Invoke(name, nation=nation), counting()))
                ways = [replace(it, nation=self._said_by(nation)) for it in ways]
                yield from [(action, ways)] if ways else []

    def _ways(self, act: deeds.Invoke, tries: Iterator[int]) -> Iterator[deeds.Invoke]:
        if next(tries) > _MOST_TRIES:
            return
        try:
            perform(self._book, self._state, [act])
        except Unanswered as lack:
            for mention in islice(answers_to(lack.need), _MOST_TRIES // 3):
                further = self._ways(replace(act, mentions=(*act.mentions, mention)), tries)
                yield from islice(further, 1)
        except RulesError as error:
            if error.findings[0].code not in (Code.ILLEGAL, Code.SITUATION):
                raise
        else:
            yield act


def answers_to(need: NeedsPick | NeedsSubjects) -> Iterator[Mention]:
    if isinstance(need, NeedsPick):
        for value in need.options:
            yield (
                Mention(int(value))
                if isinstance(value, Fraction)
                else Mention(symbols=(Symbol(need.type, str(value)),))
            )
        return
    for piece, count in need.options:
        number = max(need.amounts[0], 1)
        if number <= count and number in need.amounts and not need.objection(((piece, number),)):
            where = (
                Spaces((Symbol(Type.SPACE, piece.space),))
                if piece.space in need.scene.book.atlas.spaces
                else None
            )
            nations = (piece.nation,) if piece.nation != need.chooser else ()
            yield Mention(
                number, squad=Squad(Units((piece.unit,), nations=nations, where=where), number)
            )
