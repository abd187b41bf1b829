"""What was typed as RULES: a set, a file or a folder, or one rule of any of these."""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from houserules.diagnostics import (
    Code,
    RulesError,
    did_you_mean,
    fault,
    nearest,
    suggest,
)
from houserules.ir.node import Node
from houserules.ir.rules import Recipe, Reference
from houserules.ir.spelling import slug
from houserules.resolve import files
from houserules.resolve.compiled import read_compiled
from houserules.resolve.library import Library
from houserules.resolve.linker import gather
from houserules.resolve.shelf import Shelf
from houserules.syntax.reader import read_file


class Targets:
    """Gathers a `recipe`. The first base that is met is the game's."""

    def __init__(self, library: Library) -> None:
        self.recipe = Recipe((), "")
        self._library = library
        self._folders = [Path()]

    @property
    def shelf(self) -> Shelf:
        """As seen from the file that was named last."""
        return Shelf(self._library, self._folders[-1], self.recipe.base)

    def extend(self, **more: Iterable[Node]) -> None:
        """Adds to some of the recipe's lists."""
        longer: Any = {name: (*getattr(self.recipe, name), *it) for name, it in more.items()}
        self.recipe = replace(self.recipe, **longer)

    def propose(self, base: str) -> None:
        self.recipe = replace(self.recipe, base=self.recipe.base or base)

    def references(self, target: str, also_known: Iterable[str] = ()) -> list[Reference]:
        if _is_file(target):
            return self._file(Path(target))
        if paths := _main_files(target):
            return [reference for path in paths for reference in self._file(path)]
        home, _, short = target.rpartition("/")
        if found := self._inside(home, slug(short)):
            return found
        name = slug(target)
        for folder in (None, *reversed(self._folders)):
            shelf = Shelf(self._library, folder, self.recipe.base)
            if shelf.holds(name.partition("/")[0]):
                return [self._met(shelf.reference(name))]
        raise self._not_found(target, also_known)

    def _inside(self, home: str, short: str) -> list[Reference]:
        """A folder's own rule or set, or else any rule in the game that `home` makes."""
        if not (home and short):
            return []
        if owner := _owner(home, short):
            return self._rule_of(self._neighbour(owner), home, short)
        if path := _set_at(f"{home}/{short}"):
            return self._neighbour(path)
        if path := _set_at(home):
            return self._rule_of(self._neighbour(path), home, short)
        # A folder does not hide the rules of a set that has its name.
        if _is_file(home) or (_main_files(home) and not self.shelf.holds(slug(home))):
            return self._rule_of(self.references(home), home, short)
        return []

    def _neighbour(self, path: Path) -> list[Reference]:
        """A file that may leave its base to those beside it."""
        file, _ = read_file(files.read(path), self._library.store, with_examples=False)
        if lent := files.lent_base(file, path):
            self.propose(replace(self.shelf, folder=path.parent).edition(lent))
        return self._file(path)

    def _rule_of(self, subjects: list[Reference], home: str, short: str) -> list[Reference]:
        """With the values that the sets' headers give it. An own rule hides a borrowed one."""
        book = gather(self.shelf.program(Recipe(tuple(subjects), self.recipe.base)))
        names = {book.rules[it].short_name: it for it in reversed(book.subjects)}
        sets = [book.sets[it.set] for it in reversed(subjects)]
        for ruleset in sets:
            names |= ruleset.directory(book.sets.__getitem__)
        if short not in names:
            hint = suggest(f"{home}/{short}", (f"{home}/{it}" for it in names))
            raise fault(Code.UNKNOWN_NAME, f"{home} has no rule called `{short}`.", hint=hint)
        self.extend(tunings=[it for each in sets for it in each.tunings if it.rule == names[short]])
        return [Reference(names[short])]

    def _met(self, reference: Reference) -> Reference:
        self.propose(self._library.loaded[reference.set].ruleset.home)
        return reference

    def _file(self, path: Path) -> list[Reference]:
        self._folders.append(path.parent)
        if path.suffix.lower() != ".json":
            return [self._met(Reference(self._library.open(path, self.recipe.base).ruleset.name))]
        program = read_compiled(files.read(path))
        for ruleset in program.sets:
            self._library.adopt(ruleset)
        its = program.recipe
        self.propose(its.base)
        self.extend(added=its.added, dropped=its.dropped)
        self.extend(preferences=its.preferences, tunings=its.tunings)
        return list(its.subjects)

    def _not_found(self, target: str, also_known: Iterable[str]) -> RulesError:
        path = Path(target)
        if os.path.isdir(target):
            return fault(Code.FILE, f"The folder {target} holds no {files.SUFFIX} file.")
        if path.suffix or target.count("/") > 1 or path.is_absolute():
            beside = {it.stem: it for it in files.rule_files(path.parent)}
            meant = nearest(path.stem, beside)
            hint = f"Did you mean {beside[meant]}?" if meant else ""
            return fault(Code.FILE, f"There is no file {target}.", hint=hint)
        names = self.shelf.names()
        hint = suggest(slug(target).partition("/")[0], [*names, *also_known]) or suggest("", names)
        message = f"There is no rule set or file called `{target}`."
        return fault(Code.UNKNOWN_NAME, message, hint=hint)


def names_a_path(target: str, folder: Path) -> bool:
    """Whether, seen from `folder`, it is a file or a folder, or something in one."""
    home = target.rpartition("/")[0]
    places = (folder / it for it in (target, home, home.rpartition("/")[0]) if it)
    return any(_is_file(str(it)) or files.rule_files(it) for it in places)


def _main_files(folder: str) -> list[Path]:
    return files.main_files(Path(folder)) if folder else []


def _owner(folder: str, short: str) -> Path | None:
    """The file that has a rule. It is found without compiling, so the others may have faults."""
    paths = [it for it in files.rule_files(Path(folder)) if short in files.rules_in(it)]
    if paths[1:]:
        hint = did_you_mean(*(f"{it.as_posix()}/{short}" for it in paths))
        message = f"Several rules in {folder} are called `{short}`."
        raise fault(Code.AMBIGUOUS_NAME, message, hint=hint)
    return next(iter(paths), None)


def _set_at(name: str) -> Path | None:
    """The file of `FOLDER/SET`, if there is one."""
    folder, _, short = name.rpartition("/")
    return files.sets_in(Path(folder)).get(slug(short)) if folder else None


def _is_file(name: str) -> bool:
    """Whatever can be read counts, a pipe included. Unlike `Path`, these never raise."""
    return os.path.exists(name) and not os.path.isdir(name)
