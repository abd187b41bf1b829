"""`balance` of units and rules, held to values that are known without it."""

import dataclasses
import json
import re

import pytest

from houserules import Rules, RulesError, balance, odds
from houserules.worth import arena

pytestmark = pytest.mark.usefixtures("player")

TANK = {"kind": "land", "cost": 6, "attack": 3, "defense": 3, "move": 2, "tags": "armored"}
INFANTRY = {"kind": "land", "cost": 3, "attack": 1, "defense": 2, "move": 1, "tags": "supportable"}
CRUISER = {"kind": "sea", "cost": 12, "attack": 3, "defense": 3, "move": 2, "bombard": 3}


@pytest.fixture
def twin(player):
    """Weighs a new unit that has some figures, in a rule with some more lines."""

    def weigh(figures, *lines, budget=40, base="1942-2e", **changes):
        stated = [f"  {name} {it}" for name, it in (figures | changes).items()]
        text = "".join(f"  {it}\n" for it in ('unit twin "Twin"', *stated, *lines))
        rules = player.write(f'rule new "New"\n{text}', base=base)
        (found,) = balance(rules, "twin", budget=budget).units
        return found

    return weigh


@pytest.fixture
def rule(player):
    def weigh(*lines, base="1942-2e", budget=30):
        text = "".join(f"  {it}\n" for it in lines)
        rules = player.write(f'rule new "New"\n{text}', base=base)
        return balance(rules, "new", budget=budget).rules[0]

    return weigh


def beside(found, unit):
    return next(it for it in found.rivals if it.unit == unit)


def force(counts):
    return ", ".join(f"{count} {unit}" for unit, count in counts.items())


