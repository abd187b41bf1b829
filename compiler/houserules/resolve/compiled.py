"""The file that `houserules compile` writes.

Its digest tells damage from rules: a misspelt name in it has the right type, and would fail only
in the middle of a game.
"""

import json
from typing import Any

from houserules.diagnostics import Code, Source, Span, fault
from houserules.ir.codec import FORMAT, NOT_COMPILED, from_json, to_json
from houserules.ir.rules import Program
from houserules.store import digest

_AGAIN = "Change the `.rules` files, and compile them again."


def compiled(program: Program) -> dict[str, Any]:
    document = to_json(program)
    return {**document, "digest": _digest(document)}


def read_compiled(source: Source) -> Program:
    """A document with no digest comes from another program, and is taken on trust."""
    if not source.text.strip():
        raise fault(Code.FILE, f"{source.name} is empty: it holds no rules.")
    try:
        document = json.loads(source.text)
    except json.JSONDecodeError as error:
        message = f"{NOT_COMPILED}: its JSON goes wrong here."
        raise fault(Code.FILE, message, Span(source, error.pos, error.pos), _AGAIN) from None
    except (ValueError, RecursionError):
        document = None
    stated = document.pop("digest", None) if isinstance(document, dict) else None
    if stated is not None and document.get("format") == FORMAT and stated != _digest(document):
        message = f"{source.name} has been changed since it was compiled."
        raise fault(Code.FILE, message, hint=_AGAIN)
    return from_json(document, Program)


def _digest(document: dict[str, Any]) -> str:
    """Layout and the order of keys make no difference."""
    return digest(json.dumps(document, sort_keys=True))
