"""Faults that people have reported in other engines, by their threads in TripleA's tracker."""

import pytest

from chances import chances
from houserules.cache import cache
from houserules.resolve.games import Adjustments, load
from houserules.resolve.questions import Description, Questions
from scripts import on


def chances_of(rules, adjustments=(), **said):
    book = load([rules], Adjustments(*adjustments), cache())
    return chances(book, Questions(book).situation(Description(**said)))


def holds(player, script, rules="", base="1942-2e"):
    """Plays the lines of an example."""
    lines = "".join(f"    {line.strip()}\n" for line in script.strip().splitlines())
    name = player.write(f"rule r\n{rules}\n  example\n{lines}", base=base)
    result = player.run(f"test {name}")
    assert "1 example passed, 0 failed" in result.output, result.output


@pytest.mark.parametrize(("victim", "power"), [("bomber", 6), ("fighter", 7)])
def test_4133_the_attacker_picks_the_anti_air_victim_and_it_does_not_fire(player, victim, power):
    holds(
        player,
        f"""
        given germany attacks with 2 fighter, 1 bomber
        given uk defends with 1 infantry, 1 aa-gun
        roll 1, 6, 6
        let germany lose 1 {victim}
        expect count of lost {victim} is 1 and attack power is {power} and dice of main-fire is 3
    """,
    )


def test_14910_low_luck_can_be_off_for_anti_air_fire_alone(player):
    adjustments = (("low-luck",), ("low-luck/anti-air",))
    found = chances_of("anniversary", adjustments, attack="5 fighter", defend="1 aa-gun")
    assert found["attacker_loss"] == pytest.approx(10 * 5 / 6)
    assert found["both_destroyed"] == pytest.approx(1 / 7776)
    options = "--attack '5 fighter' --defend '1 aa-gun, 1 inf' --with low-luck"
    assert player.ask("anniversary", "dice of anti-air", options) == 1
    options += " --without low-luck/anti-air"
    assert player.ask("anniversary", "dice of anti-air", options) == 5
    assert player.ask("anniversary", "dice of main-fire", options) == 2


def test_14551_the_gun_fires_at_escorts_too_and_before_the_interceptors(player):
    air_battle = """
  set attack of fighter to 1
  set defense of fighter to 2
  set attack of bomber to 0"""
    holds(
        player,
        """
        given germany attacks with 1 bomber, 2 fighter
        given uk defends with 1 aa-gun, 1 fighter
        expect dice of anti-air is 3
        roll 1, 6, 6
        let germany lose 1 bomber
        expect count of lost bomber is 1 and attack power is 2 and defense power is 2
        roll 1, 2
        let uk lose 1 fighter
        roll 2
        expect count of lost germany fighter is 1 and count of lost uk fighter is 1
    """,
        rules=air_battle,
    )


def test_14551_in_a_raid_an_escort_that_the_interceptor_hit_still_fires(player):
    rules = """
        rule air-battle
          sequence raid: anti-air, interception, escort-fire, bombing
          step interception "Interception"
          step escort-fire "Escort Fire"
            removes casualties
          action escort
            during combat-move
            choose target among territories with your raiding units
            choose some escorts among fighter where can reach target
            move escorts to target
            mark escorts as raiding until end of turn
          volley interceptors
            step interception
            fired by fighter when defending
            hits on 2
          volley escorts
            step escort-fire
            fired by raiding fighter
            target fighter
            hits on 1
    """
    script = """
        given phase is combat-move
        given germany has 1 bomber, 2 fighter in Western Europe
        given uk has 1 aa-gun, 1 fighter in UK
        raid UK with 1 bomber from Western Europe
        escort UK with 2 fighter from Western Europe
        end phase
        waits for Anti-Aircraft, the UK must roll 3 dice
        roll 1, 6, 6; germany: lose 1 fighter
        waits for 1 die at 2
        roll 2; germany: lose 1 fighter
        waits for 1 die at 1
        roll 1; roll 4
        expect count of fighter anywhere is 0 and cash of uk is 26
    """
    on(player.folder / player.write(rules, base="classic")).play(script)


