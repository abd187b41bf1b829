"""The Python API: what it promises."""

import dataclasses
import json
import subprocess
import sys
from pathlib import Path

import pytest

import houserules
from houserules import Game, Option, Rules, RulesError, check, judge

pytestmark = pytest.mark.usefixtures("player")


def test_importing_the_package_loads_no_engine():
    code = "import houserules, sys; print([it for it in sys.modules if 'houserules.' in it])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_a_game_in_memory_prints_nothing_and_writes_nothing(capsys):
    game = Game.new(None, "1942-2e", given="cash of ussr is 10", seed=1)
    assert Option(kind="buy", act="buy 1 tank", note="costs 6") in game.options()
    assert game.do("buy 1 tank", "end phase").legal
    assert {it.kind for it in game.options("Buryatia")} == {"move"}
    assert game.edit("cash of uk is 1").legal
    assert (game.show().cash["ussr"], game.show().cash["uk"]) == (4, 1)
    assert game.undo().log == ("Undone: cash of uk is 1",)
    assert game.log()[0] == "A game of 1942-2e"
    assert game.verify() is None
    assert capsys.readouterr() == ("", "")
    assert list(Path().iterdir()) == []


def test_what_is_forbidden_is_a_ruling_and_what_is_not_understood_is_raised():
    game = Game.new(None, "1942-2e")
    before = game.show()
    ruling = game.do("buy 1 tank", "buy 9 tank")
    assert (ruling.legal, ruling.rules) == (False, ("1942-2e/units",))
    assert not game.undo().legal
    with pytest.raises(RulesError, match="Did you mean `tank`") as raised:
        game.do("buy 1 tank", "buy 1 tnak")
    assert raised.value.findings[0].code == "unknown-name"
    before.cash["ussr"] = 0
    assert game.show().cash["ussr"] == 24


def test_a_file_is_shared_with_the_command_line(player, monkeypatch):
    game = Game.new(Path("our.game"), "1942-2e")
    player.json("game do our.game buy 1 tank")
    assert game.do("buy 1 tank").legal
    assert player.json("game show our.game") == dataclasses.asdict(game.show())
    assert player.json("game log our.game")["log"] == Game("our.game").log()
    with pytest.raises(RulesError, match="already"):
        Game.new("our.game", "classic")
    monkeypatch.chdir("..")
    assert game.show().cash["ussr"] == 12


def test_opening_a_file_that_is_not_there():
    with pytest.raises(RulesError, match=r"missing\.game"):
        Game("missing.game")


def test_rules_take_the_options_of_the_command_line(player):
    mine = player.write(
        """
        rule a
          parameter price is 4
          set cost of tank to price
        rule b
          set cost of tank to 5
        rule c
          set cost of infantry to 1
        """,
        base="classic",
    )
    rules = Rules(Path(mine), base="1942-2e", prefer="a:b", set=["a:price=2"], without="c")
    game = Game.new(None, rules)
    game.do("buy 1 tank, 1 infantry, 1 artillery")
    assert game.show().cash["ussr"] == 24 - 2 - 3 - 4
    assert "  Added: mine/c" in game.amend(Rules(mine, base="1942-2e", without="b")).log


def test_a_seed_gives_the_same_dice():
    acts = "end phase; move 4 infantry from Karelia to Belorussia; end turn"
    first, again, other = (Game.new(None, "1942-2e", seed=it).do(acts).log for it in (1, 1, 2))
    assert first == again != other


def test_table_dice_and_a_seed_do_not_go_together():
    with pytest.raises((RulesError, ValueError), match="seed"):
        Game.new(None, "1942-2e", table_dice=True, seed=1)


def test_judge():
    facts = ["germany has 1 tank, 1 infantry in Germany", "phase is noncombat-move"]
    assert judge("1942-2e", "move 1 tank from Germany to Belorussia", given=facts).legal
    ruling = judge(Rules("1942-2e"), "move 1 infantry from Germany to Belorussia", given=facts)
    assert (ruling.legal, ruling.rules) == (False, ("1942-2e/units",))
    with pytest.raises(RulesError, match="Atlantis"):
        judge("1942-2e", "move 1 tank from Germany to Atlantis", given=facts)


def test_check_gives_frozen_findings_with_the_fields_of_the_json(player):
    one = player.write("rule a\n  set move of tank to 3", name="one")
    two = player.write("rule b\n  set move of tank to 4", name="two")
    (finding,) = check(one, Path(two))
    assert (finding.code, finding.severity) == ("conflict", "error")
    assert (finding.rules, finding.witness.judge) == (("one/a", "two/b"), None)
    fields = json.loads(json.dumps(dataclasses.asdict(finding)))
    del fields["witness"]["judge"]
    assert fields == player.fault(f"check {one} {two}")
    with pytest.raises(dataclasses.FrozenInstanceError):
        finding.related[0].line = 1
    assert check(one, Rules(two, prefer="a:b")) == []


