"""On generated rules, `check` finds a clash exactly when trying everything does. Z3 agrees."""

import operator
import random
import re
from collections import Counter
from itertools import product
from typing import NamedTuple

import pytest
import z3

from houserules.analysis.check import check
from houserules.cache import cache
from houserules.diagnostics import Code, RulesError
from houserules.referee.answers import ask
from houserules.resolve.games import AS_WRITTEN, load_leniently
from houserules.resolve.questions import Description, Questions
from houserules.table.judging import judge
from houserules.table.speech import utterances

CASES = 10
NATIONS = {"germany": "uk", "japan": "uk", "uk": "germany"}
HOLDERS = {"": [*NATIONS], "germany": ["germany"], "axis": ["germany", "japan"], "uk": ["uk"]}
RELATIONS = {
    "is": operator.eq,
    "is not": operator.ne,
    "is at least": operator.ge,
    "is less than": operator.lt,
}
# Every number that a condition names is 1 or 2, so no other values can matter.
VALUES = {
    "game round": [1, 2, 3],
    "battle round": [1, 2, 3],
    "count of own infantry": [0, 1, 2, 3],
    "count of enemy infantry": [0, 1, 2, 3],
    "amphibious": [False, True],
    "has extra": [False, True],
}
ANY_TIME, IN_BATTLE = ["game round", "has extra"], list(VALUES)
TURN = "purchase, combat-move, combat, noncombat-move"


class Mechanism(NamedTuple):
    """Each line has what it asks for. Two clash if `differ` holds of that."""

    lines: dict[str, object]
    facts: list[str]
    question: str = ""
    act: str = ""
    differ: object = operator.ne
    is_for_all: bool = False


MECHANISMS = {
    "values": Mechanism(
        {
            f"set attack of {units} to {n}{{}}": n
            for units in ("tank", "land units")
            for n in (4, 5)
        },
        IN_BATTLE,
        "attack of tank",
    ),
    "limits": Mechanism(
        {
            f"limit attack of tank to at {end} {n}{{}}": (end, n)
            for end, n in (("least", 4), ("most", 2), ("most", 3), ("least", 3))
        },
        IN_BATTLE,
        "attack of tank",
        differ=lambda *both: (ends := dict(both)).get("least", 0) > ends.get("most", 9),
    ),
    "prices": Mechanism(
        {f"multiply cost of tank by 80% rounded {way}{{}}": way for way in ("up", "down")},
        ANY_TIME,
        "cost of tank",
    ),
    "dice": Mechanism({f"set die sides to {n}{{}}": n for n in (8, 12)}, ANY_TIME, "die sides"),
    "permissions": Mechanism(
        {f"{verb} tank to retreat{{}}": verb for verb in ("allow", "forbid")},
        IN_BATTLE,
        "tank may retreat",
    ),
    "acts": Mechanism(
        {f"{verb} tank to be bought{{}}": verb for verb in ("allow", "forbid")},
        ANY_TIME,
        act="buy 1 tank",
    ),
    "sequences": Mechanism(
        {
            f"sequence turn: {TURN}, {end}{{}}": end
            for end in ("mobilize, collect-income", "collect-income, mobilize")
        },
        ANY_TIME,
        act="end phase",
    ),
    "actions": Mechanism({f"action boon\n    gain {n}": n for n in (1, 2)}, [], act="do boon"),
    "tables": Mechanism(
        {f"table luck\n    1-6: {n}": n for n in (1, 2)}, [], "game round", is_for_all=True
    ),
    "set-ups": Mechanism(
        {f"set setup to {year}": year for year in ('"1941"', '"1942"')},
        [],
        "setup",
        is_for_all=True,
    ),
    "triggers": Mechanism(
        {f"on mobilize{{}}\n    {line}": line for line in ("gain 3", "gain 4", "set cash to 9")},
        ANY_TIME,
        act="skip to mobilize",
        differ=lambda one, other: ("set" in one) != ("set" in other),
    ),
}


def condition(pick, facts, depth=2):
    """As it is written, and for Z3."""
    if depth and pick.random() < 0.4:
        (a, x), (b, y) = condition(pick, facts, depth - 1), condition(pick, facts, 0)
        return pick.choice(
            [
                (f"({a} and {b})", z3.And(x, y)),
                (f"({a} or {b})", z3.Or(x, y)),
                (f"not ({a})", z3.Not(x)),
            ]
        )
    if isinstance(VALUES[fact := pick.choice(facts)][0], bool):
        return fact, z3.Bool(fact)
    relation, number = pick.choice(list(RELATIONS)), pick.randint(1, 2)
    return f"{fact} {relation} {number}", RELATIONS[relation](z3.Int(fact), number)


class Rule(NamedTuple):
    name: str
    holder: str
    standing: str
    line: str
    asks_for: object
    applies: z3.BoolRef

    def text(self, *ties):
        lines = [self.holder and f"for {self.holder}", self.standing, *ties, self.line]
        return f"rule {self.name}\n" + "".join(f"  {it}\n" for it in lines if it)


