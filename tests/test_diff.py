"""`diff`: what changes in play, and what only looks like a change."""

import dataclasses
import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from markdown import markdown

import houserules
from houserules.cli import program

CLUB = """\
ruleset club "Club"
  base classic
  give uk radar
  prefer shock over mud

rule shock "Shock"
  for germany
  set attack of tank to 4 when battle round is 1 and not amphibious
  set move of tank, infantry to 3

rule mud "Mud"
  set attack of tank to 2 when game round is 2

rule radar "Radar"
  technology
  parameter bonus is 1
  add bonus to defense of fighter

rule levy "Levy"
  define rich as cash is at least 20
  on purchase when rich
    choose spot among your territories with your factory
    place 1 infantry in spot
    pay 1
  on purchase
    gain 2

rule gunboats "Gunboats"
  unit gunboat "Gunboat"
    kind sea
    cost 5
    attack 1
    defense 1
    move 2
"""
BOARD = """\
territories:
  Ruritania: {value: 5, capital of: germany, borders: [Marsh]}
  Elbonia: {value: 4, owner: uk, borders: [Marsh]}
  Marsh: {}
setups:
  usual:
    cash: {germany: 5, uk: 4}
    units:
      germany:
        Ruritania: {infantry: 2, factory: 1}
"""


def edited(text, *edits):
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    return text


@pytest.fixture
def versions(player):
    """Writes two files of one set, and gives the command that compares them."""

    def write(*edits, text=CLUB):
        return f"diff {player.write(text, 'old')} {player.write(edited(text, *edits), 'new')}"

    return write


def figures(changes):
    return {
        (row["unit"], row["whose"], quantity): (it["old"], it["new"])
        for row in changes["units"]
        for quantity, it in row["figures"].items()
        if it["old"] != it["new"]
    }


def fates(changes):
    return {it["id"]: it["change"] for it in changes["rules"]}


def words(rule, side):
    return " ".join(line for it in rule["passages"] for line in it[side])


@pytest.mark.parametrize(
    "edits",
    [
        [
            ("rule mud", '# Too harsh?\nsection "Weather"\nrule mud'),
            ('"Mud"', '"Mud"\n  note "Wet."'),
        ],
        [("ruleset club", "ruleset other"), ("shock", "blitz"), ("radar", "sonar")],
        [
            ("  set move of tank, infantry to 3\n", ""),
            ("germany\n", "germany\n  set move of infantry, armor to 3\n"),
        ],
        [("battle round is 1 and not amphibious", "not amphibious and battle round is 1")],
        [("bonus", "edge"), ("spot", "site"), ("rich", "wealthy")],
        [("  parameter bonus is 1\n", ""), ("add bonus", "add 3 - 2")],
        [("  prefer shock over mud\n", ""), ("for germany", "for germany\n  overrides mud")],
    ],
    ids=["comments", "names", "lines", "conditions", "inner names", "sums", "rank"],
)
def test_another_way_to_write_it_is_no_change(player, versions, edits):
    changes = player.json(versions(*edits))
    assert changes["same"], changes


def test_rules_in_another_order_with_other_titles(player):
    header, *rules = CLUB.replace('"Shock"', '"Awe"').split("\n\n")
    new = player.write("\n\n".join([header, *reversed(rules)]), "new")
    assert player.run(f"diff {player.write(CLUB)} {new}").output == (
        "Nothing changes in play from Club (mine.rules) to Club (new.rules).\n\n"
        "NEW TITLES, SAME IN PLAY\n  Awe (was Shock)\n"
    )


def test_a_figure_that_depends_on_the_situation_is_told_in_words_only(player, versions):
    changes = player.json(versions(("tank to 4", "tank to 5")))
    (rule,) = changes["rules"]
    assert (changes["same"], changes["units"], rule["id"]) == (False, [], "club/shock")
    assert "attack at 4" in words(rule, "old")
    assert "attack at 5" in words(rule, "new")


def test_a_parameter_reaches_the_table_for_whoever_holds_the_rule(player, versions):
    changes = player.json(versions(("bonus is 1", "bonus is 2")))
    assert figures(changes) == {("fighter", "UK", "defense"): (5, 6)}
    assert changes["rules"][0]["remarks"] == ["Bonus: 2 (was 1)."]


def test_a_gift(player, versions):
    changes = player.json(versions(("give uk", "give axis")))
    assert changes["gifts"] == [
        "Radar is now held from the start by Germany and Japan.",
        "Radar is no longer held from the start by the UK.",
    ]
    assert figures(changes) == {
        ("fighter", "Axis", "defense"): (4, 5),
        ("fighter", "UK", "defense"): (5, 4),
    }
    assert changes["rules"] == []


