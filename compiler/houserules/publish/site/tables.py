"""What players look up: the tables to roll on, and the order of play."""

from collections.abc import Iterator
from typing import NamedTuple

from houserules.ir.clauses import BATTLE, ROUND, TURN
from houserules.ir.declarations import Table
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.wording.nouns import Nouns
from houserules.wording.tables import table_paragraphs
from houserules.wording.voice import Voice


class RollTable(NamedTuple):
    rule: str
    paragraphs: list[str]


def roll_tables(book: Rulebook) -> Iterator[RollTable]:
    for name, rule in book.rules.items():
        for table in walk(rule.declarations, Table):
            voice = Voice.of_rule(Nouns(book.switching_on([name])), rule)
            yield RollTable(name, list(table_paragraphs(voice, table)))


def orders_of_play(book: Rulebook) -> dict[str, list[str]]:
    """The nations of a round, the phases of a turn and the steps of a battle, by title."""
    standing = {name: it[0].clause for name, it in book.sequences.items() if it}
    nations: list[str] = []
    for name in standing[ROUND].steps if ROUND in standing else ():
        if nation := book.nations.get(name):
            is_joined = nations and name in standing[ROUND].joined
            nations.append(f"{nations.pop()} with {nation.title}" if is_joined else nation.title)
    phases = book.arranged(standing[TURN].steps, book.phases) if TURN in standing else []
    orders = {
        ROUND: nations,
        TURN: [it.title for it in phases],
        BATTLE: [it.title for it in book.engagements[BATTLE]],
    }
    return {name: titles for name, titles in orders.items() if titles}
