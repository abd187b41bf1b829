"""One thing that a player says, carried out as far as it can be."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from houserules.ir.deeds import Act, Advance, Fight, Invoke
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Input, Party, Situation
from houserules.referee.actions import asks_one_space, can_interrupt
from houserules.referee.acts import Do
from houserules.referee.choices import NeedsPick, NeedsSubjects
from houserules.referee.drivers import Roller
from houserules.referee.log import Entry
from houserules.referee.machine import Allowance, NeedsChoice, NeedsRoll, Progress, State, advance
from houserules.referee.refusals import Refusal
from houserules.referee.replies import Replies, Unanswered
from houserules.referee.turns import IDLE, PlayOn


def perform(
    book: Rulebook,
    state: State,
    said: Sequence[Input],
    roller: Roller | None = None,
    orders: Situation | None = None,
    is_aside: Callable[[State], bool] = lambda _: False,
) -> Progress:
    """Carries out an act, if that is what is `said` first. The rest are dice and answers.

    Play goes on until it is done, or needs dice that neither they nor the `roller` supply, or
    needs a choice. With standing `orders`, choices that are left open are the usual ones. What is
    refused is raised, and since states are immutable it has changed nothing. Nothing that is said
    goes to the dice and choices of a state that `is_aside`.
    """
    act = said[0] if said and isinstance(said[0], Act) else None
    answers = Replies(said)
    if isinstance(act, Invoke):
        answers = Replies(said, act.mentions, asks_one_space(book, act.action))
    state, log = _beginning(book, state, act) if act else state, list[Entry]()
    allowance = Allowance(book)
    while True:
        entries, state, need = allowance.advance(state)
        log += entries
        given = Replies(()) if is_aside(state) else answers
        if isinstance(need, NeedsRoll):
            answer = given.roll(need) or (roller(need) if roller else None)
        else:
            answer = _choice(need, given, orders) if need else None
        if answer is None:
            answers.check_used(is_waiting=need is not None)
            return Progress(
                log, replace(state, binding=True) if need else State(state.position), need
            )
        state = answer


def _beginning(book: Rulebook, state: State, act: Act) -> State:
    if not state.agenda:
        return state.then(Do(act))
    is_this_one = isinstance(act, Fight) and act.space in ("", state.position.circumstances.space)
    if is_this_one and state.position.circumstances.engagement:
        return replace(state, goal=state.goal or IDLE, agenda=(*state.agenda, PlayOn()))
    _, waiting, need = advance(book, state)
    if isinstance(act, Invoke) and need and can_interrupt(book, act, need):
        return replace(waiting, binding=False).then(Do(act))
    if isinstance(need, NeedsRoll):
        raise Refusal("dice are needed first", hint="Give them with `roll`, as in `roll 1, 4, 6`.")
    if not isinstance(act, Advance):
        raise Refusal("a question must be answered first", hint="`usual` gives the usual answer.")
    return state.then(Do(act))


def _choice(need: NeedsChoice, answers: Replies, orders: Situation | None) -> State | None:
    if state := answers.choose(need):
        return state
    if (
        not need.is_forced
        and isinstance(need, NeedsPick | NeedsSubjects)
        and need.question.required
    ):
        mention = answers.misfit_for(need)
        raise answers.misfit(mention) if mention else Unanswered(need)
    if need.is_forced or orders or need.state.goal:
        return need.usual(orders.party(need.role) if orders else Party())
    return None
