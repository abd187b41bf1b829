"""`given` lines and the options that abbreviate them, to one `Situation`."""

from typing import Any

from houserules.diagnostics import Code, suggest
from houserules.ir.declarations import Engagement, Nation, Phase, Quantity, Step, Unit, Withdrawal
from houserules.ir.expressions import (
    ALWAYS,
    NOBODY,
    RESERVE,
    Expression,
    Fact,
    Figure,
    Number,
    Of,
    Role,
    Symbol,
    Type,
)
from houserules.ir.situation import (
    Approach,
    Control,
    Holding,
    Plan,
    Presence,
    Setting,
    Situation,
    Stated,
    Troop,
)
from houserules.ir.spelling import slug
from houserules.ir.vocabulary import FACTS, Needs
from houserules.record import replace
from houserules.resolve.contexts import AT_HAND, needs_of
from houserules.resolve.expressions import Resolver
from houserules.resolve.scope import Scope
from houserules.resolve.selections import describe, one_unit
from houserules.syntax.tree import Tree

_ASKING = Needs.QUESTION | Needs.SETTLED_FIGURES
_SETTABLE = {slug(fact.name): fact for fact in FACTS.values() if fact.assumed}
_DAMAGED: Expression = Fact("damaged")
_FROM_START = "starting position"
_ENGAGEMENTS = {
    "attacks with": (Role.ATTACKER, Approach.DIRECT),
    "lands": (Role.ATTACKER, Approach.DIRECT),
    "attacks overland with": (Role.ATTACKER, Approach.OVERLAND),
    "bombards with": (Role.ATTACKER, Approach.OFFSHORE),
    "defends with": (Role.DEFENDER, Approach.DIRECT),
}


