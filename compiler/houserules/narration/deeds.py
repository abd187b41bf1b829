"""Acts as a player would type them."""

import re

from houserules.ir import deeds
from houserules.ir.deeds import Mention, Squad
from houserules.ir.expressions import Fact, Symbol, Type
from houserules.ir.node import walk
from houserules.wording.english import phrase


def as_typed(act: deeds.Act) -> str:
    return f"{act.nation}: {_words(act)}" if act.nation else _words(act)


def typed_name(name: str) -> str:
    """Only a name with an odd sign or a word of the language in it needs its quotes."""
    is_plain = re.fullmatch(r"[^\W\d][\w .]*([-/][\w .]+)*", name) and not _JOINTS.search(name)
    return name if is_plain else f'"{name}"'


_JOINTS = re.compile(r"(?i)\b(to|into|onto|via|through|with|and|from|in|at)\b|\w\w\.|\. *\d")


def _words(act: deeds.Act) -> str:
    match act:
        case deeds.Buy(squads, space):
            return phrase("buy", _force(squads), space and f"in {typed_name(space)}")
        case deeds.Move(squads, origin, destination):
            return f"move {_force(squads)} from {typed_name(origin)} to {typed_name(destination)}"
        case deeds.Deploy(squads, space):
            return f"place {_force(squads)} in {typed_name(space)}"
        case deeds.Fight(space) | deeds.Ignore(space):
            return f"{type(act).__name__.lower()} {typed_name(space)}"
        case deeds.Advance(goal):
            return f"end {goal}"
        case deeds.Invoke(action, mentions):
            needs_do = action.split("-")[0] in _ACT_WORDS
            return phrase("do" * needs_do, action, ", ".join(map(mentioned, mentions)))


_ACT_WORDS = (
    *("buy", "purchase", "move", "airlift", "load", "unload", "place", "fight", "ignore", "end"),
    *("skip", "do", "choose", "lose", "yes", "no", "usual", "press", "roll", "score"),
)


def mentioned(mention: Mention) -> str:
    if mention.squad:
        return _force((mention.squad,))
    if mention.symbols:
        symbol = mention.symbols[0]
        return symbol.name if symbol.type is not Type.SPACE else typed_name(symbol.name)
    return str(mention.number)


def _force(squads: tuple[Squad, ...]) -> str:
    def words(squad: Squad) -> str:
        units = squad.units
        traits = (
            it.argument.name if isinstance(it.argument, Symbol) else it.name
            for it in walk(units.traits, Fact)
        )
        places = (f"from {typed_name(it.name)}" for it in walk(units.where, Symbol))
        return phrase(str(squad.count or "all"), *traits, *units.nations, *units.named, *places)

    return ", ".join(map(words, squads))
