"""Small games of two rules, and what `check` says of them."""

import json
import re


def pair(player, one, other, more="", base="1942-2e"):
    """Semicolons part the lines of rules `a` and `b`. Whatever must be acquired can be."""

    def rule(name, text):
        return f"rule {name}\n" + "".join(f"  {line}\n" for line in text.split("; "))

    rules = rule("a", one) + rule("b", other) + more + "\n"
    for kind, all_of_them in (("technology", "technologies"), ("advantage", "advantages")):
        if f"  {kind}\n" in rules:
            way = f"action win-{kind};   choose prize among {all_of_them};   grant prize"
            rules += rule(f"{kind}-lottery", way)
    return player.write(rules, base=base)


def tank(value, condition=""):
    return f"set attack of tank to {value}" + (f" when {condition}" if condition else "")


def findings(player, rules):
    return json.loads(player.run(f"check {rules} --json").stdout)["findings"]


def codes(player, rules):
    return [it["code"] for it in findings(player, rules)]


def only(player, rules, code):
    (found,) = (it for it in findings(player, rules) if it["code"] == code)
    return found


def replayed(player, rules, finding, status=0):
    """What the witness's own command gives."""
    ((command, arguments),) = (it for it in finding["witness"].items() if it[0] != "text")
    return player.json([command, rules, *arguments], status)


def with_hint_taken(player, finding, which=0):
    """Puts a line that the message offers into the header."""
    line = re.findall(r"`((?:prefer|combine|run|drop) [^`]+)`", finding["message"])[which]
    path = player.folder / finding["file"]
    name, rest = path.read_text(encoding="utf-8").split("\n", 1)
    path.write_text(f"{name}\n  {line}\n{rest}", encoding="utf-8")
    return path.name
