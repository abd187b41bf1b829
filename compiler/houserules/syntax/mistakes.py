"""What to tell an author whose line the grammar cannot read."""

from houserules.diagnostics import Code, Finding, Span, nearest
from houserules.syntax.blocks import BLOCKS, Block
from houserules.syntax.parser import END, Unexpected

_IN_WORDS = {"NUMBER": "a number", "WORD": "a name", "TEXT": "text in quotes"}
# These can go on from almost anywhere, so naming them helps nobody.
_UNHELPFUL = {"`(`", "`+`", "`-`", "`*`", "`/`", "`,`", "`except`", "`not`", "NOTHING", END}


def stumbled(error: Unexpected, models: list[str]) -> Finding:
    """For a line that begins well and goes wrong later."""
    found = error.span.text
    hint = f"Write it like this: {' or '.join(f'`{model}`' for model in models)}." * bool(models)
    if found in ('"', "“", "„"):
        message, hint = "This quote is never closed.", 'End the text with `"` on the same line.'
    elif found in ("'", "‘", "’"):
        message, hint = "Text goes in double quotes.", 'Write it like "this".'
    elif found in ("=", "<", ">", "≤", "≥"):
        message = f"The language has no `{found}`."
        hint = f"Conditions compare with `is`, `is at least` and `is at most`. {hint}".strip()
    else:
        wanted = _wanted(error.expected)
        if not found:
            message = f"This stops too soon: {wanted or 'more'} should come next."
        elif wanted and END not in error.expected:
            message = f"`{found}` does not fit here: {wanted} should come next."
        else:
            message = f"`{found}` does not fit here."
        keywords = [it.strip("`") for it in error.expected if it.startswith("`")]
        if match := nearest(found.lower(), keywords):
            hint = f"Did you mean `{match}`?"
    return Finding(Code.SYNTAX, message, error.span, hint)


def _wanted(expected: set[str]) -> str:
    names = expected - _UNHELPFUL
    keywords = {name for name in names if name.startswith("`")}
    if "WORD" in names:
        # A run of words can always go on, so a keyword that may end it says more.
        names = keywords or names - {"TEXT"}
    choices = sorted(_IN_WORDS.get(name, name) for name in names)
    return " or ".join(choices) if len(choices) <= 3 else ""


def bad_first_word(word: Span, block: Block, meant: str | None) -> Finding:
    """For a line that no line of its block begins like."""
    for other in BLOCKS.values():
        if word.text.lower() in other.first_words:
            return misplaced(word, other)
    models = [model for model in block.models if "UNITS" in model][:2] or block.models[:3]
    like = " or ".join(f"`{model}`" for model in models)
    hint = f"Did you mean `{meant}`?" if meant else f"Lines here read like {like}."
    return Finding(Code.SYNTAX, f"No line here can begin with `{word.text}`.", word, hint)


def misplaced(word: Span, home: Block) -> Finding:
    message = f"A line that begins with `{word.text}` cannot stand here."
    return Finding(Code.SYNTAX, message, word, f"It belongs {home.where}.")


def out_of_line(line: Span) -> Finding:
    return Finding(
        Code.SYNTAX,
        "This line is indented differently from the others in its block.",
        line,
        "Give the lines of a block the same number of spaces or tabs.",
    )


def indented_too_far(line: Span) -> Finding:
    return Finding(
        Code.SYNTAX,
        "This line is indented, but the line above it opens no block.",
        line,
        "Line it up with the line above.",
    )
