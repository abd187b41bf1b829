"""The names that a file or a question may use, and the findings made while resolving it."""

import re
from collections import defaultdict
from collections.abc import Callable
from copy import copy
from functools import lru_cache
from typing import TypeVar, cast

from houserules.diagnostics import Code, Finding, Severity, Span, did_you_mean, nearest, suggest
from houserules.ir.atlas import Atlas
from houserules.ir.board import Board
from houserules.ir.clauses import Action
from houserules.ir.declarations import Definition, Named, Nation, Quantity, Region, Side, Tag, Unit
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Tie
from houserules.ir.spelling import plural, slug, unadorned
from houserules.ir.vocabulary import QUANTITIES
from houserules.resolve.elsewhere import whereabouts
from houserules.resolve.namesakes import PRIVATE
from houserules.syntax.tree import Tree, unquoted

D = TypeVar("D", bound=Named)

# For a set that is named but not loaded: its rules' full names, under their short ones.
Directory = Callable[[str], dict[str, str] | None]


@lru_cache(maxsize=4096)
def spelt(text: str) -> str:
    """The key under which a word of the vocabulary is looked up."""
    return "-".join("defense" if it == "defence" else it for it in slug(text).split("-"))


class Scope:
    def __init__(self, book: Rulebook, directory: Directory = lambda _: None) -> None:
        self.book = book
        self.findings: list[Finding] = []
        self.own_set = ""
        self.own_rules: dict[str, str] = {}  # Their full names, under their short ones.
        # Definitions are resolved on first use, so that their order in a file does not matter.
        self.deferred: dict[str, Callable[[], Definition | None]] = {}
        # Without its base, a file's names are all unknown, and saying so helps nobody.
        self.lacks_base = False
        self.faults = 0
        self._directory = directory
        self._names: dict[type, dict[str, Named]] = defaultdict(dict)
        self._other_spellings: dict[type, dict[str, str]] = defaultdict(dict)
        for declaration in QUANTITIES.values():
            self.declare(declaration)
        for rivals in book.declarations.values():
            self.declare(rivals[0][1])
        self.lay_out(book.board)
        # The names of actions, under each way to say them.
        self.actions: dict[str, str] = {}
        for action in (it.clause for it in book.provisions(Action)):
            self.declare_action(action.name, action.title, *action.aliases)

    def fork(self) -> "Scope":
        """One with the same names, in which lines can be tried without leaving a trace."""
        fork = copy(self)
        fork.findings, fork.deferred, fork.lacks_base = [], dict(self.deferred), False
        fork._names = defaultdict(dict, {kind: dict(it) for kind, it in self._names.items()})
        spellings = {kind: dict(it) for kind, it in self._other_spellings.items()}
        fork._other_spellings = defaultdict(dict, spellings)
        return fork

    def lay_out(self, board: Board) -> None:
        self.atlas = Atlas(board)
        for region in board.regions:
            self.declare(region)

    def declare_action(self, name: str, *spellings: str) -> None:
        self.actions = {spelt(it): name for it in spellings if it} | self.actions
        self.actions[spelt(name)] = name

    def report(self, code: Code, message: str, span: Span | None, hint: str = "") -> None:
        self.faults += 1
        if not (self.lacks_base and code is Code.UNKNOWN_NAME):
            self.findings.append(Finding(code, message, span, hint))

    def warn(self, code: Code, message: str, span: Span | None, hint: str = "") -> None:
        self.findings.append(Finding(code, message, span, hint, Severity.WARNING))

    def only(self, block: Tree, kind: str) -> Tree | None:
        """The line of a kind that a block may hold just once."""
        lines = block.lines(kind)
        for extra in lines[1:]:
            message = f"This was already said in line {lines[0].span.line}."
            self.report(Code.DEFINED_TWICE, message, extra.span, "Keep one of the two lines.")
        return lines[0] if lines else None

    def text(self, block: Tree, kind: str) -> str:
        line = self.only(block, kind)
        return line[0].text if line else ""

    # Declared names

    def declare(self, declaration: Named) -> None:
        kind, key = type(declaration), spelt(declaration.name)
        self._names[kind][key] = declaration
        spellings = [declaration.name, declaration.title, *declaration.aliases]
        match declaration:
            case Unit():
                spellings += [declaration.plural, *map(plural, spellings)]
                spellings.append(f"{declaration.name}s")
            case Nation():
                spellings += [declaration.called, declaration.adjective]
            case Side():
                spellings.append(declaration.adjective)
            case Region():
                spellings.append(re.sub(r"ies$", "y", declaration.name).removesuffix("s"))
        for spelling in filter(None, (*spellings, *map(unadorned, spellings))):
            # A later unit does not take over what players already call an earlier one.
            earlier = self._other_spellings[kind].setdefault(spelt(spelling), key)
            if earlier != key and kind in PRIVATE and key.endswith(f"-{spelt(spelling)}"):
                # Two sets have this word, so it must be said whose is meant.
                self._other_spellings[kind][spelt(spelling)] = ""

    def all(self, kind: type[D]) -> list[D]:
        return cast("list[D]", list(self._names[kind].values()))

    def exactly(self, kind: type[D], name: str) -> D | None:
        return cast("D | None", self._names[kind].get(spelt(name)))

    def lookup(self, kind: type[D], text: str) -> D | None:
        """A true name wins over another declaration's alias."""
        names, others, key = self._names[kind], self._other_spellings[kind], spelt(text)
        found = names.get(key) or names.get(others.get(key) or others.get(unadorned(key), ""))
        return cast("D | None", found)

    def units_beginning(self, letters: str) -> list[str]:
        """For each unit that some letters may be short for, the name of it that they begin."""
        short, found = spelt(unadorned(letters)), dict[str, str]()
        for spelling, key in self._other_spellings[Unit].items():
            if short and spelling.startswith(short):
                found.setdefault(key, spelling)
        return sorted(found.values())

    def find(self, kind: type[D], text: str, span: Span) -> D | None:
        """Like `lookup`, but reports a name that is unknown."""
        found = self.lookup(kind, text)
        if found is None:
            noun = kind.__name__.lower()
            message = f"This game has no {noun} called `{text}`."
            self.report(Code.UNKNOWN_NAME, message, span, self.hint(kind, text))
        return found

    def name_of(self, kind: type[D], tree: Tree) -> str:
        found = self.find(kind, tree.text, tree.span)
        return found.name if found else ""

    def hint(self, kind: type[D], text: str) -> str:
        names = [it.name for it in self.all(kind)]
        if self._other_spellings[kind].get(spelt(text)) == "":
            return did_you_mean(*(it for it in names if spelt(it).endswith(f"-{spelt(text)}")))
        if kind in (Unit, Nation) and (hint := whereabouts(kind.__name__.lower(), text)):
            return hint
        if kind is Unit and (longer := self.units_beginning(text)):
            return did_you_mean(*longer)
        alias = nearest(spelt(text), self._other_spellings[kind])
        meant = None if nearest(spelt(text), names) else alias
        return suggest(self._other_spellings[kind][meant] if meant else spelt(text), names)

    def definition(self, text: str) -> Definition | None:
        resolve = self.deferred.get(spelt(text))
        return resolve() if resolve else self.lookup(Definition, text)

    def holder(self, name: Tree) -> str:
        """A nation or a side."""
        found = self.lookup(Nation, name.text) or self.lookup(Side, name.text)
        if found is None:
            known = [it.name for it in (*self.all(Nation), *self.all(Side))]
            message = f"This game has no nation or side called `{name.text}`."
            hint = whereabouts("nation", name.text) or suggest(slug(name.text), known)
            self.report(Code.UNKNOWN_NAME, message, name.span, hint)
        return found.name if found else ""

    def space(self, name: Tree) -> str:
        found = self.atlas.find(name.text)
        if found is None:
            self.report_no_space(unquoted(name.span.text), name.span)
        return found or ""

    def report_no_space(self, text: str, span: Span) -> None:
        spaces = self.atlas.spaces
        spellings = {it.lower(): name for name in spaces for it in (*spaces[name].aliases, name)}
        longer = [it for it in spaces if re.search(rf"(?i)\b{re.escape(text)}(?!\w)", it)][:4]
        meant = longer or [spellings[it] for it in [nearest(text.lower(), spellings)] if it]
        hint = did_you_mean(*map(_as_written, meant))
        message = f"This game has no territory or sea zone called `{text}`."
        self.report(Code.UNKNOWN_NAME, message, span, hint if spaces else "It has no board.")

    def knows_rule(self, text: str) -> bool:
        name = slug(text)
        if name.removeprefix(f"{self.own_set}/") in self.own_rules or name in self.book.rules:
            return True
        return any(rule.short_name == name for rule in self.book.rules.values())

    def quantity(self, words: Tree) -> Quantity | None:
        return self.find(Quantity, words.text, words.span)

    @property
    def terms(self) -> list[str]:
        return [it.name for it in self.all(Definition)]

    @property
    def tags(self) -> set[str]:
        declared = {it.name for it in self.all(Tag)}
        return declared | {tag for unit in self.all(Unit) for tag in unit.tags}

    # Rules

    def rule(self, text: str, span: Span | None) -> str:
        """The full name of a rule, or an empty one after reporting why there is none."""
        home, _, short = slug(text).rpartition("/")
        if not home:
            return self._rule_called(short, span)
        names = self._rules_in(home)
        if names is None:
            known = [self.own_set, *self.book.sets]
            meant = nearest(home, filter(None, known))
            hint = did_you_mean(meant and f"{meant}/{short}") or suggest("", filter(None, known))
            self.report(Code.UNKNOWN_NAME, f"There is no rule set called `{home}`.", span, hint)
        elif short not in names:
            hint = suggest(f"{home}/{short}", [f"{home}/{name}" for name in names])
            self.report(Code.UNKNOWN_NAME, f"{home} has no rule called `{short}`.", span, hint)
        return (names or {}).get(short, "")

    def set_or_rule(self, text: str, span: Span | None) -> str:
        ruleset = self.book.sets.get(slug(text))
        return ruleset.name if ruleset and not ruleset.kind.is_game else self.rule(text, span)

    def _rules_in(self, home: str) -> dict[str, str] | None:
        if home == self.own_set:
            return self.own_rules
        if home not in self.book.sets:
            return self._directory(home)
        return self.book.sets[home].directory(self.book.sets.__getitem__)

    def _rule_called(self, short: str, span: Span | None) -> str:
        if own := self.own_rules.get(short):
            return own
        found = [rule for rule in self.book.rules.values() if rule.short_name == short]
        found = [rule for rule in found if rule.name in self.book.in_play] or found
        replaced = {name for rule in found for name in rule.linked(Tie.REPLACES, Tie.BASED_ON)}
        names = [rule.name for rule in found if rule.name not in replaced]
        if len(names) == 1:
            return names[0]
        if names:
            message = f"Several rules are called `{short}`."
            self.report(Code.AMBIGUOUS_NAME, message, span, f"Write {' or '.join(names)}.")
        else:
            hint = suggest(
                short, [*self.own_rules, *(it.short_name for it in self.book.rules.values())]
            )
            self.report(Code.UNKNOWN_NAME, f"This game has no rule called `{short}`.", span, hint)
        return ""


def _as_written(space: str) -> str:
    """In quotes if a sign or a small word in the name could be taken for part of the line."""
    is_plain = re.fullmatch(r"[^\W\d][\w-]*(?: (?:[^\W_a-z][\w-]*|(?:\w\.){2,}))*", space)
    return space if is_plain else f'"{space}"'
