"""The rules that were changed, added or removed, in words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from houserules.analysis.diff.matching import Matching
from houserules.analysis.diff.outcomes import Fate, Name, Passage, RuleChange, UnitChange
from houserules.analysis.diff.passages import Lines, as_lines, revised
from houserules.analysis.diff.standings import standing, standing_changes
from houserules.analysis.diff.versions import Version
from houserules.ir.declarations import Unit
from houserules.ir.expressions import Parameter, Term
from houserules.ir.node import Node, walk
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule
from houserules.wording.english import capitalized, listed, sentence
from houserules.wording.nouns import Nouns
from houserules.wording.rules import word_rule
from houserules.wording.settings import setting
from houserules.wording.voice import Voice


def rule_changes(
    matching: Matching, table: Sequence[UnitChange], in_words: bool = True
) -> Iterator[RuleChange]:
    """Unless `in_words`, rules are only named, which is much quicker."""
    if not in_words:
        yield from _named_changes(matching)
        return
    for old, new in matching.pairs:
        if not matching.plays_alike(old, new):
            yield _changed(matching, old, new, table)
    yield from (_added(matching.new, it) for it in matching.added.values())
    yield from (_removed(matching, it) for it in matching.removed.values())


def _named_changes(matching: Matching) -> Iterator[RuleChange]:
    for old, new in matching.pairs:
        if not matching.plays_alike(old, new):
            yield RuleChange(new.name, new.title, Fate.CHANGED, Name(old.name, old.title))
    for fate, rules in ((Fate.ADDED, matching.added), (Fate.REMOVED, matching.removed)):
        yield from (RuleChange(it.name, it.title, fate) for it in rules.values())


def _added(game: Version, rule: Rule) -> RuleChange:
    links = tuple(it for it in rule.links if not game.is_met_anyway(it))
    passages = tuple(Passage(new=it) for it in _lines(game.book, replace(rule, links=links)))
    return RuleChange(rule.name, rule.title, Fate.ADDED, None, standing(game, rule), (), passages)


def _removed(matching: Matching, rule: Rule) -> RuleChange:
    heir = matching.new.heir(rule)
    return RuleChange(
        rule.name,
        rule.title,
        Fate.REMOVED,
        standing=standing(matching.old, rule),
        remarks=(sentence(heir.title, "takes its place"),) if heir else (),
        passages=tuple(Passage(old=it) for it in _words(matching.old, rule)),
    )


def _changed(matching: Matching, old: Rule, new: Rule, table: Sequence[UnitChange]) -> RuleChange:
    remarks, passages = list(standing_changes(matching, old, new)), list[Passage]()
    is_same = matching.has_same_lines(old, new)
    if not is_same:
        details, passages = _revision(matching, old, new, table)
        remarks += details
    elif remarks:
        # Whoever gains or loses the rule wants to know what it says.
        passages = [Passage(it, it) for it in _words(matching.new, new)]
    was, how = Name(old.name, old.title), standing(matching.new, new)
    return RuleChange(new.name, new.title, Fate.CHANGED, was, how, tuple(remarks), tuple(passages))


def _revision(
    matching: Matching, old: Rule, new: Rule, table: Sequence[UnitChange]
) -> tuple[list[str], list[Passage]]:
    tabled = list(_tabled_units(old, new, table))
    was, now = _words(matching.old, old, tabled), _words(matching.new, new, tabled)
    passages, nouns = list(revised(was, now)), Nouns(matching.new.book)
    details = [*_parameter_changes(matching, old, new), *_tag_changes(nouns, old, new)]
    if tabled:
        details.insert(0, f"The table has the new figures of {listed(map(nouns.unit, tabled))}.")
    if passages or details:
        return details, passages
    if terms := list(_term_changes(matching, old, new)):
        return terms, []
    if was != now:
        return ["Its parts come in another order."], [Passage(sum(was, ()), sum(now, ()))]
    was, now = _source(old), _source(new)
    return ["It reads as before, but its lines differ."], list(revised(was, now))


def _words(game: Version, rule: Rule, untold_units: Sequence[str] = ()) -> list[Lines]:
    """Without its parameters and its rank among other rules, which are compared on their own."""
    links = tuple(it for it in game.links(rule) if it.rule in game.book.known_rules)
    return _lines(game.unranked, replace(rule, parameters=(), links=links), untold_units)


def _lines(book: Rulebook, rule: Rule, untold_units: Sequence[str] = ()) -> list[Lines]:
    text = word_rule(book, rule)
    units = (it.sentence for it in text.units if it.name not in untold_units)
    return as_lines((*units, *text.paragraphs))


def _source(rule: Rule) -> list[Lines]:
    """Each line as it was written."""
    spans = (it.span for it in walk((rule.declarations, rule.clauses), Node) if it.span)
    return [(it,) for it in dict.fromkeys(" ".join(span.line_text.split()) for span in spans) if it]


def _units(old: Rule, new: Rule) -> Iterator[tuple[Unit, Unit]]:
    earlier = {it.name: it for it in walk(old.declarations, Unit)}
    return ((earlier[it.name], it) for it in walk(new.declarations, Unit) if it.name in earlier)


def _tabled_units(old: Rule, new: Rule, table: Sequence[UnitChange]) -> Iterator[str]:
    """Those for which the table shows all that has changed in their figures."""
    for was, now in _units(old, new):
        cells = (it for row in table if row.unit == now.name for it in row.figures.items())
        shown = {quantity for quantity, it in cells if it.old != it.new}
        changed = {it.quantity for it in {*was.figures} ^ {*now.figures}}
        if changed and changed <= shown and was.kind == now.kind:
            yield now.name


def _tag_changes(nouns: Nouns, old: Rule, new: Rule) -> Iterator[str]:
    for was, now in _units(old, new):
        for verb, these, others in (("now count", now, was), ("no longer count", was, now)):
            if tags := [it for it in these.tags if it not in others.tags]:
                yield sentence(nouns.unit(now.name), verb, "as", listed(tags))


def _parameter_changes(matching: Matching, old: Rule, new: Rule) -> Iterator[str]:
    def settings(game: Version, rule: Rule) -> dict[str, str]:
        """An heir reads parameters that it does not restate."""
        voice = Voice.of_rule(Nouns(game.book), rule)
        lines = rule.clauses, rule.declarations, rule.parameters
        return {it.name: setting(voice, it) for it in walk(lines, Parameter)}

    was = settings(matching.old, old)
    for name, now in settings(matching.new, new).items():
        if was.get(name, now) != now:
            yield f"{capitalized(name)}: {now} (was {was[name]})."


def _term_changes(matching: Matching, old: Rule, new: Rule) -> Iterator[str]:
    """A rule changes with a term that another rule defines."""
    was = {it.name: matching.old_reader.meaning(it) for it in walk(old.clauses, Term)}
    now = {it.name: matching.new_reader.meaning(it) for it in walk(new.clauses, Term)}
    if names := [f'"{it}"' for it in now if was.get(it, now[it]) != now[it]]:
        yield f"It follows the new meaning of {listed(names)}."
