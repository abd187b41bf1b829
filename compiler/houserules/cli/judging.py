"""`judge`: one ruling, with no game to keep."""

import click

from houserules.cache import cache
from houserules.cli.options import command, ignore_errors_option, rules_argument
from houserules.cli.output import Output
from houserules.cli.rulings import acts_argument, dice_option, rule_on, spoken
from houserules.resolve.games import Adjustments
from houserules.resolve.questions import Description, Questions
from houserules.services.loading import load_to_play
from houserules.table import judging
from houserules.table.speech import utterances


@command("judge", with_situation=True)
@rules_argument
@acts_argument
@dice_option
@click.option("--seed", type=int, metavar="N", help="Roll the dice that are not given.")
@ignore_errors_option
def judge(
    target: str,
    words: tuple[str, ...],
    dice: str | None,
    seed: int | None,
    ignore_errors: bool,
    out: Output,
    adjustments: Adjustments,
    description: Description,
) -> None:
    """Rule on an act, such as "move 1 UNIT from SPACE to SPACE".

    Give only the facts that matter, each as --given "NATION has 2 UNIT in SPACE", "NATION holds
    SPACE", "cash of NATION is 12" or "starting position". Dice and answers may follow the act.
    """
    book = load_to_play(target, adjustments, ignore_errors)
    questions = Questions(book, cache())
    situation, acts = questions.situation(description), utterances(questions, spoken(words, dice))
    rule_on(out, lambda: judging.judge(book, situation, acts, seed), heading="Legal.")
