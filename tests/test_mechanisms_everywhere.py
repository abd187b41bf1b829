"""That aims, tolls, decks, damage and the like are known to every consumer of the IR."""

import pytest

from crosschecking import codes, findings, only, pair, replayed, tank
from houserules.cache import cache
from houserules.publish.paper.rule_faces import rule_face
from houserules.publish.site.touches import Touches
from houserules.resolve.games import load

NOTHING = 'note "It does nothing."'
STURDY = "set hits of battleship to 3"
DECK = "table prizes;   1-2: 1;   4: 5; action lottery;   draw prize from prizes;   gain prize"


def on(event, *effects):
    return ";   ".join([f"on {event}", *effects])


def attack(value, condition):
    return f"set attack of battleship to {value} when {condition}"


def unit(*figures):
    return ";   ".join(["unit gun", "kind land", "cost 3", "defense 1", "move 1", *figures])


class TestCheck:
    @pytest.mark.parametrize(
        ("one", "other", "code"),
        [
            ("aim tank at tank", "aim tank, artillery at tank", "duplicate"),
            ("let tank score 1 hit", NOTHING, "no-effect"),
            ("aim tank at units", NOTHING, "no-effect"),
            ("charge 0 cash for tank to move", NOTHING, "no-effect"),
            (on("turn end", "subtract 1 from incoming hits"), NOTHING, "no-effect"),
            ("aim tank at tank when count of enemy cruiser is 1", NOTHING, "unreachable"),
            ("charge 1 cash for tank to move when territory value is 99", NOTHING, "unreachable"),
            (attack(2, "hits taken is 5"), NOTHING, "unreachable"),
            ("counter oil is 0; charge 1 oil for tank to move", NOTHING, "unreachable"),
            ("set die size of tank to 4", "add 2 to attack of tank", "out-of-range"),
            ("set die size of tank to 10", unit("attack 8"), "out-of-range"),
            ("add 1 to attack of gun", unit("attack 4", "die size 4"), "out-of-range"),
            ("step main-fire;   lasts 2 rounds", "step main-fire;   lasts 3 rounds", "conflict"),
            (DECK, on("turn end", "roll prize on prizes", "gain prize"), "incomplete"),
        ],
    )
    def test_what_is_found(self, player, one, other, code):
        assert codes(player, pair(player, one, other)) == [code]

    @pytest.mark.parametrize(
        ("one", "other"),
        [
            ("aim tank at tank", "aim tank at infantry"),
            ("let tank score 2 hits", "let tank score 1 hit; overrides a"),
            (DECK, NOTHING),
            ("optional; forbid battleship to be destroyed", attack(0, "hits taken is 2")),
            ("set die size of infantry to 3", NOTHING),
            (tank(4, "game round is odd"), tank(2, "game round is 2")),
            (tank(4, "count of own tank is even"), tank(2, "count of own tank is 3")),
            (f"{STURDY}; {attack(2, 'hits taken is 2')}", attack(3, "not damaged")),
            (on("turn end", "multiply cash by 2"), on("turn end", "multiply cash by 3")),
            (
                on("turn end", "limit cash to at most 10"),
                on("turn end", "limit cash to at most 20"),
            ),
            (
                on("incoming hits", "set incoming hits to 0"),
                on("enemy incoming hits", "add 1 to incoming hits"),
            ),
        ],
    )
    def test_what_is_sound(self, player, one, other):
        assert findings(player, pair(player, one, other)) == []

    @pytest.mark.parametrize(
        ("one", "other", "situation"),
        [
            (f"{STURDY}; {attack(2, 'hits taken is 2')}", attack(3, "damaged"), "with 2 hits"),
            (
                tank(4, "game round is divisible by 5"),
                tank(2, "game round is divisible by 7 and game round is more than 40"),
                "game round 70",
            ),
            (
                "forbid tank to be destroyed when count of enemy fighter is 2",
                "allow tank to be destroyed when defending",
                "2 fighters",
            ),
        ],
    )
    def test_a_conflict_has_a_witness(self, player, one, other, situation):
        rules = pair(player, one, other)
        finding = only(player, rules, "conflict")
        assert situation in finding["witness"]["text"]
        assert replayed(player, rules, finding, status=1)["findings"][0]["code"] == "conflict"

    @pytest.mark.parametrize("role", ["attacking", "defending"])
    def test_the_order_of_changes_to_incoming_hits_is_shown(self, player, role):
        less = on(f"incoming hits when {role}", "subtract 1 from incoming hits")
        rules = pair(player, less, on("incoming hits", "multiply incoming hits by 2"))
        finding = only(player, rules, "order-dependent")
        assert "20 infantry if mine/a goes first, 19 if mine/b does" in finding["message"]
        assert any("loses 2 infantry" in it for it in replayed(player, rules, finding)["log"])

    def test_two_charges_count_twice_and_the_wider_is_not_spare(self, player):
        charges = [f"charge 1 cash for {it} to move" for it in ("tank", "land units")]
        message = only(player, pair(player, *charges), "duplicate")["message"]
        assert "counts twice" in message
        assert "`drop" not in message
        assert "`drop mine/b`" in only(player, pair(player, *charges[::-1]), "duplicate")["message"]

    def test_a_small_die_is_judged_by_the_units_that_roll_it(self, player):
        rules = pair(player, "set die size of tank to 2", NOTHING)
        assert "of tank is 3" in only(player, rules, "out-of-range")["message"]


