"""The mechanisms that the house sets need, each in a small rule with an example of what it does."""

import pytest

from houserules import Game
from test_effects import passes, rule

# The game is Revised. Unless an example says otherwise, the USSR acts, and has 24 IPCs.
_CASES = {
    "a parameter can be yes or no, and an example can set it": """
        parameter elite is no
        add 1 to attack of tank when elite
        example "off"
          expect attack of tank is 3
        example "on"
          given elite is yes
          expect attack of tank is 4
    """,
    "so can a counter": """
        counter alert is no until end of turn
        action alarm
          set alert to yes
        add 1 to move of infantry when alert
        example "for this turn"
          do alarm
          expect alert and move of infantry is 2
          end turn
          expect move of ussr infantry is 1
    """,
    "a counter of spaces narrows a list of them": """
        counter mined of spaces is no
        action mine
          choose field among your territories
          set mined of field to yes
        add count of mined territories to income
        example "one of them"
          do mine Caucasus
          expect income of ussr is 25
    """,
    "a chosen name beats a word for a list": """
        action sail
          choose sea-zone among sea zones
          relocate destroyer to sea-zone
        example "one question"
          given ussr has 1 destroyer in SZ 4
          do sail SZ 16
          expect count of destroyer in SZ 16 is 1
    """,
    "a technology can reach allies": """
        technology
        add 1 to attack of own tank
        forbid own units to be placed in "Russia"
        example "and no enemy"
          given usa has it
          given nation is ussr
          refuse place 1 infantry in Russia
          expect attack of ussr tank is 4 and attack of usa tank is 4
          expect attack of germany tank is 3
    """,
    "a side shares a counter": """
        counter favors of sides is 3
        action ask
          subtract 1 from favors
        example "the UK has one fewer too"
          do ask
          expect favors of uk is 2 and favors of allies is 2 and favors of japan is 3
    """,
    "a base figure has the sets but not the sums": """
        set cost of tank to 9
        subtract 2 from cost of units when base cost is at least 9
        example "a tank has become dear enough"
          expect cost of tank is 7 and base cost of tank is 9 and cost of artillery is 4
    """,
    "a unit remembers where it began the turn": """
        action recall
          for each rover in moved tank
            relocate rover to starting space of rover
        example "after two steps"
          move 1 tank from Russia to Archangel
          move 1 tank from Archangel to Karelia
          do recall
          expect count of tank in Russia is 1
    """,
    "a space is contested from the move to the end of the turn": """
        example "one attack"
          given germany has 1 infantry in West Russia
          move 1 tank from Russia to West Russia
          expect count of contested territories is 1
          end phase
          fight West Russia
          roll 1, 6
          expect "West Russia" is contested
          end turn
          expect count of contested territories is 0
    """,
    "all who share a turn are playing": """
        sequence round: ussr with uk, germany, japan, usa
        example "two nations"
          given phase is purchase
          end phase
          expect count of playing nations is 2 and uk is playing
    """,
    "a unit can be halted as it sets out": """
        for ussr
        on enemy departure when count of moving tank is at least 1
          halt 1 enemy moving tank
        example "one of two tanks"
          given nation is germany
          move 2 tank from West Russia to Archangel
          expect count of tank in Archangel is 1 and count of tank in "West Russia" is 1
          refuse move 1 tank from West Russia to Belorussia
        example "a halted tank takes nothing"
          given nation is germany
          move 1 tank from West Russia to Archangel
          expect holder of Archangel is ussr
    """,
    "a unit's own die can send it out of the battle": """
        on enemy roll when defending and highest roll is at least 5
          mark roller as frozen
        on withdrawal when defending
          withdraw enemy frozen units by retreat
        example "two of three"
          given germany attacks with 2 tank, 1 fighter
          given ussr defends with 2 infantry
          roll 5, 4, 6, 6, 6
          expect count of withdrawn units is 2 and attack power is 3
    """,
    "pieces join a battle from next door, and are there again afterwards": """
        on own battle start when defending
          commit your fighter in territories next to here
        example "a British fighter helps the USSR"
          given nation is germany
          given ussr has 1 infantry in Archangel
          given uk has 1 fighter in Russia
          move 1 tank from West Russia to Archangel
          end phase
          fight Archangel
          roll 6, 6, 4
          expect count of germany tank is 0 and count of uk fighter in Russia is 1
    """,
    "allies who defend together each pay their own way": """
        on battle start when defending
          costs 1
          mark 1 infantry as dug-in
        add 1 to defense of dug-in units
        example "two nations"
          given germany attacks with 1 tank
          given ussr defends with 1 infantry, 1 uk infantry
          expect defense power is 6 and cash of ussr is 23 and cash of uk is 29
    """,
    "new pieces are spread over spaces": """
        action levy
          place 5 infantry among your territories with factory at most 4 in each
        example "not all in one"
          refuse do levy 5 infantry in Russia
          do levy 2 infantry in Russia, 3 infantry in Caucasus
          expect count of infantry in Russia is 2 and count of infantry in Caucasus is 3
    """,
    "so are pieces on the board, by default all to the first": """
        on mobilize
          relocate tank in "Russia" among "Archangel", "Kazakh S.S.R."
        example "divided"
          given ussr has 3 tank in Russia
          do mobilize
          choose Kazakh, 1 tank
          expect count of tank in Kazakh is 1 and count of tank in Archangel is 2
    """,
    "a purchase from a budget takes no cash": """
        on mobilize
          buy units for up to 12 among your territories with factory
          gain 12 - spent
        example "11 of 12"
          do mobilize
          refuse choose 3 tank
          refuse choose 1 submarine
          choose 2 infantry, 1 tank
          choose Russia
          expect count of fighting units in Russia is 3 and cash of ussr is 25
    """,
    "a purchase for cash is offered only if it can be made": """
        on mobilize
          may "buy a ship"
            buy 1 sea units in sea zones with your sea units
          otherwise
            gain 1
        example "beside a submarine"
          given ussr has 1 submarine in SZ 4
          do mobilize
          yes
          choose 1 carrier
          expect count of carrier in "SZ 4" is 1 and cash of ussr is 8
        example "with no fleet"
          do mobilize
          refuse yes
          expect cash of ussr is 25
    """,
    "an ally deploys a gift at its own factory": """
        action lend
          choose aid among your units in reserve
          hand aid to uk
          as uk
            deploy aid
        example "in London"
          given ussr has 1 tank in reserve
          do lend
          expect count of uk tank in "United Kingdom" is 1
    """,
    "the lower bid wins": """
        for germany
        on setup
          bid stake for axis
          gain stake
        example "7 against 9"
          given starting position
          choose 9
          choose 7
          expect cash of germany is 47
        example "a tie takes a die"
          given starting position
          choose 5
          choose 5
          roll 2
          expect cash of germany is 45
    """,
    "halves are as even as they can be": """
        on mobilize
          choose half deserters among fighting land units by cost
          remove deserters
        example "of 14, 8 or 6"
          given ussr has 3 infantry, 1 tank in Russia
          do mobilize
          refuse choose 1 tank
          choose 2 infantry
          expect total cost of your fighting units is 8
    """,
    "a usual answer leaves the others open": """
        on mobilize
          choose base among your territories usually highest value
          place 1 tank in base
        example "by default"
          do mobilize
          expect count of tank in Russia is 1
        example "by choice"
          do mobilize
          choose Archangel
          expect count of tank in Archangel is 1
    """,
    "a reroll can be for one battle in a turn": """
        reroll 1 miss of units during 1 battle per turn when attacking
        example "the second battle has none"
          given germany has 1 infantry in West Russia
          given germany has 1 infantry in Ukraine
          move 1 tank from Russia to West Russia
          move 1 tank from Caucasus to Ukraine
          end phase
          fight West Russia
          roll 6, 1, 6
          fight Ukraine
          roll 6, 1
          expect holder of "West Russia" is ussr and holder of Ukraine is germany
    """,
    "a reroll can be bought, of a miss or of the enemy's hit": """
        counter luck is 3
        reroll misses of units for 1 luck when attacking
        reroll hits of enemy units for 2 luck when attacking
        example "until the points run out"
          given germany attacks with 1 tank
          given uk defends with 2 infantry
          roll 6, 2, 1, 1, 6
          yes
          yes
          expect luck of germany is 0 and count of lost tank is 1 and count of lost infantry is 1
        example "unasked, the dice stand"
          given germany attacks with 1 tank
          given uk defends with 1 infantry
          roll 6, 1
          expect outcome is defender-wins and luck of germany is 3
    """,
    "a volley can be exempt from one die for each target": """
        volley flak
          step anti-air
          fired by battleship when defending
          target air units
          dice 2
          no limit per target
        example "two dice at one fighter"
          given germany attacks with 1 fighter
          given uk defends with 1 battleship
          expect dice of anti-air is 2
    """,
    "a ship that is sunk offshore takes its troops with it": """
        volley guns
          step anti-air
          fired by aa-gun when defending and battle round is 1
          target offshore sea units
          dice targets
        example "nobody gets ashore"
          given nation is uk
          given uk has 1 transport in SZ 7
          given germany has 1 aa-gun, 1 infantry in Western Europe
          move 1 infantry from United Kingdom to Western Europe
          end phase
          fight Western Europe
          roll 1
          expect count of uk fighting units is 0 and holder of "Western Europe" is germany
    """,
    "some may stay behind in a retreat": """
        allow units to stay behind
        example "one of two tanks"
          given germany attacks with 2 tank
          given uk defends with 1 infantry
          roll 6, 6, 6
          do retreat 1 tank
          expect attack power is 3
    """,
    "the enemy can pick the losses, after an action in the battle": """
        counter quarrel is no until end of battle
        action disagree
          during battle
          set quarrel to yes
        forbid units to choose losses when quarrel
        example "it takes the bomber"
          given germany attacks with 1 infantry, 1 bomber
          given uk defends with 1 infantry
          do disagree
          roll 6, 6, 1
          expect count of lost bomber is 1
        example "there is nothing to disagree on between battles"
          refuse do disagree
    """,
    "two battles become one": """
        on enemy end of combat-move when "SZ 7" is contested
          set battlefield of "SZ 7" to "Western Europe"
        example "the destroyer is lost for the infantry, and nothing is left at sea"
          given nation is uk
          given germany has 1 infantry in Western Europe
          given germany has 1 destroyer in SZ 7
          move 1 fighter from United Kingdom to Western Europe
          move 1 destroyer from SZ 8 to SZ 7
          end phase
          fight Western Europe
          roll 1, 1, 6, 6
          expect count of germany fighting units is 0 and count of uk destroyer in "SZ 7" is 1
          refuse fight SZ 7
    """,
    "ships can lie in a harbor, and be struck there": """
        allow sea units to enter your territories with factory
        forbid sea units to defend territories
        sequence strike-on-ships: main-fire
        on combat
          fight strike-on-ships with fighter against sea units
        forbid fighter to attack
        example "only the ship is in the fight"
          given ussr holds Libya
          given germany has 1 destroyer, 1 infantry in Southern Europe
          move 1 fighter from Libya to Southern Europe
          end phase
          roll 1, 6
          expect count of germany destroyer is 0 and count of germany infantry is 1
    """,
    "one nation's rule can bind its allies": """
        for ussr
        forbid own units except your units to enter your territories
        example "the British stay out"
          given nation is uk
          given uk has 1 tank in Persia
          refuse move 1 tank from Persia to Caucasus
          move 1 tank from Persia to India
        example "the Soviets do not"
          given nation is ussr
          move 1 tank from Russia to Caucasus
          expect count of tank in Caucasus is 1
    """,
    "who holds a territory and whose it was can both be said": """
        example "Germany has one Soviet territory"
          given nation is germany
          given germany holds Archangel
          expect count of your original ussr territories is 1 and count of capitals is 5
    """,
}


