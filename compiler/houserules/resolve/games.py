"""From what was typed as RULES, and the options that go with it, to a rulebook."""

from collections.abc import Callable, Hashable, Sequence
from pathlib import Path

from houserules.diagnostics import (
    Code,
    Finding,
    RulesError,
    fault,
    in_reading_order,
    raise_errors,
    suggest,
)
from houserules.ir.expressions import Symbol, Type
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Preference, Program, Recipe, Reference
from houserules.ir.spelling import slug
from houserules.record import Record
from houserules.resolve import files
from houserules.resolve.library import Library
from houserules.resolve.linker import editions_of, gather, link
from houserules.resolve.scope import Scope
from houserules.resolve.shelf import Shelf
from houserules.resolve.targets import Targets
from houserules.store import NO_STORE, Store


class Adjustments(Record):
    """What one call changes about the rules, as it was typed."""

    added: tuple[str, ...] = ()
    dropped: tuple[str, ...] = ()
    base: str = ""
    preferred: tuple[str, ...] = ()
    tuned: tuple[str, ...] = ()
    setup: str = ""

    def as_options(self) -> tuple[str, ...]:
        values = {"--with": self.added, "--without": self.dropped, "--prefer": self.preferred}
        values |= {"--set": self.tuned, "--base": (self.base,), "--setup": (self.setup,)}
        return tuple(word for key in values for it in values[key] if it for word in (key, it))


AS_WRITTEN = Adjustments()
# The program is kept so that no other set can take the identity of one of its own.
_LATEST: dict[Hashable, tuple[Program, tuple[Rulebook, list[Finding]]]] = {}


def load(
    targets: Sequence[str],
    adjustments: Adjustments = AS_WRITTEN,
    store: Store = NO_STORE,
    with_examples: bool = True,
) -> Rulebook:
    """One game of all the targets, on the first one's base. Any error is raised."""
    book, findings = load_leniently(targets, adjustments, store, with_examples)
    raise_errors(findings)
    return book


def load_leniently(
    targets: Sequence[str],
    adjustments: Adjustments = AS_WRITTEN,
    store: Store = NO_STORE,
    with_examples: bool = True,
) -> tuple[Rulebook, list[Finding]]:
    """The game without its faulty lines, and all that is wrong with it."""
    library = Library(store, with_examples)
    return _linked(library, lambda: _program(library, targets, adjustments))


def load_draft(library: Library, path: Path, base: str) -> tuple[Rulebook, list[Finding]]:
    """As `load_leniently`, for one file that may not be on disk. `base` serves if it names none."""

    def program() -> Program:
        ruleset = library.open(path, base).ruleset
        recipe = Recipe((Reference(ruleset.name),), ruleset.home)
        return Shelf(library, path.parent, recipe.base).program(recipe)

    return _linked(library, program)


def _linked(library: Library, program: Callable[[], Program]) -> tuple[Rulebook, list[Finding]]:
    try:
        book, findings = _link_once(program())
    except RulesError as error:
        raise RulesError(*in_reading_order([*library.findings, *error.findings])) from None
    # A line that is missing would be blamed again for what it leaves unsaid.
    is_whole = not any(it.is_error for it in library.findings)
    findings = [it for it in findings if is_whole or it.code in (Code.CIRCLE, Code.CONFLICT)]
    return book, in_reading_order([*library.findings, *findings])


def _link_once(program: Program) -> tuple[Rulebook, list[Finding]]:
    """A script that asks about one game many times gets the same book, with its indexes built.

    Sets go by identity, since equal ones may have been written in different places.
    """
    key = program.recipe, *map(id, program.sets)
    if not (latest := _LATEST.get(key)):
        _LATEST.clear()
        latest = _LATEST[key] = program, link(program)
    return latest[1]


def separately(targets: Sequence[str]) -> list[str]:
    """Targets that are each a game of their own. No target stands for the shipped sets."""
    if not targets:
        return files.usual_sets()
    in_folders = {it: list(map(str, files.main_files(Path(it)))) for it in targets if it}
    return [each for target in targets for each in in_folders.get(target) or [target]]


def _program(library: Library, targets: Sequence[str], adjustments: Adjustments) -> Program:
    game = Targets(library)
    if adjustments.base:
        game.propose(game.shelf.edition(slug(adjustments.base)))
    for target in targets:
        game.extend(subjects=game.references(target))
    for text in adjustments.added:
        game.extend(added=_additions(game, text))
    if adjustments.setup:
        game.extend(added=_setup_rules(_scope(game), adjustments.setup))
    if adjustments.dropped or adjustments.preferred or adjustments.tuned:
        _settle(game, adjustments, library.store)
    program = game.shelf.program(game.recipe)
    _refuse_second_edition(program)
    return program


def _scope(game: Targets) -> Scope:
    return Scope(gather(game.shelf.program(game.recipe)), game.shelf.directory)


def _additions(game: Targets, text: str) -> list[Reference]:
    """A rule that is already in the game may go by its short name."""
    scope = _scope(game)
    short_names = [rule.short_name for rule in scope.book.rules.values()]
    if slug(text) not in short_names or game.shelf.holds(slug(text)):
        return game.references(text, short_names)
    name = scope.rule(text, None)
    raise_errors(scope.findings)
    return [Reference(name)]


def _settle(game: Targets, adjustments: Adjustments, store: Store) -> None:
    from houserules.resolve.tunings import typed_tuning  # Kept out of start-up.

    scope = _scope(game)
    dropped = [Reference(scope.set_or_rule(text, None)) for text in adjustments.dropped]
    preferences = [_preference(scope, text) for text in adjustments.preferred]
    tunings = [typed_tuning(scope, text, store) for text in adjustments.tuned]
    raise_errors(scope.findings)
    game.extend(dropped=dropped, preferences=preferences, tunings=filter(None, tunings))


def _refuse_second_edition(program: Program) -> None:
    recipe, editions = program.recipe, editions_of(program)
    named = {it.name for it in (*recipe.subjects, *recipe.added)}
    for ruleset in (it for it in program.sets if it.name in named):
        if ruleset.kind.is_game and ruleset.name not in editions:
            message = f"One game cannot be both {recipe.base} and {ruleset.name}."
            raise fault(Code.WRONG_KIND, message, hint="Name one edition.")


def _preference(scope: Scope, text: str) -> Preference:
    winner, _, loser = text.partition(":")
    if not (winner and loser):
        hint = "Write `--prefer WINNER:LOSER`."
        raise fault(Code.SYNTAX, f"`{text}` is not two rules.", hint=hint)
    return Preference(scope.rule(winner, None), scope.rule(loser, None))


def _setup_rules(scope: Scope, name: str) -> list[Reference]:
    """The rules to switch on, for the game to start from one of its board's set-ups."""
    setups, wanted = list(scope.atlas.setups), Symbol(Type.SETUP, name)
    rules = [it.rule.name for it in scope.book.changes("setup") if it.clause.value == wanted]
    if not rules and name not in setups[:1]:
        message = f"This game cannot start from a set-up called `{name}`."
        raise fault(Code.UNKNOWN_NAME, message, hint=suggest("", setups))
    return [Reference(rule) for rule in rules[:1]]
