"""Tables that lack a row for some roll, or have one for a roll that cannot be made."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import groupby, product

from houserules.analysis.lints.extremes import Estimator, Extremes
from houserules.analysis.lints.inventory import Inventory, warning
from houserules.diagnostics import Code, Finding
from houserules.ir import effects as ir
from houserules.ir.clauses import Action, Trigger
from houserules.ir.declarations import Table
from houserules.ir.node import walk
from houserules.ir.rules import Rule


def faulty_tables(inventory: Inventory) -> Iterator[Finding]:
    estimator, subjects = Estimator(inventory), set(inventory.book.subjects)
    rolls: dict[str, list[Extremes | None]] = defaultdict(list)
    for rule in (it for it in inventory.company if not inventory.is_superseded(it)):
        for script in rule.clauses:
            if not (isinstance(script, Trigger | Action) and any(walk(script, ir.Draw))):
                continue
            for line, extremes in _draws(estimator, script.effects, {}):
                rolls[line.table].append(extremes)
                table = inventory.tables.get(line.table)
                if extremes and table and table.rows:
                    asked = {rule.name, inventory.book.declarer(table).name} & subjects
                    yield from _overshoots(rule, line, extremes, table) if asked else ()
    # A deck has just the cards that it lists, whatever their numbers.
    only_dealt = inventory.book.decks - {
        it.table for it in inventory.everywhere(ir.Draw) if not it.is_a_deck
    }
    for rule in inventory.subjects:
        for table in (it for it in rule.declarations if isinstance(it, Table) and it.rows):
            yield from _gaps(rule, table) if table.name not in only_dealt else ()
            if inventory.tables[table.name] is table:
                yield from _spare_rows(rule, table, rolls[table.name])


def _draws(
    estimator: Estimator, lines: tuple[ir.Statement, ...], outer: Mapping[str, Extremes | None]
) -> Iterator[tuple[ir.Draw, Extremes | None]]:
    names = dict(outer)
    for line in lines:
        if isinstance(line, ir.Draw):
            yield line, estimator.of(line.dice, names) if line.dice else None
        if isinstance(line, ir.Let):
            names[line.name] = estimator.of(line.value, names)
        elif isinstance(line, ir.Draw | ir.Choose):
            names[line.name] = None
        elif isinstance(line, ir.Require):
            names = {}
        # A test may keep a name from its extremes.
        inner = {} if isinstance(line, ir.If | ir.ForEach) else names
        for block in ("body", "otherwise"):
            yield from _draws(estimator, getattr(line, block, ()), inner)


def _overshoots(rule: Rule, line: ir.Draw, extremes: Extremes, table: Table) -> Iterator[Finding]:
    first, last = min(it.low for it in table.rows), max(it.high for it in table.rows)
    for is_off, roll, end, verb, bound in (
        (extremes.low < first, extremes.low, first, "begins", "least"),
        (extremes.high > last, extremes.high, last, "ends", "most"),
    ):
        if is_off:
            message = f"This roll can be {roll}, but the table `{table.name}` {verb} at {end}."
            hint = f"Give it a row for {roll}, or put `but at {bound} {end}` after the roll."
            yield warning(Code.OUT_OF_RANGE, rule, line, message, hint)


def _gaps(rule: Rule, table: Table) -> Iterator[Finding]:
    rows = table.rows
    covered = {(face, it.second) for it in rows for face in range(it.low, it.high + 1)}
    faces = range(min(it.low for it in rows), max(it.high for it in rows) + 1)
    if sides := max(it.second for it in rows):
        pairs = product(faces, range(1, sides + 1))
        gaps = [f"{a}, {b}" for a, b in pairs if not {(a, 0), (a, b)} & covered]
    else:
        runs = groupby(faces, lambda it: (it, 0) in covered)
        spans = [list(run) for is_covered, run in runs if not is_covered]
        gaps = [f"{it[0]}-{it[-1]}" if it[1:] else str(it[0]) for it in spans]
    if gaps:
        listed = " or ".join(f"`{it}`" for it in gaps[:3])
        listed += f", nor for {len(gaps) - 3} more" if gaps[3:] else ""
        message = f"The table `{table.name}` has no row for {listed}. Such a roll is made again."
        yield warning(Code.INCOMPLETE, rule, table, message, f"Add a row `{gaps[0]}: RESULT`.")


def _spare_rows(rule: Rule, table: Table, rolls: list[Extremes | None]) -> Iterator[Finding]:
    known = [it for it in rolls if it and it.is_whole]
    if not known or len(known) < len(rolls):
        return
    first, last = min(it.low for it in table.rows), max(it.high for it in table.rows)
    low, high = min(it.low for it in known), max(it.high for it in known)
    for row in table.rows:
        if row.high < min(low, last) or row.low > max(high, first):
            message = f"No roll comes to this row: the dice give {low} to {high}."
            hint = "Remove the row, or roll other dice after `with`."
            yield warning(Code.UNREACHABLE, rule, row, message, hint)
