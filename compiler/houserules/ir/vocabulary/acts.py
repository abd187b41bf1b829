"""What `allow` and `forbid` decide."""

from houserules.ir.expressions import Type
from houserules.record import Record


class ActEntry(Record):
    """`usually` holds when no rule speaks. `takes` is what may follow the act's name."""

    name: str
    says: str
    usually: bool
    help: str
    takes: Type | None = None


ACTS: dict[str, ActEntry] = {}


def _act(name: str, says: str, usually: bool, help: str, takes: Type | None = None) -> ActEntry:
    return ACTS.setdefault(name, ActEntry(name, says, usually, help, takes))


HIT = _act("hit", "hit", True, "Have a hit placed on one of the targets.", Type.UNITS)
FIRE_BACK = _act(
    "fire back",
    "fire back when hit",
    True,
    "Stay until casualties are removed. Otherwise a hit takes effect at the end of its step.",
)
CHOOSE_LOSSES = _act(
    "choose losses",
    "have their losses chosen by their own side",
    True,
    "Be a casualty by their own side's choice. Otherwise the enemy places the hits.",
)
BE_DESTROYED = _act(
    "be destroyed",
    "be destroyed by hits",
    True,
    "Be lost to its last hit. Otherwise it stays, takes no more, and holds no ground.",
)
STAY_BEHIND = _act(
    "stay behind",
    "stay and fight while others leave",
    False,
    "Stay out of a withdrawal that is taken `all together`.",
)
CAPTURE = _act("capture", "capture the territory", False, "Take a territory left undefended.")
ATTACK = _act("attack", "attack", True, "Join an attack in the space where it is.", Type.SPACES)
DEFEND = _act("defend", "defend", True, "Take part when its space is attacked.", Type.SPACES)
BLOCK = _act(
    "block", "block the enemy or force a battle", True, "Oblige an enemy in its space to fight."
)
SUPPORT_LANDING = _act(
    "support landings", "support a landing", True, "Lie `offshore` in a landing from its sea zone."
)
BE_BOUGHT = _act("be bought", "be bought", True, "Appear on a bill.")
BE_PLACED = _act("be placed", "be placed", True, "Come from the reserve to a space.", Type.SPACES)
BE_SENT = _act(
    "be sent",
    "retreat or be sent",
    True,
    "Be taken to a space by `relocate`, as in a retreat, or into its battle by `commit`.",
    Type.SPACES,
)
MOVE = _act("move", "move", True, "Set out on a move, from `here`.")
ENTER = _act("enter", "enter", True, "Cross a border into a space.", Type.SPACES)
PASS = _act("pass through", "pass through", True, "Go on from a space it entered.", Type.SPACES)
STOP = _act("stop", "end a move", True, "End a move in a space.", Type.SPACES)
BOARD = _act(
    "board", "go aboard", True, "Become cargo, in the space of the unit that takes it.", Type.SPACES
)
LOAD = _act("load", "take on cargo", True, "Take on cargo, in its own space.", Type.SPACES)
UNLOAD = _act("unload", "unload", True, "Put cargo into a territory.", Type.SPACES)
CARRY = _act("carry", "carry", True, "Have such cargo, if one of its loads allows.", Type.UNITS)
LAND_AIRCRAFT = _act("land", "land", False, "End the turn there with no deck.", Type.SPACES)
AWAIT_DECK = _act(
    "await a deck",
    "wait in a sea zone for a ship that is placed there in this turn",
    False,
    "Count on landing on a ship that is still in the reserve.",
)
FLY_ONE_WAY = _act(
    "fly one way", "fly with no place to land", False, "Move so that it can no longer land."
)

# The acts that come up in the course of a battle.
IN_BATTLE = tuple(
    it.name for it in (HIT, FIRE_BACK, CHOOSE_LOSSES, BE_DESTROYED, STAY_BEHIND, CAPTURE)
)
# The acts for which a rule can `charge`.
CHARGEABLE = tuple(it.name for it in (BE_BOUGHT, BE_PLACED, MOVE, ENTER))