class Describer:
    """Gathers what is said about a situation."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.resolver = Resolver(scope, offers=_ASKING)
        self.situation = Situation()

    def givens(self, lines: list[Tree]) -> None:
        # Orders may name a nation, whose role is known only once the forces are.
        for line in sorted(
            lines, key=lambda line: line.kind in ("loses", "keeps", "uses", "plans")
        ):
            match line.kind:
                case "engages":
                    self._engage(line)
                case "has":
                    self._have(line[0], line[1], line.parts[2])
                case "lacks":
                    for rule in line[1].items:
                        self._extend(lacks=self._holding(line[0], rule))
                case "holds" | "took":
                    self._control(line)
                case "in_play":
                    name = self.scope.rule(line[0].text, line[0].span)
                    self._extend(
                        **{"switched_off" if "not" in line[1].text else "switched_on": name}
                    )
                case "loses":
                    self.order_losses(self.role(line[0]), line[1])
                case "uses":
                    role = self.role(line[0])
                    rules = (self.scope.rule(it.text, it.span) for it in line[1].items)
                    self._amend(role, uses=(*self.situation.party(role).uses, *rules))
                case "keeps":
                    self._amend(self.role(line[0]), kept=self.resolver.units(line[1]))
                case "plans":
                    self.plan(self.role(line[0]), line[1], line.parts[2], line.parts[3])
                case _ if line.parts[1] or self._is_kept(line[0].text):
                    self._figure(line[0], line.parts[1], line.parts[2])
                case _:
                    self.state(line[0].text, line.parts[2], line[0])

    def _have(self, who: Tree, force: Tree, site: Tree | None) -> None:
        """Pieces in a space, or else technologies and cash."""
        scope = self.scope
        if site:
            space = RESERVE if site.text == RESERVE else scope.space(site)
            is_none = force.span.text.lower() in ("nothing", "no units")
            troops = () if is_none else self.troops(force)
            nation = scope.name_of(Nation, who)
            self._extend(board=Presence(nation, space, troops, span=force.span))
            return
        for count, words, _ in (it.parts for it in force.items):
            assert words
            if count and self._is_kept(words.text):
                self._figure(words, who, count)
            elif count or (scope.lookup(Unit, words.text) and not scope.knows_rule(words.text)):
                hint = "Add `in SPACE`, or `in reserve` for units that are bought but not placed."
                scope.report(Code.INCOMPLETE, "Where are these units?", force.span, hint)
            else:
                self.hold(who, words)

    def _control(self, line: Tree) -> None:
        nation = NOBODY if line[0].text == NOBODY else self.scope.name_of(Nation, line[0])
        spaces = tuple(map(self.scope.space, line[1].items))
        self._extend(board=Control(nation, spaces, line.kind == "took", span=line.span))

    def _is_kept(self, name: str) -> bool:
        quantity = self.scope.lookup(Quantity, name)
        return bool(quantity and not quantity.per_unit) and slug(name) not in _SETTABLE

    def _figure(self, name: Tree, of: Tree | None, value: Tree | None) -> None:
        scope, quantity = self.scope, self.scope.quantity(name)
        if quantity is None:
            return
        if quantity.per_unit or value is None:
            message = f"`{name.text}` {'cannot be given' if value else 'needs a value'}."
            scope.report(Code.WRONG_KIND, message, name.span, "" if value else "Add `is 2`.")
            return
        target: Figure | Of = Figure(quantity.name)
        if of:
            needs = needs_of(scope, target)
            kind = next((it for it, need in AT_HAND.items() if need & needs), Type.NATION)
            target = Of(target, self.resolver.symbol(kind, of.text, of.span), kind)
        if quantity.type is Type.NUMBER:
            amount: Expression = Number.of(self.resolver.whole_number(value))
        elif quantity.type is Type.TRUTH:
            amount = self.resolver.condition(value)
        else:
            amount = self.resolver.symbol(quantity.type, value.text, value.span)
        self._extend(board=Stated(target, amount, span=name.span))

    def _engage(self, line: Tree) -> None:
        role, approach = _ENGAGEMENTS[line[1].text]
        nation = "" if line[0].text == role else self.scope.name_of(Nation, line[0])
        if nation and not self.situation.party(role).nation:
            self._amend(role, nation=nation)
        self.field(role, line[2], approach, nation)
        if line[1].text == "lands":
            self.affirm("amphibious")

    def field(self, role: Role, force: Tree, approach: Approach, nation: str = "") -> None:
        troops = [
            replace(troop, approach=approach, nation=troop.nation or nation)
            for troop in self.troops(force)
        ]
        self._amend(role, troops=(*self.situation.party(role).troops, *troops))
        if approach is not Approach.DIRECT:
            self.affirm("amphibious")

    def troops(self, force: Tree) -> tuple[Troop, ...]:
        return tuple(map(self._troop, force.items))

    def _troop(self, tree: Tree) -> Troop:
        count, words, hits = tree.parts[0], tree[1], tree.parts[2]
        units = describe(self.scope, words.items, words.span)
        nations = [it for it in units.nations if self.scope.exactly(Nation, it)]
        facts = (trait for trait in units.traits if isinstance(trait, Fact))
        marks = [it.argument.name for it in facts if isinstance(it.argument, Symbol)]
        is_damaged = _DAMAGED in units.traits
        if units.whose or len(units.nations + units.traits) > len(nations[:1] + marks) + is_damaged:
            message = "In a force, only a nation, a mark and `damaged` may stand before a unit."
            self.scope.report(Code.WRONG_KIND, message, words.span)
        return Troop(
            one_unit(self.scope, units),
            self.resolver.whole_number(count) if count else 1,
            "".join(nations),
            is_damaged,
            self.resolver.whole_number(hits, least=1) if hits else 0,
            marks=tuple(sorted(marks)),
            span=tree.span,
        )

    def hold(self, nation: Tree, rule: Tree) -> None:
        self._extend(holdings=self._holding(nation, rule))

    def _holding(self, nation: Tree, rule: Tree) -> Holding:
        holder, name = self.scope.holder(nation), self.scope.rule(rule.text, rule.span)
        return Holding(holder, name, span=rule.span)

    def order_losses(self, role: Role, units: Tree) -> None:
        *groups, link = units.parts
        if link:
            self.scope.report(Code.SYNTAX, "An order of loss is a plain list.", link.span)
        order = (self.scope.name_of(Unit, group[1]) for group in groups if group)
        self._amend(role, losses=tuple(order))

    def plan(self, role: Role, withdrawal: Tree, after: Tree | None, below: Tree | None) -> None:
        first = self.resolver.whole_number(after, least=1) if after else 1
        fewest = self.resolver.whole_number(below, least=1) if below else 0
        plan = Plan(self.scope.name_of(Withdrawal, withdrawal), first, fewest)
        self._amend(role, plans=(*self.situation.party(role).plans, plan))

    def affirm(self, fact: str) -> None:
        self._extend(settings=Setting(fact, ALWAYS))

    def state(self, subject: str, value: Tree | None, where: Tree) -> None:
        """`battle round is 2`, `attacker is uk`, or a plain `amphibious`."""
        fact = _SETTABLE.get(slug(subject))
        if value and subject in tuple(Role):
            self._amend(Role(subject), nation=self.scope.name_of(Nation, value))
        elif value and subject in ("nation", "turn"):
            self.situation = replace(self.situation, nation=self.scope.name_of(Nation, value))
        elif value and subject == "phase":
            self.situation = replace(self.situation, phase=self.scope.name_of(Phase, value))
        elif value and subject == "step":
            self.situation = replace(self.situation, step=self.scope.name_of(Step, value))
        elif value and subject == "fight":
            fight = self.scope.name_of(Engagement, value)
            self.situation = replace(self.situation, engagement=fight)
        elif value and subject in ("space", "territory"):
            self.situation = replace(self.situation, space=self.scope.space(value))
        elif not value and subject == _FROM_START:
            self.situation = replace(self.situation, from_start=True)
        elif fact is None:
            known = [*(it.name for it in _SETTABLE.values()), *Role, "nation", "phase", "space"]
            known += [
                "step",
                "fight",
                _FROM_START,
                *(it.name for it in self.scope.all(Quantity) if it.is_counter),
            ]
            message = f"`{subject}` is not a fact that can be given."
            self.scope.report(Code.UNKNOWN_NAME, message, where.span, suggest(subject, known))
        elif (fact.type is Type.TRUTH) == bool(value):
            model = fact.name if value else f"{fact.name} is 2"
            message = f"`{fact.name}` {'takes no' if value else 'needs a'} value."
            self.scope.report(Code.WRONG_KIND, message, where.span, f"Write `{model}`.")
        elif value and isinstance(fact.assumed, Number):
            number = self.resolver.whole_number(value, least=int(fact.assumed.value))
            self._extend(settings=Setting(fact.name, Number.of(number)))
        else:
            self.affirm(fact.name)

    def role(self, who: Tree) -> Role:
        if who.text in tuple(Role):
            return Role(who.text)
        nation = self.scope.name_of(Nation, who)
        for role in Role:
            party = self.situation.party(role)
            if nation in (party.nation, *(troop.nation for troop in party.troops)):
                return role
        for role in Role:
            usual = [it.clause.value for it in self.scope.book.changes(f"usual {role}")]
            if not self.situation.party(role).nation and Symbol(Type.NATION, nation) in usual:
                return role
        if nation:
            hint = "Write `attacker` or `defender`."
            self.scope.report(Code.SITUATION, f"{who.text} is not in this battle.", who.span, hint)
        return Role.ATTACKER

    def _amend(self, role: Role, **changes: Any) -> None:
        party = replace(self.situation.party(role), **changes)
        self.situation = self.situation.with_party(role, party)

    def _extend(self, **items: Any) -> None:
        longer: Any = {name: (*getattr(self.situation, name), it) for name, it in items.items()}
        self.situation = replace(self.situation, **longer)
