"""The order in which a card tells a rule's clauses."""

from houserules.ir.clauses import Action, Clause, Trigger
from houserules.ir.effects import Call, Effect, Verb
from houserules.ir.expressions import Symbol, Type
from houserules.ir.node import walk


def in_reading_order(clauses: list[Clause]) -> list[Clause]:
    return _callers_first(_marks_first(clauses))


def _marks_first(clauses: list[Clause]) -> list[Clause]:
    """An action that gives a mark comes before the lines that say what the mark does."""

    def place(at: int) -> tuple[int, bool]:
        action = clauses[at]
        marks = {it.into for it in walk(action, Effect) if it.verb is Verb.MARK}
        readers = (
            earlier
            for earlier, clause in enumerate(clauses[:at])
            if isinstance(action, Action) and not isinstance(clause, Action)
            if any(it.type is Type.MARK and it.name in marks for it in walk(clause, Symbol))
        )
        first = next(readers, at)
        return first, first == at

    return [clauses[it] for it in sorted(range(len(clauses)), key=place)]


def _callers_first(clauses: list[Clause]) -> list[Clause]:
    """A player is told when to do a thing before being told how."""

    def place(at: int) -> tuple[int, bool]:
        how = clauses[at]
        callers = (
            other
            for other, clause in enumerate(clauses)
            if isinstance(how, Trigger) and any(it.event == how.event for it in walk(clause, Call))
        )
        after = max((at, *callers))
        return after, after != at

    return [clauses[it] for it in sorted(range(len(clauses)), key=place)]
