"""The primitive words of the language, each with its type, its English and its help.

The resolver, the referee, the wording and the manual all read these tables. Every other word is
declared in a `.rules` file.
"""

from dataclasses import dataclass
from enum import Flag, auto

from houserules.ir.declarations import Quantity
from houserules.ir.expressions import ONE, ZERO, AllOf, Expression, Figure, Not, Role, Symbol, Type

LAND, SEA, AIR = "land", "sea", "air"

# Each word of a fixed choice, with its English.
CHOICES: dict[Type, dict[str, str]] = {
    Type.KIND: {LAND: "land unit", SEA: "ship", AIR: "aircraft"},
    Type.CASUALTY_ORDER: {
        "first": "must be chosen as casualties before any other unit",
        "any": "may be chosen as casualties like any other unit",
        "last": "may be chosen as casualties only when no other unit can take the hit",
    },
    Type.DICE_METHOD: {
        "separate": "roll each of their dice",
        "pooled": (
            "add up their values: each full 6 (or whatever the die's size) is a certain hit, "
            "and one die is rolled, which hits on the remainder or less"
        ),
    },
    Type.OUTCOME: {
        "undecided": "the battle goes on",
        "attacker-wins": "the attacker wins",
        "defender-wins": "the defender wins",
        "both-destroyed": "both sides are destroyed",
        "both-survive": "both sides survive",
    },
}

KIND_PLURALS = {LAND: "land units", SEA: "ships", AIR: "aircraft"}

_DICE = ("die", "dice")


def _fire(value: str, role: Role, verb: str, gerund: str) -> list[Quantity]:
    """The three quantities of a unit's ordinary fire in one role."""
    return [
        Quantity(
            value,
            says=f"{verb} at {{}}",
            at_zero=f"do not fire when {gerund}",
            role=role,
            arms=True,
            help=f"A die hits on this or less when the unit is {gerund}. At 0 it rolls no die.",
        ),
        Quantity(
            f"{value} dice",
            default=ONE,
            says=f"{verb} with {{}}",
            measure=_DICE,
            role=role,
            arms=True,
            help=f"How many dice the unit rolls when {gerund}.",
        ),
        Quantity(
            f"{value} dice kept",
            default=Figure(f"{value} dice"),
            says=f"score with no more than {{}} each when {gerund}",
            measure=_DICE,
            role=role,
            help="How many of those dice count. The best are kept.",
        ),
    ]


QUANTITIES = {
    quantity.name: quantity
    for quantity in [
        Quantity(
            "cost",
            aliases=("price",),
            says="cost {}",
            at_zero="cost nothing",
            measure=("IPC", "IPCs"),
            in_battle=False,
            help="The price. Fractions are kept until each line of a bill is rounded up.",
        ),
        *_fire("attack", Role.ATTACKER, "attack", "attacking"),
        *_fire("defense", Role.DEFENDER, "defend", "defending"),
        Quantity(
            "move",
            aliases=("movement",),
            says="move {}",
            at_zero="cannot move",
            measure=("space", "spaces"),
            in_battle=False,
            help="How far the unit moves.",
        ),
        Quantity(
            "hits",
            default=ONE,
            says="take {} to destroy",
            at_zero="cannot be hit",
            measure=("hit", "hits"),
            help="The hits that destroy it. At 0 it is never a casualty, and holds no ground.",
        ),
        Quantity(
            "bombard",
            aliases=("bombardment",),
            default=ZERO,
            says="bombard at {}",
            at_zero="cannot bombard",
            arms=True,
            help="What the unit hits on when it bombards. At 0 it cannot.",
        ),
        Quantity(
            "bombard dice",
            default=ONE,
            says="bombard with {}",
            measure=_DICE,
            arms=True,
            help="How many dice the unit rolls when it bombards.",
        ),
        Quantity(
            "firing step",
            type=Type.STEP,
            says="fire in {}",
            help="The step in which the unit rolls its ordinary dice, fixed when a round begins.",
        ),
        Quantity(
            "casualty order",
            type=Type.CASUALTY_ORDER,
            default=Symbol(Type.CASUALTY_ORDER, "any"),
            says="{}",
            help="Whether the owner must lose the unit `first`, `last`, or at `any` time.",
        ),
        Quantity(
            "dice method",
            type=Type.DICE_METHOD,
            default=Symbol(Type.DICE_METHOD, "separate"),
            says="{}",
            help="`separate` dice, or `pooled` into certain hits and one die for the remainder.",
        ),
        Quantity(
            "die sides",
            per_unit=False,
            says="dice have {}",
            measure=("side", "sides"),
            help="The size of the dice.",
        ),
        *(
            Quantity(
                f"usual {role}",
                type=Type.NATION,
                per_unit=False,
                says=f"unless a question says otherwise, the {role} is {{}}",
                help=f"The {role} in a situation that names none.",
            )
            for role in Role
        ),
    ]
}

