"""What fills each part of the grammar's nodes. A new kind of line gets its completions here."""

from houserules.lsp.sorts import AMOUNTS, CONDITIONS, HOLDERS, LISTS, NOTHING, SPACES, UNITS, Sort

PIECES = Sort.UNIT | Sort.NATION | Sort.MARK | Sort.TRAIT
# For a name or a run of words: under the kind of node that holds it, what fits each of its parts.
OF_NAMES: dict[str, tuple[Sort, ...]] = {
    "base": (Sort.EDITION,),
    "use": (Sort.SET,),
    "drop": (Sort.SET | Sort.RULE,),
    **dict.fromkeys(("prefer", "combine", "run"), (Sort.RULE, Sort.RULE)),
    "tuning": (Sort.PARAMETER, Sort.RULE, Sort.ANSWER | Sort.SPACE),
    **dict.fromkeys(("gift", "lacks"), (HOLDERS, Sort.RULE)),
    "holders": (HOLDERS,),
    "link": (NOTHING, Sort.RULE),
    "kind": (Sort.KIND,),
    "tags": (Sort.TAG,),
    "figure": (Sort.FIGURE,),
    "business": (Sort.BUSINESS,),
    **dict.fromkeys(("like", "skip"), (Sort.PHASE,)),
    "during": (Sort.PHASE | Sort.ENGAGEMENT,),
    "trigger": (Sort.EVENT | Sort.OWNER,),
    "sequence": (Sort.ENGAGEMENT | Sort.ORDER,),
    "uses": (Sort.PERIOD, Sort.PERIOD),
    **dict.fromkeys(("add", "subtract"), (NOTHING, Sort.QUANTITY)),
    **dict.fromkeys(("fee", "toll"), (NOTHING, Sort.QUANTITY)),
    "mark": (NOTHING, NOTHING, Sort.MARK),
    "convert": (NOTHING, Sort.UNIT),
    "withdraw": (NOTHING, Sort.WITHDRAWAL),
    "engage": (Sort.ENGAGEMENT,),
    "call": (Sort.PROCEDURE,),
    **dict.fromkeys(("draw", "deal"), (NOTHING, Sort.TABLE)),
    "bid": (NOTHING, HOLDERS),
    "troop": (NOTHING, PIECES),
    "setting": (Sort.NATION | Sort.GIVEN | Sort.QUANTITY | Sort.RULE,),
    "losses": (Sort.NATION,),
    "refused": (Sort.RULE,),
    "plans": (NOTHING, Sort.WITHDRAWAL),
    "invoke": (Sort.NATION, Sort.ACTION | Sort.WITHDRAWAL),
}
# The same where it is the block that tells.
IN_BLOCKS = {
    "nation_line": {"side": Sort.SIDE},
    "step_line": dict.fromkeys(("before", "after"), Sort.STEP),
    "phase_line": dict.fromkeys(("before", "after"), Sort.PHASE),
    **{it: {"step": Sort.STEP} for it in ("volley_line", "withdrawal_line")},
}
# For a list that is not of units: the node that holds it, and which part it is.
OF_LISTS = {
    ("permission", 2): Sort.ACT,
    ("until", 0): Sort.DEADLINE,
    **dict.fromkeys([("send", 2), ("spread", 0), ("located", 0), ("hand", 0)], SPACES),
    ("muster", 0): LISTS,  # Or the supporters, if the line goes on otherwise.
    ("toll", 3): Sort.ACT,
    ("as", 0): Sort.VARIABLE | HOLDERS | Sort.ROLE | Sort.NAMES,
    **dict.fromkeys([("choose", 2), ("for_each", 1), ("member", 2)], LISTS),
}
AFTER_JOINTS = {
    "in": SPACES,
    "next to": SPACES,
    "with": UNITS,
    "without": UNITS,
    "of": LISTS,
    "connected to": SPACES,
}
# For a phrase that is not a condition.
OF_PHRASES = {
    **dict.fromkeys([("set", 0), ("multiply", 0), ("limit", 0)], Sort.QUANTITY),
    **dict.fromkeys([("add", 1), ("subtract", 1)], Sort.QUANTITY),
    **dict.fromkeys([("quantity", 0), ("counter", 0)], NOTHING),
    **dict.fromkeys([("add", 0), ("subtract", 0), ("multiply", 1), ("limit", 2)], AMOUNTS),
    **dict.fromkeys([("gain", 0), ("pay", 0), ("price", 0), ("hits_on", 0), ("dice", 0)], AMOUNTS),
    **dict.fromkeys([("arithmetic", 0), ("arithmetic", 2), ("negative", 0)], AMOUNTS),
    **dict.fromkeys([("parameter", 1), ("counter", 1), ("quantity", 1)], Sort.ANSWER | CONDITIONS),
    **dict.fromkeys([("grant", 0), ("revoke", 0)], Sort.VARIABLE | Sort.RULE),
    ("hand", 1): Sort.VARIABLE | Sort.NATION | Sort.ROLE,
    ("row", 1): Sort.RULE | Sort.NATION | Sort.SPACE,
    ("values", 0): Sort.ANSWER | Sort.SPACE,
}
