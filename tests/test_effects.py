"""Effects as an author would write them, each with an example of what they must then do."""

import re
from textwrap import dedent, indent

import pytest

# Unless an example says otherwise, the USSR acts. It has 24 IPCs.
_CASES = {
    "a bonus to income leaves it following the map": """
        action boom
          add 2 to income
          hand "Caucasus" to germany
        example "24 + 2 - 4"
          do boom
          expect income of ussr is 22
    """,
    "what is added to a figure that is worked out wears off too": """
        counter zeal is income / 12 until end of turn
        counter unrest of spaces is value until next turn
        action rally
          add 3 to zeal
          add 1 to unrest of "India"
        example "with the turn"
          do rally
          expect zeal of ussr is 5
          end turn
          expect zeal of ussr is 2
        example "with the next turn of whoever added it"
          do rally
          skip to usa
          expect unrest of "India" is 4
          end round
          expect unrest of "India" is 3
    """,
    "a counter is no part of another whose name it begins with": """
        counter zeal is income / 12
        counter zeal bonus
        action rally
          add 3 to zeal bonus
        example "apart"
          do rally
          expect zeal of ussr is 2 and zeal bonus of ussr is 3
    """,
    "a counter lasts until the next turn of whoever set it": """
        counter unrest of spaces until next turn
        action stir
          add 1 to unrest of "India"
        example "through the others' turns"
          do stir
          skip to usa
          expect unrest of "India" is 1
          end round
          expect unrest of "India" is 0
    """,
    "so does a mark on another's pieces": """
        action pin
          mark germany infantry in "Norway" as pinned until next turn
        forbid pinned units to move
        example "it bites in Germany's turn"
          do pin
          end turn
          refuse move 1 infantry from Norway to Karelia
          end round
          expect count of germany pinned units is 0
    """,
    "a guard in a procedure refuses the action": """
        procedure bill {sum: number}
          costs sum
        action grab
          do bill 100
          gain 5
        example "nothing for nothing"
          refuse do grab
    """,
    "so does a guard under `as`": """
        action grab
          as uk
            costs 100
          gain 100
        example "nothing for nothing"
          refuse do grab
    """,
    "each block counts its own uses": """
        action first
          once
          gain 1
        action second
          once
          gain 10
        example "both"
          do first
          do second
          refuse do first
          expect cash of ussr is 35
    """,
    "a line reads what the line above it left": """
        for ussr
        on end of purchase
          remove infantry
          gain 1 + count of your infantry
        example "none are left"
          given ussr has 2 infantry in Russia
          given phase is purchase
          end phase
          expect cash of ussr is 25
    """,
    "a bill is priced one unit at a time": """
        subtract 4 from cost of fighter when count of your new fighter in reserve is 0
        example "6 and 10"
          expect cost of 2 fighter is 16
          buy 2 fighter
          expect cash of ussr is 24 - 16
    """,
    "a purchase is for a space of one's own": """
        example "no factory at sea, or abroad"
          refuse buy 1 factory in "SZ 5"
          refuse buy 1 factory in Germany
    """,
    "nothing is converted into what cannot stand there": """
        action launch
          convert infantry into battleship
        example "no ship in Russia"
          given ussr has 1 infantry in Russia
          do launch
          expect count of ussr battleship is 0
    """,
    "`from` and `to` tell the spaces apart": """
        action rail
          choose start among your territories
          choose goal among your territories except start
          choose some riders among infantry in start
          relocate riders to goal
        example "the goal first"
          given ussr has 1 infantry in Russia
          do rail to Caucasus from Russia
          expect count of ussr infantry in Caucasus is 1
        example "the start with the units"
          given ussr has 4 infantry in Russia
          do rail 3 infantry from Russia to Caucasus
          expect count of ussr infantry in Caucasus is 3
    """,
    "a piece that is handed over in a battle changes sides": """
        on battle start when attacking
          hand 1 enemy infantry to germany
        example "one deserts"
          given germany attacks with 1 tank
          given uk defends with 2 infantry
          expect attack power is 4 and defense power is 2
    """,
    "a side stands for its nations": """
        action toast
          require holder of "India" is allies and holder of "Japan" is not allies
          gain income of axis
        example "40 and 30"
          do toast
          expect cash of ussr is 24 + 70
    """,
    "a chosen space is at hand": """
        action levy
          choose province among your territories
          gain value
          place 1 tank here
        example "the Caucasus is worth 4"
          do levy Caucasus
          expect cash of ussr is 28 and count of ussr new tank in Caucasus is 1
    """,
    "a mark that is set as a battle ends stays": """
        on battle end
          mark tank as veteran
        example "after a victory"
          given ussr has 1 tank in Russia
          given germany has 1 infantry in West Russia
          move 1 tank from Russia to West Russia
          skip to combat
          fight West Russia
          roll 1, 6
          expect count of ussr veteran tank is 1
    """,
    "a payment is never a gain": """
        action toll
          pay 1 - 9
          gain 1 - 9
        example "nothing changes"
          do toll
          expect cash of ussr is 24
    """,
    "a phase that is like another has its rules": """
        phase second-move
          after combat
          like noncombat-move
        example "no attack"
          given ussr has 1 tank in Russia
          given phase is second-move
          refuse move 1 tank from Russia to West Russia
          move 1 tank from Russia to Caucasus
    """,
    "no phase lets a tank drive through an army": """
        phase second-move
          after combat
          for moving
        example "stopped"
          given ussr has 1 tank in Russia
          given germany has 1 infantry in West Russia
          given phase is second-move
          refuse move 1 tank from Russia to Belorussia via West Russia
    """,
    "leave to enter every space opens no sea to tanks": """
        allow tank to enter spaces
        example "a neutral, but no strait"
          given germany has 2 tank in Western Europe
          given nation is germany
          refuse move 1 tank from Western Europe to United Kingdom
          move 1 tank from Western Europe to Spain
    """,
    "free steps move no factory": """
        set step cost of land units to 0
        example "it stays"
          given ussr has 1 factory in Russia
          given phase is noncombat-move
          refuse move 1 factory from Russia to Archangel
    """,
    "a number may be chosen below 0": """
        action bid
          choose amount from -3 to -3
          gain 1
        example "there is a choice"
          do bid
          expect cash of ussr is 25
    """,
    "nobody is offered what they cannot pay in full": """
        for ussr
        on end of purchase
          may "pay twice"
            costs 20
            costs 20
            gain 100
          otherwise
            gain 1
        example "24 is not 40"
          given phase is purchase
          end phase
          expect cash of ussr is 25
    """,
    "a relocated piece ends its move": """
        on entry when in "Archangel"
          relocate moving tank to "Yakut"
        example "it never reaches Karelia"
          given ussr has 1 tank in Russia
          move 1 tank from Russia to Karelia via Archangel
          expect count of ussr tank in Yakut is 1
    """,
    "a condition may ask what another nation has": """
        action spy
          require germany has rockets
          for each face in 2d6
            gain face
        example "no rockets"
          refuse do spy
        example "rockets"
          given germany has rockets
          do spy
          roll 2, 3
          expect cash of ussr is 29
    """,
    "placing is an event": """
        on placement
          gain 1
        example "once for each act"
          buy 2 infantry
          skip to mobilize
          place 1 infantry in Russia
          place 1 infantry in Caucasus
          expect cash of ussr is 24 - 6 + 2
    """,
}


