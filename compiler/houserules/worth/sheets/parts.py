"""What a sheet is made of."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from houserules.ir.expressions import Role
from houserules.wording.english import capitalized, listed, phrase, sentence
from houserules.wording.nouns import Nouns
from houserules.worth.outcomes import EXACT, Bout, Difference, Showing

GOOD, BAD = "good", "bad"
DOING = {Role.ATTACKER.value: "attacking", Role.DEFENDER.value: "defending"}


class Bar(NamedTuple):
    """`mark` is the length to which it is to be compared."""

    label: str
    length: float
    text: str
    mark: float | None = None
    tone: str = ""


class Chart(NamedTuple):
    """`key` says what the marks are. There is room for a length of at least `full`."""

    title: str
    bars: Sequence[Bar]
    key: str = ""
    full: float = 0

    @property
    def scale(self) -> float:
        return max(self.full, *(max(it.length, it.mark or 0) for it in self.bars)) or 1


class Sheet(NamedTuple):
    """A chart with no bars is not drawn."""

    title: str
    findings: Sequence[str]
    charts: Sequence[Chart] = ()
    notes: Sequence[str] = ()


def about(amount: float, error: float = 0, sign: str = "") -> str:
    return phrase(f"{amount:{sign}z.1f}", f"±{error:.1f}" if error else "")


def tone(amount: float, usual: float, slack: float) -> str:
    return GOOD if amount > usual + slack else BAD if amount < usual - slack else ""


def kind_of(battle: Showing | Difference) -> str:
    return f"{capitalized(battle.fight)}, {DOING[battle.role]}"


def label_of(battle: Showing | Difference) -> str:
    return f"{kind_of(battle)}, {battle.budget} IPCs"


def forces_of(nouns: Nouns, bout: Bout) -> str:
    attack, defend = (
        listed(nouns.counted(count, unit) for unit, count in force.items()) or "an unguarded target"
        for force in (bout.attack, bout.defend)
    )
    return f"{attack} attacking {defend}"


def leaving_out(things: Iterable[str]) -> str:
    return sentence("These figures leave out", listed(things))


def exactness(methods: Iterable[str]) -> str:
    if all(it == EXACT for it in methods):
        return "The odds of each battle are exact, and the IPCs are estimated from them."
    return "Some battles are sampled, so the figures are rough. ± is a 95% interval."
