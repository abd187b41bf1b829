"""The model-labelled pairs of shipped rules, each checked with nothing to settle it."""

import re
from importlib.resources import files
from pathlib import Path

import pytest
import yaml

from crosschecking import findings, replayed

LABELS = yaml.safe_load((Path(__file__).parent / "samples" / "labelled-pairs.yaml").read_text())
HARMLESS = ("stacks", "independent")
SETTLING = re.compile(
    r"^  (overrides|yields to|excludes|combines with|prefer|combine) .*\n(?:    .*\n)*",
    re.MULTILINE,
)

# A label can need a line that the shipped rule rightly lacks. Each is put under the rule's head.
RESTATED = {
    # The label is wrong. The original lets the USSR enter China *only* to free it, which narrows
    # what it may do and grants nothing, so the pact's ban stands. Read as a grant, it conflicts.
    "historical/stalin-xenophobia": "allow your land units to enter original china territories",
    # The original's "1d6 + 2" is its edition's one die, with a bonus. A line for that die would
    # change nothing in its own game, and so could not be proven.
    "cumulative-tech/heavy-bombers": "set raid dice of bomber to 1",
}
# No ship of Classic has a price at which the two orders differ, as the label itself remarks.
BASES = {"extended/japan-naval-units": "anniversary"}
# A penalty on research needs some technology to be researched.
WITH_THEIR_SET = {"cumulative-tech/triple-penalty-3"}


def cases(*labels):
    return [pytest.param(label, *it, id=" ".join(it)) for label in labels for it in LABELS[label]]


@pytest.fixture(scope="module")
def unsettled(tmp_path_factory):
    """Copies of the five sets. A set beside the one that is named hides the shipped one."""
    folder = tmp_path_factory.mktemp("unsettled")
    for source in (files("houserules.rules") / "house").iterdir():
        text = SETTLING.sub("", source.read_text(encoding="utf-8"))
        for rule, line in RESTATED.items():
            home, name = rule.split("/")
            if source.name == f"{home}.rules":
                text = re.sub(rf"^rule {name} .*\n", rf"\g<0>  {line}\n", text, flags=re.MULTILINE)
        (folder / source.name).write_text(text, encoding="utf-8")
    return folder


def between(player, folder, one, other):
    """The findings about just these two, and the RULES that give them."""
    (home, name), text = one.split("/"), (folder / f"{one.split('/')[0]}.rules").read_text("utf-8")
    base = BASES.get(one) or re.search(r"^  base (\S+)", text, re.MULTILINE)[1]
    used = home if one in WITH_THEIR_SET else f"{one}, {other}"
    mix = f"ruleset pair\n  base {base}\n  use {used}\n"
    if one == other:  # The original prints this rule twice.
        again = re.search(rf"^rule {name} .*?(?=^  example)", text, re.MULTILINE | re.DOTALL)[0]
        mix += re.sub(r"^  (counter|after) .*\n(?:    .*\n)*", "", again, flags=re.MULTILINE)
        other = f"pair/{name}"
    (folder / "pair.rules").write_text(mix, encoding="utf-8")
    rules = str(folder / "pair.rules")
    return [it for it in findings(player, rules) if {*it["rules"]} == {one, other}], rules


@pytest.mark.parametrize(
    ("label", "one", "other"), cases(*(it for it in LABELS if it not in HARMLESS))
)
def test_a_pair_is_reported_as_it_is_labelled(player, unsettled, label, one, other):
    found, rules = between(player, unsettled, one, other)
    assert label in [it["code"] for it in found]
    assert one != other or any("counts twice" in it["message"] for it in found)
    finding = next(it for it in found if it["code"] == label)
    if label == "conflict":
        met = replayed(player, rules, finding, status=1)["findings"]
        assert finding["message"] in [it["message"] for it in met]
    elif finding["witness"]:
        assert replayed(player, rules, finding)["value"]


@pytest.mark.parametrize(("label", "one", "other"), cases(*HARMLESS))
def test_a_harmless_pair_is_no_conflict(player, unsettled, label, one, other):
    codes = {it["code"] for it in between(player, unsettled, one, other)[0]}
    assert not codes & ({"conflict"} if label == "stacks" else {"conflict", *LABELS})
