"""What must be at hand for an expression to mean something."""

from houserules.diagnostics import Code, Span
from houserules.ir import expressions as ir
from houserules.ir.declarations import Quantity, Subject
from houserules.ir.expressions import Type
from houserules.ir.node import Node
from houserules.ir.vocabulary import FACTS, Needs
from houserules.resolve.scope import Scope

# What is put at hand by `of`, or by `is` before a condition.
AT_HAND = {
    Type.UNITS: Needs.UNIT,
    Type.SPACE: Needs.SPACE,
    Type.SPACES: Needs.SPACE,
    Type.RULE: Needs.RULE,
    Type.NATION: Needs.NOTHING,
}
_NESTED = (Node, tuple)
_SUBJECTS = {Subject.UNIT: Needs.UNIT, Subject.SPACE: Needs.SPACE, Subject.RULE: Needs.RULE}
_OUT_OF_PLACE = {
    Needs.UNIT: ("speaks of one unit, and there is none at hand here", "Name the unit with `of`."),
    Needs.SPACE: (
        "speaks of one space, and there is none at hand here",
        "Name the space with `of` or `in`, or `choose` one first.",
    ),
    Needs.VOLLEY: ("has a meaning only in a volley's `dice` line", ""),
    Needs.SETTLED_FIGURES: (
        "is worked out from all the values and permissions, so it cannot help to decide one",
        "It can be used under `on`, in examples and in questions.",
    ),
    Needs.QUESTION: ("can be used only in examples and questions", ""),
    Needs.EFFECT: (
        "rolls dice, which only the amount of an effect can do",
        "Under `on` or `action`, write `let NAME be 1d6` first, and use the name.",
    ),
}


def check_context(scope: Scope, offers: Needs, node: Node, span: Span | None) -> None:
    for lack in needs_of(scope, node) & ~offers:
        problem, hint = _OUT_OF_PLACE[lack]
        hint = hint if lack is not Needs.UNIT or isinstance(node, ir.Figure) else ""
        scope.report(Code.WRONG_KIND, f"`{span.text if span else 'This'}` {problem}.", span, hint)


def needs_of(scope: Scope, node: object) -> Needs:
    def of(*nodes: object) -> Needs:
        found = Needs.NOTHING
        for each in nodes:
            if each and isinstance(each, _NESTED):
                found |= needs_of(scope, each)
        return found

    match node:
        case ir.Units():
            return of(node.traits, node.excepted) & ~(Needs.UNIT | Needs.SPACE) | of(node.where)
        case ir.Spaces():
            inner = of(node.traits, node.holding, node.lacking) & ~Needs.SPACE
            return inner | of(node.named, node.near, node.inside, node.excepted)
        case ir.Names():
            return of(node.traits) & ~Needs.RULE | of(node.named, node.excepted)
        case ir.Of(value, subject, kind):
            return of(value) & ~AT_HAND[kind] | of(subject)
        case ir.Aggregate(_, value, over):
            given = Needs.UNIT if isinstance(over, ir.Units) else Needs.NOTHING
            return of(value) & ~(given | Needs.SPACE | Needs.RULE) | of(over)
        case ir.Figure(name, None):
            quantity = scope.exactly(Quantity, name)
            return _SUBJECTS.get(quantity.subject, Needs.NOTHING) if quantity else Needs.NOTHING
        case ir.Fact(name, argument):
            return FACTS[name].needs | of(argument)
        case ir.Dice():
            return Needs.EFFECT | of(node.count, node.kept)
        case tuple():
            return of(*node)
        case Node():
            return of(*vars(node).values())
    return Needs.NOTHING
