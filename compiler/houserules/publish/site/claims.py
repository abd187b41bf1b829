"""What an example expects, as a label and the value that the referee found."""

import re

from houserules.analysis.examples import Verified
from houserules.ir import expressions as ir
from houserules.ir.node import Node, walk
from houserules.ir.spelling import shown
from houserules.referee.answers import answer
from houserules.wording.english import capitalized
from houserules.wording.nouns import Nouns

_SIGNS = str.maketrans({"*": "×", "/": "÷", "-": "−"})
_YES, _NO = "Yes", "No"


def claim_in_words(verified: Verified) -> tuple[str, str]:
    claim, scene, nation = verified
    nouns = Nouns(scene.book)
    if isinstance(claim, ir.Not):
        return _label(nouns, claim.operand), _NO
    if not (isinstance(claim, ir.Comparison) and claim.relation is ir.Relation.IS):
        return _label(nouns, claim), _YES
    expected = claim.right
    if isinstance(expected, ir.Symbol):
        return _label(nouns, claim.left), capitalized(nouns.symbol(expected))
    if isinstance(expected, ir.Number):
        return _label(nouns, claim.left), shown(expected.value)
    found = shown(answer(scene, claim.left, nation).value)
    working = _written(expected)
    if re.fullmatch(r"[\d\s()*/+-]+", working) and working != found:
        found = f"{working.translate(_SIGNS)} = {found}"
    return _label(nouns, claim.left), capitalized(found)


def _written(node: Node) -> str:
    return " ".join(node.span.text.split()) if node.span else ""


def _label(nouns: Nouns, node: Node) -> str:
    """The language reads as English once its names are those that players use."""
    book, text = nouns.book, _written(node)
    owners = {it for units in walk(node, ir.Units) for it in units.nations}
    rules = {it.name for it in walk(node, ir.Symbol) if it.type is ir.Type.RULE}
    titles = {key: nouns.rule(it) for it in rules for key in (it, it.partition("/")[2])}
    is_count = text.startswith(("count of", "total "))

    def word(found: re.Match[str]) -> str:
        name, is_last = found[0], not re.match(r" (?!in |has |may |is )", text[found.end() :])
        if name.startswith('"'):
            return name.strip('"')
        if name in book.nations or name in book.sides:
            return nouns.adjective(name) if name in owners and not is_last else nouns.nation(name)
        if name in book.units and name not in titles:
            return nouns.unit(name, many=is_count or not text[found.end() :].startswith(" "))
        return titles.get(name, name.replace("-", " ") if name.islower() else name)

    label = re.sub(r'"[^"]*"|\w[\w/-]*', word, text)
    return capitalized(label.removeprefix("count of "))
