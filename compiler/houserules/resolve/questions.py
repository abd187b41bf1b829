"""What is typed on the command line or at a prompt, through the same parser as examples."""

import re
from collections.abc import Iterable

from houserules.diagnostics import Code, Source, Span, fault, raise_errors
from houserules.ir.expressions import Expression, Role
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Approach, Input, Situation, Troop
from houserules.ir.vocabulary import LAND
from houserules.record import Record
from houserules.resolve.deeds import resolve_deed
from houserules.resolve.scope import Scope
from houserules.resolve.shorthand import longhand
from houserules.resolve.situations import Describer
from houserules.store import NO_STORE, Store
from houserules.syntax.reader import read_phrase
from houserules.syntax.tree import Tree

_MAY_HOLD_FORCES = ("force", "given", "expression", "typed_deed")
_ASKING = re.compile(r"^ *(?:what is|what['’]s|how much is) +(?:the )?", re.IGNORECASE)


class Description(Record):
    """A situation as its options were typed. Each is a short form of a `given` line."""

    attack: str = ""
    defend: str = ""
    attacker: str = ""
    defender: str = ""
    nation: str = ""
    has: tuple[str, ...] = ()
    amphibious: bool = False
    bombard: str = ""
    overland: str = ""
    battle_round: int | None = None
    game_round: int | None = None
    attack_losses: str = ""
    defend_losses: str = ""
    rounds: int | None = None
    submerge: tuple[str, ...] = ()
    given: tuple[str, ...] = ()
    space: str = ""
    phase: str = ""
    keep_land: bool = False
    retreat_below: int | None = None


def as_facts(holdings: Iterable[str]) -> list[str]:
    """The `given` lines that some `--has` options stand for."""
    return [f"{nation} has {rule}" for nation, rule in map(_holding, holdings)]


def _holding(text: str) -> tuple[str, str]:
    nation, _, rule = text.partition(":")
    if not (nation and rule):
        hint = "Write `--has NATION:RULE`."
        raise fault(Code.SYNTAX, f"`{text}` is not a nation and a rule.", hint=hint)
    return nation, rule


class Questions:
    """Each method raises all the errors in what it was given."""

    def __init__(self, book: Rulebook, store: Store = NO_STORE) -> None:
        self._scope, self._store = Scope(book), store

    def situation(self, said: Description) -> Situation:
        describer = self._describer()
        for subject, given, start in (
            ("attacker", said.attacker, "words"),
            ("defender", said.defender, "words"),
            ("nation", said.nation, "words"),
            ("phase", said.phase, "words"),
            ("battle round", said.battle_round, "count"),
            ("game round", said.game_round, "count"),
        ):
            if given not in ("", None):
                value = self._read(f"--{subject.replace(' ', '-')}", str(given), start)
                describer.state(subject, value, value)
        if said.space:
            name = Source("--in", said.space.strip(), is_file=False)
            place = Tree("place", Span(name, 0, len(name.text)), text=name.text)
            describer.state("space", place, place)
        for option, text, role, approach in (
            ("--attack", said.attack, Role.ATTACKER, Approach.DIRECT),
            ("--overland", said.overland, Role.ATTACKER, Approach.OVERLAND),
            ("--bombard", said.bombard, Role.ATTACKER, Approach.OFFSHORE),
            ("--defend", said.defend, Role.DEFENDER, Approach.DIRECT),
        ):
            if text.strip():
                describer.field(role, self._read(option, text, "force"), approach)
        if said.amphibious:
            describer.affirm("amphibious")
        for nation, rule in map(_holding, said.has):
            describer.hold(self._read("--has", nation, "words"), self._read("--has", rule, "words"))
        describer.givens([self._given(text) for text in said.given])
        for option, text, role in (
            ("--attack-losses", said.attack_losses, Role.ATTACKER),
            ("--defend-losses", said.defend_losses, Role.DEFENDER),
        ):
            if text.strip():
                describer.order_losses(role, self._read(option, text, "units"))
        if said.keep_land:
            describer.givens([self._given(f"{Role.ATTACKER} keeps one {LAND} unit")])
        if said.rounds is not None:
            after = self._read("--rounds", str(said.rounds), "count")
            describer.plan(Role.ATTACKER, self._read("--rounds", "retreat", "words"), after, None)
        if said.retreat_below is not None:
            retreat = self._read("--retreat-below", "retreat", "words")
            below = self._read("--retreat-below", str(said.retreat_below), "count")
            describer.plan(Role.ATTACKER, retreat, None, below)
        for who in said.submerge:
            role = describer.role(self._read("--submerge", who, "words"))
            describer.plan(role, self._read("--submerge", "submerge", "words"), None, None)
        raise_errors(describer.scope.findings)
        return describer.situation

    def expression(self, text: str) -> Expression:
        describer = self._describer()
        question = _ASKING.sub("", text).rstrip("? ")
        typed = describer.resolver.typed(self._read("the question", question, "expression"))
        raise_errors(describer.scope.findings)
        return typed.expression

    def deed(self, text: str) -> Input:
        describer = self._describer()
        deed = resolve_deed(describer, self._read("the act", text.rstrip("?! "), "typed_deed"))
        raise_errors(describer.scope.findings)
        return deed

    def troops(self, label: str, text: str) -> tuple[Troop, ...]:
        describer = self._describer()
        troops = describer.troops(self._read(label, text, "force"))
        raise_errors(describer.scope.findings)
        return troops

    def numbers(self, label: str, text: str) -> tuple[int, ...]:
        describer = self._describer()
        numbers = self._read(label, text, "numbers").items if text.strip() else []
        found = tuple(map(describer.resolver.whole_number, numbers))
        raise_errors(describer.scope.findings)
        return found

    def _describer(self) -> Describer:
        self._scope.findings.clear()
        return Describer(self._scope)

    def _given(self, text: str) -> Tree:
        """The word `given` may be copied along with the line."""
        first, _, rest = text.strip().partition(" ")
        return self._read("--given", rest if first.lower() == "given" else text, "given")

    def _read(self, label: str, text: str, start: str) -> Tree:
        text = " ".join(text.split())
        if start in _MAY_HOLD_FORCES:
            text = longhand(self._scope, text, is_force=start == "force")
        return read_phrase(Source(label, text, is_file=False), start, self._store)