@pytest.mark.parametrize("case", _CASES)
def test_a_mechanism(player, case):
    passes(player, rule(_CASES[case]))


def test_a_variant_of_an_advantage_can_be_in_force_from_the_start(player):
    heir = """
        based on elan
        always
        example "nobody has picked it"
          expect attack of tank is 4
    """
    passes(player, rule("advantage\nadd 1 to attack of tank", "elan") + rule(heir))


def test_a_new_technology_that_is_based_on_one_is_researched_like_it(player):
    heir = """
        technology
        based on jet-fighters
        example "on its own number"
          do research it 1
          roll 1
          expect has it
    """
    passes(player, rule(heir))


def test_an_example_can_switch_a_rule_off(player):
    lines = """
        example "without it"
          given elan is not in play
          expect attack of tank is 3
    """
    passes(player, rule("add 1 to attack of tank", "elan") + rule(lines))


def test_players_can_redraw_a_region(player):
    lines = """
        region heartland: "Russia"
        add count of heartland to income
        example "two other territories"
          expect income of ussr is 24 + 2 and count of heartland in "Russia" is 0
    """
    passes(player, rule(lines), 'set heartland of it to "Caucasus", "Archangel"')


def test_the_answers_of_an_example_pass_over_what_other_rules_ask_in_the_set_up(player):
    asking = 'for {}\non setup\n  may "take a loan"\n    gain 10'
    example = """
        example "only the UK says yes"
          given starting position
          yes
          expect cash of uk is 40 and cash of germany is 40
    """
    own = rule(asking.format("uk"), "loan") + rule(example).partition("\n")[2]
    passes(player, rule(asking.format("germany"), "a-loan") + own)


