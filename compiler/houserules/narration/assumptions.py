"""What was assumed where a situation is silent."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from houserules.diagnostics import RulesError
from houserules.ir.expressions import Expression, Fact, Number, Role, Value
from houserules.ir.node import Node, walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.situation import Situation
from houserules.ir.spelling import shown
from houserules.ir.vocabulary import FACTS
from houserules.referee.answers import Answer, ask
from houserules.referee.rulings import Miss
from houserules.referee.scene import Scene
from houserules.wording.english import listed
from houserules.wording.nouns import Nouns


def about_answer(situation: Situation, question: Expression, answer: Answer) -> Iterator[str]:
    """The assumptions that the answer rests on, and the nations for which it would differ."""
    scene, role, rulings = answer.scene, answer.role, answer.rulings
    clauses: list[Node] = [question]
    for ruling in rulings:
        clauses.append(ruling.quantity)
        clauses += [it.provision.clause for it in ruling.reckoning.applied]
        clauses += [it.provision.clause for it in ruling.bystanders if it.reason is Miss.CONDITION]
    assumed = [_stated(scene, name) for name in _unsaid(situation, clauses)]
    nation = scene.view(role).nation
    is_named = situation.nation or situation.party(role).nation
    is_open = not is_named and all(ruling.nation == nation for ruling in rulings)
    if is_open:
        fights = any(ruling.quantity.in_battle and ruling.piece for ruling in rulings)
        name = Nouns(scene.book).nation(nation)
        assumed.insert(0, f"the {role if fights else 'nation'} is {name}")
    if assumed:
        yield f"Assumed: {'; '.join(assumed)}."
    if is_open and not situation.holdings:
        yield from _other_nations(scene.book, situation, question, answer.value)


def _other_nations(
    book: Rulebook, situation: Situation, question: Expression, value: Value
) -> Iterator[str]:
    by_value = defaultdict(list)
    named = {situation.party(role).nation for role in Role}
    for nation in (it for it in book.nations if it not in named):
        with suppress(RulesError):
            by_value[ask(book, replace(situation, nation=nation), question).value].append(nation)
    for other, nations in by_value.items():
        if other != value:
            names = listed(map(Nouns(book).nation, nations))
            yield f"For {names} it is {shown(other)} (--nation {nations[0]})."


def about_battle(scene: Scene, situation: Situation) -> Iterator[str]:
    """Holdings that come to nothing, and numbers from outside the battle that a rule reads."""
    for holding in situation.holdings:
        rule, holders = (
            scene.book.rules.get(holding.rule),
            scene.book.nations_among([holding.nation]),
        )
        if rule and not any(scene.standing.copies(nation, rule) for nation in holders):
            yield f"{holding.rule} does not work for {Nouns(scene.book).nation(holding.nation)}."
    nations = [nation for role in Role for nation in scene.nations(role)]
    clauses = [
        it.clause
        for it in scene.book.all_provisions
        if any(scene.standing.copies(nation, it.rule) for nation in nations)
    ]
    rules = (rule for name, rule in scene.book.rules.items() if name in scene.book.in_play)
    for name in _unsaid(situation, [*clauses, *(it for rule in rules for it in rule.declarations)]):
        if isinstance(FACTS[name].assumed, Number) and name != "battle round":
            yield f'Assumed: {_stated(scene, name)}. To change that, add --given "{name} is N".'


def _unsaid(situation: Situation, nodes: Iterable[Node]) -> list[str]:
    given = {setting.fact for setting in situation.settings}
    given |= {"territory value"} if situation.space else set()
    if situation.attacker.troops or situation.defender.troops:
        given |= {"land battle", "sea battle"}
    read = {fact.name for fact in walk(tuple(nodes), Fact)} - given
    return [name for name, entry in FACTS.items() if entry.assumed and name in read]


def _stated(scene: Scene, name: str) -> str:
    value = scene.view(Role.ATTACKER).evaluate(Fact(name))
    if isinstance(value, bool):
        return f"it is {'' if value else 'not '}{FACTS[name].says.removeprefix('in ')}"
    return f"the {name} is {shown(value)}"
