"""Short scenes on an edition's board, in the words of `example` blocks.

The rules are compiled once for all the scenes that share them. Unlike an example, a scene must
supply every die that is needed, and has two more kinds of line:

- `waits for TEXT`: play has stopped for dice, and the request holds the text.
- `winner is SIDE`, or `winner is nobody`.

A name such as `$baltic` stands for a space that the editions call differently.
"""

import re
from functools import cache
from string import Template

import pytest

from houserules.cache import cache as store
from houserules.diagnostics import Code, RulesError
from houserules.ir.deeds import Act
from houserules.ir.expressions import conjuncts
from houserules.narration.chronicle import Chronicle
from houserules.narration.questions import describe_need
from houserules.narration.refusals import explained
from houserules.referee.answers import answer
from houserules.referee.facts import scene_of
from houserules.referee.hearing import hear
from houserules.referee.play import perform
from houserules.resolve.games import Adjustments, load
from houserules.resolve.questions import Description, Questions

EDITIONS = ("classic", "revised", "lhtr", "anniversary", "1942-2e")
OLD, REVISED, NEW = EDITIONS[:3], EDITIONS[1:3], EDITIONS[3:]
LATER = EDITIONS[1:]

# The Baltic, the North Sea and the Arctic lie in a row on every board.
_BOARDS = ("classic", "revised", "anniversary", "1942-2e")
_SPACES = {
    "baltic": ("Baltic Sea Zone", "SZ 5", "SZ 5", "SZ 5"),
    "north_sea": ("North Sea Zone", "SZ 6", "SZ 6", "SZ 6"),
    "arctic": ("Karelia Sea Zone", "SZ 3", "SZ 3", "SZ 3"),
    "biscay": ("West Spain Sea Zone", "SZ 7", "SZ 7", "SZ 8"),
    "west_med": ("West Mediterranean Sea Zone", "SZ 13", "SZ 13", "SZ 14"),
    "central_med": ("Central Mediterranean Sea Zone", "SZ 14", "SZ 14", "SZ 15"),
    "east_med": ("East Mediterranean Sea Zone", "SZ 15", "SZ 15", "SZ 17"),
    "red_sea": ("Red Sea Zone", "SZ 34", "SZ 34", "SZ 34"),
    "caribbean": ("Caribbean Sea Zone", "SZ 19", "SZ 19", "SZ 18"),
    "off_panama": ("West Panama Sea Zone", "SZ 20", "SZ 20", "SZ 19"),
    "off_hawaii": ("Hawaii Sea Zone", "SZ 52", "SZ 53", "SZ 53"),
    "off_wake": ("Wake Island Sea Zone", "SZ 51", "SZ 52", "SZ 52"),
    "off_midway": ("Midway Sea Zone", "SZ 56", "SZ 57", "SZ 57"),
    "norway": ("Finland-Norway", "Norway", "Norway", "Norway"),
    "france": ("Western Europe", "Western Europe", "France", "France"),
    "jordan": ("Syria-Iraq", "Trans-Jordan", "Trans-Jordan", "Trans-Jordan"),
    "panama": ("Panama", "Panama", "Panama", "Central America"),
}


def under(*editions):
    """Runs a test once for each edition."""
    return pytest.mark.parametrize("edition", editions)


everywhere = under(*EDITIONS)
# Where editions share a rule's very lines, a few of them stand for the rest.
alike = under("classic", "1942-2e")
alike_after_classic = under("revised", "anniversary")


@cache
def on(rules, *options):
    """An edition or a rules file, with some optional rules switched on."""
    return _Stage(str(rules), options)


class _Stage:
    def __init__(self, rules, options):
        self.book = load([rules], Adjustments(options), store())
        self.questions = Questions(self.book)
        self.names = {}
        if rules in EDITIONS:
            board = _BOARDS.index("revised" if rules == "lhtr" else rules)
            self.names = {key: f'"{it[board]}"' for key, it in _SPACES.items()}

    def play(self, script):
        """A semicolon parts an act from its dice and answers. Open choices are the usual ones."""
        text = Template(script).substitute(self.names)
        lines = [it.strip() for it in text.splitlines() if it.strip()]
        givens = tuple(it for it in lines if it.startswith("given "))
        said = self.questions.situation(Description(given=givens))
        table = _Table(self.book, self.questions, said)
        for line in lines[len(givens) :]:
            try:
                table.take(line)
            except RulesError as error:
                raise AssertionError(table.report(line, explained(self.book, error))) from None
        assert not table.need, table.report("the end", describe_need(self.book, table.need))


class _Table:
    def __init__(self, book, questions, said):
        self.book, self.questions, self.log = book, questions, []
        hearing = hear(book, said, ())
        self.orders = hearing.situation
        _, self.state, self.need = perform(book, hearing.state, (), orders=self.orders)

    def take(self, line):
        if line.startswith("expect "):
            self._expect(line)
        elif found := re.fullmatch(r"refuse(?: by (\S+):)? (.*)", line):
            self._refuse(line, found[1], found[2])
        elif line.startswith("waits for "):
            request = describe_need(self.book, self.need) if self.need else "Nothing is awaited."
            assert line.removeprefix("waits for ") in request, self.report(line, request)
        elif line.startswith("winner is "):
            winner = self.state.position.world.winner
            assert line == f"winner is {winner}", self.report(line, winner)
        else:
            self.state, self.need = self._perform(line)

    def _perform(self, text):
        inputs = [self.questions.deed(it) for it in text.split(";")]
        assert not any(isinstance(it, Act) for it in inputs[1:]), "One act to a line."
        entries, state, need = perform(self.book, self.state, inputs, orders=self.orders)
        self.log += Chronicle(self.book, self.state.position.circumstances).tell(entries)
        return state, need

    def _expect(self, line):
        scene = scene_of(self.book, self.state.position)
        for claim in conjuncts(self.questions.expression(line.removeprefix("expect "))):
            nation = self.orders.nation
            if answer(scene, claim, nation).value is not True:
                left = answer(scene, getattr(claim, "left", claim), nation).value
                raise AssertionError(self.report(line, f"{claim.span.text}? It is {left}."))

    def _refuse(self, line, rule, text):
        try:
            self._perform(text)
        except RulesError as error:
            finding = explained(self.book, error)[0]
            names = {name for it in finding.rules for name in (it, it.rpartition("/")[2])}
            assert finding.code is Code.ILLEGAL, self.report(line, finding)
            assert not rule or rule in names, self.report(line, finding)
        else:
            raise AssertionError(self.report(line, "The referee allows it."))

    def report(self, line, cause):
        causes = cause if isinstance(cause, list) else [cause]
        told = (
            f"{it.message} {it.hint} {it.rules}" if hasattr(it, "hint") else it for it in causes
        )
        return "\n".join([f"At `{line}`: {' '.join(told)}", *self.log])
