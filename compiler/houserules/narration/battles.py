"""A battle's log in words. Each line ends with the rules behind it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import assert_never

from houserules.ir.expressions import Role, Type
from houserules.ir.rulebook import Rulebook
from houserules.ir.vocabulary import CHOICES
from houserules.referee import log
from houserules.referee.dice import Pool, Roll, Throw
from houserules.referee.pieces import Group, Piece, Pieces, Place, total
from houserules.referee.position import Circumstances
from houserules.wording.english import (
    capitalized,
    counted,
    listed,
    phrase,
    possessive,
    third_person,
    with_hits,
)
from houserules.wording.nouns import Nouns

_WINNERS = {"attacker-wins": Role.ATTACKER, "defender-wins": Role.DEFENDER}


class Narrator:
    """Without `circumstances`, the sides have no names and their pieces no nations."""

    def __init__(self, book: Rulebook, circumstances: Circumstances | None = None) -> None:
        self._book, self._nouns = book, Nouns(book)
        self._leaders = {role: circumstances.leader(role) for role in Role} if circumstances else {}

    @staticmethod
    def for_nation(book: Rulebook, nation: str) -> "Narrator":
        """One that names the nation of each piece that is not this one's."""
        return Narrator(book, Circumstances(nation, nation))

    def opening(self, pieces: Pieces) -> Iterator[str]:
        for role, verb in ((Role.ATTACKER, "attacks"), (Role.DEFENDER, "defends")):
            own = [it for it in pieces if it[0].role is role]
            by_sea = [it for it in own if it[0].landed]
            ships = [it for it in own if it[0].place is Place.OFFSHORE]
            rest = [it for it in own if it not in by_sea + ships]
            ways = (("lands", by_sea), (f"{verb} with", rest), ("bombards with", ships))
            deeds = [f"{how} {self.force(force)}" for how, force in ways if force]
            yield f"{capitalized(self.side(role))} {'; '.join(deeds) or 'has no units'}."

    def side(self, role: Role) -> str:
        return self._nouns.nation(self._leaders[role]) if self._leaders else f"the {role}"

    def force(self, groups: Iterable[Group], with_damage: bool = True) -> str:
        """Pieces that a player would not tell apart are counted together."""
        counts: Counter[tuple[str, str, int]] = Counter()
        order = list(self._book.units)
        for piece, count in sorted(groups, key=lambda it: order.index(it[0].unit)):
            damage = piece.damage if with_damage else 0
            adjectives = phrase(
                "damaged" * bool(damage), *piece.public_marks, self._if_allied(piece)
            )
            counts[piece.unit, adjectives, damage] += count
        kinds = (
            phrase(self._nouns.counted(count, unit, adjectives), with_hits(damage))
            for (unit, adjectives, damage), count in counts.items()
        )
        return listed(kinds) or "nothing"

    def _if_allied(self, piece: Piece) -> str:
        is_leaders = self._leaders.get(piece.role, piece.nation) == piece.nation
        return "" if is_leaders else self._nouns.adjective(piece.nation)

    def dice(self, throw: Throw) -> str:
        """Who rolls, and what."""
        firers = {(shot.piece, shot.volley): shot.firers for shot in throw.shots}
        who = self.force(((piece, n) for (piece, _), n in firers.items()), with_damage=False)
        if isinstance(throw, Pool):
            certain = throw.power // throw.sides
            parts = [counted(certain, "certain hit")] if certain else []
            if throw.dice:
                parts.append(f"1 die at {throw.value}" if throw.value else "1 die to place them")
            return f"{who}, power {throw.power}: {listed(parts)}"
        text = f"{who}, {counted(throw.dice, 'die', 'dice')} at {throw.value}"
        is_best_of = throw.kept < throw.per_set
        return f"{text}, best {throw.kept} of each {throw.per_set}" if is_best_of else text

    def cited_dice(self, throw: Throw) -> str:
        return cited(self.dice(throw), *_rules_of(throw))

    def heading(self, step: str, role: Role) -> str:
        return f"{self._book.steps[step].title}, {self.side(role)}"

    def tell(self, entry: log.OfBattle) -> Iterator[str]:
        match entry:
            case log.RoundBegan(number, rule):
                yield cited(f"Round {number}", rule)
            case log.Ended():
                yield cited(self._ending(entry), entry.rule)
            case log.Rolled():
                yield from (f"  {line}" for line in self._rolled(entry))
            case _:
                yield f"  {capitalized(self._event(entry))}"

    def _event(self, entry: log.Event) -> str:
        match entry:
            case log.Rerolled(role, throw, was, now, gained, rule):
                result = f"rerolls the {was}, at {throw.value}: {now} = {_hits(gained)}"
                return cited(f"{self.side(role)} {result}", rule)
            case log.HitsPlaced(role, casualties, wasted, rules, picked):
                placed = sum(it.hits * it.number for it in casualties)
                victims = self.force((it.piece, it.number) for it in casualties)
                text = phrase(self.side(role), "takes", _hits(placed))
                text += f" on {victims}" if placed else ""
                text += f", picked by {self.side(role.other)}" if placed and picked else ""
                text += f", with {_hits(wasted)} left that no unit can take" if wasted else ""
                return cited(text, *rules)
            case log.HitsTookEffect(role, destroyed, damaged, at_once, rule):
                deeds = [f"loses {self.force(destroyed)}"] if destroyed else []
                deeds += [f"has {self.force(damaged, False)} damaged"] if damaged else []
                text = phrase(self.side(role), listed(deeds), "at once" if at_once else "")
                return cited(text, rule)
            case log.Withdrew(role, withdrawal, pieces, rules):
                verb = self._book.withdrawals[withdrawal].title
                verb = third_person(verb) if total(pieces) == 1 else verb
                return cited(f"{possessive(self.side(role))} {self.force(pieces)} {verb}", *rules)
            case _:
                assert_never(entry)

    def _rolled(self, entry: log.Rolled) -> Iterator[str]:
        roll, heading = entry.roll, self.heading(entry.step, entry.roll.role)
        if entry.faces is None:
            text = f"{heading}: {'; '.join(map(self.dice, roll.throws))} = {_hits(sum(entry.hits))}"
            yield cited(text, *(rule for throw in roll.throws for rule in _rules_of(throw)))
            return
        for throw, places in roll.split():
            faces = [entry.faces[at] for at in places]
            text = f"{heading}: {self.aimed_dice(roll, throw)}"
            text += f": {' '.join(map(str, faces))}" if faces else ""
            yield cited(f"{text} = {_hits(throw.score(faces).total())}", *_rules_of(throw))

    def aimed_dice(self, roll: Roll, throw: Throw) -> str:
        """Dice that cannot hit all that the rest of the roll can say what they are aimed at."""
        aims = dict.fromkeys(roll.aims[shot.aim] for shot in throw.shots)
        everyone = {piece for aim in roll.aims for piece in aim}
        if all(len(aim) == len(everyone) for aim in aims):
            return self.dice(throw)
        targets = (listed((self._nouns.unit(it.unit) for it in aim), "or") for aim in aims)
        return f"{self.dice(throw)} against {', then '.join(targets)}"

    def _ending(self, entry: log.Ended) -> str:
        winner = _WINNERS.get(entry.outcome)
        text = f"{self.side(winner)} wins" if winner else CHOICES[Type.OUTCOME][entry.outcome]
        if entry.taken:
            text += " and takes the territory" if winner else ", and the territory is taken"
        return capitalized(
            f"neither side can hit the other, so {text}" if entry.stalemate else text
        )


def _rules_of(throw: Throw) -> list[str]:
    return [rule for shot in throw.shots for rule in shot.rules]


def cited(text: str, *rules: str) -> str:
    names = ", ".join(dict.fromkeys(filter(None, rules)))
    return f"{text} [{names}]" if names else text


def _hits(count: int) -> str:
    return counted(count, "hit") if count else "no hits"
