"""The words that a card takes from other rules, for a player who has only the card."""

import re
from collections.abc import Iterator

from houserules.ir.declarations import Quantity, Subject
from houserules.ir.effects import Engage
from houserules.ir.expressions import Figure, Type
from houserules.ir.node import walk
from houserules.ir.rules import Rule
from houserules.ir.vocabulary import QUANTITIES
from houserules.wording.english import listed, sentence
from houserules.wording.quantities import meaning
from houserules.wording.voice import Voice


def glossary_sentences(voice: Voice, rule: Rule, card: str) -> Iterator[str]:
    """`card` is what has been said so far. An edition's players know its words."""
    nouns = voice.nouns
    if nouns.book.sets[rule.set].kind.is_game:
        return
    for name in dict.fromkeys(
        it.quantity for it in walk((rule.clauses, rule.declarations), Figure)
    ):
        quantity = nouns.book.quantities.get(name)
        if quantity and _needs_a_gloss(quantity, card) and not nouns.declares(rule.name, quantity):
            gloss = meaning(voice.on_board(), quantity)
            yield from [gloss] if gloss not in card else []
    for name in dict.fromkeys(it.engagement for it in walk(rule.clauses, Engage)):
        if steps := [nouns.step(it.name) for it in nouns.book.engagements.get(name, ())]:
            yield sentence(nouns.engagement(name), "is a short fight with just", listed(steps))


def _needs_a_gloss(quantity: Quantity, card: str) -> bool:
    """Whether the card calls it by a name that its own English would have to explain."""
    name = quantity.name
    is_obscure = name not in QUANTITIES and bool(quantity.says) and name not in quantity.says
    is_of_a_thing = quantity.subject in (Subject.SPACE, Subject.RULE)
    is_named = re.search(rf"('s|\bits|\bthe|\btotal) {re.escape(name)}\b", card)
    return is_obscure and is_of_a_thing and quantity.type is Type.NUMBER and bool(is_named)