def test_a_preference(player, versions):
    changes = player.json(versions(("shock over mud", "mud over shock")))
    assert changes["precedence"] == ["Mud now wins over Shock.", "Shock no longer wins over Mud."]
    assert changes["rules"] == []


def test_how_an_old_rule_ranks_against_a_new_one(player, versions):
    thaw = '"Mud"\n  overrides thaw'
    command = versions(
        ('"Mud"', thaw), ("rule radar", 'rule thaw "Thaw"\n  set move of bomber to 1\nrule radar')
    )
    assert "Mud now wins over Thaw." in player.json(command)["precedence"]


def test_a_drop(player, versions):
    changes = player.json(versions(("base classic", "base classic\n  drop classic/neutrals")))
    assert fates(changes) == {"classic/neutrals": "removed"}
    assert "pay 3 IPCs" in words(changes["rules"][0], "old")


def test_who_has_a_rule_and_how(player, versions):
    changes = player.json(versions(("for germany", "for japan"), ('"Mud"', '"Mud"\n  optional')))
    shock, mud = changes["rules"]
    assert shock["remarks"] == ["Now for Japan (was for Germany)."]
    assert mud["remarks"] == ["Now optional (was always in play)."]
    assert figures(changes)["tank", "Germany", "move"] == (3, 2)


@pytest.mark.parametrize(
    "edits",
    [
        [("    pay 1\n", ""), ("    choose spot", "    pay 1\n    choose spot")],
        [
            ("  on purchase\n    gain 2\n", ""),
            ("  define rich", "  on purchase\n    gain 2\n  define rich"),
        ],
        [("at least 20", "at least 21")],
    ],
    ids=["effects", "triggers", "term"],
)
def test_an_order_or_a_meaning_that_matters(player, versions, edits):
    changes = player.json(versions(*edits))
    assert fates(changes) == {"club/levy": "changed"}
    assert words(changes["rules"][0], "old") != words(changes["rules"][0], "new")


def test_what_a_replaced_rule_declares_still_counts(player, versions):
    text = (
        "ruleset club\n  base classic\nrule toll\n  quantity fee is 2\n  on purchase\n"
        "    pay fee\nrule grant\n  replaces toll\n  on purchase\n    gain fee\n"
    )
    assert fates(player.json(versions(("is 2", "is 3"), text=text))) == {"club/grant": "changed"}


def test_the_table_agrees_with_the_referee(player):
    changes = player.json("diff extended")
    assert figures(changes)["infantry", "USA", "cost"] == (3, 2.5)
    for row in (it for it in changes["units"] if it["unit"] in ("fighter", "escort")):
        asked = player.ask("extended", f"cost of {row['unit']}", f"--nation {row['nations'][-1]}")
        assert row["figures"]["cost"]["new"] == asked
    assert fates(changes)["extended/escorts"] == "added"
    (neutrals,) = (it for it in changes["rules"] if it["change"] == "changed")
    assert neutrals["was"]["id"] == "classic/neutrals"


def test_the_other_way_round_is_the_mirror_image(player):
    there, back = player.json("diff classic revised"), player.json("diff revised classic")
    assert figures(there)["tank", "", "defense"] == (2, 3)
    assert figures(there)["destroyer", "", "cost"] == (None, 12)
    assert figures(back) == {key: it[::-1] for key, it in figures(there).items()}
    added, removed = (
        {name for name, it in fates(changes).items() if it == fate}
        for changes, fate in ((there, "added"), (back, "removed"))
    )
    assert added == removed > {"revised/artillery"}


def test_a_derived_edition_against_its_base(player):
    rules = {it["id"]: it for it in player.json("diff lhtr")["rules"]}
    assert rules["revised/victory"]["remarks"] == ["Cities: 9 (was 10)."]
    assert rules["lhtr/jet-fighters"]["was"]["id"] == "revised/jet-fighters"
    # Both are declared by a rule that is replaced, and both still hold.
    assert "research die" not in words(rules["lhtr/delayed-tech"], "old")
    assert "single round" not in words(rules["lhtr/overflight"], "old")


def test_a_compiled_game_against_its_file(player):
    player.run(f"compile {player.write(CLUB)} -o club.json")
    assert player.json("diff club.json mine.rules")["same"]
    player.write(edited(CLUB, ("cost 5", "cost 6")))
    assert figures(player.json("diff club.json mine.rules")) == {("gunboat", "", "cost"): (5, 6)}
    assert figures(player.json("diff club.json"))["gunboat", "", "cost"] == (None, 5)


