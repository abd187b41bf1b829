"""What rules can read off a position."""

from enum import Flag, auto

from houserules.ir.expressions import NEVER, ONE, ZERO, AllOf, Expression, Role, Type
from houserules.ir.vocabulary.quantities import FIRE
from houserules.record import Record


class Needs(Flag):
    """What must be at hand for a word to mean something."""

    NOTHING = 0
    UNIT = auto()
    VOLLEY = auto()
    # Facts that are worked out from all the values and permissions cannot help to decide them.
    SETTLED_FIGURES = auto()
    QUESTION = auto()
    EFFECT = auto()
    # These two also tell what `of` and `is` are to be followed by.
    SPACE = auto()
    RULE = auto()


class FactEntry(Record):
    """For a condition, `says` and `denies` are its English; for anything else `says` is a noun.

    A fact with an `assumed` value can be given in a situation. A `place` holds pieces that are
    not on the field, which only a selection that names the place can see. In the English, `{}`
    stands for the argument and `{here}` for the space at hand.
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


def _trait(
    name: str, says: str, denies: str, help: str, needs: Needs = Needs.NOTHING, place: bool = False
) -> FactEntry:
    return FactEntry(name, Type.TRUTH, help, says, denies, Needs.UNIT | needs, place=place)


def _place(name: str, says: str, help: str) -> FactEntry:
    return _trait(name, f"are {says}", f"are not {says}", help, place=True)


_OF_BATTLES = [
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
    FactEntry(
        "hits taken",
        Type.NUMBER,
        "How many hits this unit carries.",
        "their damage",
        needs=Needs.UNIT,
    ),
    _trait(
        "armed",
        "can fire on the other side",
        "cannot fire on the other side",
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
    FactEntry("game round", Type.NUMBER, "Counts from 1.", "the round of the game", assumed=ONE),
    FactEntry(
        "territory value",
        Type.NUMBER,
        "What the territory is worth: the `value` of `here`.",
        "the territory's IPC value",
        needs=Needs.SPACE,
        assumed=ZERO,
    ),
    FactEntry(
        "count",
        Type.NUMBER,
        "How many there are of some units, spaces, nations or technologies.",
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

_OF_PIECES = [
    _trait("moving", "are moving", "are not moving", "This unit is part of the move being made."),
    _trait("moved", "have moved this turn", "have not moved this turn", "It has moved this turn."),
    _trait(
        "moved earlier",
        "moved in an earlier phase of this turn",
        "did not move in an earlier phase of this turn",
        "It moved in an earlier phase of this turn.",
    ),
    _trait("fought", "have fought this turn", "have not fought this turn", "It fought this turn."),
    _trait("new", "are new", "are not new", "It was bought or placed in this turn."),
    _trait(
        "aboard",
        "are being carried",
        "are not being carried",
        "Another unit carries it.",
        place=True,
    ),
    _trait("loaded", "are loaded", "carry nothing", "It carries cargo."),
    _trait(
        "unloaded",
        "have taken part in unloading this turn",
        "have not taken part in unloading this turn",
        "In this turn it has put cargo ashore, or been put ashore.",
    ),
    _trait(
        "stranded",
        "lack a landing place",
        "have a landing place",
        "It is an aircraft that may not land where it is, and no ship there has room.",
        Needs.SETTLED_FIGURES,
    ),
    _trait(
        "can land",
        "can land in {here}",
        "cannot land in {here}",
        "The unit may land `here`, or a ship here has room for it.",
        Needs.SETTLED_FIGURES | Needs.SPACE,
    ),
    _trait(
        "can reach",
        "can reach {here}",
        "cannot reach {here}",
        "The unit could legally move `here` now.",
        Needs.SETTLED_FIGURES | Needs.SPACE,
    ),
    FactEntry(
        "came by",
        Type.TRUTH,
        "Such a unit has carried this one in this turn.",
        "were carried by {}",
        "were not carried by {}",
        Needs.UNIT,
        Type.UNITS,
    ),
    FactEntry(
        "may",
        Type.TRUTH,
        "The rules allow this unit the act or the ability.",
        "may {}",
        "may not {}",
        Needs.UNIT,
        Type.ACT,
    ),
    FactEntry(
        "spaces moved",
        Type.NUMBER,
        "How much of its `move` the unit has used in this turn.",
        "the distance they have moved this turn",
        needs=Needs.UNIT,
    ),
    FactEntry("owner", Type.NATION, "Whose unit this is.", "their owner", needs=Needs.UNIT),
    FactEntry("location", Type.SPACE, "Where this unit is.", "their space", needs=Needs.UNIT),
    FactEntry(
        "starting space",
        Type.SPACE,
        "Where this unit was when the turn began.",
        "the space where they began the turn",
        needs=Needs.UNIT,
    ),
    FactEntry(
        "beachhead",
        Type.SPACE,
        "Where this ship has unloaded in this turn.",
        "the territory into which they have unloaded",
        needs=Needs.UNIT,
    ),
]

_OF_THE_MAP = [
    FactEntry(
        "here",
        Type.SPACE,
        "The space at hand: that of the battle, the unit, the event, or the step of a move.",
        "{here}",
        needs=Needs.SPACE,
    ),
    FactEntry(
        "holder",
        Type.NATION,
        "Who holds it, or `nobody`.",
        "the holder of {here}",
        needs=Needs.SPACE,
    ),
    FactEntry(
        "earlier holder",
        Type.NATION,
        "Who held it when this turn began.",
        "the nation that held {here} when the turn began",
        needs=Needs.SPACE,
    ),
    FactEntry(
        "former holder",
        Type.NATION,
        "From whom it was last taken.",
        "the former holder of {here}",
        needs=Needs.SPACE,
    ),
    FactEntry(
        "contested",
        Type.TRUTH,
        "A battle is due there in this turn, or has been fought.",
        "if {here} is attacked in this turn",
        "if {here} is not attacked in this turn",
        Needs.SPACE,
    ),
    FactEntry(
        "distance",
        Type.NUMBER,
        "The fewest borders between `here` and one of the spaces, by land or sea.",
        "the distance from {here} to {}",
        needs=Needs.SPACE,
        argument=Type.SPACES,
    ),
    FactEntry(
        "capital", Type.SPACES, "The capital of the rule's holder, if it has one.", "capital"
    ),
    FactEntry("reserve", Type.SPACE, "Where units wait to be placed.", "reserve"),
    FactEntry("origin", Type.SPACE, "Where the move begins.", "the space where the move begins"),
    FactEntry("destination", Type.SPACE, "Where the move ends.", "the space where the move ends"),
    FactEntry(
        "previous space", Type.SPACE, "The space before `here` in a move.", "the space just left"
    ),
    FactEntry("route", Type.SPACES, "Every space of the move.", "spaces on the route"),
    FactEntry(
        "gates",
        Type.SPACES,
        "The territories that command the canal from the `previous space` to `here`.",
        "spaces along a canal on the way",
    ),
    FactEntry(
        "approaches",
        Type.SPACES,
        "The spaces from which the attacker's land units or ships entered the battle.",
        "spaces that the attackers came from",
    ),
    FactEntry(
        "on the board",
        Type.TRUTH,
        "This is a battle in a game, not one whose forces were merely described.",
        "on the board",
        "in a battle that is not part of a game",
    ),
]

_OF_THE_GAME = [
    FactEntry("you", Type.NATION, "The rule's holder.", "the rule's holder"),
    FactEntry("opponent", Type.NATION, "The leader of the other side of the battle.", "the enemy"),
    FactEntry("current nation", Type.NATION, "Whose turn it is.", "the nation whose turn it is"),
    FactEntry(
        "playing",
        Type.TRUTH,
        "It is this nation's turn, alone or shared.",
        "are taking a turn",
        "are not taking a turn",
    ),
    FactEntry(
        "repeatable",
        Type.TRUTH,
        "The technology or advantage at hand can be gained more than once.",
        "if it can be gained again",
        "if it cannot be gained again",
        Needs.RULE,
    ),
    FactEntry("phase", Type.PHASE, "The phase that the turn is in.", "the phase"),
    FactEntry(
        "during",
        Type.TRUTH,
        "The turn is in that phase, or the fight is of that kind: `during battle`.",
        "during {}",
        "outside {}",
        argument=Type.PHASE,
    ),
    FactEntry(
        "winner",
        Type.NATION,
        "The side that has won the game, or `nobody`.",
        "the winner",
        needs=Needs.QUESTION,
    ),
]

FACTS = {it.name: it for it in (*_OF_BATTLES, *_OF_PIECES, *_OF_THE_MAP, *_OF_THE_GAME)}
