"""What effects do to pieces, in words."""

from dataclasses import replace

from houserules.ir.declarations import Mark
from houserules.ir.effects import Effect, Period, Verb
from houserules.ir.expressions import (
    HERE,
    RESERVE,
    Expression,
    Fact,
    Spaces,
    Symbol,
    Type,
    Units,
    Variable,
    Whose,
    constant,
)
from houserules.ir.spelling import numeral
from houserules.wording import places
from houserules.wording.amounts import rate, whole
from houserules.wording.english import listed, phrase
from houserules.wording.selections import owned
from houserules.wording.values import THAT_NUMBER, value
from houserules.wording.voice import YOU, Voice

# What the holder does to its own units, and to any others if that is put differently.
_DEEDS = {
    Verb.PLACE: ("get {units}", "place {units}"),
    Verb.REMOVE: ("remove {units}",),
    Verb.DESTROY: ("lose {units}", "destroy {units}"),
    Verb.HIT: ("deal one hit to {each}",),
    Verb.REPAIR: ("repair {units} free of charge", "repair {units}"),
    Verb.REFRESH: ("restore the full move of {units}",),
    Verb.MARK: ('mark {units} as "{into}"',),
    Verb.UNMARK: ('take the mark "{into}" off {units}',),
    Verb.CONVERT: ("turn {units} into {into}",),
    Verb.HOLD_BACK: (
        "hold back {units}: they wait, and neither fire nor take hits",
        "make {units} wait: they neither fire nor take hits",
    ),
    Verb.COMMIT: ("bring in {units}", "let in {units}"),
    Verb.HAND: ("hand {units} over to {to}",),
    Verb.MOVE: ("move {units} to {to}",),
    Verb.RELOCATE: ("move {units} directly to {to}",),
    Verb.DEPLOY: ("place {units} by the usual rules",),
    Verb.HALT: ("halt {units} on the spot, with no move left",),
    Verb.WITHDRAW: ("take {units} out of the battle",),
}
IN_RESERVE = Spaces((Fact(RESERVE),))


def deed(voice: Voice, effect: Effect, *others: Effect) -> str:
    """What the holder does, in the plural. The `others` differ only in their units."""
    forms, whom = _DEEDS[effect.verb], listed(subjects(voice, it) for it in (effect, *others))
    is_own = not (effect.units.whose is Whose.ENEMY or effect.units.nations or effect.units.chosen)
    form, duration = forms[0] if is_own else forms[-1], _duration(voice, effect)
    if _is_a_gift(voice, effect) and effect.destination in (None, IN_RESERVE):
        form = "get {units}, to be placed like units bought"
    elif effect.destination == IN_RESERVE:
        form = "take {units} off the board, to be placed like units bought"
    elif effect.verb in (Verb.PLACE, Verb.DEPLOY) and effect.destination:
        is_long = whom.startswith("as many") and not effect.spread
        form = "place in {to} {units}" if is_long else "place {units} in {to}"
    elif effect.verb is Verb.MARK and " for each " in f"{whom} {_for_each(voice, effect.for_each)}":
        # After a long count, the mark and its duration would seem to belong to the count.
        form = phrase('mark as "{into}"', duration and ", {until},", "{units}")
    elif effect.by:
        form = "take {by} off the damage of {each}"
    elif effect.verb is Verb.WITHDRAW and effect.into:
        form = "make {units} {into}"
    elif effect.verb is Verb.HAND and _recipient(voice, effect) == voice.holder:
        form = "take control of {units}"
    elif effect.verb is Verb.COMMIT and effect.units.chosen:
        form = "bring {units} into the battle (any from other spaces are back there afterward)"
    elif effect.verb is Verb.COMMIT and _is_from_outside(effect.units):
        form = "bring into the battle {units}; any that survive are back where they were afterward"
    is_single = constant(effect.count) == 1 or (
        effect.units.chosen and not voice.variable(effect.units.chosen).is_plural
    )
    into = effect.into
    if effect.verb is Verb.CONVERT:
        into = f"1 {voice.nouns.unit(into, many=False)}" if is_single else voice.nouns.unit(into)
    elif effect.verb is Verb.WITHDRAW:
        into = voice.nouns.act(into)
    each = whom if is_single else f"each of {whom}"
    by = whole(voice, effect.by) if effect.by else ""
    text = form.format(
        units=whom, each=each, into=into, to=_recipient(voice, effect), by=by, until=duration
    )
    if not _is_a_gift(voice, effect):
        text = phrase(text, _for_each(voice, effect.for_each))
    return text if "{until}" in form else phrase(text, duration)


