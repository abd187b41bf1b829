"""What an author is told. Each mistake is reported once, and as the snapshot shows it."""

import re
from pathlib import Path

import pytest

from damage import token_names

FIGURES = "    kind land\n    cost 5\n    attack 2\n    defense 2\n    move 1\n"

IN_A_RULE = [
    "tanks attack at 4",
    "sett attack of tank to 4",
    "set atack of tank to 4",
    "set attack of tnak to 4",
    "set attack tank to 4",
    "set attack to 4",
    "set attack of tank = 4",
    "set attack of tank 4",
    "set attack of tank infantry to 4",
    "set attack of 2 tank to 4",
    "set attack of lnad units to 4",
    "set attack of tank to",
    "set attack of tank to attacking",
    "set attack of tank to 4 / 0",
    "set attack of tank to 4 if attacking",
    "set attack of tank to 4 when round is 1",
    "set attack of tank to 4 when battle round",
    "set attack of tank to 4 when battle round >= 2",
    "set attack of tank to 4 when (attacking",
    "set attack of tank to 4 when amphibious is 1",
    "set attack of tank to 4 when count of submarine is 1",
    "set attack of tank to 4 when infantry is 1",
    "set attack of tank to 4 when has radar",
    "set attack of tank to 4 when attack power is 9",
    "set attack of tank to 4 when armed",
    "set attack of tank, enemy infantry to 4",
    "set die sides of tank to 8",
    "set die sides to 8 when damaged",
    "set firing step of tank to suprise-strike",
    "add 1 to tanks",
    "add 1 to attack of tank when outnumbered badly",
    "set capacity of carrier to 3",
    "limit battleships to 2",
    "Captured factories are destroyed.",
    "Ties go to the defender.",
    "forbid tank to enter Spain",
    "on turn start\n    celebrate",
    "on setup\n    place 2 infantry in Egypt",
    "add 1 to firing step of tank",
    "add 1 to attack of tank when attack is 3",
    "set attack of tank to defense\n  set defense of tank to attack",
    "multiply cost of tank by 80% rounded",
    "limit attack of tank to 3",
    "each tank supports 0 infantry: add 1 to attack",
    "each tank supports 1 infantry: add 1 to hits",
    "forbid tank to retreet",
    "for germny",
    "overrides extended/escort",
    "overrides mistake",
    "requires extended/escorts",
    "excludes 1942-2e/artillery",
    "repeatable",
    "technology\n  advantage",
    "note 'single quotes'",
    'note "never closed',
    "note no quotes",
    "base classic",
    "optional\n    set attack of tank to 4",
    "  optional\n  set attack of tank to 4\n  set move of tank to 4",
    "unit gun\n    kind land\n    cost 5",
    f"unit gun\n{FIGURES.replace('land', 'lnd')}  set attack of gun to 3",
    f"unit gun\n{FIGURES.replace('5', 'five')}  set attack of gun to 3",
    f"unit gun\n{FIGURES.replace('5', '-5')}",
    f"unit gun\n{FIGURES.replace('    ', '  ')}  set attack of gun to 3",
    f"unti gun\n{FIGURES}  set attack of gun to 3",
    f'unit gun "Gun\n{FIGURES}  set attack of gun to 3',
    f"unit gun\n{FIGURES}    cost 6",
    f"unit tank\n{FIGURES}",
    "volley flak\n    fired by cruiser",
    "step mines",
    "on battle begin\n    repair units",
    "define big as big",
    "example\n    given germany attacks with 1 tank",
    "example\n    given germany attacks with -1 tank\n    expect attack power is 3",
    "example\n    given weather is bad\n    expect attack power is 3",
]

WHOLE_FILES = [
    "",
    "# only a comment\n",
    "Dear all,\nhere are my house rules.\n",
    "rule r\n  set attack of tank to 4\n",
    "ruleset mine\nrule r\n  set attack of tank to 4\n",
    "ruleset mine\n  base clasic\nrule r\n  set attack of tank to 4\n",
    "ruleset mine\n  base chess\nrule r\n  set attack of tank to 4\n",
    "ruleset mine\n  base extended\n",
    "ruleset mine\nbase classic\nrule r\n  set attack of tank to 4\n",
    "rulset mine\n  base classic\nrule r\n  set attack of tank to 4\n",
    "ruleset mine\n  base classic\n  use extnded\nrule r\n  set move of escort to 3\n",
    "ruleset mine\n  base classic\n  use extended/escrts\nrule r\n  set move of escort to 3\n",
    "ruleset mine\n  base classic\n  use revised\n",
    "ruleset mine\n  base classic\n  give uk jetpower\n",
    "ruleset mine\n  base classic\nrule r\n  set attack of artillery to 3\n",
    "ruleset mine\n  base classic\nrule r\nset attack of tank to 4\nset move of tank to 4\n",
    "ruleset mine\n  base classic\nrule r\nrule r\n",
    "ruleset mine\n  base classic\n  prefer b over a\nrule a\n  overrides b\nrule b\n",
    "ruleset mine\n  base classic\nrule a\n  based on b\nrule b\n  based on a\n",
]


