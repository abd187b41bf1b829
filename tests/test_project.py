"""What the architecture promises."""

import ast
import re
from pathlib import Path

import lark
import pytest

from houserules.cache import cache
from houserules.diagnostics import Source, Span
from houserules.resolve import files
from houserules.resolve.games import load
from houserules.syntax.blocks import BLOCKS, PHRASE_MODELS
from houserules.syntax.parser import parse
from houserules.syntax.tables import grammar

ROOT = Path(__file__).parent.parent


def test_the_engine_knows_no_game():
    books = [load([name], store=cache()) for name in files.shipped()]
    names = {name for book in books for name in (*book.units, *book.nations, *book.sides)}
    names |= {name for book in books for name in (*book.rules, *book.atlas.spaces)}
    house = (book for book in books if not book.first_set.kind.is_game)
    names |= {book.rules[name].short_name for book in house for name in book.subjects}
    names |= set(files.shipped()) - {"common"}
    pattern = re.compile(rf"(?<![\w-])({'|'.join(map(re.escape, names))})(?![\w-])")
    for path in (ROOT / "compiler").rglob("*.py"):
        tree = ast.parse(path.read_text("utf-8"))
        docstrings = {id(it.value) for it in ast.walk(tree) if isinstance(it, ast.Expr)}
        for node in ast.walk(tree):
            if isinstance(node, ast.Constant) and id(node) not in docstrings:
                assert not pattern.search(str(node.value)), f"{path}:{node.lineno}"


def test_the_grammar_has_no_conflicts():
    class NoLexer(lark.lexer.Lexer):
        """Strict mode would also compare the terminals, which it cannot do for lookaheads."""

        def __init__(self, _):
            pass

        def lex(self, _):
            return iter(())

    options = {"start": [*BLOCKS, *PHRASE_MODELS], "parser": "lalr", "lexer": NoLexer}
    lark.Lark(grammar(), strict=True, **options)
    ambiguous = grammar().replace('?when: "when" expression', '?when: "when" expression [when]')
    with pytest.raises(lark.GrammarError):
        lark.Lark(ambiguous.replace("[when]\n", "[when] [when]\n", 1), strict=True, **options)


def test_every_model_line_in_an_error_message_parses():
    models = [(start, it) for start, block in BLOCKS.items() for it in block.models]
    models += [(start, it) for start, some in PHRASE_MODELS.items() for it in some]
    for start, model in models:
        assert parse(Span(Source("model", model), 0, len(model)), start).kind
