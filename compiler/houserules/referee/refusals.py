"""Why an act is refused."""

from houserules.diagnostics import Code, Finding, RulesError
from houserules.ir.clauses import Clause
from houserules.ir.effects import Statement
from houserules.ir.rulebook import Rulebook
from houserules.ir.spelling import agreeing
from houserules.ir.vocabulary import ACTS
from houserules.referee.permissions import may_at
from houserules.referee.pieces import Piece
from houserules.referee.view import View


class Refusal(RulesError):
    """`ground` is the line of the first of the `rules` that stands in the way, if one does."""

    def __init__(
        self,
        message: str,
        *rules: str,
        ground: Clause | Statement | None = None,
        hint: str = "",
        code: Code = Code.ILLEGAL,
    ) -> None:
        cited = tuple(dict.fromkeys(filter(None, rules)))
        text = f"{message} [{', '.join(cited)}]." if cited else f"{message.removesuffix('.')}."
        super().__init__(Finding(code, text[0].upper() + text[1:], None, hint, rules=cited))
        self.rules, self.ground = cited, ground


def called(book: Rulebook, nation: str) -> str:
    return book.nations[nation].called if nation in book.nations else nation


def the(book: Rulebook, piece: Piece, one: str = "", many: str = "") -> str:
    """As in "the German tank", and then whichever of two predicates agrees with it."""
    subject = f"the {book.nations[piece.nation].adjective} {piece.unit}"
    return f"{subject} {agreeing(piece.unit, one, many)}".rstrip()


def insist(subject: View, act: str, deed: str = "") -> None:
    """Refuses an act of the piece at hand, if the rules forbid it. `deed` is the act in words."""
    if not (verdict := may_at(subject, act)):
        assert subject.piece
        message = f"{the(subject.scene.book, subject.piece)} may not {deed or ACTS[act].says}"
        ground = verdict.provision.clause if verdict.provision else None
        raise Refusal(message, verdict.rule, ground=ground)
