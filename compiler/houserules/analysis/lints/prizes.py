"""Technologies and advantages that no nation can come by."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import TypeAlias

from houserules.analysis.lints.inventory import Inventory, warning
from houserules.diagnostics import Code, Finding
from houserules.ir import effects as ir
from houserules.ir.clauses import Trigger
from houserules.ir.declarations import Subject
from houserules.ir.expressions import (
    ALWAYS,
    NEVER,
    Comparison,
    Expression,
    Figure,
    Names,
    Of,
    Symbol,
    Term,
    Type,
    Variable,
    conjuncts,
    constant,
)
from houserules.ir.node import walk
from houserules.ir.ranking import reachable
from houserules.ir.rules import Acquired, Rule
from houserules.record import replace

_Sources: TypeAlias = Mapping[str, list[str]]
_GRANTED = "granted"


def never_gained(inventory: Inventory) -> Iterator[Finding]:
    book = inventory.book
    prizes = [
        it
        for it in inventory.subjects
        if it.acquired and it.name in book.in_play
        if it.set not in inventory.sampled and not inventory.is_superseded(it)
        # The fitter has spoken of these.
        if book.nations_among(it.holders)
        if not (inventory.is_foreign(it) and (it.held_as or it.name) not in book.rules)
    ]
    gained = _Flow(inventory).gained() if prizes else set()
    strays = defaultdict(list)
    for rule in (it for it in prizes if not {it.name, it.held_as} & gained):
        if inventory.is_foreign(rule):
            strays[rule.set].append(rule)
        else:
            message = f"No nation can gain this {rule.acquired}: nothing gives or offers it."
            yield warning(Code.UNREACHABLE, rule, rule, message, _hint(inventory, rule))
    # On another edition, they are all out of reach for one reason.
    for rules in strays.values():
        names = ", ".join(it.short_name for it in rules[:3])
        names += f" and {len(rules) - 3} more" if rules[3:] else ""
        message = f"In {book.editions[-1]}, no nation can gain {names} of {rules[0].set}."
        finding = warning(Code.UNREACHABLE, rules[0], rules[0], message, _hint(inventory, rules[0]))
        yield replace(finding, rules=tuple(it.name for it in rules))


def _hint(inventory: Inventory, rule: Rule) -> str:
    name = rule.held_as or rule.name
    taker = rule.holders[0] if rule.holders else "NATION"
    hint = f"Add `give {taker} {name}` to the header, or `grant {name}` to an action"
    tables = [it.name for it in inventory.tables.values() if it.type is Type.RULE]
    if tables and rule.acquired is Acquired.TECHNOLOGY:
        return f"{hint}, or restate the table `{tables[0]}` with a row for it."
    return f"{hint}."


class _Flow:
    """A graph that leads from each `grant` back to the rules that it can be given.

    Its other nodes are tables, the slots of procedures, counters, and lists to choose from.
    """

    def __init__(self, inventory: Inventory) -> None:
        self._inventory = inventory
        self._edges: dict[str, list[str]] = defaultdict(list)
        self._lists: dict[tuple[Names, str, Expression], str] = {}
        # Effects change these for whatever technology is at hand.
        targets = (it.target for it in inventory.everywhere(ir.Adjust))
        self._loosely_set = {it.quantity for it in targets if isinstance(it, Figure)}
        self._singled_out: dict[str, set[str] | None] = {}

    def gained(self) -> set[str]:
        inventory = self._inventory
        for table in (it for it in inventory.tables.values() if it.type is Type.RULE):
            rows = (name for row in table.rows for name in self._of(row.result, {}))
            self._edges[f"table {table.name}"] += rows
        for script in inventory.scripts:
            event = script.event if isinstance(script, Trigger) else ""
            slots = inventory.procedures[event].slots if event in inventory.procedures else ()
            self._follow(script.effects, {it.name: [f"{event} {n}"] for n, it in enumerate(slots)})
        gifts = (*inventory.book.gifts, *(it for rule in inventory.company for it in rule.gifts))
        found = reachable(self._edges, _GRANTED) | {it.rule for it in gifts}
        return found | {it.held_as for it in inventory.company if it.name in found and it.held_as}

    def _follow(self, lines: tuple[ir.Statement, ...], outer: _Sources) -> None:
        names = dict(outer)
        for line in lines:
            inner = names
            match line:
                case ir.Grant(rule, revoked=False):
                    self._edges[_GRANTED] += self._of(rule, names)
                case ir.Call(event, arguments):
                    for number, argument in enumerate(arguments):
                        self._edges[f"{event} {number}"] += self._of(argument, names)
                case ir.Adjust(_, Of(Figure(quantity), subject, Type.RULE)):
                    self._edges[f"counter {quantity}"] += self._of(subject, names)
                case ir.Let(name, value):
                    names[name] = self._of(value, names)
                case ir.Draw(name, table):
                    names[name] = [f"table {table}"]
                case ir.Choose(name, Names(Type.RULE) as among):
                    names[name] = self._among(among, name, line.condition, names)
                case ir.ForEach(name, Names(Type.RULE) as among):
                    inner = names | {name: self._among(among, name, line.condition, names)}
            for block in ("body", "otherwise"):
                self._follow(getattr(line, block, ()), inner)

    def _of(self, value: Expression, names: _Sources) -> list[str]:
        if isinstance(value, Variable):
            return names.get(value.name, [])
        return [it.name for it in walk(value, Symbol) if it.type is Type.RULE]

    def _among(self, among: Names, name: str, condition: Expression, names: _Sources) -> list[str]:
        if among.whose:
            return []  # What somebody has already is no first way to come by it.
        if among.table:
            return [f"table {among.table}"]
        if among.named:
            return [it for each in among.named for it in self._of(each, names)]
        if (key := (among, name, condition)) not in self._lists:
            node = self._lists[key] = f"list {len(self._lists)}"
            out = among.excepted
            is_plain = out and not (out.traits or out.whose or out.only_first)
            barred = {it.name for it in walk(out.named, Symbol)} if out and is_plain else set()
            offered = {it.name for it in self._inventory.company if it.acquired == among.group}
            offered -= barred
            for quantity in (
                q for it in (*among.traits, condition) for q in self._hurdles(it, name)
            ):
                if (qualified := self._changed_for(quantity)) is None:
                    continue
                if quantity in self._inventory.adjusted:
                    # Effects say which ones pass, as where a discovery takes effect later.
                    self._edges[node].append(f"counter {quantity}")
                offered &= qualified
            self._edges[node] += offered
        return [self._lists[key]]

    def _hurdles(self, test: Expression, name: str) -> Iterator[str]:
        """The quantities of technologies that fail a test for as long as no line changes them."""
        for part in conjuncts(test):
            match part:
                case Term(meaning=inner):
                    yield from self._hurdles(inner, name)
                case Of(inner, Variable() as subject) if subject.name == name:
                    yield from self._hurdles(inner, name)
                case Figure(quantity) if self._default(quantity) == NEVER:
                    yield quantity
                case Comparison(relation, Figure(quantity) | Of(Figure(quantity)), right):
                    usual, bar = constant(self._default(quantity)), constant(right)
                    if usual is not None and bar is not None and not relation.holds(usual, bar):
                        yield quantity

    def _default(self, name: str) -> Expression | None:
        quantity = self._inventory.book.quantities.get(name)
        return quantity.default if quantity and quantity.subject is Subject.RULE else ALWAYS

    def _changed_for(self, quantity: str) -> set[str] | None:
        """The technologies for which some line changes a quantity. None if that may be any."""
        if quantity not in self._singled_out:
            subjects = [it.subjects for it in self._inventory.changes[quantity]]
            is_open = quantity in self._loosely_set or not all(it and it.named for it in subjects)
            named = {it.name for it in walk(tuple(subjects), Symbol)}
            self._singled_out[quantity] = None if is_open else named
        return self._singled_out[quantity]
