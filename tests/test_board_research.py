"""Research, and what each technology does on the board."""

import pytest

from houserules import RulesError, judge
from scripts import OLD, REVISED, on, under

pytestmark = pytest.mark.usefixtures("player")
CHART_1 = (
    "advanced-artillery rockets paratroopers increased-factory-production war-bonds "
    "mechanized-infantry"
)
CHART_2 = "super-submarines jet-fighters improved-shipyards radar long-range-aircraft heavy-bombers"
CLASSIC_CHART = (
    "jet-power rockets super-submarines long-range-aircraft industrial-technology heavy-bombers"
)
REVISED_CHART = (
    "jet-fighters rockets super-submarines long-range-aircraft combined-bombardment heavy-bombers"
)


def numbered(chart):
    return list(enumerate(chart.split(), start=1))


def test_1942_has_no_research():
    with pytest.raises(RulesError, match="research"):
        judge("1942-2e", "research 1")


class TestClassicResearch:
    @pytest.mark.parametrize(("number", "prize"), numbered(CLASSIC_CHART))
    def test_a_six_earns_a_roll_on_the_chart(self, number, prize):
        on("classic").play(f"""
            research 2; roll 5, 6; roll {number}
            expect has {prize} and cash is 22
        """)

    def test_each_six_counts_and_a_known_technology_is_rolled_again(self):
        on("classic").play("""
            research 2; roll 6, 6; roll 1; roll 1; roll 3
            expect has jet-power and has super-submarines
            expect defense of germany fighter is 5 and defense of japan fighter is 4
        """)

    def test_the_dice_are_bought_once_with_cash_in_hand_and_before_units(self):
        on("classic").play("""
            refuse by research: research 7
            research 1; roll 5
            refuse by research: research 1
            end turn
            skip to purchase
            refuse by research: research 1
            expect cash of germany is 59
        """)

    def test_industrial_technology_lowers_that_turns_prices(self):
        on("classic").play("""
            research 1; roll 6; roll 5
            end phase
            buy 2 infantry, 1 battleship
            expect cash is 0
        """)

    def test_a_six_with_nothing_left_to_find_does_nothing(self):
        known = "".join(f"given germany has {it}\n" for it in CLASSIC_CHART.split())
        on("classic").play(f"""{known}
            research 1; roll 6
            expect cash is 27
        """)


class TestRevisedResearch:
    @under(*REVISED)
    @pytest.mark.parametrize(("number", "prize"), numbered(REVISED_CHART))
    def test_the_technologys_own_number_wins_it(self, edition, number, prize):
        on(edition).play(f"""
            research {prize} 2; roll {number}, {number}
            expect {"not" * (edition == "lhtr")} has {prize} and cash is 30
            skip to mobilize
            expect has {prize}
        """)

    @under(*REVISED)
    def test_no_other_number_does_and_there_is_no_second_try(self, edition):
        on(edition).play("""
            research rockets 5; roll 1, 3, 4, 5, 6
            refuse by research: research jet-fighters 1
            skip to mobilize
            expect not has rockets and not has heavy-bombers and cash is 15
        """)

    @under(*REVISED)
    def test_a_known_technology_is_not_researched_again(self, edition):
        on(edition).play("""
            given germany has rockets
            refuse by research: research rockets 1
        """)


class TestAnniversaryResearch:
    @pytest.mark.parametrize(
        ("chart", "number", "prize"),
        [(1, *it) for it in numbered(CHART_1)] + [(2, *it) for it in numbered(CHART_2)],
    )
    def test_a_six_spends_the_researchers_on_one_breakthrough(self, chart, number, prize):
        on("anniversary").play(f"""
            research 2; roll 6, 6; choose {chart}; roll {number}
            end phase
            expect has {prize} and cash is 21 and researchers is 0
        """)

    def test_researchers_who_fail_stay_and_do_not_roll_twice(self):
        on("anniversary").play("""
            research 2; roll 4, 5
            end turn
            expect researchers of germany is 2 and researchers of japan is 0
        """)

    def test_old_researchers_roll_with_the_new(self):
        on("anniversary").play("""
            given researchers of germany is 2
            research 1
            waits for 3 dice
            roll 1, 2, 3
            expect researchers is 3 and cash is 26
        """)

    def test_old_researchers_roll_though_none_is_bought(self):
        on("anniversary").play("""
            given researchers of germany is 2
            given germany has radar
            end phase; roll 1, 6; choose 2; roll 4; roll 2
            expect has jet-fighters and cash is 31
        """)


