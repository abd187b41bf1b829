"""`charge`: what units' acts cost, in cash or in any other counter."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction

from houserules.ir.clauses import Toll
from houserules.ir.effects import Adjust, Operation
from houserules.ir.expressions import Figure, Number
from houserules.ir.rulebook import Provision
from houserules.ir.spelling import shown
from houserules.record import replace
from houserules.referee import ledger
from houserules.referee.machine import Moment, State
from houserules.referee.refusals import Refusal, called
from houserules.referee.selecting import fits
from houserules.referee.view import View
from houserules.referee.world import Key

# An act, a view with its piece and its space at hand, and how many such pieces do it.
Passage = tuple[str, View, int]


def paying(now: Moment, state: State, passages: Iterable[Passage]) -> State:
    """The state once every toll is paid. If one cannot be, the act is refused."""
    due: dict[tuple[Key, Figure], Fraction] = defaultdict(Fraction)
    payers: dict[Key, View] = {}
    rules: dict[Key, list[str]] = defaultdict(list)
    for act, subject, count in passages if now.scene.book.live(Toll) else ():
        for toll, fee in fees(act, subject):
            key, _ = ledger.key_of(subject, toll.clause.purse)
            due[key, toll.clause.purse] += count * fee
            payers[key] = subject
            rules[key].append(toll.rule.name)
    for (key, purse), fee in due.items():
        scene = now.scene.at(state.position)
        payer = payers[key]._replace(scene=scene)
        if fee > (held := payer.number(purse)):
            who = called(scene.book, payer.nation)
            message = f"that takes {shown(fee)} {purse.quantity}, and {who} has {shown(held)}"
            raise Refusal(message, *rules[key])
        payment = Adjust(Operation.SUBTRACT, purse, Number(fee))
        state = ledger.adjust(replace(now, state=state, scene=scene), payer, rules[key][0], payment)
    return state


def fees(act: str, subject: View) -> Iterator[tuple[Provision[Toll], Fraction]]:
    scene, found = subject.scene, []
    for toll in (it for it in scene.book.live(Toll) if it.clause.act == act):
        units, spaces = toll.clause.units, toll.clause.spaces
        holders = scene.bound_by(toll.rule, subject, units, in_battle=False)
        holders = [it for it in holders if not spaces or fits(it, spaces, subject.space)]
        found += [(toll, it) for it in scene.applications(toll, units, holders)]
    for toll, view in found:
        rivals = (it.rule for it, _ in found if it.clause.purse == toll.clause.purse)
        if not any(scene.book.overrides(it, toll.rule) for it in rivals):
            yield toll, max(view.number(toll.clause.fee), Fraction(0))
