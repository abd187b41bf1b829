"""`based on`: what a rule takes from another, and how its own lines amend that."""

from dataclasses import replace

from houserules.ir.clauses import Change, Clause, Permission, Reroll, Sequence, Support, Volley
from houserules.ir.declarations import Unit
from houserules.ir.expressions import ALWAYS, Parameter
from houserules.ir.node import rewrite
from houserules.ir.rules import Rule, Tie
from houserules.syntax.tree import Tree


def inherit(parent: Rule, child: Rule) -> Rule:
    """The child with all that it does not restate. Its parameters hold in inherited lines too."""
    values = {parameter.name: parameter for parameter in child.parameters}
    clauses, declarations = rewrite(
        (parent.clauses, parent.declarations), Parameter, lambda it: values.get(it.name, it)
    )
    kept = [it for it in clauses if not any(_supersedes(own, it) for own in child.clauses)]
    restated = {(type(it), it.name) for it in child.declarations}
    ties = [it for it in parent.links if it.tie is not Tie.BASED_ON and it.rule != child.name]
    return replace(
        child,
        holders=child.holders or parent.holders,
        acquired=child.acquired or parent.acquired,
        held_as="" if child.acquired or not parent.acquired else parent.held_as or parent.name,
        repeatable=child.repeatable or parent.repeatable,
        links=(*child.links, *ties),
        gifts=(*parent.gifts, *child.gifts),
        readings=(*parent.readings, *child.readings),
        declarations=(
            *(it for it in declarations if (type(it), it.name) not in restated),
            *child.declarations,
        ),
        clauses=(*(replace(it, generation=it.generation + 1) for it in kept), *child.clauses),
    )


def _supersedes(own: Clause, inherited: Clause) -> bool:
    """Whether a line takes another's place outright. The referee settles mere overlaps."""
    subject = _subject(own)
    covers = own.condition in (ALWAYS, inherited.condition) or isinstance(own, Volley | Reroll)
    return subject is not None and subject == _subject(inherited) and covers


def _subject(clause: Clause) -> tuple[object, ...] | None:
    match clause:
        case Change():
            return Change, clause.operation, clause.quantity, clause.units
        case Support():
            return Support, clause.supporters, clause.change.quantity, clause.change.units
        case Permission():
            return Permission, clause.units, clause.act, clause.targets
        case Volley():
            return Volley, clause.name
        case Reroll():
            return Reroll, clause.units
        case Sequence():
            return (Sequence,)
    return None


def amend_unit(original: Unit, restated: Unit, line: Tree) -> Unit:
    """A unit keeps what its restatement leaves out."""
    is_retitled = bool(line.parts[1] or line.lines("plural"))
    return replace(
        restated,
        title=restated.title if line.parts[1] else original.title,
        plural=restated.plural if is_retitled else original.plural,
        aliases=(*original.aliases, *restated.aliases),
        kind=restated.kind or original.kind,
        tags=restated.tags or original.tags,
        figures=original.figures,
    )
