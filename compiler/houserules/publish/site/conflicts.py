"""The conflict report: each set's own findings, and those between each pair of sets."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from houserules.diagnostics import Code, Finding, Severity, in_reading_order
from houserules.ir.rulebook import Rulebook
from houserules.publish.site.addresses import pair_address
from houserules.publish.site.contents import Contents, Link
from houserules.publish.site.games import Game


class JointCheck(NamedTuple):
    """Several sets checked as one game. There is no `book` if they could not be made one."""

    book: Rulebook | None
    findings: Sequence[Finding]


@dataclass(frozen=True)
class Pair:
    """Two sets, or one with itself. What is `joint` is found only when the sets are mixed."""

    one: Game
    other: Game
    findings: list[Finding] = field(default_factory=list)
    joint: list[Finding] = field(default_factory=list)

    @property
    def address(self) -> str:
        return pair_address(self.one.name, self.other.name)

    @property
    def title(self) -> str:
        return " × ".join(it.title for it in dict.fromkeys((self.one, self.other)))

    @property
    def counted(self) -> list[Finding]:
        return self.findings if self.one is self.other else self.joint

    @property
    def conflicts(self) -> int:
        return Counter(it.code for it in self.counted)[Code.CONFLICT]


class Report:
    """`mixed` are the games that were checked together, on the `edition`."""

    def __init__(
        self, contents: Contents, findings: Sequence[Finding], joint: JointCheck | None
    ) -> None:
        self._contents, self.findings = contents, in_reading_order(findings)
        book = joint.book if joint else None
        subjects = set(book.program.recipe.subjects) if book else set()
        self.mixed = [it for it in contents.games if subjects >= {*it.book.program.recipe.subjects}]
        self.edition = book.sets[book.program.recipe.base].title if book else ""
        self.pairs = {(it, it): Pair(it, it) for it in contents.games} | {
            games: Pair(*games) for games in combinations_with_replacement(self.mixed, 2)
        }
        self.unplaced: list[Finding] = []
        for finding in self.findings:
            games = self._games_of(finding, contents.games)
            for game in games:
                self.pairs[game, game].findings.append(finding)
            self.unplaced += [] if games else [finding]
        known = {(it.code, it.message) for it in findings}
        self.joint = [
            it for it in (joint.findings if joint else ()) if (it.code, it.message) not in known
        ]
        for finding in self.joint:
            games = self._games_of(finding, self.mixed)
            for key in list(combinations(games, 2)) or [(it, it) for it in games]:
                self.pairs[key].joint.append(finding)
            self.unplaced += [] if games else [finding]

    def pair(self, one: Game, other: Game) -> Pair:
        return self.pairs.get((one, other)) or self.pairs[other, one]

    def about(self, rule: str) -> list[Finding]:
        return [it for it in self.findings if rule in it.rules]

    def rivals(self, rule: str) -> dict[Code, list[Link]]:
        """The rules of other sets that it would get in the way of."""
        found: dict[Code, dict[Link, None]] = {}
        for pair in (it for it in self.pairs.values() if it.one is not it.other):
            for finding in (it for it in pair.joint if rule in it.rules):
                for other in (it for it in finding.rules if it != rule):
                    link = self._contents.link(other)._replace(address=pair.address)
                    found.setdefault(finding.code, {})[link] = None
        return {code: list(found[code]) for code in Code if code in found}

    def pieces(self, finding: Finding, text: str) -> Iterator[tuple[str, str | Link]]:
        """A finding's words as `text`, as `code`, and as a `link` in place of each rule's name."""
        links = {it: self._contents.link(it) for it in finding.rules}
        names = "|".join(map(re.escape, sorted(links, key=len, reverse=True))) or "(?!)"
        # A title is quoted in messages, and its own backticks must stay.
        code = "(?!)" if any("`" in it.title for it in links.values()) else "`[^`]+`"
        for at, piece in enumerate(re.split(rf"({code}|(?<![\w/-])(?:{names})(?![\w/-]))", text)):
            if at % 2 == 0:
                yield "text", piece
            else:
                yield ("link", links[piece]) if piece in links else ("code", piece[1:-1])

    def _games_of(self, finding: Finding, among: list[Game]) -> list[Game]:
        having = (self._contents.having.get(it, []) for it in finding.rules)
        homes = {next((it for it in games if it in among), None) for games in having}
        return [it for it in among if it in homes]


def by_code(findings: Sequence[Finding]) -> dict[Code, list[Finding]]:
    """Worst first."""
    ranked = sorted(
        findings, key=lambda it: (list(Severity).index(it.severity), list(Code).index(it.code))
    )
    codes = dict.fromkeys(it.code for it in ranked)
    return {code: [it for it in findings if it.code is code] for code in codes}
