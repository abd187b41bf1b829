"""`based on`: what a rule takes from another, and how its own lines amend that."""

from typing import TypeVar

from houserules.ir.clauses import (
    Action,
    Aiming,
    Border,
    Change,
    Clause,
    Load,
    Muster,
    Permission,
    Reroll,
    Sequence,
    Skip,
    Support,
    Toll,
    Trigger,
    Volley,
)
from houserules.ir.declarations import Phase, Step, Unit
from houserules.ir.expressions import ALWAYS, ONE, Names, Parameter, Symbol, Type
from houserules.ir.node import rewrite
from houserules.ir.rules import Rule, Tie
from houserules.record import replace
from houserules.syntax.tree import Tree

S = TypeVar("S", Step, Phase)


def inherit(parent: Rule, child: Rule) -> Rule:
    """The child with all that it does not restate. Its parameters hold in inherited lines too."""
    values = {parameter.name: parameter for parameter in child.parameters}
    clauses, declarations = rewrite(
        (parent.clauses, parent.declarations), Parameter, lambda it: values.get(it.name, it)
    )
    if child.acquired:
        # What a technology says of itself, a new one that is based on it says of itself too.
        old, new = (Symbol(Type.RULE, it) for it in (parent.held_as or parent.name, child.name))
        itself = {Names(Type.RULE, (old,)): Names(Type.RULE, (new,))}
        clauses = rewrite(clauses, Names, lambda it: itself.get(it, it))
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
    covers = own.condition in (ALWAYS, inherited.condition) or isinstance(
        own, Volley | Reroll | Action
    )
    return _subject(own) == _subject(inherited) and covers


def _subject(clause: Clause) -> tuple[object, ...]:
    match clause:
        case Change():
            return Change, clause.operation, clause.quantity, clause.units, clause.subjects
        case Support():
            return Support, clause.supporters, clause.change.quantity, clause.change.units
        case Permission():
            return Permission, clause.units, clause.act, clause.targets, clause.spaces
        case Toll():
            return Toll, clause.purse, clause.units, clause.act, clause.spaces
        case Volley():
            return Volley, clause.name
        case Reroll():
            return Reroll, clause.units
        case Aiming():
            return Aiming, clause.units, clause.targets, clause.picked
        case Trigger():
            return Trigger, clause.event, clause.whose, clause.condition
        case Sequence() | Action():
            return type(clause), clause.name
        case Load():
            return Load, clause.carriers
        case Muster():
            return Muster, clause.sites, clause.units
        case Border():
            return Border, frozenset(clause.spaces)
        case Skip():
            return Skip, clause.phases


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


def _amend_stage(original: S, restated: S, line: Tree) -> S:
    """So does a step or a phase."""
    is_moved = restated.before or restated.after
    return replace(
        restated,
        title=restated.title if line.parts[1] else original.title,
        aliases=tuple(dict.fromkeys((*original.aliases, *restated.aliases))),
        before=restated.before if is_moved else original.before,
        after=restated.after if is_moved else original.after,
    )


def amend_phase(original: Phase, restated: Phase, line: Tree) -> Phase:
    business, like = restated.business or original.business, restated.like or original.like
    return replace(_amend_stage(original, restated, line), business=business, like=like)


def amend_step(original: Step, restated: Step, line: Tree) -> Step:
    return replace(
        _amend_stage(original, restated, line),
        hits_on=restated.hits_on or original.hits_on,
        one_die_per_target=restated.one_die_per_target or original.one_die_per_target,
        removes_casualties=restated.removes_casualties or original.removes_casualties,
        rounds=original.rounds if restated.rounds == ONE else restated.rounds,
    )
