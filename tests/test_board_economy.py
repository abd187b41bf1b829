"""Buying, placing, income, capitals and victory, as each edition has them."""

import pytest

from scripts import LATER, NEW, OLD, REVISED, alike, alike_after_classic, everywhere, on, under

pytestmark = pytest.mark.usefixtures("player")

GERMAN_INCOME = {"classic": 32, "revised": 40, "lhtr": 40, "anniversary": 31, "1942-2e": 41}


class TestBuying:
    @pytest.mark.parametrize(
        ("edition", "bill"),
        [("classic", 113), ("revised", 109), ("lhtr", 109), ("anniversary", 98), ("1942-2e", 98)],
    )
    def test_one_of_each_unit_that_all_editions_have(self, edition, bill):
        on(edition).play(f"""
            given phase is purchase
            given cash of germany is {bill + 2}
            buy 1 infantry, 1 tank, 1 aa-gun, 1 factory, 1 fighter, 1 bomber
            buy 1 submarine, 1 transport, 1 carrier, 1 battleship
            refuse buy 1 infantry
            expect cash is 2 and count of units in reserve is 10
        """)

    @alike
    def test_only_in_ones_own_purchase_phase(self, edition):
        on(edition).play("""
            given phase is purchase
            refuse japan: buy 1 infantry
            end phase
            refuse by turn: buy 1 infantry
        """)

    @under(*NEW)
    def test_repairs_cost_1_a_point_and_restore_output_at_once(self, edition):
        on(edition).play("""
            given phase is purchase
            given cash of germany is 30
            given factory damage of Germany is 12
            refuse by factory-damage: repair 13 in Germany
            repair 4 in Germany
            buy 3 infantry
            expect cash is 17 and factory damage of Germany is 8
            skip to mobilize
            refuse by factory-damage: repair 1 in Germany
            refuse by production: place 3 infantry in Germany
            place 2 infantry in Germany
        """)

    @under(*NEW)
    def test_a_repair_needs_the_cash(self, edition):
        on(edition).play("""
            given phase is purchase
            given cash of germany is 2
            given factory damage of Germany is 5
            refuse by factory-damage: repair 3 in Germany
        """)

    @under(*NEW)
    def test_damage_stays_with_a_captured_factory(self, edition):
        on(edition).play("""
            given phase is combat-move
            given factory damage of Caucasus is 3
            given germany has 1 tank in Ukraine
            move 1 tank from Ukraine to Caucasus
            end turn
            expect holder of Caucasus is germany and factory damage of Caucasus is 3
        """)


