"""One line, or one phrase, through the Lark grammar."""

import re
from collections.abc import Callable
from functools import cache, cached_property
from typing import Any

import lark
from lark.parsers.lalr_analysis import Reduce
from lark.parsers.lalr_interactive_parser import InteractiveParser

from houserules.diagnostics import Code, RulesError, Source, Span, fault
from houserules.store import NO_STORE, Store
from houserules.syntax.lines import INVISIBLE
from houserules.syntax.tables import parser_for
from houserules.syntax.tree import Tree

END = "$END"
_MOST_TOKENS = 2000
_MOST_CHARACTERS = 20_000
_QUOTED = re.compile(r'["“][^"“”\n]*["”]')
_MOST_NESTING = 50
_MOST_REMEMBERED = 20_000

# Lines are often repeated, and an editor has all but one of them read again at each keystroke.
_REMEMBERED: dict[tuple[str, str, str], Tree] = {}

# What a word processor, a web page or a keyboard for another script puts in place of what was
# meant. Each swap keeps the offsets.
LOOKALIKES = str.maketrans(
    "‐‑‒–—−×，、：（）％０１２３４５６７８９" + INVISIBLE,
    "------*,,:()%0123456789" + " " * len(INVISIBLE),
)
_TIMES = re.compile(r"(\d+)x\s+[^\W\d]", re.IGNORECASE)


class Unexpected(Exception):
    """The grammar has no place for `span`, which is empty at the end of a line."""

    def __init__(self, span: Span, expected: Callable[[], set[str]]) -> None:
        self.span = span
        self._expected = expected

    @cached_property
    def expected(self) -> set[str]:
        """What could have stood there. It is worked out only for a message."""
        return self._expected()


@cache
def literals_of(parser: lark.Lark) -> dict[str, str]:
    """The terminal of each keyword and sign."""
    return {it.pattern.value: it.name for it in parser.terminals if it.pattern.type == "str"}


def parse(span: Span, start: str, first_word: str = "", store: Store = NO_STORE) -> Tree:
    """Parses a span, reading `first_word` in place of the one written if it is given."""
    text = span.text
    if tree := _REMEMBERED.get((text, start, first_word)):
        return tree.moved(span.source, span.start)
    if len(_REMEMBERED) >= _MOST_REMEMBERED:
        _REMEMBERED.clear()
    tree = _parse(span, start, first_word, store)
    _REMEMBERED[text, start, first_word] = tree.moved(Source("", text), -span.start)
    return tree


def _parse(span: Span, start: str, first_word: str, store: Store) -> Tree:
    parser = parser_for(start, store)
    literals = literals_of(parser)
    if len(text := span.text) > _MOST_CHARACTERS and len(_QUOTED.sub("", text)) > _MOST_CHARACTERS:
        raise _too_much(span, f"{_MOST_CHARACTERS:,} characters outside of quotes")
    text = text.translate(LOOKALIKES)
    cursor: Any = parser.parse_interactive(text, start)

    def expected() -> set[str]:
        spelling = {name: f"`{literal}`" for literal, name in literals.items()}
        # A run of words can always go on, so what may end it is all that is worth saying.
        obvious = {"WORD", "TEXT"} if previous == "WORD" else set()
        takes = {name for name in cursor.choices() if name.isupper() and _can_take(cursor, name)}
        return {spelling.get(name, name) for name in takes - obvious}

    def stumble(begin: int, end: int) -> Unexpected:
        return Unexpected(Span(span.source, span.start + begin, span.start + end), expected)

    previous, reached = "", 0
    try:
        for count, token in enumerate(cursor.lexer_thread.lex(cursor.parser_state)):
            begin, reached = token.start_pos or 0, token.end_pos or 0
            if count > _MOST_TOKENS:
                raise _too_much(span, f"{_MOST_TOKENS:,} words and signs")
            # A count may be written `2x tanks`, or with a sign for the `x`.
            if (times := _TIMES.match(text, begin)) and _can_take(cursor, "NUMBER"):
                token = token.update("NUMBER", times[1])
            elif token == "*" and previous == "NUMBER" and not _can_take(cursor, token.type):
                continue
            if token[0].isalnum() and token.type != "NUMBER":
                word = first_word if first_word and not count else token.lower()
                keyword = literals.get(word)
                is_keyword = keyword is not None and _can_take(cursor, keyword)
                token = token.update(keyword if is_keyword else "WORD", word)
            if not _can_take(cursor, token.type):
                raise stumble(begin, reached)
            cursor.feed_token(token)
            previous = token.type
    except lark.UnexpectedCharacters as error:
        position = error.pos_in_stream or 0
        raise stumble(position, position + 1) from None
    if not _can_take(cursor, END):
        raise stumble(reached, reached)
    return _convert(cursor.feed_eof(), span)


def _can_take(cursor: InteractiveParser, terminal: str) -> bool:
    state: Any = cursor.parser_state
    return bool(shifted(state.parse_conf, state.state_stack, terminal))


def shifted(tables: Any, before: list[int], terminal: str) -> list[int]:
    """The parser's stack of states once it has taken `terminal`, or an empty one if it cannot.

    Lark's `accepts` does this for every terminal at once, which is too slow for every word.
    """
    table, stack = tables.states, list(before)
    while terminal in table[stack[-1]]:
        action, rule = table[stack[-1]][terminal]
        if action is not Reduce:
            return [*stack, rule]
        del stack[len(stack) - len(rule.expansion) :]
        stack.append(table[stack[-1]][rule.origin.name][1])
        if terminal == END and stack[-1] == tables.end_state:
            return stack
    return []


def _too_much(line: Span, limit: str) -> RulesError:
    return fault(Code.OUT_OF_RANGE, f"This line has over {limit}.", line, "Split it up.")


def _convert(node: lark.Tree[lark.Token] | lark.Token, line: Span, depth: int = 0) -> Tree:
    if depth > _MOST_NESTING:
        raise _too_much(line, f"{_MOST_NESTING} levels of brackets and sums")
    place: Any = node if isinstance(node, lark.Token) else node.meta
    span = Span(line.source, line.start + place.start_pos, line.start + place.end_pos)
    if isinstance(node, lark.Token):
        quoted = node.type == "TEXT"
        text = re.sub(r'\\(["\\“”])', r"\1", span.text[1:-1]) if quoted else str(node)
        return Tree("quoted" if quoted else "word", span, text=text)
    parts = tuple(None if it is None else _convert(it, line, depth + 1) for it in node.children)
    kind = str(node.data)
    if kind in ("any_of", "all_of") and len(parts) == 1 and parts[0]:
        return parts[0]
    if kind in ("name", "words", "place", "text", "number", "keywords"):
        return Tree(kind, span, parts, " ".join(part.text for part in parts if part))
    return Tree(kind, span, parts)
