"""The words of fixed choices."""

from houserules.ir.expressions import Type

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
            "add up their values: each full 6 is a certain hit, "
            "and one die is rolled, which hits on the remainder or less"
        ),
        "grouped": (
            "are grouped by the value that they hit on: each full 6 dice in a group score as many "
            "hits as that value, without a roll, and the dice left over are rolled"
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
