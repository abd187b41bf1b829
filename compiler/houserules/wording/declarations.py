"""What a rule declares, in words."""

from collections.abc import Iterator
from dataclasses import dataclass

from houserules.ir.declarations import (
    Business,
    Declaration,
    Definition,
    Nation,
    Phase,
    Quantity,
    Step,
    Unit,
    Withdrawal,
)
from houserules.ir.expressions import Fact, Term, Type, Units, constant
from houserules.ir.node import walk
from houserules.ir.vocabulary import CHOICES, FIRE, QUANTITIES
from houserules.wording.amounts import predicate
from houserules.wording.conditions import when
from houserules.wording.english import (
    capitalized,
    common_noun,
    has_subject,
    listed,
    phrase,
    sentence,
    third_person,
    with_article,
)
from houserules.wording.nouns import Nouns
from houserules.wording.quantities import quantity_sentences
from houserules.wording.values import value
from houserules.wording.voice import Voice

_BUSINESS = {
    Business.BUYING: "bought",
    Business.MOVING: "moved",
    Business.FIGHTING: "sent into battle",
    Business.PLACING: "placed",
}
_OF_BATTLES = ("attacking", "defending", "amphibious", "land battle", "sea battle", "battle round")


@dataclass(frozen=True)
class UnitText:
    """`figures` are pairs such as ("Cost", "5"). `sentence` says the same in words."""

    name: str
    title: str
    kind: str
    figures: tuple[tuple[str, str], ...]
    sentence: str


def word_unit(voice: Voice, unit: Unit, is_new: bool) -> UnitText:
    quantities, kind = voice.nouns.book.quantities, CHOICES[Type.KIND][unit.kind]
    order = [*QUANTITIES, *quantities]
    figures = sorted(unit.figures, key=lambda it: order.index(it.quantity))
    does = (third_person(predicate(voice, quantities[it.quantity], it.value)) for it in figures)
    owner = f"for {voice.holder}" if voice.holder else ""
    what = with_article(f"new {kind}" if is_new else kind)
    text = phrase(
        sentence(f"the {common_noun(unit.title)} is {what}", owner),
        sentence("it", listed(does)),
        "It can be taken as a casualty." if _only_takes_hits(voice.nouns, unit) else "",
        *(_tag(voice.nouns, unit, tag) for tag in unit.tags if is_new),
    )
    table = tuple((capitalized(it.quantity), value(voice, it.value)) for it in figures)
    return UnitText(unit.name, unit.title, kind, table, text)


def _only_takes_hits(nouns: Nouns, unit: Unit) -> bool:
    figures = (constant(nouns.normal_value(it, unit)) for it in (*FIRE.values(), "hits"))
    return list(figures) == [0, 0, 1]


def _tag(nouns: Nouns, unit: Unit, tag: str) -> str:
    others = [it for it in nouns.book.units.values() if tag in it.tags and it.name != unit.name]
    like = f", like {listed(nouns.unit(it.name) for it in others)}" if others else ""
    return sentence(f"it counts as {tag}{like}")


def declaration_sentences(voice: Voice, declaration: Declaration) -> Iterator[str]:
    nouns = voice.nouns
    match declaration:
        case Nation(called=called, side=side) if side:
            yield sentence(called, "fights for", nouns.nation(side))
        case Quantity():
            yield from quantity_sentences(voice, declaration)
        case Phase():
            yield from _phase(nouns, declaration)
        case Definition(term=Term() as term, type=kind):
            yield _definition(voice, term, kind)
        case Step():
            yield from _step(nouns, declaration)
        case Withdrawal(title=verb, step=step, together=together):
            who = "all together or not at all" if together else "each as its owner chooses"
            yield sentence(f"units that may {verb} do so in {nouns.step(step)},", who)


def _definition(voice: Voice, term: Term, kind: Type) -> str:
    is_of_battles = any(it.name in _OF_BATTLES for it in walk(term, Fact)) or any(
        it.where is None for it in walk(term, Units)
    )
    if not is_of_battles:
        voice = voice.on_board("their space" if term.of_unit else "it")
    if kind is not Type.TRUTH:
        return sentence(term.says or f'"{term.name}"', "is", value(voice, term.meaning))
    # Other sentences use only its English, so that must be found here.
    gloss = f' ("{term.says}")' if term.says and term.name not in term.says else ""
    if term.of_unit:
        return sentence(f"units count as {term.name}{gloss}", when(voice, term.meaning))
    if term.of_space and not is_of_battles and not has_subject(term.says):
        return sentence(f"a space counts as {term.name}{gloss}", when(voice, term.meaning))
    return sentence(f'"{term.says or term.name}" holds', when(voice, term.meaning))


def _phase(nouns: Nouns, phase: Phase) -> Iterator[str]:
    name = f"the {nouns.phase(phase.name)} phase"
    if phase.before or phase.after:
        place = "just before" if phase.before else "just after"
        yield sentence(
            name, "comes", place, f"the {nouns.phase(phase.before or phase.after)} phase"
        )
    if phase.business:
        yield sentence("units are", listed(_BUSINESS[it] for it in phase.business), "in", name)
    if phase.like:
        yield sentence("the rules of", f"the {nouns.phase(phase.like)} phase", "hold in", name)


def _step(nouns: Nouns, step: Step) -> Iterator[str]:
    name = nouns.step(step.name)
    if step.before or step.after:
        place = "just before" if step.before else "just after"
        yield sentence(name, "comes", place, nouns.step(step.before or step.after))
    if step.one_die_per_target:
        yield sentence(f"in {name}, no more dice are rolled than there are targets")
    if step.removes_casualties:
        yield sentence(f"all casualties are removed at the end of {name}")
