"""Which spaces and which holders are worth trying. There are too many to try them all."""

from collections.abc import Hashable
from functools import cached_property

from houserules.analysis.search import sketches
from houserules.analysis.search.cases import Case, admits
from houserules.analysis.search.matters import Matter
from houserules.analysis.search.probes import Part, Probe
from houserules.analysis.search.sketches import Tweak
from houserules.analysis.search.survey import Survey, unlike
from houserules.analysis.search.workshop import Workshop
from houserules.ir.expressions import HERE, Fact, Symbol, Type
from houserules.ir.node import walk
from houserules.ir.situation import Control
from houserules.ir.vocabulary import AIR, LAND

_MOST_SPACES = 4


class Geography:
    def __init__(self, shop: Workshop, matter: Matter, survey: Survey, cases: list[Case]) -> None:
        self._shop, self._book = shop, shop.book
        self._matter, self._survey, self._cases = matter, survey, cases

    def spaces(self, probe: Probe, parts: list[Part]) -> list[Tweak]:
        """Those in which the most conditions hold already, and no two in which the same ones do."""
        atlas, world, cast = self._book.atlas, probe.view.scene.world, probe.cast
        home = probe.situation.defender.nation if self._matter.in_battle else cast.nation
        kind = cast.unit.kind if cast.unit else AIR
        spaces = sorted(
            (it for it in self._possible if kind in (AIR, atlas.kind(it))),
            key=lambda it: (world.holder(it) != home, -atlas.spaces[it].value),
        )

        reads_worth = Fact("territory value") in walk(self._survey.lines, Fact)

        def manner(name: str) -> Hashable:
            space, is_home = atlas.spaces[name], world.holder(name) == home
            worth = space.value if is_home or reads_worth else bool(space.value)
            return (
                space.kind,
                space.owner,
                worth,
                bool(world.at(name)),
                *(name in it for it in self._areas),
            )

        found: dict[Hashable, tuple[int, str]] = {}
        for name in unlike(spaces, manner):
            there = probe._replace(view=self._matter.viewed(probe.view._replace(space=name)))
            failing = tuple(it for it in parts if not there.holds(it))
            found.setdefault((atlas.kind(name), failing), (len(failing), name))
            if not failing and not self._survey.demands[len(cast.holders) :]:
                break  # No other line could make another space better.
        best = sorted(found.values(), key=lambda it: it[0])[:_MOST_SPACES]
        return [sketches.setting("space", name) for _, name in best]

    @cached_property
    def _possible(self) -> list[str]:
        return [it for it in self._book.atlas.spaces if admits(self._cases, HERE, it)]

    @cached_property
    def _areas(self) -> list[frozenset[str]]:
        """The spaces and regions that the lines name, and what lies around them."""
        atlas, symbols = self._book.atlas, dict.fromkeys(walk(self._survey.lines, Symbol))
        named = [atlas.regions[it.name] for it in symbols if it.type is Type.REGION]
        named += [frozenset([it.name]) for it in symbols if it.type is Type.SPACE]
        return named + [
            frozenset(it for space in area for it in atlas.neighbours[space]) for area in named
        ]

    def holders(self, probe: Probe, space: str) -> list[Tweak]:
        """Each kind of nation holds the space, or the one at hand, or else has just taken it."""
        book, cast, said = self._book, probe.cast, probe.situation
        nations = unlike(
            (cast.nation, cast.foe, *self._shop.nations),
            lambda it: (it == cast.nation, book.side_of(it), self._survey.manner_of_nation(it)),
        )
        if (space := space or said.space) == said.space and said.has_forces:
            nations = [
                it for it in nations if book.side_of(it) == book.side_of(said.defender.nation)
            ]
        return [
            sketches.adding("board", Control(nation, (space,), is_new))
            for is_new in ((False, True) if book.atlas.kind(space) == LAND else ())
            for nation in nations
        ]
