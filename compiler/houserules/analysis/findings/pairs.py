"""What findings between two rules have in common."""

from collections.abc import Iterable, Iterator

from houserules.analysis.search.demands import Demand
from houserules.analysis.search.goals import Goal
from houserules.analysis.search.pairing import Pair
from houserules.analysis.search.searching import Failure, search
from houserules.analysis.search.workshop import Workshop
from houserules.diagnostics import Code, Finding, Severity, Witness
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule, SetKind, Tie


def is_house_rule(book: Rulebook, rule: Rule) -> bool:
    return book.sets[rule.set].kind is SetKind.HOUSE


def house_pairs(shop: Workshop, demands: Iterable[Demand]) -> Iterator[Pair]:
    """Lines of two house rules that may meet, and of which the authors have said nothing."""
    book = shop.book
    for one, other in shop.pairs([it for it in demands if is_house_rule(book, it.rule)]):
        if are_unreconciled(book, one, other):
            yield one, other


def are_unreconciled(book: Rulebook, one: Demand, other: Demand) -> bool:
    a, b = one.rule, other.rule
    are_house_rules = is_house_rule(book, a) and is_house_rule(book, b)
    return are_house_rules and a is not b and not are_reconciled(book, a, b)


def are_reconciled(book: Rulebook, one: Rule, other: Rule) -> bool:
    is_ranked = book.overrides(one, other) or book.overrides(other, one)
    return is_ranked or one.is_tied(Tie.COMBINES_WITH, other)


def warning(
    code: Code, message: str, hint: str, pair: Pair, witness: Witness | None = None
) -> Finding:
    one, other = (it.provision.clause.span for it in pair)
    rules = tuple(dict.fromkeys(it.rule.name for it in pair))
    related = tuple(filter(None, [one]))
    return Finding(code, message, other, hint, Severity.WARNING, rules, related, witness)


def undecided(pair: Pair, doubt: str, line: str) -> Finding:
    """`doubt` goes on from "may", and `line` is what the header needs."""
    a, b = (it.rule.name for it in pair)
    who = f"{a} and {b}" if a != b else f"Two lines of {a}"
    message = f"{who} may {doubt}. No situation that was tried shows it, but not all could be."
    hint = f"To be safe, add {line} to the header." if a != b else "Make their conditions simpler."
    return warning(Code.UNDECIDED, message, hint, pair)


def settled(shop: Workshop, goal: Goal[Finding], in_doubt: Finding) -> list[Finding]:
    match search(shop, goal):
        case Finding() as found:
            return [found]
        case failure:
            return [in_doubt] * (failure is Failure.UNDECIDED)
