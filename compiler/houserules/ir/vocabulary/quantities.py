"""The figures that rules may change."""

from houserules.ir.declarations import Quantity, Subject
from houserules.ir.effects import Period
from houserules.ir.expressions import (
    HERE,
    NOBODY,
    ONE,
    ZERO,
    Aggregate,
    Fact,
    Figure,
    Role,
    Spaces,
    Summary,
    Symbol,
    Type,
    Whose,
)
from houserules.ir.vocabulary.choices import LAND
from houserules.ir.vocabulary.events import INCOMING_HITS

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
            help=(
                "`separate` dice, `pooled` into certain hits and one die for the remainder, or "
                "`grouped`: each full six dice of one value score that value."
            ),
        ),
        Quantity(
            "die sides",
            subject=Subject.NATION,
            says="dice have {}",
            measure=("side", "sides"),
            help="The size of the dice.",
        ),
        Quantity(
            "die size",
            default=Figure("die sides"),
            says="roll dice that have {}",
            measure=("side", "sides"),
            help="The sides of the dice that the unit rolls in a fight.",
        ),
        Quantity(
            INCOMING_HITS,
            subject=Subject.GAME,
            default=ZERO,
            until=Period.BATTLE.value,
            is_counter=True,
            help="The hits that a side is about to take. Effects change it `on incoming hits`.",
        ),
        Quantity(
            "step cost",
            default=ONE,
            says="use {} of their move to enter {here}",
            at_zero="use none of their move to enter {here}",
            measure=("space", "spaces"),
            in_battle=False,
            help="How much of its `move` the unit uses to come `here` from the `previous space`.",
        ),
        Quantity(
            "commander",
            type=Type.NATION,
            default=Fact("owner"),
            says="are moved and led into battle by {}",
            in_battle=False,
            help="The nation in whose turn the unit moves and attacks. It keeps its owner's rules.",
        ),
        Quantity(
            "cash",
            subject=Subject.NATION,
            aliases=("money", "treasury", "ipcs", "ipc"),
            default=ZERO,
            measure=("IPC", "IPCs"),
            in_battle=False,
            is_counter=True,
            help="A nation's money. It is a whole number, and never below 0.",
        ),
        Quantity(
            "income",
            subject=Subject.NATION,
            default=Aggregate(Summary.TOTAL, Figure("value"), Spaces(kind=LAND, whose=Whose.YOUR)),
            says="you collect {} as income",
            at_zero="you collect no income",
            measure=("IPC", "IPCs"),
            in_battle=False,
            help="What a nation would collect now.",
        ),
        Quantity(
            "value",
            subject=Subject.SPACE,
            aliases=("ipc value", "territory value"),
            default=ZERO,
            says="is worth {}",
            measure=("IPC", "IPCs"),
            in_battle=False,
            help="What a space is worth. The board prints it.",
        ),
        Quantity(
            "original holder",
            type=Type.NATION,
            subject=Subject.SPACE,
            aliases=("original owner",),
            default=Symbol(Type.NATION, NOBODY),
            in_battle=False,
            help="The nation in whose colour the board prints the territory.",
        ),
        Quantity(
            "battlefield",
            type=Type.SPACE,
            subject=Subject.SPACE,
            default=HERE,
            says="sends its units into the battle in {}",
            in_battle=False,
            until=Period.TURN.value,
            is_counter=True,
            help="The space in whose battle the units here fight. An effect sets it for a turn.",
        ),
        Quantity(
            "setup",
            type=Type.SETUP,
            subject=Subject.GAME,
            aliases=("set-up",),
            says="the game starts from {}",
            in_battle=False,
            help="Which of the board's set-ups is played: its first, unless a rule says.",
        ),
        *(
            Quantity(
                f"usual {role}",
                type=Type.NATION,
                subject=Subject.NATION,
                says=f"unless a question says otherwise, the {role} is {{}}",
                help=f"The {role} in a situation that names none.",
            )
            for role in Role
        ),
    ]
}

REQUIRED_FIGURES = ("cost", "attack", "defense", "move")
BOMBARDMENT = ("bombard", "bombard dice")
FIRE = {Role.ATTACKER: "attack", Role.DEFENDER: "defense"}