class TestPlacing:
    @everywhere
    def test_units_appear_at_ones_own_factory_and_ships_beside_it(self, edition):
        on(edition).play("""
            given phase is mobilize
            given germany has 1 infantry, 1 submarine in reserve
            given germany has 1 transport in $baltic
            refuse by production: place 1 infantry in $norway
            refuse by production: place 1 infantry in Japan
            refuse place 1 infantry in $baltic
            refuse place 1 submarine in Germany
            refuse by production: place 1 submarine in $north_sea
            refuse place 2 infantry in Germany
            place 1 infantry in Germany
            place 1 submarine in $baltic
            expect count of units in reserve is 0
        """)

    @under(*LATER)
    def test_a_factory_places_its_territorys_value_ships_included(self, edition):
        on(edition).play("""
            given phase is mobilize
            given germany has 10 infantry, 2 submarine in reserve
            place 1 submarine in $baltic
            refuse by production: place 10 infantry in Germany
            place 9 infantry in Germany
            refuse by production: place 1 submarine in $baltic
        """)

    @alike_after_classic
    def test_two_factories_on_one_zone_share_its_ships(self, edition):
        on(edition).play("""
            given phase is mobilize
            given germany holds Karelia
            given germany has 1 factory in Karelia
            given germany has 11 infantry, 3 submarine in reserve
            place 2 submarine in $baltic
            place 10 infantry in Germany
            refuse by production: place 1 infantry in Karelia
        """)

    def test_in_classic_only_a_first_owners_factory_is_unlimited(self):
        on("classic").play("""
            given phase is mobilize
            given germany holds Karelia, Gibraltar
            given germany has 1 factory in Gibraltar
            given germany has 1 factory in Finland-Norway
            given germany has 30 infantry in reserve
            place 15 infantry in Southern Europe
            refuse by production: place 4 infantry in Karelia
            place 3 infantry in Karelia
            refuse by production: place 3 infantry in Finland-Norway
            place 2 infantry in Finland-Norway
            refuse by production: place 2 infantry in Gibraltar
            place 1 infantry in Gibraltar
        """)

    def test_in_classic_a_new_gun_needs_a_territory_with_none(self):
        on("classic").play("""
            given phase is mobilize
            given germany has 3 aa-gun in reserve
            given germany has 1 aa-gun in Germany
            refuse by one-gun: place 1 aa-gun in Germany
            refuse by one-gun: place 2 aa-gun in Southern Europe
            place 1 aa-gun in Southern Europe
        """)

    @alike
    def test_a_factory_just_captured_or_built_places_nothing(self, edition):
        on(edition).play("""
            given phase is mobilize
            given germany took Russia
            given germany has 1 infantry, 1 factory in reserve
            refuse by production: place 1 infantry in Russia
            place 1 factory in $norway
            refuse by production: place 1 infantry in $norway
        """)

    @everywhere
    def test_a_new_factory_needs_an_old_holding_with_none(self, edition):
        on(edition).play(f"""
            given phase is mobilize
            given germany took Egypt
            given germany holds Gibraltar
            given germany has 4 factory in reserve
            refuse place 1 factory in Egypt
            refuse place 1 factory in Germany
            refuse place 1 factory in Manchuria
            refuse place 2 factory in $norway
            place 1 factory in $norway
            refuse place 1 factory in $norway
            {"refuse by new-factories:" * (edition in LATER)} place 1 factory in Gibraltar
        """)

    def test_in_classic_the_box_has_four_new_factories(self):
        on("classic").play("""
            given phase is purchase
            given cash of germany is 100
            refuse by factories: buy 5 factory
            buy 4 factory
            refuse by factories: buy 1 factory
        """)

    @everywhere
    def test_ships_go_into_a_hostile_zone_except_in_classic(self, edition):
        on(edition).play(f"""
            given phase is mobilize
            given germany has 1 submarine in reserve
            given uk has 1 battleship in $baltic
            {"refuse by placement:" * (edition == "classic")} place 1 submarine in $baltic
            end turn
            expect count of submarine in $baltic is {int(edition in LATER)}
        """)

    @everywhere
    @pytest.mark.parametrize("deck", ["new", "old"])
    def test_new_fighters_on_carriers(self, edition, deck):
        fits = edition != "classic" and (edition, deck) != ("revised", "old")
        on(edition).play(f"""
            given phase is mobilize
            given germany has 3 fighter, 1 bomber in reserve
            given germany has 1 carrier in {"reserve" if deck == "new" else "$baltic"}
            {"place 1 carrier in $baltic" * (deck == "new")}
            refuse place 1 bomber in $baltic
            refuse place 3 fighter in $baltic
            {"refuse" * (not fits)} place 2 fighter in $baltic
            end turn
            expect count of fighter in $baltic is {2 * fits}
        """)

    @under("lhtr", *NEW)
    def test_a_new_fighter_cannot_go_on_an_allys_carrier(self, edition):
        on(edition).play("""
            given nation is uk
            given phase is mobilize
            given uk has 1 fighter in reserve
            given uk has 1 destroyer in $north_sea
            given usa has 1 carrier in $north_sea
            refuse by new-carriers: place 1 fighter in $north_sea
        """)

    def test_in_revised_fighters_at_the_factory_may_board_a_new_carrier(self):
        on("revised").play("""
            given phase is mobilize
            given germany has 1 carrier in reserve
            given germany has 3 fighter in Germany
            given germany has 1 fighter in Norway
            place 1 carrier in SZ 5
            refuse embark SZ 5 with 1 fighter from Norway
            refuse by new-carriers: embark SZ 5 with 3 fighter from Germany
            embark SZ 5 with 2 fighter from Germany
            end turn
            expect count of fighter in SZ 5 is 2
        """)

    @everywhere
    def test_from_lhtr_on_a_fighter_may_wait_for_a_new_carrier(self, edition):
        waits = edition in ("lhtr", *NEW)
        on(edition).play(f"""
            given nation is japan
            given phase is noncombat-move
            given japan holds Hawaii
            given japan has 1 factory in Hawaii
            given japan has 1 carrier in reserve
            given japan has 1 fighter in Hawaii
            move 1 fighter from Hawaii to $off_hawaii
            end phase
            place 1 carrier in $off_hawaii
            end turn
            expect count of fighter in $off_hawaii is {int(waits)}
            expect count of fighter anywhere is 1
        """)

    @pytest.mark.parametrize(
        ("edition", "kept", "refund"),
        [
            ("classic", 0, 0),
            ("revised", 0, 0),
            ("lhtr", 2, 0),
            ("anniversary", 2, 0),
            ("1942-2e", 0, 6),
        ],
    )
    def test_units_that_are_not_placed(self, edition, kept, refund):
        on(edition).play(f"""
            given phase is purchase
            given cash of germany is 6
            buy 2 infantry
            end turn
            expect count of germany infantry in reserve is {kept}
            expect cash of germany is {GERMAN_INCOME[edition] + refund}
        """)


