"""What a word or a rule means, in Markdown."""

from collections.abc import Iterator

from houserules.diagnostics import Code, Finding
from houserules.ir.board import Space
from houserules.ir.declarations import Definition, Named, Quantity, Region, Unit
from houserules.ir.expressions import NOBODY, Parameter, Units
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule, RuleSet
from houserules.lsp.glossary import Glossary
from houserules.lsp.sorts import Sort
from houserules.lsp.words import Word
from houserules.services.reading import as_markdown
from houserules.wording.declarations import declaration_sentences
from houserules.wording.english import listed, sentence
from houserules.wording.nouns import Nouns
from houserules.wording.regions import region_sentence
from houserules.wording.rules import word_rule
from houserules.wording.units import word_unit
from houserules.wording.voice import Voice


def _card(book: Rulebook, rule: Rule, findings: list[Finding]) -> str:
    """What the rule's card says."""
    heading = f"**{as_markdown(rule.title)}** ({as_markdown(rule.name)})"
    if rule.name not in book.rules:
        return f"{heading}\n\nIt is not in this game."
    text = word_rule(book, book.rules[rule.name])
    standing = ", ".join(filter(None, (text.holders, *text.standing)))
    paragraphs = [*(it.sentence for it in text.units), *text.paragraphs]
    if any(_is_left_out(it, rule) for it in findings):
        paragraphs.append("(Its lines with errors are left out.)")
    return "\n\n".join([heading, f"*{as_markdown(standing)}*", *map(as_markdown, paragraphs)])


def explained(word: Word, glossary: Glossary, findings: list[Finding]) -> str:
    try:
        return _explained(word, glossary, findings)
    except (LookupError, RecursionError):
        # The wording takes a sound game for granted, and this one may have a unit of no kind.
        if not any(it.is_error for it in findings):
            raise
        return f"**{as_markdown(word.text)}** ({word.noun})\n\nMend the errors to see its wording."


def _explained(word: Word, glossary: Glossary, findings: list[Finding]) -> str:
    book, node = glossary.book, word.node
    if book and isinstance(node, Rule):
        return _card(book, node, findings)
    title = node.title if isinstance(node, Unit | RuleSet) else word.text
    paragraphs = [word.help if not isinstance(node, RuleSet) else as_markdown(word.help)]
    paragraphs += map(as_markdown, _in_this_game(word, book)) if book else ()
    return "\n\n".join(filter(None, [f"**{as_markdown(title)}** ({word.noun})", *paragraphs]))


def brief(word: Word) -> str:
    """Plain text that takes no time to make, since a list of completions needs hundreds."""
    return word.help or getattr(word.node, "title", "")


def _is_left_out(finding: Finding, rule: Rule) -> bool:
    is_between_rules = finding.code in (Code.CONFLICT, Code.REQUIRES, Code.EXCLUDES)
    return finding.is_error and not is_between_rules and rule.name in finding.rules


def _in_this_game(word: Word, book: Rulebook) -> Iterator[str]:
    nouns = Nouns(book)
    match word.node:
        case Unit() as unit if unit.kind:
            yield word_unit(Voice(nouns), unit, is_new=False).sentence
            yield sentence("its tags are", listed(unit.tags)) if unit.tags else ""
            yield _changers(book, [(it.quantity, unit.name) for it in unit.figures])
        case Space() as space:
            if space.owner != NOBODY:
                what = "the capital" if space.is_capital else "a territory"
                yield f"It is {what} of {nouns.nation(space.owner)}, and is worth {space.value}."
            yield sentence("it borders", listed(book.atlas.neighbours[space.name]))
        case Region(name=name) if spaces := book.atlas.regions[name]:
            yield region_sentence(nouns, name, tuple(sorted(spaces)))
        case Definition(span=span) | Parameter(span=span) if span:
            yield " ".join(span.text.split())
        case Quantity(span=None):
            pass
        case Named() as named if word.sort is not Sort.UNIT_GROUP:
            yield from declaration_sentences(Voice(nouns), named)  # type: ignore[arg-type]
    if word.sort & (Sort.UNIT_GROUP | Sort.TAG):
        members = book.units_among(Units(groups=(word.text.removesuffix(" units"),)))
        yield sentence("in this game:", listed(it.name for it in members) or "none")


def _changers(book: Rulebook, figures: list[tuple[str, str]]) -> str:
    rules = (it.rule for figure in figures for it in book.changes(*figure))
    names = dict.fromkeys(it.name for it in rules if it.set not in book.editions)
    return f"Those are its printed figures. See also {listed(names)}." if names else ""
