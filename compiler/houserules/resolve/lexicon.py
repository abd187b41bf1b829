"""What a run of words names, and what to say if it names nothing."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from houserules.diagnostics import Code, Span, did_you_mean, opposite, suggest
from houserules.ir import expressions as ir
from houserules.ir.clauses import BATTLE
from houserules.ir.declarations import (
    Ability,
    Definition,
    Engagement,
    Mark,
    Named,
    Nation,
    Phase,
    Quantity,
    Region,
    Side,
    State,
    Step,
    Unit,
    Withdrawal,
)
from houserules.ir.expressions import Expression, Type
from houserules.ir.vocabulary import ACTS, CHOICES, FACTS, FactEntry
from houserules.record import replace
from houserules.resolve.contexts import AT_HAND, needs_of
from houserules.resolve.scope import Scope, spelt
from houserules.resolve.selections import extent, said
from houserules.syntax.tree import Tree, unquoted


class Typed(NamedTuple):
    expression: Expression
    type: Type | None


FAULTY = Typed(ir.ZERO, None)
FACTS_BY_SPELLING = {spelt(name): fact for name, fact in FACTS.items()}
_DECLARED: dict[Type, tuple[type[Named], ...]] = {
    Type.NATION: (Nation, Side),
    Type.STEP: (Step,),
    Type.MARK: (Mark,),
    Type.STATE: (State,),
    Type.REGION: (Region,),
    Type.PHASE: (Phase, Engagement),
    Type.ACT: (Ability, Withdrawal),
}


SPATIAL = {Type.SPACE, Type.SPACES}
_WORDS = (Quantity, Definition, Mark)


@dataclass(frozen=True)
class Lexicon:
    """The words of one place: those of the game, its rule's parameters, and its own variables."""

    scope: Scope
    parameters: Mapping[str, ir.Parameter] = field(default_factory=dict)
    variables: Mapping[str, Type] = field(default_factory=dict)

    def thing(self, words: list[Tree], *kinds: Type) -> Typed | None:
        """What some words are, if that is of one of the kinds. Nothing is reported."""
        text = said(words)
        if (found := self.word(text)) and found.type in kinds:
            return found
        for kind in kinds:
            if symbol := self.known_symbol(kind, text):
                return Typed(replace(symbol, span=extent(words)), kind)
        before, _, _ = text.partition(" of ")
        if before != text and (found := self.word(before)) and found.type in kinds:
            subject = self.subject(words[len(before.split()) + 1 :], found.expression)
            return Typed(read_of(found.expression, subject), found.type) if subject else None
        return None

    def subject(self, words: list[Tree], value: Expression) -> Typed | None:
        """A name that could be several things is the one that the value needs."""
        needs = needs_of(self.scope, value)
        kinds = [kind for kind, need in AT_HAND.items() if need & needs]
        return self.thing(words, *kinds, Type.NATION)

    def word(self, text: str) -> Typed | None:
        if text in self.variables:
            return Typed(ir.Variable(text, self.variables[text]), self.variables[text])
        if parameter := self.parameters.get(spelt(text)):
            return Typed(parameter, parameter.type)
        if text in ir.ANSWERS:
            return Typed(ir.ANSWERS[text], Type.TRUTH)
        if definition := self.scope.definition(text):
            if definition.term is None:
                self.scope.faults += 1
                return FAULTY
            return Typed(definition.term, definition.type)
        if (fact := FACTS_BY_SPELLING.get(spelt(text))) and not fact.argument:
            return Typed(ir.Fact(fact.name), fact.type)
        if mark := self.known_symbol(Type.MARK, text):
            return self._figure(text) or Typed(ir.Fact("marked", mark), Type.TRUTH)
        return self._figure(text)

    def _figure(self, text: str) -> Typed | None:
        stage, _, rest = text.partition(" ")
        if quantity := self.scope.lookup(Quantity, text):
            return Typed(ir.Figure(quantity.name), quantity.type)
        if stage in ("printed", "base") and (quantity := self.scope.lookup(Quantity, rest)):
            figure = ir.Figure(quantity.name, printed=stage == "printed", base=stage == "base")
            return Typed(figure, quantity.type)
        return None

    def known_symbol(self, kind: Type, text: str) -> ir.Symbol | None:
        scope = self.scope
        declared = (scope.lookup(each, text) for each in _DECLARED.get(kind, ()))
        if found := next(filter(None, declared), None):
            return ir.Symbol(Type.ENGAGEMENT if isinstance(found, Engagement) else kind, found.name)
        match kind, spelt(text):
            case Type.SPACE | Type.SPACES, _ if space := scope.atlas.find(text):
                return ir.Symbol(Type.SPACE, space)
            case Type.SETUP, _ if text in scope.atlas.setups:
                return ir.Symbol(kind, text)
            case Type.RULE, _ if scope.knows_rule(text):
                return ir.Symbol(kind, scope.rule(text, None))
            case Type.ACT, _ if text in ACTS:
                return ir.Symbol(kind, text)
            case Type.PHASE, name if name == BATTLE:
                return ir.Symbol(Type.ENGAGEMENT, BATTLE)
            case Type.NATION, ir.NOBODY:
                return ir.Symbol(kind, ir.NOBODY)
        return ir.Symbol(kind, spelt(text)) if spelt(text) in CHOICES.get(kind, ()) else None

    def symbol(self, kind: Type, text: str, span: Span) -> ir.Symbol:
        """Like `known_symbol`, but reports a name that is unknown."""
        text = unquoted(text)
        if kind is Type.RULE:
            return ir.Symbol(kind, self.scope.rule(text, span), span=span)
        if found := self.known_symbol(kind, text):
            return replace(found, span=span)
        if kind in SPATIAL:
            self.scope.report_no_space(text, span)
        elif kind is Type.SETUP:
            hint = suggest("", self.scope.atlas.setups)
            self.scope.report(Code.UNKNOWN_NAME, f"This board has no set-up `{text}`.", span, hint)
        else:
            self.scope.find(_DECLARED[kind][0], text, span)
        return ir.Symbol(kind, "", span=span)

    def unknown(self, words: Tree, wanted: Type | None, before_of: bool = False) -> Typed:
        text, fact = words.text, FACTS_BY_SPELLING.get(spelt(words.text))
        if wanted and wanted in (*_DECLARED, *SPATIAL, Type.RULE, Type.SETUP):
            self.symbol(wanted, text, words.span)
            return FAULTY
        message = f"The rules know nothing called `{text}`."
        if wanted in CHOICES:
            hint = suggest(spelt(text), CHOICES[wanted])
        elif fact and before_of:
            message, hint = f"`{text}` takes no `of`.", f"Write `{text}` alone."
        elif fact and fact.argument:
            message, hint = f"`{text}` is not complete.", f"Write it like this: `{_model(fact)}`."
        elif unit := self.scope.lookup(Unit, text):
            message = f"`{text}` is a unit, not a number or a condition."
            hint = did_you_mean(f"count of own {unit.name}", f"cost of {unit.name}")
        else:
            declared = [it.name for kind in _WORDS for it in self.scope.all(kind)]
            known = [*FACTS, *declared, *self.parameters, *self.variables]
            if text.startswith("print"):
                known += [f"printed {it.name}" for it in self.scope.all(Quantity)]
            denial = f"not {opposite(text)}" if opposite(text) in known else None
            hint = did_you_mean(denial, self._figure_of_a_unit(text)) or suggest(text, known)
        self.scope.report(Code.UNKNOWN_NAME, message, words.span, hint)
        return FAULTY

    def _figure_of_a_unit(self, text: str) -> str | None:
        """A quantity and a unit, in either order, with the `of` that they lack."""
        halves = text.partition(" ")[::2], text.rpartition(" ")[::-2]
        for quantity, unit in halves:
            if self.scope.lookup(Quantity, quantity) and self.scope.lookup(Unit, unit):
                return f"{quantity} of {unit}"
        return None


def read_of(value: Expression, subject: Typed) -> ir.Of:
    assert subject.type
    kind = Type.SPACE if subject.type is Type.SPACES else subject.type
    return ir.Of(value, subject.expression, kind, span=value.span)


def _model(fact: FactEntry) -> str:
    if fact.argument is Type.UNITS:
        return f"{fact.name} of own UNITS"
    words = fact.name if fact.type is Type.TRUTH else f"{fact.name} of"
    return f"{words} {str(fact.argument).upper()}"
