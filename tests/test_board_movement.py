"""Moving by land, sea and air, as each edition has it."""

import pytest

from scripts import LATER, NEW, OLD, REVISED, alike, alike_after_classic, everywhere, on, under

pytestmark = pytest.mark.usefixtures("player")


class TestLand:
    @alike
    def test_infantry_moves_one_space_and_a_tank_two(self, edition):
        on(edition).play("""
            given nation is ussr
            given phase is noncombat-move
            given ussr has 2 infantry, 2 tank in Caucasus
            refuse by units: move 1 infantry from Caucasus to Novosibirsk
            refuse by units: move 1 tank from Caucasus to Yakut
            refuse by units: move 1 factory from Russia to Kazakh
            move 1 infantry from Caucasus to Persia
            refuse move 1 infantry from Persia to India
            move 1 tank from Caucasus to Novosibirsk
            move 1 tank from Caucasus to Persia
            move 1 tank from Persia to India
            expect count of ussr tank in India is 1 and holder of India is uk
        """)

    @alike
    def test_a_nation_moves_its_own_units_and_only_in_a_movement_phase(self, edition):
        on(edition).play("""
            given nation is ussr
            given ussr has 1 infantry in Caucasus
            given uk has 1 tank in Caucasus
            refuse by turn: move 1 infantry from Caucasus to Russia
            skip to noncombat-move
            refuse move 1 tank from Caucasus to Russia
            end phase
            refuse by turn: move 1 infantry from Caucasus to Russia
        """)

    @alike
    def test_a_blitz_takes_the_territory_on_the_way(self, edition):
        on(edition).play("""
            given phase is combat-move
            given germany holds Persia
            given germany has 1 tank, 1 infantry in Persia
            given ussr has 1 infantry in Novosibirsk
            refuse move 1 infantry from Persia to Novosibirsk via Kazakh
            move 1 tank from Persia to Novosibirsk via Kazakh
            expect holder of Kazakh is germany and holder of Novosibirsk is ussr
        """)

    @alike
    def test_a_blitz_may_take_two_territories_or_come_home(self, edition):
        on(edition).play("""
            given phase is combat-move
            given germany holds Persia
            given germany has 2 tank in Persia
            move 1 tank from Persia to Novosibirsk via Kazakh
            move 1 tank from Persia to Persia via $jordan
            skip to noncombat-move
            expect count of germany territories in Kazakh, Novosibirsk, $jordan is 3
            expect count of germany tank in Persia is 1
        """)

    @alike
    @pytest.mark.parametrize("guard", ["infantry", "fighter"])
    def test_any_defender_stops_a_blitz_even_one_made_in_two_steps(self, edition, guard):
        on(edition).play(f"""
            given phase is combat-move
            given germany holds Persia
            given germany has 1 tank in Persia
            given uk has 1 {guard} in Kazakh
            refuse by land-movement: move 1 tank from Persia to Novosibirsk via Kazakh
            move 1 tank from Persia to Kazakh
            refuse by land-movement: move 1 tank from Kazakh to Novosibirsk
            refuse by land-movement: move 1 tank from Kazakh to Persia
        """)

    @alike_after_classic
    @pytest.mark.parametrize("obstacle", ["aa-gun", "factory"])
    def test_a_gun_or_a_factory_stops_a_blitz_but_not_the_capture(self, edition, obstacle):
        on(edition).play(f"""
            given phase is combat-move
            given germany holds Persia
            given germany has 1 tank in Persia
            given ussr has 1 {obstacle} in Kazakh
            refuse by land-movement: move 1 tank from Persia to Novosibirsk via Kazakh
            move 1 tank from Persia to Kazakh
            refuse by land-movement: move 1 tank from Kazakh to Novosibirsk
            skip to noncombat-move
            expect holder of Kazakh is germany and count of ussr units in Kazakh is 0
        """)

    @everywhere
    def test_a_tank_that_made_a_combat_move_has_no_noncombat_move(self, edition):
        on(edition).play("""
            given phase is combat-move
            given germany holds Persia
            given germany has 1 tank in Persia
            move 1 tank from Persia to Kazakh
            skip to noncombat-move
            refuse by one-move: move 1 tank from Kazakh to Persia
        """)

    @alike
    def test_a_noncombat_move_may_cross_a_conquest_but_not_enter_enemy_land(self, edition):
        on(edition).play("""
            given phase is noncombat-move
            given germany holds Persia, Novosibirsk
            given germany took Kazakh
            given germany has 2 tank in Persia
            refuse by land-movement: move 1 tank from Persia to India
            move 1 tank from Persia to Novosibirsk via Kazakh
            move 1 tank from Persia to Kazakh
            expect count of germany tank in Kazakh, Novosibirsk is 2
        """)

    @under(*NEW)
    def test_guns_move_only_in_the_noncombat_move(self, edition):
        on(edition).play("""
            given nation is ussr
            given phase is combat-move
            given germany holds Kazakh
            given ussr has 1 aa-gun in Russia
            refuse by land-movement: move 1 aa-gun from Russia to Kazakh
            refuse by land-movement: move 1 aa-gun from Russia to Caucasus
            skip to noncombat-move
            move 1 aa-gun from Russia to Caucasus
            expect count of aa-gun in Caucasus is 1
        """)

    @everywhere
    def test_only_classic_limits_a_territory_to_one_gun(self, edition):
        on(edition).play(f"""
            given nation is ussr
            given phase is noncombat-move
            given ussr has 1 aa-gun in Russia
            given ussr has 1 aa-gun in Caucasus
            {"refuse by one-gun:" * (edition == "classic")} move 1 aa-gun from Russia to Caucasus
            expect count of aa-gun in Caucasus is {1 if edition == "classic" else 2}
        """)


