"""`battle`: one battle, step by step."""

import random
from collections import Counter
from collections.abc import Iterable
from itertools import chain

import click

from houserules.cache import cache
from houserules.cli.options import command, rules_argument
from houserules.cli.output import Output
from houserules.cli.prompts import Prompter
from houserules.ir.expressions import Role
from houserules.narration.assumptions import about_battle
from houserules.narration.battles import Narrator
from houserules.narration.chronicle import Chronicle
from houserules.referee.battle import begin, survivors
from houserules.referee.drivers import Fight, Roller, Typed, seeded, standing_orders
from houserules.referee.log import RoundBegan
from houserules.referee.pieces import Group
from houserules.referee.setup import set_up_battle
from houserules.resolve.games import Adjustments, load
from houserules.resolve.questions import Description, Questions
from houserules.wording.english import capitalized


@command("battle", with_situation=True)
@rules_argument
@click.option("--dice", metavar="1,4,6", help="By step, attacker first, lowest value first.")
@click.option("--hits", metavar="2,1", help="The hits of each roll, in place of its dice.")
@click.option("--seed", type=int, metavar="N", help="Roll dice that can be rolled again.")
@click.option("--ask", "prompt", is_flag=True, help="Prompt for dice and choices.")
def battle(
    target: str,
    dice: str | None,
    hits: str | None,
    seed: int | None,
    prompt: bool,
    out: Output,
    adjustments: Adjustments,
    description: Description,
) -> None:
    """Fight one battle, step by step."""
    sources = [source for source in (dice, hits, seed) if source is not None]
    if len(sources) > 1:
        raise click.UsageError("Give only one of --dice, --hits and --seed.")
    if not sources and not prompt:
        seed = random.randrange(1_000_000)
    book = load([target], adjustments, cache(), with_examples=False)
    questions = Questions(book, cache())
    situation = questions.situation(description)
    start = set_up_battle(book, situation)
    narrator = Narrator(start.book, start.position.circumstances)

    is_counted = hits is not None
    numbers = questions.numbers("--hits" if is_counted else "--dice", hits or dice or "")
    typed = Typed(numbers, is_counted)
    prompter = Prompter(out, questions, narrator, situation, typed)
    table: Roller = prompter.roll if prompt else typed
    chooser = prompter.choose if prompt else standing_orders(situation)

    fight, log = Fight(start.book, begin(start.position)), []
    entries = fight.play(table if seed is None else seeded(seed), chooser)
    preamble = [*narrator.opening(start.position.pieces), *about_battle(start, situation)]
    for line in chain(preamble, Chronicle(start.book, start.position.circumstances).tell(entries)):
        log.append(line)
        out.say(line, aside=prompt and out.as_json, bold=not line.startswith(" "))

    end = start.at(fight.state.position)
    left = {role: survivors(end, role) for role in Role}
    for role in Role:
        out.say(f"{capitalized(narrator.side(role))} has {narrator.force(left[role])} left.")
    if typed.left:
        out.say(f"The battle did not need: {', '.join(map(str, typed.left))}.", fg="yellow")
    if seed is not None:
        out.say(f"To roll these dice again, add --seed {seed}.", dim=True)
    out.result(
        outcome=end.position.outcome.replace("-", "_"),
        rounds=sum(isinstance(entry, RoundBegan) for entry in fight.log),
        attacker_left=_by_unit(left[Role.ATTACKER]),
        defender_left=_by_unit(left[Role.DEFENDER]),
        territory_taken=end.position.taken,
        log=log,
        seed=seed,
        unused=typed.left,
    )


def _by_unit(groups: Iterable[Group]) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for piece, count in groups:
        counts[piece.unit] += count
    return dict(counts)
