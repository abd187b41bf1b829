"""Small pieces of English grammar."""

import re
from collections.abc import Callable, Iterable

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_SINGULAR_VERBS = {"are": "is", "have": "has", "do": "does", "were": "was", "go": "goes"}
_PLURAL_VERBS = {one: many for many, one in _SINGULAR_VERBS.items()}
_UNINFLECTED = re.compile(
    r"can|cannot|[cw]ould|should|may|might|must|will|did|had|came|fought|lost|took|held|began|flew|\w*[^e]ed"
)
_SUBJECT = re.compile(r"(the|an?|you|your|its?|there|this|that|no|each|every|\{\}|\d+|[A-Z]\S*) ")


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    *others, last = list(dict.fromkeys(items)) or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def ordinal(number: int) -> str:
    if 1 <= number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    is_teen = number % 100 in (11, 12, 13)
    return f"{number}{'th' if is_teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def capitalized(text: str) -> str:
    return re.sub(r'^"?.', lambda found: found[0].upper(), text)


def phrase(*parts: str) -> str:
    """Joins the parts that are not empty. One that begins with a comma follows with no space."""
    return " ".join(filter(None, parts)).replace(" ,", ",")


def sentence(*parts: str) -> str:
    return capitalized(smoothed(phrase(*parts))).removesuffix(".") + "."


def smoothed(text: str) -> str:
    """Mends what comes of putting phrases together."""
    text = re.sub(r"(, rounded (?:up|down|off))(?= \w)", r"\1,", text)
    text = re.sub(r"at least (\d+)(?: and|,) (?:is|are) at most (\d+)", r"from \1 to \2", text)
    text = re.sub(r"\bfor ([a-z]+) equal to (\d+)(?=$|[,.;])", r"for \2 \1", text)
    text = re.sub(r"\bfor ([a-z]+) equal to some amount", r"for some amount of \1", text)
    text = re.sub(r"(?<![Cc]heck)(?<!declare) that that ", " which that ", text)
    text = text.replace(" from a space that is the ", " from the ")
    text = re.sub(
        r"there is a (space|territory|sea zone) that (is (?:the|[A-Z]))", r"some \1 \2", text
    )
    return text.replace(" in an island", " on an island")


def common_noun(title: str) -> str:
    """A title as it stands in a sentence. `AA`, `T-34` and `II` keep their capitals."""
    words = title.split(" ")
    return " ".join(it.lower() if it.istitle() and it[1:2].islower() else it for it in words)


def with_article(noun: str) -> str:
    is_spelt_out = noun[:2].isupper() and noun[0] in "FHLMNRSX"
    has_vowel = re.match(r'"?([aeio8]|un(?!i)|u[pr])', noun.lower())
    return f"an {noun}" if has_vowel or is_spelt_out else f"a {noun}"


def possessive(name: str) -> str:
    return f"{name}'" if name.endswith("s") else f"{name}'s"


def third_person(predicate: str) -> str:
    """`attack at 3` becomes `attacks at 3`."""
    verb, space, rest = predicate.partition(" ")
    if _UNINFLECTED.fullmatch(verb):
        return predicate
    regular = verb + ("es" if verb.endswith(("s", "x", "z", "ch", "sh")) else "s")
    if re.fullmatch(r"(and|or) \w+", rest):  # Two bare verbs.
        rest = f"{rest.split()[0]} {third_person(rest.split()[1])}"
    rest = _with_later_verbs(rest, "are|have", third_person)
    return _SINGULAR_VERBS.get(verb, re.sub(r"(?<=[^aeiou])ys$", "ies", regular)) + space + rest


def _with_later_verbs(words: str, verbs: str, inflect: Callable[[str], str]) -> str:
    """Those after "and" or "or" have the same subject, until a relative clause begins."""
    own, *relatives = re.split(r"(?= (?:that|which|whose|where) )", words, maxsplit=1)
    own = re.sub(rf"\b(and|or) ({verbs})\b", lambda it: f"{it[1]} {inflect(it[2])}", own)
    return own + "".join(relatives)


def plural_verb(predicate: str) -> str:
    """`has a port` becomes `have a port`."""
    verb, space, rest = predicate.partition(" ")
    plural = _PLURAL_VERBS.get(verb, singular(verb) if verb != "lies" else "lie")
    rest = _with_later_verbs(rest, "is|has|lies", plural_verb)
    return plural + space + rest.replace(" its ", " their ")


def is_singular_verb(predicate: str) -> bool:
    return plural_verb(predicate).partition(" ")[0] != predicate.partition(" ")[0]


def is_plural_verb(predicate: str) -> bool:
    """Some verbs, such as "can", are neither this nor singular."""
    return not (is_singular_verb(predicate) or _UNINFLECTED.fullmatch(predicate.partition(" ")[0]))


def singular(noun: str) -> str:
    """Without the regular ending `s`, if it has one."""
    noun, is_changed = re.subn(r"(?<=\w[^aeiou])ies$", "y", noun)
    return noun if is_changed else re.sub(r"(?<=ss|ch|sh)es$|(?<=x)es$|(?<![su])s$", "", noun)


def has_subject(words: str) -> bool:
    """Tells an author's whole clause, such as `a die costs 5`, from a bare predicate."""
    return bool(_SUBJECT.match(words))


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def with_hits(hits: int) -> str:
    """As it follows a unit. That it is damaged says enough of one hit."""
    return f"with {hits} hits" if hits > 1 else ""


def has_relative(words: str) -> bool:
    return bool(re.search(r" that (?!nation|space|territory|sea zone|unit)", words))


def relative(predicates: Iterable[str], many: bool = False) -> str:
    """Relative clauses, from predicates in the singular and from clauses that are whole already."""
    said = sorted(predicates, key=has_relative)  # A clause within one ends the list.
    whole = [it for it in said if it.startswith(("that ", "whose ", "where "))]
    own = listed(plural_verb(it) if many else it for it in said if it not in whole)
    objects = [it for it in whole if it.startswith("that ")]
    clauses = [*objects, *[f"that {own}"] * bool(own), *(it for it in whole if it not in objects)]
    return listed(clauses)


def adjective_in(predicate: str) -> str:
    """Of "is hostile" or "is not hostile", as it stands before a noun. Else nothing."""
    found = re.fullmatch(r"is (?:([\w-]+)|not (\w+)(?<!ed)(?<!ing))", predicate)
    return (found[1] or f"non-{found[2]}") if found else ""


def space_that(predicate: str) -> str:
    """Some space of which a predicate is true, as in "a hostile space" or "a space with a port"."""
    if found := re.fullmatch(r"is ((?:an?|the|that|one of|your|their|its) .*|[A-Z].*)", predicate):
        return found[1]
    if adjective := adjective_in(predicate):
        return with_article(f"{adjective} space")
    rest = re.sub(r"^that is (?=in |next to |within )", "", f"that {predicate}")
    return f"a space {re.sub(r'^that has (?=an? |no |at |exactly )', 'with ', rest)}"


def denied(clause: str) -> str:
    """The opposite of an author's clause, or nothing for a bare predicate that takes no "not"."""
    found = re.search(
        r"\b(is|are|was|were|can|may|(has|have)(?= (been|\w+ed)\b))\b(?! not?\b)", clause
    )
    if found:
        return f"{clause[: found.end()]} not{clause[found.end() :]}".replace("can not", "cannot")
    return f"it is not so that {clause}" if has_subject(clause) else ""