class TestCapitals:
    @everywhere
    def test_income_counts_this_turns_conquests(self, edition):
        on(edition).play(f"""
            given phase is combat-move
            given cash of germany is 1
            given germany has 1 infantry in Libya
            move 1 infantry from Libya to Egypt
            end turn
            expect cash of germany is {1 + GERMAN_INCOME[edition] + 2}
        """)

    @alike
    def test_the_captor_takes_the_treasury(self, edition):
        on(edition).play("""
            given phase is combat-move
            given cash of germany is 1
            given cash of ussr is 20
            given germany has 1 tank in Kazakh
            given ussr has 1 infantry in Russia
            move 1 tank from Kazakh to Russia
            skip to noncombat-move; roll 1; roll 6
            expect cash of germany is 21 and cash of ussr is 0
        """)

    @alike
    def test_a_nation_without_its_capital_fights_on_with_no_money(self, edition):
        on(edition).play("""
            given nation is ussr
            given phase is purchase
            given germany holds Russia, Persia
            given cash of ussr is 5
            given ussr has 1 infantry in Kazakh
            refuse by capitals: buy 1 infantry
            end phase
            move 1 infantry from Kazakh to Persia
            end turn
            expect cash of ussr is 5 and holder of Persia is uk
        """)

    @under(*OLD, "anniversary")
    def test_nor_does_it_research(self, edition):
        on(edition).play(f"""
            given nation is ussr
            given germany holds Russia
            refuse by research: research {"rockets" * (edition in REVISED)} 1
        """)

    @alike
    def test_retaking_ones_capital_takes_no_money_and_restores_income(self, edition):
        on(edition).play("""
            given nation is ussr
            given phase is combat-move
            given germany holds Russia
            given cash of ussr is 0
            given cash of germany is 9
            given ussr has 1 infantry in Kazakh
            move 1 infantry from Kazakh to Russia
            end turn
            expect cash of germany is 9 and cash of ussr is income of ussr
            expect count of ussr factory in Russia is 1
        """)

    @alike
    def test_a_liberated_territory_and_its_factory_go_back_to_the_ally(self, edition):
        on(edition).play("""
            given nation is uk
            given phase is combat-move
            given germany holds Kazakh
            given germany has 1 factory in Kazakh
            given uk has 1 infantry in Persia
            move 1 infantry from Persia to Kazakh
            skip to noncombat-move
            expect holder of Kazakh is ussr and count of ussr factory in Kazakh is 1
            expect count of uk infantry in Kazakh is 1
        """)

    @everywhere
    def test_the_liberator_keeps_it_until_the_allys_capital_is_free(self, edition):
        on(edition).play("""
            given nation is uk
            given phase is combat-move
            given germany holds Kazakh, Russia
            given germany has 1 factory in Kazakh
            given uk has 1 infantry in Persia
            given usa has 1 infantry in Novosibirsk
            given cash of germany is 9
            move 1 infantry from Persia to Kazakh
            end turn
            expect holder of Kazakh is uk and count of uk factory in Kazakh is 1
            end turn
            skip to combat-move
            move 1 infantry from Novosibirsk to Russia
            skip to noncombat-move
            expect holder of Russia is ussr and holder of Kazakh is ussr
            expect count of ussr factory in Kazakh, Russia is 2 and cash of germany is 9
        """)

    @alike
    def test_enemy_land_goes_to_whoever_takes_it(self, edition):
        on(edition).play("""
            given nation is usa
            given phase is combat-move
            given usa has 1 infantry in Egypt
            move 1 infantry from Egypt to Libya
            skip to noncombat-move
            expect holder of Libya is usa
        """)