class TestRockets:
    @under(*OLD, "anniversary")
    def test_a_gun_strikes_a_factory_within_three_spaces(self, edition):
        toll = "cash of ussr is 19" if edition in OLD else "factory damage of Russia is 5"
        on(edition).play(f"""
            given phase is combat
            given germany has rockets
            given germany holds India
            given germany has 1 aa-gun in India
            refuse by rockets: rocket UK
            rocket Russia; roll 5
            expect {toll}
        """)

    @under(*OLD, "anniversary")
    def test_four_spaces_are_too_far(self, edition):
        on(edition).play("""
            given phase is combat
            given germany has rockets
            given germany holds Egypt
            given germany has 1 aa-gun in Libya
            refuse by rockets: rocket Russia
        """)

    @under(*OLD, "anniversary")
    def test_not_without_the_technology(self, edition):
        on(edition).play("""
            given phase is combat
            given germany has 1 aa-gun in Persia
            refuse rocket Russia
        """)

    @under(*OLD, "anniversary")
    def test_one_strike_from_a_territory_and_one_on_a_factory(self, edition):
        second = "refuse by rockets: rocket Russia"
        if edition != "classic":
            second += "\nrefuse by rockets: rocket Caucasus from Persia"
            second += "\nrocket Caucasus from Kazakh; roll 1"
        on(edition).play(f"""
            given phase is combat
            given germany has rockets
            given ussr has 1 factory in Caucasus
            given germany has 2 aa-gun in Persia
            given germany has 1 aa-gun in Kazakh
            rocket Russia{" from Persia" * (edition != "classic")}; roll 1
            {second}
            refuse by rockets: rocket Caucasus
        """)

    @pytest.mark.parametrize(("edition", "loss"), [("classic", 6), ("revised", 4), ("lhtr", 4)])
    def test_the_cap_on_cash_lost(self, edition, loss):
        on(edition).play(f"""
            given phase is combat
            given germany has rockets
            given ussr has 1 factory in Caucasus
            given germany has 1 aa-gun in Ukraine
            rocket Caucasus; roll 6
            expect cash of ussr is {24 - loss}
        """)

    def test_in_lhtr_the_gun_that_fired_cannot_move(self):
        on("lhtr").play("""
            given phase is combat
            given germany has rockets
            given germany has 1 aa-gun in Ukraine
            rocket Caucasus; roll 1
            end phase
            refuse by rockets: move 1 aa-gun from Ukraine to Balkans
        """)


class TestAircraft:
    @under(*OLD, "anniversary")
    def test_long_range_lets_a_fighter_strike_three_spaces_out(self, edition):
        on(edition).play("""
            given phase is combat-move
            given germany has long-range-aircraft
            given germany has 1 fighter in Persia
            given ussr has 1 infantry in Evenki
            move 1 fighter from Persia to Evenki via Kazakh, Novosibirsk
            expect move of fighter is 6 and move of bomber is 8 and move of uk bomber is 6
        """)

    @pytest.mark.parametrize(
        ("edition", "options", "dice", "toll"),
        [
            ("classic", (), "1, 2, 4", "cash of ussr is 17"),
            ("revised", (), "2, 4", "cash of ussr is 18"),
            ("revised", (), "6, 6", "cash of ussr is 16"),
            ("lhtr", (), "2, 4", "cash of ussr is 19"),
            ("anniversary", (), "2, 4", "factory damage of Russia is 6"),
            ("anniversary", ("heavy-bombers-better-die",), "2, 4", "factory damage of Russia is 4"),
        ],
    )
    def test_a_heavy_bombers_raid(self, edition, options, dice, toll):
        on(edition, *options).play(f"""
            given phase is combat-move
            given germany has heavy-bombers
            given germany has 1 bomber in Persia
            raid Russia with 1 bomber from Persia
            end phase; roll {dice}
            expect {toll}
        """)

    @pytest.mark.parametrize(
        ("edition", "dice", "left"),
        [
            ("classic", "1, 2, 4", 1),
            ("revised", "1, 4", 2),
            ("lhtr", "1, 4", 3),
            ("anniversary", "1, 4", 2),
        ],
    )
    def test_a_heavy_bombers_attack(self, edition, dice, left):
        on(edition).play(f"""
            given phase is combat
            given germany has heavy-bombers
            given uk holds Egypt
            given germany has 1 bomber in Egypt
            given uk has 4 infantry in Egypt
            fight Egypt; roll {dice}; roll 1, 1, 1, 1
            expect count of infantry in Egypt is {left}
        """)

    @under(*OLD, "anniversary")
    def test_a_heavy_bomber_defends_with_one_die(self, edition):
        on(edition).play("""
            given nation is germany
            given phase is combat-move
            given uk has heavy-bombers
            given germany has 1 tank in Libya
            given uk has 1 bomber in Egypt
            move 1 tank from Libya to Egypt
            skip to noncombat-move; roll 1; roll 2
            expect holder of Egypt is germany
        """)

    @under(*REVISED)
    def test_only_lhtr_jets_fly_over_guns_unharmed(self, edition):
        on(edition).play(f"""
            given phase is combat-move
            given germany has jet-fighters
            given germany has 1 fighter in Persia
            given ussr has 1 aa-gun in Kazakh
            given ussr has 1 infantry in Novosibirsk
            move 1 fighter from Persia to Novosibirsk via Kazakh
            {"roll 1" * (edition == "revised")}
            expect count of fighter anywhere is {int(edition == "lhtr")}
        """)

    def test_radar_hits_raiders_on_a_2(self):
        on("anniversary").play("""
            given nation is germany
            given phase is combat-move
            given uk has radar
            given uk has 1 aa-gun in UK
            given germany has 2 bomber in France
            raid UK with 2 bomber from France
            end phase; roll 2, 3; roll 4
            expect count of bomber anywhere is 1 and factory damage of UK is 4
        """)


