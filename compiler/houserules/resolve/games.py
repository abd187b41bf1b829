"""From what was typed as RULES, and the options that go with it, to a rulebook."""

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from houserules.diagnostics import (
    Code,
    Finding,
    RulesError,
    Source,
    fault,
    in_reading_order,
    nearest,
    raise_errors,
    suggest,
)
from houserules.ir.expressions import Symbol, Type
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Preference, Program, Recipe, Reference
from houserules.ir.spelling import slug
from houserules.ir.tuning import Tuning
from houserules.record import Record
from houserules.resolve import files
from houserules.resolve.compiled import read_compiled
from houserules.resolve.library import Library
from houserules.resolve.linker import editions_of, gather, link
from houserules.resolve.scope import Scope
from houserules.resolve.shelf import Shelf
from houserules.store import NO_STORE, Store
from houserules.syntax.reader import read_phrase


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
    return _linked(library, lambda: _Loader(library).program(targets, adjustments))


def load_draft(library: Library, path: Path, base: str) -> tuple[Rulebook, list[Finding]]:
    """As `load_leniently`, for one file that may not be on disk. `base` serves if it names none."""

    def program() -> Program:
        ruleset = library.open(path, base).ruleset
        recipe = Recipe((Reference(ruleset.name),), ruleset.home)
        return Shelf(library, path.parent, recipe.base).program(recipe)

    return _linked(library, program)


def _linked(library: Library, program: Callable[[], Program]) -> tuple[Rulebook, list[Finding]]:
    try:
        book, findings = link(program())
    except RulesError as error:
        raise RulesError(*in_reading_order([*library.findings, *error.findings])) from None
    # A line that is missing would be blamed again for what it leaves unsaid.
    is_whole = not any(it.is_error for it in library.findings)
    findings = [it for it in findings if is_whole or it.code in (Code.CIRCLE, Code.CONFLICT)]
    return book, in_reading_order([*library.findings, *findings])


def separately(targets: Sequence[str]) -> list[str]:
    """Targets that are each a game of their own. No target stands for the shipped sets."""
    if not targets:
        return files.usual_sets()
    in_folders = {it: list(map(str, files.main_files(Path(it)))) for it in targets if it}
    return [each for target in targets for each in in_folders.get(target) or [target]]


