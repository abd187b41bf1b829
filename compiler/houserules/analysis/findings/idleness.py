"""Lines that never apply, or never change anything. Only what the search proves is reported."""

from collections.abc import Iterator

from houserules.analysis.findings.influence import Influence
from houserules.analysis.search.demands import Demand, demand_of
from houserules.analysis.search.goals import Goal
from houserules.analysis.search.matters import HoldingMatter, matter_of
from houserules.analysis.search.probes import Probe, Question
from houserules.analysis.search.searching import Failure, search
from houserules.analysis.search.workshop import Workshop
from houserules.diagnostics import Code, Finding, RulesError, Severity
from houserules.ir.clauses import Aiming, Change, Permission, Reroll, Support, Toll, Volley
from houserules.ir.effects import LIMITS, Operation
from houserules.ir.expressions import ONE, ZERO, Expression, Fact, Figure, Parameter, constant
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.vocabulary import ACTS
from houserules.narration.situations import Lead
from houserules.referee.combining import Conflict

# Any round can come, so whether conditions on these can hold is plain from their cases.
_FREE = {Fact("game round"), Fact("battle round"), Fact("attacking"), Fact("defending")}
_OF_DICE = Volley | Reroll | Aiming


class _Occasion(Goal[bool]):
    def verdict(self, probe: Probe) -> bool:
        return True

    def stopped(self, error: RulesError, lead: Lead, question: Question) -> bool:
        return isinstance(error, Conflict)


def idle_lines(shop: Workshop) -> Iterator[Finding]:
    """A parameter may be given another value, and an inherited line is its first rule's concern."""
    names, can_occur = shop.own, dict[object, bool]()
    for provision in shop.effort.while_allowed(
        it for it in shop.book.all_provisions if it.rule.name in names
    ):
        clause, line = provision.clause, demand_of(provision)
        if clause.generation or any(walk(clause, Parameter)):
            continue
        if (occasion := _occasion(line)) not in can_occur:
            can_occur[occasion] = _can_occur(shop, line)
        is_possible = shop.lines.cases(line) and shop.lines.splitter.split(clause.condition, line)
        if not (is_possible and can_occur[occasion]):
            yield _unreachable(line)
        elif _may_be_idle(shop, line):
            yield from _without_effect(shop, line)
        elif as_it_is := _truism(shop.book, line):
            yield _no_effect(line, as_it_is)


def _hard_parts(line: Demand) -> list[Expression]:
    def is_free(part: Expression) -> bool:
        return not any(walk(part, Figure)) and _FREE.issuperset(walk(part, Fact))

    return [
        it
        for it in (*line.conditions, *(line.units.traits if line.units else ()))
        if not is_free(it)
    ]


def _occasion(line: Demand) -> tuple[object, ...]:
    """Lines of plain rules that ask the same of the same units need only one search."""
    rule, change = line.rule, line.change
    standing = rule.name if rule.links or rule.acquired else rule.holders
    return (
        standing,
        type(line.provision.clause),
        change and change.quantity,
        line.units,
        *_hard_parts(line),
    )


def _can_occur(shop: Workshop, line: Demand) -> bool:
    """A rule that is replaced or excluded is meant to be idle."""
    clause, parts = line.provision.clause, _hard_parts(line)
    if not (parts and isinstance(clause, Change | Permission | Support | Toll | _OF_DICE)):
        return True
    asked = Demand(
        line.provision, tuple(it for it in line.conditions if it in parts), line.reach, line.units
    )
    matter = (
        HoldingMatter([asked], in_battle=True)
        if isinstance(clause, _OF_DICE)
        else matter_of(shop.book, [asked])
    )
    if (
        matter.has_space
        or search(shop, _Occasion(matter, [asked]), only_to_prove=True) is not Failure.NEVER
    ):
        return True
    held = [Demand(line.provision, ())]
    return search(shop, _Occasion(HoldingMatter(held), held), only_to_prove=True) is Failure.NEVER


def _may_be_idle(shop: Workshop, line: Demand) -> bool:
    """A limit is a safeguard, and a line that is overridden is meant to lose. Restating a figure
    may serve to shut out a technology.
    """
    book, clause = shop.book, line.provision.clause
    if not isinstance(clause, Change | Permission) or matter_of(book, [line]).has_space:
        return False
    rivals = shop.lines.rivals_of(line)
    lower = [it for it in rivals if it.provision.layer < line.provision.layer]
    if isinstance(clause, Change) and clause.operation in LIMITS:
        return False
    if any(book.overrides(it.rule, line.rule) for it in rivals):
        return False
    if isinstance(clause, Permission):
        usual = clause.act in ACTS and ACTS[clause.act].usually
        return clause.allowed == usual or any(_say_the_same(it, line) for it in lower)
    quantity, value = book.quantities[clause.quantity], constant(clause.value)
    units = book.units_among(clause.units) if clause.units else []
    printed = {constant(it.printed(quantity.name) or quantity.default) for it in units} or {
        constant(quantity.default)
    }
    if quantity.arms and printed == {0} and clause.units and not clause.units.named:
        return True
    if clause.operation is not Operation.SET:
        return clause.operation.is_idle_at(value) and not clause.rounding
    is_restated = printed == {value} or any(_say_the_same(it, line) for it in lower)
    return is_restated and not any(it.rule.name in book.replacements for it in lower)


def _say_the_same(one: Demand, other: Demand) -> bool:
    match one.provision.clause, other.provision.clause:
        case Change() as a, Change() as b:
            return (a.operation, a.value) == (b.operation, b.value)
        case Permission() as a, Permission() as b:
            return a.allowed == b.allowed
    return False


def _without_effect(shop: Workshop, line: Demand) -> Iterator[Finding]:
    """Two equal lines each make the other idle, which is a matter between the two."""
    layer, matter = line.provision.layer, matter_of(shop.book, [line])
    rivals = [
        it
        for it in shop.lines.rivals_of(line)
        if it.provision.layer != layer or not _say_the_same(it, line)
    ]
    goal = Influence(matter, [line], rivals)
    if search(shop, goal, only_to_prove=True) is Failure.NEVER and (probe := goal.in_vain):
        as_it_is = matter.stated(probe, matter.outcome(probe, goal.heeded(probe)))
        yield _no_effect(line, as_it_is)


def _truism(book: Rulebook, line: Demand) -> str:
    """What holds with a line or without it, unless its rule is there to override another."""
    match clause := line.provision.clause:
        case Toll(fee) if fee == ZERO:
            truism = "an act costs nothing extra"
        case Aiming(picked=False, worth=worth) if worth == ONE and clause.is_at_any:
            truism = "a hit counts once, and may be taken on any unit,"
        case _:
            return ""
    return "" if any(book.overrides(line.rule, it) for it in book.rules.values()) else truism


def _no_effect(line: Demand, as_it_is: str) -> Finding:
    message = f"This line of {line.rule.name} changes nothing: {as_it_is} in any case."
    span, hint = line.provision.clause.span, "Change the line, or remove it."
    return Finding(Code.NO_EFFECT, message, span, hint, Severity.WARNING, (line.rule.name,))


def _unreachable(line: Demand) -> Finding:
    clause, name = line.provision.clause, line.rule.name
    message = f"This line of {name} never applies: no situation of this game has all that it asks."
    span, hint = clause.condition.span or clause.span, "Mend the line, or remove it."
    return Finding(Code.UNREACHABLE, message, span, hint, Severity.WARNING, (name,))
