"""Which lines each kind of block holds, with a model of every line for error messages."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Block:
    """`opens` maps a kind of line to the start symbol of the lines indented under it."""

    where: str
    models: tuple[str, ...]
    opens: dict[str, str] = field(default_factory=dict)

    def models_for(self, first_word: str) -> list[str]:
        return [model for model in self.models if model.split()[0] == first_word]

    @property
    def first_words(self) -> set[str]:
        return {model.split()[0] for model in self.models}


FILE = "file_line"

BLOCKS = {
    FILE: Block(
        "at the left margin",
        (
            'ruleset my-rules "My Rules"',
            'convention my-dice "My Dice"',
            'edition my-game "My Game"',
            'foundation my-basics "My Basics"',
            'section "Land"',
            'rule my-rule "My Rule"',
        ),
        {"header": "header_line", "rule": "rule_line"},
    ),
    "header_line": Block(
        "indented under the `ruleset` line",
        (
            "base EDITION",
            'author "Who wrote it"',
            'version "1.0"',
            'about "What it is for."',
            "use SET, SET/RULE",
            "drop SET/RULE",
            "prefer RULE over RULE",
            "give NATION RULE",
        ),
    ),
    "rule_line": Block(
        "indented under a `rule` line",
        (
            "for NATION, NATION",
            "optional",
            "technology",
            "advantage",
            "repeatable",
            "overrides RULE",
            "yields to RULE",
            "replaces RULE",
            "based on RULE",
            "requires RULE",
            "excludes RULE",
            "give NATION RULE",
            'note "Flavour or intent."',
            'reading "What was chosen where the original was unclear."',
            'unit NAME "Title"',
            'nation NAME "Title"',
            'side NAME "Title"',
            'step NAME "Title"',
            'withdrawal NAME "verb"',
            "quantity NAME of units is 1",
            "define NAME as CONDITION",
            "parameter NAME is 12",
            "set attack of UNITS to 4",
            "add 1 to attack of UNITS",
            "subtract 1 from cost of UNITS",
            "multiply cost of UNITS by 80% rounded up",
            "limit attack of UNITS to at most 3",
            "each UNIT supports 1 UNIT: add 1 to attack",
            "allow UNITS to retreat when defending",
            "forbid UNITS to hit UNITS",
            "reroll 1 miss of UNITS",
            "sequence battle: STEP, STEP",
            'volley NAME "Title"',
            "on battle start when CONDITION",
            'example "What it shows"',
        ),
        {
            "unit": "unit_line",
            "nation": "nation_line",
            "side": "side_line",
            "step": "step_line",
            "withdrawal": "withdrawal_line",
            "quantity": "wording_line",
            "definition": "wording_line",
            "volley": "volley_line",
            "trigger": "effect_line",
            "example": "example_line",
        },
    ),
    "unit_line": Block(
        "indented under a `unit` line",
        (
            "kind land",
            "cost 5",
            "attack 2",
            "defense 2",
            "move 1",
            "hits 2",
            "bombard 3",
            "tags TAG, TAG",
            'plural "Title"',
            "also NAME, NAME",
        ),
    ),
    "nation_line": Block(
        "indented under a `nation` line",
        ("side SIDE", 'called "the Name"', 'adjective "Word"', 'color "#336699"', "also NAME"),
    ),
    "side_line": Block("indented under a `side` line", ('adjective "Word"', "also NAME")),
    "wording_line": Block(
        "indented under a `define` or `quantity` line",
        ('says "its English"', 'denies "the English of its opposite"'),
    ),
    "step_line": Block(
        "indented under a `step` line",
        (
            "before STEP",
            "after STEP",
            "hits on 1",
            "one die per target",
            "removes casualties",
            "also NAME",
        ),
    ),
    "withdrawal_line": Block("indented under a `withdrawal` line", ("step STEP", "all together")),
    "volley_line": Block(
        "indented under a `volley` line",
        (
            "step STEP",
            "fired by UNITS when CONDITION",
            "target UNITS",
            "dice 2",
            "hits on 1",
            "at most 1 fire",
            "roll for each type",
        ),
    ),
    "effect_line": Block(
        "indented under an `on` line",
        (
            "place 2 UNIT",
            "remove 1 UNIT for each enemy UNIT",
            "destroy UNITS",
            "repair UNITS",
            "hold back UNITS",
            "commit 2 waiting units",
            "mark 1 UNIT as NAME",
            "convert UNITS into UNIT",
        ),
    ),
    "example_line": Block(
        "indented under an `example` line",
        (
            "given NATION attacks with 2 UNIT, 1 UNIT",
            "roll 1, 4, 6",
            "score 1, 0",
            "let defender lose 1 UNIT",
            "fight",
            "expect attack of UNIT is 4",
        ),
    ),
}

# The same for what is typed on the command line.
PHRASE_MODELS = {
    "expression": "cost of UNIT",
    "force": "3 UNIT, 1 UNIT",
    "units": "UNIT, UNIT",
    "given": "battle round is 2",
    "words": "NAME",
    "count": "2",
    "numbers": "1, 4, 6",
}
