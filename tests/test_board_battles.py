"""Battles, landings and raids as they are fought on the board."""

import pytest

from scripts import NEW, OLD, REVISED, alike, alike_after_classic, everywhere, on, under

pytestmark = pytest.mark.usefixtures("player")


class TestLandBattles:
    @alike
    def test_allies_defend_together_and_share_the_losses(self, edition):
        on(edition).play("""
            given phase is combat-move
            given germany has 2 tank in Libya
            given uk has 1 infantry in Egypt
            given usa has 1 infantry, 1 fighter in Egypt
            move 2 tank from Libya to Egypt
            end phase
            fight Egypt; roll 1, 6; lose 1 usa infantry
            waits for 3 dice
            roll 2, 2, 2
            expect count of uk infantry in Egypt is 1 and count of usa infantry in Egypt is 0
            expect count of tank anywhere is 0 and holder of Egypt is uk
        """)

    @under(*OLD)
    def test_each_defender_keeps_its_own_technology(self, edition):
        on(edition).play(f"""
            given nation is germany
            given phase is combat-move
            given usa has {"jet-power" if edition == "classic" else "jet-fighters"}
            given germany has 2 infantry in Libya
            given uk has 1 fighter in Egypt
            given usa has 1 fighter in Egypt
            move 2 infantry from Libya to Egypt
            end phase
            fight Egypt; roll 6, 6; roll 5, 5; retreat
            expect count of infantry anywhere is 1
        """)

    @alike
    def test_an_ally_in_the_zone_does_not_join_an_attack(self, edition):
        on(edition).play("""
            given nation is uk
            given phase is combat-move
            given uk has 1 battleship in $north_sea
            given usa has 1 battleship in $baltic
            given germany has 1 carrier in $baltic
            move 1 battleship from $north_sea to $baltic
            end phase
            fight $baltic
            waits for 1 die
            roll 4; roll 6
            expect count of battleship in $baltic is 2 and count of carrier in $baltic is 0
        """)

    @alike
    def test_aircraft_alone_take_nothing(self, edition):
        on(edition).play("""
            given phase is combat-move
            given germany has 1 infantry, 1 fighter in Libya
            given uk has 1 infantry in Egypt
            move 1 infantry, 1 fighter from Libya to Egypt
            end phase
            fight Egypt; roll 1, 1; roll 1; germany: lose 1 infantry
            expect holder of Egypt is uk and count of infantry in Egypt is 0
        """)

    @alike
    def test_when_both_sides_fall_the_holder_stays(self, edition):
        on(edition).play("""
            given phase is combat-move
            given germany has 1 tank in Libya
            given uk has 1 infantry in Egypt
            move 1 tank from Libya to Egypt
            skip to noncombat-move; roll 1; roll 1
            expect holder of Egypt is uk and count of units in Egypt is 0
        """)

    @everywhere
    def test_the_factory_is_captured_and_the_gun_too_until_1942(self, edition):
        on(edition).play(f"""
            given phase is combat-move
            given germany has 2 tank in Libya
            given uk has 1 infantry, 1 aa-gun, 1 factory in Egypt
            move 2 tank from Libya to Egypt
            end phase
            fight Egypt; roll 1, 6; {"lose 1 infantry;" * (edition == "1942-2e")} roll 6
            expect holder of Egypt is germany and count of uk units in Egypt is 0
            expect count of germany factory in Egypt is 1
            expect count of germany aa-gun in Egypt is {int(edition != "1942-2e")}
        """)

    @everywhere
    def test_a_lone_gun_even_an_allys_fires_before_it_is_overrun(self, edition):
        on(edition).play("""
            given phase is combat-move
            given germany has 1 tank, 1 fighter in Libya
            given usa has 1 aa-gun in Egypt
            move 1 tank, 1 fighter from Libya to Egypt
            skip to noncombat-move; roll 1
            expect holder of Egypt is germany and count of fighter anywhere is 0
        """)

    @everywhere
    def test_a_retreat_goes_all_together_to_where_an_attacker_came_from(self, edition):
        on(edition).play("""
            given phase is combat-move
            given germany holds Persia, Russia, Novosibirsk
            given germany has 1 infantry, 1 fighter in Persia
            given germany has 1 tank in Russia
            given ussr has 2 infantry in Kazakh
            move 1 infantry, 1 fighter from Persia to Kazakh
            move 1 tank from Russia to Kazakh
            end phase
            refuse fight Kazakh; roll 6, 6, 6; roll 6, 6; retreat to Novosibirsk
            refuse fight Kazakh; roll 6, 6, 6; roll 6, 6; retreat 1 tank to Russia
            fight Kazakh; roll 6, 6, 6; roll 6, 6; retreat to Persia
            expect count of infantry in Persia is 1 and count of tank in Persia is 1
            end phase
            refuse by one-move: move 1 tank from Persia to Russia
            move 1 fighter from Kazakh to Novosibirsk
        """)

    @alike
    def test_a_tank_may_retreat_into_the_territory_that_it_blitzed(self, edition):
        on(edition).play("""
            given phase is combat-move
            given germany holds Persia
            given germany has 1 tank in Persia
            given ussr has 1 infantry in Novosibirsk
            move 1 tank from Persia to Novosibirsk via Kazakh
            end phase
            refuse fight Novosibirsk; roll 6; roll 6; retreat to Persia
            fight Novosibirsk; roll 6; roll 6; retreat to Kazakh
            expect count of tank in Kazakh is 1
        """)

    @alike
    def test_a_battle_can_be_neither_ignored_nor_reinforced(self, edition):
        on(edition).play("""
            given phase is combat-move
            given germany has 2 infantry in Libya
            given uk has 1 infantry in Egypt
            move 1 infantry from Libya to Egypt
            end phase
            refuse ignore Egypt
            refuse by turn: move 1 infantry from Libya to Egypt
            end turn
            waits for 1 die
            roll 1; roll 6
            expect holder of Egypt is germany
        """)


