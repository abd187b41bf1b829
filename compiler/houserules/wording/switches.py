"""What a rule would say with one of its switches on, for each that is off."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from houserules.ir.expressions import ANSWERS, Parameter, Type
from houserules.ir.node import rewrite
from houserules.ir.rules import Rule
from houserules.wording.folding import folded
from houserules.wording.nouns import Nouns
from houserules.wording.outlines import Passage, passages_of
from houserules.wording.pruning import as_told

Telling = Callable[[Rule], Iterable[str]]


def switch_paragraphs(nouns: Nouns, rule: Rule, tell: Telling) -> Iterator[str]:
    """`tell` has the paragraphs for a rule, or for some of its lines."""
    for switch in rule.parameters:
        if switch.type is Type.TRUTH and folded(switch.value, {}) == ANSWERS["no"]:
            off, on = as_told(nouns, rule), as_told(nouns, _switched_on(rule, switch.name))
            lead = f'With "{switch.name}" on,'
            gone, new = _only_in(off, on, tell), _only_in(on, off, tell)
            if len(gone) == len(new) == 1 and _opening(*gone) == _opening(*new):
                yield from _quoted(f"{lead} this applies instead:", new)
            else:
                yield from _quoted(f"{lead} this does not apply:", gone)
                yield from _quoted(f"{lead} this applies as well:", new)


def _opening(passage: Passage) -> str:
    """It is by this that a player can tell which passage another is to replace."""
    return re.split("[,:]", passage[0])[0]


def _switched_on(rule: Rule, name: str) -> Rule:
    def turned(it: Parameter) -> Parameter:
        given = ANSWERS["yes"] if it.name == name else rewrite(it.value, Parameter, turned)
        return replace(it, value=given)

    return replace(
        rule,
        clauses=rewrite(rule.clauses, Parameter, turned),
        declarations=rewrite(rule.declarations, Parameter, turned),
    )


def _only_in(one: Rule, other: Rule, tell: Telling) -> list[Passage]:
    def apart(this: Rule, that: Rule) -> list[Passage]:
        clauses = tuple(it for it in this.clauses if it not in that.clauses)
        declarations = tuple(it for it in this.declarations if it not in that.declarations)
        return passages_of(
            tell(replace(this, gifts=(), clauses=clauses, declarations=declarations))
        )

    shared = {*apart(other, one), *passages_of(tell(other))}
    return [it for it in apart(one, other) if it not in shared]


def _quoted(lead: str, passages: Sequence[Passage]) -> Iterator[str]:
    """Each paragraph has the lead, or it would seem to be in force."""
    if passages and not any(it[1:] for it in passages):
        passages = [(" ".join(it[0] for it in passages),)]
    for first, *items in passages:
        yield from (f"{lead} {first}", *items)
