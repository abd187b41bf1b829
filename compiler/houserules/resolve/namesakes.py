"""Words that two sets have each coined, unaware of the other. Each keeps its own meaning."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import cache, partial
from typing import Any, TypeVar, cast

from houserules.ir.clauses import ROUND, TURN, Change, Sequence, Trigger, Volley
from houserules.ir.declarations import (
    Definition,
    Mark,
    Named,
    Printed,
    Procedure,
    Quantity,
    Step,
    Table,
    Withdrawal,
)
from houserules.ir.effects import Call, Draw, Effect, Verb
from houserules.ir.expressions import Figure, Names, Symbol, Term, Type
from houserules.ir.node import Node
from houserules.ir.ranking import reachable
from houserules.ir.rules import Program, Rule, RuleSet, Tie
from houserules.ir.situation import Troop
from houserules.record import replace

T = TypeVar("T")
_Word = tuple[type, str]

# Units, nations, phases, regions, tags and acts are things on the table, and are shared by name.
PRIVATE = (Definition, Quantity, Mark, Table, Procedure, Step)


def kept_apart(program: Program, editions: Collection[str]) -> Program:
    """Each such word of a house set gets the set's name in front. An edition's stay as they are."""
    sets = {it.name: it for it in program.sets}
    sight = cache(partial(_sight, sets))
    renamings: dict[str, dict[_Word, str]] = defaultdict(dict)
    for (kind, name), declared in _declarers(program).items():
        homes = {rule.set for rule, _ in declared}
        rivals = [it for it in declared if it[0].set in editions or _is_house(sets[it[0].set])]
        for rule, word in declared if len(homes) > 1 else ():
            is_coined = _is_house(sets[rule.set]) and sight(rule.set) & homes == {rule.set}
            strangers = (it for it in rivals if rule.set not in sight(it[0].set))
            if not (is_coined and any(_are_two(rule, word, *it) for it in strangers)):
                continue
            joint = " " if kind in (Definition, Quantity) else "-"
            for reader in (it for it in sets if rule.set in sight(it)):
                # A set that sees both was compiled with them apart already.
                if all(rule.set in sight(it) for it in sight(reader) & homes):
                    renamings[reader][kind, name] = f"{rule.set}{joint}{name}"
    if not renamings:
        return program
    return replace(program, sets=tuple(_in_set(it, renamings[it.name]) for it in program.sets))


def _is_house(ruleset: RuleSet) -> bool:
    return not ruleset.kind.is_game


def _declarers(program: Program) -> dict[_Word, list[tuple[Rule, Named]]]:
    found = defaultdict(list)
    for rule in (it for ruleset in program.sets for it in ruleset.rules):
        for word in (it for it in rule.declarations if isinstance(it, PRIVATE)):
            found[cast(type, type(word)), word.name].append((rule, cast(Named, word)))
    return found


def _sight(sets: Mapping[str, RuleSet], name: str) -> set[str]:
    """The sets whose words a set could use when it was compiled, and itself."""

    def borrowed(ruleset: RuleSet) -> Iterator[str]:
        yield from (it.set for it in ruleset.uses)
        parents = (it for rule in ruleset.rules for it in rule.linked(Tie.BASED_ON))
        yield from (it.partition("/")[0] for it in parents)

    lenders = {key: borrowed(it) for key, it in sets.items()}
    bases = {key: [it.base] for key, it in sets.items()}
    return {name} | reachable(lenders, name) | reachable(bases, name)


def _are_two(rule: Rule, word: Named, other: Rule, namesake: Named) -> bool:
    """A rule that names the other means to take its place. Equal words with no state are one."""
    if any(rule.is_tied(it, other) for it in (Tie.OVERRIDES, Tie.YIELDS_TO, Tie.REPLACES)):
        return False
    is_counter = isinstance(word, Quantity) and word.is_counter
    return is_counter or isinstance(word, Mark | Procedure) or word != namesake


def _in_set(ruleset: RuleSet, names: Mapping[_Word, str]) -> RuleSet:
    if not names:
        return ruleset
    rules, tunings = _renamed((ruleset.rules, ruleset.tunings), names, {})
    return replace(ruleset, rules=rules, tunings=tunings)


def _renamed(root: T, names: Mapping[_Word, str], done: dict[int, Any]) -> T:
    """What has not changed is not copied, and what stands in several places is `done` once."""
    if isinstance(root, tuple):
        members = tuple(_renamed(it, names, done) for it in root)
        return root if all(a is b for a, b in zip(members, root, strict=True)) else cast(T, members)
    if not isinstance(root, Node) or id(root) in done:
        return cast(T, done.get(id(root), root))
    parts = vars(root)
    changes: dict[str, Any] = {
        key: new
        for key, old in parts.items()
        if isinstance(old, tuple | Node) and old and (new := _renamed(old, names, done)) is not old
    }
    for kind, key in _references(root):
        old = parts[key]
        if isinstance(old, tuple):
            changes[key] = tuple(names.get((kind, it), it) for it in old)
        elif (kind, old) in names:
            changes[key] = names[kind, old]
    if isinstance(root, Named) and "name" in changes:
        changes["aliases"] = (*root.aliases, root.name)
    done[id(root)] = replace(root, **changes) if changes else root
    return cast(T, done[id(root)])


_REFERENCES: dict[type, tuple[_Word, ...]] = {
    **{kind: ((kind, "name"),) for kind in PRIVATE},
    **dict.fromkeys((Figure, Change, Printed), ((Quantity, "quantity"),)),
    **dict.fromkeys((Volley, Withdrawal), ((Step, "step"),)),
    Step: ((Step, "name"), (Step, "before"), (Step, "after")),
    Term: ((Definition, "name"),),
    Troop: ((Mark, "marks"),),
    **dict.fromkeys((Draw, Names), ((Table, "table"),)),
    Call: ((Procedure, "event"),),
    Trigger: ((Procedure, "event"), (Step, "event")),
}


def _references(node: Node) -> tuple[_Word, ...]:
    """The fields of a node that hold such words, each after the kind of word."""
    if isinstance(node, Symbol) and node.type in (Type.MARK, Type.STEP):
        return ((Mark if node.type is Type.MARK else Step, "name"),)
    if isinstance(node, Effect) and node.verb in (Verb.MARK, Verb.UNMARK):
        return ((Mark, "into"),)
    if isinstance(node, Sequence) and node.name not in (ROUND, TURN):
        return ((Step, "steps"),)
    return _REFERENCES.get(type(node), ())
