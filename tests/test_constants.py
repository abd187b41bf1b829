"""Figures that are the same for everyone are worked out once, which must change nothing."""

from collections import defaultdict
from itertools import product

import pytest

from houserules.cache import cache
from houserules.ir.expressions import Role
from houserules.referee.facts import READERS
from houserules.referee.pieces import Piece
from houserules.referee.scene import Scene
from houserules.referee.start import bare_scene
from houserules.resolve.games import load

GRIT = """
rule grit
  quantity nerve of nations is 1
  quantity pluck of units is 1
  quantity grit of units is nerve
rule change
"""


def working(scene, piece, name):
    found = scene.reckon(scene.view_of(piece), name)
    return found._replace(applied=[(it.provision, it.value) for it in found.applied])


@pytest.mark.parametrize("rules", ["1942-2e", "classic", "lhtr"])
def test_a_constant_is_what_the_rules_come_to(rules):
    book = load([rules], store=cache(), with_examples=False)
    quick, slow = (Scene(book, bare_scene(book).position, READERS) for _ in range(2))
    slow.constants = defaultdict(lambda: None)
    constants = [it for it in product(book.units, book.quantities) if quick.constants[it]]
    assert {("tank", "firing step"), ("tank", "die size")} <= {*constants}
    for (unit, name), nation, role in product(constants, book.nations, Role):
        piece = Piece(role, unit, nation)
        assert working(quick, piece, name) == working(slow, piece, name)


@pytest.mark.parametrize(
    ("lines", "german", "british"),
    [
        ("set pluck of tank to 2", 2, 2),
        ("add 2 to pluck of tank", 3, 3),
        ("set pluck of germany tank to 2", 2, 1),
        ("set pluck of tank except uk units to 2", 2, 1),
        ("set nerve to 2", 2, 2),
        ("add 2 to nerve", 3, 3),
        ("set nerve to 2 when you is germany", 2, 1),
        ("set nerve of germany to 2", 2, 1),
        ("for germany\n  set nerve to 2", 2, 1),
        ("optional\n  set nerve to 2", 1, 1),
        ("technology\n  set nerve to 2", 1, 1),
        ("set nerve to 2\nrule other\n  for uk\n  replaces change", 2, 1),
    ],
)
def test_a_figure_is_no_constant_unless_it_is_so_for_all(player, lines, german, british):
    rules = player.write(f"{GRIT}  {lines}")
    question = "pluck of tank" if "pluck" in lines else "grit of tank"
    found = [player.ask(rules, question, f"--nation {it}") for it in ("germany", "uk")]
    assert found == [german, british]


def test_a_faulty_default_is_not_hidden_by_a_line_that_sets_it(player):
    text = GRIT.replace("nations is 1", "nations is 1 / count of enemy tank")
    rules = player.write(f"{text}  set nerve to 2")
    assert "divided by" in player.fault(f"ask {rules} 'grit of tank'")["message"]
