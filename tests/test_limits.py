"""What lies beyond a stated limit is refused, in words that name the limit."""

from pathlib import Path

import pytest

VALUE = "rule r\n  set attack of tank to "


def chain(line, length):
    return "".join(line.format(n=n, next=n + 1) + "\n" for n in range(length))


def nested(head, depth):
    lines = [*[head] * depth, "gain 1"]
    return "rule r\n  on turn start\n" + "".join(
        f"{' ' * (4 + n)}{it}\n" for n, it in enumerate(lines)
    )


BEYOND = {
    "brackets": (VALUE + "(1 + " * 99 + "1" + ")" * 99, "50 levels"),
    "signs": (VALUE + "- " * 300 + "1", "50 levels"),
    "words": (VALUE + "1 + " * 1001 + "1", "2,000 words"),
    "characters": (VALUE + "1-" * 300_000, "20,000 characters"),
    "digits": (VALUE + "9" * 5000, "12 characters"),
    "blocks": (nested("if game round is 1", 1500), "20 deep"),
    "repeats": (nested("repeat 101 times", 2), "10,000 times"),
    "doubling definitions": (
        "rule r\n  define d0 as attacking\n" + chain("  define d{next} as d{n} and d{n}", 60),
        "2,000 parts",
    ),
    "doubling parameters": (
        "rule r\n  parameter p0 is 1\n" + chain("  parameter p{next} is p{n} + p{n}", 60),
        "2,000 parts",
    ),
    "definitions": (
        "rule r\n  define d200 as attacking\n" + chain("  define d{n} as d{next}", 200),
        "30 rules or definitions",
    ),
    "based on": ("rule r200\n" + chain("rule r{n}\n  based on r{next}", 200), "30 rules"),
    "figures": (
        "rule r\n  quantity q0 is 1\n" + chain("  quantity q{next} is q{n}", 31),
        "30 figures",
    ),
    "mistakes": ("?\n" * 20_000, "200 lines"),
}


def refusals(player, command):
    findings = player.json(command, status=1)["findings"]
    return " ".join(it["message"] for it in findings if it["code"] == "out-of-range")


@pytest.mark.parametrize("case", BEYOND)
def test_in_rules(player, case):
    rules, limit = BEYOND[case]
    assert limit in refusals(player, f"list {player.write(rules)}")


RUNAWAY = (
    "procedure p\n    repeat 10000 times\n      gain 1d6\n"
    "  on battle start\n    repeat 10000 times\n      do p"
)


@pytest.mark.parametrize(
    ("rules", "command", "limit"),
    [
        ("", "ask mine.rules 'attack power' --attack '10001 tank'", "10,000"),
        ("set die sides to 1001", "battle mine.rules --attack tank --defend tank", "1,000 sides"),
        (
            "set attack dice of tank to 100001",
            "battle mine.rules --attack tank --defend tank",
            "100,000 dice",
        ),
        (
            "on battle start\n    gain 99999d6",
            "battle mine.rules --attack tank --defend tank",
            "1,000 dice",
        ),
        (RUNAWAY, "battle mine.rules --attack tank --defend tank", "mine/r takes over 50,000"),
        (RUNAWAY, "odds mine.rules --attack tank --defend tank --samples 9", "over 50,000 steps"),
        (
            RUNAWAY.replace("1d6", "1"),
            "odds mine.rules --attack tank --defend tank",
            "mine/r takes over 50,000",
        ),
    ],
)
def test_in_play(player, rules, command, limit):
    player.write(f"rule r\n  {rules}")
    assert limit in refusals(player, command)


def test_the_longest_chains_that_are_allowed_can_be_followed(player):
    lines = "  quantity q0 is 1\n" + chain("  quantity q{next} is q{n} + 1", 29)
    assert (
        player.ask(player.write(f"rule r\n{lines}  set cost of tank to q29"), "cost of tank") == 30
    )


def test_the_size_of_a_file(player):
    with Path("mine.rules").open("wb") as file:
        file.truncate(20_000_001)
    assert "larger than 20 MB" in player.fault("list mine.rules")["message"]


def test_a_great_deal_of_nothing_is_no_trouble(player):
    assert player.ask(player.write("rule r\n" + " \n" * 200_000), "cost of tank") == 6


def test_the_depth_of_use(player):
    for n in range(33):
        player.write("", name=f"s{n}", header=f"use s{n + 1}" if n < 32 else "")
    assert "30 deep" in refusals(player, "list s0.rules")


@pytest.mark.parametrize(
    ("board", "says"),
    [
        ("a0: &a0 [x]\n" + chain("a{next}: &a{next} [*a{n}, *a{n}]", 50), "no `*` aliases"),
        ("[" * 13 + "]" * 13, "12 deep"),
    ],
    ids=["an alias bomb", "nesting"],
)
def test_in_a_board(player, board, says):
    Path("board.yaml").write_text(board)
    rules = player.write('edition mine\n  base 1942-2e\n  board "board.yaml"')
    assert says in player.fault(f"list {rules}")["message"]


def test_the_longest_repeat_that_is_allowed_is_run(player):
    rules = player.write(
        """
        rule r
          counter runs
          on battle start
            repeat 10000 times
              add 1 to runs
          example
            given germany attacks with 1 tank
            given uk defends with 1 tank
            expect runs of germany is 10000
        """
    )
    assert player.json(f"test {rules}")["passed"] == 1
