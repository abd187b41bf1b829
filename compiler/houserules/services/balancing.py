"""What a unit, a rule or research is worth, or in brief all that a set brings."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from houserules.analysis.diff.outcomes import Fate
from houserules.analysis.diff.requests import against_edition
from houserules.cache import cache
from houserules.diagnostics import Code, fault, raise_errors, suggest
from houserules.ir.declarations import Unit
from houserules.ir.node import walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Acquired, Rule
from houserules.ir.situation import Situation
from houserules.ir.spelling import slug
from houserules.resolve.questions import Description, Questions
from houserules.resolve.scope import Scope
from houserules.wording.nouns import Nouns
from houserules.worth.outcomes import Balance, ResearchWorth
from houserules.worth.reach import Reach
from houserules.worth.research import SPEND, research_worth, rules_of_research
from houserules.worth.rules import Assayer, is_a_choice
from houserules.worth.sheets.parts import Sheet
from houserules.worth.sheets.research import research_sheet
from houserules.worth.sheets.rules import rule_sheet, rules_in_brief
from houserules.worth.sheets.units import unit_sheet, units_in_brief
from houserules.worth.table import usual_nations
from houserules.worth.units import Appraiser

LEAST_BUDGET, MOST_BUDGET, MOST_SPEND = 10, 1000, 200
_RESEARCH = "research"


@dataclass(frozen=True)
class Inquiry:
    """As it was typed. A `subject` may be a unit, a rule, or the word for research."""

    subject: str = ""
    unit: str = ""
    rule: str = ""
    research: bool = False
    spend: int | None = None


class Weighed(NamedTuple):
    balance: Balance
    sheets: list[Sheet]
    is_brief: bool = False


def weigh(book: Rulebook, inquiry: Inquiry, description: Description, reach: Reach) -> Weighed:
    situation = Questions(book, cache()).situation(description)
    if situation.has_forces or situation.step or situation.engagement:
        message = "`balance` makes up its own forces and fights."
        raise fault(Code.SITUATION, message, hint="For a battle of your own, use `odds`.")
    units, rules, wants_research = _asked(book, inquiry)
    if not (units or rules or wants_research):
        return _in_brief(book, situation, reach)
    units += (it.name for rule in rules for it in walk(rule.declarations, Unit))
    appraiser, assayer = Appraiser(book, situation, reach), Assayer(book, situation, reach)
    is_research = wants_research or bool(
        rules and rules_of_research(book, situation) & {it.name for it in rules}
    )
    found = Balance(
        rules=tuple(map(assayer.worth, rules)),
        units=tuple(map(appraiser.worth, dict.fromkeys(units))),
        research=_research(book, situation, reach, inquiry.spend) if is_research else None,
    )
    nouns = Nouns(book)
    told = [it for it in found.rules if it.worth is not None or not (found.units or is_research)]
    sheets = [rule_sheet(nouns, it) for it in told] + [unit_sheet(nouns, it) for it in found.units]
    if found.research:
        sheets.append(research_sheet(nouns, found.research))
    elif not any(it.worth is not None for it in told) and not any(it.battles for it in found.units):
        reasons = (f"{it.title} cannot be weighed. {' '.join(it.findings)}" for it in sheets)
        is_technology = any(it.acquired is Acquired.TECHNOLOGY for it in rules)
        hint = "`balance RULES research` tells what it costs to discover." * is_technology
        raise fault(Code.SITUATION, " ".join(reasons), hint=hint)
    return Weighed(found, sheets)


def _asked(book: Rulebook, inquiry: Inquiry) -> tuple[list[str], list[Rule], bool]:
    scope, subject = Scope(book), inquiry.subject.strip()
    unit, rule, is_research = inquiry.unit, inquiry.rule, inquiry.research or bool(inquiry.spend)
    units, names = [_unit(scope, unit)] if unit else [], [scope.rule(rule, None)] if rule else []
    titled = [it.name for it in book.rules.values() if slug(it.title) == slug(subject)]
    house = (it for it in book.rules.values() if not book.sets[it.set].kind.is_game)
    is_house_rule = any(it.short_name == slug(subject) for it in house)
    found = scope.lookup(Unit, subject)
    if found and (found.name == slug(subject) or not is_house_rule):
        units.append(found.name)
    elif slug(subject) == _RESEARCH:
        is_research = True
    elif "/" in subject or scope.knows_rule(subject):
        names.append(scope.rule(subject, None))
    elif subject and titled:
        names += titled
    elif whole := [it.name for it in book.rules.values() if it.set == slug(subject)]:
        message = f"`{subject}` is a set of rules, and they are weighed one by one."
        raise fault(Code.WRONG_KIND, message, hint=f"Name one, as in `balance RULES {whole[0]}`.")
    elif subject:
        known = [*book.units, *(it.short_name for it in book.rules.values()), _RESEARCH]
        message = f"This game has no unit or rule called `{subject}`."
        hint = suggest(slug(subject), known) or suggest("", book.units)
        raise fault(Code.UNKNOWN_NAME, message, hint=hint)
    raise_errors(scope.findings)
    if not (units or names or is_research):
        names = [it.name for it in book.program.recipe.subjects if it.is_rule]
    for name in (it for it in names if it not in book.rules):
        raise fault(Code.UNKNOWN_NAME, f"{name} is not in this game.", hint=f"Add `--with {name}`.")
    return units, [book.rules[it] for it in names], is_research


def _unit(scope: Scope, text: str) -> str:
    if found := scope.lookup(Unit, text):
        return found.name
    message = f"This game has no unit called `{text}`."
    raise fault(Code.UNKNOWN_NAME, message, hint=scope.hint(Unit, text))


def _research(book: Rulebook, said: Situation, reach: Reach, spend: int | None) -> ResearchWorth:
    if found := research_worth(book, said, reach, spend or SPEND):
        return found
    who = book.nations[said.nation].called if said.nation else "any nation"
    message = f"In this game there is no technology for {who} to research."
    raise fault(Code.INCOMPLETE, message, hint="If research is optional, add `--with RULE`.")


def _in_brief(book: Rulebook, situation: Situation, reach: Reach) -> Weighed:
    """With few battles for each, and one bar for the whole."""
    light = Reach(reach.budgets, light=True)
    appraiser, assayer = Appraiser(book, situation, light), Assayer(book, situation, light)
    nation = situation.nation
    rules = [
        rule
        for rule in map(book.rules.__getitem__, book.subjects)
        if is_a_choice(book, rule)
        if not nation or nation in book.nations_among(rule.holders)
    ]
    units, assayed = [], []
    with reach.progress([*_units_of_note(book, nation), *rules]) as pending:
        for it in pending:
            if isinstance(it, Rule):
                assayed.append(assayer.worth(it))
            else:
                units.append(appraiser.worth(*it))
    if not (units or assayed):
        message = "These rules bring no unit or rule to weigh."
        raise fault(Code.INCOMPLETE, message, hint="Name a unit, as in `balance RULES UNIT`.")
    sheets = [units_in_brief(Nouns(book), units)] if units else []
    of_units = {it.name for it in rules if any(walk(it.declarations, Unit))}
    told = [it for it in assayed if it.battles or it.rule not in of_units]
    sheets += [rules_in_brief(Nouns(book), told)] if told else []
    return Weighed(Balance(units=tuple(units), rules=tuple(assayed)), sheets, is_brief=True)


def _units_of_note(book: Rulebook, nation: str) -> Iterator[tuple[str, str]]:
    """Those that a set adds or changes, each with a nation that has it so. Of an edition, all."""
    if book.first_set.kind.is_game:
        yield from ((it, nation) for it in book.units)
        return
    changes = against_edition(book)
    rows = [it for it in (changes.units if changes else ()) if it.change is not Fate.REMOVED]
    for row in (it for it in rows if not nation or nation in it.nations):
        yield row.unit, nation or next(it for it in usual_nations(book) if it in row.nations)
    for name, unit in book.units.items():
        rule = book.declarer(unit)
        is_new = not book.sets[rule.set].kind.is_game and all(it.unit != name for it in rows)
        if is_new and (not nation or nation in book.nations_among(rule.holders)):
            yield name, nation