class TestNeutrals:
    @under(*LATER)
    def test_they_can_be_neither_entered_nor_overflown(self, edition):
        on(edition).play("""
            given nation is uk
            given phase is combat-move
            given uk has 1 tank, 1 bomber in India
            given germany has 1 infantry in Kazakh
            refuse by terrain: move 1 tank from India to Afghanistan
            refuse by terrain: move 1 bomber from India to Kazakh via Afghanistan
            refuse by terrain: move 1 tank from India to Himalaya
            move 1 tank, 1 bomber from India to Kazakh
            expect count of uk units in Kazakh is 2
        """)

    def test_in_classic_the_first_to_enter_pays_3_and_takes_it(self):
        on("classic").play("""
            given phase is combat-move
            given germany has 1 infantry, 2 tank in Western Europe
            refuse by neutrals: move 1 tank from Western Europe to Gibraltar via Spain
            move 1 infantry from Western Europe to Spain
            expect cash of germany is 29 and holder of Spain is germany
            move 1 tank from Western Europe to Spain
            refuse by neutrals: move 1 tank from Spain to Gibraltar
            expect cash of germany is 29 and income of germany is 32
        """)

    def test_in_classic_flying_over_costs_as_much(self):
        on("classic").play("""
            given phase is combat-move
            given germany has 1 fighter in Western Europe
            given uk has 1 infantry in Gibraltar
            move 1 fighter from Western Europe to Gibraltar via Spain
            expect cash of germany is 29 and holder of Spain is germany
        """)

    def test_in_classic_a_flight_avoids_a_neutral_unless_it_is_named(self):
        on("classic").play("""
            given phase is combat-move
            given germany has 1 fighter in Western Europe
            given uk has 1 infantry in Gibraltar
            move 1 fighter from Western Europe to Gibraltar
            expect cash of germany is 32 and holder of Spain is nobody
        """)

    @pytest.mark.parametrize(("phase", "cash"), [("noncombat-move", 30), ("combat-move", 2)])
    def test_in_classic_it_takes_a_combat_move_and_the_money(self, phase, cash):
        on("classic").play(f"""
            given phase is {phase}
            given cash of germany is {cash}
            given germany has 1 infantry, 1 bomber in Western Europe
            refuse by neutrals: move 1 infantry from Western Europe to Spain
            refuse by neutrals: move 1 bomber from Western Europe to Germany via Switzerland
        """)

    def test_in_classic_a_violated_neutral_is_an_ordinary_territory(self):
        on("classic").play("""
            given nation is uk
            given phase is combat-move
            given germany holds Spain
            given uk has 1 tank in Gibraltar
            move 1 tank from Gibraltar to Western Europe via Spain
            expect cash of uk is 30 and holder of Spain is uk
        """)


