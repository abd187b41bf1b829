"""The flaws of the five published sets, each written as its original has it, and then repaired.

The flaws are model-labelled. These are the 54 that were judged to be fully detectable. A fixture
has an example only where the original works one, or states such a figure. Its `repair` maps
stretches of the text to what takes their place, and `says` is in the finding's message.
"""

from pathlib import Path

import pytest
import yaml

FOLDER = Path(__file__).parent / "samples" / "flaws"
SETS = {it.stem: yaml.safe_load(it.read_text("utf-8")) for it in sorted(FOLDER.glob("*.yaml"))}
FLAWS = {
    f"{home}/{name}": {"base": found["base"], **flaw}
    for home, found in SETS.items()
    for name, flaw in found["flaws"].items()
}
NOT_CAUGHT = {
    "enhanced/french-resistance-place": "A `place` with no space is sound: it fills the reserve.",
    "enhanced/bid-tie": "`bid` settles a tie with a die, so the gap cannot be written.",
    "historical/low-luck-undefined": "Low Luck is shipped, so the name has a meaning here.",
    "historical/neutral-conquest": "`check` does not work out which territories can be taken.",
    "historical/zero-value-invasion": "A count of 0 is sound, and the example is of France.",
    "historical/first-fighter": "A counter with no `until` is sound: it lasts for the game.",
}


def written(player, flaw, rules):
    return player.write(rules, base=flaw["base"], header=flaw.get("header", ""))


def repaired(flaw):
    rules = flaw["rules"]
    for fault, mended in flaw["repair"].items():
        assert rules.count(fault) == 1, fault
        rules = rules.replace(fault, mended)
    return rules


@pytest.fixture(params=FLAWS)
def flaw(request):
    return FLAWS[request.param]


def test_a_flaw_is_caught_as_it_was_written(player, flaw):
    command = "test" if flaw["code"] == "example" else "check --strict"
    findings = player.json(f"{command} {written(player, flaw, flaw['rules'])}", 1)["findings"]
    assert {it["code"] for it in findings} == {flaw["code"], *flaw.get("also", ())}
    assert any(flaw.get("says", "").lower() in it["message"].lower() for it in findings)
    assert all(it["file"] == "mine.rules" and it["line"] for it in findings)


def test_its_repaired_twin_passes(player, flaw):
    rules = written(player, flaw, repaired(flaw))
    assert player.json(f"check --strict {rules}") == {"findings": []}
    assert player.json(f"test {rules}")["findings"] == []


def test_every_flaw_is_accounted_for():
    assert len(FLAWS.keys() | NOT_CAUGHT.keys()) == len(FLAWS) + len(NOT_CAUGHT) == 54
    assert len(FLAWS) >= 45
