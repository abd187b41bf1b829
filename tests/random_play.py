"""A seeded player that does random acts under any rules, and audits the game after each.

It knows no unit, nation, phase or action by name. Purchases, placements, battles, actions and
answers come from the referee's options. Moves are guessed from the map, and many are refused.
"""

import random
from collections import Counter
from unittest.mock import patch

from houserules import Game, RulesError
from houserules.diagnostics import Code
from houserules.ir.clauses import BATTLE
from houserules.ir.declarations import Business
from houserules.ir.effects import Verb
from houserules.ir.expressions import NOBODY, RESERVE
from houserules.ir.vocabulary import AIR, LAND, SEA
from houserules.ir.vocabulary.acts import ATTACK
from houserules.narration.deeds import as_typed, typed_name
from houserules.referee import log
from houserules.referee.cargo import room_for
from houserules.referee.facts import scene_of
from houserules.referee.firing import NeedsLosses
from houserules.referee.landing import commander, stranded
from houserules.referee.machine import NeedsRoll
from houserules.referee.options import Options
from houserules.referee.permissions import can_stand, may
from houserules.referee.pieces import PRIVATE, Place, total
from houserules.referee.routes import range_left
from houserules.table import changes
from houserules.table.replay import Stand, carry_out
from houserules.table.storage import save_record
from houserules.table.surveys import options_of

MOST_ANSWERS = 1000
MOST_PHASES = 50