class TestVictory:
    def test_classic_allies_need_both_capitals_at_the_end_of_a_turn(self):
        on("classic").play("""
            given nation is ussr
            given ussr holds Germany
            given uk has 1 transport, 1 infantry in Japan Sea Zone
            end turn
            end turn
            skip to combat-move
            move 1 infantry from Japan Sea Zone to Japan
            skip to mobilize
            winner is nobody
            end turn
            winner is allies
            refuse end turn
        """)

    @pytest.mark.parametrize(
        ("held", "options", "winner"),
        [
            ("germany holds Russia", (), "nobody"),
            ("germany holds Russia\ngiven japan holds UK", (), "axis"),
            ("germany holds Russia, UK\ngiven usa holds Japan", (), "axis"),
            ("germany holds Russia, UK\ngiven usa holds Japan", ("own-capitals",), "nobody"),
            ("germany holds Russia, UK", ("own-capitals",), "axis"),
        ],
    )
    def test_classic_axis_needs_two_capitals(self, held, options, winner):
        on("classic", *options).play(f"given {held}\nend turn\nwinner is {winner}")

    @pytest.mark.parametrize(("last", "winner"), [("Persia", "axis"), ("Gibraltar", "nobody")])
    def test_classic_axis_wins_with_an_income_of_84_as_the_round_ends(self, last, winner):
        # 57 at the start, and 26 more without the last territory.
        on("classic").play(f"""
            given nation is japan
            given germany holds Karelia, Caucasus, Egypt, Kazakh, South Africa, Syria-Iraq, {last}
            given japan holds India, China, Sinkiang, Yakut, Evenki, Novosibirsk
            end turn
            winner is nobody
            end turn
            winner is {winner}
        """)

    @pytest.mark.parametrize(
        ("edition", "side", "cities"),
        [
            ("revised", "axis", "Karelia, India, Russia, UK"),
            ("revised", "allies", "Paris, Rome, Manila, Shanghai"),
            ("lhtr", "axis", "Karelia, India, Russia"),
            ("lhtr", "allies", "Paris, Rome, Manila"),
            ("anniversary", "allies", "Paris, Warsaw, Shanghai"),
            (
                "anniversary",
                "axis",
                "Karelia, Caucasus, Russia, India, Sydney, Manila, Hong Kong, Honolulu, UK",
            ),
            ("1942-2e", "axis", "Karelia, India, Honolulu"),
            ("1942-2e", "allies", "Paris, Rome, Manila"),
        ],
    )
    def test_enough_cities_win_when_the_usa_has_played(self, edition, side, cities):
        nation = "germany" if side == "axis" else "usa"
        for held, winner in ((cities, side), (cities.rpartition(",")[0], "nobody")):
            on(edition).play(f"""
                given nation is {"italy" if edition == "anniversary" else "japan"}
                given {nation} holds {held}
                end turn
                winner is nobody
                end turn
                winner is {winner}
            """)


