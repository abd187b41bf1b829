"""Sets to one rulebook: which rules are in the game, and which of them are switched on."""

from dataclasses import replace

from houserules.diagnostics import Finding
from houserules.ir.declarations import Named, Table
from houserules.ir.expressions import Symbol, Type
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Program, Reference, Rule, RuleSet, Tie
from houserules.resolve.fitting import fit
from houserules.resolve.mentions import mentions
from houserules.resolve.namesakes import kept_apart
from houserules.resolve.soundness import unsound


def link(program: Program) -> tuple[Rulebook, list[Finding]]:
    book, misfits = fit(gather(program))
    findings = [*misfits, *unsound(book)]
    if all(it.is_rule for it in program.recipe.subjects):
        # Whoever asks about single rules is not warned of those that merely came along.
        asked = set(book.subjects)
        findings = [it for it in findings if it.is_error or asked.intersection(it.rules)]
    return book, findings


def editions_of(program: Program) -> list[str]:
    """The game's edition, after those that it is derived from."""
    bases, name = {it.name: it.base for it in program.sets}, program.recipe.base
    editions: list[str] = []
    while name in bases and name not in editions:
        editions.insert(0, name)
        name = bases[name]
    return editions


def gather(program: Program) -> Rulebook:
    recipe, editions = program.recipe, editions_of(program)
    program = kept_apart(program, editions)
    basket = _Basket({ruleset.name: ruleset for ruleset in program.sets})
    for reference in (*map(Reference, editions), *recipe.subjects, *recipe.added):
        basket.take(reference)
    basket.complete()
    asked_for = {it.name for it in (*recipe.subjects, *recipe.added)}
    drops = {it.name for ruleset in basket.whole for it in ruleset.drops} - asked_for
    drops |= {it.name for it in recipe.dropped}
    rules = {name: it for name, it in basket.rules.items() if not {name, it.set} & drops}
    for pairing in (it for each in program.sets for it in each.pairings if it.rule in rules):
        rule = rules[pairing.rule]
        rules[rule.name] = replace(rule, links=(*rule.links, pairing.link))
    # The nearer to the game a set is, the later it has its say.
    sayers = [*basket.whole[: len(editions)], *reversed(basket.whole[len(editions) :])]
    tunings = [*(it for ruleset in sayers for it in ruleset.tunings), *recipe.tunings]
    book = Rulebook(
        program=program,
        editions=tuple(editions),
        rules=rules,
        in_play=frozenset(basket.switched_on & rules.keys()),
        gifts=tuple(gift for ruleset in basket.whole for gift in ruleset.gifts),
        preferences=(
            *(it for each in program.sets for it in each.preferences),
            *recipe.preferences,
        ),
        subjects=tuple(name for name in _subjects(program, editions) if name in rules),
    )
    return book.tuned(tunings)


def _subjects(program: Program, editions: list[str]) -> list[str]:
    """The rules that were asked about: not the base game's, unless that is what was asked for."""
    sets = {ruleset.name: ruleset for ruleset in program.sets}
    basket = _Basket(sets)
    for reference in (*program.recipe.subjects, *program.recipe.added):
        if reference.name in editions:
            for edition in reversed(editions):
                basket.take(Reference(edition))
        basket.take(reference)
    return list(basket.rules)


class _Basket:
    def __init__(self, sets: dict[str, RuleSet]) -> None:
        self._sets = sets
        self._known = {rule.name: rule for ruleset in sets.values() for rule in ruleset.rules}
        self.whole: list[RuleSet] = []
        self.rules: dict[str, Rule] = {}
        self.switched_on: set[str] = set()
        self._singles: list[Rule] = []

    def take(self, reference: Reference) -> None:
        if rule := self._known.get(reference.name):
            if all(rule is not it for it in self._singles):
                self._singles.append(rule)
                self.rules[rule.name] = rule
                self.switched_on.add(rule.name)
        elif (ruleset := self._sets.get(reference.name)) and ruleset not in self.whole:
            self.whole.append(ruleset)
            self.rules |= {rule.name: rule for rule in ruleset.rules}
            self.switched_on |= {rule.name for rule in ruleset.rules if not rule.optional}
            for used in ruleset.uses:
                self.take(used)

    def complete(self) -> None:
        """Brings what is given away, and what the rules that were taken singly rely on."""
        givers: list[RuleSet | Rule] = [*self.whole, *self.rules.values()]
        for giver in givers:
            is_live = isinstance(giver, RuleSet) or giver.name in self.switched_on
            for gift in giver.gifts:
                if is_live or gift.rule not in self.rules:
                    self.take(Reference(gift.rule))
        for rule in [it for it in self.rules.values() if it.name in self.switched_on]:
            parents = (self._known[it] for it in rule.linked(Tie.BASED_ON) if it in self._known)
            for name in (it for parent in parents for it in parent.linked(Tie.REQUIRES)):
                if name not in self.rules:
                    self.take(Reference(name))
        # The list grows as the loop takes more.
        for rule in self._singles:
            prizes = walk(tuple(walk(rule.declarations, Table)), Symbol)
            given = [gift.rule for gift in rule.gifts]
            given += [it.name for it in prizes if it.type is Type.RULE]
            for name in (*rule.linked(Tie.REQUIRES), *given, *filter(None, [rule.held_as])):
                self.take(Reference(name))
            for kind, name in mentions(rule.clauses):
                if declarer := self._missing_declarer(kind, name):
                    self.take(Reference(declarer.name))

    def _missing_declarer(self, kind: type[Named], name: str) -> Rule | None:
        declarers = [
            rule
            for rule in self._known.values()
            if any(type(it) is kind and it.name == name for it in rule.declarations)
        ]
        if any(rule.name in self.switched_on for rule in declarers):
            return None
        # An edition's units come all together, so one of them cannot be borrowed.
        return next((rule for rule in declarers if not self._sets[rule.set].kind.is_game), None)
