"""Generated wording for the board game: each kind of line, in forms that no shipped rule has."""

import re
from textwrap import dedent, indent
from typing import get_args

import pytest
from hypothesis import HealthCheck, given, settings

from houserules.cache import cache
from houserules.ir import clauses, effects
from houserules.ir.node import Node, walk
from houserules.resolve.games import load
from houserules.wording.grounds import word_ground
from strategies import compounds

CLAUSES = """
set defense of infantry in Russia, Caucasus to 3
add 1 to attack of tank when in original enemy territories next to capital
set move of sea units to 3 when origin is in sea zones next to your territories with factory
subtract 1 from cost of sea units when count of your territories in islands is at least 3
add count of your victory cities to cost of factory
set step cost of tank to 2 when in enemy territories except Germany
aim artillery at air units, tank on 1 when defending
let enemy fighter pick units when game round is odd
let bomber score 2 hits on 2
charge 1 cash for tank to enter enemy territories connected to capital
charge 2 cash for sea units to be placed in sea zones next to islands
set commander of air units to uk when current nation is uk
add 2 * count of your territories in islands to income
multiply income by 50% rounded up when exiled
subtract count of your submarine anywhere from income of enemy nations
set research price of germany to 4
limit income to at least 10 when game round is at most 3
add 2 to value of Norway, Egypt when holder is you
set output of original your territories to 2 * value
set output to 6 when value is less than 3 and not coastal
allow land units to enter impassable territories when cash is at least 3
forbid units to attack in original japan territories when game round is less than 4
forbid enemy sea units to pass through sea zones with your submarine
forbid enemy air units to land in territories within 2 of Russia
forbid tank to be bought when count of your technologies is 0 or phase is not purchase
forbid transport to carry tank when distance of Japan is more than 4
forbid land units to move when came by transport and not (during combat-move and may blitz)
allow cruiser to carry 1 infantry, (game round) artillery when not damaged
each your coastal territory without factory places 2 infantry, transport when value is at least 2
skip combat-move when game round is 1 and holder of France is not in own nations
sequence turn: combat-move, combat, purchase, mobilize, collect-income when game round is 1
""".strip().splitlines()

BLOCKS = """
on turn start when capital is in your territories
  place (total value of your territories in islands / 3 rounded up) infantry in capital
---
on enemy turn end
  for each boat in your submarine in sea zones next to enemy territories with enemy factory
    let toll be 1d6 but at most 3
    as current nation
      pay toll
---
on collect-income
  once per round
  costs 5
  require count of enemy nations is at least 2
  place 1 tank for each factory
---
on turn end
  repeat 3 times
    gain 2d8 + highest value of your territories
---
on placement when count of your new battleship here is at least 1
  may "scrap a ship for your cash"
    choose hulk among sea units here except battleship preferring lowest cost
    gain cost of hulk / 2
    remove hulk
  otherwise
    hit 1 enemy sea units in sea zones next to here
---
counter favour of game is 3 until end of round
parameter gift is 4
action lend "Lend"
  during any purchase, mobilize
  2 times per game
  choose friend among own nations except you where cash of friend is less than cash
  choose amount from 1 to gift
  choose up to 2 loans among tank, fighter in capital
  costs amount
  as friend
    gain amount
  hand loans to friend
  subtract 1 from favour
---
table events "Events"
  1-2: 0
  3-5: 2
  6: 10
table ideas
  1, 1: rockets
  1, 2: radar
  2, 1: war-bonds
on setup
  as axis
    roll windfall on events with 1d6 + game round where windfall is at least 2
    gain windfall
    roll idea on ideas
    grant idea
---
procedure ship {load: number} from {port: territory} to {harbour: territory}
  if holder of port is holder of harbour
    relocate (load) infantry in port to harbour
  otherwise if harbour is hostile
    destroy (load) infantry in port
  otherwise
    relocate 1 infantry in port to reserve
on end of noncombat-move
  do ship 2 from Germany to Norway
---
on takeover when original holder is ussr
  for each land in territories next to here where value is 0 and not friendly
    hand land to you
    convert 1 enemy tank in land into infantry
  mark 2 land units here as partisan until next turn
  unmark partisan units in capital as partisan
  refresh partisan units
---
on purchase
  for each foe in enemy nations where cash of foe is less than 2
    choose secret among enemy technologies where not has secret
    let luck be 2 dice
    if luck is at least 10 and secret is not radar
      grant secret
      set cash of foe to cash of foe / 2
---
region Baltic: "SZ 5", "SZ 6"
phase diplomacy "Diplomacy"
  after purchase
  for buying, moving
define blockaded as count of enemy sea units in sea zones next to here is at least 2
quantity tribute of spaces is 1
after common/income
on diplomacy when count of enemy units in Baltic is more than count of own units in Baltic
  pay total tribute of your blockaded territories
  win
---
counter tokens of sides is 3
counter alert is no until end of turn
  says "the alarm is sounding"
action alarm
  during any phase, battle
  set alert to yes
reroll 1 miss of tank during 2 battle per turn when alert
reroll hits of enemy air units for 2 tokens when defending
forbid units to choose losses when not alert
allow land units to stay behind
subtract 2 from cost of units when base cost is at least 9
---
on enemy departure when count of moving tank is at least 1
  halt 1 enemy moving tank
on enemy roll when defending and lowest roll is at least 5
  mark roller as frozen
on withdrawal when defending
  withdraw enemy frozen units by retreat
on own battle start when defending
  commit your fighter in territories next to here
---
on setup
  as first enemy nation
    bid stake for axis
    buy land units for up to (stake) among your territories with factory at most 3 in each
    gain stake - spent
on mobilize
  buy 1 sea units in contested sea zones
  deploy tank in reserve
  place 5 infantry among your territories with factory
  choose half deserters among fighting land units by cost
  remove deserters
---
on combat when count of playing nations is 1
  fight raid with fighter against sea units
  set battlefield of "SZ 7" to "France"
volley flak
  step anti-air
  fired by aa-gun when defending
  target offshore sea units
  no limit per target
""".strip().split("\n---\n")

