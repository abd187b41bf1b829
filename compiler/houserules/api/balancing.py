"""What a unit, a rule or research is worth. The keywords are the command line's options."""

from collections.abc import Iterable

from houserules.api.arguments import Name, Names, Rules, rulebook, several
from houserules.resolve.questions import Description
from houserules.services.balancing import LEAST_BUDGET, MOST_BUDGET, MOST_SPEND, Inquiry, weigh
from houserules.worth.outcomes import Balance
from houserules.worth.reach import Reach


def balance(
    rules: Rules | Name,
    subject: str = "",
    *,
    unit: str = "",
    rule: str = "",
    research: bool = False,
    budget: int | Iterable[int] = (),
    spend: int | None = None,
    nation: str = "",
    has: Names = (),
    given: Names = (),
) -> Balance:
    """With no unit, rule or research, a lighter study of all that the rules bring."""
    budgets = tuple(sorted({budget} if isinstance(budget, int) else {*budget}))
    if not all(LEAST_BUDGET <= it <= MOST_BUDGET for it in budgets):
        raise ValueError(f"A budget must be from {LEAST_BUDGET} to {MOST_BUDGET:,}.")
    if spend is not None and not 1 <= spend <= MOST_SPEND:
        raise ValueError(f"spend must be from 1 to {MOST_SPEND}.")
    return weigh(
        rulebook(rules, with_examples=True),
        Inquiry(subject, unit, rule, research, spend),
        Description(nation=nation, has=several(has), given=several(given)),
        Reach(budgets),
    ).balance
