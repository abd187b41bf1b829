"""A card says what a player needs, in the way that a player would say it."""

from textwrap import dedent, indent

import pytest

from houserules.cache import cache
from houserules.resolve.games import load
from houserules.wording.grounds import word_ground
from houserules.wording.rules import word_rule


def card(player, lines, others=""):
    rules = f"rule it\n{indent(dedent(lines).strip(), '  ')}\n{dedent(others)}"
    book = load([player.write(rules, base="anniversary")], store=cache())
    return word_rule(book, book.rules["mine/it"])


# The lines of a rule, and all that its card says.
CARDS = {
    "a side wins as one, in a round that is named once": (
        """
        on game round end when game round is 10
          if count of axis victory cities is more than 8
            as axis
              win
        """,
        "At the end of the 10th round of the game, if there are at least 9 Axis-held victory "
        "cities, the Axis win the game.",
    ),
    "what is the same whoever does it needs no doer": (
        """
        on game round start when game round is even
          add 2 to cash of uk
        """,
        "At the start of each even-numbered round of the game, the UK gains 2 IPCs.",
    ),
    "a side that rerolls is named once": (
        "reroll 1 hit of enemy units when count of own fighter is at least 1",
        "In each round of a battle, a side may make the enemy reroll one hit if it has a fighter.",
    ),
    "a switch that is on is not recited": (
        """
        parameter elite is yes
        add 1 to attack of tank when elite and attacking
        """,
        "Tanks get +1 attack when attacking. Players may adjust: elite (on).",
    ),
    "what a switch turns off is told apart, with the counter that only it reads": (
        """
        parameter rationed is no
        counter fed is no until end of turn
        on placement
          set fed to yes
        forbid tank to be placed when rationed and fed
        action feast
          require rationed
          gain 1
        on turn end
          if rationed
            pay 1
          otherwise
            gain 2
        """,
        "At the end of your turn, gain 2 IPCs. Players may adjust: rationed (off). With "
        '"rationed" on, this does not apply: At the end of your turn, gain 2 IPCs. With '
        '"rationed" on, this applies as well: Whenever your new units are placed in a space, '
        'switch "fed" on. Tanks cannot be placed if "fed" is switched on. Feast: at any time in'
        " your turn, you may gain 1 IPC. At the end of your turn, pay 1 IPC. For each nation, "
        'keep track of "fed", and start afresh at the end of the turn.',
    ),
    "lines that add nothing are left out": (
        """
        parameter bonus is 0
        add bonus to attack of tank
        on turn end
          gain bonus * total cost of your tank
        """,
        "As it is now set, this rule changes nothing. Players may adjust: bonus (0).",
    ),
    "no count is fewer than 0": (
        """
        parameter most is 0
        forbid tank to move when damaged or count of your fighter here is less than most
        """,
        "Tanks cannot move if they are damaged. Players may adjust: most (0).",
    ),
    "alternatives within a list of conditions begin with either": (
        "forbid tank to move when moved and (cash is 3 or hostile)",
        "Tanks cannot move if they have moved this turn, and either you have exactly 3 IPCs or "
        "they are in a hostile space.",
    ),
    "lists of conditions within alternatives are set apart": (
        "add 1 to attack of tank when landed and damaged or battle round is 2",
        "Tanks get +1 attack if they came by sea and are damaged, or else it is the second round "
        "of a battle.",
    ),
    "a range is said once": (
        "set move of units to 1 when printed cost is at least 6 and printed cost is at most 9",
        "Units move 1 space if their printed cost is from 6 to 9.",
    ),
    "what is chosen and then used needs no name": (
        """
        on turn end
          choose pick among tank
          mark pick as rested
        add 1 to move of rested tank
        """,
        'At the end of your turn, choose one of your tanks, then mark it as "rested". '
        '"Rested" tanks move 1 space more.',
    ),
    "two spaces keep their names": (
        """
        on turn end
          choose source among territories where holder is you
          choose goal among territories next to source
          relocate tank in source to goal
        """,
        "At the end of your turn: 1. Choose the source: a territory that you hold. 2. Choose the "
        "goal: a territory next to the source. 3. Move your tanks in the source directly to the "
        "goal.",
    ),
    "dice are bought by the die": (
        """
        action gamble
          choose number from 1 to 1 + (cash - 3) / 5
          costs 3 + (number - 1) * 5
          gain (number) dice
        """,
        "Gamble: at any time in your turn, you may choose a number of dice (at least 1), then pay "
        "3 IPCs for the first die and 5 for each one after it, then gain IPCs equal to the total "
        "of that many dice.",
    ),
    "a limit that is not just what cash allows is stated": (
        """
        action gamble
          choose number from 1 to cash / 10
          costs number * 5
        """,
        "Gamble: at any time in your turn, you may choose a number from 1 up to your cash divided "
        "by 10 (rounded down), then pay IPCs equal to that number times 5.",
    ),
    "a figure that is used once needs no name": (
        """
        on turn end
          let tithe be highest value of your territories
          gain tithe
        """,
        "At the end of your turn, gain IPCs equal to the highest IPC value among the territories "
        "that you hold.",
    ),
    "a die is rolled before it is read": (
        """
        on turn end
          if 1d6 is at most 2
            pay 3
        """,
        "At the end of your turn, roll one die and, on a 2 or less, pay 3 IPCs.",
    ),
    "a loop that does one thing is one phrase": (
        """
        on turn end
          for each rover in tank where moved
            destroy rover
        """,
        "At the end of your turn, destroy each of your tanks that have moved this turn.",
    ),
    "units for one space are placed together": (
        """
        on mobilize
          place 2 infantry in France
          place 1 tank in France
        """,
        "At the start of your mobilize phase, place 2 free infantry and 1 free tank in France.",
    ),
    "an offer has its price in it": (
        """
        on mobilize
          may "hire a guard"
            costs 2
            place 1 infantry in France
        """,
        "At the start of your mobilize phase, you may pay 2 IPCs to hire a guard; if so, place 1 "
        "free infantry in France.",
    ),
    "a state is told by its English, with how long it lasts": (
        """
        counter winter is no until next turn
          says "it is winter"
        action freeze
          set winter to yes
        set move of tank to 1 when not winter
        """,
        "Freeze: at any time in your turn, you may declare that it is winter until the start of "
        "your next turn. Tanks move 1 space (normally 2) if it is not winter.",
    ),
    "a tally has its name tied to its English": (
        """
        counter strikes of spaces
          says "has been bombed {} times"
        on takeover when strikes is 0
          add 1 to strikes
        """,
        "Whenever a territory changes hands by your doing, if that territory has not been bombed, "
        'add 1 to that territory\'s strikes. For each space, keep track of "strikes" '
        "(how many times it has been bombed).",
    ),
    "a rule's quantity is changed in its own English": (
        """
        technology
        add 2 to raid bonus of bomber
        multiply repair price by 50%
        """,
        "Your bombers add 2 to each die of damage in a raid. A point of factory damage costs "
        "half as many IPCs to repair.",
    ),
    "a figure that only technologies change is just a number": (
        """
        on turn end
          pay research price
        """,
        "At the end of your turn, pay 5 IPCs.",
    ),
    "the nearest space is called that": (
        """
        on turn end
          for each flier in fighter
            choose field among territories within (move - spaces moved) of flier
              preferring lowest distance of flier
            move flier to field
        """,
        "At the end of your turn, for each of your fighters, choose the nearest territory within "
        "that fighter's remaining move, then move that fighter to that territory.",
    ),
    "the program's usual answer is no part of a rule": (
        """
        on mobilize
          choose base among your territories usually highest value
          place 1 tank in base
        """,
        "At the start of your mobilize phase, choose a territory that you hold, then place 1 free "
        "tank in that territory.",
    ),
    "a mark lasts until the next turn of the nation that set it": (
        """
        on turn end
          mark enemy tank as pinned until next turn
        """,
        'At the end of your turn, mark all enemy tanks as "pinned" until the start of your next '
        "turn.",
    ),
    "a withdrawal is explained where it is allowed": (
        """
        withdrawal flee
          step evasion
        set move of tank to 3
        allow fighter to flee
        """,
        "Tanks move 3 spaces (normally 2). Fighters may flee. They do so in the evasion step "
        "(just before the surprise strike step), each as its owner chooses.",
    ),
    "a line for one of several holders is told of that one": (
        """
        for allies
        set move of tank to 3 when you is uk
        add 1 to income
        """,
        '"You" means each Allied nation. The UK\'s tanks move 3 spaces (normally 2). You collect 1 '
        "IPC more as income.",
    ),
    "a term is explained last, or spelt out if that is as short": (
        """
        define rich as cash is at least 50
          says "you are very well off"
          denies "you are not very well off"
        define remote as distance of capital is at least 4
          says "is remote"
        set move of tank to 3 when rich
        forbid tank to enter remote territories
        """,
        "Tanks move 3 spaces (normally 2) if you have at least 50 IPCs. They cannot enter a remote "
        'territory. A space is "remote" if it is at least 4 spaces from your capital.',
    ),
    "a side wins, not each of its nations": (
        """
        on game round end
          as axis
            if count of own victory cities is at least 9
              win
        """,
        "At the end of each round of the game, if the Axis hold at least 9 victory cities, they "
        "win the game.",
    ),
    "a relative clause keeps its own verb": (
        """
        for uk
        on turn end
          remove damaged sea units except aboard units
          remove moved tank except fought units
        """,
        "At the end of the UK's turn, the UK removes its damaged ships that are not being carried, "
        "then removes its tanks that have moved this turn and have not fought this turn.",
    ),
    "acts under one condition share a sentence": (
        """
        forbid tank to board when damaged
        forbid tank to be sent in Norway
        forbid tank to stop when damaged
        """,
        "Tanks cannot go aboard or end a move if they are damaged. They cannot retreat or be sent "
        "to Norway.",
    ),
    "pieces that are paid for need no other limit": (
        """
        on turn end
          choose up to (cash) picked among tank
          costs count of picked
          repair picked
        """,
        "At the end of your turn, choose any number of your tanks, then pay 1 IPC for each of "
        "those tanks, then repair those tanks.",
    ),
    "a test around all the lines narrows the occasion": (
        """
        on entry
          if neutral
            pay 1
        """,
        "Whenever your units move into or through a neutral space, pay 1 IPC.",
    ),
    "the base game is named once": (
        "replaces anniversary/radar, anniversary/war-bonds",
        "This rule takes the place of the base game's Radar and War Bonds.",
    ),
    "numbered spaces are given as a run": (
        'region north: "SZ 1", "SZ 2", "SZ 3", "SZ 4", "SZ 7"',
        "The north region is made up of SZ 1 to SZ 4 and SZ 7.",
    ),
    "where units are or come from is told with a verb": (
        "forbid tank to move when starting space is hostile and origin is in islands",
        "Tanks cannot move if they began the turn in a hostile space and the move begins on an "
        "island.",
    ),
    "belonging is told with a verb": (
        "forbid own tank to move when owner is uk and original holder is in germany, italy",
        "Tanks cannot move if they belong to the UK, and are in a space that belonged originally "
        "to Germany or Italy.",
    ),
    "a figure that is a nation is told in its own English": (
        "forbid tank to move when commander is uk",
        "Tanks cannot move if they are moved and led into battle by the UK.",
    ),
    "one or more is just one": (
        "add 1 to attack of tank when count of enemy aa-gun is at least 1",
        "Tanks get +1 attack if the enemy has an AA gun.",
    ),
    "what both sides lack is said once": (
        "add 1 to attack of tank when count of own fighter is 0 and count of enemy fighter is 0",
        "Tanks get +1 attack if neither side has any fighters.",
    ),
    "three conditions are a list": (
        "set move of tank to 3 when moved and damaged and new",
        "Tanks move 3 spaces (normally 2) if they have moved this turn, are damaged and are new.",
    ),
    "neighbours are said of the space that has them": (
        "add 1 to attack of tank when count of safe territories next to here is 0",
        "Tanks get +1 attack if the contested space is not next to a non-hostile territory.",
    ),
    "a term that is a noun names the space": (
        """
        define depot as in your territories with factory
          says "is a depot"
        forbid tank to enter depot territories
        """,
        'Tanks cannot enter a depot. A space is a "depot" if it is a territory that you hold and '
        "that has a factory.",
    ),
    "a ban on what is not so has unless": (
        "forbid tank to enter territories when not friendly and not moved",
        "Tanks cannot enter a territory unless it is friendly or they have moved this turn.",
    ),
    "a ban on all other spaces has only": (
        "forbid factory to be placed in spaces except victory cities",
        "Factories can be placed only in a victory city.",
    ),
    "an exception stands by its noun": (
        """
        on turn end
          choose site among territories without factory except islands
          choose prey among enemy sea units except submarine
          relocate prey to site
        """,
        "At the end of your turn, choose a territory (other than an island) with no factories, "
        "then choose one enemy ship (other than a submarine), then move it directly to that "
        "territory.",
    ),
    "a territory and a sea zone need no names": (
        """
        on turn end
          for each base in your territories
            choose zone among sea zones next to base
            relocate fighter in base to zone
        """,
        "At the end of your turn, for each territory that you hold, choose a sea zone next to "
        "that territory, then move your fighters in that territory directly to that sea zone.",
    ),
    "a space is narrowed with where": (
        """
        on turn end
          for each zone in sea zones where count of your submarine here is at least 2
            gain 1
        """,
        "At the end of your turn, for each sea zone where you have at least 2 submarines, gain 1 "
        "IPC.",
    ),
    "relative clauses of one subject are one list": (
        """
        on turn end
          choose some party among tank except moved units where not new and not hostile
          remove party
        """,
        "At the end of your turn, choose one or more of your tanks that have not moved this "
        "turn, are not new and are not in a hostile space, then remove them.",
    ),
    "a territory is told from the nation of its name": (
        'set move of tank to 3 when holder of "Germany" is uk',
        "Tanks move 3 spaces (normally 2) if the UK holds Germany (the territory).",
    ),
    "several dice have a total, and a half is a half": (
        """
        on turn end
          let luck be 2 dice
          gain luck + income / 2
        """,
        "At the end of your turn, roll 2 dice, then gain IPCs equal to the total rolled plus "
        "(half of your income) (rounded down).",
    ),
    "a volley names its step first, and its kind of fight": (
        """
        volley flak
          step bombing
          fired by tank when defending
          target bomber
          hits on 1
        """,
        "When defending in a raid, each tank fires in the bombing step: it rolls one die at "
        "enemy bombers, hitting on a 1. This is besides any ordinary dice.",
    ),
    "a volley counts units as the round begins": (
        """
        volley flak
          step main-fire
          fired by transport when count of your transport is at least 2
          hits on 1
        """,
        "If their owner has at least 2 transports in the battle as the round begins, each "
        "transport fires in the main fire step: it rolls one die, hitting on a 1.",
    ),
    "a state is brought about now, and its start comes first": (
        """
        counter truce is yes
          says "there is a truce"
          denies "the truce is broken"
        on takeover when truce and in "France"
          set truce to no
        """,
        "To begin with, there is a truce. Whenever France changes hands by your doing, if there "
        "is a truce, the truce is now broken.",
    ),
    "a term counts the units of the battle if only battles use it": (
        """
        define lonely as count of own infantry is 0 or count of own artillery is 0
          says "you fight alone"
        on battle start when lonely
          place 1 infantry
        """,
        'At the start of a battle, if a side fights alone, it gets 1 infantry. "You fight alone" '
        "means that your side has no infantry or no artillery.",
    ),
    "a term in a quantity is explained": (
        """
        define muscle as total value of your territories
          says "your muscle"
        quantity grit is muscle + 1
        add grit to income
        """,
        "The grit is your muscle plus 1. Your income is raised by the grit. Your muscle is the "
        "total IPC value of the territories that you hold.",
    ),
    "what cannot be done at all is not counted": (
        "set output of islands to 0",
        "An island cannot place any new units.",
    ),
    "the nation whose turn it is has been named": (
        """
        on enemy turn end
          as current nation
            pay 1
        """,
        "At the end of any enemy's turn, that enemy pays 1 IPC.",
    ),
    "a lull is as soon as": (
        """
        on lull when defending and count of enemy tank is 0
          remove aa-gun
        """,
        "In a battle, as soon as the attacker has no tanks, the defender removes its AA guns in "
        "the battle.",
    ),
    "two counts of one owner are compared without numbers": (
        """
        add 1 to attack of tank when count of own tank is at most count of own infantry, artillery
        """,
        "Tanks get +1 attack if their side has no more tanks than infantry and artillery.",
    ),
    "in a battle, the space of a unit's term is that of the battle": (
        """
        define invading as beachhead is here or bombard is not 0
          says "take part in the landing"
        forbid tank to hit invading sea units
        """,
        'Tanks cannot hit ships that take part in the landing. Units "take part in the landing" '
        "if they have unloaded into the contested space or can bombard.",
    ),
    "the nearest of some described spaces": (
        """
        on turn end
          choose site among your territories with factory preferring lowest distance of France
          place 1 tank in site
        """,
        "At the end of your turn, choose the nearest territory that you hold and that has a "
        "factory, counting from France, then place 1 free tank in that territory.",
    ),
    "an action comes before what its mark does, and checks what it has done": (
        """
        add 1 to move of rested tank
        action rest
          choose some picked among tank
          mark picked as rested
          require count of your rested tank is at most 2
        """,
        "Rest: at any time in your turn, you may do the following: 1. Choose one or more of your "
        'tanks. 2. Mark them as "rested". 3. Check that you have at most 2 "rested" tanks on '
        'the board; if not, this action is not allowed. "Rested" tanks move 1 space more.',
    ),
    "a roll is repeated for what is wrong with it": (
        """
        table luck
          1-6: 1
        on turn end
          roll prize on luck where prize is at most cash
          gain prize
        """,
        "At the end of your turn: 1. Roll on the Luck table, rolling again if the result is more "
        "than your cash. 2. Gain IPCs equal to the result. The Luck table: 1–6: 1.",
    ),
    "units for several named spaces are placed in one sentence": (
        """
        on mobilize
          place 1 tank in France
          place 1 tank in Norway
          place 2 infantry in Egypt
          place 1 tank in Egypt
        """,
        "At the start of your mobilize phase, place 1 free tank in each of France and Norway; 2 "
        "free infantry and 1 free tank in Egypt.",
    ),
    "a slot that must be one thing is called that": (
        """
        on strike when target is "France"
          add damage to factory damage of target
        on discover when prize is not radar
          gain 1
        """,
        "Whenever you strike France for some amount of damage, add that amount to the factory "
        "damage of France. Whenever you discover a technology (other than Radar), gain 1 IPC.",
    ),
    "a mark that is set in a battle says how long it lasts": (
        """
        on battle start when attacking
          mark tank as dug-in
        on roll when attacking and dug-in
          gain 1
        """,
        'At the start of a battle, the attacker marks its tanks as "dug-in" until the end of '
        'the battle. Whenever one of your "dug-in" units has rolled in a battle, if you are '
        "attacking, gain 1 IPC.",
    ),
    "a switch that is off tells what it would add, take away or change": (
        """
        parameter veterans is no
        parameter free is no
        parameter lavish is no
        add 1 to attack of tank when veterans
        on turn start when not free
          pay 1
        on turn end
          gain 1
          if lavish
            place 1 tank
        """,
        "At the start of your turn, pay 1 IPC. At the end of your turn, gain 1 IPC. Players may"
        ' adjust: veterans (off), free (off) and lavish (off). With "veterans" on, this applies'
        ' as well: Tanks get +1 attack. With "free" on, this does not apply: At the start of '
        'your turn, pay 1 IPC. With "lavish" on, this applies instead: At the end of your turn,'
        " gain 1 IPC, then get 1 free tank, to be placed like units bought.",
    ),
    "a share says how it is rounded": (
        "set raid share of bomber to 50%",
        "Bombers do 50% (normally 100%) of the damage that they roll in a raid. Each unit's "
        "result is rounded up.",
    ),
    "a line for units and one for those that withdrew are told as one": (
        """
        on battle end when attacking
          remove fighter
          remove withdrawn fighter
        """,
        "When a battle ends, the attacker removes its fighters in the battle, even those that "
        "have withdrawn.",
    ),
    "a second choice of place does not repeat the first as a test": (
        """
        on turn end
          if count of your islands is at least 1
            place 1 tank in your islands
          otherwise
            gain 5
        """,
        "At the end of your turn, place 1 free tank on an island that you hold; if there is no "
        "such space, gain 5 IPCs.",
    ),
    "one deed at two moments is told once": (
        """
        on turn start
          gain 1
        on turn end
          gain 1
        """,
        "At the start of your turn, and also at the end of your turn, gain 1 IPC.",
    ),
    "a procedure comes after its use, and another rule's quantity is explained": (
        """
        procedure tax
          says "levy a tax"
          gain output of "India"
        on turn end
          do tax
        """,
        "At the end of your turn, levy a tax. To levy a tax, gain IPCs equal to the output of "
        "India. A space's output is how many new units it can place in a turn.",
    ),
    "a counter is spent in one step": (
        """
        counter favors is 3
        action beg
          during purchase
          gain 1
          require 2 is at most favors
          subtract 2 from favors
        """,
        "Beg: during your purchase phase, you may gain 1 IPC, then take 2 off your favors (you "
        'must have enough). For each nation, keep track of "favors", starting from 3.',
    ),
}


