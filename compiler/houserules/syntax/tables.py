"""The Lark parsers. Building one takes a fifth of a question's time, so its tables are stored."""

import io
import marshal
import pickle
import sys
from functools import cache
from importlib.resources import files

from lark import Lark, __version__

from houserules.store import Store, digest
from houserules.syntax.blocks import BLOCKS, PHRASE_MODELS


def grammar(with_lines: bool = True) -> str:
    names = ["rules.lark", "phrases.lark"] if with_lines else ["phrases.lark"]
    return "\n".join(files("houserules.grammar").joinpath(it).read_text("utf-8") for it in names)


@cache
def parser_for(with_lines: bool, store: Store) -> Lark:
    """A question needs only the phrases, whose tables are much smaller."""
    text, starts = grammar(with_lines), list(BLOCKS if with_lines else PHRASE_MODELS)
    name, key = f"parser {starts}", digest(text, __version__, sys.version)
    if tables := store.read(name, key):
        return Lark.load(marshal.loads(tables))
    parser = Lark(text, start=starts, parser="lalr", lexer="basic", propagate_positions=True)
    # Lark saves plain data as a pickle. It is stored in a form whose reading cannot run code.
    parser.save(saved := io.BytesIO())
    store.write(name, key, marshal.dumps(pickle.loads(saved.getvalue())))
    return parser