@pytest.mark.parametrize(
    ("effect", "cash"), [("multiply cash by 2", 2 * (41 + 2)), ("limit cash to at most 99", 41 + 2)]
)
def test_a_trigger_reworks_what_the_one_before_it_has_left(player, effect, cash):
    example = (
        f"example;   given phase is collect-income;   end phase;   expect cash of germany is {cash}"
    )
    rules = pair(player, on("turn end", "gain 2"), f"{on('turn end', effect)}; {example}")
    assert player.json(f"test {rules}")["findings"] == []


def test_a_log_tells_how_many_hits_a_unit_carries(player):
    rules = pair(player, STURDY, NOTHING)
    forces = "--attack '1 battleship with 2 hits, 1 damaged battleship' --defend '1 transport'"
    opening = player.json(f"battle {rules} {forces} --seed 1")["log"][0]
    assert "1 damaged battleship and 1 damaged battleship with 2 hits" in opening


def test_a_unit_that_hits_cannot_destroy_may_be_said_to_have_taken_them_all(player):
    rules = pair(
        player, "optional; forbid battleship to be destroyed", attack(0, "hits taken is 2")
    )
    question = f"ask {rules} 'attack power' --attack '1 battleship with 2 hits'"
    assert player.json(f"{question} --with a")["value"] == 0
    assert player.fault(question)["code"] == "situation"
    given = "--given 'uk has 1 battleship with 2 hits in SZ 6'"
    assert player.ask(rules, "count of damaged uk battleship", f"{given} --with a") == 1


def test_a_partial_repair_is_not_told_as_a_whole_one(player):
    rules = pair(player, STURDY, "action mend;   repair battleship by 1")
    given = "--given 'germany has 1 battleship with 2 hits in SZ 5'"
    log = player.json(f"judge {rules} 'germany: mend' {given}")["log"]
    assert "lessens the damage of 1 damaged battleship with 2 hits" in log[-1]


def test_a_deck_that_is_amended_to_cards_that_are_all_out_is_shuffled(player):
    action = "action lottery;   draw prize from prizes;   gain prize"
    rules = pair(player, f"table prizes;   1: 1;   2: 5; {action}", NOTHING)
    player.json(f"game new deck.game {rules} --table-dice")
    player.json("game do deck.game 'lottery; roll 1'")
    pair(player, f"table prizes;   1: 1; {action}", NOTHING)
    player.json("game amend deck.game")
    assert "collects 1" in player.json("game do deck.game lottery")["log"][-1]


def test_a_list_that_is_kept_as_one_space_survives_the_game_file(player):
    rules = pair(player, 'action join;   set battlefield of "Finland" to capital', NOTHING)
    player.json(f"game new joined.game {rules} --seed 1")
    player.json("game do joined.game join")
    assert player.run("game verify joined.game").exit_code == 0


