"""What players type: acts, and answers to the referee's questions."""

from houserules.diagnostics import Code, suggest
from houserules.ir import deeds
from houserules.ir.clauses import ROUND, TURN
from houserules.ir.declarations import Nation, Phase, Withdrawal
from houserules.ir.deeds import Mention, Reply, Squad, Stance
from houserules.ir.expressions import EVERY_UNIT, Spaces, Symbol, Type
from houserules.ir.situation import Input, Losses
from houserules.record import replace
from houserules.resolve.scope import Scope, spelt
from houserules.resolve.selections import describe, extent, recognized, said
from houserules.resolve.situations import Describer
from houserules.syntax.blocks import PHRASE_MODELS
from houserules.syntax.tree import Tree

DEEDS = (
    *("buy", "move", "deploy", "fight", "ignore", "advance", "invoke"),
    *("choose", "lose", "stance", "rolls", "scores"),
)
_LONGEST_NAME = 8
_LOCATING = ("from", "in", "at")
_FILLERS = (
    *(*_LOCATING, ",", "and", "to", "for", "on", "with", "by", "of", "into", "against"),
    *("a", "an", "the", "die", "dice", "ipc", "ipcs", "point", "points", "damage"),
)


def resolve_deed(describer: Describer, line: Tree) -> Input:
    doer, deed = line.parts[0], _deed(describer, line)
    if doer and isinstance(deed, deeds.Deed):
        deed = replace(deed, nation=describer.scope.name_of(Nation, doer))
    elif doer and isinstance(deed, Losses):
        nation = describer.scope.name_of(Nation, doer)
        deed = Losses(None, tuple(replace(it, nation=it.nation or nation) for it in deed.troops))
    return replace(deed, span=line.span)


def _deed(describer: Describer, line: Tree) -> Input:
    scope, parts = describer.scope, line.parts
    match line.kind:
        case "buy":
            if not parts[1]:
                scope.report(Code.INCOMPLETE, "Buy what?", line.span, "Write `buy 3 UNIT, 1 UNIT`.")
            return deeds.Buy(_squads(describer, parts[1]), scope.space(line[2]) if parts[2] else "")
        case "move":
            via = tuple(map(scope.space, line[6].items)) if parts[6] else ()
            ends = scope.space(line[3]), scope.space(line[5])
            return deeds.Move(_squads(describer, line[2]), *ends, via, line[1].text == "airlift")
        case "deploy":
            return deeds.Deploy(_squads(describer, line[1]), scope.space(line[2]))
        case "fight":
            space = scope.space(line[1]) if parts[1] else ""
            return deeds.Fight(space, _squads(describer, parts[2]), bool(parts[3]) or not space)
        case "ignore":
            return deeds.Ignore(scope.space(line[1]))
        case "advance":
            return _advance(scope, line)
        case "invoke":
            return _invoke(describer, [line[1], *(line[2].items if parts[2] else ())])
        case "choose":
            return Reply(Stance.CHOOSE, _mentions(describer, line[1].items))
        case "lose":
            return Losses(None, describer.troops(line[1]))
        case "stance":
            return Reply(Stance.NO if line[1].text == "press on" else Stance(line[1].text))
    numbers = tuple(map(describer.resolver.whole_number, line[1].items))
    return deeds.Rolls(numbers) if line.kind == "rolls" else deeds.Scores(numbers)


def _squads(describer: Describer, force: Tree | None) -> tuple[Squad, ...]:
    def squad(troop: Tree) -> Squad:
        count, words = troop.parts[0], troop[1]
        if troop.parts[2]:
            describer.scope.report(Code.SYNTAX, "Write `damaged` before the unit.", troop[2].span)
        if words.text in ("all", "everything"):
            return Squad(EVERY_UNIT, None, span=troop.span)
        units = describe(describer.scope, words.items, words.span)
        number = describer.resolver.whole_number(count, least=1) if count else 1
        return Squad(units, None if words[0].text == "all" else number, span=troop.span)

    return tuple(map(squad, force.items)) if force else ()


def _advance(scope: Scope, line: Tree) -> deeds.Advance:
    text = line[1].text.removeprefix("the ").removeprefix("my ")
    if text in ("phase", TURN, ROUND):
        return deeds.Advance(text)
    phase = scope.lookup(Phase, text.removesuffix(" phase")) or scope.lookup(Nation, text)
    if not phase:
        hint = "Write `end phase`, `end turn`, `end round`, `skip to PHASE` or `skip to NATION`."
        scope.report(Code.UNKNOWN_NAME, f"There is no phase called `{text}`.", line[1].span, hint)
    name, is_skip = phase.name if phase else "", "skip" in line.span.text.lower().split()[:2]
    return deeds.Advance(name) if is_skip else deeds.Advance("phase", name)