class TestClassicOptions:
    def test_new_ships_in_enemy_waters(self):
        on("classic", "open-harbours").play("""
            given phase is mobilize
            given germany has 1 submarine in reserve
            given uk has 1 battleship in $baltic
            place 1 submarine in $baltic
            expect count of units in $baltic is 2
        """)

    def test_axis_head_start(self):
        on("classic", "axis-head-start").play("""
            expect defense of germany fighter is 5 and attack of japan submarine is 3
            expect defense of japan fighter is 4 and attack of germany submarine is 2
        """)

    def test_russia_restricted(self):
        on("classic", "russia-restricted").play("""
            given nation is ussr
            given ussr has 1 infantry in Caucasus
            skip to purchase
            end phase
            refuse move 1 infantry from Caucasus to Ukraine
            end turn
            end turn
            end turn
            end turn
            end turn
            skip to combat-move
            move 1 infantry from Caucasus to Ukraine
            expect holder of Ukraine is ussr
        """)

    def test_no_new_factories(self):
        on("classic", "no-new-factories").play("""
            given phase is purchase
            refuse by no-new-factories: buy 1 factory
        """)


class TestNationalObjectives:
    @pytest.mark.parametrize(
        ("nation", "facts", "bonus"),
        [
            ("germany", "", 5),
            ("germany", "usa holds France", 0),
            ("germany", "italy holds France", 5),
            ("germany", "germany holds Baltic States, East Poland", 5),
            ("germany", "germany holds Baltic States, East Poland; italy holds Ukraine", 10),
            ("germany", "germany holds Karelia, Caucasus", 10),
            ("ussr", "", 5),
            ("ussr", "uk has 1 fighter in Caucasus", 0),
            ("ussr", "uk has 1 transport in SZ 4", 5),
            ("ussr", "uk holds Archangel", 0),
            ("ussr", "uk holds Norway, Finland", 5),
            ("ussr", "uk holds Norway, Finland; ussr holds Poland", 15),
            ("japan", "", 5),
            ("japan", "china holds Kiangsu", 0),
            ("japan", "japan holds Kwangtung, Borneo, East Indies", 5),
            ("japan", "japan holds Kwangtung, Borneo, East Indies, Solomon Islands", 10),
            ("japan", "germany holds India", 10),
            ("uk", "", 5),
            ("uk", "italy holds Gibraltar", 0),
            ("uk", "usa holds Iwo Jima", 10),
            ("uk", "china holds Manchuria", 5),
            ("uk", "ussr holds Balkans", 10),
            ("italy", "", 5),
            ("italy", "uk has 1 destroyer in SZ 15", 0),
            ("italy", "uk has 1 submarine, 1 transport in SZ 13", 5),
            ("italy", "uk has 1 carrier in SZ 16", 5),
            ("italy", "usa holds Morocco/Algeria", 0),
            ("italy", "italy holds Egypt", 5),
            ("italy", "italy holds Egypt, Trans-Jordan", 10),
            ("usa", "", 15),
            ("usa", "japan holds Philippines", 10),
            ("usa", "japan holds Wake Island", 15),
            ("usa", "japan holds Wake Island, Midway", 10),
            ("usa", "japan holds Western US", 10),
            ("usa", "uk holds France", 20),
        ],
    )
    def test_the_bonus_is_collected_with_income(self, nation, facts, bonus):
        givens = "".join(f"given {it}\n" for it in facts.split("; ") if it)
        on("anniversary", "national-objectives").play(f"""{givens}
            given nation is {nation}
            given phase is mobilize
            given cash of {nation} is 0
            end turn
            expect cash of {nation} - total value of {nation} territories is {bonus}
        """)


