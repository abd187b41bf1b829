"""What is wrong with an open file: a quick look after each edit, and then all that `check` does."""

import logging
from typing import NamedTuple

from houserules.analysis.check import check
from houserules.diagnostics import Finding, RulesError, Span, internal
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Rule
from houserules.lsp.documents import Document
from houserules.lsp.outline import lines_of
from houserules.lsp.reuse import Reuse
from houserules.resolve import files
from houserules.resolve.games import load_draft
from houserules.resolve.library import AtHand, Library
from houserules.store import Store
from houserules.syntax.reader import read_lines


class Review(NamedTuple):
    """`book` is the game without its faulty lines, if the file makes one at all, and `rules` are
    the file's own, as they were compiled."""

    document: Document
    findings: list[Finding]
    book: Rulebook | None = None
    rules: tuple[Rule, ...] = ()
    reuse: Reuse | None = None

    def placed(self, span: Span) -> Span | None:
        """Where something in the book is in the document."""
        return self.reuse.placed(span) if self.reuse else span


def full_review(document: Document, store: Store) -> Review:
    try:
        return _review(document, store, None)
    except RulesError as error:
        return Review(document, list(error.findings))
    except Exception as error:
        logging.exception("The review of %s failed", document.uri)
        return Review(document, [internal(error)])


def quick_review(document: Document, store: Store, full: Review) -> Review | None:
    """Errors and conflicts, building on an earlier full review. None if that cannot be done."""
    if full.book is None:
        return None
    try:
        return _review(document, store, Reuse(full.document, document, full.rules, full.findings))
    except RulesError:
        return None
    except Exception:
        logging.info("The settled rules of %s no longer fit", document.uri, exc_info=True)
        return None


def _review(document: Document, store: Store, reuse: Reuse | None) -> Review:
    path, lines = document.path, reuse.lines() if reuse else lines_of(document.branches)
    tree, mistakes = read_lines(document.source, list(lines), store)
    file = AtHand(tree, mistakes, reuse.settled if reuse else {})
    library = Library(store, with_examples=False, at_hand={path.resolve(): file})
    book, findings = load_draft(library, path, files.lent_base(tree, path))
    findings = check(book, findings, thorough=reuse is None)
    rules = library.open(path, "").ruleset.rules
    return Review(document, reuse.findings(findings) if reuse else findings, book, rules, reuse)
