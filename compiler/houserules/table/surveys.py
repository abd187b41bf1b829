"""A game as it stands: its position, and what may be done now."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from houserules.ir.effects import CASH
from houserules.ir.expressions import NOBODY, RESERVE, Figure
from houserules.ir.spelling import shown
from houserules.narration.chronicle import Chronicle
from houserules.narration.deeds import as_typed, typed_name
from houserules.narration.questions import answers_for, describe_need
from houserules.referee.facts import scene_of
from houserules.referee.options import Options
from houserules.referee.pieces import Place, board_piece
from houserules.referee.start import setup_of
from houserules.referee.world import Key
from houserules.table.outcomes import Option, Position
from houserules.table.replay import Stand


def position_of(stand: Stand) -> Position:
    book, position = stand.book, stand.state.position
    scene, world = scene_of(book, position), position.world
    order = dict.fromkeys([*(it.nation for it in setup_of(book).treasuries), *book.nations])
    solvent = [it for it in order if Key("cash", it) in world.figures]
    pieces: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    for piece, count in position.everything():
        if piece.place is not Place.LOST:
            pieces[piece.space][piece.nation][piece.unit] += count
    rules = [it for it in book.rules.values() if it.acquired and not it.held_as]
    acquired = {
        it: [rule.name for rule in rules if scene.standing.has(it, rule.name)]
        for it in book.nations
    }
    return Position(
        round=world.round,
        nation=world.nations[0],
        phase=world.phase,
        cash={it: scene.view_for(it).count(CASH) for it in solvent},
        income={it: scene.view_for(it).count(Figure("income")) for it in solvent},
        holders=dict(sorted(world.holders.items())),
        pieces={
            space: {who: dict(it) for who, it in pieces[space].items()} for space in sorted(pieces)
        },
        acquired={nation: names for nation, names in acquired.items() if names},
        waiting=describe_need(book, stand.need) if stand.need else "",
        winner="" if world.winner == NOBODY else world.winner,
    )


def options_of(stand: Stand, space: str = "") -> Iterator[Option]:
    """Moves are spelt out for one `space`. For all spaces that would take too long to read."""
    book, world = stand.book, stand.state.position.world
    options, words = Options(book, stand.state), Chronicle(book)
    if stand.need:
        yield from (Option(kind="answer", act=it) for it in answers_for(stand.need))
        yield from _actions(options)
        return
    if space:
        yield from (Option(kind="move", act=as_typed(it)) for it in options.moves(space))
        return
    for purchase in options.purchases():
        nation, unit = purchase.nation or world.nations[0], purchase.squads[0].units.named[0]
        piece = board_piece(unit, nation, purchase.space or RESERVE)
        yield Option(
            kind="buy",
            act=as_typed(purchase),
            note=f"costs {shown(options.scene.figure(piece, 'cost'))}",
        )
    for origin, pieces in options.movers().items():
        act = f"move UNITS from {typed_name(origin)} to SPACE"
        yield Option(kind="move", act=act, note=words.force(pieces, world.nations[0]))
    yield from (Option(kind="fight", act=as_typed(it)) for it in options.fights())
    yield from (Option(kind="place", act=as_typed(it)) for it in options.placements())
    yield from _actions(options)
    if world.winner == NOBODY:
        following = [f"on to {it}" for it in world.phases[1:2]]
        yield Option(kind="end", act="end phase", note="".join(following) or "the turn ends")
        yield from [Option(kind="end", act="end turn")] if following else []


def _actions(options: Options) -> Iterator[Option]:
    for action, ways in options.actions():
        note = f"{action.clause.title} [{action.rule.name}]"
        yield from (Option(kind="action", act=as_typed(it), note=note) for it in ways)
