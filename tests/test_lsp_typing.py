"""The language server's insides, on more half-typed text than a client has time for."""

import logging
import random
import re
from pathlib import Path

import pytest
from lsprotocol import types

from houserules.diagnostics import Code
from houserules.lsp import answers
from houserules.lsp.documents import Document
from houserules.lsp.problems import diagnostic
from houserules.lsp.workspace import Workspace
from houserules.pauses import abandoned_when
from houserules.store import Store

CLUB = (Path(__file__).parent / "samples" / "club-night.rules").read_text("utf-8")
MORE = """
rule towers "Towers"
  parameter fee is 2
  define rich as cash is at least 30
  counter favours until end of round
  action build "Build" when rich
    choose site among your territories
    mark infantry in site as dug-in
    pay fee
  example "it costs"
    given uk has 1 tank in India
    expect cost of assault-gun is 5

rule forts "Forts"
  based on towers
  add favours to defense of dug-in infantry when rich
"""
TEXT = CLUB.replace("  use low-luck, extended/escorts\n", "") + MORE
IDLE = "rule idle\n  add 0 to cost of tank\n"


class Desk:
    def __init__(self, folder, cache):
        self.published, self._path = [], folder / "club-night.rules"
        self.workspace = Workspace(Store(cache), self.published.append)

    def write(self, text):
        self.workspace.put(document := Document(self._path.as_uri(), self._path, text))
        return document

    def settle(self):
        while self.workspace.has_work:
            self.workspace.work()
        return self.published[-1]


@pytest.fixture
def desk(tmp_path, shared_cache, caplog):
    caplog.set_level(logging.INFO)
    yield Desk(tmp_path, shared_cache)
    assert not caplog.get_records("call")


def damaged(text, chance):
    """With one line cut short, left out, doubled or given something strange."""
    line = chance.choice(list(re.finditer(r"(?m)^.+", text)))
    at = chance.randrange(*line.span())
    strange = chance.choice(['"', "(", ",", "\n", " x ", "🎲", "\t", "#", "/", "“", "\x0b"])
    start, end, new = chance.choice(
        [
            (at, line.end(), ""),
            (at, len(text), ""),
            (at, at, strange),
            (*line.span(), ""),
            (*line.span(), f"{line[0]}\n{line[0]}"),
        ]
    )
    return text[:start] + new + text[end:], start


def errors(review):
    return {(it.code, it.span) for it in review.findings if it.is_error}


def test_half_typed_text_is_answered_and_the_quick_review_finds_the_same_errors(desk):
    """But for those in the examples of other rules."""
    chance = random.Random(8)
    for _ in range(10):
        desk.write(TEXT)
        assert not errors(desk.settle())
        text, at = damaged(TEXT, chance)
        document = desk.write(text)
        quick = desk.workspace.review(document)
        name, place = types.TextDocumentIdentifier(document.uri), document.position(at)
        with desk.workspace.as_edited():
            for answer in (answers.completion, answers.hover, answers.definition):
                answer(desk.workspace, document, types.HoverParams(name, place))
            everywhere = types.CodeActionParams(name, document.range(0, len(text)), None)
            answers.code_action(desk.workspace, document, everywhere)
            answers.document_symbol(desk.workspace, document, None)
        full = desk.settle()
        examples = [it for rule in document.branches for it in rule.twigs if it.is_example]
        late = {it for it in errors(full) if any(example.holds(it[1]) for example in examples)}
        assert errors(full) - late <= errors(quick) <= errors(full), text
        assert all(diagnostic(full, it).code != Code.INTERNAL for it in full.findings)


def test_only_an_edited_rule_and_those_that_speak_of_it_are_compiled_again(desk):
    desk.write(TEXT)
    everything = {it.name for it in desk.settle().rules}
    review = desk.workspace.review(desk.write(TEXT.replace("define rich", "define wealthy")))
    assert everything - review.reuse.settled.keys() == {"club-night/towers", "club-night/forts"}
    assert [it.span.text for it in review.findings if it.is_error] == ["rich", "rich"]


def test_a_warning_stays_in_its_place_until_the_full_review(desk):
    desk.write(TEXT + IDLE)
    desk.settle()
    document = desk.write(TEXT.replace("\nsection", "\n\n\nsection") + IDLE)
    desk.workspace.work()
    (idle,) = (it for it in desk.published[-1].findings if it.code is Code.NO_EFFECT)
    assert desk.workspace.has_work
    assert document.text[idle.span.start : idle.span.end] == "add 0 to cost of tank"
    before = len(desk.published)
    desk.settle()
    assert len(desk.published) == before


def test_a_review_that_is_given_up_publishes_nothing_and_is_made_again(desk):
    desk.write(TEXT + IDLE)
    with abandoned_when(lambda: True):
        desk.workspace.work()
    assert desk.published == []
    assert Code.NO_EFFECT in {it.code for it in desk.settle().findings}


@pytest.mark.parametrize(("counting", "column"), [("utf-8", 8), ("utf-16", 5), ("utf-32", 4)])
def test_columns_are_counted_in_the_units_that_the_editor_chose(counting, column):
    document = Document("", Path(), "a\r\n🎲e\u0301 x", counting=counting)
    assert document.position(document.text.index("x")) == types.Position(1, column)
    assert document.offset(types.Position(1, column)) == document.text.index("x")
