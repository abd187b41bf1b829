"""The Lark parsers. Building one takes a fifth of a question's time, so its tables are stored."""

import io
import marshal
import pickle
import sys
from importlib.resources import files

from lark import Lark, __version__

from houserules.store import Store, digest
from houserules.syntax.blocks import BLOCKS, PHRASE_MODELS


def grammar(with_lines: bool = True) -> str:
    names = ["rules.lark", "phrases.lark"] if with_lines else ["phrases.lark"]
    return "\n".join(files("houserules.grammar").joinpath(it).read_text("utf-8") for it in names)


# Each group of start symbols has a parser of its own, so that a question needs only small tables.
_GROUPS = (tuple(BLOCKS), ("typed_deed",), tuple(it for it in PHRASE_MODELS if it != "typed_deed"))
_PARSERS: dict[tuple[str, ...], Lark] = {}


def parser_for(start: str, store: Store) -> Lark:
    starts = next(group for group in _GROUPS if start in group)
    if starts not in _PARSERS:
        _PARSERS[starts] = _parser(list(starts), store)
    return _PARSERS[starts]


def _parser(starts: list[str], store: Store) -> Lark:
    text = grammar(with_lines=starts[0] in BLOCKS)
    name, key = f"parser {starts}", digest(text, __version__, sys.version)
    if tables := store.read(name, key):
        return Lark.load(marshal.loads(tables))
    parser = Lark(text, start=starts, parser="lalr", lexer="basic", propagate_positions=True)
    # Lark saves plain data as a pickle. It is stored in a form whose reading cannot run code.
    parser.save(saved := io.BytesIO())
    store.write(name, key, marshal.dumps(pickle.loads(saved.getvalue())))
    return parser
