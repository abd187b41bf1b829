"""From what was typed to the two games, and what they are called."""

from dataclasses import replace

from houserules.analysis.diff.games import compare
from houserules.analysis.diff.outcomes import Changes
from houserules.diagnostics import Code, RulesError, fault, raise_errors
from houserules.ir.ranking import reachable
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Program, Recipe, Reference, SetKind
from houserules.resolve.fitting import fit
from houserules.resolve.games import Adjustments, load_leniently
from houserules.resolve.linker import gather
from houserules.store import Store
from houserules.wording.english import listed, phrase

Asked = tuple[str, Adjustments]


def between(old: Asked, new: Asked, store: Store) -> Changes:
    before, after = _load(old, store), _load(new, store)
    labels = _label(before, bool(old[1].base)), _label(after, bool(new[1].base))
    if labels[0] == labels[1] and old[0] != new[0]:
        labels = f"{labels[0]} ({old[0]})", f"{labels[1]} ({new[0]})"
    return compare(before, after, labels)


def from_edition(new: Asked, store: Store) -> Changes:
    after = _load(new, store)
    before = edition_alone(after, _edition_under(after))
    labels = _label(before), _label(after)
    if labels[0] == labels[1]:
        labels = labels[0], f"{labels[1]} ({new[0]})"
    return compare(before, after, labels)


def against_edition(book: Rulebook) -> Changes | None:
    """For a loaded game, with its rules only named. None for an edition derived from no other."""
    try:
        before = edition_alone(book, _edition_under(book))
    except RulesError:
        return None
    return compare(before, book, (_label(before), _label(book)), in_words=False)


def _load(asked: Asked, store: Store) -> Rulebook:
    """Rules that conflict can still be compared."""
    book, findings = load_leniently([asked[0]], asked[1], store, with_examples=False)
    raise_errors(it for it in findings if it.code is not Code.CONFLICT)
    return book


def _edition_under(book: Rulebook) -> str:
    """For an edition that is played as it stands, the one from which it is derived."""
    recipe = book.program.recipe
    if recipe != Recipe((Reference(recipe.base),), recipe.base):
        return recipe.base
    parent = book.sets.get(book.first_set.base)
    if parent is None or parent.kind is not SetKind.EDITION:
        message = f"{recipe.base} is an edition of its own, so there is nothing to compare it with."
        raise fault(Code.INCOMPLETE, message, hint=f"Name two, as in `diff {recipe.base} NEW`.")
    return parent.name


def edition_alone(book: Rulebook, edition: str) -> Rulebook:
    """A compiled game has its edition in it, and needs no file."""
    needs = {name: [it.base, *(used.set for used in it.uses)] for name, it in book.sets.items()}
    # Every loaded set has its say on precedence, so those that build on the edition must go.
    needed = {edition} | reachable(needs, edition)
    sets = (
        it if it.name in needed else replace(it, preferences=(), pairings=())
        for it in book.program.sets
    )
    return fit(gather(Program(Recipe((Reference(edition),), edition), tuple(sets))))[0]


def _label(book: Rulebook, names_base: bool = False) -> str:
    """The options are in words, for those who read a post and never saw the command."""

    def called(subject: Reference) -> str:
        if subject.is_rule:
            return book.known_rules[subject.name].title
        ruleset = book.sets[subject.name]
        return phrase(ruleset.title, ruleset.version and f"version {ruleset.version}")

    recipe = book.program.recipe
    is_moved = names_base and not book.first_set.kind.is_game
    added, dropped = listed(map(called, recipe.added)), listed(map(called, recipe.dropped))
    extras = (
        added and f"with {added}",
        dropped and f"without {dropped}",
        "with other settings" if recipe.tunings or recipe.preferences else "",
    )
    return phrase(
        listed(map(called, recipe.subjects)),
        f"on {book.sets[recipe.base].title}" if is_moved else "",
        ", ".join(filter(None, extras)),
    )
