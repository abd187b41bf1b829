"""What effects do to cash and to counters, in words."""

from houserules.ir import effects as ir
from houserules.ir.effects import Operation
from houserules.ir.expressions import (
    Arithmetic,
    Expression,
    Figure,
    Of,
    Operator,
    constant,
)
from houserules.wording.adverbials import clauses
from houserules.wording.amounts import money, rate
from houserules.wording.comparisons import counter_state
from houserules.wording.outlines import Instruction
from houserules.wording.values import turned, value
from houserules.wording.voice import Voice

_CASH = Figure("cash")


def adjustment(voice: Voice, line: ir.Adjust) -> Instruction:
    target, operation = line.target, line.operation
    owner, figure = voice, target
    while isinstance(figure, Of):
        assert isinstance(figure.value, Figure | Of)
        owner, figure = turned(owner, figure), figure.value
    if figure == _CASH and (payment := _payment(voice, line, owner)):
        text = voice.reflexive(payment) if owner.holder == voice.holder else payment
        return Instruction(text, owner.nation)
    name, amount = value(voice, target), _amount(voice, line.value)
    if operation is Operation.ADD:
        return Instruction(voice.reflexive(f"add {amount} to {name}"), voice.nation)
    if operation is Operation.SUBTRACT:
        return Instruction(voice.reflexive(f"take {amount} off {name}"), voice.nation)
    match line.value:
        case Arithmetic(Operator.AT_MOST, Arithmetic(Operator.PLUS, was, more), most) if (
            was == target
        ):
            text = f"add {_amount(voice, more)} to {name}, which stops at {value(voice, most)}"
            return Instruction(voice.reflexive(text), voice.nation)
    state = counter_state(owner, voice.nouns.book.quantities[figure.quantity], amount)
    if state and constant(line.value) is not None:
        return Instruction(f"note that {clauses([state], 'and')}", voice.nation)
    return Instruction(voice.reflexive(f"set {name} to {value(voice, line.value)}"), voice.nation)


def _payment(voice: Voice, line: ir.Adjust, owner: Voice) -> str:
    """What a change to cash is called, unless it sets that to some sum."""
    if line.operation is Operation.SET:
        return f"lose all {owner.pronoun} IPCs" if constant(line.value) == 0 else ""
    if line.operation is Operation.SUBTRACT:
        return f"pay {money(voice, line.value)}"
    return f"{'collect' if line.value == Figure('income') else 'gain'} {money(voice, line.value)}"


def _amount(voice: Voice, amount: Expression) -> str:
    found = rate(voice, amount)
    return f"{found[0]} {found[1]}" if found else value(voice, amount, nested=True)
