"""Small battles under rules that are drawn at random, over every mechanism of a fight."""

import re
from random import Random

LAND, AIR = ["infantry", "artillery", "tank"], ["fighter", "bomber"]
SEA = ["submarine", "destroyer", "battleship", "carrier", "transport"]

CONDITIONS = [
    "attacking",
    "defending",
    "battle round is 1",
    "battle round is at least 2",
    "count of enemy <unit> is 0",
    "count of own <unit> is at least <1-2>",
    "count of own units is more than count of enemy units",
    "count of enemy lost units is at least 1",
    "total cost of own units is at least 12",
]
MECHANISMS = {
    "values": "set <fire> of <unit> to <0-3><when>",
    "counted values": "add count of <whose> <unit> to <fire> of <unit>",
    "several dice": "set <fire> dice of <unit> to 2<when>",
    "kept dice": "set attack dice of <unit> to 2; set attack dice kept of units to 1",
    "die sizes": "set die size of <unit> to <2-4><when>",
    "pooled dice": "set dice method of units to pooled<when>",
    "grouped dice": "set dice method of units to grouped; set die size of units to 2",
    "several hits": "set hits of <unit> to <2-3><when>",
    "damage": "set hits of <same> to 2; subtract 1 from <fire> of damaged <same>",
    "cripples": "set hits of <same> to 2; forbid <same> to be destroyed",
    "shielded damage": "set hits of <same> to 2; forbid enemy <unit> to hit damaged <same>",
    "support": "each <unit> supports <1-2> <unit>, <unit>: add 1 to <fire><when>",
    "hostile support": "each <unit> supports 1 enemy units: subtract 1 from <fire>",
    "first strikes": "set firing step of <unit> to <step><when>",
    "barred targets": "forbid <unit> to hit <unit><when>",
    "no return fire": "forbid <unit> to fire back<when>",
    "casualty order": "set casualty order of <unit> to <tier><when>",
    "enemy's choice": "forbid <unit> to choose losses",
    "volleys": "volley <name>;  step <step>;  fired by <unit><when>;  hits on <1-2>;  <option>",
    "aimed hits": "aim <unit> at <unit><face><when>",
    "picked hits": "let <unit> pick units<face>",
    "double hits": "let <unit> score 2 hits<face>",
    "rerolls": "reroll <allowed>misses of <unit>, <unit><when>",
    "enemy rerolls": "reroll <allowed>hits of enemy units<when>",
    "own dice": "on roll when highest roll is 3;  mark roller as shaken; "
    "on withdrawal;  withdraw shaken units by retreat",
    "incoming hits": "on incoming hits<when>;  once per battle;  subtract 1 from incoming hits",
    "sweeping effects": "on <event><when>;  <verb> <unit>",
    "threats": "on lull when count of <whose> armed units is <0-1>;  <verb> exposed <unit>",
    "counted effects": "on <event><when>;  <verb> 1 <unit>",
    "marks": "on <event><when>;  mark <unit> as bold; add 1 to <fire> of bold units",
    "reserves": "on battle start;  hold back <unit>; "
    "on round start when battle round is at least 2;  commit <allowed>waiting units",
    "reinforcements": "on <event> when battle round is 1;  once per battle;  place 1 <unit>",
    "effects' dice": "on <event><when>;  if 1d3 is 1;    destroy 1 enemy <unit>",
    "counters": "counter <name>; on round start<when>;  set <name> to 1; "
    "add <name> to attack of units",
    "lasting steps": "step <name>;  before main-fire;  lasts 2 rounds; "
    "set firing step of <unit> to <name>",
}


def random_battle(seed, mechanism, most_units=6):
    """A set of rules that has the mechanism, and the keywords of a battle."""
    dice = Random(f"{mechanism} {seed}")
    is_at_sea = dice.random() < 0.4
    sizes = dice.choice([it for it in ((2, 2), (2, 3), (3, 2), (3, 3)) if sum(it) <= most_units])
    forces = [dice.choices([*(SEA if is_at_sea else LAND), *AIR], k=it) for it in sizes]
    forces[1][0] = dice.choice(SEA if is_at_sea else LAND)
    forces[0][0] = dice.choice(SEA[:3] if is_at_sea else LAND)
    units = [*forces[0], *forces[1]]
    forces[1] += ["aa-gun"] * (not is_at_sea and dice.random() < 0.2)
    attack, defend = (", ".join(f"1 {it}" for it in force) for force in forces)
    battle = {"attack": attack, "defend": defend}
    options = [
        {"rounds": dice.randint(1, 2)},
        {"retreat_below": 2},
        {"attack_losses": ", ".join(dict.fromkeys(reversed(forces[0])))},
        {"defend": f"{defend}, 1 usa {dice.choice(forces[1])}"},
        {"submerge": (dice.choice(["attacker", "defender"]),)}
        if is_at_sea
        else {"keep_land": True},
        {} if is_at_sea else {"bombard": "1 battleship"},
    ]
    for option in options:
        battle |= option if dice.random() < 0.17 else {}

    chosen = dict.fromkeys([mechanism, *dice.sample(sorted(MECHANISMS), dice.randint(0, 2))])
    rules = [
        _filled(MECHANISMS[it], dice, units, f"extra-{'abc'[n]}") for n, it in enumerate(chosen)
    ]
    # Three-sided dice keep the number of rolls small.
    rules.append(
        "set die sides to 3; multiply attack of units by 50% rounded up; "
        "multiply defense of units by 50% rounded up"
    )
    text = "".join(
        f"rule r{'abcd'[n]}\n" + "".join(f" {line}\n" for line in f" {rule}".split(";"))
        for n, rule in enumerate(rules)
    )
    return text, dice.choice(["1942-2e", "1942-2e", "anniversary", "lhtr"]), battle


def _filled(text, dice, units, name):
    choices = {
        "unit": units,
        "same": [dice.choice(units)],
        "name": [name],
        "fire": ["attack", "defense"],
        "whose": ["own", "enemy"],
        "step": ["anti-air", "bombardment", "surprise-strike", "main-fire"],
        "event": ["round start", "main-fire", "withdrawal"],
        "verb": ["destroy", "remove", "withdraw", "hit", "repair"],
        "tier": ["first", "last"],
        "face": ["", " on 1"],
        "allowed": ["", "1 "],
        "option": ["target <unit>", "dice 2", "at most 1 fire", "roll for each type"],
        "when": ["", "", "", *(f" when {it}" for it in CONDITIONS)],
    }

    def fill(blank):
        if blank[1] in choices:
            return dice.choice(choices[blank[1]])
        return str(dice.randint(*map(int, blank[1].split("-"))))

    while "<" in text:
        text = re.sub("<(.*?)>", fill, text)
    return text
