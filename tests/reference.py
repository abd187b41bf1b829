"""Writes the manual's generated pages and the TextMate grammar: python tests/reference.py"""

import json
import textwrap
from pathlib import Path

import click

from houserules.cli import program
from houserules.cli.options import _GAME, _GITHUB, _JSON, _SITUATION
from houserules.ir.expressions import Type
from houserules.ir.vocabulary import ACTS, CHOICES, EVENTS, FACTS, QUANTITIES, Needs
from houserules.report.explanations import EXAMPLE_FILE, explanations
from houserules.resolve.games import load
from houserules.syntax.highlighting import patterns
from houserules.wording.nouns import Nouns
from houserules.wording.values import value
from houserules.wording.voice import Voice

DOCS = Path(__file__).parent.parent / "docs"
WHERE = {
    Needs.UNIT: "of one unit",
    Needs.VOLLEY: "in a volley's `dice`",
    Needs.SETTLED_FIGURES: "under `on`, in examples and questions",
    Needs.QUESTION: "in examples and questions",
    Needs.RULE: "of the technology at hand",
    Needs.SPACE: "of the space at hand",
}


ARGUMENTS = {None: "", Type.UNITS: " UNITS", Type.SPACES: " SPACES"}


def table(headings, rows):
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def written(fact):
    if fact.name == "in play":
        return "RULE is in play"
    joint = " of" if fact.argument and fact.type is not Type.TRUTH else ""
    argument = ARGUMENTS.get(fact.argument, f" {fact.argument}".upper())
    return f"{fact.name}{joint}{argument}"


def vocabulary_page():
    voice = Voice(Nouns(load(["common"])))

    def default(quantity):
        held = quantity.default
        return getattr(held, "name", None) or (value(voice, held) if held else "")

    quantities = [[f"`{it.name}`", it.subject, default(it), it.help] for it in QUANTITIES.values()]
    facts = [
        [f"`{written(it)}`", it.type, "; ".join(WHERE[need] for need in it.needs), it.help]
        for it in FACTS.values()
    ]
    choices = [[kind, ", ".join(f"`{it}`" for it in words)] for kind, words in CHOICES.items()]
    acts = [
        [f"`{it.name}{ARGUMENTS[it.takes]}`", "allowed" if it.usually else "forbidden", it.help]
        for it in ACTS.values()
    ]
    events = [
        [f"`{name}`", says.replace("{whose}", "the nation's")] for name, says in EVENTS.items()
    ]
    return f"""# Vocabulary

These are the words that the compiler supplies. Rules declare the rest:
[the shipped editions](editions.md#words-that-every-edition-has) add a few.

## Quantities

{table(["Quantity", "Of", "Unless stated", "Meaning"], quantities)}

## Facts

{table(["Fact", "Type", "Only", "Meaning"], facts)}

## Fixed choices

{table(["Type", "Words"], choices)}

## Acts

Every withdrawal, such as `retreat`, and every `ability` is an act too, and is forbidden until a
rule allows it.

{table(["Act", "Unless a rule speaks", "Meaning"], acts)}

## Events

Every step, withdrawal, short fight, phase and procedure is an event too, and so is `end of PHASE`.
A lull comes when a battle starts, and after each step in which a piece fired or changed.

{table(["Event", "When"], events)}
"""


def paragraph(text):
    return textwrap.fill(text, 100, break_on_hyphens=False)


def listing(example):
    rules = f"# {EXAMPLE_FILE}\n{example.rules}\n" if example.rules else ""
    return f"<!-- not run: test_explain.py runs it -->\n```text\n{rules}$ {example.command}\n```"


def section(entry):
    meaning = paragraph(f"**{entry.severity.title()}.** {entry.summary} {entry.meaning}")
    repair = paragraph(f"**Repair.** {entry.advice}"), listing(entry.repaired)
    return "\n\n".join([f"## `{entry.code}`", meaning, listing(entry.bad), *repair])


def findings_page():
    entries = explanations().values()
    codes = [[f"[`{it.code}`](#{it.code})", it.severity, it.summary] for it in entries]
    sections = "\n\n".join(map(section, entries))
    return f"""# Findings

Every fault that a command reports has one of these codes. An error makes the command fail. A
warning fails only `check --strict`, and a note never does. `houserules explain CODE` prints the
code's section of this page. [Commands](commands.md#findings) has the forms that a report can take.

{table(["Code", "Usually", "Meaning"], codes)}

{sections}
"""


def commands(group=program, path=""):
    """Each command under its whole name, such as `game do`."""
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from commands(command, f"{path}{name} ")
        else:
            yield f"{path}{name}", command


def options_of(command):
    return [it for it in command.params if isinstance(it, click.Option) and not it.hidden]


def option_table(options, context):
    rows = (it.get_help_record(context) for it in options)
    cells = [[f"`{usage}`".replace("|", " / "), text.replace("  ", " ")] for usage, text in rows]
    return table(["Option", "Meaning"], cells)


def command_section(name, command, shared):
    context, options = click.Context(command, help_option_names=[]), options_of(command)
    usage = " ".join(["houserules", name, *command.collect_usage_pieces(context)[1:]])
    taken = [title for title, group in shared.items() if group[0] in options]
    own = [it for it in options if not any(it in group for group in shared.values())]
    links = ", ".join(f"[{it.lower()}](#{it.lower().replace(' ', '-')})" for it in taken)
    also = f"Shared options: {links}." if links else ""
    summary = paragraph(" ".join(f"`{usage}`. {command.help} {also}".split()))
    return "\n\n".join([f"## `{name}`", summary, *([option_table(own, context)] if own else [])])


def options_page():
    shared = {"Output": [_JSON], "Annotations": [_GITHUB], "The game": _GAME}
    shared["The situation"] = _SITUATION
    sections = [command_section(*it, shared) for it in commands()]
    context = click.Context(program)
    sections += [f"## {title}\n\n{option_table(it, context)}" for title, it in shared.items()]
    opening = "This is what `--help` says of each command. [Commands](commands.md) tells more."
    return "\n\n".join(["# Options", opening, *sections]) + "\n"


def textmate_grammar():
    def captures(inks):
        named = ((str(at), ink) for at, ink in enumerate(inks, 1) if not ink.startswith("meta."))
        return {at: {"name": f"{ink}.houserules"} for at, ink in named}

    document = {
        "comment": "Written by tests/reference.py from the Lark grammar.",
        "name": "Axis & Allies house rules",
        "scopeName": "source.houserules",
        "fileTypes": ["rules"],
        "patterns": [{"match": f"(?i){it}", "captures": captures(inks)} for it, inks in patterns()],
    }
    return json.dumps(document, indent=2, ensure_ascii=False) + "\n"


PAGES = {"vocabulary.md": vocabulary_page, "findings.md": findings_page, "options.md": options_page}
PAGES["../grammar/rules.tmLanguage.json"] = textmate_grammar

if __name__ == "__main__":
    for name, page in PAGES.items():
        (DOCS / name).write_text(page(), encoding="utf-8")
