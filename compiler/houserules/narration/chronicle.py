"""The log of a game in words. Each line ends with the rules behind it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import groupby
from typing import assert_never, cast

from houserules.ir.clauses import BATTLE
from houserules.ir.effects import Operation, Verb
from houserules.ir.expressions import NOBODY, RESERVE, Type, Value
from houserules.ir.rulebook import Rulebook
from houserules.ir.spelling import shown
from houserules.narration.battles import Narrator, cited
from houserules.referee import log
from houserules.referee.combining import Reckoning
from houserules.referee.pieces import Group, Pieces, Place, total
from houserules.referee.position import Circumstances
from houserules.wording.adverbials import clauses
from houserules.wording.counters import flag_state
from houserules.wording.english import capitalized, listed, phrase, possessive
from houserules.wording.nouns import Nouns
from houserules.wording.tables import deck_name
from houserules.wording.voice import Voice

TURN_HEADING = re.compile(r"Round \d+ of the game: ")
_EFFECTS = {
    Verb.PLACE: "gets {units}",
    Verb.REMOVE: "removes {units}",
    Verb.DESTROY: "loses {units}",
    Verb.HIT: "takes a hit on {units}",
    Verb.REPAIR: "repairs {units}",
    Verb.REFRESH: "gives a fresh move to {units}",
    Verb.MARK: 'marks {units} as "{into}"',
    Verb.UNMARK: 'takes the mark "{into}" off {units}',
    Verb.CONVERT: "turns {units} into {into}",
    Verb.HOLD_BACK: "holds back {units}",
    Verb.COMMIT: "brings in {units}",
    Verb.HAND: "gives up {units}",
    Verb.RELOCATE: "moves {units}",
    Verb.DEPLOY: "places {units}",
    Verb.HALT: "has {units} halted",
    Verb.WITHDRAW: "must take {units} out of the battle",
}
_SIGNS = {
    Operation.ADD: "+",
    Operation.SUBTRACT: "-",
    Operation.MULTIPLY: "x",
    Operation.SET: "set to",
}


class Chronicle:
    """`circumstances` are those of the fight that is on when the entries begin, if one is."""

    def __init__(self, book: Rulebook, circumstances: Circumstances | None = None) -> None:
        self._book, self._nouns = book, Nouns(book)
        self._battle = Narrator(book, circumstances)

    def tell(self, entries: Iterable[log.Entry]) -> Iterator[str]:
        for entry in entries:
            if isinstance(entry, log.OfBattle):
                yield from self._battle.tell(entry)
            else:
                yield from self._of_board(entry)

    def force(self, pieces: Iterable[Group], nation: str) -> str:
        return Narrator.for_nation(self._book, nation).force(pieces)

    def thing(self, kind: Type, value: Value) -> str:
        names = {Type.NATION: self._nouns.nation, Type.RULE: self._nouns.rule}
        return names[kind](str(value)) if kind in names else shown(value)

    def _by(self, nation: str, deed: str, *rules: str) -> str:
        return cited(f"  {capitalized(self._nouns.nation(nation))} {deed}", *rules)

    def _of_board(self, entry: log.OfBoard) -> Iterator[str]:
        match entry:
            case log.TurnBegan(number, nations):
                yield f"Round {number} of the game: {listed(map(self._nouns.nation, nations))}"
            case log.PhaseBegan(phase, rule):
                title = self._book.phases[phase].title
                yield cited(f"{title} is skipped", rule) if rule else title
            case log.FightBegan(circumstances, pieces):
                self._battle, kind = Narrator(self._book, circumstances), circumstances.engagement
                yield f"{capitalized(kind)} in {circumstances.space}"
                yield from (f"  {line}" for line in self._battle.opening(pieces) if kind == BATTLE)
            case log.FightDeclined(nation, space):
                yield self._by(nation, f"does not attack in {space}")
            case log.Bought(nation, pieces, rules=rules, budget=worth) if worth:
                deed = f"takes {self.force(pieces, nation)} free of charge, worth {worth}"
                yield self._by(nation, deed, *rules)
            case log.Auctioned(side, winner, bids, rule):
                named = " and ".join(map(shown, bids))
                yield cited(
                    f"  The bids are {named}: the {winner} player takes {self._nouns.nation(side)}",
                    rule,
                )
            case log.Bought(nation, pieces, paid, left, rules):
                deed = f"buys {self.force(pieces, nation)} for {paid}, and has {left} left"
                yield self._by(nation, deed, *rules)
            case log.Moved():
                yield self._moved(entry)
            case log.StillAloft(pieces, left):
                (piece, _), *_ = pieces
                force = self.force(pieces, piece.nation)
                yield f"  {force} cannot land in {piece.space}, and may fly {left} more"
            case log.Placed(pieces, space, rules):
                nation = pieces[0][0].nation
                yield self._by(nation, f"places {self.force(pieces, nation)} in {space}", *rules)
            case log.CargoLost(pieces):
                nation = pieces[0][0].nation
                yield self._by(nation, f"loses {self.force(pieces, nation)} with what carried it")
            case log.ActionTaken(nation, title, rule):
                yield cited(f"  {title}, by {self._nouns.nation(nation)}", rule)
            case log.DiceRolled(nation, faces, rule):
                yield self._by(nation, f"rolls {' '.join(map(str, faces))}", rule)
            case log.Chose():
                yield self._by(entry.nation, self._choice(entry), entry.rule)
            case log.Adjusted():
                yield cited(f"  {capitalized(self._adjusted(entry))}", entry.rule)
            case log.Ceded(space, was, now, rule):
                loser = "" if was == NOBODY else f"from {self._nouns.nation(was)}"
                yield cited(
                    phrase(f"  {space} passes", loser, f"to {self._nouns.nation(now)}"), rule
                )
            case log.Granted(nation, acquired, rule, revoked):
                verb = "loses" if revoked else "gains"
                yield self._by(nation, f"{verb} {self._nouns.rule(acquired)}", rule)
            case log.Drew(nation, deck, card, left, rule):
                rest = f"has {left} left" if left else "is shuffled anew"
                deed = f"draws {self.thing(deck.type, card)} from {deck_name(deck)}, which {rest}"
                yield self._by(nation, deed, rule)
            case log.LeftUndone(reason):
                yield f"  {reason.removesuffix('.')}"
            case log.Won(side, rule):
                yield cited(f"The game is won by {self._nouns.nation(side)}", rule)
            case log.EffectHappened():
                yield from self._effect(entry)
            case _:
                assert_never(entry)

    def _moved(self, entry: log.Moved) -> str:
        nation, (start, *via, end) = entry.pieces[0][0].nation, entry.route
        force = self.force(entry.pieces, nation)
        if entry.carriers:
            ships = self.force(entry.carriers, nation)
            return self._by(nation, f"loads {force} from {start} onto {ships} in {end}")
        verb = "unloads" if entry.pieces[0][0].aboard else "moves"
        cargo = f"with {self.force(entry.cargo, nation)} aboard" if entry.cargo else ""
        way = f"via {', '.join(via)}" if via else ""
        return self._by(nation, phrase(verb, force, cargo, f"from {start} to {end}", way))

    def _choice(self, entry: log.Chose) -> str:
        choice = entry.choice
        if entry.type is Type.TRUTH:
            return f"chooses {'to' if choice else 'not to'} {entry.topic}"
        if entry.type is Type.UNITS:
            return f"chooses as {entry.topic}: {self.force(cast(Pieces, choice), entry.nation)}"
        return f"chooses as {entry.topic}: {self.thing(entry.type, cast(Value, choice))}"

    def _adjusted(self, entry: log.Adjusted) -> str:
        key, was, now = entry.key, entry.was, entry.now
        if key.name == "cash" and isinstance(was, Fraction) and isinstance(now, Fraction):
            deed = f"{'collects' if now >= was else 'pays'} {shown(abs(now - was))}"
            working = _working(entry.working) if entry.working else ""
            return f"{self._nouns.nation(key.nation)} {deed}{working}, and has {shown(now)}"
        counter = self._book.quantities[key.name]
        if counter.says and isinstance(now, bool):
            voice = Voice.of_holders(self._nouns, (key.nation,) if key.nation else ())
            voice = replace(voice.on_board(key.space), rule=self._nouns.rule(key.rule))
            return f"now {clauses([flag_state(voice, counter, now)], 'and')}"
        kind = counter.type
        subject = phrase(
            possessive(self._nouns.nation(key.nation)) if key.nation else "the",
            key.name,
            key.space and f"of {key.space}",
            key.rule and f"for {self._nouns.rule(key.rule)}",
        )
        return f"{subject}: {self.thing(kind, now)} (was {self.thing(kind, was)})"

    def _effect(self, entry: log.EffectHappened) -> Iterator[str]:
        effect = entry.effect

        def owner_and_place(group: Group) -> tuple[str, str]:
            return group[0].nation, group[0].space if group[0].place is Place.BOARD else ""

        for (nation, space), groups in groupby(
            sorted(entry.pieces, key=owner_and_place), owner_and_place
        ):
            pieces, into = tuple(groups), effect.into
            if effect.verb is Verb.CONVERT:
                into = self._nouns.counted(total(pieces), into)
            form = "lessens the damage of {units}" if effect.by else _EFFECTS[effect.verb]
            deed = form.format(units=self.force(pieces, nation), into=into)
            where = "waiting to be placed" if space == RESERVE else space and f"in {space}"
            if effect.verb is Verb.DEPLOY:
                where = f"in {entry.to}"
            elif effect.verb is Verb.RELOCATE:
                where = phrase(space and f"from {space}", f"to {entry.to}")
            taker = f"to {self._nouns.nation(entry.to)}" if effect.verb is Verb.HAND else ""
            is_fought = effect.verb is Verb.DESTROY and not space
            yield self._by(
                nation, phrase(deed, where, taker, "with no dice rolled" * is_fought), entry.rule
            )


def _working(reckoning: Reckoning) -> str:
    """From the "=" on. Nothing, if no rule has made a difference."""
    terms = [
        f"{_SIGNS.get(operation, operation)} {shown(claim.value)} ({claim.rule.name})"
        for claim in reckoning.applied
        if not (operation := claim.provision.clause.operation).is_idle_at(claim.value)
    ]
    start = shown(reckoning.printed) if reckoning.printed is not None else ""
    return f" = {phrase(start, *terms)}" if terms else ""