class _Loader:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._folders = [Path()]
        self._recipe = Recipe((), "")

    def program(self, targets: Sequence[str], adjustments: Adjustments) -> Program:
        if adjustments.base:
            self._propose(base=self._shelf().edition(slug(adjustments.base)))
        for target in targets:
            found = self._references(target)
            self._recipe = replace(self._recipe, subjects=(*self._recipe.subjects, *found))
        for text in adjustments.added:
            found = self._additions(text)
            self._recipe = replace(self._recipe, added=(*self._recipe.added, *found))
        if adjustments.setup:
            found = _setup_rules(self._scope(), adjustments.setup)
            self._recipe = replace(self._recipe, added=(*self._recipe.added, *found))
        if adjustments.dropped or adjustments.preferred or adjustments.tuned:
            self._settle(adjustments)
        program = self._shelf().program(self._recipe)
        _refuse_second_edition(program)
        return program

    def _shelf(self) -> Shelf:
        return Shelf(self._library, self._folders[-1], self._recipe.base)

    def _propose(self, base: str) -> None:
        """The first base that is met is the game's."""
        self._recipe = replace(self._recipe, base=self._recipe.base or base)

    def _scope(self) -> Scope:
        return Scope(gather(self._shelf().program(self._recipe)), self._shelf().directory)

    def _settle(self, adjustments: Adjustments) -> None:
        scope, recipe = self._scope(), self._recipe
        dropped = [Reference(scope.set_or_rule(text, None)) for text in adjustments.dropped]
        preferred = [_preference(scope, text) for text in adjustments.preferred]
        tunings = [_tuning(scope, text, self._library.store) for text in adjustments.tuned]
        raise_errors(scope.findings)
        self._recipe = replace(
            recipe,
            tunings=(*recipe.tunings, *filter(None, tunings)),
            dropped=(*recipe.dropped, *dropped),
            preferences=(*recipe.preferences, *preferred),
        )

    def _additions(self, text: str) -> list[Reference]:
        """A rule that is already in the game may go by its short name."""
        scope = self._scope()
        short_names = [rule.short_name for rule in scope.book.rules.values()]
        if slug(text) not in short_names or self._shelf().holds(slug(text)):
            return self._references(text, short_names)
        name = scope.rule(text, None)
        raise_errors(scope.findings)
        return [Reference(name)]

    def _references(self, target: str, also_known: list[str] | None = None) -> list[Reference]:
        path, (home, _, short) = Path(target), target.rpartition("/")
        if _is_file(target):
            return self._file(path)
        if target and (paths := files.main_files(path)):
            return [reference for each in paths for reference in self._file(each)]
        if _is_file(home):
            target = f"{self._file(Path(home))[0].set}/{short}"
        for folder in (None, *reversed(self._folders)):
            shelf = Shelf(self._library, folder, self._recipe.base)
            if shelf.holds(slug(target).partition("/")[0]):
                return [self._met(shelf.reference(slug(target)))]
        raise self._not_found(target, also_known or [])

    def _met(self, reference: Reference) -> Reference:
        ruleset = self._library.loaded[reference.set].ruleset
        self._propose(base=ruleset.name if ruleset.kind.is_game else ruleset.base)
        return reference

    def _file(self, path: Path) -> list[Reference]:
        self._folders.append(path.parent)
        if path.suffix.lower() != ".json":
            return [self._met(Reference(self._library.open(path, self._recipe.base).ruleset.name))]
        program = read_compiled(files.read(path))
        for ruleset in program.sets:
            self._library.adopt(ruleset)
        ours, theirs = self._recipe, program.recipe
        self._recipe = Recipe(
            ours.subjects,
            ours.base or theirs.base,
            ours.added + theirs.added,
            ours.dropped + theirs.dropped,
            ours.preferences + theirs.preferences,
            ours.tunings + theirs.tunings,
        )
        return list(theirs.subjects)

    def _not_found(self, target: str, also_known: list[str]) -> RulesError:
        path = Path(target)
        if os.path.isdir(target):
            return fault(Code.FILE, f"The folder {target} holds no {files.SUFFIX} file.")
        if path.suffix or target.count("/") > 1 or path.is_absolute():
            beside = {it.stem: it for it in files.rule_files(path.parent)}
            meant = nearest(path.stem, beside)
            hint = f"Did you mean {beside[meant]}?" if meant else ""
            return fault(Code.FILE, f"There is no file {target}.", hint=hint)
        names = self._shelf().names()
        hint = suggest(slug(target).partition("/")[0], [*names, *also_known]) or suggest("", names)
        message = f"There is no rule set or file called `{target}`."
        return fault(Code.UNKNOWN_NAME, message, hint=hint)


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


def _tuning(scope: Scope, text: str, store: Store) -> Tuning | None:
    from houserules.resolve.tunings import resolve_tuning  # Kept out of start-up.

    if not (parts := re.fullmatch(r"([^:]+):([^=]+)=(.+)", text)):
        hint = "Write `--set RULE:PARAMETER=VALUE`."
        raise fault(Code.SYNTAX, f"`{text}` is not a parameter and its value.", hint=hint)
    value = read_phrase(Source("--set", parts[3].strip(), is_file=False), "values", store)
    return resolve_tuning(scope, scope.book.rules, parts[1], parts[2], value, value.span)


def _setup_rules(scope: Scope, name: str) -> list[Reference]:
    """The rules to switch on, for the game to start from one of its board's set-ups."""
    setups, wanted = list(scope.atlas.setups), Symbol(Type.SETUP, name)
    rules = [it.rule.name for it in scope.book.changes("setup") if it.clause.value == wanted]
    if not rules and name not in setups[:1]:
        message = f"This game cannot start from a set-up called `{name}`."
        raise fault(Code.UNKNOWN_NAME, message, hint=suggest("", setups))
    return [Reference(rule) for rule in rules[:1]]


def _is_file(name: str) -> bool:
    """Whatever can be read counts, a pipe included. Unlike `Path`, these never raise."""
    return os.path.exists(name) and not os.path.isdir(name)
