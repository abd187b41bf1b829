"""A faulty line is answered with that very line put right, and the answer compiles."""

import re
from pathlib import Path
from textwrap import dedent

import pytest
import yaml

from damage import token_names
from houserules.cache import cache
from houserules.resolve.games import load_leniently
from houserules.syntax.phrasebook import book
from houserules.syntax.topics import model_of

SAMPLES = Path(__file__).parent / "samples"
GUESSES = (SAMPLES / "guesses.rules").read_text("utf-8")
SENTENCES = yaml.safe_load((SAMPLES / "sentences.yaml").read_text("utf-8"))
NAMES = {
    "NAME": "mine",
    "UNIT": "tank",
    "UNITS": "infantry",
    "NATION": "uk",
    "ALLY": "usa",
    "ENEMY": "japan",
    "SIDE": "allies",
    "SPACE": "Egypt",
    "ELSEWHERE": "Persia",
    "NEIGHBOUR": "Libya",
    "SPACES": "islands",
}


def errors(name):
    return [it for it in load_leniently([name], store=cache())[1] if it.is_error]


def mended(name):
    """Takes the first fix of each error, as an editor would."""
    text = Path(name).read_text("utf-8")
    for fix in sorted((it.fixes[0] for it in errors(name)), key=lambda it: -it.span.start):
        text = text[: fix.span.start] + fix.text + text[fix.span.end :]
    Path(name).write_text(text, "utf-8")
    return text


def test_every_guess_is_put_right(player, snapshot):
    Path("guesses.rules").write_text(GUESSES, "utf-8")
    told = player.run("list guesses.rules").output
    assert (told, token_names(told)) == (snapshot(name="told"), set())
    assert mended("guesses.rules") == snapshot(name="mended")
    assert errors("guesses.rules") == []


@pytest.mark.parametrize(
    "line",
    [
        "set attack of tank to 4 every tuesday",
        "destroyers can bombard",
        "set attack of tank to 4 when round is 1",
        'unit gun "Gun" cost 8',
        "forbid tanks at islands",
    ],
)
def test_no_correction_drops_a_word_or_picks_between_meanings(player, line):
    (error,) = errors(player.write(f"rule r\n  {line}"))
    assert len(error.fixes) != 1


@pytest.mark.parametrize("word", ["undamaged", "nonamphibious"])
def test_a_word_that_denies_is_not_put_right_to_its_opposite(player, word):
    name = player.write(f"rule r\n  add 1 to attack of tank when {word}")
    assert f"when not {re.sub('^(un|non)', '', word)}" in mended(name)
    assert errors(name) == []


def test_a_sentence_that_cannot_be_put_right_is_shown_a_rule_on_its_topic(player):
    """Its only fix makes it a comment, since a wrong suggestion is worse than none."""
    rules = player.write("rule r\n" + "".join(f"  {it}\n" for it in SENTENCES))
    told = {it.span.text: re.match("A rule about (.*) reads", it.hint)[1] for it in errors(rules)}
    assert told == SENTENCES
    assert {*told.values(), "conditions"} == set(book("topics"))
    assert all(it.fixes[0].text == f"# {it.span.text}" for it in errors(rules))


@pytest.mark.parametrize("topic", book("topics"))
def test_the_model_of_a_topic_compiles_once_it_is_filled_in(player, topic):
    model = dedent(model_of(topic).partition("\n")[2])
    model = re.sub(r"\b[A-Z]{4,}\b", lambda it: NAMES[it[0]], model)
    assert load_leniently([player.write(model)], store=cache())[1] == []


def test_a_correction_keeps_the_comment_and_the_tabs(player):
    rules = player.write("rule r\n\tset attack and defense of tank to 4  # at last\n")
    assert mended(rules).endswith(
        "\tset attack of tank to 4\n\tset defense of tank to 4  # at last\n"
    )


def test_a_paragraph_is_one_mistake_and_can_become_a_comment(player):
    rules = player.write("Hi all,\n\nMy group has played this for years.\nEnjoy!\nrule r\n")
    assert ["ordinary English" in it.message for it in errors(rules)] == [True]
    assert "# Hi all,\n\n# My group has played this for years.\n# Enjoy!\n" in mended(rules)


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("cruisers attack at 4", "`set attack of cruisers to 4`"),
        ("cruisers attack at 4", "`base anniversary`"),
        ("for italy", "`base anniversary`"),
        ("set attack of escort to 2", "`use extended/escorts`"),
    ],
)
def test_a_name_from_another_game_is_traced(player, line, says):
    (error,) = errors(player.write(f"rule r\n  {line}", base="classic"))
    assert says in error.hint
