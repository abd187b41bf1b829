"""The things in which clauses have a say, each as the referee decides it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from houserules.analysis.search.demands import Demand
from houserules.analysis.search.probes import Probe, Question, asking, judging
from houserules.analysis.search.sketches import Cast
from houserules.analysis.search.survey import Survey, unlike
from houserules.ir import clauses, deeds
from houserules.ir import expressions as ir
from houserules.ir.declarations import Quantity, Subject
from houserules.ir.expressions import Fact, Figure, Symbol, Type, Units, Value
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Presence
from houserules.ir.spelling import shown
from houserules.ir.vocabulary import ACTS, AIR, LAND, SEA
from houserules.ir.vocabulary.acts import (
    BE_BOUGHT,
    BE_PLACED,
    ENTER,
    IN_BATTLE,
    MOVE,
    PASS,
    STOP,
    UNLOAD,
)
from houserules.ir.vocabulary.quantities import BOMBARDMENT
from houserules.narration.situations import typed
from houserules.referee import actions, order, permissions
from houserules.referee.combining import Claim
from houserules.referee.view import Journey, View
from houserules.wording.english import phrase

Claims = list[Claim[Any]]


class Matter(ABC):
    """One that `has_space` is decided in some space of the board. `offshore` is whether a ship
    must be bombarding for it to arise, or must not be, if either.
    """

    in_battle = has_space = False
    offshore: bool | None = None

    def casts(self, cast: Cast, survey: Survey) -> list[Cast]:
        """The cast, with each of the things besides a unit that can be in question."""
        return [cast]

    def viewed(self, view: View) -> View:
        """The view with all else at hand that the clauses read."""
        return view

    @abstractmethod
    def claims(self, probe: Probe) -> Claims: ...

    @abstractmethod
    def outcome(self, probe: Probe, claims: Claims) -> Value:
        """Raises a `Conflict` if nothing decides between the claims."""

    @abstractmethod
    def question(self, probe: Probe) -> Question:
        """One that makes the referee decide it."""

    def acts(self, probe: Probe) -> Iterator[Question]:
        """How a player is more likely to come upon it."""
        return iter(())

    @abstractmethod
    def topic(self, probe: Probe) -> str: ...

    def spelt(self, outcome: Value) -> str:
        return shown(outcome)

    def stated(self, probe: Probe, outcome: Value) -> str:
        return f"{self.topic(probe)} is {self.spelt(outcome)}"


class FigureMatter(Matter):
    def __init__(self, book: Rulebook, quantity: Quantity, demands: Sequence[Demand]) -> None:
        self._book, self.quantity, self._demands = book, quantity, demands
        is_supported = any(isinstance(it.provision.clause, clauses.Support) for it in demands)
        self.in_battle = quantity.per_unit and (quantity.in_battle or is_supported)
        self.has_space = quantity.subject is Subject.SPACE
        if quantity.name in BOMBARDMENT:
            self.offshore = True
        elif quantity.role and not _is_copied(book, quantity.name):
            self.offshore = False

    def casts(self, cast: Cast, survey: Survey) -> list[Cast]:
        if self.quantity.subject is not Subject.RULE:
            return [cast]
        book = self._book
        lists = [it.change.subjects for it in self._demands if it.change and it.change.subjects]
        named = [{it.name for it in walk(each.named, Symbol)} for each in lists if each.named]
        rules = set.intersection(*named) if named else {it.rule.name for it in self._demands}
        rules = {it for it in rules if it in book.rules and book.rules[it].acquired}
        if not (rules or named):
            others = (it for it in book.rules.values() if it.acquired and not it.held_as)
            rules = {it.name for it in unlike(others, lambda it: (it.acquired, it.set))}
        return [cast._replace(rule=it) for it in sorted(rules)]

    def claims(self, probe: Probe) -> Claims:
        return list(probe.view.scene.claims(self._subject(probe), self.quantity))

    def outcome(self, probe: Probe, claims: Claims) -> Value:
        return probe.view.scene.settle(self._subject(probe), self.quantity, claims).value

    def printed(self, probe: Probe) -> Value | None:
        return probe.view.scene.printed(self._subject(probe), self.quantity)

    def _subject(self, probe: Probe) -> View:
        return probe.view if self.quantity.per_unit else probe.view._replace(piece=None)

    def question(self, probe: Probe) -> Question:
        name = self.quantity.name
        if self.quantity.per_unit:
            units, text = probe.named(with_role=not self.quantity.role)
            return asking(probe, f"{name} of {text}", Figure(name, units))
        if of := self._of(probe):
            return asking(probe, f"{name} of {typed(of.name)}", ir.Of(Figure(name), of, of.type))
        return asking(probe, name, Figure(name))

    def _of(self, probe: Probe) -> Symbol | None:
        return {
            Subject.SPACE: Symbol(Type.SPACE, probe.view.space),
            Subject.RULE: Symbol(Type.RULE, probe.cast.rule),
        }.get(self.quantity.subject)

    def topic(self, probe: Probe) -> str:
        of = probe.cast.unit if self.quantity.per_unit else self._of(probe)
        return phrase("the", self.quantity.name, f"of {of.name}" if of else "")


def _is_copied(book: Rulebook, name: str) -> bool:
    """Whether what a ship bombards with is worked out from a figure."""
    lines = (it for unit in book.units for each in BOMBARDMENT for it in book.changes(each, unit))
    return any(it.quantity == name for line in lines for it in walk(line.clause, Figure))


_OF_BATTLES = {"battle round", "step", "amphibious", "landed", "land battle", "sea battle"}
_ON_ARRIVAL = {it.name for it in (ENTER, STOP, PASS, UNLOAD)}


class PermissionMatter(Matter):
    def __init__(self, book: Rulebook, act: str, demands: Sequence[Demand]) -> None:
        self._book, self._act = book, act
        self._takes = ACTS[act].takes if act in ACTS else None
        lines = [it.provision.clause for it in demands]
        self._targets = [
            it.targets for it in lines if isinstance(it, clauses.Permission) and it.targets
        ]
        read = {it.name for it in walk(tuple(lines), Fact)}
        self.has_space = self._takes is Type.SPACES or act == MOVE.name
        is_fought = act in IN_BATTLE or act in book.withdrawals
        self.in_battle = is_fought or (act not in ACTS and not read.isdisjoint(_OF_BATTLES))

    def casts(self, cast: Cast, survey: Survey) -> list[Cast]:
        if self._takes is not Type.UNITS:
            return [cast]
        assert cast.unit
        units = [it for it in self._book.units.values() if all(map(it.is_among, self._targets))]
        if self.in_battle and cast.unit.kind == LAND:
            units = [it for it in units if it.kind != SEA]
        return [cast._replace(target=it) for it in unlike(units, survey.manner_of_unit)]

    def viewed(self, view: View) -> View:
        """A piece that arrives has come from next door, and from friends if it can."""
        if self._act not in _ON_ARRIVAL or not view.piece:
            return view
        atlas, scene, kind = self._book.atlas, view.scene, view.scene.kind(view.piece)
        near = sorted(
            atlas.neighbours[view.space],
            key=lambda it: (
                kind not in (AIR, atlas.kind(it)),
                not scene.are_allies(scene.world.holder(it), view.nation),
            ),
        )
        return view._replace(journey=Journey((near[0], view.space), near[0])) if near else view

    def claims(self, probe: Probe) -> Claims:
        return permissions.claims_on(probe.view, self._act, probe.target)

    def outcome(self, probe: Probe, claims: Claims) -> Value:
        return permissions.decide(probe.view, self._act, probe.target, claims).allowed

    def question(self, probe: Probe) -> Question:
        units, text = probe.named()
        target = Units((probe.cast.target.name,)) if probe.cast.target else None
        text = phrase(text, "may", self._act, typed(target.named[0]) if target else "")
        return asking(probe, text, ir.Permitted(units, self._act, target))

    def acts(self, probe: Probe) -> Iterator[Question]:
        troop, route, space = probe.subject, probe.view.journey.route, probe.view.space
        assert troop
        squads, force = (deeds.Squad(Units((troop.unit,))),), f"1 {typed(troop.unit)}"
        if route:
            there = Presence(probe.cast.nation, route[0], (troop,))
            text = f"move {force} from {typed(route[0])} to {typed(space)}"
            yield judging(probe, text, deeds.Move(squads, route[0], space), there)
        elif self._act == BE_PLACED.name:
            text = f"place {force} in {typed(space)}"
            yield judging(probe, text, deeds.Deploy(squads, space))
        elif self._act == BE_BOUGHT.name:
            yield judging(probe, f"buy {force}", deeds.Buy(squads))

    def topic(self, probe: Probe) -> str:
        unit, target = (it.name if it else "" for it in (probe.cast.unit, probe.cast.target))
        return phrase("whether", unit, "may", self._act, target)

    def spelt(self, outcome: Value) -> str:
        return "allowed" if outcome else "forbidden"

    def stated(self, probe: Probe, outcome: Value) -> str:
        said = self.topic(probe).removeprefix("whether ")
        return said if outcome else said.replace(" may ", " may not ", 1)


class SequenceMatter(Matter):
    """The order of a round or of a turn."""

    def __init__(self, name: str) -> None:
        self._name = name

    def claims(self, probe: Probe) -> Claims:
        scene = probe.view.scene
        nations = list(scene.book.nations) if self._name == clauses.ROUND else [probe.cast.nation]
        return order.sequences_claimed(scene, self._name, nations)

    def outcome(self, probe: Probe, claims: Claims) -> Value:
        return order.chosen_sequence(probe.view.scene, self._name, claims).value

    def question(self, probe: Probe) -> Question:
        return judging(probe, "end phase", deeds.Advance("phase"))

    def topic(self, probe: Probe) -> str:
        return f"the order of a {self._name}"


class ActionMatter(Matter):
    """Which action a name stands for."""

    def __init__(self, name: str) -> None:
        self._name = name

    def claims(self, probe: Probe) -> Claims:
        return actions.actions_claimed(probe.view.scene, self._name, probe.cast.nation)

    def outcome(self, probe: Probe, claims: Claims) -> Value:
        return actions.chosen_action(probe.view.scene, self._name, claims).value

    def question(self, probe: Probe) -> Question:
        act = deeds.Invoke(self._name, nation=probe.cast.nation)
        return judging(probe, f"{probe.cast.nation}: do {self._name}", act)

    def topic(self, probe: Probe) -> str:
        return f"the action `{self._name}`"


class HoldingMatter(Matter):
    """Only that some rules work together, for lines that come to no value."""

    def __init__(self, demands: Sequence[Demand], in_battle: bool = False) -> None:
        self._demands, self.in_battle = demands, in_battle

    def claims(self, probe: Probe) -> Claims:
        return [Claim(it.provision, True) for it in self._demands]

    def outcome(self, probe: Probe, claims: Claims) -> Value:
        return True

    def question(self, probe: Probe) -> Question:
        names = [it.rule.name for it in self._demands]
        facts = tuple(Fact("has", Symbol(Type.RULE, it)) for it in names)
        question = asking(probe, " and ".join(f"has {it}" for it in names), ir.AllOf(facts))
        return question._replace(situation=replace(probe.situation, nation=probe.cast.nation))

    def topic(self, probe: Probe) -> str:
        return ""


def matter_of(book: Rulebook, demands: Sequence[Demand]) -> Matter:
    """That in which the last of the clauses has a say."""
    if change := demands[-1].change:
        return FigureMatter(book, book.quantities[change.quantity], demands)
    match demands[-1].provision.clause:
        case clauses.Permission(act=act):
            return PermissionMatter(book, act, demands)
        case clauses.Sequence(name=name):
            return SequenceMatter(name)
        case clauses.Action(name=name):
            return ActionMatter(name)
    return HoldingMatter(demands)
