"""`diff`: what changes in play, as a list that is fit to post."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict

import click

from houserules.analysis.diff.outcomes import BoardChange, Changes, Fate, RuleChange, UnitChange
from houserules.analysis.diff.requests import between, from_edition
from houserules.analysis.diff.units import MAIN_FIGURES
from houserules.cache import cache
from houserules.cli.options import command
from houserules.cli.output import Output
from houserules.cli.posts import Cell, ForumPost, Post, TerminalPost
from houserules.ir.vocabulary import REQUIRED_FIGURES
from houserules.resolve.games import Adjustments
from houserules.wording.english import capitalized, counted, listed, phrase, sentence

_MOST_NAMED, _NAMED_OF_MANY = 20, 5
_MARKS = {Fate.ADDED: "(new)", Fate.REMOVED: "(removed)"}


@command("diff")
@click.argument("first", metavar="[OLD]")
@click.argument("second", metavar="NEW", required=False)
@click.option("--forum", is_flag=True, help="Write Markdown, for a forum post.")
@click.option("--brief", is_flag=True, help="Name the rules, without their wording.")
def diff(
    first: str, second: str | None, forum: bool, brief: bool, out: Output, adjustments: Adjustments
) -> None:
    """Tell what changes in play from OLD to NEW, or from its edition to NEW.

    --base puts both on an edition. The other options that change the rules apply to NEW.
    """
    if second is None:
        changes = from_edition((first, adjustments), cache())
    else:
        old = first, Adjustments(base=adjustments.base)
        changes = between(old, (second, adjustments), cache())
    if out.as_json:
        out.result(**asdict(changes))
        return
    _write(ForumPost() if forum else TerminalPost(out.width), changes, brief)
    for note in changes.notes:
        out.say(f"\n{note}", aside=True)


def _write(post: Post, changes: Changes, brief: bool) -> None:
    span = f"from {changes.old} to {changes.new}"
    if changes.same:
        post.paragraph(f"Nothing changes in play {span}.")
    else:
        post.title(f"Changes {span}")
        post.paragraph(_tally(changes))
    if changes.units:
        post.section("Units")
        post.table(_table(changes.units))
        post.items(_disputes(changes.units))
    for fate in Fate:
        if rules := [it for it in changes.rules if it.change is fate]:
            post.section(f"Rules {fate}")
            (_name_rules if brief else _word_rules)(post, rules)
    retitled = (it for it in changes.renamed if it.title != it.was.title)
    lists = {
        "Held from the start": changes.gifts,
        "Between rules": changes.precedence,
        "New titles, same in play": [f"{it.title} (was {it.was.title})" for it in retitled],
    }
    for heading, items in lists.items():
        if items:
            post.section(heading)
            post.items(items)
    if changes.board:
        post.section("Board and set-up")
        for change in changes.board:
            _write_board(post, change)


def _tally(changes: Changes) -> str:
    fates, units = Counter(it.change for it in changes.rules), {it.unit for it in changes.units}
    rules = [f"{counted(fates[it], 'rule')} {it}" for it in Fate if fates[it]]
    others = {
        counted(len(units), "unit"): units,
        "what is held from the start": changes.gifts,
        "how rules rank": changes.precedence,
        "the board": changes.board,
    }
    rest = listed(what for what, found in others.items() if found)
    parts = listed(rules), rest and f"changes to {rest}"
    return phrase(*(sentence(it) for it in parts if it))


def _heading(rule: RuleChange) -> str:
    is_retitled = rule.was and rule.was.title != rule.title
    return f"{rule.title}, in place of {rule.was.title}" if rule.was and is_retitled else rule.title


def _name_rules(post: Post, rules: Sequence[RuleChange]) -> None:
    for rule in rules:
        name = phrase(_heading(rule), rule.standing and f"({rule.standing})")
        post.items([phrase(f"{name}." if rule.remarks else name, *rule.remarks)])


def _word_rules(post: Post, rules: Sequence[RuleChange]) -> None:
    for rule in rules:
        post.rule(_heading(rule), rule.standing, rule.id)
        post.remark(" ".join(rule.remarks))
        for passage in rule.passages:
            if rule.change is Fate.ADDED or passage.old == passage.new:
                post.wording(passage.new)
            else:
                post.revision(passage)


def _table(rows: Sequence[UnitChange]) -> list[list[Cell]]:
    """A column that no row has a use for is left out."""

    def is_telling(quantity: str) -> bool:
        figures = (row.figures[quantity] for row in rows)
        return any(it.old != it.new and {it.old, it.new} != {None, 1} for it in figures)

    main = [it for it in MAIN_FIGURES if it in REQUIRED_FIGURES or is_telling(it)]
    is_by_nation = any(row.whose for row in rows)
    body = [
        [
            Cell(phrase(row.title, _MARKS.get(row.change, ""))),
            Cell(row.whose or "all" * is_by_nation),
            *(_cell(row, it) for it in main),
            Cell(_other_figures(row), row.change is Fate.CHANGED),
        ]
        for row in rows
    ]
    header = [Cell(it) for it in ("Unit", "Nations", *map(capitalized, main), "Other")]
    used = [at for at in range(len(header)) if any(row[at].text for row in body)]
    return [[row[at] for at in used] for row in (header, *body)]


def _cell(row: UnitChange, quantity: str) -> Cell:
    figure = row.figures[quantity]
    return Cell(figure.text, row.change is Fate.CHANGED and figure.old != figure.new)


def _other_figures(row: UnitChange) -> str:
    return ", ".join(f"{q} {it.text}" for q, it in row.figures.items() if q not in MAIN_FIGURES)


def _disputes(rows: Sequence[UnitChange]) -> Iterator[str]:
    yield from dict.fromkeys(
        f"{row.title}: the {quantity} is in conflict under {listed(it.conflict)}."
        for row in rows
        for quantity, it in row.figures.items()
        if it.conflict
    )


def _write_board(post: Post, change: BoardChange) -> None:
    """Another edition's board differs in hundreds of things. The JSON has them all."""
    items = change.items
    named = items if len(items) <= _MOST_NAMED else items[:_NAMED_OF_MANY]
    named += (f"and {len(items) - len(named)} more",) if named != items else ()
    if ": " in items[0]:
        post.sublist(f"{change.what}:", named)
    else:
        post.items([f"{change.what}: {', '.join(named)}"])