@pytest.mark.parametrize(("dice", "bombers"), [("1", 0), ("2; roll 6", 1)])
def test_2340_a_wrecked_factory_still_fires_and_takes_no_more_damage(player, dice, bombers):
    script = f"""
        given phase is combat-move
        given factory damage of UK is 16
        given germany has 1 bomber in France
        raid UK with 1 bomber from France
        end phase; roll {dice}
        expect count of bomber anywhere is {bombers} and factory damage of UK is 16
    """
    on("1942-2e").play(script)


def test_14914_every_bombing_die_gets_the_bonus(player):
    rules = player.write("rule r\n  set raid dice of bomber to 2\n  add 2 to raid bonus of bomber")
    script = """
        given phase is combat-move
        given germany has 1 bomber in France
        raid UK with 1 bomber from France
        end phase; roll 6; roll 4, 1
        expect factory damage of UK is 9
    """
    on(player.folder / rules).play(script)


@pytest.mark.parametrize(("holder", "damaged"), [("uk", 0), ("germany", 1)])
def test_2256_no_ship_is_repaired_in_a_phase_that_its_owner_skips(player, holder, damaged):
    rules = """
        rule dockyards
          replaces repairs
          on purchase
            repair your sea units in sea zones next to territories with own factory
    """
    script = f"""
        given nation is germany
        given {holder} holds UK
        given uk has 1 damaged battleship in SZ 35
        end turn
        end turn
        expect count of damaged battleship in SZ 35 is {damaged}
    """
    on(player.folder / player.write(rules)).play(script)


@pytest.mark.parametrize(("die", "holder", "marines"), [(2, "japan", 0), (3, "usa", 1)])
def test_4634_a_marine_does_not_land_from_a_ship_that_was_sunk(player, die, holder, marines):
    rules = """
        rule marines
          allow cruiser to carry 1 infantry
        rule kamikaze
          for japan
          on enemy end of combat-move
            for each ship in enemy cruiser in "SZ 51"
              if 1d6 is at most 2
                hit ship
    """
    script = f"""
        given nation is usa
        given phase is combat-move
        given usa has 1 cruiser, 1 infantry in SZ 52
        move 1 cruiser from SZ 52 to SZ 51
        move 1 infantry from SZ 51 to Okinawa
        skip to noncombat-move; roll {die}
        expect holder of Okinawa is {holder} and count of usa infantry anywhere is {marines}
    """
    on(player.folder / player.write(rules)).play(script)


class Test1645LossesAreChosenOnceAllHitsAreKnown:
    FIGHT = (
        "battle 1942-2e --attack '1 sub, 1 fighter, 1 cruiser' "
        "--defend '1 destroyer, 1 sub, 1 carrier' --ask --rounds 1"
    )

    def test_one_choice_follows_all_three_dice(self, player):
        # The defending submarine stays and strikes. Then the attacker's three dice.
        result = player.run(self.FIGHT, typing="n\n6\n1 1 6\n1 sub, 1 carrier\n6 6\n\n")
        assert result.output.count("? The UK takes") == 1
        assert "Surprise Strike, the UK: 1 submarine" in result.output
        assert "Surprise Strike, Germany" not in result.output
        assert "The UK has 1 destroyer left" in result.output

    def test_the_fighters_hit_cannot_go_on_the_submarine(self, player):
        result = player.run(self.FIGHT, typing="n\n6\n6 1 6\n1 sub\n1 carrier\n6 6\n\n")
        assert "No submarine can take these hits" in result.output
        assert "The UK has 1 submarine and 1 destroyer left" in result.output


