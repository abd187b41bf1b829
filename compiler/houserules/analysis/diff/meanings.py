"""What lines mean in play, as values that are equal however the lines were worded or ordered."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from houserules.ir import effects
from houserules.ir.clauses import Change, Clause, Trigger
from houserules.ir.declarations import Definition, Unit
from houserules.ir.expressions import Names, Symbol, Term, Type, Units, Variable
from houserules.ir.node import Node, walk
from houserules.ir.rules import Link, Rule
from houserules.ir.situation import Holding
from houserules.wording.folding import folded

# Gives a rule that a line speaks of the name by which it is compared.
Naming: TypeAlias = Callable[[str], str]

_ONLY_WORDS = frozenset(
    {"span", "title", "aliases", "plural", "called", "adjective", "color", "percent"}
    | {"says", "denies", "at_zero", "measure", "help", "preposition"}
)
_IN_ANY_ORDER = frozenset(
    {"named", "groups", "nations", "traits", "near", "inside", "holding", "lacking", "operands"}
    | {"spaces", "gates", "tags", "figures", "rows", "phases", "berths", "business"}
)
_Binder: TypeAlias = (
    effects.Let | effects.Draw | effects.Choose | effects.Purchase | effects.Bid | effects.ForEach
)


@dataclass(frozen=True)
class Reader:
    """Both games' lines are read with the same `units`, so a new unit changes no old line."""

    naming: Naming
    units: tuple[Unit, ...]
    _variables: Mapping[str, int] = field(default_factory=dict)

    def lines(self, rule: Rule) -> Hashable:
        """A parameter counts only through the lines that read it."""
        clauses, declarations = folded((rule.clauses, rule.declarations), {})
        gifts, declared = _bag(map(self.meaning, rule.gifts)), _bag(map(self.meaning, declarations))
        return gifts, declared, self._clauses(clauses)

    def _clauses(self, clauses: tuple[Clause, ...]) -> Hashable:
        """Triggers on one event run in the order of their lines. No other order matters."""
        # That a line is inherited counts only against the lines that are less so.
        generations = sorted({it.generation for it in clauses})
        standing, waiting = [], defaultdict[str, list[Hashable]](list)
        for clause in (replace(it, generation=generations.index(it.generation)) for it in clauses):
            if isinstance(clause, Trigger):
                waiting[clause.event].append(self.line(clause))
            else:
                standing.append(self.line(clause))
        return _bag(standing), _bag(tuple(it) for it in waiting.values())

    def line(self, line: Node) -> Hashable:
        """The names that its effects give to things count only by their order."""
        names = dict.fromkeys(it.name for it in walk(line, Node) if isinstance(it, _Binder))
        return replace(self, _variables={it: at for at, it in enumerate(names)}).meaning(line)

    def meaning(self, part: object) -> Hashable:
        match part:
            case tuple():
                return tuple(map(self.meaning, part))
            case Symbol(Type.RULE, name):
                return Symbol, self.naming(name)
            case Holding(other, name) | Link(other, name):
                return other, self.naming(name)
            case Node():
                fields = sorted(vars(part).keys() - _ONLY_WORDS)
                return type(part), *(self._field(part, it) for it in fields)
        return part

    def _field(self, node: Node, name: str) -> Hashable:
        part = getattr(node, name)
        match node, name:
            case Term() | Definition(), "name":
                return None  # A term carries its meaning.
            case Units(), "named" | "groups":
                return self._types(node)
            case Change(), "units" if part:
                # Only a line that names a unit raises its figure from 0.
                return self.meaning(part), frozenset(part.named)
            case Names(only_first=True), "named":
                return self.meaning(part)
        is_variable = name == "name" and isinstance(node, _Binder | Variable)
        if is_variable or name == "chosen":
            return self._variables.get(part, part)
        if name in _IN_ANY_ORDER and isinstance(part, tuple):
            return frozenset(map(self.meaning, part))
        return self.meaning(part)

    def _types(self, units: Units) -> Hashable:
        listed = Units(units.named, units.groups)
        return frozenset(it.name for it in self.units if it.is_among(listed))


def _bag(items: Iterable[Hashable]) -> Hashable:
    return frozenset(Counter(items).items())
