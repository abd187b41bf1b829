"""The rules of the five house sets, and that each of them can stand alone."""

import pytest

from houserules.cache import cache
from houserules.resolve.games import load_leniently

SETS = {
    "cumulative-tech": """
        scientists research-phase discovery cleanup-phase improved-artillery mechanized-infantry
        improved-factories radar improved-subs marines liberty-ships aa-cruisers air-bases
        jet-fighters heavy-bombers paratroopers pillboxes bonus-insanity triple-penalty-3
        triple-penalty-4 radar-14 radar-16
    """,
    "new-inventions": """
        research-dice invention-table mechanized-infantry heavy-artillery special-forces pillage
        paratroops elite-troops destroyers heavy-battleships super-subs night-shipping covered-ports
        shore-guns partisans guerrillas commando-strike technical-conference propaganda spies radar
        decoys bomb-sights jet-power heavy-bombers long-range-aircraft rockets exceptional-recon
        strategy industrial-technology lend-lease patriotic-fervor tactical-genius foreign-legion
        plane-bombs peasant-uprising night-fighters atomic-bomb
    """,
    "enhanced": """
        victory-cities reduced-ic-cost lhtr-applies convoy-raids d-day-invasion nonaggression-treaty
        atlantic-wall axis-bid heavy-bombers economic-damage-cap jet-fighters super-subs
        combined-arms rockets long-range-aircraft major-and-minor-techs four-two-one
        advantage-selection trans-siberian-railway russian-winter lend-lease most-powerful-tanks
        panzerblitz luftwaffe-dive-bombers wolf-packs afrika-corps most-powerful-artillery
        battle-of-the-bulge radar french-resistance colonial-garrison the-commonwealth
        most-powerful-battleships tokyo-express kaiten-torpedoes kamikaze-attacks banzai-attacks
        naval-advantage mechanized-infantry industrial-technology pacific-divisions special-forces
    """,
    "extended": """
        escorts two-hit-battleships paratroopers national-advantages ussr-additional-infantry
        ussr-additional-armor ussr-new-units-in-the-east germany-super-subs germany-kriegsmarine
        germany-mechanized-infantry germany-super-armor germany-jet-power germany-ally uk-production
        uk-jet-power uk-naval-units uk-air-units uk-help-from-dominions japan-production
        japan-infantry japan-long-range-aircraft japan-super-subs japan-naval-units
        usa-industrial-technology usa-additional-bomber usa-hawaiian-fighter usa-first-strike
        usa-marines usa-china-getting-stronger neutral-territories neutral-table neutral-transports
        neutral-colonies
    """,
    "historical": """
        turn-order bid-fund bid-german-units dice-challenge anti-air-rolls income-before-purchase
        liberation-income both-can-retreat special-land-movement variable-factory-costs
        placement-modification placement-at-vc strategic-redeployment lend-lease ship-at-vc
        convoy-raid submarines super-subs asw-technology asw-first-strike wolf-pack
        german-submarine-cost non-aggression-pact italian-surrender mechanized-infantry heavy-tanks
        fighter-bomber escort-carrier battlecruiser cruisers fortifications
        fighter-defense-and-escorts naval-repair fighter-cost soviet-winter partisans
        soviet-factories siberian-army scorched-earth stalin-xenophobia generals
        general-von-manstein general-rommel general-guderian general-yamamoto general-yamashita
        general-kesselring general-zhukov general-konev-or-timoshenko general-montgomery
        general-patton general-nimitz general-macarthur naval-ports amphibious-invasions d-day
    """,
}


@pytest.mark.parametrize("name", SETS)
def test_a_rule_that_is_taken_singly_brings_what_it_needs(name):
    for rule in SETS[name].split():
        assert load_leniently([f"{name}/{rule}"], store=cache())[1] == [], rule


@pytest.mark.parametrize("rivals", ["triple-penalty-3 triple-penalty-4", "radar-14 radar-16"])
def test_only_one_variant_of_a_kind_can_be_on(player, rivals):
    options = [f"--with {it}" for it in rivals.split()]
    assert all(player.ask("cumulative-tech", "die sides", it) == 6 for it in options)
    both = f"ask cumulative-tech 'die sides' {' '.join(options)}"
    assert player.fault(both)["code"] == "excludes"
