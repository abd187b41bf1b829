"""How `check` lays out its findings, for a person and for GitHub."""

import shlex

import pytest

from houserules.diagnostics import Code, Finding, Severity, Source, Span, Witness
from houserules.report.annotations import annotation
from houserules.report.layout import details, wrapped

RIVALS = "rule a\n  set move of tank to 3\nrule b\n  set move of tank to 4\n"
MISSPELT = "rule c\n  set cost of tnak to 4\n"


def test_findings_are_grouped_worst_first_and_counted(player, snapshot):
    rules = player.write(
        """
        rule a
          add 10% to cost of tank
          set cost of tnak to 4
          set cost of bomber = 9
          set move of tnak to 3
        """
    )
    result = player.run(f"check {rules}")
    assert (result.exit_code, result.stdout) == (1, snapshot)


def test_a_fault_that_stops_loading_is_counted_too(player):
    assert player.run("check nothing.rules").stderr.splitlines() == [
        "error [file]: There is no file nothing.rules.",
        "",
        "1 error. The rules could not be loaded.",
        "For an example and its repair, run `houserules explain file`.",
    ]


def test_a_line_to_be_copied_is_not_wrapped():
    assert wrapped("To settle it, add `prefer a over b` to the header.", 26, "  ", hang="  ") == [
        "  To settle it, add",
        "    `prefer a over b` to",
        "    the header.",
    ]


@pytest.mark.parametrize(
    "command",
    [
        "check 'my rules.rules'",
        "check classic 'my rules.rules' --base classic",
        "check 'my rules.rules' broken.rules",
        "cards 'my rules.rules'",
        "build 'my rules.rules'",
    ],
)
def test_the_command_of_a_witness_can_be_pasted(player, command):
    player.write(f"ruleset mine\n  base 1942-2e\n{RIVALS}", name="my rules")
    player.write(MISSPELT, name="broken")
    (line,) = [it for it in player.run(command).output.splitlines() if "See it: " in it]
    finding = player.fault(shlex.split(line.removeprefix("  See it: houserules ")))
    assert (finding["code"], finding["rules"]) == ("conflict", ["mine/a", "mine/b"])


@pytest.mark.parametrize(
    ("word", "typed"),
    [
        ("uk:set/rule", "uk:set/rule"),
        ("1 tank, 1 o'war", '"1 tank, 1 o\'war"'),
        (r"C:\rules\a.rules", r'"C:\rules\a.rules"'),
        ('in "Karelia S.S.R."', "'in \"Karelia S.S.R.\"'"),
        ("$5 `tank`!", "'$5 `tank`!'"),
    ],
)
def test_an_argument_is_quoted_for_the_shell(word, typed):
    finding = Finding(Code.CONFLICT, "", witness=Witness("Always.", (word,), "judge", "mine"))
    assert list(details(finding, 100))[-1] == f"  See it: houserules judge mine {typed}"


def test_errors_are_ignored_only_on_request_and_a_circle_never(player):
    rules = player.write(f"{MISSPELT}  set move of tank to 3")
    assert player.fault(f"ask {rules} 'move of tank'")["code"] == "unknown-name"
    assert player.ask(rules, "move of tank", "--ignore-errors") == 3
    assert player.json(f"judge {rules} 'end phase' --ignore-errors")["legal"]
    rules = player.write("rule a\n  set attack of tank to defense\n  set defense of tank to attack")
    assert player.fault(f"ask {rules} 'attack of tank' --ignore-errors")["code"] == "circle"


class TestGitHub:
    def test_a_path_is_relative_and_escaped(self, player):
        (player.folder / "a,b").mkdir()
        path = player.folder / player.write(f"ruleset mine\n  base 1942-2e\n{MISSPELT}", "a,b/5%")
        result = player.run(["check", str(path), "--github"])
        command, total, _ = result.stdout.splitlines()
        assert command.startswith(
            "::error file=a%2Cb/5%25.rules,line=4,col=15,endColumn=18,title=houserules unknown-name"
            "::This game has no unit called `tnak`.%0A"
        )
        assert command.endswith("%0A  Did you mean `tank`?")
        assert (total, result.exit_code) == ("1 error in 1 rule.", 1)

    @pytest.mark.parametrize("command", ["check", "test", "build"])
    def test_a_fault_that_stops_loading_has_no_file(self, player, command):
        result = player.run(f"{command} nothing.rules --github")
        assert result.stdout == "::error title=houserules file::There is no file nothing.rules.\n"
        assert result.exit_code == 1

    def test_a_note_is_a_notice_and_stands_in_the_authors_file(self, player):
        shipped = Span(Source("rules/house/any.rules", "rule a"), 0, 6)
        own = Span(Source(player.write(""), "\n rule b\n  note"), 2, 15)
        finding = Finding(Code.NAME_CLASH, "Alike.", shipped, "", Severity.NOTE, related=(own,))
        assert annotation(finding).startswith("::notice file=mine.rules,line=2,col=2,endColumn=7,")

    def test_an_authors_text_stays_inside_the_message(self):
        finding = Finding(Code.EXAMPLE, "50%0A\r\n::warning::a\x85\x1b ##[error]b", hint="::c::")
        assert annotation(finding) == (
            "::error title=houserules example::50%250A%0D%0A::warning::a ##[error]b%0A  ::c::"
        )

    def test_it_does_not_go_with_json(self, player):
        assert player.run("check classic --github --json").exit_code == 2
