"""What the referee is waiting for, and the answers that it will take."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from houserules.ir.effects import Choose, Purchase
from houserules.ir.expressions import Type
from houserules.ir.rulebook import Rulebook
from houserules.narration.battles import Narrator, cited
from houserules.narration.chronicle import Chronicle
from houserules.narration.deeds import mentioned
from houserules.referee import casualties
from houserules.referee.battle import NeedsWithdrawal
from houserules.referee.choices import NeedsPick, NeedsSubjects
from houserules.referee.firing import NeedsLosses
from houserules.referee.machine import Need, NeedsChoice, NeedsRoll
from houserules.referee.options import answers_to
from houserules.referee.rerolls import NeedsReroll
from houserules.wording.english import capitalized, counted, listed, phrase, with_hits
from houserules.wording.nouns import Nouns

_MOST_ANSWERS = 30
_COMMON_SIDES = 6


def describe_need(book: Rulebook, need: Need) -> str:
    if not isinstance(need, NeedsRoll):
        return describe_choice(need)
    dice = counted(len(need.sides), "die", "dice")
    if need.rule:
        odd = {*need.sides} != {_COMMON_SIDES}
        dice += f" with {' and '.join(map(str, dict.fromkeys(need.sides)))} sides" if odd else ""
        return cited(f"{capitalized(Nouns(book).nation(need.nation))} must roll {dice}", need.rule)
    position, roll = need.state.position, need.roll
    narrator = Narrator(book, position.circumstances)
    throws = [narrator.aimed_dice(roll, it) for it in roll.throws if it.dice] if roll else []
    heading = narrator.heading(position.step, need.role)
    return f"{heading} must roll {dice}: {'; then '.join(throws) or 'the reroll'}"


def describe_choice(need: NeedsChoice) -> str:
    book = need.scene.book
    who, words = capitalized(Nouns(book).nation(need.chooser)), Chronicle(book)
    if isinstance(need, NeedsPick):
        question = need.question
        if need.type is Type.TRUTH:
            return cited(f"{who} may {question.topic}", question.rule)
        options = [words.thing(need.type, it) for it in need.options]
        is_range = need.type is Type.NUMBER and options[2:]
        among = need.extent if is_range else listed(options, "or")
        return cited(f"{who} must choose the {question.topic}: {among}", question.rule)
    assert isinstance(need, NeedsLosses | NeedsWithdrawal | NeedsReroll | NeedsSubjects)
    force = words.force(need.options, need.chooser)
    if isinstance(need, NeedsLosses):
        is_own = need.chooser == need.scene.position.circumstances.leader(need.role)
        hits = counted(sum(count for _, count in need.hits), "hit")
        return f"{who} {'takes' if is_own else 'places'} {hits}, among {force}"
    if isinstance(need, NeedsWithdrawal):
        return f"{who} may {need.withdrawal.title} with {force}"
    if isinstance(need, NeedsReroll):
        deed = "make the enemy reroll a hit" if need.is_of_hits else "reroll a miss"
        return cited(
            phrase(f"{who} may {deed} of {force}", need.price and f"for {need.price}"), need.rule
        )
    least, most, topic = need.amounts[0], need.amounts[-1], need.question.topic
    amount = str(most) if least == most else f"{least} to {most}"
    line = need.question.line
    if isinstance(line, Purchase) and not least:
        return cited(
            f"{who} may buy any mix of units that it can pay for, up to {force}", need.question.rule
        )
    amount = "one half" if isinstance(line, Choose) and line.half_by else amount
    deed = (
        f"{topic} {amount} of {force}" if need.is_verb else f"choose as {topic} {amount} of {force}"
    )
    return cited(f"{who} must {deed}", need.question.rule)


def answers_for(need: Need) -> Iterator[str]:
    """Answers that can be typed as they stand, apart from dice."""
    match need:
        case NeedsRoll():
            yield phrase("roll", ", ".join("N" for _ in need.sides))
            return
        case NeedsPick(type=Type.TRUTH) | NeedsReroll():
            yield from ("yes", "no")
        case NeedsPick() | NeedsSubjects():
            yield from (f"choose {mentioned(it)}" for it in islice(answers_to(need), _MOST_ANSWERS))
            yield from ["no"] if isinstance(need, NeedsSubjects) and 0 in need.amounts else []
        case NeedsWithdrawal():
            yield from (need.withdrawal.name, "press on")
        case NeedsLosses():
            losses: Counter[str] = Counter()
            usual = casualties.order_of_loss(need.scene, ())
            for piece, hits, number in casualties.by_order(need.scene, need.role, need.hits, usual):
                owner = piece.nation if piece.nation != need.chooser else ""
                losses[phrase(owner, piece.unit, with_hits(hits))] += number
            yield f"lose {', '.join(f'{count} {unit}' for unit, count in losses.items())}"
    yield "usual"