class TestUnits:
    @pytest.mark.parametrize(("figures", "original"), [(TANK, "tank"), (CRUISER, "cruiser")])
    def test_a_clone_breaks_even_at_the_price_of_its_original(self, twin, figures, original):
        found = twin(figures)
        assert (found.nearest, found.method) == (original, "exact")
        assert found.break_even == pytest.approx(figures["cost"])
        assert beside(found, original).standing == "equals"

    @pytest.mark.parametrize(("cost", "standing"), [(5, "supersedes"), (8, "superseded")])
    def test_it_does_so_at_any_price_and_the_dearer_one_is_pointless(self, twin, cost, standing):
        found = twin(TANK, cost=cost)
        assert found.break_even == pytest.approx(6, abs=0.3)
        assert beside(found, "tank").standing == standing

    def test_the_listed_price_has_no_say_in_the_break_even(self, twin):
        """A cheap deck would be lost before its aircraft, and seem better than a carrier."""
        deck = {"kind": "sea", "attack": 0, "defense": 1, "move": 2}
        cheap, dear = (
            twin(deck, "allow twin to carry 1 fighter", budget=60, cost=it) for it in (4, 14)
        )
        assert cheap.break_even == pytest.approx(dear.break_even)
        assert cheap.break_even < 14
        assert beside(dear, "carrier").standing == "superseded"
        assert beside(cheap, "carrier").lacks == ("its room for more cargo", "its use in attack")

    @pytest.mark.parametrize(
        "line",
        [
            "allow twin to retreat when defending",
            "add 2 to income for each twin",
            "allow transport to carry 3 twin",
        ],
    )
    def test_any_other_use_is_named_and_saves_a_unit(self, twin, line):
        found = twin(INFANTRY, line, budget=20, cost=4)
        assert "its part in New" in found.left_out
        assert beside(found, "infantry").standing == "outdone"

    @pytest.mark.parametrize(
        "lines",
        [
            ("forbid transport to carry twin",),
            ("on turn start", "  pay 2 * count of your twin anywhere"),
        ],
    )
    def test_a_drawback_outside_battle_leaves_the_original_a_use(self, twin, lines):
        assert beside(twin(TANK, *lines, budget=20, attack=4), "tank").standing == "outdoes"

    def test_of_a_unit_that_helps_by_being_there_one_is_bought(self, twin):
        aura = "add 1 to attack of infantry when count of own twin is at least 1"
        found = twin(INFANTRY, aura, budget=90)
        assert found.battles[0].bouts[1].attack["twin"] == 1
        assert all(it.standing != "supersedes" for it in found.rivals)

    def test_a_unit_of_the_edition_is_worth_less_when_it_is_weakened(self, player):
        weak = player.write("rule r\n  set defense of fighter to 3")
        worse, usual = (balance(it, "fighter", budget=60).units[0] for it in (weak, "1942-2e"))
        assert worse.break_even < usual.break_even

    def test_a_use_in_raids_saves_a_unit(self, twin):
        bomber = {"kind": "air", "cost": 14, "attack": 4, "defense": 1, "move": 6}
        plain = twin(bomber, budget=20, tags="strategic")
        assert beside(plain, "bomber").standing == "superseded"
        heavy = twin(bomber, "set raid dice of twin to 2", budget=20, tags="strategic")
        assert beside(heavy, "bomber").standing == "outdone"

    def test_a_use_in_the_battles_that_are_given_is_not_left_out(self, twin):
        twin(INFANTRY, "add 2 to attack of twin when amphibious", budget=10)
        (found,) = balance("mine.rules", "twin", budget=20, given="amphibious").units
        assert found.left_out == ("mobility (it moves 1)",)

    @pytest.mark.parametrize("better", [{"attack": 4}, {"hits": 2}, {"move": 3}])
    def test_a_strictly_better_twin_makes_the_original_pointless(self, twin, better):
        assert beside(twin(TANK, **better), "tank").standing == "supersedes"

    def test_a_better_attack_counts_only_when_attacking(self, twin):
        by_role = beside(twin(TANK, attack=4), "tank").by_role
        assert by_role["attacker"] > 6.5
        # It is lost after the tank of its price, which is all the same to the dice.
        assert by_role["defender"] == pytest.approx(6)

    def test_a_unit_that_is_slower_or_limited_leaves_the_original_a_use(self, twin):
        slow = beside(twin(TANK, attack=4, move=1), "tank")
        assert (slow.standing, slow.lacks) == ("outdoes", ("its move of 2",))
        rare = twin(TANK, "forbid twin to be bought when game round is at most 3", attack=4)
        assert beside(rare, "tank").standing == "outdoes"
        assert "its limits under New" in rare.left_out
        assert "weighed all the same" in rare.notes[0]

    def test_what_a_unit_does_in_other_battles_is_named_and_saves_it(self, twin):
        found = twin(INFANTRY, "add 2 to attack of twin when amphibious", cost=4)
        assert "its part in New" in found.left_out
        assert beside(found, "infantry").standing == "outdone"

    def test_support_is_counted(self, twin):
        plain = twin(TANK)
        helpful = twin(TANK, "each twin supports 1 infantry: add 2 to defense")
        assert beside(helpful, "tank").by_role["defender"] > 1.1 * plain.break_even

    def test_each_battle_is_as_odds_has_it(self):
        (found,) = balance("1942-2e", "artillery", budget=[30, 50]).units
        kinds = [(it.role, it.budget) for it in found.battles]
        assert kinds == [(role, it) for role in ("attacker", "defender") for it in (30, 50)]
        for bout in found.battles[0].bouts:
            real = odds("1942-2e", attack=force(bout.attack), defend=force(bout.defend))
            assert bout.chance == pytest.approx(real.attacker_wins + real.both_destroyed / 2)
        # It is an infantry at a higher price, but for its attack.
        assert [it.chance > 0.5 for it in found.battles] == [True, True, False, False]

    def test_a_unit_of_one_nation_or_of_an_optional_rule_is_weighed_for_its_buyer(self, twin):
        found = twin(TANK, "for ussr", "optional", base="anniversary", cost=5)
        assert (found.nation, found.enemy, found.break_even) == (
            "ussr",
            "germany",
            pytest.approx(5),
        )
        assert found.notes[0] == "Assumed: New, which brings this unit, is in force."

    def test_another_nation_cannot_have_it_weighed(self, twin, player):
        twin(TANK, "for ussr", budget=10)
        assert (
            "for sale to the UK" in player.fault("balance mine.rules twin --nation uk")["message"]
        )

    def test_units_that_only_draw_are_kept_out_of_the_mix(self, twin):
        ghosts = "forbid units to hit submarine", "forbid submarine to hit units"
        found = twin(CRUISER, *ghosts, budget=60)
        assert all("submarine" not in it.bouts[0].attack for it in found.battles)
        assert any("no submarines" in it for it in found.notes)
        assert found.break_even == pytest.approx(12)

    def test_sampled_figures_say_so_and_hold_within_their_error(self, twin, monkeypatch):
        exact = twin(TANK, budget=20)
        monkeypatch.setattr(arena, "EFFORT", 1)
        monkeypatch.setattr(arena, "_SAMPLES", 150)
        rough = twin(TANK, budget=20)
        assert (rough.method, exact.error) == ("sampled", 0)
        assert abs(rough.worth - exact.worth) < rough.error < exact.worth
        assert beside(rough, "tank").standing == "differs"

    def test_slow_battles_get_few_samples_unless_a_budget_is_named(self, monkeypatch):
        monkeypatch.setattr(arena, "EFFORT", 1)
        monkeypatch.setattr(arena, "_SAMPLING", 1)
        (rough,) = balance("classic", "tank").units
        (full,) = balance("classic", "tank", budget=rough.battles[0].budget).units
        assert rough.battles[0].bouts[0].error > 2 * full.battles[0].bouts[0].error > 0


