"""The lines of a trigger or an action as instructions."""

import re
from collections.abc import Sequence
from dataclasses import replace

from houserules.ir import effects as ir
from houserules.ir.effects import Statement
from houserules.ir.expressions import (
    NEVER,
    ONE,
    Comparison,
    Dice,
    Expression,
    Figure,
    Names,
    Number,
    Relation,
    Symbol,
    Term,
    Type,
    Whose,
    constant,
)
from houserules.ir.node import Node, walk
from houserules.wording import choices, idioms
from houserules.wording.adverbials import leading
from houserules.wording.conditions import adverbials
from houserules.wording.draws import draw
from houserules.wording.english import phrase, third_person, with_article
from houserules.wording.guards import guard_instruction, guarded, opening_guards, price_of
from houserules.wording.numbers import naming
from houserules.wording.outlines import NO_SUCH_SPACE, Instruction, under
from houserules.wording.placements import companions, deeds
from houserules.wording.purchases import bid, purchase
from houserules.wording.selections import is_listed, names
from houserules.wording.simple_effects import plain_instruction
from houserules.wording.values import dice_in_words, value
from houserules.wording.voice import ENEMY, YOU, Thing, Voice

_LONGEST_SHARED_TASK = 140
_ON_A = {Relation.IS: "", Relation.AT_MOST: "or less", Relation.AT_LEAST: "or more"}


def instructions(
    voice: Voice, lines: Sequence[Statement], is_action: bool = False
) -> tuple[Instruction, ...]:
    """An action that cannot be carried out is refused. Elsewhere a guard ends its block."""
    found: list[Instruction] = []
    at = 0
    while at < len(lines):
        line, rest, actor = lines[at], lines[at + 1 :], voice.nation
        if line == ir.Require(NEVER):
            break
        if is_action and rest and idioms.is_spending(line, rest[0]):
            (paying,) = instructions(voice, rest[:1])
            found.append(paying._replace(text=f"{paying.text} ({voice.does('must')} have enough)"))
            at += 1
        elif isinstance(line, ir.Guard):
            is_chosen = at > 0 and choices.is_paid_for(lines[at - 1], line)
            if rest and not (is_chosen or (is_action and isinstance(line, ir.Price | ir.Require))):
                return (*found, *guarded(voice, line, instructions(voice, rest, is_action)))
            is_late = any(isinstance(it, ir.Effect) for it in lines[:at])
            found.append(guard_instruction(voice, line, is_action or is_chosen, is_late))
        elif isinstance(line, ir.Choose | ir.Draw | ir.Let | ir.Purchase | ir.Bid):
            text, voice = _naming(voice, line, rest)
            doer = None if isinstance(line, ir.Bid) else actor
            found += [Instruction(voice.reflexive(text), doer)] if text else []
        elif isinstance(line, ir.If | ir.May | ir.ForEach | ir.As):
            found += _nesting(voice, line, is_action)
        elif isinstance(line, ir.Effect) and rest and idioms.takes_the_withdrawn_too(line, rest[0]):
            text = f"{deeds(voice, [line])}, even those that have withdrawn"
            found.append(Instruction(voice.reflexive(text), actor))
            at += 1
        elif isinstance(line, ir.Effect):
            alike = [line, *companions(line, rest)]
            found.append(Instruction(voice.reflexive(deeds(voice, alike)), actor))
            at += len(alike) - 1
        else:
            found.append(plain_instruction(voice, line))
        at += 1
    return tuple(it._replace(text=voice.abridged(it.text)) for it in found)


def _naming(
    voice: Voice,
    line: ir.Choose | ir.Draw | ir.Let | ir.Purchase | ir.Bid,
    rest: Sequence[Statement],
) -> tuple[str, Voice]:
    if isinstance(line, ir.Choose):
        return choices.choice(voice, line, rest)
    if isinstance(line, ir.Purchase | ir.Bid):
        return bid(voice, line) if isinstance(line, ir.Bid) else purchase(voice, line)
    return draw(voice, line) if isinstance(line, ir.Draw) else naming(voice, line, rest)


def _nesting(
    voice: Voice, line: ir.If | ir.May | ir.ForEach | ir.As, is_action: bool
) -> list[Instruction]:
    if isinstance(line, ir.If) and idioms.is_a_fallback(line):
        failing = under(NO_SUCH_SPACE, instructions(voice, line.otherwise, is_action))
        return [*instructions(voice, line.body, is_action), *failing]
    if isinstance(line, ir.If):
        rolling, lead = _test(voice, line.condition)
        inner = voice.knowing(idioms.DIFFERENCE.name, Thing(idioms.DIFFERENCE.name))
        found = under(lead, instructions(inner, idioms.by_the_difference(line).body, is_action))
        others = instructions(voice, line.otherwise, is_action) if lead else ()
        if others and [type(it) for it in line.otherwise] == [ir.If] and others[0].parts:
            return [
                *rolling,
                *found,
                others[0]._replace(text=f"otherwise, {others[0].text}"),
                *others[1:],
            ]
        return [*rolling, *found, *under("otherwise", others)]
    if isinstance(line, ir.May):
        return _offer(voice, line)
    if isinstance(line, ir.As):
        return _as_others(voice, line)
    lead, inner = choices.loop(voice, line)
    body, member = instructions(inner, line.body, is_action), inner.variable(line.name)
    if isinstance(line.among, Dice):
        roll = Instruction(f"roll {dice_in_words(voice, line.among)}", voice.nation)
        return [roll, *under(lead, body)]
    if found := _to_each(voice.reflexive(lead), member, body):
        return found
    if len(body) == 1 and not body[0].parts and voice.holder == YOU:
        body = (
            body[0]._replace(text=inner.abridged(body[0].text, member.noun, is_owner_only=True)),
        )
    return under(lead, body)


