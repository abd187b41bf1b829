"""Rules, the sets that hold them, and the recipe that makes a game of sets."""

from collections.abc import Callable
from enum import StrEnum

from houserules.ir.board import Board
from houserules.ir.clauses import Clause
from houserules.ir.declarations import Declaration
from houserules.ir.expressions import Parameter
from houserules.ir.node import Node
from houserules.ir.situation import Example, Holding
from houserules.ir.tuning import Tuning


class Reference(Node):
    """A set or one rule, by its full name."""

    name: str

    @property
    def set(self) -> str:
        return self.name.partition("/")[0]

    @property
    def is_rule(self) -> bool:
        return "/" in self.name


class Tie(StrEnum):
    OVERRIDES = "overrides"
    YIELDS_TO = "yields to"
    REPLACES = "replaces"
    BASED_ON = "based on"
    REQUIRES = "requires"
    EXCLUDES = "excludes"
    BEFORE = "before"
    AFTER = "after"
    COMBINES_WITH = "combines with"


class Link(Node):
    tie: Tie
    rule: str


class Acquired(StrEnum):
    TECHNOLOGY = "technology"
    ADVANTAGE = "advantage"


class Rule(Node):
    """`holders` are nations and sides; none means everyone.

    A variant of a technology is `held_as` the original: whoever has that one has the variant.
    """

    name: str
    title: str
    section: str = ""
    holders: tuple[str, ...] = ()
    optional: bool = False
    acquired: Acquired | None = None
    held_as: str = ""
    repeatable: bool = False
    links: tuple[Link, ...] = ()
    gifts: tuple[Holding, ...] = ()
    notes: tuple[str, ...] = ()
    readings: tuple[str, ...] = ()
    parameters: tuple[Parameter, ...] = ()
    declarations: tuple[Declaration, ...] = ()
    clauses: tuple[Clause, ...] = ()
    examples: tuple[Example, ...] = ()

    @property
    def set(self) -> str:
        return self.name.partition("/")[0]

    @property
    def short_name(self) -> str:
        return self.name.partition("/")[2]

    def linked(self, *ties: Tie) -> list[str]:
        return [link.rule for link in self.links if link.tie in ties]

    def is_tied(self, tie: Tie, other: "Rule") -> bool:
        """For a tie that is mutual, whichever of the two states it."""
        return other.name in self.linked(tie) or self.name in other.linked(tie)


class Preference(Node):
    winner: str
    loser: str


class Pairing(Node):
    """A header's way to give a rule a link, which serves for borrowed rules too."""

    rule: str
    link: Link


class SetKind(StrEnum):
    FOUNDATION = "foundation"
    EDITION = "edition"
    CONVENTION = "convention"
    HOUSE = "ruleset"

    @property
    def is_game(self) -> bool:
        return self in (SetKind.FOUNDATION, SetKind.EDITION)


class RuleSet(Node):
    """One file, with its names resolved against its own base."""

    name: str
    title: str
    kind: SetKind = SetKind.HOUSE
    base: str = ""
    author: str = ""
    version: str = ""
    about: str = ""
    uses: tuple[Reference, ...] = ()
    drops: tuple[Reference, ...] = ()
    gifts: tuple[Holding, ...] = ()
    preferences: tuple[Preference, ...] = ()
    pairings: tuple[Pairing, ...] = ()
    tunings: tuple[Tuning, ...] = ()
    board: Board | None = None
    rules: tuple[Rule, ...] = ()

    @property
    def home(self) -> str:
        """The edition that it was written for."""
        return self.name if self.kind.is_game else self.base

    def directory(self, set_called: Callable[[str], "RuleSet"]) -> dict[str, str]:
        """Full names of rules, under their short ones. A derived edition has its base's too."""
        is_derived = self.kind.is_game and self.base
        inherited = set_called(self.base).directory(set_called) if is_derived else {}
        return inherited | {rule.short_name: rule.name for rule in self.rules}


class Recipe(Node):
    """A game as it was asked for: its `subjects`, and what this call changes about them."""

    subjects: tuple[Reference, ...]
    base: str
    added: tuple[Reference, ...] = ()
    dropped: tuple[Reference, ...] = ()
    preferences: tuple[Preference, ...] = ()
    tunings: tuple[Tuning, ...] = ()


class Program(Node):
    """What `compile` writes: a recipe with every set that it needs."""

    recipe: Recipe
    sets: tuple[RuleSet, ...]
