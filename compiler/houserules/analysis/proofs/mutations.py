"""The small changes to a rule that its examples must notice."""

from collections.abc import Callable, Iterator
from dataclasses import fields, replace
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple, TypeVar, cast

from houserules.diagnostics import Span
from houserules.ir.clauses import Action, Conditional, Support, Volley
from houserules.ir.declarations import Phase, Printed, Region, Row, Step, Unit, Withdrawal
from houserules.ir.effects import Bid, Choose, Draw, ForEach, If, Let, Purchase, Statement
from houserules.ir.expressions import (
    ALWAYS,
    ANSWERS,
    Number,
    Parameter,
    Type,
    Units,
    Variable,
)
from houserules.ir.node import Node, walk
from houserules.ir.rules import Rule
from houserules.ir.situation import Holding
from houserules.ir.spelling import numeral
from houserules.ir.vocabulary import REQUIRED_FIGURES

T = TypeVar("T")

# The lines of a block that are kept as its fields, each under the words that begin it.
_INNER_LINES: dict[type[Node], dict[str, str]] = {
    Volley: {
        "targets": "target",
        "dice": "dice",
        "hits_on": "hits on",
        "most_firers": "at most",
        "by_target_type": "roll for each type",
        "unlimited": "no limit per target",
    },
    Action: {"phases": "during"},
    Step: {
        "one_die_per_target": "one die per target",
        "removes_casualties": "removes casualties",
        "rounds": "lasts",
    },
    Phase: {"like": "like"},
    Withdrawal: {"together": "all together"},
}
_PERCENT_STEP = Fraction(1, 10)


class Mutation(NamedTuple):
    """`edit` gives what takes the place of the `node`, if anything does.

    `what` is the change in words, as they follow "No example fails".
    """

    node: Node
    edit: Callable[[Any], Node | None]
    what: str
    is_omission: bool = False
    drops_condition: bool = False

    @property
    def span(self) -> Span:
        assert self.node.span
        return self.node.span

    def is_within(self, root: object) -> bool:
        return any(it.span == self.span for it in walk(root, type(self.node)))

    def applied(self, root: T) -> T:
        """Terms, parameters and inherited lines are copied to where they are used, so a node is
        known by where it was written.
        """
        if isinstance(root, tuple):
            kept = (it for it in map(self.applied, root) if it is not None)
            return cast(T, tuple(kept))
        if not isinstance(root, Node) or not self.is_within(root):
            return root
        if type(root) is type(self.node) and root.span == self.span:
            return cast(T, self.edit(root))
        return cast(T, type(root)(**{name: self.applied(it) for name, it in vars(root).items()}))


def lines_of(rule: Rule) -> tuple[tuple[Node, ...], ...]:
    return rule.parameters, rule.declarations, rule.clauses, rule.gifts


def mutated(rule: Rule, mutation: Mutation) -> Rule:
    parts: Any = mutation.applied(lines_of(rule))
    return replace(
        rule, parameters=parts[0], declarations=parts[1], clauses=parts[2], gifts=parts[3]
    )


def mutations_of(rule: Rule) -> list[Mutation]:
    """Those of the lines that are written in the rule itself, each block before its lines."""
    nodes = list(walk(lines_of(rule), Node))
    needed = {it.chosen for it in nodes if isinstance(it, Units)}
    needed |= {it.name for it in nodes if isinstance(it, Variable)}
    # A support line's change is a part of that line.
    parts = {id(it.change) for it in nodes if isinstance(it, Support)}
    written = {
        (it.span.start, type(it)): it
        for it in nodes
        if it.span and rule.span and rule.span.holds(it.span) and id(it) not in parts
    }
    in_order = (written[key] for key in sorted(written, key=lambda key: key[0]))
    return [it for node in in_order for it in (*_omissions(node, needed), *_variations(node))]


def _omissions(node: Node, needed: set[str]) -> Iterator[Mutation]:
    """A line without which the rest would not compile is not left out."""
    omit = partial(Mutation, node, is_omission=True)
    match node:
        case Let(name) | Draw(name) | Choose(name) | Bid(name) | Purchase(name=name) if (
            name in needed
        ):
            pass
        case Printed(quantity) if quantity in REQUIRED_FIGURES:
            pass
        case Action():
            pass
        case Region(spaces=(_, *_)):
            yield omit(partial(replace, spaces=()), "if this region is empty")
        case Unit(tags=tags):
            for tag in tags:
                others = tuple(it for it in tags if it != tag)
                yield omit(partial(replace, tags=others), f"without the tag `{tag}`")
        case _ if isinstance(node, Conditional | Statement | Printed | Row | Holding):
            yield omit(lambda _: None, "if this line is left out")
    for field in fields(node):
        words = _INNER_LINES.get(type(node), {}).get(field.name)
        if words and getattr(node, field.name) != field.default:
            edit = partial(replace, **{field.name: field.default})
            yield omit(edit, f"if its `{words}` line is left out")


def _variations(node: Node) -> Iterator[Mutation]:
    match node:
        case Number(value, percent):
            step = _PERCENT_STEP if percent else 1
            for other in (it for it in (value + step, value - step) if it >= 0 or value < 0):
                text = f"{numeral(other * 100)}%" if percent else numeral(other)
                yield Mutation(node, partial(replace, value=other), f"if this is {text}")
        case Parameter(_, value, Type.TRUTH) if value and _is_declaration(node):
            text = "no" if value == ALWAYS else "yes"
            yield Mutation(value, lambda _: ANSWERS[text], f"if this is `{text}`")
        case Draw(is_a_deck=True):
            yield Mutation(node, partial(replace, is_a_deck=False), "if no card stays out")
        case Conditional() | If() | ForEach() | Choose() | Draw() if node.condition != ALWAYS:
            edit = partial(replace, condition=ALWAYS)
            yield Mutation(node, edit, "without this line's condition", drops_condition=True)


def _is_declaration(parameter: Parameter) -> bool:
    value = parameter.value
    return bool(parameter.span and value and value.span and parameter.span.holds(value.span))
