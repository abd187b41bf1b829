"""What to tell an author whose line the grammar cannot read."""

import re

from houserules.diagnostics import Code, Finding, Span, Suggestion, did_you_mean, nearest
from houserules.syntax.blocks import Block
from houserules.syntax.lines import margin_of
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
        message = f"This stops too soon{wanted and f': {wanted} should come next'}."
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
            and "WORD" in error.expected
        )
    signs = ("'", "’") if span.source.is_file else ("'", "’", ".")
    return span.text in signs and before[-1:].isalpha()


def _wanted(expected: set[str]) -> str:
    if "`best`" in expected:
        return "a value"
    names = expected - _UNHELPFUL - ({"TEXT", "NUMBER"} if "WORD" in expected else set())
    choices = sorted(_IN_WORDS.get(name, name) for name in names)
    return " or ".join(choices) if len(choices) <= 3 else ""


def bad_first_word(word: Span, block: Block, meant: str | None) -> Finding:
    """For a line that no line of any block begins like."""
    like = " or ".join(f"`{model}`" for model in block.commonest)
    hint = did_you_mean(meant) or f"Lines here read like {like}."
    return Finding(Code.SYNTAX, f"No line here can begin with `{word.text}`.", word, hint)


def is_prose(line: Span, error: Finding) -> bool:
    """Whether a line reads like a piece of a letter, though it may begin with a keyword."""
    if error.code is not Code.SYNTAX or not error.span:
        return False
    is_ended = line.text.endswith((".", ",", "!", "?"))
    if error.span.start > line.start:
        return is_ended and line.text[0].isupper() and '"' not in line.text
    return is_ended or len(line.text.split()) > 5


def as_prose(lines: Span, model: str) -> Finding:
    model = model or "Rules are lines such as `set attack of UNITS to 4`, under `rule NAME`."
    hint = f'{model}\nTo keep the English, put `#` before each line, or write `note "..."`.'
    remark = re.sub(r"(?m)^([^\S\n]*)(?=\S)", r"\1# ", lines.text)
    message = "This reads like ordinary English, which the program cannot follow."
    return Finding(Code.SYNTAX, message, lines, Suggestion.of(hint, [remark]))


def misplaced(word: Span, home: Block, margin: str | None = None) -> Finding:
    """`margin` is what it should have before it, if its block is at hand."""
    message = f"A line that begins with `{word.text}` cannot stand here."
    hint = f"It belongs {home.where}."
    return Finding(
        Code.SYNTAX, message, word, hint if margin is None else _moved(hint, word, margin)
    )


def out_of_line(line: Span, is_deeper: bool, margin: str) -> Finding:
    how = "further than" if is_deeper else "less than"
    message = f"This line is indented {how} the others in its block."
    return Finding(Code.SYNTAX, message, line, _moved("", line, margin))


def too_many(line: Span, count: int) -> Finding:
    message = f"After {count} lines that make no sense, the rest of this file was not read."
    return Finding(Code.OUT_OF_RANGE, message, line)


def cut_off(word: Span) -> Finding:
    """For the rest of a line, such as its `when`, which is no deeper than the line itself."""
    message = f"`{word.text}` cannot begin a line, but it can go on from the one above."
    return Finding(Code.SYNTAX, message, word, _moved("", word, f"{margin_of(word)}  "))


def _moved(hint: str, line: Span, margin: str) -> Suggestion:
    counts = {"tab": margin.count("\t"), "space": len(margin.replace("\t", ""))}
    parts = [f"{count} {it}{'s' * (count > 1)}" for it, count in counts.items() if count]
    hint += f" Begin it with {' and '.join(parts)}." if parts else ""
    start = line.start - len(margin_of(line))
    return Suggestion.of(hint.strip(), [margin], Span(line.source, start, line.start))