@pytest.mark.parametrize("case", CARDS)
def test_a_card(player, case):
    lines, text = CARDS[case]
    assert card(player, lines).text == text


def test_a_figure_that_another_rule_always_changes_keeps_its_name(player):
    dearer = "rule dearer\n  set research price to 7"
    assert "research price" in card(player, "on turn end\n  pay research price", dearer).text


def test_a_term_is_explained_on_each_card_that_uses_it(player):
    terms = """
        rule terms
          define remote as distance of capital is at least 4
            says "is remote"
    """
    assert "at least 4" in card(player, "forbid tank to enter remote territories", terms).text


def test_a_units_caption_leaves_out_what_its_table_shows(player):
    lines = """
        unit bunker
          kind land
          cost 4
          attack 0
          defense 0
          move 0
          hits 0
    """
    (unit,) = card(player, lines).units
    assert unit.sentence == (
        "The bunker is a new land unit. It costs 4 IPCs, does not fire, cannot move and cannot be "
        "hit."
    )
    assert unit.caption == "The bunker is a new land unit. It cannot be hit."


def test_a_refusal_names_the_switch_that_stands_in_the_way(player):
    rules = player.write("rule it\n  parameter open is no\n  action go\n    require open\n    win")
    book = load([rules], store=cache())
    (action,) = book.rules["mine/it"].clauses
    assert word_ground(book, book.rules["mine/it"], action.effects[0]) == (
        'This is allowed only if "open" is switched on.'
    )


def test_the_log_tells_of_bids_budgets_and_states(player):
    lines = """
        rule it
          for ussr
          counter alert is no
            says "the alarm is sounding"
          on end of research
            bid stake for axis
            buy infantry for up to (stake) among "Russia"
            set alert to yes
            halt tank in "Russia"
    """
    player.run(f"game new a.game {player.write(lines, base='revised')} --seed 1")
    acts = ["end phase", "choose 9", "choose 7", "choose 2 infantry"]
    log = player.run(["game", "do", "a.game", *acts]).output
    assert [it.strip().removesuffix(" [mine/it]") for it in log.splitlines()] == [
        "The bids are 9 and 7: the second player takes the Axis",
        "The USSR takes 2 infantry free of charge, worth 6 [mine/it, revised/units]",
        "The USSR places 2 infantry in Russia",
        "Now the alarm is sounding",
        "The USSR has 2 tanks halted in Russia",
        "Purchase",
    ]


def test_the_log_leaves_out_a_rule_that_made_no_difference(player):
    rules = player.write("rule it\n  subtract count of enemy tank in capital from income")
    assert (
        "The USSR collects 24, and has 48"
        in player.run(f"judge {rules} 'collect income' --nation ussr").output
    )
