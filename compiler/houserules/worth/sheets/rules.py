"""The sheet of one rule, and that of many in brief."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from houserules.wording.english import counted, listed, phrase, sentence
from houserules.wording.nouns import Nouns
from houserules.worth.outcomes import Difference, RuleWorth
from houserules.worth.sheets.parts import (
    Bar,
    Chart,
    Sheet,
    about,
    exactness,
    forces_of,
    kind_of,
    label_of,
    leaving_out,
    tone,
)

# Less than this shows as 0.0.
_TRIFLE = 0.05


def rule_sheet(nouns: Nouns, found: RuleWorth) -> Sheet:
    title, battles = nouns.book.rules[found.rule].title, found.battles
    if not battles:
        return Sheet(title, found.notes)
    kinds = [list(some) for _, some in groupby(battles, lambda it: (kind_of(it), it.setting))]
    is_ambiguous = len({kind_of(it) for it in battles}) < len(kinds)
    bars = [
        _bar(phrase(label_of(it), it.setting * is_ambiguous), it, _chances(it))
        for it in filter(_is_priced, battles)
    ]
    chart = Chart("What it is worth in one battle, in IPCs", bars)
    chart = _of_one_battle(battles[0], chart) if len(battles) == len(bars) == 1 else chart
    notes = [_example(nouns, some[len(some) // 2]) for some in kinds]
    notes += *found.notes, leaving_out(found.left_out), exactness([found.method])
    return Sheet(title, [_finding(nouns, it) for it in kinds], [chart], notes)


def _of_one_battle(battle: Difference, chart: Chart) -> Chart:
    """A lone bar would have nothing to be compared to."""
    if not _moves_the_odds(battle):
        whole = Bar("The price of the force", battle.budget, f"{battle.budget}")
        return chart._replace(bars=[*chart.bars, whole])
    before, after = (it.chance for it in battle.bouts)
    bars = [
        Bar("Without it", before, f"{before:.0%}"),
        Bar("With it", after, f"{after:.0%}", tone=tone(after, before, 0)),
    ]
    return Chart("The chance to win", bars, full=1)


def _moves_the_odds(battle: Difference) -> bool:
    before, after = (it.chance for it in battle.bouts)
    return bool(battle.yardstick) and abs(after - before) >= _TRIFLE / 10


def _is_priced(battle: Difference) -> bool:
    return abs(battle.worth) >= _TRIFLE or not battle.changes


def _bar(label: str, battle: Difference, remark: str) -> Bar:
    text = phrase(about(battle.worth, battle.error, "+"), remark and f"({remark})")
    return Bar(label, abs(battle.worth), text, tone=tone(battle.worth, 0, battle.error + _TRIFLE))


def _chances(battle: Difference) -> str:
    before, after = (it.chance for it in battle.bouts)
    return f"wins {after:.0%}, not {before:.0%}" if _moves_the_odds(battle) else ""


def _span(amounts: Sequence[float], form: str) -> str:
    return " to ".join(dict.fromkeys(format(it, form) for it in (min(amounts), max(amounts))))


def _finding(nouns: Nouns, battles: Sequence[Difference]) -> str:
    """Of some battles of one kind."""
    first = battles[0]
    effects = [
        f"changes the {name} by {_span([it.changes.get(name, 0) for it in battles], '+z.2f')}"
        for name in dict.fromkeys(name for it in battles for name in it.changes)
    ]
    if any(map(_is_priced, battles)):
        amounts = _span([it.worth for it in battles], "+z.1f")
        effects.insert(0, f"is worth {amounts} IPCs to {nouns.nation(first.nation)}")
    return sentence(
        f"{kind_of(first)}{first.setting and f', {first.setting}'}:",
        f"it {listed(effects)}, with a force of {_span([it.budget for it in battles], 'd')} IPCs",
    )


def _example(nouns: Nouns, battle: Difference) -> str:
    reasons = listed(_reasons(nouns, battle)) or "makes next to no difference to the losses"
    return f"{label_of(battle)}, is {forces_of(nouns, battle.bouts[0])}. There it {reasons}."


def _reasons(nouns: Nouns, battle: Difference) -> Iterator[str]:
    if battle.saving:
        way = "lowers" if battle.saving > 0 else "raises"
        yield f"{way} the price by {abs(battle.saving):g} IPCs"
    if abs(battle.cash) >= _TRIFLE and (battle.yardstick or battle.saving):
        yield f"{'brings' if battle.cash > 0 else 'costs'} {abs(battle.cash):.1f} IPCs in cash"
    rest = battle.worth - battle.saving - battle.cash
    if _moves_the_odds(battle) and abs(rest) >= _TRIFLE:
        units = f"{'more' if rest > 0 else 'less'} of {nouns.unit(battle.yardstick)}"
        yield f"is as good as {abs(rest):.1f} IPCs {units}"
    if abs(battle.swing) >= _TRIFLE and not battle.saving:
        way = "improves" if battle.swing > 0 else "worsens"
        yield f"{way} the balance of losses and cash by {abs(battle.swing):.1f} IPCs"


def rules_in_brief(nouns: Nouns, all: Sequence[RuleWorth]) -> Sheet:
    titles = [nouns.book.rules[it.rule].title for it in all]
    bars = []
    for title, found in zip(titles, all, strict=True):
        for battle in [it for it in found.battles if _is_priced(it)][:1]:
            whose = f"({nouns.nation(battle.nation).removeprefix('the ')})"
            label = phrase(title, whose * (titles.count(title) > 1))
            bars.append(_bar(label, battle, label_of(battle).lower().removesuffix(" ipcs")))
    chart = Chart("What each is worth in one battle in which it acts, in IPCs", bars)
    notes = [leaving_out(["how often such battles come about"]), exactness(it.method for it in all)]
    idle = counted(len(all) - len(bars), "other rule" if bars else "rule")
    unweighed = f"No figure for {idle}, for want of an effect on the few battles that were tried."
    return Sheet("Rules", [], [chart], [unweighed] * (len(all) > len(bars)) + notes * bool(bars))
