"""`game`: a whole game, kept in a file."""

from itertools import groupby
from pathlib import Path

import click

from houserules.cache import cache
from houserules.cli.options import Decorator, command, rules_argument
from houserules.cli.output import Output
from houserules.cli.rulings import acts_argument, dice_option, rule_on, spoken
from houserules.resolve.games import Adjustments
from houserules.resolve.questions import as_facts
from houserules.table.keeper import Keeper
from houserules.table.pinning import Request
from houserules.table.sheets import position_sheet
from houserules.table.surveys import position_of
from houserules.wording.english import counted

_PROMPT = "\n  `game options` lists the answers."

file_argument: Decorator = click.argument("path", metavar="FILE", type=Path)


class _InOrder(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group("game", cls=_InOrder)
def game() -> None:
    """Referee a whole game, kept in a file."""


@command("new")
@file_argument
@rules_argument
@click.option("--has", metavar="NATION:RULE", multiple=True, help="Held from the start.")
@click.option("--given", metavar="FACT", multiple=True, help="Changes the set-up, as `edit` does.")
@click.option("--table-dice", is_flag=True, help="The players roll, and type their dice.")
@click.option("--seed", type=int, metavar="N", help="Roll dice that can be rolled again.")
def _new(
    path: Path,
    target: str,
    has: tuple[str, ...],
    given: tuple[str, ...],
    table_dice: bool,
    seed: int | None,
    out: Output,
    adjustments: Adjustments,
) -> None:
    """Begin a game. It keeps its own copy of the rules."""
    if table_dice and seed is not None:
        raise click.UsageError("Give only one of --table-dice and --seed.")
    facts = [*as_facts(has), *given]
    keeper, request = Keeper(path, cache()), Request((target,), adjustments)
    rule_on(out, lambda: keeper.new(request, facts, table_dice, seed), prompt=_PROMPT)


@command("do", with_rules=False)
@file_argument
@acts_argument
@dice_option
def _do(path: Path, words: tuple[str, ...], dice: str | None, out: Output) -> None:
    """Act, as in "buy 3 UNIT", "move 2 UNIT from SPACE to SPACE" or "end phase".

    Of several acts, all are done or none.
    """
    rule_on(out, lambda: Keeper(path, cache()).do(spoken(words, dice)), prompt=_PROMPT)


@command("show", with_rules=False)
@file_argument
@click.argument("words", metavar="[SPACE | NATION | all]", nargs=-1)
def _show(path: Path, words: tuple[str, ...], out: Output) -> None:
    """Show the position, with the pieces of the nation in turn or of what is named."""
    stand = Keeper(path, cache()).stand()
    position = position_of(stand)
    for line in position_sheet(stand, position, " ".join(words)):
        out.say(line, bold=not line.startswith(" "))
    out.result(**vars(position))


@command("options", with_rules=False)
@file_argument
@click.argument("words", metavar="[SPACE]", nargs=-1)
def _options(path: Path, words: tuple[str, ...], out: Output) -> None:
    """List what may be done now. With a SPACE, every move from it."""
    keeper = Keeper(path, cache())
    options, waiting = keeper.options(" ".join(words)), keeper.show().waiting
    if waiting or not options:
        out.say(f"? {waiting}" if waiting else "There is nothing that can be done.", fg="cyan")
    for kind, alike in groupby(options, key=lambda it: it.kind):
        some = list(alike)
        width = max(len(it.act) for it in some)
        out.say(kind.capitalize(), bold=True)
        for option in some:
            out.say(f"  {option.act:<{width}}  {option.note}".rstrip())
        if kind == "move" and not words:
            out.say("  Add a space to this command, to see every move from it.", dim=True)
    out.result(options=[vars(it) for it in options], waiting=waiting)


@command("undo", with_rules=False)
@file_argument
def _undo(path: Path, out: Output) -> None:
    """Take back the last act, edit or amendment. Its dice stay in the log."""
    rule_on(out, Keeper(path, cache()).undo, prompt=_PROMPT)


@command("edit", with_rules=False)
@file_argument
@click.argument("words", metavar="FACT...", nargs=-1, required=True)
def _edit(path: Path, words: tuple[str, ...], out: Output) -> None:
    """Make the file agree with the table.

    Facts read "NATION has 2 UNIT in SPACE", "NATION holds SPACE", "cash of NATION is 12", "NATION
    has RULE", "NATION lacks RULE", "turn is NATION", "phase is PHASE" and "game round is 3".
    """
    rule_on(out, lambda: Keeper(path, cache()).edit(spoken(words)))


@command("amend")
@file_argument
@click.argument("targets", metavar="[RULES]...", nargs=-1)
def _amend(path: Path, targets: tuple[str, ...], out: Output, adjustments: Adjustments) -> None:
    """Change the game's rules. With no RULES, read the same files again."""
    rule_on(out, lambda: Keeper(path, cache()).amend(targets, adjustments))


@command("log", with_rules=False)
@file_argument
@click.option("--turns", type=click.IntRange(min=1), metavar="N", help="Only the last N turns.")
def _log(path: Path, turns: int | None, out: Output) -> None:
    """Print the game with every die, for a forum post."""
    lines = Keeper(path, cache()).log(turns)
    out.say("\n".join(lines))
    out.result(log=lines)


@command("verify", with_rules=False)
@file_argument
def _verify(path: Path, out: Output) -> None:
    """Play the whole game again, and check that it comes to the same position."""
    entries = Keeper(path, cache()).verify()
    said = f"{counted(entries, 'entry', 'entries')} played again, to the same position."
    out.say(said)
    out.result(legal=True, log=[said], entries=entries)


game.commands = {
    it.name or "": it for it in (_new, _do, _show, _options, _undo, _edit, _amend, _log, _verify)
}
