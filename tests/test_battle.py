"""The battle machine, beyond what the editions' own examples show."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from houserules.cache import cache
from houserules.ir.expressions import Role
from houserules.referee.battle import begin
from houserules.referee.drivers import Fight, seeded, standing_orders
from houserules.referee.machine import advance
from houserules.referee.pieces import total
from houserules.referee.position import UNDECIDED
from houserules.referee.setup import set_up_battle
from houserules.resolve.games import Adjustments, load
from houserules.resolve.questions import Description, Questions


@pytest.fixture(scope="module")
def game():
    books = {}

    def get(name, *added):
        if (name, added) not in books:
            books[name, added] = load([name], Adjustments(added), cache())
        return books[name, added]

    return get


def test_a_state_can_be_branched_and_equal_states_meet(game):
    book = game("classic")
    start = set_up_battle(book, Questions(book).situation(Description("2 tank", "3 infantry")))
    need = advance(book, begin(start.position)).need
    one, other, miss = (advance(book, need.given_faces(it)).need for it in ([1, 6], [5, 2], [6, 6]))
    orders = Questions(book).situation(Description()).defender
    assert len({one.usual(orders), other.usual(orders)}) == 1
    assert miss.state != one.state


GAMES = [
    ("classic",),
    ("lhtr", "low-luck"),
    ("extended",),
    ("cumulative-tech", "pillboxes"),
    ("historical", "fortifications", "amphibious-invasions", "fighter-bomber"),
]


@settings(max_examples=60)
@given(which=st.sampled_from(GAMES), at_sea=st.booleans(), seed=st.integers(0, 999), data=st.data())
def test_every_battle_ends_and_accounts_for_its_pieces(game, which, at_sea, seed, data):
    book = game(*which)
    kinds = ("sea" if at_sea else "land", "air")
    units = (it for it in book.units.values() if book.declarer(it).name in book.in_play)
    names = [it.name for it in units if it.kind in kinds and it.name != "pillbox"]
    forces = st.dictionaries(st.sampled_from(names), st.integers(1, 4), min_size=1, max_size=4)
    attack, defend = data.draw(forces) | {"fighter": 1}, data.draw(forces)
    said = Description(
        *(", ".join(f"{n} {unit}" for unit, n in force.items()) for force in (attack, defend)),
        attacker="ussr",
        defender="germany",
        amphibious=not at_sea and data.draw(st.booleans()),
        rounds=data.draw(st.none() | st.integers(1, 2)),
    )
    situation = Questions(book).situation(said)
    start = set_up_battle(book, situation)
    first, again = (
        Fight(book, begin(start.position)).finish(seeded(seed), standing_orders(situation))
        for _ in range(2)
    )
    end = first.state.position
    assert end.outcome != UNDECIDED
    assert (first.log, end) == (again.log, again.state.position)
    for role, force in zip(Role, (attack, defend), strict=True):
        own = [it for it in end.pieces if it[0].role is role and it[0].unit != "pillbox"]
        assert total(own) == Counter(force).total()
        assert not any(piece.struck or piece.wounds for piece, _ in own)


class TestDice:
    def test_they_are_read_attacker_first_and_lowest_value_first(self, player):
        fight = "battle 1942-2e --attack '1 bomber, 1 inf' --defend '1 fighter, 1 inf' --rounds 1"
        assert player.json(f"{fight} --dice 1,4,6,6")["defender_left"] == {}
        assert player.json(f"{fight} --dice 4,1,6,6")["defender_left"] == {"fighter": 1}
        assert player.json(f"{fight} --dice 6,6,2,4")["attacker_left"] == {}

    def test_a_value_of_0_rolls_no_die(self, player):
        fight = player.json(
            "battle 1942-2e --attack '1 transport, 1 cruiser' --defend '1 cruiser' --dice 1,6,5"
        )
        assert (fight["outcome"], fight["unused"]) == ("attacker_wins", [5])

    def test_other_dice(self, player):
        rules = player.write("rule r\n  set die sides to 12\n  multiply attack of units by 2")
        fight = f"battle {rules} --attack '5 tank' --defend '3 infantry' --rounds 1 --with low-luck"
        assert player.json(f"{fight} --dice 6,12")["defender_left"] == {}
        assert player.json(f"{fight} --dice 7,12")["defender_left"] == {"infantry": 1}

    def test_one_low_luck_die_places_a_hit_fairly_among_types(self, player):
        fight = "battle revised --with low-luck --attack '4 fighter, 1 bomber' --defend '1 aa-gun'"
        left = [player.json(f"{fight} --dice {face}")["attacker_left"] for face in range(1, 7)]
        assert left == [{"fighter": 3, "bomber": 1}] * 4 + [
            {"fighter": 4},
            {"fighter": 4, "bomber": 1},
        ]

    def test_a_seed_repeats(self, player):
        fight = "battle revised --attack '9 infantry, 4 tank' --defend '12 infantry'"
        unseeded = player.json(fight)
        assert player.json(f"{fight} --seed {unseeded['seed']}") == unseeded
        assert player.json(f"{fight} --seed 1")["log"] != player.json(f"{fight} --seed 2")["log"]


class TestTiming:
    def test_a_unit_that_was_hit_still_counts_and_is_not_damaged(self, player):
        rules = player.write("""
            rule r
              set defense of battleship to 1 when damaged or count of own destroyer is 0
        """)
        fight = (
            f"battle {rules} --attack '3 cruiser' --defend '1 battleship, 1 destroyer' --rounds 1"
        )
        assert player.json(f"{fight} --dice 1,1,6,6,4")["attacker_left"] == {"cruiser": 2}

    def test_the_firing_step_is_fixed_when_the_round_begins(self, player):
        rules = player.write(
            "rule r\n  set firing step of cruiser to anti-air\n  allow cruiser to hit units"
        )
        fight = f"battle {rules} --attack '1 cruiser, 1 sub' --defend '1 dd, 1 carrier' --rounds 1"
        log = "\n".join(player.json(f"{fight} --dice 1,6,6")["log"])
        assert "loses 1 destroyer at once" in log
        assert "Main Fire, Germany: 1 submarine" in log

    @pytest.mark.parametrize("nth", ["3", "40", "game round * 9"])
    def test_a_battle_waits_for_fire_that_a_later_round_brings(self, player, nth):
        rules = player.write(f"rule r\n  set attack of transport to 1 when battle round is {nth}")
        fight = player.json(
            f"battle {rules} --attack '1 transport' --defend '1 transport' --dice ''"
        )
        assert fight["outcome"] == "attacker_wins"

    def test_a_battle_that_cannot_end_is_stopped(self, player, monkeypatch):
        monkeypatch.setattr("houserules.referee.battle.MOST_ROUNDS", 20)
        rules = player.write("rule r\n  set hits of tank to 2\n  on round start\n    repair tank")
        finding = player.fault(f"battle {rules} --attack '1 tank' --defend '1 tank'")
        assert "not over after 20 rounds" in finding["message"]

    def test_a_rule_can_add_a_step(self, player):
        rules = player.write("""
            rule mines
              step mines "Minefield"
                before anti-air
              volley mines
                step mines
                fired by factory when battle round is 1
                target tank
                dice targets
                hits on 2
              forbid units to fire back when step is mines
        """)
        fight = player.json(
            f"battle {rules} --attack '2 tank, 1 inf' --defend '1 factory' --dice 2,3"
        )
        assert fight["attacker_left"] == {"infantry": 1, "tank": 1}
        assert (fight["defender_left"], fight["territory_taken"]) == ({}, True)


class TestUnattendedChoices:
    def left(self, player, options):
        return player.json(f"battle 1942-2e --rounds 1 {options}")["defender_left"]

    def test_cheapest_first_then_lowest_value(self, player):
        fight = "--attack '2 tank' --defend '1 tank, 1 artillery, 1 infantry' --hits 2,0"
        assert self.left(player, fight) == {"tank": 1}
        assert self.left(player, f"{fight} --defend-losses tank") == {"artillery": 1}
        rules = player.write("rule r\n  set cost of fighter, bomber to 10")
        fight = (
            f"battle {rules} --attack '1 tank' --defend '1 fighter, 1 bomber' --rounds 1 --hits 1,0"
        )
        assert player.json(fight)["defender_left"] == {"fighter": 1}

    def test_submarines_hits_are_placed_first_even_where_that_wastes_one(self, player):
        fight = (
            "--attack '1 sub, 1 fighter' --defend '1 destroyer, 1 sub' --defend-losses destroyer"
        )
        assert self.left(player, f"{fight} --dice 6,1,1,6") == {"submarine": 1}

    def test_allies_defend_together_each_under_its_own_rules(self, player):
        fight = "ask extended 'defense power' --attacker ussr --defend '1 japan fighter, 1 fighter'"
        assert player.json(f"{fight} --defender germany")["value"] == 4 + 5


def test_every_line_of_a_log_names_a_rule(player, snapshot):
    fight = player.json(
        "battle historical --with fortifications --with amphibious-invasions "
        "--has ussr:general-zhukov --given 'game round is 1' "
        "--attacker ussr --defender germany --amphibious --attack '2 inf, 2 tank, 1 bomber' "
        "--bombard '1 cruiser' --defend '1 aa, 1 fort, 2 inf' --given 'territory value is 3' "
        "--rounds 2 --seed 5"
    )
    assert all(line.endswith("]") and "/" in line.rpartition("[")[2] for line in fight["log"][2:])
    assert fight["log"] == snapshot
