"""A Pygments lexer for rule files. An entry point offers it to any tool as `rules`."""

import re
from collections.abc import Callable
from importlib.resources import files
from typing import ClassVar

from pygments.lexer import RegexLexer, bygroups
from pygments.token import Comment, Keyword, Name, Number, Operator, Punctuation, String, Whitespace

from houserules.syntax.blocks import BLOCKS, FILE


def _any_of(words: set[str]) -> str:
    return rf"({'|'.join(sorted(words))})(?![\w/-])"


def _grammar_words() -> set[str]:
    grammar = (files("houserules.grammar") / "rules.lark").read_text("utf-8")
    return set(re.findall(r'"([a-z]+)"', re.sub(r"//.*", "", grammar)))


_by_groups: Callable[..., object] = bygroups
_HEADINGS = _any_of(BLOCKS[FILE].first_words)
_OPENINGS = _any_of({word for block in BLOCKS.values() for word in block.first_words})


class RulesLexer(RegexLexer):
    """The words come from the grammar, so the two cannot drift apart."""

    name = "Axis & Allies house rules"
    aliases: ClassVar[list[str]] = ["rules", "houserules"]
    filenames: ClassVar[list[str]] = ["*.rules"]
    flags = re.MULTILINE | re.IGNORECASE

    tokens: ClassVar[dict[str, list[object]]] = {
        "root": [
            (rf"^{_HEADINGS}( *)([\w-]*)", _by_groups(Keyword.Declaration, Whitespace, Name.Class)),
            (rf"^([ \t]+){_OPENINGS}", _by_groups(Whitespace, Keyword)),
            (r"\n|[^\S\n]+", Whitespace),
            (r"#.*", Comment.Single),
            (r'"(?:\\.|[^"\\\n])*"?|[“„][^”“\n]*[”“]?', String),
            (r"(?:\d*d\d+|\d+(?:\.\d+|-\d+)?%?)(?![\w-])", Number),
            (_any_of(_grammar_words()), Operator.Word),
            (r"\w[\w/-]*", Name),
            (r"[-+*/<>=]", Operator),
            (r".", Punctuation),
        ]
    }