class TestRules:
    def test_a_rule_that_changes_nothing_is_worth_nothing(self, rule):
        found = rule("set attack of tank to 3")
        assert (found.worth, found.battles) == (0, ())
        assert found.tried >= 2

    def test_a_discount_is_worth_what_it_saves(self, rule):
        for battle in (found := rule("for germany", "subtract 1 from cost of infantry")).battles:
            own = getattr(
                battle.bouts[0], {"attacker": "attack", "defender": "defend"}[battle.role]
            )
            assert battle.worth == own["infantry"]
        assert {it.role for it in found.battles} == {"attacker", "defender"}

    def test_a_rule_that_adds_units_is_worth_about_their_price(self, rule):
        lines = (
            "for germany",
            "on battle start when defending and land battle",
            "  place 2 infantry",
        )
        (battle,) = rule(*lines, budget=50).battles
        assert (battle.role, battle.yardstick) == ("defender", "infantry")
        assert battle.worth == pytest.approx(6, abs=0.3)

    def test_what_a_rule_costs_in_cash_is_taken_off(self, rule):
        lines = "for germany", "add 1 to attack of tank when land battle"
        free = rule(*lines)
        paid = rule(*lines, "on battle start when attacking and land battle", "  pay 20")
        assert paid.worth == pytest.approx(free.worth - 20)

    def test_the_enemy_has_no_aircraft_whose_decks_are_withheld(self, rule):
        attack, defense = rule("set hits of carrier to 2", budget=45).battles
        assert "carrier" not in attack.bouts[0].defend
        assert min(attack.worth, defense.worth) > 0

    def test_a_rule_of_both_sides_is_not_set_against_itself(self, rule):
        found = rule("on incoming hits when defending", "  subtract 1 from incoming hits")
        assert {it.role for it in found.battles if it.fight != "raid"} == {"defender"}

    def test_units_bear_the_marks_that_a_rule_asks_for(self, rule):
        lines = "on turn end", "  mark infantry as dug-in", "add 1 to defense of dug-in infantry"
        (battle,) = rule(*lines).battles
        assert (battle.setting, battle.worth > 0) == ("with dug-in units", True)

    def test_only_those_that_can_bomb_are_sent_on_a_raid(self, rule):
        lines = "volley duel", "  step anti-air", "  fired by fighter", "  target air units"
        found = rule(*lines, "  hits on 2", budget=12)
        assert [[*it.bouts[0].attack] for it in found.battles if it.fight == "raid"] == [["bomber"]]

    def test_an_action_in_battle_is_not_weighed_or_taken(self, rule):
        with pytest.raises(RulesError, match="when a player sees fit"):
            rule('action ambush "Ambush"', "  during battle", "  hit 1 enemy fighting units")
        notes = odds("mine.rules", attack="tank", defend="tank").notes
        assert notes == ("Nobody takes the action Ambush in these odds.",)

    @pytest.mark.parametrize(
        "test", ["not count of own tank is at least 9", "count of your tank anywhere is at least 9"]
    )
    def test_a_number_that_does_not_help_is_not_fielded(self, rule, test):
        lines = "add 1 to attack of infantry", f"add 1 to attack of tank when {test}"
        assert all(it.budget < 40 for it in rule("for germany", *lines).battles)

    def test_a_handicap_is_worth_less_than_nothing(self, rule):
        found = rule("for uk", "subtract 1 from defense of infantry")
        assert [(it.fight, it.role, it.nation) for it in found.battles] == [
            ("land", "defender", "uk")
        ]
        assert found.worth < -2

    def test_less_luck_helps_whoever_is_ahead_and_is_worth_little_to_either(self):
        (found,) = balance(Rules("classic", with_="low-luck"), "low-luck/combat", budget=50).rules
        land = [it for it in found.battles if it.fight == "land"]
        assert any(abs(it.bouts[1].chance - it.bouts[0].chance) > 0.1 for it in land)
        assert all(abs(it.worth) < 2 for it in land)

    def test_a_raid_is_weighed_by_its_damage(self):
        (found,) = balance("classic", "heavy-bombers", budget=15).rules
        (raid,) = (it for it in found.battles if it.fight == "raid")
        assert raid.bouts[0].attack == {"bomber": 1}
        assert raid.worth == pytest.approx(2 * 3.5)

    @pytest.mark.parametrize("price", [1, 3])
    def test_damage_to_a_factory_is_worth_its_repair(self, player, price):
        rules = player.write(f"""
            rule bombs
              add 2 to raid bonus of bomber
            rule repairs-at-a-price
              set repair price to {price}
              action rebuild
                during purchase
                choose site among your territories where factory damage is at least 1
                costs 12 / factory damage of site
                subtract 1 from factory damage of site
        """)
        (raid,) = balance(rules, "bombs", budget=12).rules[0].battles
        assert (raid.role, raid.bouts[0].attack) == ("attacker", {"bomber": 1})
        assert raid.worth == pytest.approx(5 / 6 * 2 * price)

    @pytest.mark.parametrize(
        ("condition", "fight", "setting"),
        [
            ("amphibious", "landing", ""),
            ("game round is at least 4", "land", "where the game round is 4"),
            ("game round is even", "land", "where the game round is 2"),
            ("count of own infantry is at least 9", "land", ""),
            ("in Russia", "land", "in Russia"),
        ],
    )
    def test_it_is_tried_where_its_condition_holds(self, rule, condition, fight, setting):
        found = rule("for germany", f"add 1 to attack of infantry when {condition}", budget=20)
        assert [(it.fight, it.setting) for it in found.battles] == [(fight, setting)]
        assert found.worth > 0


