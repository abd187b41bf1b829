"""A Pygments lexer for rule files. An entry point offers it to any tool as `rules`."""

import re
from collections.abc import Callable
from typing import ClassVar

from pygments.lexer import RegexLexer, bygroups
from pygments.token import Comment, Keyword, Name, Number, Operator, Punctuation, String, Whitespace

from houserules.syntax.highlighting import Ink, patterns

_by_groups: Callable[..., object] = bygroups
_TOKENS = {
    Ink.HEADING: Keyword.Declaration,
    Ink.TITLE: Name.Class,
    Ink.OPENING: Keyword,
    Ink.KEYWORD: Operator.Word,
    Ink.COMMENT: Comment.Single,
    Ink.TEXT: String,
    Ink.NUMBER: Number,
    Ink.NAME: Name,
    Ink.SIGN: Operator,
    Ink.SPACE: Whitespace,
}


class RulesLexer(RegexLexer):
    name = "Axis & Allies house rules"
    aliases: ClassVar[list[str]] = ["rules", "houserules"]
    filenames: ClassVar[list[str]] = ["*.rules"]
    flags = re.MULTILINE | re.IGNORECASE

    tokens: ClassVar[dict[str, list[object]]] = {
        "root": [
            *((pattern, _by_groups(*map(_TOKENS.get, inks))) for pattern, inks in patterns()),
            (r"\n|[^\S\n]+", Whitespace),
            (r".", Punctuation),
        ]
    }