class TestShips:
    @alike
    def test_they_sail_two_zones_and_keep_to_the_sea(self, edition):
        on(edition).play("""
            given phase is noncombat-move
            given germany has 2 battleship in $baltic
            refuse by units: move 1 battleship from $baltic to $west_med
            refuse by terrain: move 1 battleship from $baltic to Germany
            move 1 battleship from $baltic to $arctic
            expect count of battleship in $arctic is 1
        """)

    @alike
    def test_a_warship_stops_them(self, edition):
        on(edition).play("""
            given phase is combat-move
            given germany has 2 battleship in $baltic
            given uk has 1 carrier in $north_sea
            refuse by sea-movement: move 1 battleship from $baltic to $arctic
            move 1 battleship from $baltic to $north_sea
            refuse by sea-movement: move 1 battleship from $north_sea to $arctic
        """)

    @alike
    def test_a_noncombat_move_cannot_enter_a_hostile_zone(self, edition):
        on(edition).play("""
            given phase is noncombat-move
            given germany has 1 battleship in $baltic
            given uk has 1 carrier in $north_sea
            refuse by sea-movement: move 1 battleship from $baltic to $north_sea
        """)

    @everywhere
    @pytest.mark.parametrize("picket", ["submarine", "transport"])
    def test_submarines_and_transports_block_until_anniversary(self, edition, picket):
        verdict = "refuse by sea-movement:" * (edition in OLD)
        on(edition).play(f"""
            given phase is noncombat-move
            given germany has 1 battleship in $baltic
            given uk has 1 {picket} in $north_sea
            {verdict} move 1 battleship from $baltic to $arctic
            expect count of battleship in $arctic is {int(edition in NEW)}
        """)

    @everywhere
    @pytest.mark.parametrize("phase", ["combat-move", "noncombat-move"])
    def test_a_submarine_slips_past_a_battleship_except_in_classic(self, edition, phase):
        on(edition).play(f"""
            given phase is {phase}
            given germany has 1 submarine in $baltic
            given uk has 1 battleship in $north_sea
            {"given uk has 1 transport in $arctic" * (phase == "combat-move")}
            {"refuse by sea-movement:" * (edition == "classic")} move 1 sub from $baltic to $arctic
            expect count of submarine in $arctic is {int(edition in LATER)}
        """)

    @under(*LATER)
    def test_a_destroyer_stops_a_submarine(self, edition):
        on(edition).play("""
            given phase is combat-move
            given germany has 1 submarine in $baltic
            given uk has 1 destroyer in $north_sea
            refuse by sea-movement: move 1 submarine from $baltic to $arctic
            move 1 submarine from $baltic to $north_sea
            end phase
            refuse ignore $north_sea
        """)

    @under(*REVISED)
    def test_in_revised_a_submarine_that_stops_among_enemies_must_fight(self, edition):
        on(edition).play("""
            given phase is combat-move
            given germany has 2 submarine in $baltic
            given uk has 2 transport in $north_sea
            move 1 submarine from $baltic to $north_sea
            end phase
            refuse ignore $north_sea
            end phase; roll 6; roll 1, 1
            refuse by running-deep: move 1 submarine from $baltic to $north_sea
        """)

    @under(*NEW)
    def test_a_submarine_may_end_a_noncombat_move_among_enemies(self, edition):
        on(edition).play("""
            given phase is noncombat-move
            given germany has 1 submarine in $baltic
            given uk has 1 battleship in $north_sea
            move 1 submarine from $baltic to $north_sea
            end turn
            expect count of units in $north_sea is 2
        """)

    @under(*REVISED)
    def test_a_submerged_submarine_does_not_block_until_it_surfaces(self, edition):
        on(edition).play("""
            given phase is combat-move
            given germany has 1 fighter in $norway
            given germany has 2 transport in $baltic
            given uk has 1 submarine in $north_sea
            move 1 fighter from $norway to $north_sea
            end phase
            fight $north_sea; roll 6; uk: submerge
            end phase
            move 1 transport from $baltic to $arctic
            end turn
            end turn
            end turn
            end turn
            end turn
            skip to noncombat-move
            refuse by sea-movement: move 1 transport from $baltic to $arctic
        """)

    @under(*LATER)
    def test_ships_that_begin_among_enemies_may_leave_in_the_combat_move(self, edition):
        on(edition).play("""
            given phase is combat-move
            given germany has 1 destroyer in $north_sea
            given uk has 1 battleship in $north_sea
            move 1 destroyer from $north_sea to $baltic
            end turn
            expect count of destroyer in $baltic is 1
        """)

    @alike_after_classic
    def test_ships_that_stay_among_enemies_fight(self, edition):
        on(edition).play("""
            given phase is combat-move
            given germany has 1 destroyer in $north_sea
            given uk has 1 destroyer in $north_sea
            skip to noncombat-move; roll 1; roll 6
            expect count of uk units in $north_sea is 0
            refuse by one-move: move 1 destroyer from $north_sea to $baltic
        """)