def test_two_chosen_names_do_not_make_a_list(player):
    lines = "action a\n  choose x among tank\n  choose y among infantry\n  remove x, y"
    assert "stand alone" in player.fault(f"check {player.write(rule(lines))}")["message"]


def test_an_example_can_reprint_a_unit(player):
    lines = """
        add 1 to attack of tank
        example "on a better tank"
          given attack of tank is 4
          expect attack of tank is 5
    """
    passes(player, rule(lines))


def test_a_borrowed_table_brings_the_rules_that_it_names(player):
    path = player.write("", base="classic", header="use new-inventions/invention-table")
    assert player.ask(path, "attack of tank", "--has germany:heavy-artillery") == 4


@pytest.mark.parametrize(("whose", "count"), [("your", 1), ("own", 2), ("enemy", 1)])
def test_advantages_are_counted_whoever_they_are_for(player, whose, count):
    held = "--has germany:panzerblitz --has japan:tokyo-express --has uk:radar"
    assert player.ask("lhtr", f"count of {whose} advantages", f"--nation germany {held}") == count


def test_an_action_for_battles_is_offered_between_rolls(player):
    lines = "for ussr\naction rally\n  during battle\n  place 1 infantry\naction tax\n  gain 1"
    game = Game.new(None, player.write(rule(lines), base="revised"), table_dice=True)

    def actions():
        return [it.act for it in game.options() if it.kind == "action"]

    game.do("skip to combat-move", "move 1 tank from Russia to West Russia", "end phase")
    assert "rally" not in actions()
    assert game.do("fight West Russia").waiting
    assert actions() == ["rally"]
