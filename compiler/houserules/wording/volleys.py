"""Volleys as sentences."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from houserules.ir.clauses import BATTLE, Change, Permission, Volley
from houserules.ir.effects import Operation
from houserules.ir.expressions import (
    ALWAYS,
    EVERY_UNIT,
    AllOf,
    Comparison,
    Expression,
    Fact,
    Figure,
    Number,
    Relation,
    Symbol,
    Type,
    Whose,
    conjuncts,
    constant,
)
from houserules.ir.node import walk
from houserules.ir.spelling import numeral
from houserules.ir.vocabulary import FIRE
from houserules.ir.vocabulary.acts import FIRE_BACK
from houserules.wording.adverbials import Adverbial, Form, leading
from houserules.wording.conditions import adverbials, when
from houserules.wording.english import listed, phrase, sentence
from houserules.wording.nouns import Nouns
from houserules.wording.values import value
from houserules.wording.voice import Thing, Voice

_LIMITED = "In that step at most one die is rolled for each target, from all sources together."
_UNLIMITED = "These dice may outnumber the targets, even in that step."


def volley_sentences(voice: Voice, volley: Volley, rule: str) -> Iterator[str]:
    nouns, is_single = voice.nouns, constant(volley.most_firers) == 1
    one = f"just one of {voice.owners or 'the'} {voice.units(volley.firers)}"
    occasion = _occasion(voice, volley)
    yield sentence(
        occasion and f"{occasion},",
        one if is_single else voice.each(volley.firers),
        f"fires in {nouns.step(volley.step)}: it {_rolls(voice, volley)},",
        f"hitting on {_to_hit(voice, volley, rule)}",
    )
    if _have_ordinary_dice(nouns, volley):
        yield "This is besides any ordinary dice."
    if volley.most_firers and not is_single:
        most = value(voice, volley.most_firers)
        yield sentence(f"no more of them may fire than {most}; the strongest do")
    if volley.by_target_type:
        yield "Each type of target is rolled for separately, and takes its own hits."
    if volley.step in nouns.book.steps and nouns.book.steps[volley.step].one_die_per_target:
        yield _UNLIMITED if volley.unlimited else _LIMITED
    if Fact("offshore") in volley.targets.traits:
        yield "A ship that is sunk in the first round takes the units that it landed with it."
    yield from step_notes(nouns, volley.step)


def _occasion(voice: Voice, volley: Volley) -> str:
    nouns, parts = voice.nouns, adverbials(voice, volley.condition)
    fights = [
        name
        for name, steps in nouns.book.engagements.items()
        if any(it.name == volley.step for it in steps)
    ]
    if fights and BATTLE not in fights:
        kinds = listed(map(nouns.engagement, fights), "or")
        return leading([*parts, Adverbial(Form.SETTING, f"in {kinds}")])
    if fights[1:] and not parts:
        return ""
    may_change = any(it.name == "count" for it in walk(volley.condition, Fact))
    return phrase(leading(parts) or "in each round of a battle", "as the round begins" * may_change)


def _have_ordinary_dice(nouns: Nouns, volley: Volley) -> bool:
    """Pieces that are not on the field, such as bombarding ships, roll none."""
    firers = [] if volley.firers.traits else nouns.book.units_among(volley.firers)
    return any(constant(nouns.normal_value(fire, it)) for it in firers for fire in FIRE.values())


def _rolls(voice: Voice, volley: Volley) -> str:
    usual = _usual(voice.nouns, volley, volley.dice)
    if usual:
        return f"normally rolls {_dice(voice, replace(volley, dice=Number(usual)))}"
    return f"rolls {_dice(voice, volley)}"


def _usual(nouns: Nouns, volley: Volley, figure: Expression) -> Fraction | None:
    """The number that a figure of the firers normally is, if it is the same for all."""
    if not isinstance(figure, Figure) or figure.of:
        return None
    firers = nouns.book.units_among(volley.firers)
    usual, *others = {constant(nouns.normal_value(figure.quantity, it)) for it in firers} or {None}
    return None if others else usual


def _dice(voice: Voice, volley: Volley) -> str:
    dice, targets = volley.dice, replace(volley.targets, whose=Whose.ENEMY)
    if dice == Fact("targets"):
        return f"one die at each {voice.any_unit(targets)}"
    if isinstance(dice, Figure) and not dice.of:
        amount = f"its {dice.quantity}"
    elif constant(dice) is None:
        amount = f"as many dice as {value(voice, dice)}"
    else:
        number = int(constant(dice) or 0)
        amount = "one die" if number == 1 else f"{number} dice"
    if volley.by_target_type:
        return f"{amount} at each type of {voice.any_unit(targets)}"
    return amount if volley.targets == EVERY_UNIT else f"{amount} at {voice.units(targets)}"


def _as_set(nouns: Nouns, rule: str, figure: Expression | None) -> Expression | None:
    """The figure itself, unless the volley's own rule sets it for all units."""
    home = nouns.book.known_rules.get(rule)
    for line in home.clauses if home else ():
        match line:
            case Change(Operation.SET, quantity, units, amount, condition=condition):
                if (Figure(quantity), units, condition) == (figure, EVERY_UNIT, ALWAYS):
                    return amount
    return figure


def _to_hit(voice: Voice, volley: Volley, rule: str) -> str:
    nouns, step = voice.nouns, voice.nouns.book.steps.get(volley.step)
    hits_on = _as_set(nouns, rule, volley.hits_on or (step.hits_on if step else None))
    if hits_on is None:
        return "its usual value"
    words, usual = value(replace(voice, unit=Thing("it")), hits_on), _usual(nouns, volley, hits_on)
    home = nouns.book.known_rules.get(rule)
    if any(Figure(it.quantity) == hits_on for it in walk(home.clauses if home else (), Change)):
        usual = None  # The rule itself gives some of the firers another value.
    number = usual or constant(hits_on)
    shown = "a 1" if number == 1 else f"{numeral(number) if number else words} or less"
    return phrase(shown, f"({words})" if usual else "")


def step_notes(nouns: Nouns, step: str) -> Iterator[str]:
    """What the base game says of hits in a step, which a card needs to be played from alone."""
    in_step = Comparison(Relation.IS, Fact("step"), Symbol(Type.STEP, step))
    for provision in nouns.book.provisions(Permission):
        clause, parts = provision.clause, conjuncts(provision.clause.condition)
        is_base = provision.layer.is_base_game and provision.rule.name in nouns.book.in_play
        if is_base and clause.act == FIRE_BACK.name and not clause.allowed and in_step in parts:
            rest = when(Voice(nouns), AllOf(tuple(it for it in parts if it != in_step)))
            fate = "hit in that step are removed at once, and do not fire back"
            yield sentence(Voice(nouns).units(clause.units), fate, rest)