class TestSeaBattles:
    @everywhere
    def test_cargo_does_not_fight_and_sinks_with_its_ship(self, edition):
        on(edition).play(f"""
            given phase is combat-move
            given germany has 1 fighter in Germany
            given uk has 1 transport, 2 infantry in $baltic
            move 1 fighter from Germany to $baltic
            end phase
            fight $baltic{"; roll 1; roll 6" * (edition in OLD)}
            expect count of uk units anywhere except factory is 0
        """)

    @under(*OLD)
    def test_of_two_transports_the_empty_one_is_lost(self, edition):
        on(edition).play("""
            given phase is combat-move
            given germany has 1 fighter in Germany
            given uk has 2 transport, 2 infantry in $baltic
            move 1 fighter from Germany to $baltic
            end phase
            fight $baltic; roll 1; uk: lose 1 transport; roll 1, 1
            expect count of transport in $baltic is 1 and count of infantry in $baltic is 2
        """)

    @alike_after_classic
    def test_a_fleet_that_began_among_enemies_has_nowhere_to_retreat_to(self, edition):
        on(edition).play("""
            given phase is combat
            given germany has 1 destroyer in $baltic
            given uk has 1 destroyer in $baltic
            refuse fight $baltic; roll 6; roll 6; retreat
        """)

    @everywhere
    def test_a_zone_cleared_in_battle_is_open_in_the_noncombat_move(self, edition):
        on(edition).play("""
            given phase is combat-move
            given germany has 1 battleship, 1 transport in $baltic
            given uk has 1 carrier in $north_sea
            move 1 battleship from $baltic to $north_sea
            skip to noncombat-move; roll 1; roll 6
            refuse by one-move: move 1 battleship from $north_sea to $arctic
            move 1 transport from $baltic to $arctic
        """)

    @alike
    def test_a_fleet_retreats_with_its_cargo(self, edition):
        on(edition).play("""
            given phase is combat-move
            given germany has 1 battleship, 1 transport, 2 infantry in $baltic
            given uk has 1 carrier in $north_sea
            move 1 battleship, 1 transport from $baltic to $north_sea
            move 2 infantry from $north_sea to UK
            end phase
            fight $north_sea; roll 6; roll 6; retreat to $baltic
            end phase
            expect count of infantry in $baltic is 2 and holder of UK is uk
            refuse move 2 infantry from $baltic to Germany
        """)

    @alike_after_classic
    def test_a_damaged_battleship_is_whole_after_the_battle(self, edition):
        on(edition).play("""
            given phase is combat
            given germany has 1 battleship in $baltic
            given uk has 1 destroyer in $baltic
            fight $baltic; roll 1; roll 1
            expect count of battleship in $baltic is 1 and count of damaged units in $baltic is 0
        """)

    def test_in_classic_a_defending_submarine_withdraws_to_a_free_zone(self):
        on("classic").play("""
            given phase is combat
            given germany has 1 fighter in $north_sea
            given germany has 1 transport in $baltic
            given uk has 1 submarine in $north_sea
            refuse fight $north_sea; roll 6; uk: submerge to $baltic
            fight $north_sea; roll 6; uk: submerge to $arctic
            expect count of uk submarine in $arctic is 1
        """)

    def test_in_classic_a_cornered_submarine_stays(self):
        on("classic").play("""
            given phase is combat
            given germany has 1 fighter in $baltic
            given germany has 1 transport in $north_sea
            given uk has 1 submarine in $baltic
            refuse fight $baltic; roll 6; uk: submerge
            fight $baltic; roll 6; roll 1
            expect count of submarine anywhere is 0
        """)

    def test_in_classic_an_attacking_submarine_goes_back_without_the_fleet(self):
        on("classic").play("""
            given phase is combat-move
            given germany has 1 submarine, 1 battleship in $baltic
            given uk has 1 transport in $north_sea
            move 1 submarine, 1 battleship from $baltic to $north_sea
            end phase
            fight $north_sea; roll 6; roll 6; roll 6; germany: submerge; roll 1; roll 6
            expect count of submarine in $baltic is 1 and count of battleship in $north_sea is 1
        """)

    @under(*NEW)
    def test_submarines_and_transports_may_be_ignored(self, edition):
        on(edition).play("""
            given phase is combat-move
            given germany has 1 destroyer in $baltic
            given uk has 1 submarine, 1 transport in $north_sea
            move 1 destroyer from $baltic to $north_sea
            end phase
            ignore $north_sea
            end turn
            expect count of units in $north_sea is 3
        """)