def _invoke(describer: Describer, words: list[Tree]) -> Input:
    """The name of an action, a withdrawal or a phase, and then what it needs."""
    scope = describer.scope
    for length in range(min(len(words), _LONGEST_NAME), 0, -1):
        text, rest = said(words[:length]), words[length:]
        if action := scope.actions.get(spelt(text)):
            return deeds.Invoke(action, _mentions(describer, rest))
        if withdrawal := scope.lookup(Withdrawal, text):
            return Reply(Stance.WITHDRAW, _mentions(describer, rest), withdrawal.name)
        if not rest and (phase := scope.lookup(Phase, text)):
            return deeds.Advance(phase.name)
    declared = [it.name for kind in (Withdrawal, Phase) for it in scope.all(kind)]
    known = [*(it.split()[0] for it in PHRASE_MODELS["typed_deed"]), *scope.actions, *declared]
    hint = suggest(words[0].text, known) or "Acts read like `buy 3 UNIT` or `end phase`."
    message = f"There is no act or action called `{words[0].text}`."
    scope.report(Code.UNKNOWN_NAME, message, words[0].span, hint)
    return deeds.Invoke("")


def _mentions(describer: Describer, words: list[Tree]) -> tuple[Mention, ...]:
    found: list[Mention] = []
    at, is_locating = 0, False
    while at < len(words):
        word = words[at]
        mention, length = _mention(describer, words[at : at + _LONGEST_NAME])
        spaces = tuple(it for it in mention.symbols if it.type is Type.SPACE) if mention else ()
        if spaces and is_locating and (squad := found[-1].squad):
            located = replace(squad, units=replace(squad.units, where=Spaces(spaces)))
            found[-1] = replace(found[-1], squad=located)
        elif mention:
            is_goal = bool(spaces and at and words[at - 1].text in ("to", "into"))
            found.append(replace(mention, is_goal=is_goal))
        elif word.text not in _FILLERS and not _names_a_counter(describer.scope, word):
            _report_unknown(describer.scope, words[at:])
            break
        is_locating = bool(found) and not mention and word.text in _LOCATING
        at += length
    return tuple(found)


def _names_a_counter(scope: Scope, word: Tree) -> bool:
    """As in `research 2 researchers`, where the noun only says what is counted."""
    counters = (it.name for it in scope.book.quantities.values() if it.is_counter)
    return any(word.text.removesuffix("s") in name for name in counters)


def _mention(describer: Describer, words: list[Tree]) -> tuple[Mention | None, int]:
    """The longest run of words from the first that means something, and its length."""
    scope, first = describer.scope, words[0]
    number = int(first.text) if first.text.isdecimal() and len(first.text) < 9 else None
    if first.text == "-" and words[1:]:
        positive, _ = _mention(describer, words[1:2])
        if positive and positive.number is not None:
            return Mention(-positive.number, span=extent(words[:2])), 2
    for length in range(len(words), 0, -1):
        run = words[:length]
        if run[-1].text in _FILLERS or run[0].text in _FILLERS or "," in said(run):
            continue
        things = (describer.resolver.thing(run, it) for it in (Type.SPACE, Type.NATION, Type.RULE))
        symbols = tuple(it.expression for it in things if it and isinstance(it.expression, Symbol))
        # A variant of a technology is acquired as its original.
        variants = (scope.book.rules.get(it.name) for it in symbols if it.type is Type.RULE)
        symbols += tuple(Symbol(Type.RULE, it.held_as) for it in variants if it and it.held_as)
        units = recognized(scope, run[number is not None :])
        if said(run) in ("all", "everything"):
            units = EVERY_UNIT
        count = None if first.text in ("all", "everything") else 1 if number is None else number
        if symbols or units or (length == 1 and number is not None):
            squad = Squad(units, count, span=extent(run)) if units else None
            return Mention(number, symbols, squad, span=extent(run)), length
    return None, 1


def _report_unknown(scope: Scope, words: list[Tree]) -> None:
    end = next((at for at, word in enumerate(words) if word.text in _FILLERS), len(words))
    text, rules = extent(words[:end]).text, scope.book.rules.values()
    known = [
        *scope.atlas.spaces,
        *scope.book.units,
        *(it.short_name for it in rules if it.acquired),
    ]
    hint = suggest(text, known) or suggest(text.title(), known)
    message = f"This game has no space, unit, nation or rule called `{text}`."
    scope.report(Code.UNKNOWN_NAME, message, extent(words[:end]), hint)
