"""A situation that the search has found, as it is reported."""

from houserules.analysis.search.probes import Question
from houserules.analysis.search.workshop import Workshop
from houserules.diagnostics import Witness
from houserules.ir.situation import Situation
from houserules.narration.situations import Lead, as_options, in_words


def witness(shop: Workshop, lead: Lead, question: Question, upshot: str) -> Witness:
    return witness_of(shop, lead, question.command, [question.text], question.situation, upshot)


def witness_of(
    shop: Workshop, lead: Lead, command: str, said: list[str], situation: Situation, upshot: str
) -> Witness:
    """`said` is the question, or the acts with their dice. `upshot` is what comes of it."""
    text = f"{in_words(shop.book, situation, lead)}: {upshot}."
    return Witness(text, (*said, *as_options(situation), *shop.options), command)
