"""A board, as its file describes it."""

from houserules.ir.clauses import Border
from houserules.ir.declarations import Region
from houserules.ir.expressions import NOBODY
from houserules.ir.node import Node


class Space(Node):
    """`owner` is the nation whose colour is printed on it."""

    name: str
    kind: str
    borders: tuple[str, ...]
    aliases: tuple[str, ...] = ()
    value: int = 0
    owner: str = NOBODY
    is_capital: bool = False


class Stack(Node):
    nation: str
    space: str
    unit: str
    count: int


class Treasury(Node):
    nation: str
    cash: int


class Conquest(Node):
    nation: str
    spaces: tuple[str, ...]


class Setup(Node):
    """A nation with no treasury has no money in this game."""

    name: str
    treasuries: tuple[Treasury, ...] = ()
    conquests: tuple[Conquest, ...] = ()
    stacks: tuple[Stack, ...] = ()


class Board(Node):
    """The first set-up is the usual one."""

    spaces: tuple[Space, ...] = ()
    canals: tuple[Border, ...] = ()
    regions: tuple[Region, ...] = ()
    setups: tuple[Setup, ...] = ()