@pytest.mark.parametrize(
    ("edition", "technology", "effect"),
    [
        ("classic", "jet-power", "attack of fighter is 3 and defense of fighter is 5"),
        ("revised", "jet-fighters", "attack of fighter is 3 and defense of fighter is 5"),
        ("anniversary", "jet-fighters", "attack of fighter is 4 and defense of fighter is 4"),
        ("classic", "super-submarines", "attack of sub is 3 and defense of sub is 2"),
        ("revised", "super-submarines", "attack of sub is 3 and defense of sub is 2"),
        ("lhtr", "super-submarines", "attack of sub is 3 and defense of sub is 3"),
        ("anniversary", "super-submarines", "attack of sub is 3 and defense of sub is 1"),
    ],
)
def test_jets_and_super_submarines(edition, technology, effect):
    on(edition).play(f"given germany has {technology}\nexpect {effect}")


@under(*REVISED)
@pytest.mark.parametrize("is_known", [True, False])
def test_destroyers_bombard_at_3_with_combined_bombardment(edition, is_known):
    on(edition).play(f"""
        given nation is uk
        given phase is combat-move
        {"given uk has combined-bombardment" * is_known}
        given uk has 2 destroyer, 1 transport, 1 infantry in SZ 6
        given germany has 2 infantry in Norway
        move 1 infantry from SZ 6 to Norway
        end phase
        fight Norway; {"roll 3, 4; roll 6; roll 1" if is_known else "roll 6; roll 1, 1"}
        expect count of infantry in Norway is {1 if is_known else 2}
    """)