def test_options_apply_to_the_new_game(player):
    changes = player.json("diff classic --with russia-restricted")
    (rule,) = changes["rules"]
    assert changes["new"] == "Axis & Allies Classic with Russia Restricted"
    assert rule["remarks"] == ["Now always in play (was optional)."]
    assert "skips" in words(rule, "new")
    club = player.write(CLUB)
    tuned = player.json(f"diff {club} {club} --set radar:bonus=0")
    assert figures(tuned) == {("fighter", "UK", "defense"): (5, 4)}


def test_sets_on_different_editions(player, versions):
    command = versions(("base classic", "base revised"))
    assert "--base revised" in player.json(command)["notes"][0]
    assert player.json(f"{command} --base revised")["same"]


def test_a_board(player):
    edits = [("value: 4", "value: 6"), ("infantry: 2", "infantry: 3, tank: 1"), ("uk: 4", "uk: 9")]
    edits += [("germany, borders: [Marsh]", "germany, borders: [Marsh, Elbonia]")]
    for name, board in (("old", BOARD), ("new", edited(BOARD, *edits))):
        Path(f"{name}.yaml").write_text(board, encoding="utf-8")
        player.write(f'edition mine\n  base classic\n  board "{name}.yaml"\n', name)
    assert player.run("diff old.rules new.rules").output.partition("SET-UP\n")[2].splitlines() == [
        "  Values:",
        "    Elbonia: 6 (was 4)",
        "  New borders: Elbonia to Ruritania",
        "  Starting cash:",
        "    The UK: 9 (was 4)",
        "  Starting forces:",
        "    Ruritania: 3 German infantry (was 2), 1 German tank (was none)",
        "  Starting units in all:",
        "    Germany: 5 (was 3)",
    ]


def test_a_conflict_is_shown_and_a_mistake_is_a_fault(player, versions):
    rival = ("rule radar", "rule slow\n  set move of tank to 1\nrule radar")
    shown = player.run(versions(rival)).output
    assert "in conflict (was 3)" in shown
    assert "the move is in conflict under club/shock and club/slow" in shown
    assert player.fault(versions(("of fighter", "of fihgter")))["file"] == "new.rules"
    assert player.fault("diff classic")["code"] == "incomplete"
    assert player.fault("diff classic gone.rules")["code"] == "file"


def test_a_forum_post_marks_what_differs(player, versions):
    post = player.run(
        versions(("cost 5", "cost 6"), ("tank to 2", "tank to 1")) + " --forum"
    ).output
    page = markdown(post, extensions=["tables"])
    assert "<td><strong>6 (was 5)</strong></td>" in page
    assert re.findall(r"<em>(\w+):</em> Tanks attack at <strong>(\d)<", page) == [
        ("Was", "2"),
        ("Now", "1"),
    ]


def test_an_authors_text_stays_text(player, versions):
    title = "<b>*x*</b> | [a](b)"
    command = versions(
        ('"Gunboat"', f'"{title}"'),
        ('"Gunboats"', f'"{title}"'),
        ("sea", "land"),
        ("cost 5", "cost 6"),
    )
    post = player.run(f"{command} --forum").output
    assert post.count(r"\<b\>\*x\*\</b\> \| \[a\](b)") >= 2
    assert "<b>" not in post
    assert title in player.run(command).output


def test_a_terminal_marks_what_differs(versions):
    command = versions(("tank to 2", "tank to 1")).split()
    shown = CliRunner().invoke(program, command, color=True).output
    assert re.findall(r"attack at \x1b\[1m(\d)\x1b", shown) == ["2", "1"]


def test_a_change_that_the_wording_hides_is_shown_as_written(player, versions):
    text = 'ruleset club\n  base classic\nrule loan\n  action borrow "Loan"\n    gain 5\n'
    (rule,) = player.json(versions(("borrow", "beg"), text=text))["rules"]
    assert rule["passages"] == [{"old": ['action borrow "Loan"'], "new": ['action beg "Loan"']}]


def test_a_brief_list_has_no_wording(player, versions):
    shown = player.run(versions(("tank to 4", "tank to 5")) + " --brief").output
    assert shown.endswith("1 rule changed.\n\nRULES CHANGED\n  Shock (for Germany)\n")


def test_the_api_gives_what_the_command_does(player, versions):
    printed = player.json(versions(("bonus is 1", "bonus is 2")))
    changes = houserules.diff("old.rules", Path("new.rules"))
    assert json.loads(json.dumps(dataclasses.asdict(changes))) == printed
    assert houserules.diff(houserules.Rules("old.rules", set="radar:bonus=2"), "new.rules").same
    assert "club/gunboats" in {it.id for it in houserules.diff("new.rules").rules}
    with pytest.raises(houserules.RulesError):
        houserules.diff("classic")