class RandomPlayer:
    """`moves` is how many it tries in a phase, and `idle` the share of turns that it passes.

    `seen` counts the kinds of thing that happened: an action under its rule's name, and a
    withdrawal under its own.
    """

    def __init__(self, rules, seed, given=(), moves=8, idle=0, table_dice=False):
        dice = {"table_dice": True} if table_dice else {"seed": seed}
        self.game = Game.new(None, rules, given=given, **dice)
        self.stand = self.game._keeper.stand()
        self.book, self.atlas = self.stand.book, self.stand.book.atlas
        self.random, self.moves, self.idle = random.Random(seed), moves, idle
        self.seen, self.said = Counter(), []

    @property
    def record(self):
        return self.game._keeper.record()

    @property
    def world(self):
        return self.stand.state.position.world

    @property
    def scene(self):
        return scene_of(self.book, self.stand.state.position)

    def save(self, path):
        save_record(path, self.record)

    def play(self, rounds):
        """Plays to the end of that round, or until a side has won."""
        try:
            self._answer()
            while self.world.round <= rounds and self.world.winner == NOBODY:
                self.take("end turn") if self._chance(self.idle) else self._play_turn()
        except Exception as error:
            where = f"Round {self.world.round}, {self.world.nations}, {self.world.phase}"
            error.add_note(f"{where}. The last acts: {'; '.join(self.said[-12:])}")
            raise
        return self

    # One act

    def attempt(self, act):
        """Says whether the act was legal. All that it leads to is answered."""
        is_legal = self._do(act)
        self._answer()
        return is_legal

    def take(self, act):
        assert self.attempt(act), f"`{act}` was offered, and then refused"

    def _do(self, act):
        before, record, progress = self.stand, self.record, []

        def overheard(*arguments):
            """A ruling has the log as text, and the audit needs its entries."""
            progress.append(carry_out(*arguments))
            return progress[-1]

        self.said.append(act)
        try:
            with patch.object(changes, "carry_out", overheard):
                ruling = self.game.do(act)
            is_legal = ruling.legal
            assert is_legal or ruling.log, "A refusal says nothing"
        except RulesError as error:
            if error.findings[0].code is not Code.SITUATION:
                raise
            is_legal = False
        if not is_legal:
            self.said[-1] += " (refused)"
            self.seen["refusal"] += 1
            assert self.record == record, "A refused act changed the game"
            return False
        ((events, state, need),) = progress
        self.stand = Stand(self.book, state, need)
        assert bool(ruling.waiting) == bool(need)
        check_accounts(before, events, self.stand)
        check_board(self.stand, any(isinstance(it, log.TurnBegan) for it in events))
        self.seen.update(kinds_of(self.scene, events))
        if self._chance(0.02):
            self._undo_and_redo(act, before)
        return True

    def _undo_and_redo(self, act, before):
        assert self.game.undo().legal
        assert self.game._keeper.stand().state.position == before.state.position, "Undo differs"
        assert self.game.do(act).legal
        assert self.game._keeper.stand().state.position == self.stand.state.position, "Redo differs"
        self.seen["undo"] += 1

    def _answer(self):
        for _ in range(MOST_ANSWERS):
            if not (need := self.stand.need):
                return
            if isinstance(need, NeedsRoll):
                faces = (str(self.random.randint(1, sides)) for sides in need.sides)
                assert self._do(f"roll {', '.join(faces)}")
            elif isinstance(need, NeedsLosses) and self._do(self._losses(need)):
                self.seen["chosen losses"] += 1
            else:
                answers = [it.act for it in options_of(self.stand)]
                answer = self.random.choice(answers)
                assert self._do(answer), f"`{answer}` was offered, and then refused"
        raise AssertionError(f"Play does not go on after {MOST_ANSWERS} answers")

    def _losses(self, need):
        units = [f"{it.nation} {it.unit}" for it, count in need.options for _ in range(count)]
        lost = Counter(self.random.sample(units, min(total(need.hits), len(units))))
        return f"lose {', '.join(f'{count} {unit}' for unit, count in lost.items())}"

    # A turn

    def _chance(self, probability):
        return self.random.random() < probability

    def _turn(self):
        return self.world.round, self.world.turns, self.world.winner

    def _play_turn(self):
        turn = self._turn()
        for _ in range(MOST_PHASES):
            phase = self.world.phase
            self._play_phase(self.book.phases[phase].business)
            if (self._turn(), self.world.phase) == (turn, phase):
                ending = "end turn" if self._chance(0.02) else "end phase"
                assert self.attempt(ending), f"The {phase} phase cannot be ended"
            if self._turn() != turn:
                return
        raise AssertionError("The turn does not end")

    @property
    def _options(self):
        return Options(self.book, self.stand.state)

    def _play_phase(self, business):
        if self._chance(0.6):
            self._take_actions()
        if Business.BUYING in business:
            self._buy()
        if Business.MOVING in business:
            for _ in range(self.moves):
                self.move()
        if Business.FIGHTING in business:
            self._fight()
        if Business.PLACING in business:
            self._place()
        if business and self._chance(0.1):
            self._take_actions()

    def _take_actions(self):
        wanted = [ways for _, ways in self._options.actions() if self._chance(0.8)]
        for at, ways in enumerate(wanted):
            # The first may use up what the others need.
            (self.attempt if at else self.take)(as_typed(self.random.choice(ways)))

    def _more(self, act, *numbers):
        return as_typed(act).replace(" 1 ", f" {self.random.choice(numbers)} ", 1)

    def _buy(self):
        """Half of the time it takes one of the first units on sale, which are the plain ones."""
        offers = list(self._options.purchases())
        for _ in range(self.moves if offers else 0):
            act = self.random.choice(offers[:3] if self._chance(0.5) else offers)
            self.attempt(self._more(act, 1, 1, 2, 3))

    def _fight(self):
        """Battles that are left over are fought when the phase ends."""
        while (offers := list(self._options.fights())) and self._chance(0.9):
            self.take(as_typed(self.random.choice(offers)))

    def _place(self):
        offers = list(self._options.placements())
        self.random.shuffle(offers)
        for act in offers[:1]:
            self.take(as_typed(act))
        for act in offers:
            while self._is_waiting(act.squads[0].units.named[0]):
                if not self.attempt(self._more(act, 1, 2, 3)):
                    self.attempt(as_typed(act))
                    break

    def _is_waiting(self, unit):
        waiting = (piece for piece, _ in self.world.at(RESERVE))
        return any(it.unit == unit and it.nation in self.world.nations for it in waiting)

    # Moves

    def move(self):
        movers = self._options.movers()
        groups = [group for groups in movers.values() for group in groups]
        self.random.shuffle(groups)
        plans = [self._advance, self._advance, self._ferry, self._dash, self._wander, self._rally]
        plan, scene = self.random.choice(plans), self.scene
        any(plan(scene, piece, count) for piece, count in groups)

    def _order(self, groups, origin, destination, via=""):
        units = Counter()
        for piece, count in groups:
            is_guest = piece.nation != self.world.nations[0]
            units[f"{piece.nation} {piece.unit}" if is_guest else piece.unit] += count
        force = ", ".join(f"{count} {unit}" for unit, count in units.items())
        route = f"from {typed_name(origin)} to {typed_name(destination)}"
        return self.attempt(f"move {force} {route}{via and f' via {typed_name(via)}'}")

    def _is_hostile(self, space):
        owners = {self.world.holder(space), *(it.nation for it, _ in self.world.at(space))}
        nation = self.world.nations[0]
        return any(not self.scene.are_allies(it, nation) for it in owners - {NOBODY})

    def _is_attacking(self):
        return any(Business.FIGHTING in self.book.phases[it].business for it in self.world.phases)

    def _near(self, space, distance, kind=AIR):
        found = (it for it, far in self.atlas.distances(space).items() if 0 < far <= distance)
        return [it for it in found if kind in (AIR, self.atlas.kind(it))]

    def _suitable(self, spaces):
        """Hostile spaces while battles are to come, and the others afterwards."""
        is_attacking = self._is_attacking()
        return [it for it in spaces if self._is_hostile(it) == is_attacking]

    def _company(self, scene, piece):
        """The piece, and some others of its kind that stand with it."""
        others = [
            (it, self.random.randint(1, count))
            for it, count in self.world.at(piece.space)
            if (it.nation, scene.kind(it)) == (piece.nation, scene.kind(piece))
            and range_left(scene, it) >= range_left(scene, piece)
            and not it.moved
            and scene.number(it, "attack")
        ]
        return ({piece: 1} | dict(others)).items()

    # Each plan says whether it found something to try with the piece.

    def _advance(self, scene, piece, count):
        kind, reach = scene.kind(piece), range_left(scene, piece)
        reach = (reach + 1) // 2 if kind == AIR and self._is_attacking() else reach
        if spaces := self._suitable(self._near(piece.space, reach, kind)):
            self._order(self._company(scene, piece), piece.space, self.random.choice(spaces))
        return bool(spaces)

    def _rally(self, scene, piece, count):
        """Joins a battle that others have begun."""
        reach = self._near(piece.space, range_left(scene, piece), scene.kind(piece))
        begun = [it for it in reach if any(p.nation == piece.nation for p, _ in self.world.at(it))]
        if spaces := self._suitable(begun):
            self._order([(piece, count)], piece.space, self.random.choice(spaces))
        return bool(spaces)

    def _dash(self, scene, piece, count):
        """Goes through an empty enemy territory."""
        if scene.kind(piece) != LAND or range_left(scene, piece) < 2:
            return False
        gaps = (it for it in self._near(piece.space, 1, LAND) if not self.world.at(it))
        if not (gaps := list(filter(self._is_hostile, gaps))):
            return False
        gap = self.random.choice(gaps)
        goal = self.random.choice(self._near(gap, 1, LAND) or [piece.space])
        self._order([(piece, 1)], piece.space, goal, gap)
        return True

    def _wander(self, scene, piece, count):
        """Anything with anything, to anywhere near."""
        present = self.world.at(piece.space)
        groups = {piece: count} | dict(self.random.sample(present, self.random.randint(0, 1)))
        spaces = self._near(piece.space, self.random.randint(1, range_left(scene, piece) + 1))
        if spaces:
            self._order(groups.items(), piece.space, self.random.choice(spaces))
        return bool(spaces)

    def _ferry(self, scene, carrier, count):
        """Takes land units aboard, moves, and as a rule sets them down."""
        origin, kind = carrier.space, scene.kind(carrier)
        shores = self._near(origin, 1, LAND) if kind == SEA else [origin]
        passengers = [
            it
            for shore in shores
            for it, _ in self.world.at(shore)
            if scene.kind(it) == LAND
            and commander(scene, it) in self.world.nations
            and range_left(scene, it) > 0
            and room_for(scene, carrier, it)
        ]
        if not (passengers or carrier.hull):
            return False
        if kind != SEA:
            goals = self._suitable(self._near(origin, range_left(scene, carrier) // 2, LAND))
            if goals and passengers:
                self._order([(carrier, 1), (passengers[0], 1)], origin, self.random.choice(goals))
            return bool(goals)
        for passenger in self.random.sample(passengers, min(len(passengers), 2)):
            self._order([(passenger, 1)], passenger.space, origin)
        zones = [origin, *self._near(origin, range_left(scene, carrier), SEA)]
        ways = [(zone, it) for zone in zones for it in self._suitable(self._near(zone, 1, LAND))]
        zone, beach = self.random.choice(ways or [(self.random.choice(zones), "")])
        if zone != origin and not self._order(self._company(scene, carrier), origin, zone):
            return True
        aboard = [it for it in self.world.at(zone) if it[0].aboard and scene.kind(it[0]) == LAND]
        if beach and aboard and self._chance(0.85):
            self._order(aboard, zone, beach)
        return True


def kinds_of(scene, events):
    """The kinds of act that a log shows."""
    atlas, ceded = scene.book.atlas, {it.space for it in events if isinstance(it, log.Ceded)}
    for event in events:
        match event:
            case log.Moved(pieces, route):
                kind = scene.kind(pieces[0][0])
                if event.carriers:
                    yield "load"
                elif kind == LAND and atlas.kind(route[0]) == SEA:
                    yield "unload"
                else:
                    yield f"{kind} move"
                if kind == LAND and ceded & set(route[1:-1]):
                    yield "blitz"
            case log.FightBegan(circumstances) if circumstances.engagement == BATTLE:
                yield "battle begun"
                yield f"{atlas.kind(circumstances.space)} battle"
                if dict(circumstances.facts)["amphibious"]:
                    yield "landing"
            case log.FightBegan(circumstances):
                yield circumstances.engagement
            case log.Withdrew():
                yield event.withdrawal
            case log.ActionTaken():
                yield event.rule
            case _ if type(event) in _KINDS:
                yield _KINDS[type(event)]


_KINDS = {
    log.Bought: "buy",
    log.Placed: "place",
    log.Ended: "battle ended",
    log.Ceded: "takeover",
    log.CargoLost: "cargo lost",
    log.Granted: "acquisition",
    log.TurnBegan: "turn",
}


def _living(stand):
    return [it for it in stand.state.position.everything() if it[0].place is not Place.LOST]


def _census(groups, **change):
    counts = Counter()
    for piece, count in groups:
        piece = piece._replace(**change)
        counts[piece.nation, piece.unit] += count
    return counts


def _cash(world):
    return {key.nation: it for key, it in world.figures.items() if key.name == "cash" and it}


def check_accounts(before, events, after):
    """Cash, pieces, territories and technologies change by what the log says, and no more."""
    was, now = before.state.position.world, after.state.position.world
    scene = scene_of(before.book, before.state.position)
    cash, pieces = Counter(_cash(was)), _census(_living(before))
    holders, holdings = dict(was.holders), list(was.holdings)
    for event in events:
        match event:
            case log.Bought():
                cash[event.nation] -= event.paid
                assert cash[event.nation] == event.left >= 0, event
                pieces.update(_census(event.pieces))
            case log.Adjusted(key) if key.name == "cash":
                assert cash[key.nation] == event.was, event
                assert event.now == int(event.now) >= 0, event
                cash[key.nation] = event.now
            case log.HitsTookEffect():
                pieces.subtract(_census(event.destroyed))
            case log.CargoLost():
                pieces.subtract(_census(event.pieces))
            case log.EffectHappened():
                gone, come = _turnover(scene, event)
                pieces.subtract(gone)
                pieces.update(come)
            case log.Ceded():
                assert holders.pop(event.space, NOBODY) == event.was, event
                holders |= {event.space: event.now} if event.now != NOBODY else {}
            case log.Granted():
                holdings.append((event.nation, event.acquired))
    assert dict(+cash) == _cash(now), f"The log gives the cash {cash}, not {_cash(now)}"
    pieces.subtract(_census(_living(after)))
    missing = {piece: count for piece, count in pieces.items() if count}
    assert not missing, f"The log has these pieces more than the board: {missing}"
    assert holders == dict(now.holders), "A territory changed hands with no entry in the log"
    assert sorted(holdings) == sorted(now.holdings)


def _turnover(scene, event):
    """The pieces that an effect takes out of the game, and those that it brings in."""
    pieces = [it for it in event.pieces if it[0].place is not Place.LOST]
    match event.effect.verb:
        case Verb.PLACE:
            return {}, _census(pieces)
        case Verb.DESTROY | Verb.REMOVE:
            return _census(pieces), {}
        case Verb.HIT:
            return _census(
                it for it in pieces if it[0].damage + 1 >= scene.number(it[0], "hits")
            ), {}
        case Verb.CONVERT:
            return _census(pieces), _census(pieces, unit=event.effect.into)
        case Verb.HAND:
            return _census(pieces), _census(pieces, nation=event.to)
    return {}, {}


def check_board(stand, is_new_turn):
    """What must hold whenever nothing is under way."""
    if stand.need:
        return
    position, atlas = stand.state.position, stand.book.atlas
    scene, groups = scene_of(stand.book, position), position.everything()
    assert not position.pieces, "Pieces are left in a fight that is over"
    carriers = {piece.hull: piece for piece, _ in groups if piece.hull}
    assert total(it for it in groups if it[0].hull) == len(carriers), "Two carriers share a number"
    assert carriers.keys() == {piece.aboard for piece, _ in groups} - {0}, (
        "Cargo and carriers differ"
    )
    for piece, count in groups:
        kind, ground = scene.kind(piece), atlas.kind(piece.space)
        assert ground or piece.space == RESERVE, f"{piece} is nowhere"
        assert piece == piece.on_board, f"{piece} is still as in a fight"
        assert not any(it.startswith(PRIVATE) for it in piece.marks), f"{piece} has a private mark"
        assert (kind, ground) != (SEA, LAND) or can_stand(scene, piece, piece.space), (
            f"{piece} is aground"
        )
        assert (kind, ground) != (LAND, SEA) or piece.aboard, f"{piece} is in the water"
        if carrier := carriers.get(piece.aboard):
            assert scene.are_allies(piece.nation, carrier.nation), f"{piece} is aboard an enemy"
            there = piece.came_from if piece.landed else piece.space
            assert carrier.space == there, f"{piece} is not with {carrier}"
            assert ground != SEA or count <= room_for(scene, carrier, piece), f"{piece} has no room"
    if is_new_turn:
        _check_all_is_settled(scene)


def _check_all_is_settled(scene):
    world, atlas = scene.world, scene.book.atlas
    for space in sorted(world.pieces.keys() - {RESERVE}):
        present = world.at(space)
        for piece, _ in present:
            if atlas.kind(space) == LAND:
                is_home = scene.are_allies(piece.nation, world.holder(space))
                is_at_truce = not may(scene, piece, ATTACK.name)
                assert is_home or is_at_truce, (
                    f"{piece} stays in a territory of {world.holder(space)}"
                )
                is_in_harbor = any(scene.kind(it) == SEA for it, _ in present)
                assert is_in_harbor or not piece.aboard, f"{piece} is still aboard on land"
            elif scene.kind(piece) == AIR:
                decks = (it for it in present if scene.are_allies(it[0].nation, piece.nation))
                room = sum(count * room_for(scene, ship, piece) for ship, count in decks)
                alike = (it for it in present if (it[0].unit, it[0].nation) == piece[1:3])
                assert total(alike) <= room, f"{piece} has no deck"
        assert not stranded(scene, space), f"Aircraft are stranded in {space}"
