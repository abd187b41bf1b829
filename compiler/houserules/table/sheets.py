"""A position as text for a person."""

from collections.abc import Iterable, Iterator

from houserules.diagnostics import Code, fault, suggest
from houserules.ir.declarations import Nation
from houserules.ir.expressions import NOBODY, RESERVE
from houserules.ir.spelling import shown
from houserules.ir.vocabulary import LAND
from houserules.narration.chronicle import Chronicle
from houserules.referee.facts import scene_of
from houserules.referee.pieces import PRIVATE, Place
from houserules.referee.scene import Scene
from houserules.resolve.scope import Scope
from houserules.table.outcomes import Position
from houserules.table.replay import Stand
from houserules.wording.english import capitalized, listed
from houserules.wording.nouns import Nouns


def position_sheet(stand: Stand, position: Position, about: str = "") -> Iterator[str]:
    """`about` is a space, a nation or `all`."""
    book, scene = stand.book, scene_of(stand.book, stand.state.position)
    nouns, nations, scope = Nouns(book), scene.world.nations, Scope(book)
    nation = scope.lookup(Nation, about)
    if space := book.atlas.find(about):
        yield from _space(scene, space)
        if not nation:
            return
        yield ""
    elif about and not nation and about.lower() != "all":
        hint = suggest(about.title(), book.atlas.spaces) or "Name a space, a nation or `all`."
        raise fault(Code.UNKNOWN_NAME, f"This game has nothing called `{about}`.", hint=hint)
    phase = book.phases[position.phase].title if position.phase else "over"
    yield f"Round {position.round}, {listed(map(nouns.nation, nations))}: {phase}"
    yield from [f"The game is won by {nouns.nation(position.winner)}"] if position.winner else []
    yield from [f"? {position.waiting}"] if position.waiting else []
    yield from _treasuries(scene, position)
    for name in [nation.name] if nation else book.nations if about else nations:
        yield from ("", capitalized(nouns.nation(name)))
        spaces = [it for it, present in position.pieces.items() if name in present]
        yield from _aligned((it, _garrison(scene, it, name)) for it in spaces)


def _treasuries(scene: Scene, position: Position) -> Iterator[str]:
    nouns, rows = Nouns(scene.book), [("", "Cash", "Income", "")]
    for nation, cash in position.cash.items():
        extras = [
            *map(nouns.rule, position.acquired.get(nation, ())),
            *_counters(scene, nation=nation),
        ]
        rows.append(
            (
                scene.book.nations[nation].title,
                str(cash),
                str(position.income[nation]),
                ", ".join(extras),
            )
        )
    width = max(len(row[0]) for row in rows)
    for name, money, income, more in rows:
        yield f"  {name:<{width}}  {money:>4}  {income:>6}  {more}".rstrip()
    spaces = {key.space for key in scene.world.figures if key.space in scene.book.atlas.spaces}
    for space in ("", *sorted(spaces)):
        if kept := list(_counters(scene, space=space)):
            yield f"  {space or 'The game'}: {', '.join(kept)}"


def _counters(scene: Scene, nation: str = "", space: str = "") -> Iterator[str]:
    for key, value in sorted(scene.world.figures.items()):
        is_shown = value and key.name != "cash" and not key.name.startswith(PRIVATE)
        if is_shown and (key.nation, key.space) == (nation, space):
            subject = f" for {Nouns(scene.book).rule(key.rule)}" if key.rule else ""
            yield f"{key.name}{subject} {shown(value)}"


def _space(scene: Scene, space: str) -> Iterator[str]:
    book, holder = scene.book, scene.world.holder(space)
    if book.atlas.kind(space) == LAND:
        view = scene.view_for(holder)._replace(space=space)
        held = "neutral" if holder == NOBODY else f"held by {Nouns(book).nation(holder)}"
        yield ", ".join(
            [
                space,
                f"worth {shown(scene.reckon(view, 'value').value)}",
                held,
                *_counters(scene, space=space),
            ]
        )
    else:
        yield space
    yield f"  Pieces: {_garrison(scene, space, holder) or 'none'}"
    yield f"  Borders: {', '.join(book.atlas.neighbours[space])}"


def _garrison(scene: Scene, space: str, first: str) -> str:
    """One nation's pieces, and then the others' after their names."""
    present = [
        it
        for it in scene.position.everything()
        if it[0].space == space and it[0].place is not Place.LOST
    ]
    words, parts = Chronicle(scene.book), []
    for nation in sorted({it.nation for it, _ in present}, key=lambda it: (it != first, it)):
        own = [it for it in present if it[0].nation == nation]
        free, cargo = (
            [it for it in own if bool(it[0].aboard and not it[0].landed) == flag]
            for flag in (False, True)
        )
        lists = [(free, "{}"), (cargo, "{} aboard")]
        text = ", with ".join(form.format(words.force(it, nation)) for it, form in lists if it)
        if nation == first or space != RESERVE:
            parts.append(text if nation == first else f"{scene.book.nations[nation].title}: {text}")
    return "; ".join(parts)


def _aligned(rows: Iterable[tuple[str, str]]) -> Iterator[str]:
    pairs = list(rows)
    width = max((len(name) for name, _ in pairs), default=0)
    return (f"  {name:<{width}}  {text}" for name, text in pairs)