class TestLandings:
    ASSAULT = """
        given nation is uk
        given phase is combat-move
        given uk has 2 battleship, 1 transport, 1 infantry in $north_sea
        given germany has 2 infantry in $norway
    """

    @everywhere
    def test_bombardment_and_whether_its_victims_fire_back(self, edition):
        shots, replies = (1 if edition in NEW else 2), (1 if edition in REVISED else 2)
        on(edition).play(f"""{self.ASSAULT}
            move 1 infantry from $north_sea to $norway
            end phase
            fight $norway
            waits for roll {shots} di
            roll 4{", 5" * (shots - 1)}; roll 1
            waits for roll {replies} di
            roll 6{", 6" * (replies - 1)}
            expect holder of $norway is uk
            end phase
            refuse by one-move: move 2 battleship from $north_sea to $arctic
        """)

    @everywhere
    def test_the_sea_battle_comes_first_and_rules_out_bombardment(self, edition):
        on(edition).play(f"""{self.ASSAULT}
            given germany has 1 carrier in $baltic
            move 2 battleship, 1 transport from $north_sea to $baltic
            move 1 infantry from $baltic to $norway
            end phase
            fight $norway; roll 1, 6; roll 6
            expect count of carrier anywhere is 0
            waits for 1 infantry
            roll 6; roll 1, 1
            expect count of germany infantry in $norway is 2
        """)

    @alike
    def test_troops_go_down_with_a_transport_sunk_before_they_land(self, edition):
        on(edition).play("""
            given nation is uk
            given phase is combat-move
            given uk has 1 carrier, 1 transport, 2 infantry in $north_sea
            given germany has 2 battleship in $baltic
            move 1 carrier, 1 transport from $north_sea to $baltic
            move 2 infantry from $baltic to $norway
            expect holder of $norway is germany
            end turn; roll 6; roll 1, 1
            expect holder of $norway is germany and count of infantry anywhere is 0
        """)

    @alike
    def test_those_who_came_overland_fight_on_when_the_landing_is_sunk(self, edition):
        on(edition).play("""
            given phase is combat-move
            given germany has 1 carrier, 1 transport, 2 infantry in $central_med
            given germany has 1 tank in Libya
            given uk has 2 battleship in $east_med
            given uk has 1 infantry in Egypt
            move 1 carrier, 1 transport from $central_med to $east_med
            move 2 infantry from $east_med to Egypt
            move 1 tank from Libya to Egypt
            end phase
            fight Egypt; roll 6; roll 1, 1
            waits for 1 die
            roll 6; roll 6; retreat to Libya
            expect count of tank in Libya is 1 and count of germany infantry anywhere is 0
        """)

    @under(*OLD)
    def test_a_landing_goes_ahead_once_the_defending_submarine_has_slipped_away(self, edition):
        on(edition).play("""
            given phase is combat-move
            given germany has 1 battleship, 1 transport, 1 tank in $central_med
            given uk has 1 submarine in $east_med
            move 1 battleship, 1 transport from $central_med to $east_med
            move 1 tank from $east_med to Egypt
            end phase
            fight $east_med; roll 6; roll 6; uk: submerge
            end phase
            expect holder of Egypt is germany and count of submarine anywhere is 1
        """)

    @alike_after_classic
    def test_aircraft_may_leave_a_landing_that_has_no_overland_force(self, edition):
        on(edition).play("""
            given phase is combat-move
            given germany has 1 transport, 1 infantry in $east_med
            given germany has 1 fighter in Libya
            given uk has 1 infantry in Egypt
            move 1 infantry from $east_med to Egypt
            move 1 fighter from Libya to Egypt
            end phase
            fight Egypt; roll 6, 6; roll 6; retreat; roll 6; roll 1
            end turn
            expect count of fighter in Libya is 1 and count of germany infantry anywhere is 0
        """)

    @alike
    def test_an_empty_coast_falls_without_dice(self, edition):
        on(edition).play("""
            given nation is uk
            given phase is combat-move
            given uk has 1 battleship, 1 transport, 1 tank in $north_sea
            move 1 tank from $north_sea to $norway
            skip to noncombat-move
            expect holder of $norway is uk
        """)

    @everywhere
    def test_troops_go_back_to_no_ship_and_others_retreat_as_the_edition_allows(self, edition):
        setting = """
            given phase is combat-move
            given germany has 1 transport, 1 infantry in $east_med
            given germany has 1 tank, 1 fighter in Libya
            given uk has 1 infantry in Egypt
            move 1 infantry from $east_med to Egypt
            move 1 tank, 1 fighter from Libya to Egypt
            end phase
        """
        ending = {
            "classic": "refuse fight Egypt; roll 6, 6, 6; roll 6; retreat",
            "revised": """
                fight Egypt; roll 6, 6, 6; roll 6; retreat
                waits for 2 dice
                roll 1, 1; roll 6
                expect count of germany land units in Egypt is 2
            """,
            "anniversary": """
                fight Egypt; roll 6, 6, 6; roll 6; retreat to Libya
                waits for 1 die
                roll 1; roll 6
                expect count of tank in Libya is 1 and count of germany infantry in Egypt is 1
            """,
        }
        ending |= {"lhtr": ending["revised"], "1942-2e": ending["anniversary"]}
        on(edition).play(setting + ending[edition])

    @under(*NEW)
    def test_ignoring_a_submarine_leaves_the_ships_free_to_bombard(self, edition):
        on(edition).play(f"""{self.ASSAULT}
            given germany has 1 submarine in $north_sea
            move 1 infantry from $north_sea to $norway
            end phase
            fight $norway; roll 1; roll 1; roll 6, 6
            expect holder of $norway is uk and count of submarine in $north_sea is 1
        """)

    @under(*NEW)
    def test_only_1942_wants_an_escort_to_land_past_a_submarine(self, edition):
        on(edition).play(f"""
            given nation is uk
            given phase is combat-move
            given uk has 1 transport, 1 infantry in $north_sea
            given germany has 1 submarine in $north_sea
            {"refuse by running-deep:" * (edition == "1942-2e")} move 1 inf from SZ 6 to Norway
            skip to noncombat-move
            expect holder of Norway is {"germany" if edition == "1942-2e" else "uk"}
        """)

    @alike_after_classic
    def test_a_ship_bombards_one_coast_only(self, edition):
        on(edition).play("""
            given phase is combat-move
            given germany has 1 battleship, 2 transport, 2 tank in $east_med
            given uk has 1 infantry in Egypt
            given uk has 1 infantry in $jordan
            move 1 tank from $east_med to Egypt
            move 1 tank from $east_med to $jordan
            end phase
            fight Egypt with 1 battleship; roll 6; roll 1; roll 6
            refuse fight $jordan with 1 battleship
            fight $jordan; roll 1; roll 6
            expect holder of $jordan is germany
        """)


