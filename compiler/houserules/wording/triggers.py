"""Triggers and actions: when they happen, and then their instructions."""

from collections.abc import Iterator
from dataclasses import replace

from houserules.ir import effects as ir
from houserules.ir.clauses import Action, InBattle, Trigger
from houserules.ir.declarations import Subject
from houserules.ir.expressions import (
    ALWAYS,
    AllOf,
    Comparison,
    Dice,
    Expression,
    Fact,
    Figure,
    Number,
    Of,
    Role,
    Spaces,
    Symbol,
    Units,
    Variable,
    Whose,
    conjuncts,
)
from houserules.ir.node import walk
from houserules.ir.vocabulary import FACTS, LAND, events
from houserules.wording import occasions, places
from houserules.wording.adverbials import about
from houserules.wording.conditions import adverbials
from houserules.wording.english import listed, phrase, sentence
from houserules.wording.guards import opening_guards
from houserules.wording.narrowing import narrowed
from houserules.wording.outlines import briefly, numbered, outline
from houserules.wording.statements import instructions
from houserules.wording.voice import ENEMY, YOU, Voice

_A_SIDE = "a side"


def trigger_paragraphs(voice: Voice, trigger: Trigger) -> Iterator[str]:
    """A list of instructions is addressed to "you", and not told of a holder line by line."""
    is_fought = occasions.is_of_a_fight(voice, trigger.event)
    tell = _in_a_fight if is_fought else _on_the_board
    first, *others = tell(voice, trigger)
    is_addressed = others or first.startswith("To ")
    # Outside a battle each of several holders acts for itself.
    if voice.holder not in ("", YOU) and (is_addressed or (voice.is_plural and not is_fought)):
        first, *others = tell(voice.as_you(), trigger)
        first = voice.addressing(first)
    yield from (first, *others)
    is_for_all = trigger.event in events.OF_THE_TABLE and not voice.names
    if is_for_all and not all(_is_impersonal(voice, it) for it in trigger.effects):
        yield "This is done just once, by the nation that plays first."


def _is_impersonal(voice: Voice, line: ir.Statement) -> bool:
    """Whether it comes to the same whoever carries it out."""
    match line:
        case ir.Draw(condition=condition):
            return condition == ALWAYS
        case ir.Adjust(_, Figure(name), Symbol() | Variable() | Number() | Dice()):
            return voice.nouns.book.quantities[name].subject is Subject.GAME
        case ir.Adjust(_, Of(subject=Symbol()), Number()):
            return True
        case ir.If(condition, body, otherwise) if _is_plain_to_all(condition):
            return all(_is_impersonal(voice, it) for it in (*body, *otherwise))
    return isinstance(line, ir.As) or (isinstance(line, ir.Effect) and bool(line.units.nations))


def _is_plain_to_all(condition: Expression) -> bool:
    """Whether it weighs only dice, numbers, and counts of what is said to be whose."""

    def is_plain(value: Expression) -> bool:
        if isinstance(value, Fact) and isinstance(counted := value.argument, Spaces | Units):
            return bool(counted.nations) and not (counted.whose or counted.traits)
        return isinstance(value, Dice | Number)

    match condition:
        case Comparison(_, left, right):
            return is_plain(left) and is_plain(right)
    return False


def _with_test_first(trigger: Trigger) -> Trigger:
    """To a player, a test that wraps all of a trigger's lines is part of its condition."""
    match trigger.effects:
        case (ir.If(condition, body, ()),) if not any(walk(condition, Dice)):
            return replace(trigger, condition=AllOf((trigger.condition, condition)), effects=body)
    return trigger


