"""What a borrowed clause names, and whether this game has it."""

from collections.abc import Iterator
from dataclasses import replace

from houserules.diagnostics import Code, Finding, Severity, Span
from houserules.ir.clauses import (
    Action,
    Border,
    Change,
    Clause,
    Permission,
    Skip,
    Trigger,
    Volley,
)
from houserules.ir.declarations import (
    Ability,
    Engagement,
    Mark,
    Named,
    Phase,
    Procedure,
    Quantity,
    Region,
    Step,
    Table,
    Unit,
    Withdrawal,
)
from houserules.ir.effects import Call, Draw, Effect, Engage, Verb
from houserules.ir.expressions import Figure, Symbol, Type, Units
from houserules.ir.node import Node, rewrite, walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule
from houserules.ir.vocabulary import ACTS
from houserules.ir.vocabulary.events import EVENTS, end_of

_Mention = tuple[type[Named], str]
_SYMBOLS: dict[Type, type[Named]] = {Type.REGION: Region, Type.ACT: Ability, Type.MARK: Mark}


def mentions(root: object) -> Iterator[_Mention]:
    """The declared things that some clauses name, or might."""
    yield from ((Unit, name) for units in walk(root, Units) for name in units.named)
    yield from _essentials(root)
    yield from ((Quantity, it.quantity) for it in walk(root, Change))
    yield from ((Quantity, it.quantity) for it in walk(root, Figure))
    yield from ((_SYMBOLS[it.type], it.name) for it in walk(root, Symbol) if it.type in _SYMBOLS)
    for act in {it.act for it in walk(root, Permission)} - ACTS.keys():
        yield from ((Withdrawal, act), (Ability, act))
    for trigger in walk(root, Trigger):
        yield from ((kind, trigger.event) for kind in (Step, Phase, Procedure, Engagement))


def _essentials(root: object) -> Iterator[_Mention]:
    """The things without which a clause cannot be carried out at all."""
    for node in walk(root, Node):
        match node:
            case Symbol(Type.STEP, name) | Volley(step=name):
                yield Step, name
            case Figure(of=Units(named=(name, *_))) | Effect(Verb.CONVERT, into=name):
                yield Unit, name
            case Effect(Verb.PLACE, units):
                yield Unit, units.named[0]
            case Call(event=name):
                yield Procedure, name
            case Draw(table=name):
                yield Table, name
            case Engage(engagement=name):
                yield Engagement, name


def _lost_occasions(book: Rulebook, clause: Clause) -> list[str]:
    """The phases and other events for which a clause would wait in vain."""
    names: tuple[str, ...] = ()
    if isinstance(clause, Action | Skip):
        names = clause.phases
    elif isinstance(clause, Trigger) and clause.event not in EVENTS:
        names = (clause.event.removeprefix(end_of("")),)
    kinds = (Step, Phase, Procedure, Engagement, Withdrawal)
    return [it for it in names if not any((kind, it) in book.declarations for kind in kinds)]


def fit(book: Rulebook) -> tuple[Rulebook, list[Finding]]:
    """Warns of clauses that name what this game lacks, and takes out those that cannot run."""
    findings: list[Finding] = []

    def warn(rule: Rule, message: str, span: Span | None) -> None:
        findings.append(
            Finding(Code.DOES_NOT_FIT, message, span, "", Severity.WARNING, (rule.name,))
        )

    def lacking(named: Iterator[_Mention]) -> list[_Mention]:
        return [it for it in named if it not in book.declarations]

    def fits(rule: Rule, clause: Clause) -> bool:
        units = ((Unit, name) for units in walk(clause, Units) for name in units.named)
        essentials = lacking(_essentials(clause))
        for kind, name in (essentials or lacking(units))[:1]:
            result = "does nothing" if essentials else "does nothing for it"
            what = f"{kind.__name__.lower()} `{name}`"
            warn(rule, f"This game has no {what}, so this line {result}.", clause.span)
        for name in _lost_occasions(book, clause)[:1]:
            warn(rule, f"This game has no `{name}`, so this line does nothing then.", clause.span)
        regions = ((Region, it.name) for it in walk(clause, Symbol) if it.type is Type.REGION)
        printed = {it.name for it in book.board.regions}
        for name in [name for _, name in lacking(regions) if name not in printed][:1]:
            warn(rule, f"This game has no region `{name}`, so it is empty here.", clause.span)
        return not essentials

    def on_this_board(rule: Rule) -> Rule:
        """Another board may know a space by the same name as a second spelling."""

        missing: dict[str, Span | None] = {}

        def place(name: str, span: Span | None) -> str:
            if not (found := book.atlas.find(name)):
                missing.setdefault(name, span)
            return found or name

        def moved(node: Node) -> Node:
            if isinstance(node, Symbol):
                return (
                    replace(node, name=place(node.name, node.span))
                    if node.type is Type.SPACE
                    else node
                )
            assert isinstance(node, Region | Border)
            return replace(node, spaces=tuple(place(it, node.span) for it in node.spaces))

        lines = rule.declarations, rule.clauses
        for kind in (Symbol, Region, Border):
            lines = rewrite(lines, kind, moved)
        if missing:
            names, they = (
                ", ".join(f"`{it}`" for it in missing),
                "they are" if len(missing) > 1 else "it is",
            )
            message = f"This board has no space {names}, so {they} left out here."
            warn(rule, message, next(iter(missing.values())))
        return replace(rule, declarations=lines[0], clauses=lines[1])

    def is_foreign(rule: Rule) -> bool:
        home = book.sets[rule.set]
        return (home.name if home.kind.is_game else home.base) not in book.editions

    gone = (
        it
        for name, it in book.known_rules.items()
        if name not in book.rules and it.set in book.editions
    )
    is_thinned = any(lacking((type(it), it.name) for it in rule.declarations) for rule in gone)
    rules = {name: on_this_board(it) if is_foreign(it) else it for name, it in book.rules.items()}
    for name, rule in rules.items():
        # An edition that is played as it stands has all that it names.
        if rule.set not in book.editions or is_thinned:
            rules[name] = replace(rule, clauses=tuple(it for it in rule.clauses if fits(rule, it)))
    return replace(book, rules=rules), findings