FOR_EVERYONE = """
connect Gibraltar with "Morocco/Algeria"
connect "SZ 5" with "SZ 6" through Norway, Finland
disconnect Germany from France
sequence round: japan with italy, ussr, germany, uk, usa with china when game round is at least 2
""".strip().splitlines()

STANDINGS = ["", "for germany", "technology", "for uk, japan", "for axis"]
SLIPS = re.compile(r"  | [,.;:]|,[,.]|\.\.|[{}]|\(\)|\b(a a|the the|of of|None)\b")


def written(player, bodies, shift=0):
    """One rule for each body, held in turn in each way."""
    rules = (
        f"rule r{n}\n  {STANDINGS[(n + shift) % len(STANDINGS)]}\n{indent(body, '  ')}\n"
        for n, body in enumerate(bodies)
    )
    return player.write("".join(rules), base="anniversary")


def worded(player, bodies, shift=0):
    return [it["text"] for it in player.json(f"list {written(player, bodies, shift)}")["rules"]]


def test_each_kind_of_clause(player, snapshot):
    assert dict(zip(CLAUSES, worded(player, CLAUSES), strict=True)) == snapshot


def test_the_map_and_the_order_of_play(player, snapshot):
    assert {line: worded(player, [line])[0] for line in FOR_EVERYONE} == snapshot


def test_each_kind_of_effect(player, snapshot):
    assert player.run(f"show {written(player, BLOCKS)}").output == snapshot


def test_the_samples_have_every_kind_of_line(player):
    rules = [*load([written(player, CLAUSES + BLOCKS)], store=cache()).rules.values()]
    found = {type(it) for it in walk(tuple(rules), Node)}
    assert {*get_args(effects.Statement), *get_args(clauses.Clause)} - found == {clauses.Border}
    assert {it.verb for it in walk(tuple(rules), effects.Effect)} >= {*effects.Verb} - {
        effects.Verb.HOLD_BACK
    }


@pytest.mark.parametrize("shift", range(1, len(STANDINGS)))
def test_every_line_reads_for_every_holder(player, shift):
    for text in worded(player, CLAUSES + BLOCKS, shift):
        assert not SLIPS.search(text), text
        assert not re.search("their side has|in the battle(?! in)", text), text


def test_every_line_can_be_given_as_a_ground(player):
    book = load([written(player, CLAUSES + BLOCKS)], store=cache())
    for rule in book.rules.values():
        for node in walk(rule.clauses, Node):
            if isinstance(node, clauses.Clause | effects.Statement):
                text = word_ground(book, rule, node)
                assert text.endswith("."), text
                assert not SLIPS.search(text), text


def test_a_ground_is_only_the_line_that_stands_in_the_way(player):
    action = """
        action ferry
          choose some riders among infantry in Germany
          require count of riders in coastal territories is 0
          remove riders
    """
    book = load([written(player, [dedent(action)])], store=cache())
    rule = book.rules["mine/r0"]
    assert [word_ground(book, rule, it) for it in rule.clauses[0].effects] == [
        "You must choose one or more of your infantry in Germany.",
        "This is allowed only if there are none of the riders in territories that are on a coast.",
        "You must remove the riders.",
    ]


def test_a_procedure_speaks_of_its_slots_as_it_introduced_them(player):
    assert worded(player, ["on strike\n  add damage to factory damage of target"]) == [
        "Whenever you strike a space for some amount of damage, "
        "add that amount to that space's factory damage."
    ]


def test_a_parameter_shows_the_value_that_it_has_in_this_game(player):
    bid = player.write("rule bid\n  parameter size is 6\n  on turn start\n    gain size", "bids")
    game = player.write("", "game", header="use bids\nset size of bids/bid to 9")
    assert "gain 6 IPCs" in player.json(f"list {bid}")["rules"][0]["text"]
    assert player.json(f"list {game}")["rules"][0]["text"] == (
        "At the start of your turn, gain 9 IPCs. Players may adjust: size (9)."
    )


# Each condition with a word that its English must have, whether it is affirmed or denied.
CONDITIONS = {
    "during combat-move": "combat move",
    "moved": "moved",
    "hostile": "hostile",
    "exiled": "capital",
    "origin is in islands": "island",
    "holder of France is you": "France",
    "earlier holder is in enemy nations": "turn began",
    "value is at least 2": "IPC value",
    "cash is more than 7": "IPCs",
    "count of enemy cruiser here is 0": "cruiser",
    "count of own territories in Egypt, Libya is 2": "Libya",
    "route is in friendly spaces": "route",
    "game round is 2": "second round",
}


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(condition=compounds(CONDITIONS, 5))
def test_no_part_of_a_condition_is_left_out(player, condition):
    bodies = [
        f"forbid tank to enter territories when {condition}",
        f"on turn end\n  for each one in tank where {condition}\n    remove one",
        f"action go\n  choose one among tank where {condition}\n  remove one",
    ]
    for text in worded(player, bodies):
        assert all(word in text for part, word in CONDITIONS.items() if part in condition), text
        assert not SLIPS.search(text), text