class TestCanals:
    @everywhere
    @pytest.mark.parametrize(
        ("facts", "is_open"),
        [
            ("germany holds Egypt", False),
            ("germany holds $jordan", False),
            ("germany holds Egypt\ngiven japan holds $jordan", True),
        ],
        ids=["west bank", "east bank", "both, with an ally"],
    )
    def test_suez_needs_both_banks(self, edition, facts, is_open):
        on(edition).play(f"""
            given phase is noncombat-move
            given {facts}
            given germany has 1 submarine in $east_med
            {"refuse by canals:" * (not is_open)} move 1 submarine from $east_med to $red_sea
            expect count of submarine in $red_sea is {int(is_open)}
        """)

    @under(*NEW)
    def test_a_canal_is_shut_in_the_turn_it_is_taken(self, edition):
        on(edition).play("""
            given phase is noncombat-move
            given germany holds Egypt
            given germany took $jordan
            given germany has 1 battleship in $east_med
            refuse by canals: move 1 battleship from $east_med to $red_sea
        """)

    @everywhere
    @pytest.mark.parametrize(("nation", "is_open"), [("uk", True), ("japan", False)])
    def test_panama_is_open_to_the_side_that_holds_it(self, edition, nation, is_open):
        on(edition).play(f"""
            given nation is {nation}
            given phase is noncombat-move
            given {nation} has 1 carrier in $off_panama
            {"refuse by canals:" * (not is_open)} move 1 carrier from $off_panama to $caribbean
            expect count of carrier in $caribbean is {int(is_open)}
        """)

    @alike
    def test_aircraft_fly_over_a_shut_canal(self, edition):
        on(edition).play("""
            given phase is combat-move
            given germany has 1 bomber in Libya
            given uk has 1 transport in $red_sea
            move 1 bomber from Libya to $red_sea via $central_med, $east_med
            expect count of bomber in $red_sea is 1
        """)

    @under(*NEW)
    def test_the_turkish_straits_may_be_closed_to_ships(self, edition):
        script = """
            given phase is noncombat-move
            given germany has 1 cruiser in $central_med
            given germany has 1 destroyer in SZ 16
            {0} move 1 cruiser from $central_med to SZ 16
            {0} move 1 destroyer from SZ 16 to $central_med
            expect count of cruiser in SZ 16 is {1}
        """
        on(edition).play(script.format("", 1))
        on(edition, "closed-straits").play(script.format("refuse by closed-straits:", 0))


