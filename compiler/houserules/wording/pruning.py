"""A rule without what a player need not be told."""

from collections import Counter
from dataclasses import replace

from houserules.ir.clauses import Clause, Permission, Volley
from houserules.ir.declarations import Quantity
from houserules.ir.effects import Adjust, Draw, If
from houserules.ir.expressions import ALWAYS, Figure, Names, Symbol, Term, Type
from houserules.ir.node import rewrite, walk
from houserules.ir.rules import Rule
from houserules.wording.definitions import needless_terms
from houserules.wording.folding import folded
from houserules.wording.nouns import Nouns
from houserules.wording.settings import usual_figures


def as_told(nouns: Nouns, rule: Rule) -> Rule:
    """Without the lines that do nothing, or the names that only those lines use."""
    clauses = folded(tuple(dict.fromkeys(rule.clauses)), {})
    unused = _names_read(rule.clauses) - _names_read(clauses)
    others = (it.clauses for it in nouns.book.rules.values() if it.name != rule.name)
    unused -= _names_read(tuple(it for each in others for it in each)) if unused else set()
    # A volley gives the normal size of its own figures.
    shown = {it for one in walk(clauses, Volley) for it in (one.dice, one.hits_on)}
    declarations = tuple(
        it for it in rule.declarations if it.name not in unused and Figure(it.name) not in shown
    )
    idle = {
        it.name for it in rule.declarations if isinstance(it, Quantity) and it.is_counter
    } & unused

    def unless_idle(line: Adjust) -> Adjust | If:
        return If(ALWAYS, ()) if next(walk(line.target, Figure)).quantity in idle else line

    clauses = rewrite(clauses, Adjust, unless_idle)
    clauses = folded(clauses, usual_figures(nouns.book, rule), needless_terms(nouns, clauses))
    return replace(rule, clauses=clauses, declarations=folded(declarations, {}))


def _names_read(clauses: tuple[Clause, ...]) -> set[str]:
    targets = tuple(it.target for it in walk(clauses, Adjust))
    named, written = (
        Counter(it.quantity for it in walk(root, Figure)) for root in (clauses, targets)
    )
    return {
        *(named - written),
        *(it.name for it in walk(clauses, Term)),
        *(it.name for it in walk(clauses, Symbol) if it.type is Type.REGION),
        *(it.act for it in walk(clauses, Permission)),
        *(it.table for it in walk(clauses, Draw)),
        *(it.table for it in walk(clauses, Names)),
    }
