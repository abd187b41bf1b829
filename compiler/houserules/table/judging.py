"""One ruling, with no game to keep."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from houserules.diagnostics import Code, RulesError, fault
from houserules.ir.clauses import Action
from houserules.ir.declarations import Subject
from houserules.ir.deeds import Act, Advance, Fight, Invoke
from houserules.ir.effects import Choose
from houserules.ir.expressions import Figure, Units
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Control, Input, Presence, Situation
from houserules.ir.vocabulary import SEA
from houserules.narration.chronicle import Chronicle
from houserules.narration.questions import describe_need
from houserules.narration.refusals import explained
from houserules.referee.battle import begin
from houserules.referee.boarding import NoRoom
from houserules.referee.drivers import Roller, seeded
from houserules.referee.hearing import Hearing, hear
from houserules.referee.log import Entry
from houserules.referee.machine import Need
from houserules.referee.play import perform
from houserules.referee.setup import in_force, set_up_battle
from houserules.table.outcomes import Ruling
from houserules.table.speech import Refused, Utterance
from houserules.wording.english import listed
from houserules.wording.nouns import Nouns


def judge(
    book: Rulebook, said: Situation, spoken: Sequence[Utterance], seed: int | None = None
) -> Ruling:
    """Choices that are left open are the usual ones. An act that is refused is raised."""
    book, script = in_force(book, said), [it.inputs for it in spoken]
    roller = None if seed is None else seeded(seed)
    if said.has_forces and not said.space and not any(_is_on_board(it[0]) for it in script):
        start = set_up_battle(book, said).position
        dice = [it for each in script for it in each if not isinstance(it, Act)]
        log, _, need = perform(book, begin(start), dice, roller, said)
        return _ruling(book, Chronicle(book, start.circumstances), log, need, ())
    if not isinstance(script[0][0], Act):
        # Dice alone are for what happens as the phase begins.
        script[0] = (Advance(said.phase or hear(book, said, ()).situation.phase), *script[0])
    acts = [it[0] for it in script if isinstance(it[0], Act)]
    hearing = hear(book, said, acts)
    notes = list(_assumptions(book, hearing))
    try:
        return _ruling(book, Chronicle(book), *_play(book, hearing, script, roller), notes)
    except RulesError as error:
        if error.findings[0].code is not Code.ILLEGAL:
            raise RulesError(*explained(book, error)) from None
        _check_ships_given(book, hearing.situation, error)
        refusal = explained(book, error)
    for phase in hearing.other_phases:
        other = hear(book, replace(said, phase=phase), acts)
        other = other._replace(assumed=replace(other.assumed, phase=phase))
        with suppress(RulesError):
            but = f"In the {hearing.situation.phase} phase it is not legal: {refusal[0].message}"
            notes = [*_assumptions(book, other), but]
            return _ruling(book, Chronicle(book), *_play(book, other, script, roller), notes)
    raise Refused(
        refusal, [*_assumptions(book, hearing), *_what_may_be_missing(book, hearing, acts[0])]
    )


def _what_may_be_missing(book: Rulebook, hearing: Hearing, act: Act) -> Iterator[str]:
    said, nation = hearing.situation, hearing.situation.nation
    if isinstance(act, Fight) and not said.board:
        yield f'Give both forces, each as --given "NATION has 2 UNIT in {act.space or "SPACE"}".'
    lines = [
        it for it in book.live(Action) if isinstance(act, Invoke) and it.clause.name == act.action
    ]
    held = {it.rule for it in said.holdings}
    for line in lines[:1]:
        if line.rule.acquired and not held & {line.rule.name, line.rule.held_as}:
            yield f"If the nation has the rule, add --has {nation}:{line.rule.short_name}."
            return
        choices = tuple(walk(line.clause.effects, Choose))
        counters = (book.quantities[it.quantity] for it in walk(choices, Figure))
        facts = [
            f'"{it.name} of {_EXAMPLE_OF[it.subject]} is N"'
            for it in counters
            if it.is_counter and it.subject in _EXAMPLE_OF
        ]
        facts += ['"NATION has 1 UNIT in SPACE"'] * any(walk(choices, Units))
        if facts:
            yield f"If a fact is missing, add --given with {listed(facts, 'or')}."


_EXAMPLE_OF = {Subject.NATION: "NATION", Subject.SPACE: "SPACE", Subject.RULE: "RULE"}


def _is_on_board(deed: Input) -> bool:
    return isinstance(deed, Act) and not (isinstance(deed, Fight) and not deed.space)


def _play(
    book: Rulebook, hearing: Hearing, script: list[tuple[Input, ...]], roller: Roller | None
) -> tuple[list[Entry], Need | None]:
    said, state, log = hearing.situation, hearing.state, list[Entry]()
    # What the set-up does is no part of the ruling.
    opening, rest = (
        (state.agenda[:-1], state.agenda[-1:]) if hearing.is_spent else (state.agenda, ())
    )
    state = perform(book, replace(state, agenda=opening), (), seeded(0), said).state.then(*rest)
    need = None
    for at, inputs in enumerate(script):
        entries, state, need = perform(
            book, state, inputs[hearing.is_spent and not at :], roller, said
        )
        log += entries
    return log, need


def _ruling(
    book: Rulebook, chronicle: Chronicle, log: list[Entry], need: Need | None, notes: Sequence[str]
) -> Ruling:
    how = "Give them with `--dice 1,4,6`, or have them rolled with `--seed N`."
    waiting = f"{describe_need(book, need)}. {how}" if need else ""
    return Ruling(legal=True, log=tuple(chronicle.tell(log)), waiting=waiting, notes=tuple(notes))


def _check_ships_given(book: Rulebook, said: Situation, error: RulesError) -> None:
    presences = (it for it in said.board if isinstance(it, Presence))
    units = (book.units[troop.unit] for it in presences for troop in it.troops)
    is_told = said.from_start or any(it.kind == SEA for it in units)
    if isinstance(error, NoRoom) and book.atlas.kind(error.space) == SEA and not is_told:
        hint = f'Add --given "{said.nation} has 1 SHIP in {error.space}".'
        raise fault(Code.SITUATION, f"Which ships are in {error.space}?", hint=hint)


def _assumptions(book: Rulebook, hearing: Hearing) -> Iterator[str]:
    assumed, nouns, parts = hearing.assumed, Nouns(book), []
    if assumed.nation:
        parts.append(f"it is the turn of {nouns.nation(assumed.nation)} (--nation)")
    if assumed.phase:
        parts.append(f"the phase is {assumed.phase} (--phase)")
    for fact in assumed.board:
        if isinstance(fact, Control):
            parts.append(f"{nouns.nation(fact.nation)} holds {listed(fact.spaces)}")
        elif isinstance(fact, Presence):
            force = listed(nouns.counted(it.count, it.unit) for it in fact.troops)
            parts.append(f"{nouns.nation(fact.nation)} has {force} in {fact.space}")
    yield from [f"Assumed: {'; '.join(parts)}."] if parts else []
    if not hearing.situation.from_start:
        yield (
            "Unless a --given says otherwise, holders, cash and pieces that cannot move are as "
            "at the start of the game, and no other piece is on the board."
        )
