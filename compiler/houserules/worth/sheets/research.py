"""The sheet of a game's research."""

from houserules.wording.english import counted, listed, phrase, sentence
from houserules.wording.nouns import Nouns
from houserules.worth.outcomes import Prospect, ResearchWorth
from houserules.worth.sheets.parts import Bar, Chart, Sheet, about, leaving_out

_LEFT_OUT = (
    "what else the money could buy",
    "what the technologies are worth",
    "gaining one in any other way",
)
_HELP = "If it takes more money, raise `--spend`. If it takes a unit, add that with `--given`."


def research_sheet(nouns: Nouns, found: ResearchWorth) -> Sheet:
    titles = {it.rule: nouns.book.rules[it.rule].title for it in found.technologies}
    policy = (
        f"sets {counted(found.spend, 'IPC')} aside in each turn, saves up to {found.purse} if it "
        "must, and buys as much research as that pays for"
        if found.spend
        else "pays nothing for research, and puts all that it can into it"
    )
    findings = [
        sentence(nouns.nation(found.nation), policy),
        "Each figure is a mean, for one who is after that technology from the start of the game.",
    ]
    if never := listed(titles[it.rule] for it in found.technologies if it.turns is None):
        findings.append(f"{never} may never come this way.")
        findings.append(_HELP)
    coming = [it for it in found.technologies if it.turns is not None]
    bars = [Bar(titles[it.rule], it.turns or 0, _means(it, bool(found.spend))) for it in coming]
    runs = min((it.samples for it in coming if it.samples), default=0)
    sampled = f"Those with ± are sampled, from at least {runs} games, with a 95% interval."
    notes = leaving_out(_LEFT_OUT), sampled if runs else "They are exact."
    return Sheet("Research", findings, [Chart("The wait for each technology", bars)], notes)


def _means(prospect: Prospect, is_paid: bool) -> str:
    doubt = round(prospect.cost_error)
    cost = phrase(f"{prospect.cost:.0f}", f"±{doubt}" * bool(doubt))
    return f"{about(prospect.turns or 0, prospect.turns_error)} turns" + f", {cost} IPCs" * is_paid