class TestChina:
    def test_it_raises_one_infantry_for_two_territories_and_has_no_money(self):
        on("anniversary").play("""
            given nation is italy
            end turn
            expect count of china infantry in reserve is 3
            skip to purchase
            refuse by china: china: buy 1 infantry
            skip to mobilize
            china: place 3 infantry in Sikang
            end turn
            expect count of china infantry in Sikang is 3 and cash of china is 0
        """)

    def test_recruits_go_where_it_has_fewer_than_three_units(self):
        on("anniversary").play("""
            given nation is usa
            given phase is mobilize
            given china has 3 infantry in reserve
            given china has 2 infantry, 1 fighter in Yunnan
            given china has 2 infantry in Hupeh
            given usa has 3 infantry in Sikang
            given china took Kiangsu
            refuse by china: china: place 1 infantry in Yunnan
            refuse china: place 1 infantry in Manchuria
            refuse china: place 1 infantry in Western US
            china: place 1 infantry in Hupeh
            china: place 1 infantry in Sikang
            china: place 1 infantry in Kiangsu
        """)

    def test_its_units_stay_in_china_but_may_enter_hong_kong(self):
        on("anniversary").play("""
            given nation is usa
            given phase is noncombat-move
            given china has 1 infantry, 1 fighter in Yunnan
            given china has 1 infantry in Fukien
            given usa has 1 transport in SZ 61
            refuse by china: move 1 infantry from Yunnan to Burma
            refuse by china: move 1 fighter from Yunnan to Burma
            refuse by china: move 1 fighter from Yunnan to Kwangtung via Fukien, SZ 61
            refuse by china: move 1 infantry from Fukien to SZ 61
            move 1 infantry from Fukien to Kwangtung
            move 1 fighter from Yunnan to Kwangtung
        """)

    def test_it_frees_hong_kong_for_the_uk_and_the_allies_free_its_land_for_it(self):
        on("anniversary").play("""
            given nation is usa
            given phase is combat-move
            given japan holds Kwangtung
            given china has 1 infantry in Fukien
            given usa has 1 infantry in Buryatia
            move 1 infantry from Fukien to Kwangtung
            move 1 infantry from Buryatia to Manchuria
            skip to noncombat-move
            expect holder of Kwangtung is uk and holder of Manchuria is china
        """)

    def test_it_does_not_attack_together_with_the_usa(self):
        on("anniversary").play("""
            given nation is usa
            given phase is combat-move
            given china has 1 infantry in Hupeh
            given usa has 1 tank in Hupeh
            given japan has 1 infantry in Kiangsu
            move 1 infantry from Hupeh to Kiangsu
            move 1 tank from Hupeh to Kiangsu
            end phase
            china: fight Kiangsu
            waits for 1 die
            roll 1; roll 6
            end turn
            expect holder of Kiangsu is china and count of tank in Kiangsu is 1
        """)

    def test_a_factory_that_it_captures_does_not_lift_the_limit_of_three(self):
        on("anniversary").play("""
            given nation is usa
            given phase is mobilize
            given china holds Manchuria
            given china has 3 infantry, 1 factory in Manchuria
            given china has 1 infantry in reserve
            refuse china: place 1 infantry in Manchuria
        """)

    def test_it_has_no_share_in_american_research(self):
        on("anniversary").play("""
            given nation is usa
            refuse china: research 1
            research 1; roll 6; choose 2; roll 2
            expect attack of usa fighter is 4 and attack of china fighter is 3
        """)

    def test_it_goes_on_recruiting_when_washington_has_fallen(self):
        on("anniversary").play("""
            given nation is italy
            given germany holds Eastern US
            end turn
            skip to mobilize
            china: place 3 infantry in Sikang
            expect count of china infantry in Sikang is 3
        """)
