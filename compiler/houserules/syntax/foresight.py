"""How a line that is half typed can go on, according to the parser's tables."""

from collections import deque
from contextlib import suppress
from typing import Any

from lark import UnexpectedCharacters

from houserules.diagnostics import RulesError, Source, Span
from houserules.store import Store
from houserules.syntax.parser import END, LOOKALIKES, Unexpected, literals_of, parse, shifted
from houserules.syntax.tables import parser_for
from houserules.syntax.tree import Tree

_STAND_INS = {"WORD": "x", "NUMBER": "1", "TEXT": '"x"'}
_MOST_STACKS = 5000


class Beginning:
    """Some first words of a line. They are sound if any line of their block begins with them."""

    def __init__(self, text: str, start: str, store: Store) -> None:
        self._text, self._start = text, start
        parser = parser_for(start, store)
        self._literals = literals_of(parser)
        cursor: Any = parser.parse_interactive(text.translate(LOOKALIKES), start)
        self._tables = cursor.parser_state.parse_conf
        stack: list[int] = cursor.parser_state.state_stack
        try:
            for token in cursor.lexer_thread.lex(cursor.parser_state):
                is_word = token[0].isalnum() and token.type != "NUMBER"
                keyword = self._after(stack, self._literals.get(token.lower(), ""))
                stack = keyword or self._after(stack, "WORD" if is_word else token.type)
        except UnexpectedCharacters:
            stack = []
        self._stack = stack

    @property
    def is_sound(self) -> bool:
        return bool(self._stack)

    @property
    def keywords(self) -> list[str]:
        """Those that may come next."""
        words = (it for it in sorted(self._literals) if it.isalpha())
        return [it for it in words if self._after(self._stack, self._literals[it])]

    def finished(self) -> Tree | None:
        """The tree of the shortest such line."""
        text = self._text + self._ending()
        with suppress(Unexpected, RulesError):
            return parse(Span(Source("", text), 0, len(text)), self._start)
        return None

    def _ending(self) -> str:
        spellings = _STAND_INS | {name: text for text, name in sorted(self._literals.items())}
        waiting, seen = deque([(self._stack, "")]), set[tuple[int, ...]]()
        while waiting and len(seen) < _MOST_STACKS:
            stack, ending = waiting.popleft()
            if self._after(stack, END):
                return ending
            for terminal, text in spellings.items():
                if (after := self._after(stack, terminal)) and tuple(after) not in seen:
                    seen.add(tuple(after))
                    waiting.append((after, f"{ending} {text}"))
        return ""

    def _after(self, stack: list[int], terminal: str) -> list[int]:
        return stack and shifted(self._tables, stack, terminal)