@pytest.mark.parametrize(
    ("attack", "defend", "taken"),
    [
        ("2 cruiser", "1 destroyer, 1 transport", False),
        ("2 infantry", "1 infantry, 1 aa-gun", True),
    ],
)
def test_1270_no_retreat_is_offered_from_defenseless_units(player, attack, defend, taken):
    fight = player.json(
        f"battle 1942-2e --attack '{attack}' --defend '{defend}' --rounds 1 --dice 1,6,6"
    )
    assert (fight["outcome"], fight["rounds"], fight["territory_taken"]) == (
        "attacker_wins",
        1,
        taken,
    )
    assert not any("retreat" in line for line in fight["log"])


@pytest.mark.parametrize(
    ("answer", "ending"), [("y", "1 transport retreats"), ("n", "Neither side")]
)
def test_2367_transports_left_facing_each_other_survive_and_may_retreat(player, answer, ending):
    fleets = "--attack '1 cruiser, 1 transport' --defend '1 cruiser, 1 transport'"
    fight = player.json(f"battle anniversary {fleets} --ask", typing=f"1\n1\n{answer}\n")
    assert fight["attacker_left"] == fight["defender_left"] == {"transport": 1}
    assert any(ending in line for line in fight["log"])


def test_7278_a_unit_hit_by_bombardment_fires_back(player):
    sure_hit = player.write("rule r\n  set bombard of battleship to 6", base="anniversary")
    found = chances_of(sure_hit, attack="1 infantry", defend="1 infantry", bombard="1 battleship")
    assert found["territory_taken"] == pytest.approx(2 / 3)


def test_4917_one_ship_bombards_for_each_unit_landed(player):
    landing = "--attack '1 infantry' --bombard '3 battleship' --defend '2 infantry'"
    assert player.ask("1942-2e", "dice of bombardment", landing) == 1
    assert player.ask("1942-2e", "dice of bombardment", f"{landing} --overland '2 tank'") == 1
    assert player.ask("classic", "dice of bombardment", landing) == 3


def test_12593_one_supporter_does_not_pile_its_support_on_one_unit(player):
    rules = player.write("rule r\n  each artillery supports 3 infantry: add 1 to attack stacking")
    assert player.ask(rules, "attack of infantry", "--attack '2 infantry, 1 artillery'") == 2
    assert player.ask(rules, "attack power", "--attack '2 infantry, 1 artillery'") == 6
    assert player.ask(rules, "attack of infantry", "--attack '2 infantry, 2 artillery'") == 3


@pytest.mark.parametrize(
    ("losses", "left", "damaged"),
    [
        ("1 fighter with 2 hits, 2 fighter", 3, 3),
        ("2 fighter with 2 hits", 3, 2),
        ("1 fighter with 3 hits, 1 fighter", 2, 1),
    ],
)
def test_12672_damage_stays_where_the_player_put_it(player, losses, left, damaged):
    holds(
        player,
        f"""
        given germany attacks with 4 tank
        given uk defends with 3 fighter
        score 4, 0
        let uk lose {losses}
        expect count of uk fighter is {left} and count of damaged fighter is {damaged}
    """,
        rules="  set hits of fighter to 3",
    )


@pytest.mark.parametrize(("lost", "power"), [("light-gun", 6), ("heavy-gun", 5), ("infantry", 5)])
def test_9447_support_is_recounted_whichever_unit_is_lost(player, lost, power):
    guns = "".join(
        f"  unit {name}\n    kind land\n    cost 4\n    attack {value}\n    defense 1\n    move 1\n"
        f"  each {name} supports 1 infantry: add 2 to attack\n"
        for name, value in (("light-gun", 2), ("heavy-gun", 3))
    )
    for choice in (
        f"given germany loses {lost} first\nscore 0, 1",
        f"score 0, 1\nlet germany lose 1 {lost}",
    ):
        holds(
            player,
            f"""
            given germany attacks with 1 infantry, 1 light-gun, 1 heavy-gun
            given uk defends with 4 infantry
            {choice}
            expect attack power is {power}
        """,
            rules=guns,
        )
