"""A file in the standard layout, after making sure that it still means the same."""

from pathlib import Path

from houserules.diagnostics import Code, RulesError, Source, fault, raise_errors
from houserules.ir.rules import RuleSet
from houserules.resolve import files
from houserules.resolve.library import AtHand, Library
from houserules.store import Store
from houserules.syntax.layout import laid_out
from houserules.syntax.reader import read_file
from houserules.syntax.tree import Tree


def formatted(source: Source, path: Path, store: Store) -> str:
    """Every line must be readable, but may well name something unknown.

    `path` says where the sets that it uses are. It need not exist.
    """
    before, mistakes = read_file(source, store)
    raise_errors(mistakes if before.lines("header", "rule") else mistakes[:1])
    text = laid_out(before) if source.text.strip() else ""
    if text != source.text:
        after, mistakes = read_file(Source(source.name, text), store)
        if mistakes or _meaning(before, path, store) != _meaning(after, path, store):
            message = f"{source.name} is left as it is: the standard layout would change its rules."
            raise fault(Code.INTERNAL, message, hint="This is a bug in houserules.")
    return text


def _meaning(file: Tree, path: Path, store: Store) -> tuple[object, RuleSet | None]:
    """The words count too, since a line that names something unknown is not in the IR."""
    library = Library(store, with_examples=False, at_hand={path.resolve(): AtHand(file, [])})
    try:
        return _words(file), library.open(path, files.lent_base(file, path)).ruleset
    except RulesError:
        return _words(file), None


def _words(tree: Tree | None) -> object:
    return tree and (tree.kind, tree.text, *map(_words, (*tree.parts, *tree.body)))
