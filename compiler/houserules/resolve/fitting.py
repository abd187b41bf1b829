"""Rules in a game that they were not written for: what is kept of them, and what is said."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from houserules.diagnostics import Code, Finding, Severity, Span
from houserules.ir.clauses import (
    ROUND,
    TURN,
    Action,
    Border,
    Change,
    Clause,
    Permission,
    Sequence,
    Skip,
    Trigger,
)
from houserules.ir.declarations import (
    Ability,
    Engagement,
    Phase,
    Procedure,
    Quantity,
    Region,
    Step,
    Tag,
    Unit,
    Withdrawal,
)
from houserules.ir.effects import As, Effect, ForEach, If, May, Statement, Verb
from houserules.ir.expressions import ALL_UNITS, Figure, Symbol, Type, Units
from houserules.ir.node import Node, rewrite, walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule
from houserules.ir.vocabulary import ACTS, CHOICES, QUANTITIES
from houserules.ir.vocabulary.events import EVENTS, end_of
from houserules.resolve.mentions import essentials, powers

_OCCASIONS = (Step, Phase, Procedure, Engagement, Withdrawal)


def fit(book: Rulebook) -> tuple[Rulebook, list[Finding]]:
    """Warns of clauses that name what this game lacks, and takes out those that cannot run."""
    fitter = _Fitter(book)
    rules = {name: fitter.fitted(rule) for name, rule in book.rules.items()}
    return replace(book, rules=rules), [*fitter.findings, *fitter.lost_pieces()]


def _either(names: Iterable[str]) -> str:
    *rest, last = (f"`{it}`" for it in dict.fromkeys(names))
    return f"{', '.join(rest)} or {last}" if rest else last


class _Fitter:
    def __init__(self, book: Rulebook) -> None:
        self._book = book
        self.findings: list[Finding] = []

    def fitted(self, rule: Rule) -> Rule:
        is_foreign = self._book.sets[rule.set].home not in self._book.editions
        if is_foreign:
            self._check_standing(rule)
            rule = self._on_this_board(rule)
        # An edition that is played as it stands has all that it names.
        if rule.set in self._book.editions and not self._thinnings:
            return rule
        clauses = tuple(filter(None, (self._clause(rule, it) for it in rule.clauses)))
        for clause in clauses if is_foreign else ():
            self._check_words(rule, clause)
        return replace(rule, clauses=clauses)

    def lost_pieces(self) -> Iterator[Finding]:
        """Those of the board's set-ups whose unit has gone with a dropped rule."""
        book = self._book
        for rule in self._thinnings:
            gone = self._lacking(Unit, (it.name for it in walk(rule.declarations, Unit)))
            stacks = (it for setup in book.board.setups for it in setup.stacks)
            if units := [it.unit for it in stacks if it.unit in gone]:
                drops = (it for each in book.program.sets for it in each.drops)
                span = next((it.span for it in drops if it.name == rule.name), rule.span)
                message = f"This game has no unit {_either(units)}, so the set-up leaves it out."
                hint = f"To keep those pieces, keep {rule.name}."
                yield Finding(
                    Code.DOES_NOT_FIT, message, span, hint, Severity.WARNING, (rule.name,)
                )

    @cached_property
    def _thinnings(self) -> list[Rule]:
        """The edition's rules that were dropped, and took a name with them."""
        book = self._book
        return [
            rule
            for name, rule in book.known_rules.items()
            if name not in book.rules and rule.set in book.editions
            if any((type(it), it.name) not in book.declarations for it in rule.declarations)
        ]

    @cached_property
    def _groups(self) -> set[str]:
        tags = (tag for unit in self._book.units.values() for tag in unit.tags)
        return {ALL_UNITS, *CHOICES[Type.KIND], *self._book.declared(Tag), *tags}

    def _lacking(self, kinds: type | tuple[type, ...], names: Iterable[str]) -> list[str]:
        each, known = kinds if isinstance(kinds, tuple) else (kinds,), self._book.declarations
        return [it for it in names if not any((kind, it) in known for kind in each)]

    def _absent(self, holders: Iterable[str]) -> list[str]:
        return [it for it in holders if it not in self._book.nations and it not in self._book.sides]

    def _warn(self, rule: Rule, message: str, span: Span | None, hint: str = "") -> None:
        home = self._book.sets[rule.set].home
        if home in self._book.editions:
            usual = "Keep the rule that declares it, or drop this one too."
        else:
            usual = f"It was written for {home}. To play without the rule, add `drop {rule.name}`."
        self.findings.append(
            Finding(Code.DOES_NOT_FIT, message, span, hint or usual, Severity.WARNING, (rule.name,))
        )

    def _lacks(self, rule: Rule, line: Node, noun: str, names: list[str], result: str) -> None:
        """`{}` in the result is `it` or `them`."""
        if names:
            result = result.format("them" if len(set(names)) > 1 else "it")
            what = f"{noun} {_either(names)}".strip()
            self._warn(rule, f"This game has no {what}, so {result}.", line.span)

    # What cannot run

    def _clause(self, rule: Rule, clause: Clause) -> Clause | None:
        if isinstance(clause, Sequence):
            return self._sequence(rule, clause)
        if isinstance(clause, Trigger | Action) and any(
            self._has_no_pieces(it) for it in walk(clause, Effect)
        ):
            clause = replace(clause, effects=self._pruned(rule, clause.effects))
            if not clause.effects:
                return None
        for kind, name in essentials(clause):
            if self._lacking(kind, [name]):
                self._lacks(rule, clause, kind.__name__.lower(), [name], "this line does nothing")
                return None
        units = self._lacking(Unit, (name for it in walk(clause, Units) for name in it.named))
        self._lacks(rule, clause, "unit", units, "this line does nothing for {}")
        occasions = self._lacking(_OCCASIONS, _occasions(clause))
        self._lacks(rule, clause, "", occasions, "this line does nothing then")
        printed = {it.name for it in self._book.board.regions}
        regions = self._lacking(Region, _named(clause, Type.REGION))
        regions = [it for it in regions if it not in printed]
        self._lacks(rule, clause, "region", regions, "no space is in {}")
        return clause

    def _has_no_pieces(self, line: Effect) -> bool:
        return line.verb is Verb.PLACE and bool(
            self._lacking(Unit, line.units.named) or self._absent(line.units.nations)
        )

    def _pruned(self, rule: Rule, lines: tuple[Statement, ...]) -> tuple[Statement, ...]:
        """Without the lines that place pieces which this game lacks. The others still happen."""
        kept: list[Statement] = []
        for line in lines:
            if isinstance(line, Effect) and self._has_no_pieces(line):
                units = self._lacking(Unit, line.units.named)
                noun, names = ("unit", units) if units else ("nation", [*line.units.nations])
                self._lacks(rule, line, noun, names, "these pieces are left out")
            elif isinstance(line, If | May):
                body, otherwise = self._pruned(rule, line.body), self._pruned(rule, line.otherwise)
                kept += [replace(line, body=body, otherwise=otherwise)] if body or otherwise else []
            elif isinstance(line, ForEach | As):
                body = self._pruned(rule, line.body)
                kept += [replace(line, body=body)] if body else []
            else:
                kept.append(line)
        return tuple(kept)

    def _sequence(self, rule: Rule, order: Sequence) -> Sequence:
        book = self._book
        if order.name != ROUND:
            kind = Phase if order.name == TURN else Step
            gone = self._lacking(kind, order.steps)
            if rule.set not in book.editions:
                self._lacks(rule, order, kind.__name__.lower(), gone, "this order goes without {}")
            return order
        gone = self._absent(order.steps)
        self._lacks(rule, order, "nation", gone, "this order goes without {}")
        is_foreign = book.sets[rule.set].home not in book.editions
        natives = (
            it.name for it in book.nations.values() if book.declarer(it).set in book.editions
        )
        if is_foreign and (idle := [it for it in natives if it not in order.steps]):
            hint = (
                f"Write a `sequence round` with all nations in a rule that `replaces {rule.name}`."
            )
            message = f"This order gives no turn to {_either(idle)}."
            self._warn(rule, message, order.span, hint)
        # A nation whose partner is gone must not join the turn before.
        joined, has_partner = [], False
        for nation in order.steps:
            has_partner &= nation in order.joined
            joined += [nation] if has_partner and nation not in gone else []
            has_partner |= nation not in gone
        steps = tuple(it for it in order.steps if it not in gone)
        return replace(order, steps=steps, joined=tuple(joined))

    # What runs, but means less than it did at home

    def _check_standing(self, rule: Rule) -> None:
        absent = self._absent(rule.holders)
        is_idle = len(absent) == len(rule.holders)
        result = "nobody has this rule" if is_idle else "this rule does nothing for {}"
        self._lacks(rule, rule, "nation", absent, result)
        for gift in rule.gifts:
            self._lacks(rule, gift, "nation", self._absent([gift.nation]), "this gives nothing")
        if rule.held_as and self._is_elsewhere(rule.held_as):
            message = f"This game has no {rule.held_as}, so this variant of it cannot be gained."
            self._warn(rule, message, rule.span, f"Add `use {rule.held_as}` to the header.")

    def _is_elsewhere(self, name: str) -> bool:
        """Whether a rule has stayed behind in another edition."""
        book, home = self._book, name.partition("/")[0]
        is_of_an_edition = home in book.sets and book.sets[home].kind.is_game
        return is_of_an_edition and home not in book.editions and name not in book.rules

    def _check_words(self, rule: Rule, clause: Clause) -> None:
        def quantities(names: Iterable[str]) -> list[str]:
            return self._lacking(Quantity, (it for it in names if it not in QUANTITIES))

        changed = quantities(it.quantity for it in walk(clause, Change))
        read = quantities(it.quantity for it in walk(clause, Figure) if it.quantity not in changed)
        acts = [it.act for it in walk(clause, Permission)] + _named(clause, Type.ACT)
        acts = self._lacking((Ability, Withdrawal), (it for it in acts if it not in ACTS))
        tags = [it for units in walk(clause, Units) for it in units.groups]
        phases = self._lacking(Phase, _named(clause, Type.PHASE))
        rules = [it for it in _named(clause, Type.RULE) if self._is_elsewhere(it)]
        for noun, names, result in (
            ("nation", self._absent(powers(clause)), "this line does nothing for {}"),
            ("quantity", changed, "none of the edition's rules reads {}"),
            ("quantity", read, "none of the edition's rules changes {}"),
            ("act", acts, "none of the edition's rules asks about {}"),
            ("tag", [it for it in tags if it not in self._groups], "no unit has {}"),
            ("phase", phases, "a turn never comes to {}"),
            ("rule", rules, "nobody has {}"),
        ):
            self._lacks(rule, clause, noun, names, result)

    def _on_this_board(self, rule: Rule) -> Rule:
        """Another board may know a space by the same name as a second spelling."""
        missing: dict[Span | None, list[str]] = {}

        def place(name: str, span: Span | None) -> str:
            if not (found := self._book.atlas.find(name)):
                missing.setdefault(span, []).append(name)
            return found or name

        def moved(line: Node) -> Node:
            def symbol(it: Symbol) -> Symbol:
                is_space = it.type is Type.SPACE
                return replace(it, name=place(it.name, line.span)) if is_space else it

            if isinstance(line, Region | Border):
                line = replace(line, spaces=tuple(place(it, line.span) for it in line.spaces))
            if isinstance(line, Border):
                line = replace(line, gates=tuple(place(it, line.span) for it in line.gates))
            return rewrite(line, Symbol, symbol) if _named(line, Type.SPACE) else line

        declarations, clauses = rewrite((rule.declarations, rule.clauses), Node, moved)
        regions = {it.span: it.name for it in rule.declarations if isinstance(it, Region)}
        for span, names in missing.items():
            they = "they are" if len(set(names)) > 1 else "it is"
            message = f"This board has no space {_either(names)}, so {they} left out here."
            tuning = f"set {regions.get(span)} of {rule.name} to SPACES"
            hint = f"To name others, add `{tuning}` to the header." if span in regions else ""
            self._warn(rule, message, span, hint)
        return replace(rule, declarations=declarations, clauses=clauses)


def _named(root: Node, kind: Type) -> list[str]:
    return [it.name for it in walk(root, Symbol) if it.type is kind]


def _occasions(clause: Clause) -> tuple[str, ...]:
    """The phases and other declared events for which a clause waits."""
    if isinstance(clause, Action | Skip):
        return clause.phases
    if isinstance(clause, Trigger) and clause.event not in EVENTS:
        return (clause.event.removeprefix(end_of("")),)
    return ()
