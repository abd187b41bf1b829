"""The rules that a rule touches: by its ties, and by changing the same things."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from houserules.ir import clauses as ir
from houserules.ir.declarations import Step, Table, Unit
from houserules.ir.effects import CASH, Adjust, Draw
from houserules.ir.expressions import Figure, Symbol, Type
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule, Tie
from houserules.wording.english import capitalized, listed
from houserules.wording.nouns import Nouns
from houserules.wording.tables import deck_name
from houserules.wording.values import figure_name

# What the rule that has the tie says of the other, and what the other says of it.
_TIES = {
    Tie.OVERRIDES: ("Overrides", "Yields to"),
    Tie.YIELDS_TO: ("Yields to", "Overrides"),
    Tie.REPLACES: ("Replaces", "Replaced by"),
    Tie.BASED_ON: ("Based on", "The model for"),
    Tie.REQUIRES: ("Requires", "Required by"),
    Tie.EXCLUDES: ("Never with", "Never with"),
    Tie.BEFORE: ("Comes before", "Comes after"),
    Tie.AFTER: ("Comes after", "Comes before"),
    Tie.COMBINES_WITH: ("Combines with", "Combines with"),
}
_TOPICS: dict[type, str] = {
    ir.Load: "what {} carry",
    ir.Muster: "where {} are placed",
    ir.Volley: "extra fire by {}",
    ir.Reroll: "rerolls for {}",
    ir.Aiming: "what the hits of {} do",
    ir.Border: "borders and canals",
}
_MOST_UNITS_NAMED = 3


class Matter(NamedTuple):
    """Something that rules change, in words. Those of a `unit` have `{}` for its name."""

    words: str
    unit: str = ""


class Touches:
    def __init__(self, book: Rulebook) -> None:
        self._book, self._nouns = book, Nouns(book)
        self._matters = {name: dict.fromkeys(self._of(it)) for name, it in book.rules.items()}
        self._ties: dict[str, dict[str, dict[str, None]]] = defaultdict(lambda: defaultdict(dict))
        for one, other, (there, back) in self._pairs():
            if one != other and other in book.known_rules:
                self._ties[one][there][other] = self._ties[other][back][one] = None

    def tied(self, name: str) -> dict[str, list[str]]:
        return {how: list(others) for how, others in self._ties[name].items()}

    def alike(self, name: str) -> dict[str, list[str]]:
        """Under each thing that the rule changes, the others that change it for the same nation."""
        book, found = self._book, defaultdict(list)
        nations = set(book.nations_among(book.rules[name].holders))
        for other, matters in self._matters.items():
            if other != name and nations & {*book.nations_among(book.rules[other].holders)}:
                shared = defaultdict(list)
                for matter in (it for it in self._matters[name] if it in matters):
                    shared[matter.words].append(matter.unit)
                for words, units in shared.items():
                    found[self._heading(words, units)].append(other)
        return dict(found)

    def units_changed_by(self, name: str) -> set[str]:
        return {it.unit for it in self._matters[name]}

    def _heading(self, words: str, units: list[str]) -> str:
        names = map(self._nouns.unit, units) if len(units) <= _MOST_UNITS_NAMED else ["units"]
        return capitalized(words.replace("{}", listed(names)))

    def _pairs(self) -> Iterator[tuple[str, str, tuple[str, str]]]:
        for it in self._book.preferences:
            if it.winner in self._book.rules:
                yield it.winner, it.loser, _TIES[Tie.OVERRIDES]
        for name, rule in self._book.rules.items():
            yield from ((name, it.rule, _TIES[it.tie]) for it in rule.links)
            yield from ((name, it.rule, ("Gives", "Given by")) for it in rule.gifts)
            known = {it.rule for it in rule.links} | {it.rule for it in rule.gifts}
            lines = (*rule.clauses, *walk(rule.declarations, Table))
            named = (it.name for it in walk(lines, Symbol) if it.type is Type.RULE)
            yield from ((name, it, ("Refers to", "Named by")) for it in named if it not in known)

    def _of(self, rule: Rule) -> Iterator[Matter]:
        for unit in walk(rule.declarations, Unit):
            yield from (Matter(self._figure(it.quantity), unit.name) for it in unit.figures)
        changed = (*(it.target for it in walk(rule.clauses, Adjust)), *ir.purses_in(rule.clauses))
        # Nearly every effect pays or gains something.
        yield from (Matter(self._figure(it.quantity)) for it in walk(changed, Figure) if it != CASH)
        for draw in (it for it in walk(rule.clauses, Draw) if it.is_a_deck):
            yield Matter(deck_name(self._nouns.declared(Table, draw.table) or Table(draw.table)))
        yield from (Matter(self._nouns.step(it.name)) for it in walk(rule.declarations, Step))
        for clause in rule.clauses:
            words, units = self._words_for(clause), ir.units_concerned(clause)
            names_of_units = self._book.names_among(units) if units else [""]
            yield from (Matter(words, it) for it in names_of_units if words)

    def _words_for(self, clause: ir.Clause) -> str:
        match clause:
            case ir.Change(quantity=name) | ir.Support(change=ir.Change(quantity=name)):
                return self._figure(name)
            case ir.Permission(act=act):
                return f"whether {{}} may {self._nouns.act(act)}"
            case ir.Toll(act=act):
                return f"what it costs for {{}} to {self._nouns.act(act)}"
            case ir.Sequence(name=name):
                return f"the order of {self._nouns.engagement(name)}"
        return _TOPICS.get(type(clause), "")

    def _figure(self, name: str) -> str:
        quantity = self._book.quantities[name]
        return f"{figure_name(quantity)} of {{}}" if quantity.per_unit else figure_name(quantity)
