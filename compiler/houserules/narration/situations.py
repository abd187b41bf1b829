"""A situation in words, and as the options that describe it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from houserules.ir.expressions import Number, Role
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Approach, Setting, Situation, Troop
from houserules.ir.spelling import numeral
from houserules.ir.vocabulary import FACTS
from houserules.wording.english import listed, phrase, sentence
from houserules.wording.nouns import Nouns

_FORCES = {
    (Role.ATTACKER, Approach.DIRECT): ("--attack", "attacks with"),
    (Role.ATTACKER, Approach.OVERLAND): ("--overland", "attacks overland with"),
    (Role.ATTACKER, Approach.OFFSHORE): ("--bombard", "bombards with"),
    (Role.DEFENDER, Approach.DIRECT): ("--defend", "defends with"),
}


def typed(name: str) -> str:
    """A name as it must be written to be read back."""
    is_word = name.replace("-", "").replace("/", "").isalnum() and not name.isdigit()
    return name if is_word else '"{}"'.format(name.replace("\\", "\\\\").replace('"', '\\"'))


def as_options(situation: Situation) -> list[str]:
    options = [(f"--{role}", situation.party(role).nation) for role in Role]
    for key, troops in _forces(situation):
        entries = (phrase(str(it.count), _state(it), it.nation, typed(it.unit)) for it in troops)
        options.append((_FORCES[key][0], ", ".join(entries)))
    options += [("--nation", situation.nation), ("--in", situation.space)]
    options += [("--with", rule) for rule in situation.switched_on]
    options += [("--has", f"{it.nation}:{typed(it.rule)}") for it in situation.holdings]
    options += [("--given", _as_given(setting)) for setting in situation.settings]
    return [word for option in options if option[1] for word in option]


def in_words(book: Rulebook, situation: Situation, in_battle: bool = True) -> str:
    """Outside a battle, the attacker's force only shows whose units are meant."""
    nouns, parts = Nouns(book), []
    for key, troops in _forces(situation):
        nation = situation.party(key[0]).nation
        who = nouns.nation(nation) if nation else f"the {key[0]}"
        force = listed(nouns.counted(it.count, it.unit, _state(it)) for it in troops)
        parts.append(f"{who} {_FORCES[key][1] if in_battle else 'has'} {force}")
    if not parts:
        parts.append(f"the nation is {nouns.nation(situation.attacker.nation)}")
    parts += [f"the space is {situation.space}"] if situation.space else []
    parts += [f"{nouns.nation(it.nation)} has {nouns.rule(it.rule)}" for it in situation.holdings]
    parts += [f"{nouns.rule(rule)} is switched on" for rule in situation.switched_on]
    for setting in situation.settings:
        kind_of_battle = f"it is {FACTS[setting.fact].says.removeprefix('in ')}"
        is_number = isinstance(setting.value, Number)
        parts.append(f"the {_as_given(setting)}" if is_number else kind_of_battle)
    return sentence("; ".join(parts))


def _forces(situation: Situation) -> Iterator[tuple[tuple[Role, Approach], list[Troop]]]:
    for role, approach in _FORCES:
        counts: Counter[Troop] = Counter()
        for troop in situation.party(role).troops:
            if troop.approach is approach:
                counts[replace(troop, count=0)] += troop.count
        if counts:
            yield (role, approach), [replace(it, count=count) for it, count in counts.items()]


def _state(troop: Troop) -> str:
    return "damaged" if troop.damaged else ""


def _as_given(setting: Setting) -> str:
    if isinstance(setting.value, Number):
        return f"{setting.fact} is {numeral(setting.value.value)}"
    return setting.fact
