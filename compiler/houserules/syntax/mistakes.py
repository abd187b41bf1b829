"""What to tell an author whose line the grammar cannot read."""

from houserules.diagnostics import Code, Finding, Span, did_you_mean, nearest
from houserules.syntax.blocks import BLOCKS, Block
from houserules.syntax.parser import END, Unexpected

_IN_WORDS = {"NUMBER": "a number", "WORD": "a name", "TEXT": "text in quotes"}
_MEANT = {"if": "when", "while": "when"}
# These can go on from almost anywhere, so naming them helps nobody.
_UNHELPFUL = {"`(`", "`+`", "`-`", "`*`", "`/`", "`,`", "`except`", "`not`", END}


def stumbled(error: Unexpected, models: list[str]) -> Finding:
    """For a line that begins well and goes wrong later."""
    found, wanted = error.span.text, _wanted(error.expected)
    keywords = [it.strip("`") for it in error.expected if it.startswith("`")]
    meant = _MEANT.get(found.lower()) or nearest(found.lower(), keywords)
    hint = f"Write it like this: {' or '.join(f'`{it}`' for it in models)}." if models else ""
    if found in ('"', "“", "„"):
        message, hint = "This quote is never closed.", 'End the text with `"` on the same line.'
    elif _is_inside_a_name(error):
        message = f"`{found}` does not fit here."
        hint = "If it is part of a name, put the whole name in double quotes."
    elif found in ("'", "‘", "’"):
        message, hint = "Text goes in double quotes.", 'Write it like "this".'
    elif found in ("=", "<", ">", "≤", "≥") and "is" in keywords:
        message = f"The language has no `{found}`."
        hint = "Compare with `is`, `is at least`, `is at most`, `is more than` or `is less than`."
    elif not found and "`)`" in error.expected:
        message, hint = "A bracket is never closed.", "Add `)` where it should end."
    elif not found:
        message = f"This stops too soon: {wanted or 'more'} should come next."
    elif wanted and END not in error.expected:
        message = f"`{found}` does not fit here: {wanted} should come next."
    else:
        message = f"`{found}` does not fit here."
    if meant in keywords:
        hint = did_you_mean(meant)
    return Finding(Code.SYNTAX, message, error.span, hint)


def _is_inside_a_name(error: Unexpected) -> bool:
    """As in `Nat'l`, `Port.` at the end of a typed fact, or `in 5 Sea Zone`."""
    span = error.span
    before = span.source.text[: span.start].lower()
    if span.text.isdigit():
        return (
            before.rstrip().endswith((" in", " from", " to", " holds"))
            and "NUMBER" not in error.expected
        )
    signs = ("'", "’") if span.source.is_file else ("'", "’", ".")
    return span.text in signs and before[-1:].isalpha()


def _wanted(expected: set[str]) -> str:
    names = expected - _UNHELPFUL - ({"TEXT", "NUMBER"} if "WORD" in expected else set())
    choices = sorted(_IN_WORDS.get(name, name) for name in names)
    return " or ".join(choices) if len(choices) <= 3 else ""


def bad_first_word(word: Span, block: Block, meant: str | None) -> Finding:
    """For a line that no line of its block begins like."""
    for other in BLOCKS.values():
        if word.text.lower() in other.first_words:
            return misplaced(word, other)
    models = [model for model in block.models if "UNITS" in model][:2] or block.models[:3]
    like = " or ".join(f"`{model}`" for model in models)
    hint = did_you_mean(meant) or f"Lines here read like {like}."
    return Finding(Code.SYNTAX, f"No line here can begin with `{word.text}`.", word, hint)


def misplaced(word: Span, home: Block) -> Finding:
    message = f"A line that begins with `{word.text}` cannot stand here."
    return Finding(Code.SYNTAX, message, word, f"It belongs {home.where}.")


def out_of_line(line: Span, is_deeper: bool) -> Finding:
    how = "further than" if is_deeper else "less than"
    message = f"This line is indented {how} the others in its block."
    return Finding(Code.SYNTAX, message, line, "Give them all the same number of spaces or tabs.")