def test_check_returns_a_fault_that_stops_loading():
    (finding,) = check("missing.rules")
    assert (finding.code, finding.file, finding.witness) == ("file", None, None)


def as_json(result):
    return json.loads(json.dumps(dataclasses.asdict(result)))


def test_questions_get_the_answers_of_the_command_line(player, club, capsys):
    answer = houserules.ask(club, "defense of infantry", in_="Egypt", given="game round is 2")
    options = "--in Egypt --game-round 2"
    assert as_json(answer) == player.json(f"ask {club} 'defense of infantry' {options}")
    bill = houserules.buy(club, "2 tanks", cash=20, nation="uk")
    assert as_json(bill) == player.json(f"buy {club} '2 tanks' --cash 20 --nation uk")
    assert houserules.buy(club, "2 tanks", cash=1).legal is False
    fought = houserules.battle(club, attack="1 tank", defend="1 tank", hits=[1, 0, 5])
    options = "--attack '1 tank' --defend '1 tank' --hits 1,0,5"
    assert as_json(fought) == player.json(f"battle {club} {options}")
    assert capsys.readouterr() == ("", "")


def test_rules_are_read_and_tested_as_on_the_command_line(player):
    mine = player.write("rule a\n  set move of tank to 3\n  example\n    expect move of tank is 2")
    (rule,) = houserules.list(mine)
    assert (rule.id, rule.text) == ("mine/a", "Tanks move 3 spaces (normally 2).")
    assert houserules.find(f"{mine}/a", "armor") == [rule]
    assert houserules.show(mine).endswith(f"{rule.text}\n")
    assert houserules.show(mine, forum=True) == player.run(f"show {mine} --forum").output
    assert json.loads(json.dumps(houserules.compile(mine))) == player.json(f"compile {mine}")
    assert as_json(houserules.explain("dice")) == player.json("explain dice")
    verdict = houserules.test()
    assert (verdict.passed, verdict.failed, verdict.findings[0].code) == (0, 1, "example")
    player.write("rule a\n  set move of tank to 3")
    assert houserules.test(mine, prove=True).unproven[0].code == "unproven"


def test_a_mix_is_made_and_built(player, capsys):
    for name, move in (("one", 3), ("two", 4)):
        player.write(f"rule a\n  set move of tank to {move}", name=name, base="classic")
    with pytest.raises(RulesError, match="disagree about the move of tank"):
        houserules.new("mix", use=["one", "two"])
    built = houserules.build(houserules.new("mix", use=["one", "two"], prefer="two:one").folder)
    assert (built.cards.cards, built.aids.pages) == (3, 5)
    assert built.booklet.path.read_bytes().startswith(b"%PDF")
    assert (built.site.path / "two/a.html").exists()
    assert houserules.aid("mix", nation="uk").pages == 1
    assert houserules.cards("mix", output="deck", rule="two/a", dpi=36).pages == 1
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: houserules.ask("1942-2e", "1", round=2), TypeError, "no `round`"),
        (lambda: houserules.battle("1942-2e", dice="1", seed=1), ValueError, "only one"),
        (lambda: houserules.cards("1942-2e", size="huge"), ValueError, "size .* 'huge'"),
        (lambda: houserules.cards("1942-2e", dpi=72), ValueError, "for pictures"),
        (lambda: houserules.aid("1942-2e", backs=True), TypeError, "backs"),
        (lambda: Game.new(None, "1942-2e").log(0), ValueError, "1 or more"),
        (lambda: houserules.booklet("1942-2e", output="a.doc"), RulesError, "no name for a PDF"),
        (lambda: houserules.site("missing.rules"), RulesError, "no file"),
    ],
)
def test_a_faulty_call_names_its_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


def test_a_raised_fault_says_where_it_is_and_can_be_ignored(player):
    mine = player.write("rule a\n  set cost of tnak to 1\n  set cost of tank to 2")
    with pytest.raises(RulesError) as raised:
        houserules.ask(mine, "cost of tank")
    (fault,) = raised.value.findings
    assert (fault.file, fault.line, fault.column, fault.rules) == (mine, 4, 15, ("mine/a",))
    assert houserules.ask(mine, "cost of tank", ignore_errors=True).value == 2
    assert judge(
        mine, "buy 9 tanks", given="cash of ussr is 18", nation="ussr", ignore_errors=True
    ).legal


def test_a_game_may_begin_with_a_technology(player):
    mine = player.write("rule radar\n  technology")
    assert Game.new(None, mine, has="uk:radar").show().acquired["uk"] == ["mine/radar"]
