"""Rolling on a table."""

from houserules.ir import effects as ir
from houserules.ir.declarations import Table
from houserules.ir.expressions import (
    ALWAYS,
    Arithmetic,
    Dice,
    Fact,
    Not,
    Operator,
    Type,
    Variable,
)
from houserules.ir.node import walk
from houserules.wording.conditions import when
from houserules.wording.english import phrase
from houserules.wording.folding import negated
from houserules.wording.nouns import table_name
from houserules.wording.references import fresh
from houserules.wording.tables import deck_name
from houserules.wording.values import dice_in_words, value, with_normal
from houserules.wording.voice import Voice


def draw(voice: Voice, line: ir.Draw) -> tuple[str, Voice]:
    table = voice.nouns.declared(Table, line.table) or Table(line.table, line.table)
    if line.is_a_deck:
        card = fresh(voice, line.name, "the card drawn")
        return f"draw a card from {deck_name(table)}", voice.knowing(line.name, card)
    usual = "the technology rolled" if table.type is Type.RULE else "the result"
    result = fresh(voice, line.name, usual)
    inner, name = voice.knowing(line.name, result), table_name(table)
    match line.dice:
        case None:
            text = f"roll on {name}"
        case Dice(kept=None) as dice:
            text = f"roll {dice_in_words(voice, dice)} on {name}"
        case Arithmetic(Operator.PLUS, Dice(kept=None) as dice, bonus):
            text = (
                f"roll {dice_in_words(voice, dice)} on {name}, adding {with_normal(voice, bonus)}"
            )
        case other:
            text = f"look up {value(voice, other, nested=True)} on {name}"
    text = text if result.noun == usual else f"{text} for {result.noun}"
    if line.dice and not any(walk(line.dice, Dice)):
        proviso = when(inner, line.condition).removeprefix(", ")
        return phrase(text, proviso and f", going on only {proviso}"), inner
    if line.condition == Not(Fact("has", Variable(line.name, Type.RULE))):
        return f"{text}, rolling again for one that {voice.does('have')} already", inner
    if line.condition == ALWAYS:
        return text, inner
    return phrase(f"{text}, rolling again", when(inner, negated(line.condition))), inner