def _is_from_outside(units: Units) -> bool:
    return units.where not in (None, Spaces((HERE,)))


def spread_over(voice: Voice, spaces: Spaces, most_in_each: Expression | None) -> str:
    """The spaces among which some units are shared out, as they follow "in" or "to"."""
    if places.is_one(spaces):
        return phrase(
            places.spaces(voice, spaces),
            f"(at most {whole(voice, most_in_each)})" if most_in_each else "",
        )
    shares = (
        f"at most {whole(voice, most_in_each)} in each" if most_in_each else "divided in any way"
    )
    return f"{places.spaces(voice, spaces, 'or')}, {shares}"


def _is_a_gift(voice: Voice, effect: Effect) -> bool:
    """Whether it brings new units to the board, and not just into a battle."""
    return effect.verb is Verb.PLACE and (effect.destination is not None or not voice.in_battle)


def all_of(voice: Voice, units: Units) -> str:
    """Those that a line of an effect selects. Unless it says otherwise, they are the holder's."""
    words = voice.units(units)
    if units.chosen:
        return words if words.startswith(voice.variable(units.chosen).noun) else f"the {words}"
    if units.whose is Whose.OWN and not voice.is_side:
        return (
            f"all {owned(voice, units)}"
            if voice.holder in ("", YOU)
            else f"{voice.pronoun} side's {words}"
        )
    if units.whose is Whose.ENEMY or units.nations:
        return f"all {words}"
    return f"the {words}" if units.is_of_the_move else f"{voice.pronoun} {words}"


def some_of(voice: Voice, units: Units, many: bool = True) -> str:
    """As they follow a number."""
    is_own = not (units.whose is Whose.ENEMY or units.nations or units.chosen)
    if is_own and units.whose is Whose.OWN and not voice.is_side:
        return f"friendly {voice.units(units, many, 'or')}"
    if is_own and not units.is_of_the_move:
        return f"of {voice.pronoun} {voice.units(units, joined_by='or')}"
    if units.chosen:
        return f"of {all_of(voice, units)}"
    return voice.units(units, many, "or")


def subjects(voice: Voice, effect: Effect) -> str:
    units, count, is_new = effect.units, effect.count, effect.verb is Verb.PLACE
    if effect.verb is Verb.UNMARK and count is None:
        bears_it = Fact("marked", Symbol(Type.MARK, effect.into))
        units = replace(units, traits=tuple(it for it in units.traits if it != bears_it))
    if count is None:
        is_bare = not (units.traits or units.where or units.chosen)
        is_lost = effect.verb in (Verb.DESTROY, Verb.REMOVE)
        return phrase(
            all_of(voice, units), "in the battle" * (voice.in_battle and is_lost and is_bare)
        )

    def counted(many: bool) -> str:
        is_plain = is_new or (voice.in_battle and not (units.where or units.chosen))
        words = voice.units(units, many, "or") if is_plain else some_of(voice, units, many)
        return phrase("free" * _is_a_gift(voice, effect), words)

    number = constant(count)
    found = None if isinstance(count, Variable) else rate(voice, count, is_whole=True)
    if found := (number, "") if number is not None else found:
        text = phrase(numeral(found[0]), counted(found[0] != 1), found[1])
    elif value(voice, count) == THAT_NUMBER:
        text = f"that many {counted(True)}"
    else:
        text = f"as many {counted(True)} as {whole(voice, count)}"
    return phrase(text, _for_each(voice, effect.for_each) if _is_a_gift(voice, effect) else "")


def _for_each(voice: Voice, units: Units | None) -> str:
    if units is None:
        return ""
    if units.whose is Whose.OWN:
        return f"for each friendly {voice.any_unit(units)}"
    if units.whose in (None, Whose.YOUR) and not (units.nations or units.chosen):
        return f"for each of {voice.pronoun} {voice.units(replace(units, whose=None))}"
    return f"for each {voice.any_unit(units)}"


def _recipient(voice: Voice, effect: Effect) -> str:
    if effect.destination is None:
        return value(voice, effect.to) if effect.to else ""
    if effect.spread:
        return spread_over(voice, effect.destination, effect.most_in_each)
    return places.one_space(voice, effect.destination)


def _duration(voice: Voice, effect: Effect) -> str:
    mark = voice.nouns.declared(Mark, effect.into) if effect.verb is Verb.MARK else None
    if mark is None or (mark.until == Period.GAME and not voice.in_battle):
        return ""
    return f"until {voice.nouns.end_of(mark.until, voice.or_you().owners)}"
