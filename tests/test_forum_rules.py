"""The rules from the forums: that all are there, their chances, and their cards."""

from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from houserules.analysis.examples import Played, Verified, run_example
from houserules.cache import cache
from houserules.ir.situation import Party
from houserules.referee.answers import answer
from houserules.referee.facts import scene_of
from houserules.referee.machine import NeedsChoice, advance
from houserules.resolve.games import load

SETS = "community community-revised community-classic"

# A rule, the lines that lead up to some dice, how many rolls follow, a number, and its mean.
CHANCES = {
    "three tank destroyers score a special hit": (
        "d10-extra-shot-each-round",
        "given attack of tank-destroyer is 0; given defense of tank is 0;"
        "given germany attacks with 3 tank-destroyer; given uk defends with 3 tank; fight",
        1,
        "(count of lost tank but at most 1)",
        Fraction(271, 1000),
    ),
    "a bomber outlives one flak and one fighter": (
        "flak-as-ordinary-unit",
        "given germany has 1 bomber in Caucasus; given uk has 1 flak, 1 fighter in India;"
        "do raid India; end phase",
        2,
        "count of germany bomber",
        Fraction(5, 9),
    ),
    "and burns this much on average": (
        "flak-as-ordinary-unit",
        "given germany has 1 bomber in Caucasus; given uk has 1 flak, 1 fighter in India;"
        "do raid India; end phase",
        2,
        "43 - cash of uk",
        Fraction(25, 18),
    ),
    "a fighter dies on the ground": (
        "dogfight-before-land-battle",
        "given germany attacks with 2 fighter; given uk defends with 1 fighter, 1 infantry; fight",
        1,
        "count of lost fighter",
        Fraction(11, 36),
    ),
    "two heavy bombers with one infantry score one hit": (
        "carpet-bombing",
        "given germany attacks with 2 heavy-bomber, 1 infantry; given uk defends with 9 infantry;"
        "fight",
        1,
        "count of lost infantry",
        Fraction(1),
    ),
    "a submarine is spotted and sunk in the first exchange": (
        "spotting-roll",
        "given germany attacks with 1 destroyer; given uk defends with 1 submarine; fight",
        3,
        "count of lost submarine",
        Fraction(1, 6),
    ),
}
REARGUARD = (
    "given germany attacks with 2 infantry; given uk defends with 1 infantry, 1 tank;"
    "roll 6, 6, 6, 6; choose 1 tank"
)
CHANCES |= {
    f"a tank behind a rearguard {fate}": ("rearguard-retreat", REARGUARD, 1, number, chance)
    for fate, number, chance in [
        ("scores a hit", "count of lost infantry", Fraction(1, 6)),
        ("gets away", "count of withdrawn tank", Fraction(1, 2)),
        ("fails", "count of tank - count of lost infantry", Fraction(1, 3)),
    ]
}


def endings(book, state, rolls):
    """Every position that some rolls can lead to, with its chance."""
    _, state, need = advance(book, state)
    if isinstance(need, NeedsChoice):
        yield from endings(book, need.usual(Party()), rolls)
    elif not (need and rolls):
        yield state.position, Fraction(1)
    else:
        every = list(product(*(range(1, sides + 1) for sides in need.sides)))
        # Dice that score alike lead to the same place, unless a rule reads their faces.
        is_blind = need.roll and not book.triggers.get("roll")
        kinds = {faces: need.roll.score(faces) if is_blind else faces for faces in every}
        ways, samples = Counter(kinds.values()), {kind: faces for faces, kind in kinds.items()}
        for kind, faces in samples.items():
            for position, chance in endings(book, need.given_faces(faces), rolls - 1):
                yield position, chance * Fraction(ways[kind], len(every))


@pytest.mark.parametrize("name", CHANCES)
def test_the_chances_that_the_sources_imply(player, name):
    rule, lines, rolls, number, mean = CHANCES[name]
    script = "".join(f"    {it.strip()}\n" for it in lines.split(";"))
    text = f"rule probe\n  example\n{script}    expect {number} is at least 0\n"
    book = load(
        [player.write(text, base="anniversary", header=f"use community/{rule}")], store=cache()
    )
    seen, probe = [], book.rules["mine/probe"]
    assert not run_example(book, probe, probe.examples[0], seen.append)
    *_, state = (it.progress.state for it in seen if isinstance(it, Played))
    (claim,) = (it for it in seen if isinstance(it, Verified))
    book = claim.scene.book
    found = [
        chance * answer(scene_of(book, position), claim.claim.left, claim.nation).value
        for position, chance in endings(book, state, rolls)
    ]
    assert sum(found) == mean


def test_all_25_are_there_with_their_sources_and_read_well(player, snapshot):
    rules = player.json(f"list {SETS}")["rules"]
    assert {it["id"]: it["text"] for it in rules} == snapshot
    books = [load([it], store=cache()) for it in SETS.split()]
    credited = [it for book in books for it in book.subjects if "http" in str(book.rules[it].notes)]
    assert len(credited) == 25


def test_their_mechanisms_in_the_corners(player):
    sample = Path(__file__).parent / "samples" / "forum-mechanisms.rules"
    assert player.json(["test", str(sample)])["findings"] == []


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("charge 1 cash for tank to retreat", "Nothing can be charged for `retreat`."),
        ("charge 1 income for tank to move", "`income` is not a counter"),
        ("aim tank at own infantry", "Units never fire on their own side."),
        ("on turn end\n    destroy tank by 1", "`destroy` takes no `by`."),
        ("counter sky is one of sun, rain\n  add 1 to income when sky is rian", "`rian`"),
        ("volley v\n    step anti-air\n    fired by tank\n    hits as usual", "what it `hits on`"),
    ],
)
def test_a_mistake_in_one_is_named(player, line, complaint):
    rules = player.write(f"rule mistake\n  {line}\n")
    assert complaint in player.fault(f"check {rules}")["message"]


def test_more_hits_cannot_be_counted_than_the_dice_can_score(player):
    rules = player.write("rule picks\n  let tank pick units on 1\n")
    fault = player.fault(f"battle {rules} --attack '2 tank' --defend '5 infantry' --hits 2,2")
    assert "can score 2 in all, not 4" in fault["message"]