class TestAnniversaryTechnologies:
    def test_advanced_artillery_supports_two_infantry(self):
        on("anniversary").play("""
            given phase is combat
            given germany has advanced-artillery
            given uk holds Egypt
            given germany has 3 infantry, 1 artillery in Egypt
            given uk has 4 infantry in Egypt
            fight Egypt; roll 2, 2, 2, 2; roll 1, 1, 1, 1
            expect count of uk infantry in Egypt is 1
        """)

    def test_improved_shipyards(self):
        on("anniversary").play("""
            given phase is purchase
            given germany has improved-shipyards
            given cash of germany is 56
            buy 1 battleship, 1 carrier, 1 cruiser, 1 destroyer, 1 transport, 1 submarine
            expect cash is 0
        """)

    def test_war_bonds_add_a_die_to_income(self):
        on("anniversary").play("""
            given germany has war-bonds
            given cash of germany is 0
            end turn; roll 4
            expect cash of germany is 35
        """)

    def test_increased_production_is_for_territories_worth_3(self):
        on("anniversary").play("""
            given phase is mobilize
            given ussr has increased-factory-production
            given ussr has 10 infantry in reserve
            refuse by production: place 7 infantry in Caucasus
            place 6 infantry in Caucasus
            refuse by production: place 3 infantry in Karelia
            place 2 infantry in Karelia
        """)

    @pytest.mark.parametrize(("points", "price"), [(4, 2), (3, 2)])
    def test_increased_production_repairs_two_points_for_an_ipc(self, points, price):
        on("anniversary").play(f"""
            given phase is purchase
            given germany has increased-factory-production
            given factory damage of Germany is 4
            repair {points} in Germany
            expect cash is {31 - price} and factory damage of Germany is {4 - points}
        """)

    @pytest.mark.parametrize("phase", ["combat-move", "noncombat-move"])
    def test_each_tank_takes_one_mechanized_infantry_along(self, phase):
        on("anniversary").play(f"""
            given phase is {phase}
            given germany has mechanized-infantry
            given germany has 3 infantry, 1 tank in Persia
            {"given germany holds Kazakh, Novosibirsk" * (phase == "noncombat-move")}
            refuse move 1 infantry from Persia to Novosibirsk via Kazakh
            refuse move 2 infantry, 1 tank from Persia to Novosibirsk via Kazakh
            move 1 infantry, 1 tank from Persia to Novosibirsk via Kazakh
            expect holder of Kazakh is germany and count of units in Novosibirsk is 2
        """)

    def test_a_tank_does_not_take_a_second_infantry_its_second_space(self):
        on("anniversary").play("""
            given phase is noncombat-move
            given germany has mechanized-infantry
            given germany has 1 infantry in France
            given germany has 1 tank in Germany
            move 1 infantry from France to Germany
            refuse move 1 infantry, 1 tank from Germany to Poland
        """)

    DROP = """
        given phase is combat-move
        given germany has paratroopers
        given germany has 2 infantry, 1 bomber in France
    """

    def test_a_bomber_drops_one_paratrooper_and_joins_the_battle(self):
        on("anniversary").play(f"""{self.DROP}
            given uk has 1 infantry in UK
            refuse by paratroopers: airlift 2 infantry, 1 bomber from France to UK
            airlift 1 infantry, 1 bomber from France to UK
            refuse raid UK with 1 bomber from UK
            end phase
            fight UK; roll 6, 4; roll 6
            expect holder of UK is germany
        """)

    def test_a_paratrooper_dies_with_a_bomber_that_is_shot_down(self):
        on("anniversary").play(f"""{self.DROP}
            given uk has 1 aa-gun in UK
            airlift 1 infantry, 1 bomber from France to UK
            end phase
            fight UK; roll 1
            expect holder of UK is uk and count of germany units in UK is 0
        """)

    def test_the_bomber_stops_in_the_first_hostile_territory(self):
        on("anniversary").play("""
            given phase is combat-move
            given germany has paratroopers
            given germany has 1 infantry, 1 bomber in Poland
            refuse by paratroopers: airlift 1 inf, 1 bomber from Poland to Russia via East Poland
            refuse by paratroopers: airlift 1 infantry, 1 bomber from Poland to France
            airlift 1 infantry, 1 bomber from Poland to East Poland
            skip to noncombat-move
            expect holder of East Poland is germany
        """)

    def test_the_paratrooper_must_start_with_the_bomber(self):
        on("anniversary").play(f"""{self.DROP}
            given germany has 1 bomber in Germany
            given germany has 1 infantry in Poland
            move 1 infantry from Poland to Germany
            refuse airlift 1 infantry, 1 bomber from Germany to UK
        """)

    def test_the_bomber_must_start_with_the_paratrooper(self):
        on("anniversary").play(f"""{self.DROP}
            given germany has 1 infantry in Germany
            move 1 bomber from France to Germany
            refuse airlift 1 infantry, 1 bomber from Germany to Baltic States via Poland
        """)

    def test_a_paratrooper_may_retreat_with_those_who_came_overland(self):
        on("anniversary").play(f"""{self.DROP}
            given germany has 1 tank in Poland
            given ussr has 1 infantry in East Poland
            airlift 1 infantry, 1 bomber from France to East Poland
            move 1 tank from Poland to East Poland
            end phase
            fight East Poland; roll 6, 6, 6; roll 6; retreat to Poland
            expect count of infantry in Poland is 1 and count of tank in Poland is 1
        """)
