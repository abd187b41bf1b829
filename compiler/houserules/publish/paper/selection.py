"""Choosing some of the cards: by nation, section or rule, or by what has changed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from houserules.diagnostics import Code, fault, suggest
from houserules.ir.rulebook import Rulebook
from houserules.ir.spelling import slug
from houserules.publish.paper.faces import Face


@dataclass(frozen=True)
class Selection:
    """Names as they were typed. A card must fit one name of each kind that is given."""

    nations: tuple[str, ...] = ()
    sections: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()

    def among(self, faces: Sequence[Face], books: Sequence[Rulebook]) -> list[Face]:
        nations = nations_called(self.nations, books)
        sections = _known("section", self.sections, (slug(it.section) for it in faces))
        rules = _known("rule or unit", self.rules, (name for it in faces for name in _names(it)))
        return [
            face
            for face in faces
            if not nations or nations.intersection(face.nations)
            if not sections or slug(face.section) in sections
            if not rules or rules.intersection(_names(face))
        ]


EVERYTHING = Selection()


def nations_called(typed: Sequence[str], books: Sequence[Rulebook]) -> set[str]:
    """By name, title or alias. A side stands for its nations."""
    meanings: dict[str, set[str]] = {}
    for book in books:
        for it in (*book.nations.values(), *book.sides.values()):
            for name in (it.name, it.title, *it.aliases):
                meanings.setdefault(slug(name), set()).update(book.nations_among([it.name]))
    return {nation for it in _known("nation", typed, meanings) for nation in meanings[it]}


def changed_since(faces: Sequence[Face], earlier: Sequence[Face]) -> list[Face]:
    known = set(map(_substance, earlier))
    return [it for it in faces if _substance(it) not in known]


def withdrawn_since(faces: Sequence[Face], earlier: Sequence[Face]) -> list[Face]:
    """The earlier cards that no new one takes the place of."""
    kept = {(it.title, it.holder, it.is_unit) for it in faces}
    return [it for it in earlier if (it.title, it.holder, it.is_unit) not in kept]


def _substance(face: Face) -> Face:
    """A new number, version or name in the file is no reason to print a card again."""
    unnamed = replace(face, name="", rules=(), nations=(), motifs=(), aliases=())
    return replace(unnamed, set="", version="", author="", number="")


def _names(face: Face) -> tuple[str, ...]:
    return face.name, face.name.partition("/")[2], *map(slug, (face.title, *face.aliases))


def _known(what: str, typed: Sequence[str], names: Iterable[str]) -> set[str]:
    known = set(filter(None, names))
    for name in (it for it in typed if slug(it) not in known):
        message = f"There is no {what} called `{name}` in these rules."
        raise fault(Code.UNKNOWN_NAME, message, hint=suggest(slug(name), known))
    return set(map(slug, typed))