def transcript(player, name):
    assert len(player.json(f"check {name}", status=1)["findings"]) == 1
    output = player.run(f"check {name}").output
    assert not token_names(output)
    return output


@pytest.mark.parametrize("lines", IN_A_RULE, ids=lambda lines: re.sub(r"\W+", " ", lines).strip())
def test_in_a_rule(player, snapshot, lines):
    assert transcript(player, player.write(f"rule mistake\n  {lines}\n")) == snapshot


@pytest.mark.parametrize("text", WHOLE_FILES, ids=lambda text: re.sub(r"\W+", " ", text).strip())
def test_in_a_file(player, snapshot, text):
    Path("mine.rules").write_text(text)
    assert transcript(player, "mine.rules") == snapshot


def test_one_run_reports_every_mistake_in_its_place(player):
    rules = player.write("""
        ruleset mine
          base clasic
        rul one
          set atack of tnak to 4
          set attack of tank = 4
          overrides two
        rule two
          for germny
          overrides one
    """)
    found = player.json(f"check {rules}", status=1)["findings"]
    assert [(it["line"], it["column"], it["code"]) for it in found] == [
        (2, 8, "unknown-name"),
        (3, 1, "syntax"),
        (4, 7, "unknown-name"),
        (4, 16, "unknown-name"),
        (5, 22, "syntax"),
        (6, 13, "circle"),
        (8, 7, "unknown-name"),
    ]


def test_a_mistake_in_a_borrowed_file_is_placed_there(player):
    player.write("rule r\n  set attack of tnak to 4", name="parts")
    finding = player.fault(f"list {player.write('', header='use parts')}")
    assert (finding["file"], finding["line"]) == ("parts.rules", 4)


@pytest.mark.parametrize(
    ("header", "rules", "says"),
    [
        ("give uk r", "rule r", "not a technology"),
        ("give uk r", "rule r\n  technology\n  for axis", "not for uk"),
        ("", f"rule r\n  unit gun\n{FIGURES}    tags suportable", "Did you mean `supportable`?"),
    ],
)
def test_a_line_that_does_nothing_is_a_warning(player, header, rules, says):
    (finding,) = player.json(f"check {player.write(rules, header=header)}")["findings"]
    assert (finding["code"], finding["severity"]) == ("unused", "warning")
    assert says in finding["message"]


def test_adding_a_percentage_is_a_warning(player):
    rules = player.write("rule r\n  add 10% to cost of tank")
    (finding,) = player.json(f"check {rules}")["findings"]
    assert "`multiply cost of tank by 110%`" in finding["message"]
    assert player.json(f"list {rules}")["rules"][0]["text"].startswith("Tanks cost 0.1 IPCs more.")


@pytest.mark.parametrize(
    "script",
    [
        "expect attack of tank is 4",
        "expect amphibious or sea battle",
        "roll 1, 6, 3, 4\n    expect outcome is attacker-wins",
        "roll 1\n    expect outcome is attacker-wins",
        "roll 1, 9\n    expect outcome is attacker-wins",
        "roll 1, 1, 6\n    let uk lose 1 tank\n    expect outcome is attacker-wins",
        "roll 6, 6, 6\n    let uk lose 1 infantry\n    expect outcome is undecided",
    ],
    ids=lambda script: re.sub(r"\W+", " ", script),
)
def test_a_failing_example(player, snapshot, script):
    givens = "    given germany attacks with 2 tank\n    given uk defends with 1 infantry"
    rules = player.write(f'rule r\n  example "it"\n{givens}\n    {script}')
    assert player.json(f"test {rules}", status=1)["failed"] == 1
    assert player.run(f"test {rules}").output == snapshot
