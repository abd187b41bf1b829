"""The lines that do just one thing, other than to pieces or to counters."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from houserules.ir import effects as ir
from houserules.ir.declarations import Procedure
from houserules.wording import places
from houserules.wording.adjustments import adjustment
from houserules.wording.deeds import all_of
from houserules.wording.english import phrase
from houserules.wording.outlines import Instruction
from houserules.wording.values import value
from houserules.wording.voice import Voice


def plain_instruction(
    voice: Voice,
    line: ir.Adjust | ir.Cede | ir.Grant | ir.Win | ir.Call | ir.Engage,
) -> Instruction:
    match line:
        case ir.Adjust():
            return adjustment(voice, line)
        case ir.Cede(spaces, to):
            ceded = places.each_space(voice, spaces).removeprefix("each of ")
            text = (
                f"take control of {ceded}"
                if value(voice, to) == voice.holder
                else f"hand {ceded} over to {value(voice, to)}"
            )
        case ir.Grant(rule, revoked):
            text = f"{'lose' if revoked else 'gain'} {value(voice, rule)}"
        case ir.Win():
            return Instruction("win the game", replace(voice, in_battle=False, is_side=False).side)
        case ir.Call(event, arguments):
            text = call(voice, event, [value(voice, it) for it in arguments])
        case ir.Engage(engagement, units, against):
            fight = voice.nouns.engagement(engagement)
            text = f"resolve {fight} for {all_of(voice, units)}, where they are"
            if against:
                text += f", against the enemy's {voice.units(replace(against, whose=None))} there"
        case _:
            assert_never(line)
    return Instruction(voice.reflexive(text), voice.nation)


def call(voice: Voice, event: str, arguments: Sequence[str]) -> str:
    """What setting off a procedure is called, with words for its slots."""
    procedure = voice.nouns.declared(Procedure, event) or Procedure(event)
    slots = list(zip(procedure.slots, arguments, strict=False))
    if not procedure.says:
        filled = (phrase(slot.preposition, words) for slot, words in slots)
        return phrase(
            f'carry out "{event.replace("-", " ")}"',
            "with" * bool(slots and not slots[0][0].preposition),
            *filled,
        )
    given = {slot.name: words for slot, words in slots}
    says = re.sub(r"\byour\b", voice.pronoun, procedure.says)
    return re.sub(r"\{([^{}]*)\}", lambda found: given.get(found[1], found[1]), says)
