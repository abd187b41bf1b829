"""The rules of one file, in two passes: first every name, then every line."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from houserules.diagnostics import Code, Span
from houserules.ir.clauses import ROUND, TURN, Action
from houserules.ir.declarations import (
    Declaration,
    Definition,
    Mark,
    Phase,
    Procedure,
    Quantity,
    Region,
    Step,
    Table,
    Unit,
    Withdrawal,
)
from houserules.ir.expressions import ANSWERS, ZERO, Parameter, Type
from houserules.ir.node import Node
from houserules.ir.rules import Acquired, Link, Rule, Tie
from houserules.ir.situation import Holding
from houserules.ir.spelling import slug
from houserules.ir.vocabulary import FACTS
from houserules.pauses import pause
from houserules.resolve import sketches
from houserules.resolve.clauses import CLAUSES
from houserules.resolve.declarations import complete
from houserules.resolve.depths import LONGEST_CHAIN, is_bearable, report_long_chain
from houserules.resolve.examples import resolve_example
from houserules.resolve.expressions import Resolver
from houserules.resolve.inheritance import amend_phase, amend_step, amend_unit, inherit
from houserules.resolve.scope import Scope, spelt
from houserules.syntax.tree import Tree

N = TypeVar("N", bound=Node)

# A later rule may restate these, and the highest layer's stands.
_RESTATABLE = (Step, Phase, Withdrawal, Mark, Region, Table)


@dataclass
class Draft:
    name: str
    section: str
    tree: Tree


def _key(declaration: Declaration) -> tuple[type, str]:
    return type(declaration), declaration.name


def _flags(draft: Draft) -> set[str]:
    return {line[0].text for line in draft.tree.lines("flag")}


def _clause_lines(rule: Tree) -> list[Tree]:
    """A procedure with no lines of its own only declares an event."""
    lines = rule.lines(*CLAUSES)
    return [it for it in lines if it.kind != "procedure" or len(it.body) > len(it.lines("says"))]


def _is_a_fact(declaration: Declaration) -> bool:
    return isinstance(declaration, Definition | Quantity | Unit) and declaration.name in FACTS


def _parameter(earlier: Resolver, line: Tree) -> Parameter:
    value = line.parts[1]
    kind = Type.TRUTH if value and value.span.text.lower() in ANSWERS else Type.NUMBER
    meaning = earlier.value(value, kind) if value else None
    is_kept = is_bearable(earlier.scope, meaning, line.span)
    return Parameter(line[0].text, meaning if is_kept else ZERO, kind, span=line.span)


def _whole_span(line: Tree) -> Span:
    """A line together with its block."""
    return line.span.through(_whole_span(line.body[-1])) if line.body else line.span


def resolve_gifts(scope: Scope, block: Tree) -> tuple[Holding, ...]:
    gifts = []
    for line in block.lines("gift"):
        holders = [scope.holder(name) for name in line[0].items]
        rule = scope.rule(line[1].text, line[1].span)
        gifts += [Holding(holder, rule, span=line.span) for holder in holders if holder and rule]
    return tuple(gifts)


class RuleCompiler:
    def __init__(self, scope: Scope, drafts: list[Draft]) -> None:
        self._scope = scope
        self._drafts = {draft.name: draft for draft in drafts}
        self._sketches: dict[Span, Declaration] = {}
        self._definitions: dict[Span, Definition | None] = {}
        self._rules: dict[str, Rule | None] = {}
        self._resolvers: dict[str, Resolver] = {}
        self._depth = 0

    def compile(self, settled: Mapping[str, Rule] | None = None) -> tuple[Rule, ...]:
        """The drafts of `settled` rules are not looked at."""
        for draft in self._drafts.values():
            if rule := settled and settled.get(draft.name):
                self._take_as_settled(rule)
            else:
                self._declare_names(draft)
        return tuple(filter(None, map(self._rule, self._drafts)))

    def _take_as_settled(self, rule: Rule) -> None:
        self._rules[rule.name] = rule
        parameters = {spelt(it.name): it for it in rule.parameters}
        self._resolvers[rule.name] = Resolver(self._scope, parameters=parameters)
        for declaration in rule.declarations:
            self._scope.declare(declaration)
        for action in (it for it in rule.clauses if isinstance(it, Action)):
            self._scope.declare_action(action.name, action.title, *action.aliases)

    def _declare_names(self, draft: Draft) -> None:
        scope = self._scope
        for declaration in sketches.implied(scope, draft.tree, with_periods=False):
            scope.declare(declaration)
        for line in draft.tree.lines("action"):
            title = sketches.title_of(line[0], line.parts[1])
            scope.declare_action(slug(line[0].text), title, *sketches.aliases_of(line))
        here: set[tuple[type, str]] = set()
        for line in draft.tree.lines(*sketches.DECLARATIONS):
            sketch = self._sketches[line.span] = sketches.sketch(scope, line)
            key, rival = _key(sketch), scope.exactly(type(sketch), sketch.name)
            if key in here or (rival and self._is_taken(sketch, draft)) or _is_a_fact(sketch):
                hint = "Choose another name, or change the one there is with `set` lines."
                if isinstance(sketch, Procedure):
                    hint = f"Choose another name, or give it lines under `on {sketch.name}`."
                message = f"`{sketch.name}` already has a meaning in this game."
                scope.report(Code.DEFINED_TWICE, message, line[0].span, hint)
                del self._sketches[line.span]
                continue
            here.add(key)
            if isinstance(sketch, Definition):
                scope.deferred[spelt(sketch.name)] = partial(self._definition, draft, line)
            if isinstance(sketch, Unit) and isinstance(rival, Unit):
                sketch = amend_unit(rival, sketch, line)
            scope.declare(sketch)

    def _is_taken(self, sketch: Declaration, draft: Draft) -> bool:
        """Whether a name that is in scope may not be declared again.

        Two house rules may each have a unit of one name, as long as they are not played together.
        """
        if isinstance(sketch, Unit):
            book = self._scope.book
            rivals = book.declarations.get((Unit, sketch.name), [])
            is_amending = any(it[0].text == Tie.BASED_ON for it in draft.tree.lines("link"))
            return not is_amending and any(rule.set in book.editions for rule, _ in rivals)
        return not isinstance(sketch, _RESTATABLE)

    def _definition(self, draft: Draft, line: Tree) -> Definition:
        sketch = self._sketches[line.span]
        assert isinstance(sketch, Definition)
        if line.span not in self._definitions and self._depth > LONGEST_CHAIN:
            report_long_chain(self._scope, line.span)
            self._definitions[line.span] = sketch
        elif line.span not in self._definitions:
            self._definitions[line.span] = None
            with self._deeper():
                resolved = complete(self._resolver(draft), line, sketch)
            assert isinstance(resolved, Definition)
            is_kept = is_bearable(self._scope, resolved.term, line.span)
            self._definitions[line.span] = resolved if is_kept else sketch
        elif self._definitions[line.span] is None:
            message = f"`{sketch.name}` is defined by way of itself."
            self._scope.report(Code.CIRCLE, message, line.span)
        return self._definitions[line.span] or sketch

    def _resolver(self, draft: Draft) -> Resolver:
        """A resolver that knows the rule's parameters, inherited ones included."""
        if draft.name not in self._resolvers:
            self._resolvers[draft.name] = Resolver(self._scope)
            parent = self._parent(draft)
            parameters = {spelt(it.name): it for it in parent.parameters} if parent else {}
            for line in draft.tree.lines("parameter"):
                earlier = Resolver(self._scope, parameters=dict(parameters))
                parameters[spelt(line[0].text)] = _parameter(earlier, line)
            is_variant = parent and parent.acquired and not _flags(draft) & {*Acquired, "always"}
            name = (parent.held_as or parent.name) if parent and is_variant else draft.name
            self._resolvers[draft.name] = Resolver(self._scope, parameters=parameters, rule=name)
        return self._resolvers[draft.name]

    def _parameters(self, own: str, named: Tree | None) -> tuple[str, Mapping[str, Parameter]]:
        """A rule's full name and its parameters: the one that is named, or else the `own`."""
        is_named = named and self._scope.knows_rule(named.text)
        name = self._scope.rule(named.text, None) if named and is_named else "" if named else own
        if name in self._drafts:
            return name, self._resolver(self._drafts[name]).parameters
        rule = self._scope.book.rules.get(name)
        return name, {spelt(it.name): it for it in rule.parameters} if rule else {}

    def _links(self, draft: Draft) -> tuple[Link, ...]:
        links = [
            Link(Tie(line[0].text), self._scope.rule(name.text, name.span), span=name.span)
            for line in draft.tree.lines("link")
            for name in line[1].items
        ]
        return tuple(link for link in links if link.rule)

    def _parent(self, draft: Draft) -> Rule | None:
        links = [link for link in self._links(draft) if link.tie is Tie.BASED_ON]
        for extra in links[1:]:
            self._scope.report(Code.DEFINED_TWICE, "A rule is based on one other.", extra.span)
        if not links:
            return None
        if (name := links[0].rule) not in self._drafts:
            return self._scope.book.known_rules.get(name)
        if name not in self._rules and self._depth > LONGEST_CHAIN:
            report_long_chain(self._scope, draft.tree.span)
            return None
        with self._deeper():
            return self._rule(name)

    @contextmanager
    def _deeper(self) -> Iterator[None]:
        self._depth += 1
        yield
        self._depth -= 1

    def _rule(self, name: str) -> Rule | None:
        """None while the rule is being compiled: the linker reports that circle."""
        if name not in self._rules:
            self._rules[name] = None
            before = len(self._scope.findings)
            self._rules[name] = self._compile_rule(self._drafts[name])
            fresh = self._scope.findings[before:]
            self._scope.findings[before:] = [replace(it, rules=it.rules or (name,)) for it in fresh]
        return self._rules[name]

    def _compile_rule(self, draft: Draft) -> Rule:
        scope, tree = self._scope, draft.tree
        resolver, parent = self._resolver(draft), self._parent(draft)
        flags = {line[0].text: line for line in tree.lines("flag")}
        acquired = [Acquired(word) for word in Acquired if word in flags]
        if len(acquired) > 1:
            message = "A rule is a technology or an advantage, but not both."
            scope.report(Code.DEFINED_TWICE, message, flags[acquired[1]].span)
        if "repeatable" in flags and not acquired and not parent and tree.is_whole:
            hint = "Add `technology` or `advantage`."
            message = "Only a rule that nations acquire can be `repeatable`."
            scope.report(Code.INCOMPLETE, message, flags["repeatable"].span, hint)
        for line in tree.lines("sequence", "connect", "disconnect"):
            if line.kind != "sequence" or slug(line[0].text) not in (ROUND, TURN):
                self._refuse_for_some(draft, line)
        holders = (scope.holder(it) for line in tree.lines("holders") for it in line[0].items)
        declared = [line for line in tree.body if line.span in self._sketches]
        tunable = partial(self._parameters, draft.name)
        rule = Rule(
            name=draft.name,
            title=sketches.title_of(tree[0], tree.parts[1]),
            section=draft.section,
            holders=tuple(filter(None, holders)),
            optional="optional" in flags,
            acquired=acquired[0] if acquired else None,
            repeatable="repeatable" in flags,
            links=self._links(draft),
            gifts=resolve_gifts(scope, tree),
            notes=tuple(line[0].text for line in tree.lines("note")),
            readings=tuple(line[0].text for line in tree.lines("reading")),
            parameters=tuple(resolver.parameters.values()),
            declarations=(
                *(self._declaration(draft, line, parent) for line in declared),
                *sketches.implied(scope, tree, with_periods=True),
            ),
            clauses=self._sound(_clause_lines(tree), lambda it: CLAUSES[it.kind](resolver, it)),
            examples=self._sound(tree.lines("example"), partial(resolve_example, scope, tunable)),
            span=_whole_span(tree),
        )
        # A parent that is misspelt has been reported already.
        is_orphan = not parent and any(it[0].text == Tie.BASED_ON for it in tree.lines("link"))
        if "always" in flags and not is_orphan and (acquired or not (parent and parent.acquired)):
            message = "`always` is for a rule that is `based on` a technology or an advantage."
            scope.report(Code.WRONG_KIND, message, flags["always"].span, "Leave it out.")
        elif parent and "always" in flags:
            parent = replace(parent, acquired=None, held_as="", repeatable=False, optional=False)
        return inherit(parent, rule) if parent else rule

    def _declaration(self, draft: Draft, line: Tree, parent: Rule | None) -> Declaration:
        sketch = self._sketches[line.span]
        if isinstance(sketch, Definition):
            return self._definition(draft, line)
        inherited = parent.declarations if parent else ()
        original = next((it for it in inherited if _key(it) == _key(sketch)), None)
        if isinstance(sketch, Unit) and isinstance(original, Unit):
            sketch = amend_unit(original, sketch, line)
        declared = complete(self._resolver(draft), line, sketch)
        original = original or self._scope.book.declared(type(sketch)).get(sketch.name)
        if isinstance(declared, Phase) and isinstance(original, Phase):
            return amend_phase(original, declared, line)
        if isinstance(declared, Step) and isinstance(original, Step):
            self._refuse_for_some(draft, line)
            return amend_step(original, declared, line)
        return declared

    def _refuse_for_some(self, draft: Draft, line: Tree) -> None:
        if draft.tree.lines("holders") or _flags(draft) & {*Acquired}:
            message = "The steps of a battle are the same for all, but this rule is for some."
            hint = "Move this into a rule for everyone, or set a `firing step`."
            if line.kind not in ("sequence", "step"):
                message = "The map is the same for all, but this rule is for some."
                hint = "Move this into a rule for everyone, and `forbid` the others to `enter`."
            self._scope.report(Code.WRONG_KIND, message, line.span, hint)

    def _sound(self, lines: list[Tree], resolve: Callable[[Tree], N]) -> tuple[N, ...]:
        """Leaves out faulty lines, so that the rest of the file can still be checked."""
        found = []
        for line in lines:
            pause()
            faults = self._scope.faults
            node = resolve(line)
            if self._scope.faults == faults and line.is_whole:
                found.append(replace(node, span=_whole_span(line)))
        return tuple(found)
