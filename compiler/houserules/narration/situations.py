"""A situation in words, and as the options that describe it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from houserules.ir.expressions import ALWAYS, NEVER, RESERVE, Figure, Number, Of, Role, Symbol
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Approach, Control, Presence, Setting, Situation, Stated, Troop
from houserules.ir.spelling import numeral
from houserules.ir.vocabulary import FACTS
from houserules.record import replace
from houserules.wording.english import capitalized, listed, phrase, with_article, with_hits
from houserules.wording.nouns import Nouns

_FORCES = {
    (Role.ATTACKER, Approach.DIRECT): ("--attack", "attacks"),
    (Role.ATTACKER, Approach.OVERLAND): ("--overland", "attacks overland"),
    (Role.ATTACKER, Approach.OFFSHORE): ("--bombard", "bombards"),
    (Role.DEFENDER, Approach.DIRECT): ("--defend", "defends"),
}
_SETTINGS = {
    "battle round": "in round {}",
    "game round": "in game round {}",
    "territory value": "in a territory worth {}",
}


def typed(name: str) -> str:
    """A name as it must be written to be read back."""
    is_word = name.replace("-", "").replace("/", "").isalnum() and not name.isdigit()
    return name if is_word else '"{}"'.format(name.replace("\\", "\\\\").replace('"', '\\"'))


def as_options(situation: Situation) -> list[str]:
    options = [(f"--{role}", situation.party(role).nation) for role in Role]
    options += [(_FORCES[key][0], _typed_force(troops)) for key, troops in _forces(situation)]
    options += [("--nation", situation.nation), ("--in", situation.space)]
    options += [("--phase", situation.phase)]
    options += [("--has", f"{it.nation}:{typed(it.rule)}") for it in situation.holdings]
    options += [("--given", it) for it in _givens(situation)]
    return [word for option in options if option[1] for word in option]


def _givens(situation: Situation) -> Iterator[str]:
    yield from ["starting position"] * situation.from_start
    yield from (f"{typed(it)} is in play" for it in situation.switched_on)
    yield from (f"{typed(it)} is not in play" for it in situation.switched_off)
    for setting in situation.settings:
        is_number = isinstance(setting.value, Number)
        yield f"{setting.fact} is {_value(setting)}" if is_number else setting.fact
    yield from [f"step is {situation.step}"] if situation.step else []
    yield from [f"fight is {situation.engagement}"] if situation.engagement else []
    for role in Role:
        yield from (f"{role} will {it.withdrawal}" for it in situation.party(role).plans)
    for fact in situation.board:
        match fact:
            case Presence(nation, space, troops):
                yield f"{nation} has {_typed_force(troops)} in {typed(space)}"
            case Control(nation, spaces, is_new):
                yield f"{nation} {'took' if is_new else 'holds'} {', '.join(map(typed, spaces))}"
            case Stated(target):
                of = "".join(f" of {typed(it.name)}" for it in walk(target, Symbol))
                yield f"{next(walk(target, Figure)).quantity}{of} is {_value(fact)}"


def _typed_force(troops: Iterable[Troop]) -> str:
    return ", ".join(
        phrase(str(it.count), *_states(it), it.nation, typed(it.unit), with_hits(it.hits))
        for it in troops
    )


def _states(troop: Troop) -> list[str]:
    return [*["damaged"] * troop.damaged, *troop.marks]


def _value(fact: Setting | Stated) -> str:
    if isinstance(fact.value, Number):
        return numeral(fact.value.value)
    return fact.value.name if isinstance(fact.value, Symbol) else _ANSWERS[fact.value]


_ANSWERS = {ALWAYS: "yes", NEVER: "no"}


def _forces(situation: Situation) -> Iterator[tuple[tuple[Role, Approach], list[Troop]]]:
    for role, approach in _FORCES:
        counts: Counter[Troop] = Counter()
        for troop in situation.party(role).troops:
            if troop.approach is approach:
                owner = troop.nation * (troop.nation != situation.party(role).nation)
                counts[replace(troop, count=0, nation=owner)] += troop.count
        if counts:
            yield (role, approach), [replace(it, count=count) for it, count in counts.items()]


class Lead(NamedTuple):
    """What a situation is about: a nation or a piece of it, and its `foe` if that matters."""

    nation: str
    subject: Troop | None = None
    foe: str = ""


def in_words(book: Rulebook, situation: Situation, lead: Lead) -> str:
    """It has no full stop."""
    nouns, (nation, subject, foe) = Nouns(book), lead
    approach = subject.approach if subject else Approach.DIRECT
    forces = sorted(
        _forces(situation),
        key=lambda it: (situation.party(it[0][0]).nation != nation, it[0][1] is not approach),
    )
    parts = [_fighting(nouns, situation, key, troops) for key, troops in forces]
    if not parts:
        piece = _force(nouns, [replace(subject, nation=nation)]) if subject else ""
        parts = [f"for {piece or nouns.nation(nation)}"]
    own = (it.rule for it in situation.holdings if it.nation == nation)
    held = _rules(nouns, own)
    parts[0] = phrase(parts[0], *_circumstances(nouns, situation), held and f"with {held}")
    if foe and len({key[0] for key, _ in forces}) < len(Role):
        parts.append(f"the enemy is {nouns.nation(foe)}")
    return capitalized("; ".join([*parts, *_other_facts(nouns, situation, nation)]))


def _fighting(
    nouns: Nouns, situation: Situation, key: tuple[Role, Approach], troops: list[Troop]
) -> str:
    leader, verb = situation.party(key[0]).nation, _FORCES[key][1]
    if troops[1:] or troops[0].count > 1:
        return f"{nouns.nation(leader)} {verb} with {_force(nouns, troops, leader)}"
    return f"{_force(nouns, [replace(troops[0], nation=troops[0].nation or leader)])} {verb}"


def _force(nouns: Nouns, troops: Iterable[Troop], owner: str = "") -> str:
    def counted(troop: Troop) -> str:
        adjectives = [
            *_states(troop),
            nouns.adjective(troop.nation) * (troop.nation not in ("", owner)),
        ]
        text = phrase(nouns.counted(troop.count, troop.unit, *adjectives), with_hits(troop.hits))
        return with_article(text.removeprefix("1 ")) if troop.count == 1 else text

    return listed(map(counted, troops))


def _rules(nouns: Nouns, names: Iterable[str]) -> str:
    """Rules that share a title are told apart by their sets."""
    copies = Counter(names)
    titles = Counter(map(nouns.rule, copies))
    return listed(
        phrase(
            nouns.rule(name) if titles[nouns.rule(name)] == 1 else name,
            f"({count} times)" * (count > 1),
        )
        for name, count in copies.items()
    )


def _circumstances(nouns: Nouns, situation: Situation) -> Iterator[str]:
    yield from [f"in {situation.space}"] if situation.space else []
    yield from [f"in {nouns.engagement(situation.engagement)}"] if situation.engagement else []
    for setting in situation.settings:
        yield _SETTINGS.get(setting.fact, FACTS[setting.fact].says).format(_value(setting))
    yield from [f"in {nouns.step(situation.step)}"] if situation.step else []
    yield from [f"in the {nouns.phase(situation.phase)} phase"] if situation.phase else []
    yield from ["in the starting position"] * situation.from_start


def _other_facts(nouns: Nouns, situation: Situation, nation: str) -> Iterator[str]:
    for other in dict.fromkeys(it.nation for it in situation.holdings if it.nation != nation):
        held = (it.rule for it in situation.holdings if it.nation == other)
        yield f"{nouns.nation(other)} has {_rules(nouns, held)}"
    for fact in situation.board:
        match fact:
            case Presence(owner, space, troops):
                place = "in reserve" if space == RESERVE else f"in {space}"
                yield f"{nouns.nation(owner)} has {_force(nouns, troops, owner)} {place}"
            case Control(owner, spaces, is_new):
                verb = "has just taken" if is_new else "holds"
                yield f"{nouns.nation(owner)} {verb} {listed(spaces)}"
            case Stated(target):
                of = (
                    f" of {nouns.symbol(target.subject)}"
                    if isinstance(target, Of) and isinstance(target.subject, Symbol)
                    else ""
                )
                yield f"`{next(walk(target, Figure)).quantity}`{of} is {_value(fact)}"
    for names, state in ((situation.switched_on, "on"), (situation.switched_off, "off")):
        if names:
            yield f"{_rules(nouns, names)} {'are' if names[1:] else 'is'} switched {state}"
