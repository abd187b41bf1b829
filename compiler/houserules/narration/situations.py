"""A situation in words and as options, and what was assumed where it is silent."""

from collections import Counter
from collections.abc import Iterable, Iterator

from houserules.ir.expressions import Fact, Number, Role
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Approach, Situation, Troop
from houserules.ir.spelling import numeral
from houserules.ir.vocabulary import FACTS
from houserules.referee.combining import shown
from houserules.referee.scene import Scene
from houserules.wording.english import listed, phrase, sentence
from houserules.wording.nouns import Nouns

_FORCES = {
    (Role.ATTACKER, Approach.DIRECT): ("--attack", "attacks with"),
    (Role.ATTACKER, Approach.OVERLAND): ("--overland", "attacks overland with"),
    (Role.ATTACKER, Approach.OFFSHORE): ("--bombard", "bombards with"),
    (Role.DEFENDER, Approach.DIRECT): ("--defend", "defends with"),
}


def assumptions(scene: Scene, situation: Situation, clauses: Iterable[object]) -> list[str]:
    """The facts that some clauses read and the situation does not give, as `given` lines."""
    given = {setting.fact for setting in situation.settings}
    read = {fact.name for fact in walk(tuple(clauses), Fact)} - given
    view, found = scene.view(Role.ATTACKER), []
    for name in (name for name, entry in FACTS.items() if entry.assumed and name in read):
        value = view.evaluate(Fact(name))
        if isinstance(FACTS[name].assumed, Number):
            found.append(f"{name} is {shown(value)}")
        elif name == "amphibious" or not scene.position.pieces:
            found.append(name if value else f"not {name}")
    return found


def _forces(situation: Situation) -> Iterator[tuple[Role, str, str, Counter[Troop]]]:
    for (role, approach), (option, verb) in _FORCES.items():
        counts: Counter[Troop] = Counter()
        for troop in situation.party(role).troops:
            if troop.approach is approach:
                counts[Troop(troop.unit, nation=troop.nation, damaged=troop.damaged)] += troop.count
        if counts:
            yield role, option, verb, counts


def _settings(situation: Situation) -> list[str]:
    return [
        f"{it.fact} is {numeral(it.value.value)}" if isinstance(it.value, Number) else it.fact
        for it in situation.settings
    ]


def typed(name: str) -> str:
    """A name as it must be written to be read back."""
    is_word = name.replace("-", "").replace("/", "").isalnum() and not name.isdigit()
    return name if is_word else '"{}"'.format(name.replace("\\", "\\\\").replace('"', '\\"'))


def as_options(situation: Situation) -> list[str]:
    options = [(f"--{role}", situation.party(role).nation) for role in Role]
    for _, option, _, counts in _forces(situation):
        troops = (
            phrase(str(count), "damaged" * it.damaged, it.nation, typed(it.unit))
            for it, count in counts.items()
        )
        options.append((option, ", ".join(troops)))
    options += [("--nation", situation.nation)]
    options += [("--with", rule) for rule in situation.switched_on]
    options += [("--has", f"{it.nation}:{typed(it.rule)}") for it in situation.holdings]
    options += [("--given", setting) for setting in _settings(situation)]
    return [word for option in options if option[1] for word in option]


def in_words(book: Rulebook, situation: Situation) -> str:
    nouns, parts = Nouns(book), []
    for role, _, verb, counts in _forces(situation):
        nation = situation.party(role).nation
        troops = (
            phrase(str(count), "damaged" * it.damaged, nouns.unit(it.unit, count != 1))
            for it, count in counts.items()
        )
        parts.append(f"{nouns.nation(nation) if nation else f'the {role}'} {verb} {listed(troops)}")
    if not parts and situation.nation:
        parts.append(f"the nation is {nouns.nation(situation.nation)}")
    parts += [f"{nouns.nation(it.nation)} has {nouns.rule(it.rule)}" for it in situation.holdings]
    parts += [f"{nouns.rule(rule)} is switched on" for rule in situation.switched_on]
    parts += [
        f"the {it}" if " is " in it else f"it is {_article(it)}" for it in _settings(situation)
    ]
    return sentence("; ".join(parts)) if parts else "Always."


def _article(fact: str) -> str:
    return FACTS[fact].says.removeprefix("in ")
