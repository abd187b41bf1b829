"""Whether examples prove a rule: each small change to its lines must make one of them fail."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from houserules.analysis.coverage import UNWATCHED, Coverage, watched
from houserules.analysis.examples import home_game, passes
from houserules.analysis.mutations import Mutation, lines_of, mutated, mutations_of
from houserules.analysis.visibility import blind_to, unseen
from houserules.diagnostics import Code, Finding, Span
from houserules.ir.clauses import Conditional
from houserules.ir.node import Node, walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule
from houserules.ir.situation import Example


@dataclass(frozen=True, eq=False)
class _Witness:
    game: "_Game"
    rule: Rule
    example: Example

    @cached_property
    def coverage(self) -> Coverage | None:
        """None if the example fails as the rules stand, and so shows nothing."""
        book, seen = self.game.watched
        book = replace(book)  # A fresh game has remembered nothing that was read before.
        seen.read.clear()
        seen.held.clear()
        return Coverage(*map(set, seen)) if passes(book, self.rule, self.example) else None


class _Game:
    """A set's own game, in which its examples are played."""

    def __init__(self, book: Rulebook, name: str) -> None:
        self.book, hidden = book, unseen(book)
        rules = (rule for rule in book.rules.values() if rule.set == name)
        self.witnesses = [
            _Witness(self, rule, blind_to(hidden, it)) for rule in rules for it in rule.examples
        ]

    @cached_property
    def watched(self) -> tuple[Rulebook, Coverage]:
        seen = Coverage(set(), set())
        return watched(self.book, seen), seen

    @cached_property
    def uses(self) -> dict[Span | None, list[tuple[Rule, Node]]]:
        """For each stretch of text, the lines that hold a copy of what it says."""
        found = defaultdict(list)
        for rule in self.book.rules.values():
            for line in (it for lines in lines_of(rule) for it in lines):
                for span in {it.span for it in walk(line, Node)}:
                    found[span].append((rule, line))
        return found

    def with_change(self, mutation: Mutation) -> Rulebook:
        changed = {it.name: it for it, _ in self.uses[mutation.span]}
        rules = {name: mutated(it, mutation) for name, it in changed.items()}
        return replace(self.book, rules={**self.book.rules, **rules})

    def reaching(self, mutation: Mutation) -> Iterator[_Witness]:
        """The examples that may notice a change, first those in which its clause applies."""
        lines = [line for _, line in self.uses[mutation.span]]
        spans = {it.span for it in lines}
        sound = (it for it in self.witnesses if lines and it.coverage)
        others = []
        for witness in sound:
            assert witness.coverage
            if spans & witness.coverage.held:
                yield witness
            elif any(
                not isinstance(it, Conditional) or isinstance(it, UNWATCHED) for it in lines
            ) or (spans & witness.coverage.read and not mutation.is_omission):
                others.append(witness)
        yield from others


class Prover:
    """Proves the rules of one set by its examples, and by those of the `heirs` built on it.

    An edition's lines are only left out. Its figures are facts, which tests would just repeat.
    """

    def __init__(self, book: Rulebook, name: str, heirs: Iterable[Rulebook] = ()) -> None:
        home = home_game(book, name)
        self._is_edition = book.sets[name].kind.is_game
        self._games = [_Game(home, name)]
        self._heirs = (_Game(it, it.first_set.name) for it in heirs)
        self.tried: list[Mutation] = []

    def unproven(self, rule: Rule) -> Iterator[Finding]:
        """One finding for each line or number. The lines under an unproven one are passed over."""
        if not (any(lines_of(rule)) or rule.links):
            message, hint = f"{rule.name} does nothing.", "A `note` is never carried out."
            yield Finding(Code.UNPROVEN, message, rule.span, hint, rules=(rule.name,))
        unnoticed: list[Span] = []
        proofs: list[_Witness] = []
        for mutation in mutations_of(rule):
            is_moot = any(it.holds(mutation.span) for it in unnoticed)
            if is_moot or (self._is_edition and not mutation.is_omission):
                continue
            self.tried.append(mutation)
            if witness := self._noticing(rule, mutation, proofs):
                proofs = [witness, *(it for it in proofs if it is not witness)]
                continue
            unnoticed += [mutation.span] if mutation.edit(mutation.node) is None else []
            message = f"No example fails {mutation.what}, so {rule.name} is not proven."
            yield Finding(Code.UNPROVEN, message, mutation.span, rules=(rule.name,))

    def _noticing(self, rule: Rule, mutation: Mutation, proofs: list[_Witness]) -> _Witness | None:
        books: dict[_Game, Rulebook] = {}
        for witness in self._candidates(rule, mutation, proofs):
            if witness.game not in books:
                books[witness.game] = witness.game.with_change(mutation)
            if not passes(books[witness.game], witness.rule, witness.example):
                return witness
        return None

    def _candidates(
        self, rule: Rule, mutation: Mutation, proofs: list[_Witness]
    ) -> Iterator[_Witness]:
        """First those that noticed the last changes, then the rule's own, then any that may."""
        own = (it for it in self._games[0].witnesses if it.rule.name == rule.name and it.coverage)
        first = dict.fromkeys([*proofs[:1], *own, *proofs[1:]])
        yield from first
        for game in self._games:
            yield from (it for it in game.reaching(mutation) if it not in first)
        for game in self._heirs:
            self._games.append(game)
            yield from game.reaching(mutation)
