"""A battle's log in words. Each line ends with the rules behind it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import assert_never

from houserules.ir.clauses import Verb
from houserules.ir.expressions import Role, Type
from houserules.ir.rulebook import Rulebook
from houserules.ir.vocabulary import CHOICES
from houserules.referee import log
from houserules.referee.dice import Aim, Pool, Roll, Throw
from houserules.referee.pieces import Group, Piece, Place, total
from houserules.referee.position import Position
from houserules.wording.english import (
    capitalized,
    counted,
    listed,
    phrase,
    possessive,
    third_person,
)
from houserules.wording.nouns import Nouns

_EFFECTS = {
    Verb.PLACE: "gets {units}",
    Verb.REMOVE: "removes {units}",
    Verb.DESTROY: "loses {units} with no dice rolled",
    Verb.REPAIR: "repairs {units}",
    Verb.MARK: "marks {units} as “{into}”",
    Verb.CONVERT: "turns {units} into {into}",
    Verb.HOLD_BACK: "holds back {units}",
    Verb.COMMIT: "brings in {units}",
}


class Narrator:
    def __init__(self, book: Rulebook, position: Position | None = None) -> None:
        self._book, self._nouns = book, Nouns(book)
        self._position = position

    def opening(self) -> Iterator[str]:
        assert self._position
        pieces = self._position.pieces
        for role, verb in ((Role.ATTACKER, "attacks"), (Role.DEFENDER, "defends")):
            own = [it for it in pieces if it[0].role is role]
            by_sea = [it for it in own if it[0].landed]
            ships = [it for it in own if it[0].place is Place.OFFSHORE]
            rest = [it for it in own if it not in by_sea + ships]
            ways = (("lands", by_sea), (f"{verb} with", rest), ("bombards with", ships))
            deeds = [f"{how} {self.force(force)}" for how, force in ways if force]
            yield f"{capitalized(self.side(role))} {'; '.join(deeds) or 'has no units'}."

    def side(self, role: Role) -> str:
        leader = self._position.circumstances.leader(role) if self._position else ""
        return self._nouns.nation(leader) if leader else f"the {role}"

    def force(self, groups: Iterable[Group], with_damage: bool = True) -> str:
        """Pieces that a player would not tell apart are counted together."""
        counts: Counter[tuple[str, str, bool]] = Counter()
        order = list(self._book.units)
        for piece, count in sorted(groups, key=lambda it: order.index(it[0].unit)):
            counts[piece.unit, self._foreign(piece), with_damage and piece.damage > 0] += count
        names = (
            phrase(str(count), "damaged" * damaged, nation, self._nouns.unit(unit, count != 1))
            for (unit, nation, damaged), count in counts.items()
        )
        return listed(names) or "nothing"

    def _foreign(self, piece: Piece) -> str:
        is_own = (
            not self._position or self._position.circumstances.leader(piece.role) == piece.nation
        )
        return "" if is_own else self._nouns.adjective(piece.nation)

    def dice_of(self, throw: Throw) -> str:
        """As in `3 infantry, 3 dice at 2`."""
        firers = {(it.piece, it.volley): it.firers for it in throw.shots}
        who = self.force(((piece, count) for (piece, _), count in firers.items()), False)
        if isinstance(throw, Pool):
            certain = counted(throw.power // throw.sides, "certain hit")
            rest = f" and 1 die at {throw.value}" if throw.value else " and 1 die to place them"
            return f"{who}, power {throw.power}: {certain}{rest * throw.dice}"
        kept = f", best {throw.kept} of each {throw.per_set}" if throw.kept < throw.per_set else ""
        return f"{who}, {counted(throw.dice, 'die', 'dice')} at {throw.value}{kept}"

    def throw(self, throw: Throw) -> str:
        return f"{self.dice_of(throw)} {_cited(_rules_of(throw))}"

    def aim(self, aim: Aim) -> str:
        return listed((self._nouns.unit(piece.unit) for piece in aim), "or")

    def heading(self, step: str, role: Role) -> str:
        return f"{self._book.steps[step].title}, {self.side(role)}"

    def tell(self, entry: log.Entry) -> Iterator[str]:
        match entry:
            case log.RoundBegan(number, rule):
                yield f"Round {number} {_cited([rule])}"
            case log.Ended():
                yield self._ending(entry)
            case _:
                yield from (f"  {capitalized(line)}" for line in self._event(entry))

    def _event(self, entry: log.Event) -> Iterator[str]:
        match entry:
            case log.Rolled():
                yield from self._rolled(entry)
            case log.Rerolled(role, throw, was, now, gained, rule):
                result = "a hit" if gained else "a miss"
                reroll = f"rerolls a {was} at {throw.value} and gets {now}: {result}"
                yield f"{self.side(role)} {reroll} {_cited([rule])}"
            case log.HitsPlaced(role, casualties, wasted, rules):
                hits = sum(it.hits * it.number for it in casualties)
                victims = self.force((it.piece, it.number) for it in casualties)
                taken = f"takes {counted(hits, 'hit')} on {victims}" if hits else "takes no hit"
                lost = f"; {wasted} more {'has' if wasted == 1 else 'have'} no target" * bool(
                    wasted
                )
                yield f"{self.side(role)} {taken}{lost} {_cited(rules)}"
            case log.HitsTookEffect(role, destroyed, damaged, at_once, rule):
                hurt = f"has {self.force(damaged, False)} damaged" * bool(damaged)
                deeds = listed(
                    filter(None, [f"loses {self.force(destroyed)}" * bool(destroyed), hurt])
                )
                yield phrase(self.side(role), deeds, "at once" * at_once, _cited([rule]))
            case log.Withdrew(role, withdrawal, pieces, rules):
                verb = self._book.withdrawals[withdrawal].title
                verb = third_person(verb) if total(pieces) == 1 else verb
                yield f"{possessive(self.side(role))} {self.force(pieces)} {verb} {_cited(rules)}"
            case log.EffectHappened(effect, pieces, rule):
                into = self._nouns.unit(effect.into) if effect.verb is Verb.CONVERT else effect.into
                deed = _EFFECTS[effect.verb].format(units=self.force(pieces), into=into)
                yield f"{self.side(pieces[0][0].role)} {deed} {_cited([rule])}"
            case _:
                assert_never(entry)

    def _rolled(self, entry: log.Rolled) -> Iterator[str]:
        roll, heading = entry.roll, self.heading(entry.step, entry.roll.role)
        if entry.faces is None:
            dice = "; ".join(map(self.dice_of, roll.throws))
            rules = [rule for throw in roll.throws for rule in _rules_of(throw)]
            yield f"{heading}: {dice}: {_hits(sum(entry.hits))} {_cited(rules)}"
            return
        for throw, places in roll.split():
            faces = [entry.faces[at] for at in places]
            shown = f": {' '.join(map(str, faces))}" * bool(faces)
            hits = _hits(throw.score(faces).total())
            dice = phrase(self.dice_of(throw), self._aimed(roll, throw))
            yield f"{heading}: {dice}{shown} = {hits} {_cited(_rules_of(throw))}"

    def _aimed(self, roll: Roll, throw: Throw) -> str:
        aims = dict.fromkeys(roll.aims[shot.aim] for shot in throw.shots)
        is_narrow = roll.aims[1:] and any(
            len(it) < len({p for aim in roll.aims for p in aim}) for it in aims
        )
        return f"against {listed(map(self.aim, aims), 'then')}" if is_narrow else ""

    def _ending(self, entry: log.Ended) -> str:
        winner = {"attacker-wins": Role.ATTACKER, "defender-wins": Role.DEFENDER}.get(entry.outcome)
        result = f"{self.side(winner)} wins" if winner else CHOICES[Type.OUTCOME][entry.outcome]
        taken = f" and {'' if winner else 'the attacker '}takes the territory" * entry.taken
        stalemate = "neither side can hit the other, so " * entry.stalemate
        return capitalized(f"{stalemate}{result}{taken} {_cited([entry.rule])}")


def _rules_of(throw: Throw) -> list[str]:
    return [rule for shot in throw.shots for rule in shot.rules]


def _cited(rules: Sequence[str]) -> str:
    return f"[{', '.join(dict.fromkeys(filter(None, rules)))}]"


def _hits(count: int) -> str:
    return counted(count, "hit") if count else "no hits"