def _offer(voice: Voice, line: ir.May) -> list[Instruction]:
    provisos, body = opening_guards(voice, line.body)
    title, declined = (
        voice.reflexive(voice.retold(line.title)),
        under("if not", instructions(voice, line.otherwise)),
    )
    is_free = not any(walk(tuple(body), ir.Price))
    if body and isinstance(price := body[0], ir.Price):
        title, body = f"pay {price_of(voice, price)} to {title}", body[1:]
    steps = instructions(voice, body)
    is_one_deed = len(steps) == 1 and steps[0].actor == voice.nation
    if is_one_deed and steps[0].text.split()[0] in (title.split()[0], "move" * is_free):
        title, steps = steps[0].text, ()  # The title says the same, less exactly.
    offer = ", ".join([*provisos, f"{voice.does('may')} {title}"])
    return [*(under(f"{offer}; if so", steps) or [Instruction(offer)]), *declined]


def _test(voice: Voice, condition: Expression) -> tuple[list[Instruction], str]:
    """The roll that a condition consists of, if it is one, and the words that lead to its block."""
    match condition:
        case Comparison(relation, Dice(kept=None) as dice, Number() as number) if relation in _ON_A:
            roll = Instruction(f"roll {dice_in_words(voice, dice)}", voice.nation)
            shown = with_article(value(voice, number))
            if constant(dice.count) != 1:
                shown = f"a total of {value(voice, number)}"
            is_lowest = relation is Relation.AT_MOST and number == ONE
            return [roll], phrase("on", shown, "" if is_lowest else _ON_A[relation])
    lead = leading(adverbials(replace(voice, is_aside=True), condition))
    return [], re.sub(r"^when (?!not )", "if ", lead)


def _to_each(lead: str, member: Thing, body: tuple[Instruction, ...]) -> list[Instruction]:
    """As in "destroy each of your ships", for a loop that does one thing to each member."""
    if (
        len(body) != 1
        or body[0].parts
        or not lead.startswith("for each")
        or re.search(", [a-z]", lead)
    ):
        return []
    verb, found, rest = body[0].text.partition(f" {member.noun}")
    is_last = not rest or (rest.startswith(" and its ") and " that " not in lead)
    if not (found and is_last and body[0].actor) or member.noun in verb:
        return []
    return [body[0]._replace(text=f"{verb} {lead.removeprefix('for ')}{rest}")]


def _as_others(voice: Voice, line: ir.As) -> list[Instruction]:
    if _is_a_sides_victory(line) and (found := _victory(voice, line)):
        return found
    is_by_name = is_listed(voice, line.nations)
    only_chooses = all(isinstance(it, ir.Choose | ir.As) for it in line.body)
    if only_chooses and line.nations == Names(Type.NATION, whose=Whose.ENEMY, only_first=True):
        return list(instructions(voice.as_nation(ENEMY.noun), line.body))
    if line.nations.only_first or (is_by_name and len(line.nations.named) == 1):
        return list(instructions(voice.as_nation(names(voice, line.nations)), line.body))
    each = phrase("each", "of" * is_by_name, names(voice, line.nations, many=False))
    briefly = instructions(voice.as_nation("it"), line.body)
    # One nation does all of it before the next begins, so it must stay in one piece.
    if briefly and all(it.actor == Thing("it") for it in briefly):
        text = ", then ".join([briefly[0].text, *(third_person(it.text) for it in briefly[1:])])
        if len(briefly) == 1 or len(text) <= _LONGEST_SHARED_TASK:
            return [Instruction(text, Thing(each))]
    noun = "that other nation" if voice.holder == "that nation" else "that nation"
    return under(f"for {each}", instructions(voice.as_nation(noun), line.body))


def _is_a_sides_victory(line: ir.As) -> bool:
    """Whether all nations of a side would find the same, and win by it."""
    tests = [
        it for it in line.body if isinstance(it, ir.If) and it == ir.If(it.condition, (ir.Win(),))
    ]
    owners = {getattr(it, "whose", None) for it in walk(line.body, Node)}
    is_personal = Whose.YOUR in owners or any(walk(line.body, Figure)) or any(walk(line.body, Term))
    return line.body == (ir.Win(),) or (len(tests) == len(line.body) and not is_personal)


def _victory(voice: Voice, line: ir.As) -> list[Instruction]:
    match line.nations:
        case Names(named=(Symbol(name=side),)) if side in voice.nouns.book.sides:
            alliance = voice.nouns.nation(side)
            if line.body == (ir.Win(),):
                return [Instruction(f"{alliance} win the game")]
            winner = replace(voice.as_nation(alliance, True), alliance=alliance)
            found = instructions(winner, line.body)
            return [
                it._replace(parts=(Instruction("they win the game"),))
                if alliance in it.text
                else it
                for it in found
            ]
        case everyone if everyone == Names(Type.NATION) and line.body != (ir.Win(),):
            found = instructions(replace(voice.as_nation("a side"), is_side=True), line.body)
            return [it._replace(parts=(Instruction("it wins the game"),)) for it in found]
    return []
