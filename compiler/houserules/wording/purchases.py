"""Buying units by a rule's effect, and bidding for a side."""

from houserules.ir.effects import Bid, Purchase
from houserules.ir.expressions import ZERO, constant
from houserules.wording import places
from houserules.wording.amounts import money, whole
from houserules.wording.deeds import spread_over
from houserules.wording.english import phrase
from houserules.wording.references import fresh
from houserules.wording.values import value
from houserules.wording.voice import Voice


def purchase(voice: Voice, line: Purchase) -> tuple[str, Voice]:
    """What the holder does, and the voice for the lines after it."""
    is_one = constant(line.count) == 1
    count = whole(voice, line.count) if line.count else "" if line.budget else "any number of"
    wares = phrase(count, "free" if line.budget else "", voice.units(line.units, not is_one, "or"))
    if line.budget:
        worth = money(voice, line.budget) if constant(line.budget) else value(voice, line.budget)
        text = f"take {wares} whose total cost is at most {worth}"
    else:
        text = f"buy {wares}"
    if line.destination is None:
        where = "like other new units"
    elif is_one:
        where = f"at once in {places.one_space(voice, line.destination)}"
    else:
        where = f"at once in {spread_over(voice, line.destination, line.most_in_each)}"
    cost = fresh(voice, line.name, f"the cost of {voice.owners or 'the'} new units")
    return f"{text}, to be placed {where}", voice.knowing(line.name, cost)


def bid(voice: Voice, line: Bid) -> tuple[str, Voice]:
    """A whole clause, since it is the players who bid and not a nation."""
    lowest = "" if line.lowest == ZERO else f" (which may be as low as {value(voice, line.lowest)})"
    text = (
        f"both players bid a number{lowest}, and the lower bid wins the right to play "
        f"{voice.nouns.nation(line.side)} (a die settles a tie)"
    )
    return text, voice.knowing(line.name, fresh(voice, line.name, "the winning bid"))
