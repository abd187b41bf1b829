"""Dice and choices typed at a prompt. A mistyped answer is asked for again, and loses nothing."""

import re
from collections.abc import Callable
from functools import partial

from houserules.cli.output import Output
from houserules.diagnostics import Code, RulesError, fault
from houserules.ir.situation import Situation
from houserules.narration.battles import Narrator
from houserules.narration.questions import describe_choice
from houserules.referee.battle import NeedsWithdrawal
from houserules.referee.choices import NeedsPick, NeedsPieces, NeedsSubjects
from houserules.referee.drivers import Typed
from houserules.referee.firing import NeedsLosses
from houserules.referee.machine import NeedsChoice, NeedsRoll, State
from houserules.referee.pieces import first
from houserules.referee.replies import Replies
from houserules.referee.rerolls import NeedsReroll
from houserules.resolve.questions import Questions
from houserules.wording.english import capitalized, counted

_YES, _NO = ("y", "yes", "all"), ("n", "no", "none")
_WHICH_UNITS = "Which units? Enter takes the usual"


class Prompter:
    """`typed` are dice that were given beforehand. They are used up first."""

    def __init__(
        self,
        out: Output,
        questions: Questions,
        narrator: Narrator,
        situation: Situation,
        typed: Typed,
    ) -> None:
        self._out, self._questions, self._narrator = out, questions, narrator
        self._situation, self._typed = situation, typed
        self._faces = [] if typed.counted else list(typed.left)
        self._is_replayable = not typed.counted

    def roll(self, need: NeedsRoll) -> State:
        if self._typed.left:
            return self._typed(need)
        narrator, dice = self._narrator, counted(len(need.sides), "die", "dice")
        heading = need.rule or narrator.heading(need.state.position.step, need.role)
        throws = (
            [narrator.aimed_dice(need.roll, it) for it in need.roll.throws if it.dice]
            if need.roll
            else []
        )
        question = (
            f"{heading}: {'; then '.join(throws) or ('its roll' if need.rule else 'the reroll')}."
        )
        return self._ask(question, f"Type {dice}", partial(self._dice, need))

    def _dice(self, need: NeedsRoll, reply: str) -> State:
        words = re.sub(r"(?i)\bhits?\b", "", reply)
        if words != reply and need.roll:
            state = need.given_hits(self._questions.numbers("hits", words))
            self._is_replayable = False
            return state
        is_run_together = reply.isdigit() and max(need.sides) < 10
        faces = self._questions.numbers("dice", " ".join(reply) if is_run_together else reply)
        state = need.given_faces(faces)
        self._faces += faces
        return state

    def choose(self, need: NeedsChoice) -> State:
        usual = partial(need.usual, self._situation.party(need.role))
        if need.is_forced:
            return usual()
        if isinstance(need, NeedsPick):
            return self._pick(need, usual)
        assert isinstance(need, NeedsLosses | NeedsPieces)
        side = capitalized(self._narrator.side(need.role))
        options = self._narrator.force(need.options)
        if isinstance(need, NeedsLosses):
            hits = counted(sum(count for _, count in need.hits), "hit")
            question, how = f"{side} takes {hits}, among {options}.", _WHICH_UNITS
        elif isinstance(need, NeedsWithdrawal):
            some = "" if need.is_all_or_none else ", or name some"
            question = f"{side} may {need.withdrawal.title} with {options}."
            planned = need.is_planned(self._situation.party(need.role))
            how = f"Do so? {'Y/n' if planned else 'y/N'}{some}"
        elif isinstance(need, NeedsReroll):
            question = f"{describe_choice(need)}."
            how = f"Do so? {'y/N' if need.price else 'Y/n'}, or name the unit"
        else:
            assert isinstance(need, NeedsSubjects)
            question, how = f"{describe_choice(need)}.", _WHICH_UNITS
        return self._ask(
            question, how, lambda reply: self._choice(need, reply) if reply else usual()
        )

    def _pick(self, need: NeedsPick, usual: Callable[[], State]) -> State:
        def understand(reply: str) -> State:
            if not reply:
                return usual()
            stances = dict.fromkeys(_YES, "yes") | dict.fromkeys(_NO, "no")
            text = stances.get(reply.lower(), f"choose {reply}")
            if state := Replies([self._questions.deed(text)]).choose(need):
                return state
            raise fault(Code.SYNTAX, "That is not one of the choices.")

        return self._ask(f"{describe_choice(need)}.", "Which? Enter takes the first", understand)

    def _choice(self, need: NeedsLosses | NeedsPieces, reply: str) -> State:
        if isinstance(need, NeedsPieces) and 0 in need.amounts and reply.lower() in _YES + _NO:
            most = first(need.options, need.amounts[-1])
            return need.choosing(most if reply.lower() in _YES else ())
        if isinstance(need, NeedsWithdrawal) and need.is_all_or_none:
            raise fault(Code.SYNTAX, "Answer y or n.")
        return need.given(self._questions.troops("the answer", reply))

    def _ask(self, question: str, how: str, understand: Callable[[str], State]) -> State:
        self._out.say(f"? {question}", aside=True, fg="cyan")
        while (reply := self._out.prompt(how)) is not None:
            try:
                return understand(reply)
            except RulesError as error:
                self._out.say(f"  {error.findings[0]} Try again.", aside=True, fg="yellow")
        raise self._interrupted()

    def _interrupted(self) -> RulesError:
        dice = ",".join(map(str, self._faces))
        hint = f"To take it up again, add `--dice {dice}` and repeat your choices."
        message = "The answers stopped before the battle was over."
        return fault(Code.DICE, message, hint=hint if dice and self._is_replayable else "")
