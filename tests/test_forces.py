"""A force is understood as players jot it down, or the message says what is unclear."""

import pytest

from houserules.cache import cache
from houserules.diagnostics import RulesError
from houserules.resolve.games import load
from houserules.resolve.questions import Questions


@pytest.fixture
def troops(player):
    questions = Questions(load(["1942-2e"], store=cache()), cache())
    return lambda text: [(it.count, it.unit) for it in questions.troops("--attack", text)]


@pytest.mark.parametrize(
    "text",
    [
        "3 inf 2 arm",
        "3 Infantry, 2x Tanks",
        "3 x inf 2 × armour",
        "3inf 2arm",
        "3xInf, 2*tank",
        "3 Inf., 2 Arm.",
        "3 inf; 2 arm;",
        "3 inf/2 arm",
        "3 inf & 2 arm",
        "3 inf, and 2 arm",
        "three men and two tanks",
        "inf x3 tanks x 2",
        "infantry (3), tank (2)",
        "inf 3, arm: 2",
        "3 infan 2 ta",
        "３ inf，２ arm",
    ],
)
def test_the_same_force(troops, text):
    assert troops(text) == [(3, "infantry"), (2, "tank")]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("2 b", "short for several units. Did you mean `battleship` or `bomber`?"),
        ("2ar", "Did you mean `armor` or `artillery`?"),
        ("1 tank destroyer", "put commas between them"),
        ("3 inf x2", "does not fit"),
    ],
)
def test_nothing_is_guessed(troops, text, says):
    with pytest.raises(RulesError) as raised:
        troops(text)
    assert says in str(raised.value)


def test_in_a_question_and_in_an_act(player):
    assert player.ask("1942-2e", "What is the cost of 3inf 2x Tanks?") == 21
    assert player.ask("1942-2e", "cost of a tank / 2") == 3
    assert "3 infantry and 2 tanks" in player.run("judge 1942-2e 'buy 3inf, two tanks'").output


def test_a_file_may_have_times_but_must_spell_names_out(player):
    example = "rule r\n  example\n    given germany attacks with {}\n    expect attack power is 9"
    assert player.json(f"test {player.write(example.format('3 inf 2x Tanks'))}")["passed"] == 1
    finding = player.fault(f"list {player.write(example.format('3 infan'))}")
    assert finding["message"].endswith("Did you mean `infantry`?")