def _on_the_board(voice: Voice, trigger: Trigger) -> Iterator[str]:
    trigger = _with_test_first(trigger)
    doer, condition = occasions.doer_in(voice, trigger)
    occasion, voice = occasions.on_the_board(voice, trigger, doer)
    anywhere = Spaces(kind=LAND if trigger.event == events.TAKEOVER else "")
    some_space = places.one_space(voice, anywhere)
    if trigger.event in events.OF_A_NATION and some_space in occasion:
        spaces, condition = narrowed(anywhere, condition)
        parts = adverbials(voice, condition)
        is_last = occasion.endswith(some_space) and not places.is_listed(spaces)
        predicates, parts = about(voice.here, parts) if is_last else ([], parts)
        occasion = occasion.replace(some_space, places.one_space(voice, spaces, predicates))
    else:
        parts = adverbials(voice, condition)
    opening = voice.abridged(occasions.with_provisos(occasion, parts))
    yield from outline(opening, instructions(voice, trigger.effects))


def voice_of_lines(voice: Voice, clause: Trigger | Action) -> Voice:
    """The voice in which the first of its lines is told."""
    if isinstance(clause, Action):
        if clause.in_battle is InBattle.ONLY:
            return replace(voice.as_you(), is_aside=True)
        return replace(voice.as_you().on_board(), is_placeless=True)
    if occasions.is_of_a_fight(voice, clause.event):
        return replace(voice.or_you(), is_aside=True)
    return occasions.on_the_board(voice, clause)[1]


def _in_a_fight(voice: Voice, trigger: Trigger) -> Iterator[str]:
    role, rest = _role_in(trigger.condition)
    condition = trigger.condition if voice.names else rest
    # After "the enemy", it would not be clear which side "a side" is.
    is_plain = trigger.whose is not Whose.ENEMY and all(
        isinstance(it, ir.Effect) for it in trigger.effects
    )
    voice = (
        voice.or_side(f"the {role}" if role else _A_SIDE) if role or is_plain else voice.or_you()
    )
    voice = replace(voice, is_aside=True)
    occasion = occasions.with_provisos(
        occasions.in_a_fight(voice, trigger), adverbials(voice, condition)
    )
    if role and voice.is_side:
        occasion = occasion.replace(f"{ENEMY.noun} has", f"the {role.other} has")
    if trigger.whose is Whose.OWN:
        occasion = f"{occasion} (even if only an ally has units there)"
    if voice.holder == _A_SIDE:
        first, side, rest_of_it = occasion.partition(_A_SIDE)
        occasion = first + side + rest_of_it.replace(f"{_A_SIDE}'s", "its").replace(_A_SIDE, "it")
        voice = replace(voice, names=("it" if _A_SIDE in occasion else "each side",))
    yield from outline(occasion, instructions(voice, trigger.effects))


def _role_in(condition: Expression) -> tuple[Role | None, Expression]:
    """The role that a condition insists on, and the rest of the condition."""
    parts = conjuncts(condition)
    for part in parts:
        if isinstance(part, Fact) and (role := FACTS[part.name].role):
            return role, AllOf(tuple(it for it in parts if it != part))
    return None, condition


def action_paragraphs(voice: Voice, action: Action) -> Iterator[str]:
    holders = "" if voice.holder in ("", YOU) else f"(for {voice.holder})"
    voice = voice_of_lines(voice, action)
    provisos, lines = opening_guards(voice, action.effects, action.condition)
    whose, phases = (
        occasions.whose_turn(voice, action.whose),
        listed(map(voice.nouns.phase, action.phases), "or"),
    )
    time = f"during {whose} {phases} phase" if phases else f"at any time in {whose} turn"
    if action.in_battle is InBattle.ONLY:
        time = "during any battle"
    elif action.in_battle is InBattle.TOO:
        time = f"{time}, even in the middle of a battle"
    opening = f"{phrase(action.title, holders)}: {', '.join([time, *provisos])}, you may"
    steps = instructions(voice, lines, is_action=True)
    if not steps:
        yield sentence(opening, "do this")
    elif all(it.actor == voice.nation for it in steps) and (deeds := briefly(opening, steps)):
        yield sentence(opening, deeds)
    elif not any(it.actor or it.parts for it in steps) and (results := briefly(opening, steps)):
        yield sentence(opening, "declare that", results)
    else:
        yield from numbered(f"{opening} do the following", steps)
