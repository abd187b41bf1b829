"""`find`."""

import pytest

RULES = """
    section "Weather"
    rule mud "Raspútitsa"
      set move of tank to 1
    section "War"
    rule wolves "Wolves"
      for germany
      forbid submarine to retreat
    rule docks "Docks"
      note "Subtract the price of a dock from nothing."
      subtract 1 from cost of sea units
    rule flak "Better Guns"
      reading "Strategic bombing is meant too, and so are the victory cities."
      set cost of aa-gun to 4
"""


def found(player, rules, query):
    return [it["id"] for it in player.json(["find", rules, query])["rules"]]


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("sub retreat", ["wolves"]),
        ("Can German subs withdraw?", ["wolves"]),
        ("retreating submarines", ["wolves"]),
        ("subs", ["wolves", "docks"]),
        ("cruiser price", ["docks"]),
        ("ARMOUR", ["mud"]),
        ("rasputitsa", ["mud"]),
        ("weather", ["mud"]),
        ("SBR VCs", ["flak"]),
        ("tank retreat", []),
    ],
)
def test_a_rule_is_found_by_the_words_that_players_have(player, query, names):
    ids = found(player, player.write(RULES), query)
    assert [it.removeprefix("mine/") for it in ids if it.startswith("mine/")] == names


@pytest.mark.parametrize("edition", ["classic", "revised", "1942-2e"])
def test_submerging_is_a_kind_of_retreat(player, edition):
    assert found(player, edition, "sub retreat")[0] == f"{edition}/submerging"


def test_a_whole_set_brings_its_edition_and_a_single_rule_does_not(player):
    mine = player.write(RULES)
    assert {"mine/wolves", "1942-2e/submerging"} <= set(found(player, mine, "sub retreat"))
    assert found(player, f"{mine}/wolves", "sub retreat") == ["mine/wolves"]


def test_what_is_printed(player, snapshot):
    mine = player.write(RULES)
    queries = ("submarnie retreat", "sub zeppelin", "'?'")
    assert "".join(player.run(f"find {mine} {it}").output for it in queries) == snapshot