REQUIRED_FIGURES = ("cost", "attack", "defense", "move")
FIRE = {Role.ATTACKER: "attack", Role.DEFENDER: "defense"}


class Needs(Flag):
    """What must be at hand for a word to mean something."""

    NOTHING = 0
    UNIT = auto()
    VOLLEY = auto()
    # Facts that are worked out from all the values and permissions cannot help to decide them.
    SETTLED_FIGURES = auto()
    QUESTION = auto()


@dataclass(frozen=True)
class FactEntry:
    """For a condition, `says` and `denies` are its English; for anything else `says` is a noun.

    A fact with an `assumed` value can be given in a situation. A `place` holds pieces that are
    not on the field, which only a selection that names the place can see.
    """

    name: str
    type: Type
    help: str
    says: str
    denies: str = ""
    needs: Needs = Needs.NOTHING
    argument: Type | None = None
    assumed: Expression | None = None
    role: Role | None = None
    place: bool = False


NEVER = Not(AllOf())


def _trait(
    name: str, says: str, denies: str, help: str, needs: Needs = Needs.NOTHING, place: bool = False
) -> FactEntry:
    return FactEntry(name, Type.TRUTH, help, says, denies, Needs.UNIT | needs, place=place)


def _place(name: str, says: str, help: str) -> FactEntry:
    return _trait(name, f"are {says}", f"are not {says}", help, place=True)