def test_a_proof_notices_that_no_example_draws_twice(player):
    draw = "do lottery;   roll 1;   expect cash of germany is 42"
    deck = "table prizes;   1-2: 1; action lottery;   draw prize from prizes;   gain prize"
    rules = player.write("rule a\n  " + f"{deck}; example;   {draw}".replace("; ", "\n  "))
    (finding,) = player.json(f"test {rules} --prove", status=1)["findings"]
    assert "if no card stays out" in finding["message"]


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("let tank score 1 hit", "that counts as 1 hit."),
        ("for germany; aim enemy tank at tank when defending", "hit, if Germany is defending,"),
        ("for germany; charge 1 cash for enemy tank to move", "Each of Germany's enemies' tanks"),
        ("for germany; charge 1 cash for own tank to move", "Each of the Axis' tanks"),
        ("for germany; charge 1 cash for uk tank to move", "Each British tank"),
        (on("turn end", "multiply cash by 110% rounded off"), "your cash by 110%, rounded off."),
        (on("turn end", "limit cash to at most 9"), "lower your cash to 9 if it is higher."),
        ("step s;   before main-fire;   lasts (territory value) rounds", "no more rounds than the"),
        (on("enemy retreat", "hit 1 enemy withdrawn units"), "the enemy retreats, deal one hit"),
        (
            'define size as 1;   says "the {odd} size"; ' + on("turn end", "repair units by size"),
            "take the {odd} size off",
        ),
        ('counter sky of the game is one of "deep snow", sun', 'from "deep snow"'),
    ],
)
def test_wording(player, lines, words):
    assert words in player.json(f"list {pair(player, lines, NOTHING)}")["rules"][0]["text"]


def test_a_deck_is_not_printed_as_a_table_to_roll_on(player):
    tables = "table prizes;   1-2: b; table menu;   1: b; counter oil is 3"
    action = "action lottery;   costs 2 oil;   draw prize from prizes;   grant prize"
    book = load([pair(player, f"{tables}; {action}", "technology")], store=cache())
    deck, prize = (rule_face(book, f"mine/{it}").passages for it in "ab")
    assert {"Lottery: costs 2 oil", "2 cards: B."} <= {it.text for it in deck}
    assert [it.rows[1:] for it in deck if it.rows] == [(("1", "B"),)]
    assert [it.text for it in prize] == ["2 cards in the Prizes deck"]


@pytest.mark.parametrize(
    ("one", "other", "heading"),
    [
        ("aim tank at tank", "let land units score 2 hits", "What the hits of tanks do"),
        (
            "charge 1 cash for tank to move",
            "charge 2 cash for units to move",
            "What it costs for tanks to move",
        ),
        ("counter oil is 3; charge 1 oil for tank to move", on("turn end", "gain 1 oil"), "Oil"),
        (DECK, on("turn end", "draw prize from prizes", "pay prize"), "The Prizes deck"),
        (
            "step main-fire;   lasts 2 rounds",
            "step main-fire;   lasts 3 rounds; overrides a",
            "The main fire step",
        ),
        (on("incoming hits", "add 1 to incoming hits"),) * 2 + ("Incoming hits",),
    ],
)
def test_the_site_lists_rules_that_touch(player, one, other, heading):
    touches = Touches(load([pair(player, one, other)], store=cache()))
    assert "mine/b" in touches.alike("mine/a")[heading]


@pytest.mark.parametrize(
    ("lines", "query"),
    [
        ("aim land units at air units", "aimed tank"),
        ("let units pick units on 1", "can subs pick"),
        ("let tank score 2 hits on 1", "critical hit"),
        ("charge 1 cash for sea units to move", "destroyer toll"),
        (on("incoming hits", "subtract 1 from incoming hits"), "absorb"),
        ("set die size of tank to 10", "die size"),
        ("add 1 to income for each territories connected to capital", "supply line"),
    ],
)
def test_find(player, lines, query):
    found = player.json(["find", pair(player, lines, NOTHING), query])["rules"]
    assert found[0]["id"] == "mine/a"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("aim tank at tank", "let tank pick tank", "their side chooses the casualty"),
        ("let tank score 2 hits on 1", "let tank score 2 hits on 2", "a roll of 2 or less"),
        ("charge 1 cash for tank to move", "charge 1 cash for tank to enter", "for each space"),
        ("step main-fire;   lasts 2 rounds", "step main-fire;   lasts to the end", "round after"),
        (DECK.replace("draw prize from", "roll prize on"), DECK, "draw a card"),
        (
            on("turn end", "multiply cash by 1.5"),
            on("turn end", "multiply cash by 1.5 rounded up"),
            "up.",
        ),
        (NOTHING, "set die size of tank to 10", "10 (was 6)"),
    ],
)
def test_diff(player, old, new, words):
    (player.folder / pair(player, old, NOTHING)).rename(player.folder / "old.rules")
    changes = player.run(f"diff old.rules {pair(player, new, NOTHING)}").output
    assert words in " ".join(changes.split())
