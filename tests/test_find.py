"""`find`."""

import pytest

RULES = """
    section "Weather"
    rule mud "Raspútitsa"
      set move of tank to 1
      forbid units to blitz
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


def found(player, *arguments):
    return [it["id"] for it in player.json(["find", *arguments])["rules"]]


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
        ("How much does a U-boat cost?", ["docks"]),
        ("can artillery blitz", ["mud"]),
        ("artillery", []),
    ],
)
def test_a_rule_is_found_by_the_words_that_players_have(player, query, names):
    others = [f"--with=mine/{it}" for it in ("wolves", "docks", "flak")]
    assert found(player, f"{player.write(RULES)}/mud", query, *others) == [
        f"mine/{it}" for it in names
    ]


def test_a_whole_set_is_searched_with_its_edition(player, snapshot):
    mine = player.write(RULES)
    queries = ("submarnie retreat", "sub zeppelin", "'?'")
    assert "".join(player.run(f"find {mine} {it}").output for it in queries) == snapshot