FACTS = {
    fact.name: fact
    for fact in [
        FactEntry(
            "attacking",
            Type.TRUTH,
            "The rule's holder is the attacker.",
            "when attacking",
            "when defending",
            role=Role.ATTACKER,
        ),
        FactEntry(
            "defending",
            Type.TRUTH,
            "The rule's holder is the defender.",
            "when defending",
            "when attacking",
            role=Role.DEFENDER,
        ),
        FactEntry(
            "land battle",
            Type.TRUTH,
            "No ship takes part.",
            "in a land battle",
            "in a sea battle",
            assumed=AllOf(),
        ),
        FactEntry(
            "sea battle",
            Type.TRUTH,
            "A ship takes part.",
            "in a sea battle",
            "in a land battle",
            assumed=NEVER,
        ),
        FactEntry(
            "amphibious",
            Type.TRUTH,
            "The battle is a landing.",
            "in an amphibious assault",
            "except in an amphibious assault",
            assumed=NEVER,
        ),
        _trait("landed", "came by sea", "did not come by sea", "This unit came by sea."),
        _trait("damaged", "are damaged", "are undamaged", "This unit carries a hit."),
        _trait(
            "armed",
            "can fire on the enemy",
            "cannot fire on the enemy",
            "This unit has a die and a target, in this round or a later one.",
            Needs.SETTLED_FIGURES,
        ),
        _trait(
            "exposed",
            "can be hit",
            "cannot be hit",
            "Some enemy unit can fire on this one.",
            Needs.SETTLED_FIGURES,
        ),
        _place("offshore", "bombarding", "This ship supports a landing, and is not in the battle."),
        _place("waiting", "waiting", "This unit has been held back."),
        _place("withdrawn", "withdrawing", "This unit has retreated or submerged."),
        _place("lost", "destroyed", "This unit was destroyed in this battle."),
        FactEntry(
            "marked",
            Type.TRUTH,
            "This unit bears the mark. The mark's name alone says the same.",
            "are marked {}",
            "are not marked {}",
            Needs.UNIT,
            Type.MARK,
        ),
        FactEntry(
            "has",
            Type.TRUTH,
            "The rule works for the holder of this one.",
            "have {}",
            "do not have {}",
            argument=Type.RULE,
        ),
        FactEntry(
            "in play",
            Type.TRUTH,
            "The rule is part of this game and switched on. Written `RULE is in play`.",
            "if {} is in play",
            "if {} is not in play",
            argument=Type.RULE,
        ),
        FactEntry("kind", Type.KIND, "This unit's kind.", "their kind", needs=Needs.UNIT),
        FactEntry("step", Type.STEP, "The step that the battle is in.", "the step"),
        FactEntry(
            "battle round", Type.NUMBER, "Counts from 1.", "the round of the battle", assumed=ONE
        ),
        FactEntry(
            "game round", Type.NUMBER, "Counts from 1.", "the round of the game", assumed=ONE
        ),
        FactEntry(
            "territory value",
            Type.NUMBER,
            "What the territory is worth.",
            "the territory's IPC value",
            assumed=ZERO,
        ),
        FactEntry(
            "count",
            Type.NUMBER,
            "How many such units are in the battle: `own` (the whole side), `your`, or `enemy`.",
            "the number of {}",
            argument=Type.UNITS,
        ),
        FactEntry(
            "targets",
            Type.NUMBER,
            "How many units the volley may hit.",
            "the number of targets",
            needs=Needs.VOLLEY,
        ),
        *(
            FactEntry(
                f"{value} power",
                Type.NUMBER,
                f"The sum of the {role}'s values over all its ordinary dice.",
                f"the {value} power",
                needs=Needs.QUESTION,
                role=role,
            )
            for role, value in FIRE.items()
        ),
        FactEntry(
            "dice",
            Type.NUMBER,
            "How many dice both sides roll in a step of this round.",
            "the number of dice in {}",
            needs=Needs.QUESTION,
            argument=Type.STEP,
        ),
        FactEntry(
            "outcome", Type.OUTCOME, "How the battle ended.", "the outcome", needs=Needs.QUESTION
        ),
        FactEntry(
            "territory taken",
            Type.TRUTH,
            "The battle is over and the attacker has captured the territory.",
            "if the territory is taken",
            "if the territory is not taken",
        ),
    ]
}


@dataclass(frozen=True)
class Act:
    """Something that `allow` and `forbid` decide. `usually` holds when neither speaks."""

    name: str
    says: str
    usually: bool
    help: str
    has_targets: bool = False


HIT = Act("hit", "hit", True, "Have a hit placed on one of the targets.", has_targets=True)
FIRE_BACK = Act(
    "fire back",
    "fire back when hit",
    True,
    "Stay until casualties are removed. Otherwise a hit takes effect at the end of its step.",
)
CAPTURE = Act("capture", "capture the territory", False, "Take a territory left undefended.")
BE_BOUGHT = Act("be bought", "be bought", True, "Appear on a bill.")
ACTS = {act.name: act for act in (HIT, FIRE_BACK, CAPTURE, BE_BOUGHT)}

BATTLE_START, ROUND_START, LULL, BATTLE_END = "battle start", "round start", "lull", "battle end"

# Each event with its English. Every step and every withdrawal is an event too.
EVENTS = {
    BATTLE_START: "at the start of a battle",
    ROUND_START: "at the start of each round",
    LULL: "at any point in a battle",
    BATTLE_END: "when a battle ends",
}
