"""From what was typed as RULES, and the options that go with it, to a rulebook."""

import json
from dataclasses import dataclass, replace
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
from houserules.ir.codec import from_json
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Preference, Program, Recipe, Reference
from houserules.ir.spelling import slug
from houserules.resolve import files
from houserules.resolve.cache import Cache
from houserules.resolve.library import Library
from houserules.resolve.linker import gather, link
from houserules.resolve.scope import Scope


@dataclass(frozen=True)
class Adjustments:
    """What one call changes about the rules, as it was typed."""

    added: tuple[str, ...] = ()
    dropped: tuple[str, ...] = ()
    base: str = ""
    preferred: tuple[str, ...] = ()


AS_WRITTEN = Adjustments()
NO_CACHE = Cache()


def load(
    targets: list[str], adjustments: Adjustments = AS_WRITTEN, cache: Cache = NO_CACHE
) -> Rulebook:
    """One game of all the targets, on the first one's base. Any error is raised."""
    book, findings = load_leniently(targets, adjustments, cache)
    raise_errors(findings)
    return book


def load_leniently(
    targets: list[str], adjustments: Adjustments = AS_WRITTEN, cache: Cache = NO_CACHE
) -> tuple[Rulebook, list[Finding]]:
    """The game without its faulty lines, and all that is wrong with it."""
    library = Library(cache)
    try:
        book, findings = _Loader(library).load(targets, adjustments)
    except RulesError as error:
        raise RulesError(*in_reading_order([*library.findings, *error.findings])) from None
    return book, in_reading_order([*library.findings, *findings])


class _Loader:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._folders = [Path()]
        self._compiled = Recipe((), "")

    def load(self, targets: list[str], adjustments: Adjustments) -> tuple[Rulebook, list[Finding]]:
        shelf = self._library.shelf(Path())
        base = shelf.edition(slug(adjustments.base), None).name if adjustments.base else ""
        subjects: list[Reference] = []
        for target in targets:
            subjects += self._references(target)
            first = shelf.ruleset(subjects[0].set, None)
            base = base or self._compiled.base or (first.name if first.kind.is_game else first.base)
            self._library.assumed_base = base
        for subject in subjects[1:]:
            self._refuse_second_edition(subject, base)
        if len(subjects) == 1 and subjects[0].name != base:
            self._refuse_second_edition(subjects[0], base)
        recipe = replace(self._compiled, subjects=tuple(subjects), base=base)
        for text in adjustments.added:
            recipe = replace(recipe, added=(*recipe.added, *self._additions(text, recipe)))
        scope = self._scope(recipe)
        dropped = [Reference(scope.set_or_rule(text, None)) for text in adjustments.dropped]
        preferences = [_preference(scope, text) for text in adjustments.preferred]
        raise_errors(scope.findings)
        recipe = replace(
            recipe,
            dropped=(*recipe.dropped, *dropped),
            preferences=(*recipe.preferences, *preferences),
        )
        return link(shelf.program(recipe))

    def _scope(self, recipe: Recipe) -> Scope:
        shelf = self._library.shelf(self._folders[-1])
        return Scope(gather(shelf.program(recipe)), shelf.directory)

    def _refuse_second_edition(self, reference: Reference, base: str) -> None:
        shelf = self._library.shelf(None)
        if not reference.is_rule and shelf.ruleset(reference.name, None).kind.is_game:
            editions = gather(shelf.program(Recipe((), base))).editions
            if reference.name not in editions:
                message = f"One game cannot be both {base} and {reference.name}."
                raise fault(Code.WRONG_KIND, message, hint="Name one edition.")

    def _additions(self, text: str, recipe: Recipe) -> list[Reference]:
        """A rule that is already in the game may go by its short name."""
        scope = self._scope(recipe)
        is_known = any(rule.short_name == slug(text) for rule in scope.book.rules.values())
        if is_known and slug(text) not in self._library.available(self._folders[-1]):
            name = scope.rule(text, None)
            raise_errors(scope.findings)
            return [Reference(name)]
        references = self._references(text, also_known=list(scope.book.rules))
        for reference in references:
            self._refuse_second_edition(reference, recipe.base)
        return references

    def _references(self, target: str, also_known: list[str] | None = None) -> list[Reference]:
        path, (home, _, short) = Path(target), target.rpartition("/")
        if _is_file(path):
            return self._file(path)
        if target and files.rule_files(path):
            self._folders.append(path)
            return [it for file in main_files(path) for it in self._file(file)]
        if home and _is_file(Path(home)):
            ruleset = self._library.open(Path(home))
            return [Reference(self._library.shelf(None).rule_of(ruleset, slug(short), None))]
        name, _, short = slug(target).partition("/")
        for folder in (None, *reversed(self._folders)):
            shelf = self._library.shelf(folder)
            if self._library.has(name) or name in self._library.available(folder):
                ruleset = shelf.ruleset(name, None)
                return [Reference(shelf.rule_of(ruleset, short, None) if short else ruleset.name)]
        raise self._not_found(target, also_known or [])

    def _file(self, path: Path) -> list[Reference]:
        self._folders.append(path.parent)
        if path.suffix.lower() != ".json":
            return [Reference(self._library.open(path).name)]
        try:
            document = json.loads(files.read(path).text)
        except (ValueError, RecursionError):
            document = None
        program = from_json(document, Program)
        for ruleset in program.sets:
            self._library.adopt(ruleset)
        self._compiled = program.recipe
        return list(program.recipe.subjects)

    def _not_found(self, target: str, also_known: list[str]) -> RulesError:
        path = Path(target)
        if target and _is_folder(path):
            return fault(Code.FILE, f"The folder {target} holds no {files.SUFFIX} file.")
        if path.suffix or target.count("/") > 1 or path.is_absolute():
            beside = [str(it) for it in files.rule_files(path.parent)]
            return fault(Code.FILE, f"There is no file {target}.", hint=suggest(target, beside))
        names = [*self._library.available(self._folders[-1])]
        shorts = {name.partition("/")[2]: name for name in also_known}
        hint = suggest(slug(target).partition("/")[0], [*names, *shorts]) or suggest("", names)
        return fault(
            Code.UNKNOWN_NAME, f"There is no rule set or file called `{target}`.", hint=hint
        )


def main_files(folder: Path) -> list[Path]:
    """A folder's files, without those that are there only for the others to use."""
    paths, named = files.rule_files(folder), files.sets_in(folder)
    used = {
        named.get(name)
        for path in paths
        for name in files.sets_used(path)
        if named.get(name) != path
    }
    return [path for path in paths if path not in used] or paths


def _preference(scope: Scope, text: str) -> Preference:
    winner, colon, loser = text.partition(":")
    if not (winner and colon and loser):
        raise fault(
            Code.SYNTAX, f"`{text}` is not two rules.", hint="Write `--prefer WINNER:LOSER`."
        )
    return Preference(scope.rule(winner, None), scope.rule(loser, None))


def _is_file(path: Path) -> bool:
    """Whatever can be read counts, a pipe included. A name too long for a path does not."""
    try:
        return path.exists() and not path.is_dir()
    except OSError:
        return False


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False
