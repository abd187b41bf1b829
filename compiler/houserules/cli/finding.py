"""`find`: the rules that speak of something."""

import click

from houserules.cli.options import command, rules_argument
from houserules.cli.output import Output
from houserules.publish.lookup import look_up
from houserules.resolve.games import Adjustments
from houserules.services.loading import load_to_play
from houserules.services.reading import rule_json
from houserules.wording.english import counted


@command("find")
@rules_argument
@click.argument("words", nargs=-1, required=True)
def find(target: str, words: tuple[str, ...], out: Output, adjustments: Adjustments) -> None:
    """Find the rules that speak of something. Plurals and short names will do."""
    book, query = load_to_play(target, adjustments), " ".join(words)
    hits, corrections = look_up(book, query)
    for typed, meant in corrections.items():
        out.say(f"No rule has `{typed}`, so this is for `{meant}`.", fg="yellow")
    for text, excerpt in hits:
        out.say(f"{text.rule.title} ({text.rule.name})", bold=True)
        if excerpt:
            out.wrap(excerpt, "  ")
    if hits:
        first = hits[0].text.rule.name
        out.say(f"\n{counted(len(hits), 'rule')}. `houserules show {first}` gives one in full.")
    else:
        out.wrap(f'No rule speaks of "{query}".' + " Try fewer words." * (len(query.split()) > 1))
    out.result(rules=[rule_json(text) for text, _ in hits], corrections=corrections)
