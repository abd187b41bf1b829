"""What the architecture and the manual promise."""

import ast
import re
from pathlib import Path

import lark
import pytest

import reference
from houserules.diagnostics import Source, Span
from houserules.resolve import files
from houserules.resolve.games import load
from houserules.syntax.blocks import BLOCKS, PHRASE_MODELS
from houserules.syntax.parser import parse
from houserules.syntax.tables import grammar

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_engine_knows_no_game():
    books = [load([name]) for name in files.shipped()]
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


@pytest.mark.parametrize("name", reference.PAGES)
def test_a_generated_page_is_current(name):
    written = (reference.DOCS / name).read_text("utf-8")
    assert written == reference.PAGES[name](), "Run python tests/reference.py"


@pytest.mark.parametrize(
    "page",
    [
        it
        for it in PAGES
        if "```console" in it.read_text("utf-8") or "```rules" in it.read_text("utf-8")
    ],
    ids=lambda page: page.name,
)
def test_the_manuals_rules_work_and_its_commands_print_what_it_shows(player, page):
    for kind, text in re.findall(r"(?ms)^```(rules|console)\n(.*?)^```", page.read_text("utf-8")):
        if kind == "rules":
            named = re.match(r"ruleset (\S+)", text)
            rules = player.write(text, name=named[1] if named else "snippet")
            assert player.json(f"check {rules}") == {"findings": []}
            assert player.json(f"test {rules}")["findings"] == []
            continue
        for command, shown in re.findall(r"(?ms)^\$ houserules ([^\n]*)\n(.*?)(?=^\$|\Z)", text):
            assert player.run(command, "2\n").output.strip() == shown.strip()


def test_the_manuals_python_runs(player):
    (code,) = re.findall(r"(?ms)^```python\n(.*?)^```", (ROOT / "docs/api.md").read_text("utf-8"))
    exec(code, {})
    assert (player.folder / "friday.game").exists()


def test_the_manuals_board_can_be_played_on(player):
    page = (ROOT / "docs/board-rules.md").read_text("utf-8")
    (board,) = re.findall(r"(?ms)^```yaml\n(.*?)^```", page)
    (player.folder / "my-board.yaml").write_text(board, encoding="utf-8")
    rules = player.write('edition mine\n  base classic\n  board "my-board.yaml"\n')
    assert player.ask(rules, "income of germany") == 9
