"""Where a rule with conditions is tried: as its lines would have it, or as in its examples."""

from collections.abc import Iterator
from fractions import Fraction

from houserules.ir.clauses import BATTLE
from houserules.ir.expressions import (
    ALWAYS,
    Comparison,
    Fact,
    Figure,
    Member,
    Not,
    Number,
    Relation,
    Role,
    Spaces,
    Symbol,
    Type,
    constant,
    divisibility,
)
from houserules.ir.node import Node, walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule
from houserules.ir.situation import Party, Setting, Situation, Stated
from houserules.ir.spelling import shown
from houserules.ir.vocabulary import LAND, SEA
from houserules.record import replace
from houserules.referee.selecting import spaces
from houserules.wording.english import listed, phrase
from houserules.worth.bearing import figures_read
from houserules.worth.occasions import LANDING, Occasion
from houserules.worth.table import Table, holders_of

_NUMBERS = Fact("game round"), Fact("territory value")
_PAST = {Relation.MORE_THAN: 1, Relation.IS_NOT: 1, Relation.LESS_THAN: -1}


def fitting(table: Table, lines: tuple[Node, ...]) -> Iterator[tuple[Table, str]]:
    """With the switches, numbers, enemy and places that the lines ask for, and those in words."""
    book, plain = table.book, table.situation
    read = (book.quantities[it] for it in sorted(figures_read(lines)))
    switches = [
        it.name for it in read if it.is_counter and it.type is Type.TRUTH and it.default != ALWAYS
    ]
    said = {it.fact for it in plain.settings}
    numbers = {name: it for name, it in _numbers(lines) if name not in said}
    situation = replace(
        plain,
        board=(*plain.board, *(Stated(Figure(it), ALWAYS) for it in switches)),
        settings=(*plain.settings, *(Setting(name, Number(it)) for name, it in numbers.items())),
    )
    nations = (it.name for it in walk(lines, Symbol) if it.name in book.nations)
    foes = (it for it in nations if book.side_of(it) != book.side_of(table.nation))
    enemy = next(foes, table.enemy)
    words = phrase(
        f"against {book.nations[enemy].called}" * (enemy != table.enemy),
        f"with {listed(switches)}" * bool(switches),
        listed(f"where the {name} is {shown(it)}" for name, it in numbers.items()),
    )
    places = [] if plain.space else _places(table, lines)
    for place in places:
        there = Table(book, replace(situation, space=place), table.nation, enemy)
        yield there, phrase(f"in {place}", words)
    if words and not places:
        yield Table(book, situation, table.nation, enemy), words


def _numbers(lines: tuple[Node, ...]) -> Iterator[tuple[str, Fraction]]:
    denied = [it.operand for it in walk(lines, Not)]
    for test in walk(lines, Comparison):
        number = constant(test.right)
        match divisibility(test):
            case Fact() as fact, by if fact in _NUMBERS and (divisor := constant(by)):
                yield fact.name, divisor + (test in denied)
        if isinstance(test.left, Fact) and test.left in _NUMBERS and number is not None:
            yield test.left.name, max(number + _PAST.get(test.relation, 0), Fraction(1))


def _places(table: Table, lines: tuple[Node, ...]) -> list[str]:
    """Of those that the lines name: the richest to defend, the richest to attack, and a sea."""
    book, view = table.book, table.own.scene.view_for(table.nation)
    lists = (it.among for it in walk(lines, Member) if it.item == Fact("here"))
    named = [name for it in lists if isinstance(it, Spaces) for name in spaces(view, it)]
    named += (it.name for it in walk(lines, Symbol) if it.type is Type.SPACE)
    found: dict[tuple[str, bool], str] = {}
    known = (book.atlas.spaces[it] for it in named if it in book.atlas.spaces)
    for space in sorted(known, key=lambda it: (it.owner != table.nation, -it.value)):
        if space.kind == SEA or space.owner in book.nations:
            is_home = book.side_of(space.owner) == book.side_of(table.nation)
            found.setdefault((space.kind, is_home), space.name)
    return list(found.values())


def of_examples(asked: Table, rule: Rule) -> Iterator[Occasion]:
    """The battles of its examples, with the usual mix added to their forces."""
    book, held = asked.book, {rule.name, rule.held_as}
    for example in rule.examples:
        said = example.situation
        troops = [it for role in Role for it in said.party(role).troops]
        if said.tunings or not troops or any(it.unit not in book.units for it in troops):
            continue
        situation = replace(
            asked.situation,
            holdings=(
                *asked.situation.holdings,
                *(it for it in said.holdings if it.rule not in held),
            ),
            switched_on=(*asked.situation.switched_on, *said.switched_on),
            settings=tuple(it for it in said.settings if it.fact != "battle round"),
            space=said.space,
            board=said.board,
        )
        for role in Role:
            party = said.party(role)
            situation = situation.with_party(role, Party(plans=party.plans, uses=party.uses))
        given = [it.nation for it in said.holdings if it.rule in held]
        holders = book.nations_among(given) if given else holders_of(book, rule)
        setting = f'as in the example "{example.title}"' if example.title else "as in its example"
        for role in Role:
            ours, theirs = said.party(role), said.party(role.other)
            nation = ours.nation or asked.nation
            if nation in holders and book.side_of(theirs.nation) != book.side_of(nation):
                table, forces = (
                    Table(book, situation, nation, theirs.nation),
                    (ours.troops, theirs.troops),
                )
                fight = _fight_of(book, said)
                yield Occasion(fight, role, table, forces, setting=setting, is_as_told=True)


def _fight_of(book: Rulebook, said: Situation) -> str:
    troops = [it for role in Role for it in said.party(role).troops]
    facts = {it.fact for it in said.settings}
    if said.engagement not in ("", BATTLE):
        return said.engagement
    if "amphibious" in facts:
        return LANDING
    is_at_sea = "sea battle" in facts or any(book.units[it.unit].kind == SEA for it in troops)
    return SEA if is_at_sea else LAND
