"""What triggers wait for. Steps, withdrawals, engagements, phases and procedures are events too."""

BATTLE_START, ROUND_START, LULL, BATTLE_END = "battle start", "round start", "lull", "battle end"
SETUP, GAME_ROUND_START, GAME_ROUND_END = "setup", "game round start", "game round end"
TURN_START, TURN_END = "turn start", "turn end"
DEPARTURE, ENTRY, ARRIVAL, PLACEMENT = "departure", "entry", "arrival", "placement"
ROLL, INCOMING_HITS = "roll", "incoming hits"
TAKEOVER, ACQUISITION = "takeover", "acquisition"

# Each event with its English.
IN_BATTLE = {
    BATTLE_START: "at the start of a battle",
    ROUND_START: "at the start of each round",
    INCOMING_HITS: "whenever a side is about to take hits",
    LULL: "at any point in a battle",
    BATTLE_END: "when a battle ends",
}
# These are nobody's doing, so a rule for everyone runs just once on each.
OF_THE_TABLE = {
    SETUP: "before play begins",
    GAME_ROUND_START: "at the start of each round of the game",
    GAME_ROUND_END: "at the end of each round of the game",
}
# `{whose}` stands for the nation whose doing it is.
OF_A_NATION = {
    TURN_START: "at the start of {whose} turn",
    TURN_END: "at the end of {whose} turn",
    ROLL: "whenever one of {whose} units has rolled its dice in a fight",
    DEPARTURE: "whenever {whose} units are about to move",
    ENTRY: "whenever {whose} units move into or through a space",
    ARRIVAL: "whenever {whose} units end a move in a space",
    PLACEMENT: "whenever {whose} new units are placed in a space",
    TAKEOVER: "whenever a territory changes hands by {whose} doing",
    ACQUISITION: "when this is gained",
}
EVENTS = IN_BATTLE | OF_THE_TABLE | OF_A_NATION
PLACELESS = (*OF_THE_TABLE, TURN_START, TURN_END, ACQUISITION)

# The names that the lines under `on roll` can read.
ROLLER, HIGHEST_ROLL, LOWEST_ROLL = "roller", "highest roll", "lowest roll"


def end_of(phase: str) -> str:
    return f"end of {phase}"
