"""A unit as its card presents it."""

from dataclasses import dataclass

from houserules.ir.declarations import (
    Printed,
    Unit,
)
from houserules.ir.expressions import ALWAYS, Type, constant
from houserules.ir.spelling import agreeing
from houserules.ir.vocabulary import CHOICES, FIRE, QUANTITIES, REQUIRED_FIGURES
from houserules.ir.vocabulary.acts import BE_DESTROYED
from houserules.wording.amounts import predicate
from houserules.wording.english import (
    capitalized,
    common_noun,
    listed,
    phrase,
    sentence,
    third_person,
    with_article,
)
from houserules.wording.nouns import Nouns
from houserules.wording.values import value
from houserules.wording.voice import Voice


@dataclass(frozen=True)
class UnitText:
    """`figures` are pairs such as ("Cost", "5"). `sentence` says the same in words.

    `caption` is the sentence without the figures, for where those are shown in a table.
    """

    name: str
    title: str
    kind: str
    figures: tuple[tuple[str, str], ...]
    sentence: str
    caption: str


def word_unit(voice: Voice, unit: Unit, is_new: bool) -> UnitText:
    quantities, kind = voice.nouns.book.quantities, CHOICES[Type.KIND][unit.kind]
    order = [*QUANTITIES, *quantities]
    figures = sorted(unit.figures, key=lambda it: order.index(it.quantity))
    owner = f"for {voice.holder}" if voice.holder else ""
    what = with_article(f"new {kind}" if is_new else kind)
    opening = sentence("the", common_noun(unit.title), _for(unit, "is", "are"), what, owner)
    casualty = sentence(_it(unit), "can be taken as a casualty")
    remarks = phrase(
        casualty if _only_takes_hits(voice.nouns, unit) else "",
        _tags(voice.nouns, unit) if is_new else "",
    )
    # A bare word, or a 0 for hits, tells a player little.
    obscure = [it for it in figures if not _is_plain(it)]
    table = tuple((capitalized(it.quantity), value(voice, it.value)) for it in figures)
    text, caption = (phrase(opening, _does(voice, unit, it), remarks) for it in (figures, obscure))
    return UnitText(unit.name, unit.title, kind, table, text, caption)


def _for(unit: Unit, one: str, many: str) -> str:
    """A title that has another plural is none itself."""
    return agreeing(unit.title, one, many) if unit.plural == unit.title else one


def _it(unit: Unit) -> str:
    return _for(unit, "it", "each")


def _is_plain(figure: Printed) -> bool:
    number = constant(figure.value)
    return number is not None and figure.quantity in (QUANTITIES if number else REQUIRED_FIGURES)


def _does(voice: Voice, unit: Unit, figures: list[Printed]) -> str:
    quantities = voice.nouns.book.quantities
    said = {it.quantity: predicate(voice, quantities[it.quantity], it.value) for it in figures}
    if {it.quantity for it in figures if constant(it.value) == 0} >= {*FIRE.values()}:
        said |= dict.fromkeys(FIRE.values(), "do not fire")
    if "hits" in said and _outlasts_its_hits(voice.nouns, unit):
        said["hits"] = said["hits"].replace("take", "soak up").removesuffix(" to destroy")
    return sentence(_it(unit), listed(map(third_person, said.values()))) if said else ""


def _outlasts_its_hits(nouns: Nouns, unit: Unit) -> bool:
    lines = nouns.book.permissions.get((BE_DESTROYED.name, unit.name), ())
    return any(not it.clause.allowed and it.clause.condition == ALWAYS for it in lines)


def _only_takes_hits(nouns: Nouns, unit: Unit) -> bool:
    figures = (constant(nouns.normal_value(it, unit)) for it in (*FIRE.values(), "hits"))
    return list(figures) == [0, 0, 1]


def _tags(nouns: Nouns, unit: Unit) -> str:
    def like(tag: str) -> str:
        units = nouns.book.units.values()
        others = [nouns.unit(it.name) for it in units if tag in it.tags and it.name != unit.name]
        return f"{tag} (like {listed(others)})" if others else tag

    return sentence(_it(unit), "counts as", listed(map(like, unit.tags))) if unit.tags else ""
