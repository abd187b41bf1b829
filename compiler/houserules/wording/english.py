"""Small pieces of English grammar."""

from collections.abc import Iterable

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    *others, last = list(dict.fromkeys(items)) or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def ordinal(number: int) -> str:
    if 1 <= number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    is_teen = number % 100 in (11, 12, 13)
    return f"{number}{'th' if is_teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def phrase(*parts: str) -> str:
    """Joins the parts that are not empty. One that begins with a comma follows with no space."""
    return " ".join(filter(None, parts)).replace(" ,", ",")


def sentence(*parts: str) -> str:
    return capitalized(phrase(*parts)) + "."


def common_noun(title: str) -> str:
    """A title as it stands in a sentence. `AA`, `T-34` and `II` keep their capitals."""
    words = title.split(" ")
    return " ".join(it.lower() if it.istitle() and it[1:2].islower() else it for it in words)


def with_article(noun: str) -> str:
    is_spelt_out = noun[:2].isupper() and noun[0] in "FHLMNRSX"
    return f"an {noun}" if noun[:1].lower() in "aeio" or is_spelt_out else f"a {noun}"


def possessive(name: str) -> str:
    return f"{name}'" if name.endswith("s") else f"{name}'s"


def third_person(predicate: str) -> str:
    """`attack at 3` becomes `attacks at 3`."""
    verb, space, rest = predicate.partition(" ")
    irregular = {"are": "is", "have": "has", "do": "does"}
    if verb in ("can", "cannot", "may", "must", "did", "came") or verb.endswith("ed"):
        return predicate
    regular = verb + ("es" if verb.endswith(("s", "x", "ch", "sh")) else "s")
    return irregular.get(verb, regular) + space + rest


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"
