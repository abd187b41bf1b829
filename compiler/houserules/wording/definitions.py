"""What a rule's own terms mean."""

import re
from collections.abc import Iterator
from dataclasses import replace

from houserules.ir.clauses import Clause
from houserules.ir.declarations import Definition, Quantity
from houserules.ir.effects import As
from houserules.ir.expressions import AnyOf, Fact, Parameter, Term, Type, Units
from houserules.ir.node import Node, walk
from houserules.ir.rules import Rule
from houserules.wording.conditions import when
from houserules.wording.english import (
    has_subject,
    is_plural_verb,
    is_singular_verb,
    phrase,
    sentence,
)
from houserules.wording.folding import folded
from houserules.wording.holders import is_read_in_battle
from houserules.wording.nouns import Nouns
from houserules.wording.values import value
from houserules.wording.voice import YOU, Voice

# By how many letters a meaning may be longer than the words for it, and still stand in for them.
_SLACK = 20
_OF_ONE_KIND = re.compile(
    r"if it is (a territory|a sea zone)(?:( that| and) (?=has |is )|, and (?:either )?)"
)
_OF_BATTLES = ("attacking", "defending", "amphibious", "land battle", "sea battle", "battle round")


def definition_sentences(voice: Voice, rule: Rule) -> Iterator[str]:
    """Of the terms that a card uses, or of all that it declares if that is all it does."""
    declared = [it.term for it in rule.declarations if isinstance(it, Definition)]
    terms = {it.name: it for it in walk(_users(rule) if rule.clauses else tuple(declared), Term)}
    for term in terms.values():
        if not rule.clauses and term in declared:
            yield _definition(_voice_for(voice, term), term, by_name=True)
        elif rule.clauses and _is_needed(voice.nouns, rule, term):
            told = replace(term, meaning=folded(term.meaning, {}))
            is_shared = voice.holder not in ("", YOU) and _is_read_by_others(term, rule.clauses)
            speaker = _voice_for(voice.as_you() if is_shared else voice, term, rule.clauses)
            said = _definition(speaker, told, by_name=not term.says)
            is_personal = is_shared and re.search(r"\byour?\b", said)
            yield f"For each nation: {said[0].lower()}{said[1:]}" if is_personal else said


def _is_read_by_others(term: Term, clauses: tuple[Clause, ...]) -> bool:
    return any(term in walk(it.body, Term) for it in walk(clauses, As))


def _users(rule: Rule) -> tuple[Node, ...]:
    return (*rule.clauses, *(it for it in rule.declarations if isinstance(it, Quantity)))


def needless_terms(nouns: Nouns, clauses: tuple[Clause, ...]) -> set[str]:
    """Those that would need explaining, and whose meaning is hardly longer than their English."""

    def is_short(term: Term) -> bool:
        meaning = when(_voice_for(Voice(nouns), term), folded(term.meaning, {}))
        return len(meaning) <= len(term.says) + _SLACK

    terms = (it for it in walk(clauses, Term) if it.says and _type_of(nouns, it) is Type.TRUTH)
    needless = {it.name for it in terms if not _is_self_explaining(nouns, it) and is_short(it)}
    return needless - _traits(clauses)


def _traits(lines: tuple[Node, ...]) -> set[str]:
    """The terms that narrow a list, where they cannot be spelt out."""
    traits = (it for node in walk(lines, Node) for it in getattr(node, "traits", ()))
    return {it.name for it in traits if isinstance(it, Term)}


def _is_needed(nouns: Nouns, rule: Rule, term: Term) -> bool:
    if not term.says:  # In a condition it is spelt out, so only as a trait does it go by its name.
        return term.name in _traits(_users(rule))
    is_another_name = _type_of(nouns, term) is Type.TRUTH and (
        isinstance(term.meaning, Fact)
        or when(_voice_for(Voice(nouns), term), term.meaning) == f"if it {term.says}"
    )
    return not (is_another_name or _is_self_explaining(nouns, term))


def _is_self_explaining(nouns: Nouns, term: Term) -> bool:
    """An edition's terms are worded to be read alone, unless a setting goes into them."""
    book = nouns.book
    editions = (it for it in book.known_rules.values() if book.sets[it.set].kind.is_game)
    namesakes = [it for rule in editions for it in rule.declarations if it.name == term.name]
    return any(
        it.says == term.says and not any(walk(it, Parameter)) for it in walk(tuple(namesakes), Term)
    )


def _type_of(nouns: Nouns, term: Term) -> Type:
    definition = nouns.declared(Definition, term.name)
    return definition.type if definition else Type.TRUTH


def _voice_for(voice: Voice, term: Term, clauses: tuple[Clause, ...] = ()) -> Voice:
    """Which units it counts depends on where it is used, and else its English must tell."""
    uses = [is_read_in_battle(voice, it) for it in clauses if term in walk(it, Term)]
    is_fought = not term.of_space and (all(uses) if uses else not term.says.startswith("you "))
    is_of_fighters = term.of_unit and {*uses} == {True} and not is_singular_verb(term.says or "are")
    has_combatants = any(it.where is None and not it.is_of_the_move for it in walk(term, Units))
    is_of_battles = any(it.name in _OF_BATTLES for it in walk(term, Fact)) or (
        has_combatants and is_fought
    )
    # Each of several holders reads it for itself.
    voice = voice.as_you() if voice.is_plural else voice
    if is_of_battles or is_of_fighters:
        return replace(voice.or_you(), is_aside=True) if not term.of_unit else voice
    return voice.on_board("their space" if term.of_unit else "it")


def _quoted(predicate: str) -> str:
    return re.sub(r"^((?:(?:is|are|was|were) (?:an? )?)?)(.*)", r'\1"\2"', predicate)


def _definition(voice: Voice, term: Term, by_name: bool) -> str:
    """Other sentences use only its English, if it has any, so that is what is explained."""
    says = voice.or_you().retold(term.says)
    if _type_of(voice.nouns, term) is not Type.TRUTH:
        name = value(voice.at("a space"), term) if says else f'"{term.name}"'
        return sentence(name, "is", value(voice, term.meaning))
    gloss = f'("{says}")' if says and term.name not in says else ""
    is_of_a_space = term.of_space and not (voice.in_battle or has_subject(term.says))
    # A term of a unit in a space is said of whichever its verb agrees with.
    if is_of_a_space and says and is_singular_verb(says):
        voice = voice.at("it")
    elif term.of_unit or (is_of_a_space and says and is_plural_verb(says)):
        voice = voice if voice.in_battle else voice.at("their space")
        words = phrase("count as", term.name, gloss) if by_name else _quoted(says)
        return sentence("units", words, when(voice, term.meaning))
    proviso = when(voice, term.meaning)
    if is_of_a_space:
        words = phrase("counts as", term.name, gloss) if by_name else _quoted(says)
        kind = _OF_ONE_KIND.match(proviso) if not isinstance(term.meaning, AnyOf) else None
        if kind:
            return sentence(kind[1], words, "if it" if kind[2] else "if", proviso[kind.end() :])
        return sentence("for any units," * term.of_unit, "a space", words, proviso)
    quoted = f'"{says or term.name}"'
    if proviso.startswith("if "):
        return sentence(quoted, "means that", proviso.removeprefix("if "))
    return sentence(quoted, "holds", proviso)
