"""A block of effects, with its guards and the lines that open further blocks."""

from collections.abc import Callable

from houserules.diagnostics import Code
from houserules.ir import effects as ir
from houserules.ir.declarations import Procedure
from houserules.ir.effects import Period, Statement
from houserules.ir.expressions import ONE, Range, Type
from houserules.ir.vocabulary import Needs
from houserules.record import replace
from houserules.resolve.depths import check_repeats
from houserules.resolve.effects import namings, numbers, pieces
from houserules.resolve.effects.operands import check_is_about, resolve_period, single_value
from houserules.resolve.expressions import Resolver
from houserules.syntax.tree import Tree

_DEEPEST = 20
_NESTING = ("if", "may", "otherwise", "for_each", "repeat", "as")


def resolve_effects(resolver: Resolver, block: Tree, depth: int = 0) -> tuple[Statement, ...]:
    """A name that a line gives holds for the rest of its block."""
    scope, resolver = resolver.scope, resolver.offering(Needs.SETTLED_FIGURES)
    if not block.body:
        is_trigger = block.kind == "trigger"
        message = "Nothing happens on this event." if is_trigger else "Nothing is here."
        hint = "Indent what happens under it, such as `destroy UNITS`."
        scope.report(Code.INCOMPLETE, message, block.span, hint)
        return ()
    if depth > _DEEPEST:
        message = f"These lines are nested over {_DEEPEST} deep."
        scope.report(Code.OUT_OF_RANGE, message, block.span, "Move some into a `procedure`.")
        return ()
    found: list[Statement] = []
    scope.faults += not block.is_whole
    for line in block.lines(*_PLAIN, *namings.LINES, *_NESTING):
        if line.kind == "otherwise":
            _attach(resolver, line, found, depth)
            continue
        if line.kind in namings.LINES:
            naming, kind = namings.LINES[line.kind](resolver, line)
            found.append(naming)
            resolver = resolver.knowing(naming.name, kind)
            if isinstance(naming, ir.Choose) and kind is Type.SPACE:
                resolver = resolver.offering(Needs.SPACE)
        elif line.kind in _NESTING:
            found.append(_nesting(resolver, line, depth + 1))
        else:
            found.append(_PLAIN[line.kind](resolver, line))
        found[-1] = replace(found[-1], span=line.span)
    return tuple(found)


def _call(resolver: Resolver, line: Tree) -> Statement:
    procedure = resolver.scope.find(Procedure, line[0].text, line[0].span)
    if procedure is None:
        return ir.Call("")
    rest = line.parts[2:]
    given = [("", line[1])] if line.parts[1] else []
    given += [(a.text, b) for a, b in zip(rest[::2], rest[1::2], strict=True) if a and b]
    if [word for word, _ in given] != [slot.preposition for slot in procedure.slots]:
        slots = (f"{it.preposition} {it.name.upper()}".strip() for it in procedure.slots)
        hint = f"Write it like this: `{' '.join(['do', procedure.name, *slots])}`."
        message = "This does not fill the procedure's slots."
        resolver.scope.report(Code.SYNTAX, message, line.span, hint)
        return ir.Call("")
    pairs, rolling = zip(given, procedure.slots, strict=True), resolver.offering(Needs.EFFECT)
    arguments = (single_value(rolling, it, slot.type) for (_, it), slot in pairs)
    return ir.Call(procedure.name, tuple(arguments))


def _uses(resolver: Resolver, line: Tree) -> Statement:
    times, span = line.parts[0] if len(line.parts) > 1 else None, line.parts[-1]
    period = resolve_period(resolver.scope, span) if span else Period.GAME.value
    return ir.Limit(resolver.count(times) or ONE, period)


_PLAIN: dict[str, Callable[[Resolver, Tree], Statement]] = {
    **pieces.LINES,
    **numbers.LINES,
    "grant": lambda resolver, line: ir.Grant(resolver.value(line[0], Type.RULE)),
    "revoke": lambda resolver, line: ir.Grant(resolver.value(line[0], Type.RULE), revoked=True),
    "win": lambda resolver, line: ir.Win(),
    "call": _call,
    "require": lambda resolver, line: ir.Require(resolver.condition(line[0])),
    "uses": _uses,
}


def _nesting(resolver: Resolver, line: Tree, depth: int) -> Statement:
    match line.kind:
        case "may":
            return ir.May(line[0].text, resolve_effects(resolver, line, depth))
        case "as":
            nations = resolver.names(line[0], Type.NATION)
            return ir.As(nations, resolve_effects(resolver, line, depth))
        case "repeat":
            times = Range(ONE, resolver.count(line[0]) or ONE)
            loop = ir.ForEach("", times, resolve_effects(resolver, line, depth))
            check_repeats(resolver.scope, loop, line.span)
            return loop
        case "for_each":
            among = resolver.offering(Needs.EFFECT).collection(line[1])
            inner = resolver.among(among, line[0].text)
            check_is_about(resolver.scope, line[0].text, among, line.parts[2])
            body = resolve_effects(inner, line, depth)
            return ir.ForEach(line[0].text, among, body, inner.condition(line.parts[2]))
    condition = resolver.offering(Needs.EFFECT).condition(line[0])
    return ir.If(condition, resolve_effects(resolver, line, depth))


def _attach(resolver: Resolver, line: Tree, found: list[Statement], depth: int) -> None:
    """Hangs an `otherwise` on the last open branch of the line before it."""
    is_chained = bool(line.parts[0])
    branch = (
        (replace(_nesting(resolver, line, depth + 1), span=line.span),)
        if is_chained
        else resolve_effects(resolver, line, depth + 1)
    )

    def extended(statement: Statement) -> Statement | None:
        if not isinstance(statement, ir.If | ir.May):
            return None
        if not statement.otherwise:
            return replace(statement, otherwise=branch)
        last = statement.otherwise[-1]
        is_open = last.span and last.span.text.lower().startswith("otherwise")
        inner = extended(last) if is_open else None
        return inner and replace(statement, otherwise=(inner,))

    if found and (whole := extended(found[-1])):
        found[-1] = whole
    else:
        resolver.scope.report(Code.SYNTAX, "`otherwise` must follow an `if` or a `may`.", line.span)