class TestTransports:
    @under("classic", "revised", "anniversary")
    @pytest.mark.parametrize(
        ("load", "in_classic", "later"),
        [
            ("2 infantry", True, True),
            ("1 tank", True, True),
            ("1 aa-gun", True, True),
            ("1 infantry, 1 tank", False, True),
            ("1 infantry, 1 aa-gun", False, True),
            ("3 infantry", False, False),
            ("2 tank", False, False),
            ("1 tank, 1 aa-gun", False, False),
        ],
    )
    def test_loads(self, edition, load, in_classic, later):
        fits = in_classic if edition == "classic" else later
        on(edition).play(f"""
            given phase is noncombat-move
            given germany has {load} in Germany
            given germany has 1 transport in $baltic
            {"refuse by holds:" * (not fits)} move {load} from Germany to $baltic
            expect count of land units in $baltic is {"at least 1" if fits else 0}
        """)

    @alike_after_classic
    def test_loads_are_rearranged_to_fit_what_boards_together(self, edition):
        on(edition).play("""
            given phase is noncombat-move
            given germany has 3 infantry, 1 artillery, 1 tank in Germany
            given germany has 2 transport in $baltic
            refuse move 1 factory from Germany to $baltic
            move 2 infantry, 1 artillery, 1 tank from Germany to $baltic
            refuse by holds: move 1 infantry from Germany to $baltic
        """)

    @alike
    def test_a_transport_loads_on_its_way_and_stops_when_it_unloads(self, edition):
        on(edition).play("""
            given phase is noncombat-move
            given germany has 1 infantry in Germany
            given germany has 1 infantry in $norway
            given germany holds UK
            given germany has 1 transport in $baltic
            move 1 infantry from Germany to $baltic
            move 1 transport from $baltic to $north_sea
            move 1 infantry from $norway to $north_sea
            move 2 infantry from $north_sea to UK
            refuse by one-move: move 1 transport from $north_sea to $baltic
            refuse move 1 infantry from UK to $north_sea
        """)

    @alike
    def test_boarding_and_landing_take_a_tanks_whole_move(self, edition):
        on(edition).play("""
            given phase is noncombat-move
            given germany has 1 tank in $france
            given germany has 1 tank in $norway
            given germany has 2 transport in $baltic
            move 1 tank from $france to Germany
            refuse by cargo: move 1 tank from Germany to $baltic
            move 1 tank from $norway to $baltic
            move 1 tank from $baltic to Germany
            refuse move 2 tank from Germany to $france
        """)

    @everywhere
    def test_only_classic_unloads_into_two_territories(self, edition):
        on(edition).play(f"""
            given phase is noncombat-move
            given germany has 1 transport, 2 infantry in $baltic
            move 1 infantry from $baltic to Germany
            {"refuse by one-beach:" * (edition in LATER)} move 1 infantry from $baltic to $norway
            expect count of infantry in $baltic is {int(edition in LATER)}
        """)

    @everywhere
    def test_no_transport_assaults_two_territories(self, edition):
        on(edition).play("""
            given nation is uk
            given phase is combat-move
            given uk has 1 transport, 2 infantry in $baltic
            move 1 infantry from $baltic to $norway
            refuse move 1 infantry from $baltic to Germany
            move 1 infantry from $baltic to $norway
            expect count of uk infantry in $norway is 2
        """)

    @alike
    def test_a_transport_that_has_unloaded_takes_no_second_load(self, edition):
        on(edition).play("""
            given phase is noncombat-move
            given germany has 4 infantry in Germany
            given germany has 1 transport in $baltic
            move 2 infantry from Germany to $norway via $baltic
            refuse by cargo: move 2 infantry from Germany to $norway via $baltic
        """)

    @alike
    def test_no_loading_in_a_hostile_zone(self, edition):
        on(edition).play("""
            given phase is combat-move
            given germany has 1 infantry in Germany
            given germany has 1 transport in $baltic
            given uk has 1 battleship in $baltic
            refuse by cargo: move 1 infantry from Germany to $baltic
        """)

    @under(*NEW)
    def test_an_enemy_submarine_does_not_hinder_loading(self, edition):
        on(edition).play("""
            given phase is noncombat-move
            given germany has 1 infantry in Germany
            given germany has 1 transport in $baltic
            given uk has 1 submarine in $baltic
            move 1 infantry from Germany to $norway via $baltic
            expect count of infantry in $norway is 1
        """)

    @everywhere
    def test_no_landing_on_enemy_land_in_the_noncombat_move(self, edition):
        on(edition).play("""
            given phase is noncombat-move
            given germany has 1 transport, 1 infantry in $baltic
            refuse by land-movement: move 1 infantry from $baltic to Karelia
            end turn
            expect count of infantry in $baltic is 1
        """)

    @everywhere
    def test_an_allys_transport_takes_three_turns(self, edition):
        to_usa = "end turn\n" * 2
        to_uk = "end turn\n" * (4 if edition == "anniversary" else 3)
        on(edition).play(f"""
            given nation is uk
            given phase is noncombat-move
            given uk holds $norway
            given uk has 1 infantry in UK
            given usa has 1 transport in $north_sea
            move 1 infantry from UK to $north_sea
            refuse move 1 transport from $north_sea to $baltic
            refuse by cargo: move 1 infantry from $north_sea to $norway
            {to_usa}
            skip to noncombat-move
            move 1 transport from $north_sea to $baltic
            refuse move 1 infantry from $baltic to $norway
            {to_uk}
            skip to noncombat-move
            move 1 infantry from $baltic to $norway
            expect count of uk infantry in $norway is 1
        """)

    def test_in_1942_a_gun_already_aboard_sails_with_an_attack(self):
        on("1942-2e").play("""
            given phase is combat-move
            given germany has 1 transport, 1 infantry, 1 aa-gun in SZ 5
            given germany has 1 aa-gun in Germany
            given germany has 1 transport in SZ 6
            move 1 transport from SZ 6 to SZ 5
            refuse by land-movement: move 1 aa-gun from Germany to SZ 5
            move 1 transport, 1 aa-gun from SZ 5 to SZ 6
            move 1 infantry from SZ 6 to UK
            refuse move 1 aa-gun from SZ 6 to UK
            expect count of aa-gun in SZ 6 is 1
        """)