class TestRaids:
    RAID = """
        given nation is uk
        given phase is combat-move
        given uk has 3 bomber, 1 fighter in UK
    """

    @everywhere
    def test_the_gun_fires_at_each_bomber_and_nothing_else_does(self, edition):
        toll = "cash of germany is 23" if edition in OLD else "factory damage of Germany is 7"
        on(edition).play(f"""{self.RAID}
            given cash of germany is 30
            given germany has 1 aa-gun, 2 fighter, 1 infantry in Germany
            raid Germany with 3 bomber from UK
            end phase
            waits for 3 dice
            roll 1, 2, 6; roll 3, 4
            expect {toll} and count of bomber anywhere is 2
            expect cash of germany is {23 if edition in OLD else 30}
            end phase
            move 2 bomber from Germany to UK
            expect count of bomber in UK is 2 and count of germany fighter in Germany is 2
        """)

    @everywhere
    def test_with_no_gun_only_a_1942_factory_fires(self, edition):
        on(edition).play(f"""{self.RAID}
            raid Germany with 1 bomber from UK
            end phase; roll 1
            expect count of bomber anywhere is {2 if edition == "1942-2e" else 3}
        """)

    def test_in_1942_the_factorys_gun_is_silent_in_a_battle(self):
        on("1942-2e").play(f"""{self.RAID}
            given germany has 1 infantry in Germany
            move 1 bomber from UK to Germany
            end phase
            fight Germany; roll 1; roll 6
            expect count of bomber anywhere is 3 and count of infantry in Germany is 0
        """)

    @everywhere
    def test_only_bombers_raid_and_only_enemy_factories(self, edition):
        on(edition).play(f"""{self.RAID}
            refuse by raids: raid $norway with 1 bomber from UK
            refuse by raids: raid Russia with 1 bomber from UK
            refuse raid Germany with 1 fighter from UK
            refuse raid Japan with 1 bomber from UK
        """)

    @everywhere
    def test_a_raider_takes_no_part_in_the_battle_below(self, edition):
        on(edition).play(f"""{self.RAID}
            given germany has 1 aa-gun, 1 infantry in Germany
            raid Germany with 1 bomber from UK
            move 2 bomber from UK to Germany
            end phase; roll 6; roll 1
            fight Germany
            waits for 2 dice
            roll 1, 1
            expect count of bomber anywhere is 1
        """)

    @pytest.mark.parametrize(("edition", "loss"), [("classic", 15), ("revised", 11), ("lhtr", 4)])
    def test_the_cap_on_cash_lost(self, edition, loss):
        on(edition).play(f"""
            given phase is combat-move
            given ussr has 1 factory in Caucasus
            given germany has 3 bomber in Ukraine
            raid Caucasus with 3 bomber from Ukraine
            end phase; roll 6, 6, 3
            expect cash of ussr is {24 - loss}
        """)

    @under(*OLD)
    def test_cash_stops_at_nothing_and_the_raider_gains_none(self, edition):
        on(edition).play(f"""{self.RAID}
            given cash of germany is 2
            raid Germany with 1 bomber from UK
            end phase; roll 6
            expect cash of germany is 0 and cash of uk is 30
        """)

    @under(*NEW)
    def test_damage_stops_at_twice_the_territorys_value(self, edition):
        on(edition).play("""
            given phase is combat-move
            given ussr has 1 aa-gun in Caucasus
            given germany has 2 bomber in Ukraine
            raid Caucasus with 2 bomber from Ukraine
            end phase; roll 6, 6; roll 6, 6
            expect factory damage of Caucasus is 8
        """)

    def test_anniversary_escorts_and_interceptors_fire_together(self):
        on("anniversary", "escorts").play("""
            given phase is combat-move
            given germany has 1 bomber, 1 fighter in France
            given uk has 2 fighter, 1 aa-gun in UK
            raid UK with 1 bomber from France
            escort UK with 1 fighter from France
            end phase; choose 2 fighter; roll 1; roll 2, 3; germany: lose 1 fighter
            waits for 1 die
            roll 6; roll 5
            expect count of uk fighter in UK is 1 and count of germany fighter anywhere is 0
            expect factory damage of UK is 5
        """)

    def test_1942_raiders_fire_first_bombers_too(self):
        on("1942-2e", "escorts").play("""
            given phase is combat-move
            given germany has 1 bomber, 1 fighter in France
            given uk has 2 fighter in UK
            raid UK with 1 bomber from France
            escort UK with 1 fighter from France
            end phase; choose 2 fighter; roll 1, 2
            waits for 1 die
            roll 3
            waits for 1 die
            roll 6; roll 5
            expect count of uk fighter in UK is 1 and factory damage of UK is 5
        """)

    @under(*NEW)
    def test_an_interceptor_does_not_defend_the_territory_as_well(self, edition):
        on(edition, "escorts").play(f"""
            given phase is combat-move
            given germany has 1 bomber, 1 tank in Ukraine
            given ussr has 1 fighter, 1 infantry, 1 aa-gun in Caucasus
            raid Caucasus with 1 bomber from Ukraine
            move 1 tank from Ukraine to Caucasus
            end phase; choose 1 fighter; {"roll 6;" * (edition == "1942-2e")} roll 1
            fight Caucasus; roll 6
            waits for 1 die
            roll 1
        """)
