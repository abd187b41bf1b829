"""`odds`: the chances of one fight."""

from collections.abc import Iterator
from dataclasses import asdict
from functools import partial

import click

from houserules.cache import cache
from houserules.cli.charts import bar, histogram, percent, side_by_side
from houserules.cli.options import command, rules_argument
from houserules.cli.output import Output
from houserules.ir.clauses import BATTLE
from houserules.ir.expressions import Role
from houserules.resolve.games import Adjustments, load
from houserules.resolve.questions import Description
from houserules.services.forecasting import MOST_SAMPLES, Forecast, Method, Odds, forecast
from houserules.wording.english import capitalized

_SIDE_BY_SIDE = 76
_FEWEST_FOR_AN_INTERVAL = 30


@command("odds", with_situation=True)
@rules_argument
@click.option("--raid", is_flag=True, help="A bombing raid, and not a battle.")
@click.option("--compare", is_flag=True, help="Also fight it without the house rules.")
@click.option(
    "--samples",
    type=click.IntRange(1, MOST_SAMPLES),
    metavar="N",
    help="Roll N battles, and seek no exact answer.",
)
@click.option("--seed", type=int, default=0, metavar="N", help="For the dice of sampled battles.")
def odds(
    target: str,
    raid: bool,
    compare: bool,
    samples: int | None,
    seed: int,
    out: Output,
    adjustments: Adjustments,
    description: Description,
) -> None:
    """The chances of a battle, exact under any rules."""
    book = load([target], adjustments, cache(), with_examples=False)
    method = Method(samples, seed, partial(out.progress, label="Sampling"))
    found = forecast(book, description, method, raid, compare)
    for line in found.opening:
        out.wrap(line, bold=True)
    out.say("\n".join(["", *_table(found, out.width), *_charts(found, out.width), ""]))
    versions = {"": found.odds, "Without the house rules: ": found.odds.without}
    for note in found.odds.notes:
        out.wrap(note, fg="yellow")
    for lead, each in versions.items():
        if each and (each.samples or not lead):
            out.wrap(lead + _method(each, seed, _is_battle(found)), dim=not each.samples)
    out.result(**asdict(found.odds))


def _is_battle(found: Forecast) -> bool:
    return found.scene.position.circumstances.engagement == BATTLE


def _chances(found: Forecast, odds: Odds) -> dict[str, float]:
    chances = {
        "Attacker wins": odds.attacker_wins,
        "Defender wins": odds.defender_wins,
        "Both destroyed": odds.both_destroyed,
        "Both survive": odds.both_survive,
    }
    if dict(found.scene.position.circumstances.facts).get("land battle"):
        chances["Territory taken"] = odds.territory_taken
    return chances if _is_battle(found) else {}


def _means(found: Forecast, odds: Odds) -> dict[str, float]:
    means = {"Attacker loses, IPCs": odds.attacker_loss, "Defender loses, IPCs": odds.defender_loss}
    means |= {"Rounds": odds.rounds} if _is_battle(found) else {}
    return means | {f"Change in {name}": it for name, it in odds.changes.items()}


def _table(found: Forecast, width: int) -> Iterator[str]:
    odds, plain = found.odds, found.odds.without
    chances, means = _chances(found, odds), _means(found, odds)
    plain_means = _means(found, plain) if plain else {}
    room = max(map(len, [*chances, *means, *plain_means])) + 2
    if plain:
        yield f"{'':{room + 2}}{'With':>8}{'Without':>9}{'Change':>9}"
    for label, chance in chances.items():
        if plain:
            other = _chances(found, plain)[label]
            beside = f"{percent(other):>9}{_signed(100 * (chance - other), 1):>9}"
        else:
            beside = f" {bar(chance, min(width - room - 12, 40))}".rstrip()
        yield f"  {label:{room}}{percent(chance):>8}{beside}"
    yield "\nOn average" if chances else "On average"
    for label in means | plain_means:
        mean, other = means.get(label, 0.0), plain_means.get(label, 0.0)
        beside = f"{other:9.2f}{_signed(mean - other, 2):>9}" if plain else ""
        yield f"  {label:{room}}{mean:8.2f}{beside}"


def _signed(amount: float, places: int) -> str:
    return f"{amount:+.{places}f}" if round(amount, places) else "none"


def _charts(found: Forecast, width: int) -> Iterator[str]:
    spreads, abreast = found.odds.spreads, 2 if width >= _SIDE_BY_SIDE else 1
    titles = {f"{role}_survivors": f"{capitalized(role)}'s units left" for role in Role}
    titles |= {f"{role}_loss": f"{capitalized(role)}'s losses, IPCs" for role in Role}
    titles |= {name: f"Change in {name}" for name in found.odds.changes}
    shown = [it for it in titles if _is_battle(found) or len(spreads[it]) > 1]
    charts = [histogram(titles[it], spreads[it], width // abreast - 2) for it in shown]
    for at in range(0, len(charts), abreast):
        yield from ["", *side_by_side(charts[at : at + abreast], width // abreast)]


def _method(odds: Odds, seed: int, is_battle: bool) -> str:
    if not odds.samples:
        return "These odds are exact."
    if odds.samples < _FEWEST_FOR_AN_INTERVAL:
        return f"These odds are sampled, from too few battles to trust: {odds.samples}."
    outcomes = f"each outcome's chance is within {100 * odds.error:.1f} points and " * is_battle
    return (
        f"These odds are sampled, from {odds.samples:,} battles with --seed {seed}. With 95% "
        f"confidence, {outcomes}each mean loss{' or change' * bool(odds.changes)} is within "
        f"{odds.loss_error:.1f}. --samples rolls more."
    )
