"""Who is measured against whom, and in what situation."""

from functools import cached_property

from houserules.diagnostics import Code, fault
from houserules.ir.expressions import ALWAYS, Figure, Role
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule
from houserules.ir.situation import Holding, Setting, Situation
from houserules.ir.vocabulary import SEA
from houserules.record import replace
from houserules.referee.facts import scene_of
from houserules.referee.position import Circumstances, Position
from houserules.referee.world import World
from houserules.worth.armoury import Armoury


class Table:
    """A `nation` and its `enemy`. The situation has no forces, and says nothing of their roles."""

    def __init__(self, book: Rulebook, situation: Situation, nation: str, enemy: str = "") -> None:
        self.book, self.nation, self.situation = book, nation, replace(situation, nation="")
        foes = (it for it in usual_nations(book) if book.side_of(it) != book.side_of(nation))
        self.enemy = enemy or next(foes, "")
        if not self.enemy:
            raise fault(Code.INCOMPLETE, f"This game has no nation for {nation} to fight.")

    @cached_property
    def own(self) -> Armoury:
        return Armoury(self.book, self.situation, self.nation)

    @cached_property
    def theirs(self) -> Armoury:
        return Armoury(self.book, self.situation, self.enemy)

    def battle(self, theatre: str, role: Role) -> Situation:
        """With the nation in that role."""
        # A counter that the situation states is this nation's.
        situation = replace(self.situation, nation=self.nation * bool(self.situation.board))
        for side, nation in ((role, self.nation), (role.other, self.enemy)):
            situation = situation.with_party(side, replace(situation.party(side), nation=nation))
        if theatre == SEA:
            ashore = ("amphibious", "land battle")
            settings = (it for it in situation.settings if it.fact not in ashore)
            return replace(situation, settings=(*settings, Setting("sea battle", ALWAYS)))
        return situation


def usual_nations(book: Rulebook) -> list[str]:
    """All nations, the usual attacker and defender first."""
    if not book.nations:
        raise fault(Code.INCOMPLETE, "This game has no nations.")
    anyone = next(iter(book.nations))
    view = scene_of(book, Position(Circumstances(anyone, anyone), World())).view(Role.ATTACKER)
    usual = (view.evaluate(Figure(name)) for it in Role if book.changes(name := f"usual {it}"))
    return list(dict.fromkeys([*map(str, usual), *book.nations]))


def holders_of(book: Rulebook, rule: Rule) -> list[str]:
    """Those who can hold it. Any who are given it come first."""
    able = [it for it in usual_nations(book) if it in book.nations_among(rule.holders)]
    given = [it.nation for it in book.gifts if it.rule == rule.name]
    return sorted(able, key=lambda it: not given or it not in book.nations_among(given))


def with_rule(book: Rulebook, situation: Situation, nation: str, rule: Rule) -> Situation:
    """The rule is switched on, and held once."""
    held = rule.held_as or rule.name
    gifts = (*situation.holdings, *book.gifts)
    has = any(it.rule == held and nation in book.nations_among([it.nation]) for it in gifts)
    gained = (Holding(nation, held),) if rule.acquired and not has else ()
    switched = () if rule.name in book.in_play else (rule.name,)
    return replace(
        situation,
        holdings=(*situation.holdings, *gained),
        switched_on=(*situation.switched_on, *switched),
    )
