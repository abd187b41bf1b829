"""The lines of a trigger or an action as instructions."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import assert_never

from houserules.ir import effects as ir
from houserules.ir.declarations import Procedure
from houserules.ir.effects import Period, Statement
from houserules.ir.expressions import (
    ALWAYS,
    YOU,
    AllOf,
    Arithmetic,
    Dice,
    Expression,
    Figure,
    Operator,
    Range,
    Rounding,
    Type,
    Variable,
    constant,
)
from houserules.wording import choices, places
from houserules.wording.adjustments import adjustment
from houserules.wording.adverbials import leading
from houserules.wording.amounts import money, whole
from houserules.wording.conditions import adverbials, only_when
from houserules.wording.deeds import all_of, deed
from houserules.wording.english import phrase
from houserules.wording.outlines import Instruction
from houserules.wording.selections import is_listed, names
from houserules.wording.values import dice_in_words, value
from houserules.wording.voice import Thing, Voice


def instructions(
    voice: Voice, lines: Sequence[Statement], is_action: bool = False
) -> tuple[Instruction, ...]:
    """An action that cannot be carried out is refused. Elsewhere a guard ends its block."""
    found: list[Instruction] = []
    for at, line in enumerate(lines):
        rest, actor = lines[at + 1 :], voice.nation
        if isinstance(line, ir.Guard):
            if rest and not (is_action and isinstance(line, ir.Price | ir.Require)):
                return (*found, *_guarded(voice, line, instructions(voice, rest, is_action)))
            found.append(_guard(voice, line, is_action))
        elif isinstance(line, ir.Choose | ir.Draw | ir.Let):
            text, voice = _naming(voice, line, rest)
            found.append(Instruction(text, None if text.startswith("let ") else actor))
        elif isinstance(line, ir.If | ir.May | ir.ForEach | ir.As):
            found += _nesting(voice, line, is_action)
        else:
            found.append(_plain(voice, line))
    return tuple(found)


def opening_guards(
    voice: Voice, lines: Sequence[Statement], condition: Expression = ALWAYS
) -> tuple[list[str], Sequence[Statement]]:
    """How often and when something is on offer, and the lines that are left."""
    guards = list(takewhile(lambda it: isinstance(it, ir.Limit | ir.Require), lines))
    conditions = (it.condition for it in guards if isinstance(it, ir.Require))
    provisos = [
        *(_how_often(voice, it) for it in guards if isinstance(it, ir.Limit)),
        leading(adverbials(voice, AllOf((condition, *conditions)))),
    ]
    return list(filter(None, provisos)), lines[len(guards) :]


def _how_often(voice: Voice, limit: ir.Limit) -> str:
    number, period = constant(limit.times), voice.nouns.period(limit.period, voice.owners)
    if number is None:
        return f"no more times per {period} than {whole(voice, limit.times)}"
    times = {1: "once", 2: "up to twice"}.get(int(number), f"up to {int(number)} times")
    return f"{times} per {period}"


def _guard(voice: Voice, guard: ir.Guard, is_action: bool) -> Instruction:
    if isinstance(guard, ir.Price):
        price = money(voice, guard.amount, Rounding.UP)
        return Instruction(phrase("pay", price, "" if is_action else "if possible"), voice.nation)
    if isinstance(guard, ir.Limit):
        return Instruction(f"this can be done {_how_often(voice, guard)}")
    proviso = only_when(voice, guard.condition)
    return Instruction(phrase("this is allowed", proviso))


def _guarded(voice: Voice, guard: ir.Guard, rest: tuple[Instruction, ...]) -> list[Instruction]:
    if isinstance(guard, ir.Require):
        return _under(leading(adverbials(voice, guard.condition)), rest)
    if isinstance(guard, ir.Limit):
        often = _how_often(voice, guard)
        is_first = constant(guard.times) == 1 and guard.period == Period.GAME
        return _under(
            "the first time only" if is_first else often.replace("once", "only once"), rest
        )
    lead = f"if {voice.does('can pay')} {money(voice, guard.amount, Rounding.UP)}"
    return _under(lead, (Instruction("pay them", voice.nation), *rest))


def _under(lead: str, parts: tuple[Instruction, ...]) -> list[Instruction]:
    return [Instruction(lead, parts=parts)] if lead and parts else list(parts)


def _naming(
    voice: Voice, line: ir.Choose | ir.Draw | ir.Let, rest: Sequence[Statement]
) -> tuple[str, Voice]:
    if isinstance(line, ir.Choose):
        return choices.choice(voice, line, _is_paid_for(line, rest))
    return choices.draw(voice, line) if isinstance(line, ir.Draw) else choices.naming(voice, line)


def _is_paid_for(choice: ir.Choose, rest: Sequence[Statement]) -> bool:
    """Whether a number is limited just by the price that the next line puts on it."""
    match choice.among, rest:
        case (
            Range(high=Arithmetic(Operator.DIVIDED_BY, Figure("cash"), each)),
            [ir.Price(Arithmetic(Operator.TIMES, left, right)), *_],
        ):
            return {left, right} == {each, Variable(choice.name, Type.NUMBER)}
    return False


def _nesting(
    voice: Voice, line: ir.If | ir.May | ir.ForEach | ir.As, is_action: bool
) -> list[Instruction]:
    if isinstance(line, ir.If):
        lead = leading(adverbials(replace(voice, is_aside=True), line.condition))
        lead = re.sub(r"^when (?!not )", "if ", lead)
        found = _under(lead, instructions(voice, line.body, is_action))
        others = instructions(voice, line.otherwise, is_action) if lead else ()
        if others and [type(it) for it in line.otherwise] == [ir.If] and others[0].parts:
            return [*found, others[0]._replace(text=f"otherwise, {others[0].text}"), *others[1:]]
        return [*found, *_under("otherwise", others)]
    if isinstance(line, ir.May):
        provisos, body = opening_guards(voice, line.body)
        offer = f"{voice.does('may')} {voice.reflexive(voice.retold(line.title))}; if so"
        offer = ", ".join([*provisos, offer])
        declined = _under("if not", instructions(voice, line.otherwise))
        return [
            *_under(offer, instructions(voice, body) or (Instruction("that is all"),)),
            *declined,
        ]
    if isinstance(line, ir.As):
        return _as_others(voice, line)
    lead, inner = choices.loop(voice, line)
    found = _under(lead, instructions(inner, line.body, is_action))
    if isinstance(line.among, Dice):
        return [Instruction(f"roll {dice_in_words(voice, line.among)}", voice.nation), *found]
    return found


def _as_others(voice: Voice, line: ir.As) -> list[Instruction]:
    is_by_name = is_listed(voice, line.nations)
    if is_by_name and len(line.nations.named) == 1:
        return list(instructions(voice.as_nation(names(voice, line.nations)), line.body))
    each = phrase("each", "of" * is_by_name, names(voice, line.nations, many=False))
    briefly = instructions(voice.as_nation("it"), line.body)
    if len(briefly) <= 2 and all(it.actor == Thing("it") for it in briefly):
        return [it._replace(actor=Thing(each)) for it in briefly]
    noun = "that other nation" if voice.holder == "that nation" else "that nation"
    return _under(f"for {each}", instructions(voice.as_nation(noun), line.body))


def _plain(
    voice: Voice,
    line: ir.Effect | ir.Adjust | ir.Cede | ir.Grant | ir.Win | ir.Call | ir.Engage,
) -> Instruction:
    match line:
        case ir.Effect():
            text = deed(voice, line)
        case ir.Adjust():
            return adjustment(voice, line)
        case ir.Cede(spaces, to):
            ceded = places.each_space(voice, spaces).removeprefix("each of ")
            text = (
                f"take control of {ceded}"
                if to == YOU
                else f"hand {ceded} over to {value(voice, to)}"
            )
        case ir.Grant(rule):
            text = f"gain {value(voice, rule)}"
        case ir.Win():
            return Instruction("win the game", replace(voice, in_battle=False, is_side=False).side)
        case ir.Call(event, arguments):
            text = call(voice, event, [value(voice, it) for it in arguments])
        case ir.Engage(engagement, units):
            fight = voice.nouns.engagement(engagement)
            text = f"resolve {fight} for {all_of(voice, units)}, where they are"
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
