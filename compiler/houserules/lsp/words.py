"""The words that every game has, each with its help and with what may come after it."""

from collections.abc import Iterator
from typing import NamedTuple

from houserules.diagnostics import Span
from houserules.ir.clauses import BATTLE, ROUND, TURN
from houserules.ir.declarations import Business, Quantity, Subject
from houserules.ir.effects import Period
from houserules.ir.expressions import ANSWERS, NOBODY, Role, Summary, Type, Whose
from houserules.ir.node import Node
from houserules.ir.vocabulary import ACTS, CHOICES, EVENTS, FACTS, QUANTITIES, FactEntry, Needs
from houserules.lsp import sorts
from houserules.lsp.sorts import NOTHING, Sort, of_type, of_value


class Word(NamedTuple):
    """`takes` may follow it at once, `subjects` after `of`, and `values` after `is` or `to`."""

    text: str
    sort: Sort
    noun: str
    help: str = ""
    takes: Sort = NOTHING
    subjects: Sort = NOTHING
    values: Sort = NOTHING
    node: Node | None = None

    @property
    def span(self) -> Span | None:
        return self.node.span if self.node else None


_OWNERS = {
    Whose.YOUR: "Those of the rule's holder alone.",
    Whose.OWN: "Those of any nation on the holder's side.",
    Whose.ENEMY: "Those of the other side.",
}
_GIVENS = {
    "nation": Sort.NATION,
    "turn": Sort.NATION,
    "phase": Sort.PHASE,
    "step": Sort.STEP,
    "fight": Sort.ENGAGEMENT,
    "space": Sort.SPACE,
}


def primitives() -> Iterator[Word]:
    yield from map(quantity_word, QUANTITIES.values())
    yield from (_fact(it) for it in FACTS.values() if it.name != "in play")
    for act in ACTS.values():
        usually = f"It is {'allowed' if act.usually else 'forbidden'} unless a rule speaks."
        yield Word(act.name, Sort.ACT, "act", f"{act.help} {usually}", of_type(act.takes))
    for name, says in EVENTS.items():
        when = says.replace("{whose}", "the nation's")
        yield Word(name, Sort.EVENT, "event", f"Its lines happen {when}.")
    for kind, choices in CHOICES.items():
        yield from (Word(it, of_type(kind), kind) for it in choices)
    yield from (Word(it.value, Sort.OWNER, "whose", says) for it, says in _OWNERS.items())
    yield from (Word(it, Sort.GIVEN, "situation", values=then) for it, then in _GIVENS.items())
    yield from (Word(it.value, Sort.GIVEN, "role", values=Sort.NATION) for it in Role)
    for it in (*Summary, "printed", "base"):
        yield Word(str(it), Sort.NUMBER, "before a quantity", takes=Sort.QUANTITY)
    yield Word("end of", Sort.EVENT, "before a phase", takes=Sort.PHASE)
    for texts, sort, noun in (
        (("units", *(f"{it} units" for it in CHOICES[Type.KIND])), Sort.UNIT_GROUP, "group"),
        (("territories", "sea zones", "spaces"), Sort.SPACE_GROUP, "group"),
        (("nations", "technologies", "advantages"), Sort.NAMES, "group"),
        ((f"end of {it}" for it in Period), Sort.DEADLINE, "time"),
        (Period, Sort.PERIOD, "span of time"),
        (("phase", TURN), Sort.ENDING, "span of time"),
        ((ROUND, TURN), Sort.ORDER, "order of play"),
        (["starting position"], Sort.GIVEN, "situation"),
        (["original"], Sort.SPACE_TRAIT, "before a nation"),
        (["anywhere"], Sort.SPACE_GROUP, "group"),
        ([BATTLE], Sort.ENGAGEMENT, "fight"),
        ([NOBODY], Sort.ROLE, "nation"),
        (Business, Sort.BUSINESS, "business of a phase"),
        (Subject, Sort.SUBJECT, "subject"),
        (ANSWERS, Sort.ANSWER, "answer"),
    ):
        yield from (Word(str(it), sort, noun) for it in texts)


def quantity_word(it: Quantity) -> Word:
    noun = f"{'counter' if it.is_counter else 'quantity'} of {it.subject}"
    subjects, values = sorts.OF_SUBJECT.get(it.subject, NOTHING), of_type(it.type)
    sort = Sort.QUANTITY | of_value(it.type, it.name, it.per_unit, it.subject is Subject.SPACE)
    sort |= Sort.FIGURE if it.per_unit else NOTHING
    return Word(it.name, sort, noun, it.help, subjects=subjects, values=values, node=it)


def _fact(fact: FactEntry) -> Word:
    is_truth, argument = fact.type is Type.TRUTH, of_type(fact.argument)
    of_unit = Needs.UNIT in fact.needs or bool(fact.role)
    sort = of_value(fact.type, fact.name, of_unit, Needs.SPACE in fact.needs)
    sort |= Sort.GIVEN if fact.assumed else NOTHING
    needed = (it for need, it in sorts.OF_NEED.items() if need in fact.needs)
    subjects = sorts.LISTS if fact.name == "count" else argument or next(needed, sorts.HOLDERS)
    takes = argument if is_truth else NOTHING
    return Word(fact.name, sort, fact.type, fact.help, takes, subjects, of_type(fact.type))
