"""A board's YAML file to IR. Every value is read as text, so `NO` and `1942` are just names."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from typing import cast

import yaml

from houserules.diagnostics import Code, RulesError, Source, Span, fault, suggest
from houserules.ir.atlas import Atlas
from houserules.ir.board import Board, Conquest, Setup, Space, Stack, Treasury
from houserules.ir.clauses import Border
from houserules.ir.declarations import Region
from houserules.ir.expressions import NOBODY
from houserules.ir.situation import MOST_PIECES
from houserules.ir.spelling import gazetted, plural, slug
from houserules.ir.vocabulary import LAND, SEA

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_DEEPEST = 12
_KINDS = {"territories": LAND, "sea zones": SEA}
_KEYS = {LAND: ("value", "owner", "capital of", "borders", "also"), SEA: ("borders", "also")}
# What a word processor puts in place of what was typed. Each swap keeps the offsets.
_LOOKALIKES = str.maketrans("“”„‘’\xa0\u202f‐‑‒–—", '"""\'\'  -----')


def read_board(source: Source) -> Board:
    """The first mistake is raised. Nations and units are left for the rules to know."""
    return _Reader(source).board()


class _Reader:
    def __init__(self, source: Source) -> None:
        self._source = Source(source.name, source.text.expandtabs(4))
        self._starts = [0, *accumulate(len(it) + 1 for it in self._source.text.split("\n"))]
        self._atlas = Atlas(Board())

    def board(self) -> Board:
        parts = self._fields(self._root(), (*_KINDS, "canals", "regions", "setups"))
        entries = [
            (key, kind, self._fields(value, _KEYS[kind]))
            for section, kind in _KINDS.items()
            for key, value in self._pairs(parts.get(section))
        ]
        bare = [self._space(key, kind, fields) for key, kind, fields in entries]
        aliases = (it for _, _, fields in entries for it in self._items(fields.get("also")))
        self._refuse_namesakes([*(key for key, _, _ in entries), *aliases])
        self._atlas = Atlas(Board(tuple(bare)))
        borders = {space.name: set[str]() for space in bare}
        for space, (_, _, fields) in zip(bare, entries, strict=True):
            for other in self._places(fields.get("borders")):
                borders[space.name].add(other)
                borders[other].add(space.name)
        regions = (
            Region(slug(self._text(key)), self._text(key), spaces=self._places(value))
            for key, value in self._pairs(parts.get("regions"))
        )
        capitals = tuple(it.name for it in bare if it.is_capital)
        return Board(
            tuple(replace(it, borders=tuple(sorted(borders[it.name]))) for it in bare),
            tuple(self._canal(value) for _, value in self._pairs(parts.get("canals"))),
            (*regions, Region("capitals", "capitals", spaces=capitals)),
            tuple(self._setup(*pair) for pair in self._pairs(parts.get("setups"))),
        )

    def _root(self) -> yaml.Node:
        text, depth = self._source.text.translate(_LOOKALIKES), 0
        try:
            for event in yaml.parse(text, _LOADER):
                depth += isinstance(event, yaml.CollectionStartEvent)
                depth -= isinstance(event, yaml.CollectionEndEvent)
                if isinstance(event, yaml.AliasEvent):
                    raise self._wrong(event, "A board is written out in full, with no `*` aliases.")
                if depth > _DEEPEST:
                    raise self._wrong(
                        event, f"This is nested over {_DEEPEST} deep.", Code.OUT_OF_RANGE
                    )
            root: yaml.Node | None = yaml.compose(text, _LOADER)
        except yaml.YAMLError as error:
            mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", error)
            span = Span(self._source, self._offset(mark), self._offset(mark)) if mark else None
            hint = "Put a space after each colon, close every bracket, and indent evenly."
            message = f"This board is not valid YAML: {problem}."
            raise fault(Code.SYNTAX, message, span, hint) from None
        if root is None:
            raise fault(Code.FILE, f"{self._source.name} is empty: it holds no board.")
        return root

    def _space(self, key: yaml.Node, kind: str, fields: dict[str, yaml.Node]) -> Space:
        owner = fields.get("capital of") or fields.get("owner")
        return Space(
            self._text(key),
            kind,
            (),
            tuple(map(self._text, self._items(fields.get("also")))),
            self._number(fields["value"]) if "value" in fields else 0,
            (self._text(owner) if owner else "") or NOBODY,
            "capital of" in fields,
            span=self._span(owner) if owner and owner.value else None,
        )

    def _refuse_namesakes(self, keys: list[yaml.Node]) -> None:
        seen: set[str] = set()
        for key in keys:
            if gazetted(self._text(key)) in seen:
                raise self._wrong(key, "Another space already has this name.", Code.DEFINED_TWICE)
            seen.add(gazetted(self._text(key)))

    def _canal(self, node: yaml.Node) -> Border:
        fields = self._fields(node, ("joins", "gates"))
        if len(joined := self._places(fields.get("joins"))) != 2:
            raise self._wrong(node, "A canal `joins` two spaces.")
        return Border(joined, gates=self._places(fields.get("gates")))

    def _setup(self, key: yaml.Node, node: yaml.Node) -> Setup:
        fields = self._fields(node, ("cash", "conquests", "units"))
        return Setup(
            self._text(key),
            tuple(
                Treasury(self._text(nation), self._number(cash), span=self._span(nation))
                for nation, cash in self._pairs(fields.get("cash"))
            ),
            tuple(
                Conquest(self._text(nation), self._places(spaces), span=self._span(nation))
                for nation, spaces in self._pairs(fields.get("conquests"))
            ),
            tuple(self._stacks(fields.get("units"))),
        )

    def _stacks(self, node: yaml.Node | None) -> Iterator[Stack]:
        for nation, spaces in self._pairs(node):
            for space, units in self._pairs(spaces):
                for unit, count in self._pairs(units):
                    names = self._text(nation), self._place(space), self._text(unit)
                    yield Stack(*names, self._number(count), span=self._span(unit))

    # The shapes of YAML

    def _pairs(self, node: yaml.Node | None) -> list[tuple[yaml.Node, yaml.Node]]:
        if node is None or node.value == "":
            return []
        if not isinstance(node, yaml.MappingNode):
            raise self._wrong(node, "Lines of the form `name: ...` are needed here.")
        seen: set[str] = set()
        for key, _ in node.value:
            if self._text(key) in seen:
                raise self._wrong(key, f"`{key.value}` is given twice.", Code.DEFINED_TWICE)
            seen.add(key.value)
        return list(node.value)

    def _fields(self, node: yaml.Node, known: tuple[str, ...]) -> dict[str, yaml.Node]:
        """Capitals, hyphens and plurals make no difference to a key."""
        found, spellings = {}, {gazetted(plural(it)): it for it in known}
        for key, value in self._pairs(node):
            text = self._text(key).lower()
            if not (name := spellings.get(gazetted(plural(text)))):
                message = f"A board has no `{text}` here."
                raise fault(Code.UNKNOWN_NAME, message, self._span(key), suggest(text, known))
            if name in found:
                raise self._wrong(key, f"`{name}` is given twice.", Code.DEFINED_TWICE)
            found[name] = value
        return found

    def _items(self, node: yaml.Node | None) -> list[yaml.Node]:
        if node is None or node.value == "":
            return []
        return list(node.value) if isinstance(node, yaml.SequenceNode) else [node]

    def _text(self, node: yaml.Node) -> str:
        if not isinstance(node, yaml.ScalarNode):
            raise self._wrong(node, "One name or number is needed here.")
        return str(node.value)

    def _number(self, node: yaml.Node) -> int:
        text = self._text(node)
        if not (text.isdecimal() and len(text) < 9 and int(text) <= MOST_PIECES):
            message = f"A whole number from 0 to {MOST_PIECES:,} is needed here."
            raise self._wrong(node, message, Code.OUT_OF_RANGE)
        return int(text)

    def _places(self, node: yaml.Node | None) -> tuple[str, ...]:
        return tuple(map(self._place, self._items(node)))

    def _place(self, node: yaml.Node) -> str:
        text = self._text(node)
        if found := self._atlas.find(text):
            return found
        message = f"This board has no space called `{text}`."
        raise fault(Code.UNKNOWN_NAME, message, self._span(node), suggest(text, self._atlas.spaces))

    def _offset(self, mark: yaml.Mark) -> int:
        return self._starts[min(mark.line, len(self._starts) - 1)] + mark.column

    def _span(self, node: yaml.Node | yaml.Event) -> Span:
        start, end = (self._offset(cast(yaml.Mark, it)) for it in (node.start_mark, node.end_mark))
        return Span(self._source, start, end)

    def _wrong(
        self, node: yaml.Node | yaml.Event, message: str, code: Code = Code.SYNTAX
    ) -> RulesError:
        return fault(code, message, self._span(node))