def rule(lines, name="it"):
    if "given nation" not in lines and "attacks with" not in lines:
        lines = re.sub(r"( *)example .*", r"\g<0>\n\1  given nation is ussr", lines)
    return f"rule {name}\n{indent(dedent(lines).strip(), '  ')}\n"


def passes(player, rules, header=""):
    result = player.run(f"test {player.write(rules, base='revised', header=header)}")
    assert result.exit_code == 0, result.output
    assert f"{rules.count('example ')} example" in result.output


@pytest.mark.parametrize("case", _CASES)
def test_an_effect(player, case):
    passes(player, rule(_CASES[case]))


def test_a_procedure_serves_callers_who_lack_its_rule(player):
    fines = "for germany\nprocedure fine {sum: number}\n  pay sum"
    caller = """
        action judge
          do fine 5
        example "the USSR pays"
          do judge
          expect cash of ussr is 19
    """
    passes(player, rule(fines, "fines") + rule(caller))


_AID = "parameter sum is 5\nfor ussr\non end of purchase\n  gain sum"


def test_a_variant_keeps_its_originals_place_among_triggers(player):
    doubling = """
        before aid
        on end of purchase
          gain cash
        example "doubled first"
          given phase is purchase
          end phase
          expect cash of ussr is 2 * 24 + 5
    """
    passes(player, rule(_AID, "aid") + rule("based on aid", "aid2") + rule(doubling, "zeal"))


@pytest.mark.parametrize(("restated", "gain"), [("", 9), ("parameter sum is 7", 7)])
def test_a_tuning_reaches_variants_that_do_not_restate_it(player, restated, gain):
    variant = f"""
        based on aid
        {restated}
        example "tuned"
          given phase is purchase
          end phase
          expect cash of ussr is 24 + {gain}
    """
    passes(player, rule(_AID, "aid") + rule(variant), "set sum of aid to 9")


_TRAPS = {
    "begins at 2": "table t\n  2-12: 1\naction a\n  roll x on t\n  gain x",
    "two dice in order": "table t\n  1, 1: 1\naction a\n  roll x on t with 2d6\n  gain x",
    "no nation's doing": "on game round start\n  gain 5",
    "can be several": "action a\n  choose some goods among land units\n  gain cost of goods",
    "has left the game": "action a\n  choose u among tank\n  remove u\n  gain cost of u",
    "not a side": 'action a\n  hand "Russia" to allies',
    "one nation": "action a\n  place 1 allies infantry",
    "none at hand": "on collect-income\n  gain value",
    "says nothing of `v`": "action a\n  for each v in enemy nations where cash is 3\n    gain 1",
    "different times": "action a\n  mark tank as x until end of turn\n  mark infantry as x",
    "`let` cannot change": "action a\n  let n be 1\n  if n is 1\n    let n be 2\n  gain n",
    "of one side": "sequence round: germany with uk, ussr, japan, usa",
    "needs brackets": "parameter n is 2\naction a\n  place n infantry",
}


@pytest.mark.parametrize("words", _TRAPS)
def test_a_line_that_cannot_mean_what_it_says_is_reported(player, words):
    finding = player.fault(f"check {player.write(rule(_TRAPS[words]), base='revised')}")
    assert words in finding["message"]


def test_borrowed_lines_that_wait_for_a_missing_phase_are_reported(player):
    player.write(rule("on research\n  gain 1"), "lab", base="revised")
    (finding,) = player.json(f"check {player.write('', header='use lab/it')}")["findings"]
    assert "no `research`" in finding["message"]


def test_a_game_with_nothing_left_to_play_is_stopped(player):
    phases = "research, purchase, combat-move, combat, noncombat-move, mobilize, collect-income"
    path = player.write(rule(f"skip {phases} when game round is at least 2"), base="revised")
    assert player.fault(f"judge {path} 'end round'")["rules"] == ["mine/it"]