class TestCommand:
    def test_the_json_is_the_result_of_the_function(self, player):
        found = dataclasses.asdict(balance("classic", unit="tank", budget=20))
        assert player.json("balance classic Armor --budget 20") == json.loads(json.dumps(found))

    def test_a_set_is_weighed_in_brief(self, player):
        rules = player.write("""
            rule cheap "Cheap Tanks"
              set cost of tank to 4
            rule rich "Riches"
              add 5 to income
        """)
        output = player.run(f"balance {rules}").output
        assert re.search(r"Tank at 4 .* beside the usual mix", output)
        assert re.search(r"Cheap Tanks .* \+\d", output)
        assert "No figure for 1 other rule" in output

    def test_a_rule_of_ones_own_goes_before_another_name_for_a_unit(self, player):
        rules = player.write("rule armour\n  add 1 to defense of tank")
        assert [it.rule for it in balance(rules, "armour", budget=20).rules] == ["mine/armour"]

    def test_a_new_unit_has_its_plural(self, player):
        figures = "".join(f"    {name} {it}\n" for name, it in INFANTRY.items())
        rules = player.write(f"rule new\n  unit mech\n{figures}")
        assert " mechs " in " ".join(player.run(f"balance {rules} mech --budget 40").output.split())

    def test_a_yardstick_that_is_itself_mispriced_is_called_so(self, twin, player):
        twin({"kind": "air", "cost": 12, "attack": 4, "defense": 1, "move": 6}, budget=20)
        output = " ".join(player.run("balance mine.rules twin --budget 40").output.split())
        assert "the bomber is itself a poor buy" in output

    def test_a_narrow_terminal_gets_its_bars_under_their_labels(self, player, monkeypatch):
        monkeypatch.setenv("COLUMNS", "44")
        lines = player.run("balance classic jet-power --budget 20").output.splitlines()
        assert any(it.startswith("    █") for it in lines)
        assert max(map(len, lines)) <= 44

    @pytest.mark.parametrize(
        ("words", "cause"),
        [
            ("classic tnak", "no unit or rule called `tnak`"),
            ("classic --unit jet-power", "no unit called `jet-power`"),
            ("classic --rule tank", "tank"),
            ("classic --with low-luck low-luck", "is a set of rules"),
            ("classic factory", "Factory cannot be weighed"),
            ("classic long-range-aircraft", "does not act in battle"),
            ("extended germany-super-subs --nation uk", "not a rule that uk can hold"),
            ("classic tank --given 'germany attacks with 1 tank'", "makes up its own forces"),
            ("1942-2e research", "no technology"),
        ],
    )
    def test_what_cannot_be_weighed_is_refused_with_the_cause(self, player, words, cause):
        assert cause in player.fault(f"balance {words}")["message"]

    def test_the_function_refuses_alike(self):
        with pytest.raises(ValueError, match="budget"):
            balance("classic", "tank", budget=3)
        with pytest.raises(RulesError, match="cannot be weighed"):
            balance(Rules("classic"), rule="income")
