"""`battle`: one battle, step by step."""

from dataclasses import asdict

import click

from houserules.cli.options import command, rules_argument
from houserules.cli.output import Output
from houserules.cli.prompts import Prompter
from houserules.resolve.games import Adjustments
from houserules.resolve.questions import Description
from houserules.services.fighting import Bout
from houserules.services.loading import load_to_play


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
    book = load_to_play(target, adjustments)
    bout = Bout(book, description, dice, hits)
    prompter = Prompter(out, bout.questions, bout.narrator, bout.situation, bout.typed)

    def tell(line: str) -> None:
        out.say(line, aside=prompt and out.as_json, bold=not line.startswith(" "))

    fought, survivors = bout.fight(seed, prompter if prompt else None, tell)
    out.say("\n".join(survivors))
    if fought.unused:
        out.say(f"The battle did not need: {', '.join(map(str, fought.unused))}.", fg="yellow")
    if fought.seed is not None:
        out.say(f"To roll these dice again, add --seed {fought.seed}.", dim=True)
    out.result(**asdict(fought))
