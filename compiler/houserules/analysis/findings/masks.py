"""House rules that leave a technology or an advantage of the edition with no use."""

from collections.abc import Iterator

from houserules.analysis.findings.influence import Influence
from houserules.analysis.findings.pairs import are_reconciled, is_house_rule, warning
from houserules.analysis.search.demands import Demand, demand_of
from houserules.analysis.search.goals import without
from houserules.analysis.search.matters import matter_of
from houserules.analysis.search.searching import Failure, search
from houserules.analysis.search.witnesses import witness
from houserules.analysis.search.workshop import Workshop
from houserules.diagnostics import Code, Finding
from houserules.ir.clauses import Change, Permission
from houserules.ir.declarations import Subject
from houserules.ir.effects import SUMS
from houserules.wording.english import listed, phrase
from houserules.wording.nouns import Nouns


def masks(shop: Workshop) -> Iterator[Finding]:
    """One finding for each house rule, and technology or advantage of the edition."""
    book, done = shop.book, set[tuple[str, str]]()
    for provision in (*book.provisions(Change), *book.provisions(Permission)):
        gain, line = provision.rule, demand_of(provision)
        is_of_itself = line.change and book.quantities[line.change.quantity].subject is Subject.RULE
        if not (gain.acquired and book.sets[gain.set].kind.is_game) or is_of_itself:
            continue
        rivals = shop.lines.rivals_of(line)
        for mask in shop.effort.while_allowed(it for it in rivals if _could_mask(shop, it, line)):
            if (mask.rule.name, gain.name) not in done and (
                found := _masking(shop, mask, line, rivals)
            ):
                done.add((mask.rule.name, gain.name))
                yield found


def _could_mask(shop: Workshop, mask: Demand, line: Demand) -> bool:
    """Until a house technology is gained, the edition's is of use."""
    return (
        is_house_rule(shop.book, mask.rule)
        and not (mask.rule.acquired or (mask.change and mask.change.operation in SUMS))
        and not are_reconciled(shop.book, mask.rule, line.rule)
    )


def _masking(shop: Workshop, mask: Demand, line: Demand, rivals: list[Demand]) -> Finding | None:
    book, matter = shop.book, matter_of(shop.book, [line])
    own = [it for it in rivals if book.sets[it.rule.set].kind.is_game]
    held = Demand(mask.provision, (), mask.reach)
    goal = Influence(matter, [line, held], [*own, *(it for it in rivals if it.rule is mask.rule)])
    if search(shop, goal, only_to_prove=True) is not Failure.NEVER or not (probe := goal.in_vain):
        return None
    claims = goal.heeded(probe)
    unmasked = [it for it in claims if it.rule is not mask.rule]
    if len({matter.outcome(probe, it) for it in (unmasked, without(line, unmasked))}) == 1:
        return None
    question = matter.question(probe)
    outcome = matter.outcome(probe, claims)
    gain, house, nouns = line.rule, mask.rule, Nouns(book)
    upshot = f"{matter.spelt(outcome)} with {gain.title} or without it"
    seen = (
        witness(shop, probe.lead, question, upshot) if question.gives(probe.book, outcome) else None
    )
    gains = [
        it for it in gain.clauses if not (isinstance(it, Change) and it.subjects and not it.units)
    ]
    whom = f"for {listed(map(nouns.nation, house.holders))}" if house.holders else ""
    what = phrase(house.name, "makes", "part of" * (len(gains) > 1), gain.name, "useless", whom)
    hint = (
        f"To let it count, add `prefer {gain.name} over {house.name}` to the header. "
        f"If this is meant, add `drop {gain.name}`, or `prefer {house.name} over {gain.name}`."
    )
    return warning(
        Code.MASKS, f"{what}: it no longer changes {matter.topic(probe)}.", hint, (line, mask), seen
    )
