"""The sheet of one unit, and that of many in brief."""

from collections.abc import Iterator, Sequence

from houserules.wording.english import listed, phrase, sentence
from houserules.wording.nouns import Nouns
from houserules.worth.outcomes import Rival, Standing, UnitWorth
from houserules.worth.sheets.parts import (
    BAD,
    DOING,
    GOOD,
    Bar,
    Chart,
    Sheet,
    about,
    exactness,
    forces_of,
    label_of,
    leaving_out,
    tone,
)

# A price within the first share of the break-even is fair. So is one within half an IPC, unless
# that is more than the second share.
_FAIR, _UNFAIR, _EVEN = 0.08, 0.125, 0.015
# Where one break-even is less than this share of the other, the reason is given.
_APART = 0.8
_VERDICTS = {GOOD: "underpriced", BAD: "overpriced", "": "fairly priced"}
_POINTLESS = Standing.SUPERSEDES, Standing.SUPERSEDED
_STANDINGS = {
    Standing.SUPERSEDES: "It makes {} pointless",
    Standing.SUPERSEDED: "It is made pointless by {}",
    Standing.EQUALS: "In battle it is as good a buy as {}",
}


def unit_sheet(nouns: Nouns, found: UnitWorth) -> Sheet:
    units = nouns.book.units
    title, price = units[found.unit].title, found.price
    if price is None or found.break_even is None or found.worth is None:
        return Sheet(title, found.notes[-1:])
    findings = [
        *_verdict(nouns, found, price, found.break_even),
        *([_beside_the_mix(nouns, found, found.break_even, found.worth)] if found.nearest else []),
        *_standings(nouns, found),
    ]
    chances = [
        Bar(label_of(it), it.chance, f"{it.chance:.0%}", 1 / 2, tone(it.chance, 1 / 2, _EVEN))
        for it in found.battles
    ]
    prices = [
        _price_bar(f"{units[it.unit].title} at {it.price:g}", it.break_even, price, found.error)
        for it in found.rivals
    ]
    charts = (
        Chart(
            "Chance to win an even battle, if a quarter of the money goes to it instead",
            chances,
            "the usual mix, at 50%",
            full=1,
        ),
        Chart("Its break-even price beside each other unit", prices, f"its price of {price:g}"),
    )
    method = sentence(
        "{} fights {},".format(*map(nouns.nation, (found.nation, found.enemy))),
        "with forces that are mixed as in the board's set-up, such as",
        forces_of(nouns, found.battles[0].bouts[1]),
    )
    notes = *found.notes, method, leaving_out(found.left_out), exactness([found.method])
    return Sheet(f"{title}, at {price:g} IPCs", findings, charts, notes)


def _the(nouns: Nouns, unit: str) -> str:
    return f"the {nouns.unit(unit, many=False)}"


def _price_bar(label: str, break_even: float, price: float, error: float) -> Bar:
    slack = max(_FAIR * price, min(_UNFAIR * price, 1 / 2)) + error
    return Bar(label, break_even, about(break_even), price, tone(break_even, price, slack))


def _verdict(nouns: Nouns, found: UnitWorth, price: float, break_even: float) -> Iterator[str]:
    verdict = _price_bar("", break_even, price, found.error).tone
    like = next((it for it in found.rivals if it.unit == found.nearest), None)
    roles = [f"{it:.1f} {DOING[role]}" for role, it in like.by_role.items()] if like else []
    is_open = found.is_lower_bound and verdict != GOOD
    yield sentence(
        "One piece decides these battles, so it takes a larger `--budget` to judge its price:"
        if is_open
        else f"In battle it is {_VERDICTS[verdict]}"
        + (", as far as the samples can tell:" if found.error and not verdict else ":"),
        f"it breaks even at {about(break_even, found.error)} IPCs",
        "or more" * found.is_lower_bound,
        f"({', '.join(roles)})" if roles[1:] else "",
        f"beside {_the(nouns, like.unit)}, which is most like it and costs {like.price:g}"
        if like
        else "beside the usual mix of units",
    )
    if like and verdict == BAD and like.has:
        yield f"To set against that, it has {listed(like.has)}."
    if like and verdict == GOOD and like.lacks:
        yield f"To set against that, {_the(nouns, like.unit)} has {listed(like.lacks)}."


def _beside_the_mix(nouns: Nouns, found: UnitWorth, break_even: float, worth: float) -> str:
    told = f"Beside the usual mix it breaks even at {about(worth, found.error)}"
    if min(break_even, worth) > _APART * max(break_even, worth):
        return f"{told}."
    buy = "poor" if worth < break_even else "good"
    return f"{told}, since in battle {_the(nouns, found.nearest)} is itself a {buy} buy."


def _standings(nouns: Nouns, found: UnitWorth) -> Iterator[str]:
    """Of being merely a better or worse buy, the second chart tells enough."""
    told = [it for it in found.rivals if it.standing in (*_POINTLESS, Standing.EQUALS)]
    for standing, pattern in _STANDINGS.items():
        plain = [it for it in told if it.standing is standing and not _kept(it)]
        if plain:
            yield sentence(pattern.format(listed(_the(nouns, it.unit) for it in plain)))
    yield from (_standing(nouns, it) for it in told if _kept(it))
    if not any(it.standing in _POINTLESS for it in told):
        beaten = [it for it in found.rivals if it.standing is Standing.OUTDOES and not it.lacks]
        names = listed(_the(nouns, it.unit) for it in beaten)
        yield from [f"In these battles it is a better buy than {names}."] * bool(names)
        yield "It makes no unit pointless, and none makes it so."


def _kept(rival: Rival) -> tuple[str, ...]:
    """What the pointless one of the two still has."""
    return {Standing.SUPERSEDES: rival.lacks, Standing.SUPERSEDED: rival.has}.get(
        rival.standing, ()
    )


def _standing(nouns: Nouns, rival: Rival) -> str:
    but = f", but for {listed(kept)}" if (kept := _kept(rival)) else ""
    return f"{_STANDINGS[rival.standing].format(_the(nouns, rival.unit))}{but}."


def units_in_brief(nouns: Nouns, all: Sequence[UnitWorth]) -> Sheet:
    bars, findings, notes = [], list[str](), []
    for it in all:
        is_twice = sum(other.unit == it.unit for other in all) > 1
        whose = f"({nouns.nation(it.nation).removeprefix('the ')})" * is_twice
        title = phrase(nouns.book.units[it.unit].title, whose)
        if it.price is None or it.break_even is None:
            notes.append(f"{title}: {it.notes[-1]}")
            continue
        bar = _price_bar(f"{title} at {it.price:g}", it.break_even, it.price, it.error)
        like = _the(nouns, it.nearest) if it.nearest else "the usual mix"
        bars.append(bar._replace(text=f"{bar.text} beside {like}"))
        pointed = (rival for rival in it.rivals if rival.standing in _POINTLESS)
        findings += (f"{title}: {_standing(nouns, rival)}" for rival in pointed)
    chart = Chart(
        "Break-even price, beside a unit that is much like it or else the usual mix",
        bars,
        "its price",
    )
    if bars:
        notes.append(leaving_out(["mobility", "all else off the battlefield"]))
        notes.append(exactness(it.method for it in all))
    return Sheet("Units", findings, [chart], notes)