def rule(pick, name, mechanism, facts):
    line, asks_for = pick.choice(list(mechanism.lines.items()))
    when, holds = (
        condition(pick, facts) if facts and pick.random() < 0.7 else ("", z3.BoolVal(True))
    )
    holder = "" if mechanism.is_for_all else pick.choice(["", "", *HOLDERS])
    standing = pick.choice(["", "", "optional", *["technology"] * (not mechanism.is_for_all)])
    is_held = z3.Or([z3.String("nation") == it for it in HOLDERS[holder]])
    applies = z3.And(holds, is_held, z3.Bool(name) if standing else True)
    return Rule(name, holder, standing, line.format(when and f" when {when}"), asks_for, applies)


class Game:
    """Rules `a` and `b`, which may exclude each other, and perhaps a rule that overrides both."""

    def __init__(self, name, seed):
        pick = random.Random(f"{name} {seed}")
        self.mechanism = mechanism = MECHANISMS[name]
        self.facts = pick.sample(mechanism.facts, min(2, len(mechanism.facts)))
        self.rules = a, b = [rule(pick, it, mechanism, self.facts) for it in "ab"]
        excludes = a.standing == b.standing == "optional" and pick.random() < 0.5
        self.text = a.text("excludes b" * excludes) + b.text()
        self.text += "rule extra\n  technology\n  add 1 to move of fighter\n"
        claims = [a.applies, b.applies, mechanism.differ(a.asks_for, b.asks_for), not excludes]
        if name != "triggers" and mechanism.facts and pick.random() < 0.3:
            third = rule(pick, "c", mechanism, self.facts)
            self.rules = [a, b, third]
            self.text += third.text("overrides a, b")
            claims.append(z3.Not(third.applies))
        numbers = (it for it in self.facts if not isinstance(VALUES[it][0], bool))
        solver = z3.Solver()
        solver.add(*claims, *(z3.Int(it) >= VALUES[it][0] for it in numbers))
        self.clashes_by_z3 = solver.check() == z3.sat

    def situations(self):
        switches = [it for it in self.rules if it.standing]
        for nation, on, *values in product(
            NATIONS, product([False, True], repeat=len(switches)), *map(VALUES.get, self.facts)
        ):
            facts = dict(zip(self.facts, values, strict=True))
            held = [it for it, is_on in zip(switches, on, strict=True) if is_on]
            given = [f"{it.name} is in play" for it in held if it.standing == "optional"]
            gained = (
                it for it in held if it.standing == "technology" and nation in HOLDERS[it.holder]
            )
            given += [f"{nation} has {it.name}" for it in gained]
            given += [f"{nation} has extra"] * facts.get("has extra", False)
            said = {"game_round": facts.get("game round"), "nation": nation}
            if self.mechanism.facts is IN_BATTLE:
                said |= {
                    "attacker": nation,
                    "defender": NATIONS[nation],
                    "attack": f"1 tank, {facts.get('count of own infantry', 0)} infantry",
                    "defend": f"1 tank, {facts.get('count of enemy infantry', 0)} infantry",
                    "battle_round": facts.get("battle round"),
                    "amphibious": facts.get("amphibious", False),
                }
            yield Description(given=tuple(given), **said)

    def outcomes(self, book):
        """What the referee says in every situation."""
        questions, mechanism = Questions(book), self.mechanism
        for situation in map(questions.situation, self.situations()):
            try:
                if mechanism.question:
                    yield ask(book, situation, questions.expression(mechanism.question)).value
                else:
                    log = judge(book, situation, utterances(questions, [mechanism.act])).log
                    yield re.findall(r"\d+", log[-1])[-1:]  # The cash that is left.
            except RulesError as error:
                yield error.findings[0].code


def verdicts(player, store, name, seed):
    game, base = Game(name, seed), "anniversary" if name == "set-ups" else "1942-2e"

    def loaded(header=""):
        rules = player.write(game.text, base=base, header=header)
        return load_leniently([rules], AS_WRITTEN, store, with_examples=False)

    if name == "triggers":
        first, second = (
            list(game.outcomes(loaded(f"run {it}")[0])) for it in ("a before b", "b before a")
        )
        code, by_trying = Code.ORDER_DEPENDENT, first != second
    else:
        code, by_trying = Code.CONFLICT, Code.CONFLICT in game.outcomes(loaded()[0])
    found = {it.code for it in check(*loaded())}
    assert Code.UNDECIDED not in found, game.text
    assert (code in found) == by_trying == game.clashes_by_z3, game.text
    return by_trying


@pytest.mark.parametrize("name", MECHANISMS)
def test_check_agrees_with_trying_everything(player, name):
    seen = Counter(verdicts(player, cache(), name, seed) for seed in range(CASES))
    assert seen.keys() == {False, True}