class TestAircraft:
    @alike
    def test_range_is_shared_between_the_attack_and_the_way_home(self, edition):
        on(edition).play("""
            given phase is combat-move
            given germany holds Persia
            given germany has 2 fighter, 1 bomber in Persia
            given ussr has 1 infantry in Novosibirsk
            given ussr has 1 infantry in Evenki
            refuse by aircraft: move 1 fighter from Persia to Evenki via Kazakh, Novosibirsk
            move 1 bomber from Persia to Evenki via Kazakh, Novosibirsk
            move 1 fighter from Persia to Novosibirsk via Kazakh
            end phase
            fight Evenki; roll 1; roll 6
            fight Novosibirsk; roll 1; roll 6
            end phase
            refuse move 1 fighter from Novosibirsk to Ukraine
            move 1 fighter from Novosibirsk to Persia
            move 1 bomber from Evenki to Persia
            expect holder of Evenki is ussr and holder of Novosibirsk is ussr
        """)

    @alike
    def test_they_cannot_land_on_this_turns_conquest(self, edition):
        on(edition).play("""
            given phase is noncombat-move
            given germany holds Persia
            given germany took Evenki
            given germany has 1 fighter in Persia
            refuse by aircraft: move 1 fighter from Persia to Evenki
        """)

    @alike
    def test_they_may_land_with_an_ally(self, edition):
        on(edition).play("""
            given nation is uk
            given phase is noncombat-move
            given uk has 1 fighter in India
            move 1 fighter from India to Russia
            end turn
            expect count of uk fighter in Russia is 1
        """)

    @alike
    def test_one_left_over_its_battle_flies_home_when_the_phase_ends(self, edition):
        on(edition).play("""
            given phase is combat-move
            given germany has 1 fighter, 1 infantry in Libya
            given uk has 1 infantry in Egypt
            move 1 fighter, 1 infantry from Libya to Egypt
            end phase
            fight Egypt; roll 1, 1; roll 6
            end turn
            expect count of fighter in Egypt is 0 and count of fighter in Libya is 1
        """)

    @alike
    def test_an_island_and_its_zone_are_two_spaces(self, edition):
        on(edition).play("""
            given nation is japan
            given phase is combat-move
            given japan holds Wake Island
            given japan has 2 fighter, 1 bomber in Wake Island
            given usa has 1 infantry in Hawaii
            given usa has 1 transport in $off_hawaii
            refuse by aircraft: move 1 fighter from Wake Island to Hawaii
            move 1 bomber from Wake Island to Hawaii
            move 1 fighter from Wake Island to $off_hawaii
        """)

    @alike
    def test_a_carrier_holds_two_fighters_of_any_ally(self, edition):
        on(edition).play("""
            given nation is usa
            given phase is noncombat-move
            given usa has 2 fighter in Western US
            given uk has 1 carrier, 1 fighter in $off_wake
            given japan holds Wake Island
            refuse by aircraft: move 2 fighter from Western US to $off_wake
            move 1 fighter from Western US to $off_wake
            end turn
            expect count of fighter in $off_wake is 2
        """)

    @alike
    def test_a_bomber_cannot_land_on_a_carrier(self, edition):
        on(edition).play("""
            given nation is usa
            given phase is noncombat-move
            given usa has 1 bomber in Hawaii
            given usa has 1 carrier in $off_hawaii
            move 1 bomber from Hawaii to $off_hawaii
            end turn
            expect count of bomber in $off_hawaii is 0 and count of bomber in Hawaii is 1
        """)

    @alike
    def test_fighters_may_count_on_a_carrier_that_has_yet_to_come(self, edition):
        on(edition).play("""
            given nation is usa
            given phase is combat-move
            given usa has 3 fighter in Hawaii
            given usa has 1 carrier in $off_midway
            given japan holds Wake Island
            given japan has 1 infantry in Wake Island
            refuse by aircraft: move 3 fighter from Hawaii to Wake Island
            move 2 fighter from Hawaii to Wake Island
            end phase
            fight Wake Island; roll 1, 6; roll 6
            end phase
            move 1 carrier from $off_midway to $off_wake
            move 2 fighter from Wake Island to $off_wake
            end turn
            expect count of usa fighter in $off_wake is 2
        """)

    @alike_after_classic
    def test_a_carrier_that_fighters_count_on_cannot_sail_away(self, edition):
        on(edition).play("""
            given nation is usa
            given phase is combat-move
            given usa has 1 fighter in Hawaii
            given usa has 1 carrier in $off_hawaii
            given japan holds Wake Island
            given japan has 1 infantry in Wake Island
            given japan has 1 destroyer in $off_midway
            move 1 fighter from Hawaii to Wake Island
            refuse by aircraft: move 1 carrier from $off_hawaii to $off_midway
        """)

    @alike_after_classic
    def test_an_allys_fighter_is_cargo_in_an_attack_and_sinks_with_the_carrier(self, edition):
        on(edition).play("""
            given nation is uk
            given phase is combat-move
            given uk has 1 carrier in $north_sea
            given usa has 1 fighter in $north_sea
            given germany has 1 battleship in $baltic
            move 1 carrier from $north_sea to $baltic
            expect count of usa fighter in $baltic is 1
            end phase
            fight $baltic
            waits for 1 die
            roll 6; roll 1
            end turn
            expect count of usa fighter anywhere is 0
        """)

    @everywhere
    def test_fighters_whose_carrier_sinks_fly_one_space_except_in_classic(self, edition):
        on(edition).play(f"""
            given phase is combat
            given germany has 1 battleship in $north_sea
            given uk has 1 carrier, 1 fighter in $north_sea
            given uk holds $norway
            given germany holds UK
            fight $north_sea; roll 1; uk: lose 1 carrier; roll 1, 1
            end turn
            expect count of uk fighter anywhere is {int(edition in LATER)}
            expect count of uk fighter in $north_sea is 0
        """)

    @alike_after_classic
    def test_a_fighter_may_count_on_a_carrier_that_a_battle_will_let_through(self, edition):
        on(edition).play("""
            given nation is usa
            given phase is combat-move
            given usa has 1 fighter in Hawaii
            given usa has 1 carrier, 1 battleship in $off_midway
            given japan holds Wake Island
            given japan has 1 infantry in Wake Island
            given japan has 1 destroyer in $off_wake
            move 1 battleship from $off_midway to $off_wake
            move 1 fighter from Hawaii to Wake Island
            expect count of fighter in Wake Island is 1
        """)

    @alike_after_classic
    def test_a_fighter_is_lost_if_the_carrier_it_counted_on_is_sunk(self, edition):
        on(edition).play("""
            given nation is usa
            given phase is combat-move
            given usa has 1 fighter in Hawaii
            given usa has 1 carrier in $off_hawaii
            given japan holds Wake Island
            given japan has 1 infantry in Wake Island
            given japan has 1 destroyer in $off_wake
            move 1 fighter from Hawaii to Wake Island
            move 1 carrier from $off_hawaii to $off_wake
            end turn; roll 6; roll 1; roll 1; roll 6
            expect count of usa units anywhere except factory is 0
        """)

    @alike_after_classic
    def test_a_carrier_adds_nothing_to_its_own_fighters_range(self, edition):
        on(edition).play("""
            given phase is noncombat-move
            given germany has 1 carrier, 1 fighter in $baltic
            given germany holds Gibraltar
            move 1 carrier, 1 fighter from $baltic to $biscay
            refuse move 1 fighter from $biscay to Libya via $france, $west_med, $central_med
            move 1 fighter from $biscay to Germany via $france
            expect count of fighter in Germany is 1
        """)

    @alike_after_classic
    def test_a_defender_whose_carrier_sinks_may_reach_another(self, edition):
        on(edition).play("""
            given nation is japan
            given phase is combat
            given japan has 1 battleship in $off_wake
            given japan holds Wake Island
            given usa has 1 carrier, 2 fighter in $off_wake
            given uk has 1 carrier, 1 fighter in $off_hawaii
            fight $off_wake; roll 1; usa: lose 1 carrier; roll 1, 1, 1
            end turn
            expect count of usa fighter in $off_hawaii is 1 and count of usa fighter anywhere is 1
        """)

    def test_in_classic_they_may_reach_an_island_in_their_zone(self):
        on("classic").play("""
            given nation is japan
            given phase is combat
            given japan has 1 battleship in $off_hawaii
            given usa has 1 carrier, 1 fighter in $off_hawaii
            fight $off_hawaii; roll 1; usa: lose 1 carrier; roll 1, 1
            end turn
            expect count of usa fighter in Hawaii is 1
        """)


