"""A situation in the making, and the small changes by which the search builds it up."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from houserules.ir.declarations import Unit
from houserules.ir.expressions import ALWAYS, Expression, Role
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule
from houserules.ir.situation import Approach, Holding, Setting, Situation, Troop
from houserules.record import replace


class Cast(NamedTuple):
    """Whose unit or figure is in question, against whom, and who holds each of the rules.

    The figure may be that of a `rule`, and an act may have a `target`. An `adversary` is named
    where every unit that the subject could be fighting is counted.
    """

    nation: str
    role: Role
    foe: str
    holders: tuple[str, ...]
    unit: Unit | None = None
    rule: str = ""
    target: Unit | None = None
    adversary: Unit | None = None


class Sketch(NamedTuple):
    """The `subject` is the piece in question, which is not yet among the situation's forces."""

    situation: Situation
    subject: Troop | None = None

    def having(self, **fields: Any) -> "Sketch":
        return self._replace(situation=replace(self.situation, **fields))

    def with_more(self, field: str, item: object) -> "Sketch":
        return self.having(**{field: (*getattr(self.situation, field), item)})


Tweak: TypeAlias = Callable[[Sketch], Sketch]


def setting(field: str, value: str) -> Tweak:
    return lambda sketch: sketch.having(**{field: value})


def adding(field: str, item: object) -> Tweak:
    return lambda sketch: sketch.with_more(field, item)


def stating(fact: str, value: Expression = ALWAYS) -> Tweak:
    return adding("settings", Setting(fact, value))


def granting(book: Rulebook, rule: Rule, nation: str, copies: int = 1) -> Tweak:
    """Makes a rule work for a nation."""

    def grant(sketch: Sketch) -> Sketch:
        situation, held = sketch.situation, Holding(nation, rule.name)
        if rule.name not in book.in_play and rule.name not in situation.switched_on:
            sketch = sketch.with_more("switched_on", rule.name)
        lacking = copies - situation.holdings.count(held) if rule.acquired else 0
        return sketch.having(holdings=(*situation.holdings, *[held] * lacking))

    return grant


def fielding(role: Role, troop: Troop) -> Tweak:
    return lambda sketch: sketch._replace(situation=with_troop(sketch.situation, role, troop))


def with_troop(situation: Situation, role: Role, troop: Troop) -> Situation:
    party = situation.party(role)
    return situation.with_party(role, replace(party, troops=(troop, *party.troops)))


def damaging(hits: int) -> Tweak:
    def tweak(sketch: Sketch) -> Sketch:
        troop, stated = sketch.subject, hits if hits > 1 else 0
        return sketch._replace(subject=troop and replace(troop, damaged=True, hits=stated))

    return tweak


def marking(mark: str) -> Tweak:
    def tweak(sketch: Sketch) -> Sketch:
        troop = sketch.subject
        marks = tuple(sorted({mark, *troop.marks})) if troop else ()
        return sketch._replace(subject=troop and replace(troop, marks=marks))

    return tweak


def landing(approach: Approach, first_wave: Troop | None = None) -> Tweak:
    """The battle is a landing, in which the subject takes this part."""

    def tweak(sketch: Sketch) -> Sketch:
        subject = sketch.subject and replace(sketch.subject, approach=approach)
        sketch = stating("amphibious")(sketch._replace(subject=subject))
        return fielding(Role.ATTACKER, first_wave)(sketch) if first_wave else sketch

    return tweak
