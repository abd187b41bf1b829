"""Generated wording, for lines that no shipped rule has."""

from hypothesis import HealthCheck, given, settings

from strategies import compounds

LINES = """
set attack of tank to 4 when battle round is 1
set attack of tank, fighter to 5 when attacking and (sea battle or game round is at least 3)
set attack of tank to 4 when not (amphibious or count of enemy aa-gun is more than 0)
set attack of tank to 4 when amphibious and landed or battle round is at most 2 and land battle
set attack of tank to 4 when not amphibious and (damaged or has r1)
set defense of land units except infantry to 0 when territory value is less than 2
set cost of factory to 15 - territory value
set cost of infantry to 2.5
set move of fighter, bomber to 7
set hits of carrier to 2 when low-luck/combat is not in play
set die sides to 12
add 1 to attack dice of bomber when count of own fighter, bomber is at least 3
add count of own tank to attack of infantry
add printed cost / 4 to move of sea units
subtract 2 from cost of air units when printed cost is more than 10
subtract 1 from attack of enemy tank when defending
multiply attack of damaged battleship by 50% rounded down
multiply cost of tank by 1.5 when game round is 1
limit cost of units to at least 1
each tank supports 2 infantry, artillery: add 1 to defense stacking when battle round is not 1
each fighter supports 1 enemy tank: subtract 1 from attack
allow land units to retreat when defending
forbid enemy air units to hit carrier when count of own fighter is at least 1
forbid tank to hit air units
reroll 2 misses of tank when attacking
add 1 to defense of land units
add 1 to attack of tank when not (amphibious and battle round is 1)
add 1 to attack of tank when battle round is at least 2 and battle round is at most 3
each artillery supports 1 infantry: add 1 to attack stacking
""".strip().splitlines()


def test_each_kind_of_line(player, snapshot):
    standings = ["", "for germany", "technology", "for uk, japan", "for axis"]
    lines = [(standings[n % len(standings)], line) for n, line in enumerate(LINES)]
    rules = "".join(f"rule r{n}\n  {who}\n  {line}\n" for n, (who, line) in enumerate(lines))
    texts = (it["text"] for it in player.json(f"list {player.write(rules)}")["rules"])
    assert [(*line, text) for line, text in zip(lines, texts, strict=True)] == snapshot


def test_the_model_sentence(player):
    (rule,) = player.json("list extended/germany-super-armor")["rules"]
    assert (
        rule["text"] == "Germany's tanks attack at 4 (normally 3) in the first round of a battle."
    )


def test_what_is_normal_follows_the_edition(player):
    rules = player.write("rule r\n  set defense of tank to 4")
    assert "(normally 3)" in player.json(f"list {rules}")["rules"][0]["text"]
    assert "(normally 2)" in player.json(f"list {rules} --base classic")["rules"][0]["text"]


def test_a_settled_conflict_is_on_both_cards(player):
    rules = player.write(
        "rule a\n  set move of tank to 3\nrule b\n  set move of tank to 4", header="prefer a over b"
    )
    first, second = (it["text"] for it in player.json(f"list {rules}")["rules"])
    assert first.endswith("this rule and B both change a unit's move, only this rule counts.")
    assert second.endswith("this rule and A both change a unit's move, this rule does not count.")


# Each condition with a word that its English must have, whether it is affirmed or denied.
CONDITIONS = {
    "attacking": "ing",
    "sea battle": "battle",
    "amphibious": "amphibious",
    "landed": "by sea",
    "damaged": "damaged",
    "has r": "R",
    "battle round is at least 3": "round",
    "game round is 2": "second round of the game",
    "count of enemy cruiser is 0": "cruiser",
    "count of own artillery is more than 2": "artillery",
    "printed cost is at most 6": "printed cost",
}


@settings(max_examples=80, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(condition=compounds(CONDITIONS, 6))
def test_no_part_of_a_condition_is_left_out(player, condition):
    rules = player.write(f"rule r\n  set move of fighter to 5 when {condition}")
    text = player.json(f"list {rules}")["rules"][0]["text"]
    assert all(word in text for part, word in CONDITIONS.items() if part in condition), text
    assert not any(slip in text for slip in ("  ", " ,", ",,", ",.", "{"))