class TestFlyingOverGuns:
    FLIGHT = """
        given phase is {phase}
        given germany holds Persia{airfield}
        given germany has 2 fighter in Persia
        given ussr has 1 aa-gun in Kazakh
        {target}
        move 2 fighter from Persia to Novosibirsk via Kazakh{dice}
        expect count of fighter in Novosibirsk is {left}
    """

    @everywhere
    def test_in_the_combat_move(self, edition):
        dice, left = ("; roll 1, 2", 1) if edition in OLD else ("", 2)
        target = "given ussr has 1 infantry in Novosibirsk"
        facts = {"phase": "combat-move", "airfield": "", "target": target}
        on(edition).play(self.FLIGHT.format(**facts, dice=dice, left=left))

    @everywhere
    def test_in_the_noncombat_move(self, edition):
        dice, left = ("; roll 1, 2", 1) if edition == "revised" else ("", 2)
        facts = {"phase": "noncombat-move", "airfield": ", Novosibirsk", "target": ""}
        on(edition).play(self.FLIGHT.format(**facts, dice=dice, left=left))

    @under(*OLD)
    @pytest.mark.parametrize("guarded", ["Kazakh", "Caucasus"])
    def test_with_no_route_named_they_fly_around_a_gun_if_that_is_no_longer(self, edition, guarded):
        on(edition).play(f"""
            given phase is combat-move
            given germany has 1 fighter in Persia
            given ussr has 1 aa-gun in {guarded}
            given ussr has 1 infantry in Russia
            move 1 fighter from Persia to Russia
            expect count of fighter in Russia is 1
        """)
