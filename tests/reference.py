"""Writes the manual's vocabulary page from the tables: python tests/reference.py"""

from pathlib import Path

from houserules.ir.expressions import Type
from houserules.ir.vocabulary import ACTS, CHOICES, EVENTS, FACTS, QUANTITIES, Needs
from houserules.resolve.games import load
from houserules.wording.nouns import Nouns
from houserules.wording.values import value
from houserules.wording.voice import Voice

PAGE = Path(__file__).parent.parent / "docs" / "vocabulary.md"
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


def page():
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


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
