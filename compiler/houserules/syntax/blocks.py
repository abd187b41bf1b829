"""Which lines each kind of block holds, with a model of every line for error messages."""

from dataclasses import dataclass, field
from functools import cached_property

_COMMONEST = (
    "set attack of UNITS to 4",
    "add 1 to attack of UNITS",
    "gain 1d6",
    "place 2 UNIT in SPACE",
    "destroy UNITS",
)


@dataclass(frozen=True)
class Block:
    """`opens` maps a kind of line to the start symbol of the lines indented under it."""

    where: str
    models: tuple[str, ...]
    opens: dict[str, str] = field(default_factory=dict)

    def models_for(self, first_word: str) -> list[str]:
        return [model for model in self.models if model.split()[0] == first_word]

    @property
    def commonest(self) -> list[str]:
        """The models to show an author who has given no sign of what was meant."""
        return [it for it in _COMMONEST if it in self.models] or list(self.models[:3])

    @cached_property
    def first_words(self) -> set[str]:
        return {model.split()[0] for model in self.models}


FILE = "file_line"

_EFFECTS = (
    "place 2 UNIT in SPACE",
    "place 5 UNIT among SPACES at most 4 in each",
    "deploy UNITS",
    "buy 1 UNIT in SPACES",
    "buy units for up to 12 among SPACES",
    "halt UNITS",
    "withdraw UNITS by retreat",
    "remove 1 UNIT for each enemy UNIT",
    "destroy UNITS",
    "hit 1 UNIT",
    "repair UNITS",
    "refresh UNITS",
    "hold back UNITS",
    "commit 2 waiting units",
    "mark 1 UNIT as NAME until end of turn",
    "unmark UNITS as NAME",
    "convert UNITS into UNIT",
    "move UNITS to SPACE",
    "relocate UNITS to SPACE",
    "hand SPACE to NATION",
    "fight ENGAGEMENT with UNITS",
    "set COUNTER to 1",
    "add 1 to COUNTER",
    "subtract 1 from COUNTER",
    "multiply COUNTER by 50% rounded up",
    "limit COUNTER to at most 20",
    "gain 1d6",
    "pay 3",
    "grant RULE",
    "revoke RULE",
    "win",
    "do PROCEDURE VALUE",
    "let NAME be 1d6 + 2",
    "roll NAME on TABLE",
    "draw NAME from TABLE",
    "choose NAME among your territories",
    "choose NAME from 1 to 6",
    "choose half NAME among UNITS by cost",
    "bid NAME for SIDE",
    "for each NAME in your territories",
    "repeat 2 times",
    "as NATION",
    "if CONDITION",
    'may "do something"',
    "otherwise",
    "require CONDITION",
    "costs 5",
    "once per turn",
)
_NESTING = dict.fromkeys(("for_each", "repeat", "as", "if", "may", "otherwise"), "effect_line")
_DEEDS = (
    "buy 3 UNIT, 1 UNIT",
    "move 2 UNIT from SPACE to SPACE via SPACE",
    "airlift 1 UNIT, 1 UNIT from SPACE to SPACE",
    "load 2 UNIT from SPACE to SPACE",
    "unload 2 UNIT from SPACE to SPACE",
    "place 3 UNIT in SPACE",
    "fight SPACE",
    "ignore SPACE",
    "end phase",
    "skip to PHASE",
    "do ACTION",
    "choose SPACE",
    "lose 1 UNIT",
    "yes",
    "no",
    "usual",
    "press on",
    "roll 1, 4, 6",
    "score 1, 0",
)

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
            "combine RULE with RULE",
            "run RULE before RULE",
            "set PARAMETER of RULE to 12",
            'board "my-board.yaml"',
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
            "always",
            "overrides RULE",
            "yields to RULE",
            "replaces RULE",
            "based on RULE",
            "requires RULE",
            "excludes RULE",
            "combines with RULE",
            "before RULE",
            "after RULE",
            "give NATION RULE",
            'note "Flavour or intent."',
            'reading "What was chosen where the original was unclear."',
            'unit NAME "Title"',
            'nation NAME "Title"',
            'side NAME "Title"',
            'step NAME "Title"',
            'withdrawal NAME "verb"',
            'phase NAME "Title"',
            "tag NAME",
            'ability NAME "verb"',
            'table NAME "Title"',
            "region NAME: SPACE, SPACE",
            "procedure NAME {NAME: space} for {NAME: number}",
            "quantity NAME of units is 1",
            "counter NAME until end of turn",
            "define NAME as CONDITION",
            "parameter NAME is 12",
            "set attack of UNITS to 4",
            "add 1 to attack of UNITS",
            "subtract 1 from cost of UNITS",
            "multiply cost of UNITS by 80% rounded up",
            "limit attack of UNITS to at most 3",
            "each UNIT supports 1 UNIT: add 1 to attack",
            "each SPACE places 1 UNIT",
            "allow UNITS to retreat when defending",
            "forbid UNITS to hit UNITS",
            "charge 1 COUNTER for UNITS to enter SPACES",
            "reroll 1 miss of UNITS",
            "reroll misses of UNITS for 1 COUNTER",
            "aim UNITS at UNITS on 1",
            "let UNITS pick UNITS on 1",
            "let UNITS score 2 hits on 1",
            "connect SPACE with SPACE",
            "disconnect SPACE from SPACE",
            "sequence battle: STEP, STEP",
            "skip PHASE when CONDITION",
            'volley NAME "Title"',
            "on battle start when CONDITION",
            'action NAME "Title"',
            'example "What it shows"',
        ),
        {
            "unit": "unit_line",
            "nation": "nation_line",
            "side": "side_line",
            "step": "step_line",
            "withdrawal": "withdrawal_line",
            "phase": "phase_line",
            "table": "table_line",
            "procedure": "procedure_line",
            "action": "action_line",
            "quantity": "wording_line",
            "counter": "wording_line",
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
            "lasts 2 rounds",
            "lasts to the end",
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
            "hits as usual",
            "at most 1 fire",
            "roll for each type",
            "no limit per target",
        ),
    ),
    "phase_line": Block(
        "indented under a `phase` line", ("before PHASE", "after PHASE", "for moving", "also NAME")
    ),
    "table_line": Block("indented under a `table` line", ("1: RULE", "2-3: 5", "6, 1: RULE")),
    "effect_line": Block("indented under an `on` or `action` line", _EFFECTS, _NESTING),
    "action_line": Block(
        "indented under an `action` line", ("during PHASE", "also NAME", *_EFFECTS), _NESTING
    ),
    "procedure_line": Block(
        "indented under a `procedure` line", ('says "its English"', *_EFFECTS), _NESTING
    ),
    "example_line": Block(
        "indented under an `example` line",
        (
            "given NATION attacks with 2 UNIT, 1 UNIT",
            "expect attack of UNIT is 4",
            "let defender lose 1 UNIT",
            "refuse buy 1 UNIT",
            *_DEEDS,
        ),
    ),
}

# The same for what is typed on the command line.
PHRASE_MODELS = {
    "expression": ("cost of UNIT",),
    "force": ("3 UNIT, 1 UNIT",),
    "units": ("UNIT, UNIT",),
    "given": ("battle round is 2", "NATION has 2 UNIT in SPACE"),
    "typed_deed": _DEEDS,
    "words": ("NAME",),
    "count": ("2",),
    "values": ("2", "yes"),
    "numbers": ("1, 4, 6",),
}
