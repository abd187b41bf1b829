"""The dice that one side rolls in one step, and how they are scored."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple, TypeAlias

from houserules.diagnostics import Code, fault
from houserules.ir.expressions import Role
from houserules.referee.pieces import Piece

# The pieces on which some hits may be placed.
Aim: TypeAlias = tuple[Piece, ...]


class Focus(NamedTuple):
    """Hits go on the first of the `preferred` that has room. If `picked`, the firer places them."""

    preferred: tuple[Aim, ...] = ()
    picked: bool = False


class Band(NamedTuple):
    """A die that shows up to `face`, and is in no lower band, is `worth` some hits at an aim."""

    face: int
    aim: int
    worth: int = 1


@dataclass(frozen=True)
class Shot:
    """Like pieces that fire alike. Their dice go in `sets`, of which only the best `kept` count.

    `aim` is an index into the roll's aims. `rules` begins with the rule that has them fire.
    Where rules say what a hit does, `bands` cover all the faces that hit, the lowest first.
    """

    piece: Piece
    firers: int
    sets: int
    value: int
    sides: int
    targets: Aim
    rules: tuple[str, ...]
    per_set: int = 1
    kept: int = 1
    volley: str = ""
    by_target_type: bool = False
    unlimited: bool = False
    aim: int = 0
    bands: tuple[Band, ...] = ()

    @property
    def dice(self) -> int:
        return self.sets * self.per_set

    @property
    def shots(self) -> tuple["Shot", ...]:
        return (self,)

    def score(self, faces: Sequence[int]) -> Counter[int]:
        if not self.bands:
            return Counter({self.aim: sum(min(hits, self.kept) for hits in self._by_set(faces))})
        hits: Counter[int] = Counter()
        for at in range(0, len(faces), self.per_set):
            for face in sorted(faces[at : at + self.per_set])[: self.kept]:
                if band := next((it for it in self.bands if face <= it.face), None):
                    hits[band.aim] += band.worth
        return hits

    def misses(self, faces: Sequence[int]) -> list[int]:
        """The dice that would score if they were rolled again and hit."""
        hits = self._by_set(faces)
        return [
            at
            for at, face in enumerate(faces)
            if face > self.value and hits[at // self.per_set] < self.kept
        ]

    def hits(self, faces: Sequence[int]) -> list[int]:
        return [at for at, face in enumerate(faces) if face <= self.value]

    def _by_set(self, faces: Sequence[int]) -> list[int]:
        starts = range(0, len(faces), self.per_set)
        return [sum(face <= self.value for face in faces[at : at + self.per_set]) for at in starts]


@dataclass(frozen=True)
class Pool:
    """Shots whose values are added up, with one die for the remainder.

    The shots' powers are laid end to end, and hits fall on that line at the face rolled and at
    every die's length beyond it. So where shots have different aims, each gets its certain hits,
    and the one die also decides fairly who gets the rest.
    """

    shots: tuple[Shot, ...]

    @property
    def sides(self) -> int:
        return self.shots[0].sides

    @property
    def power(self) -> int:
        return sum(self._powers().values())

    @property
    def value(self) -> int:
        return self.power % self.sides

    @property
    def dice(self) -> int:
        return int(any(power % self.sides for power in self._powers().values()))

    def score(self, faces: Sequence[int]) -> Counter[int]:
        powers, face = self._powers(), faces[0] if faces else 1
        upto = [0, *(len(range(face, end + 1, self.sides)) for end in accumulate(powers.values()))]
        return Counter({aim: upto[at + 1] - upto[at] for at, aim in enumerate(powers)})

    def misses(self, faces: Sequence[int]) -> list[int]:
        return [at for at, face in enumerate(faces) if face > self.value > 0]

    def hits(self, faces: Sequence[int]) -> list[int]:
        return [at for at, face in enumerate(faces) if face <= self.value]

    def _powers(self) -> Counter[int]:
        powers: Counter[int] = Counter()
        for shot in self.shots:
            # By convention, each die that is rolled only to be dropped is worth one point.
            worth = shot.kept * shot.value + shot.per_set - shot.kept
            times = shot.bands[0].worth if shot.bands else 1
            powers[shot.aim] += times * shot.sets * min(worth, shot.kept * shot.sides)
        return powers


Throw: TypeAlias = Shot | Pool


@dataclass(frozen=True)
class Roll:
    """`throws` are in the order in which dice are read, and `aims` in which hits are placed.

    The first few aims may each have a focus.
    """

    role: Role
    throws: tuple[Throw, ...]
    aims: tuple[Aim, ...]
    foci: tuple[Focus, ...] = ()

    @property
    def sides(self) -> tuple[int, ...]:
        """The size of each die."""
        return tuple(throw.sides for throw in self.throws for _ in range(throw.dice))

    def split(self) -> Iterator[tuple[Throw, range]]:
        """Each throw, with the places of its dice in the roll."""
        start = 0
        for throw in self.throws:
            yield throw, range(start, start := start + throw.dice)

    def score(self, faces: Sequence[int]) -> tuple[int, ...]:
        """The hits at each aim."""
        hits: Counter[int] = Counter()
        for throw, places in self.split():
            hits += throw.score([faces[at] for at in places])
        return tuple(hits[aim] for aim in range(len(self.aims)))

    def check_hits(self, hits: Sequence[int]) -> None:
        if len(hits) != len(self.aims):
            wanted = (
                "one count of hits" if len(self.aims) == 1 else f"{len(self.aims)} counts of hits"
            )
            raise fault(Code.DICE, f"This roll takes {wanted}, not {len(hits)}.")
        sweeps = [
            [throw.score([face] * throw.dice) for face in range(1, throw.sides + 1)]
            for throw in self.throws
        ]
        for aim, count in enumerate(hits):
            least, most = (sum(end(it[aim] for it in all) for all in sweeps) for end in (min, max))
            if not least <= count <= most:
                message = f"The {self.role}'s dice can score {least} to {most} here, not {count}."
                raise fault(Code.DICE, message)
        if sum(hits) > (most := sum(max(it.total() for it in all) for all in sweeps)):
            message = f"The {self.role}'s dice can score {most} in all, not {sum(hits)}."
            raise fault(Code.DICE, message)


def check_faces(faces: Sequence[int], sides: Sequence[int]) -> None:
    if len(faces) != len(sides):
        wanted = "1 die" if len(sides) == 1 else f"{len(sides)} dice"
        raise fault(Code.DICE, f"This roll takes {wanted}, not {len(faces)}.")
    for face, size in zip(faces, sides, strict=True):
        if not 1 <= face <= size:
            raise fault(Code.DICE, f"A die with {size} sides cannot show {face}.")
