"""What players have said beforehand, matched to the rolls and choices that come up."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from fractions import Fraction

from houserules.diagnostics import Code, RulesError, fault
from houserules.ir.deeds import Mention, Reply, Rolls, Scores, Squad, Stance
from houserules.ir.expressions import Symbol, Type, Value
from houserules.ir.node import Node, walk
from houserules.ir.situation import Losses, Party
from houserules.ir.spelling import shown
from houserules.referee.battle import NeedsWithdrawal
from houserules.referee.choices import NeedsPick, NeedsPieces, NeedsSubjects
from houserules.referee.drivers import Typed
from houserules.referee.firing import NeedsLosses
from houserules.referee.machine import NeedsChoice, NeedsRoll, State
from houserules.referee.pieces import first, total
from houserules.referee.refusals import Refusal

_MOST_LISTED = 12


class Unanswered(Refusal):
    """An action was given without one of the choices that it begins with."""

    def __init__(self, need: NeedsPick | NeedsSubjects) -> None:
        topic = need.question.topic
        what = (
            f"which units to {topic}"
            if isinstance(need, NeedsSubjects) and need.is_verb
            else f"the {topic}"
        )
        super().__init__(
            f"this needs {what}",
            need.question.rule,
            hint=f"Add it to the act. The choice is: {_on_offer(need)}.",
            code=Code.SITUATION,
        )
        self.need = need


def _on_offer(need: NeedsPick | NeedsSubjects) -> str:
    if isinstance(need, NeedsSubjects):
        names = [f"{count} {piece.unit} from {piece.space}" for piece, count in need.options]
    elif need.type is Type.NUMBER and need.options[2:]:
        names = [need.extent]
    else:
        names = [
            shown(it).rpartition("/")[2] if need.type is Type.RULE else shown(it)
            for it in need.options
        ]
    return ", ".join(names[:_MOST_LISTED]) + (" and more" if names[_MOST_LISTED:] else "")


class Replies:
    """All of them must be used."""

    def __init__(
        self, said: Iterable[Node], mentions: Iterable[Mention] = (), asks_one_space: bool = False
    ) -> None:
        said, self._asks_one_space = list(said), asks_one_space
        self._mentions = list(mentions)
        self._replies = [it for it in said if isinstance(it, Reply | Losses)]
        self._dice = [
            (it, Typed(it.hits, counted=True) if isinstance(it, Scores) else Typed(it.faces))
            for it in said
            if isinstance(it, Rolls | Scores)
        ]
        self._asked: list[NeedsPick | NeedsSubjects] = []

    def roll(self, need: NeedsRoll) -> State | None:
        for line, typed in self._dice:
            if typed.left:
                with _blaming(line):
                    return typed(need)
        return None

    def choose(self, need: NeedsChoice) -> State | None:
        if isinstance(need, NeedsPick | NeedsSubjects):
            self._asked.append(need)
            if state := self._from_mentions(need):
                return state
        for reply in self._replies:
            with _blaming(reply):
                state = (
                    self._losses(need, reply)
                    if isinstance(reply, Losses)
                    else self._reply(need, reply)
                )
            if state:
                self._replies = [it for it in self._replies if it is not reply]
                return state
            if isinstance(reply, Reply):
                break  # Replies are used in their order.
        return None

    def check_used(self, is_waiting: bool) -> None:
        for mention in self._mentions:
            raise self.misfit(mention)
        for line in (line for line, typed in self._dice if typed.left):
            message = (
                "A choice comes before these dice."
                if is_waiting
                else "There is nothing to roll all this for."
            )
            raise fault(Code.DICE, message, line.span)
        for reply in self._replies:
            message = (
                "There is no hit for these losses."
                if isinstance(reply, Losses)
                else "Nobody is asked for this."
            )
            raise fault(
                Code.ILLEGAL,
                "This does not answer the question." if is_waiting else message,
                reply.span,
            )

    def misfit(self, mention: Mention) -> Refusal:
        said = mention.span.text if mention.span else "that"
        for need in reversed(self._asked):
            if _is_of_its_kind(mention, need):
                question, hint = need.question, f"The choice is: {_on_offer(need)}."
                return Refusal(
                    f"`{said}` cannot be chosen here",
                    question.rule,
                    ground=question.line,
                    hint=hint,
                )
        return Refusal(f"`{said}` has no part in this", code=Code.SITUATION)

    def misfit_for(self, need: NeedsPick | NeedsSubjects) -> Mention | None:
        """A mention that is of the kind that is needed, though not among the options."""
        return next((it for it in self._mentions if _is_of_its_kind(it, need)), None)

    def _losses(self, need: NeedsChoice, losses: Losses) -> State | None:
        if not isinstance(need, NeedsLosses) or losses.role not in (None, need.role):
            return None
        named, present = {it.nation for it in losses.troops}, {it.nation for it, _ in need.options}
        is_theirs = losses.role or named & present or (named <= {""} and not need.is_forced)
        return need.given(losses.troops) if is_theirs else None

    def _reply(self, need: NeedsChoice, reply: Reply) -> State | None:
        stance = reply.stance
        if need.is_forced and stance is not Stance.CHOOSE:
            return None
        if stance is Stance.USUAL:
            return need.usual(Party())
        if isinstance(need, NeedsWithdrawal) and reply.withdrawal == need.withdrawal.name:
            squads = [it.squad for it in reply.mentions if it.squad]
            self._mentions += [it for it in reply.mentions if not it.squad]
            return need.described(squads) if squads else need.choosing(need.options)
        if stance in (Stance.YES, Stance.NO):
            if isinstance(need, NeedsPick):
                return need.picking(stance is Stance.YES) if need.type is Type.TRUTH else None
            if isinstance(need, NeedsPieces) and 0 in need.amounts:
                return need.choosing(first(need.options, need.amounts[-1] * (stance is Stance.YES)))
        if stance is not Stance.CHOOSE or not isinstance(need, NeedsPick | NeedsPieces):
            return None
        if not isinstance(need, NeedsPick | NeedsSubjects):
            squads = [it.squad for it in reply.mentions if it.squad]
            return (
                need.described(squads) if squads and not isinstance(need, NeedsWithdrawal) else None
            )
        before, self._mentions = self._mentions, [*self._mentions, *reply.mentions]
        if state := self._from_mentions(need):
            return state
        if not need.is_forced and (mention := self.misfit_for(need)):
            raise self.misfit(mention)
        self._mentions = before
        return None

    def _from_mentions(self, need: NeedsPick | NeedsSubjects) -> State | None:
        if isinstance(need, NeedsSubjects):
            return self._pieces(need)
        # In `2 UNIT from SPACE`, the space may be what is asked for.
        squads = tuple(it.squad for it in self._mentions)
        places = [it.name for it in walk(squads, Symbol) if it.type is need.type]
        fitting = [it for it in self._mentions if _meanings(it, need.type)]
        place = next((it for it in places if it in need.options), None)
        is_first = need.type is Type.SPACE and not any(map(_is_for_a_space, self._asked[:-1]))
        if place and is_first and not self._asks_one_space and all(it.is_goal for it in fitting):
            return need.picking(place)
        for mention in sorted(fitting, key=lambda it: it.is_goal):
            for value in (it for it in _meanings(mention, need.type) if it in need.options):
                self._mentions = [it for it in self._mentions if it is not mention]
                return need.picking(value)
        return need.picking(place) if place else None

    def _pieces(self, need: NeedsSubjects) -> State | None:
        squads: list[Squad] = []
        for mention in list(self._mentions):
            squad, room = mention.squad, need.amounts[-1] - sum(it.count or 0 for it in squads)
            views = (need.scene.view_of(piece) for piece, _ in need.options)
            if squad and room > 0 and any(view.is_about(squad.units) for view in views):
                squads.append(squad)
                self._mentions = [it for it in self._mentions if it is not mention]
        if squads:
            return need.described(squads)
        is_one_body = len({piece.space for piece, _ in need.options}) == 1 and not self.misfit_for(
            need
        )
        takes_all = (
            need.question.required and need.amounts[0] and total(need.options) in need.amounts
        )
        return need.choosing(need.options) if is_one_body and takes_all else None


def _is_of_its_kind(mention: Mention, need: NeedsPick | NeedsSubjects) -> bool:
    return bool(_meanings(mention, need.type) if isinstance(need, NeedsPick) else mention.squad)


def _is_for_a_space(need: NeedsPick | NeedsSubjects) -> bool:
    return isinstance(need, NeedsPick) and need.type is Type.SPACE


def _meanings(mention: Mention, kind: Type) -> list[Value]:
    if kind is Type.NUMBER:
        return [] if mention.number is None else [Fraction(mention.number)]
    return [symbol.name for symbol in mention.symbols if symbol.type is kind]


@contextmanager
def _blaming(line: Node) -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except RulesError as error:
        raise RulesError(replace(error.findings[0], span=line.span)) from None
