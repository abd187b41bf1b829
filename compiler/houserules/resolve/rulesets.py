"""One file's tree to a `RuleSet`."""

from dataclasses import replace
from typing import Protocol

from houserules.diagnostics import Code, Finding, RulesError, Span, fault
from houserules.ir.rulebook import Rulebook
from houserules.ir.rules import Preference, Program, Recipe, Reference, RuleSet, SetKind, Tie
from houserules.ir.spelling import slug
from houserules.resolve.declarations import name_of, title_of
from houserules.resolve.linker import gather
from houserules.resolve.rules import Draft, RuleCompiler, resolve_gifts
from houserules.resolve.scope import Scope
from houserules.syntax.tree import BROKEN, Tree


class Neighbours(Protocol):
    """The other sets, as seen from the file that is being compiled."""

    def edition(self, name: str, span: Span | None) -> RuleSet: ...

    def reference(self, name: str, span: Span | None) -> Reference: ...

    def directory(self, name: str) -> dict[str, str] | None: ...

    def guess_edition(self, name: str) -> str | None: ...

    def program(self, recipe: Recipe) -> Program: ...


def compile_ruleset(
    file: Tree, others: Neighbours, assumed_base: str = ""
) -> tuple[RuleSet, list[Finding]]:
    """The set holds only the lines that are sound. The findings say what is wrong with the rest."""
    header = _header(file)
    problems: list[Finding] = []
    kind, own = SetKind(header[0].text), slug(header[1].text)
    base = _base(header, kind, others, assumed_base, problems)

    def borrowed(names: list[Tree]) -> tuple[Reference, ...]:
        found = []
        for name in names:
            try:
                found.append(others.reference(slug(name.text), name.span))
            except RulesError as error:
                problems.extend(error.findings)
        return tuple(found)

    uses = borrowed([name for line in header.lines("use") for name in line[0].items])
    parents = borrowed(
        [name for name in _parents(file) if not slug(name.text).startswith(f"{own}/")]
    )
    scope = Scope(_surroundings(others, base, uses + parents), others.directory)
    scope.findings += problems
    scope.lacks_base = not base and kind is not SetKind.FOUNDATION
    scope.own_set = name_of(scope, header[1])
    scope.only(file, "header")
    scope.only(header, "base")
    drafts = _drafts(scope, file)
    scope.own_rules = [draft.name for draft in drafts]
    drops = _drops(scope, header)
    scope.book = replace(
        scope.book,
        rules={name: it for name, it in scope.book.rules.items() if Reference(name) not in drops},
    )
    rules = RuleCompiler(scope, drafts).compile()
    ruleset = RuleSet(
        name=own,
        title=title_of(header[1], header.parts[2]),
        kind=kind,
        base=base,
        author=scope.text(header, "author"),
        version=scope.text(header, "version"),
        about="\n\n".join(line[0].text for line in header.lines("about")),
        uses=uses,
        drops=drops,
        gifts=resolve_gifts(scope, header),
        preferences=_preferences(scope, header),
        rules=rules,
        span=header.span,
    )
    return ruleset, _each_place_once(scope.findings)


def _header(file: Tree) -> Tree:
    if headers := file.lines("header"):
        return headers[0]
    name, start = file.span.source.name, file.body[0].span if file.body else None
    raise fault(
        Code.INCOMPLETE if start else Code.FILE,
        "This file has no `ruleset` line." if start else f"{name} is empty: it holds no rules.",
        start or file.span,
        'Begin it with `ruleset my-rules "My Rules"`, and indent `base EDITION` under that.',
    )


def _base(
    header: Tree, kind: SetKind, others: Neighbours, assumed: str, problems: list[Finding]
) -> str:
    for line in header.lines("base")[:1]:
        try:
            return others.edition(slug(line[0].text), line[0].span).name
        except RulesError as error:
            problems += error.findings
            # Going on with the likely edition finds the file's other mistakes in the same run.
            likely = others.guess_edition(slug(line[0].text))
            return others.edition(likely, None).name if likely else ""
    if kind is SetKind.FOUNDATION:
        return ""
    if assumed:
        return others.edition(assumed, None).name
    if not header.lines(BROKEN):
        hint = "Indent a line such as `base EDITION` under this one. `houserules list` names them."
        message = "These rules do not say which game they change."
        problems.append(Finding(Code.INCOMPLETE, message, header.span, hint))
    return ""


def _parents(file: Tree) -> list[Tree]:
    """The rules of other sets on which this file's rules are based."""
    links = (link for rule in file.lines("rule") for link in rule.lines("link"))
    names = (name for link in links if link[0].text == Tie.BASED_ON for name in link[1].items)
    return [name for name in names if "/" in name.text]


def _surroundings(others: Neighbours, base: str, borrowed: tuple[Reference, ...]) -> Rulebook:
    return gather(others.program(Recipe((), base, borrowed)))


def _drafts(scope: Scope, file: Tree) -> list[Draft]:
    drafts: dict[str, Draft] = {}
    section = ""
    for line in file.body:
        if line.kind == "section":
            section = line[0].text
        elif line.kind == "rule":
            name = f"{scope.own_set}/{name_of(scope, line[0])}"
            if name in drafts:
                message = f"A rule in line {drafts[name].tree.span.line} already has this name."
                scope.report(Code.DEFINED_TWICE, message, line[0].span, "Rename one of them.")
                name += f"-line-{line.span.line}"
            drafts[name] = Draft(name, section, line)
    return list(drafts.values())


def _drops(scope: Scope, header: Tree) -> tuple[Reference, ...]:
    names = (name for line in header.lines("drop") for name in line[0].items)
    found = (Reference(scope.set_or_rule(name.text, name.span), span=name.span) for name in names)
    return tuple(reference for reference in found if reference.name)


def _preferences(scope: Scope, header: Tree) -> tuple[Preference, ...]:
    found = []
    for line in header.lines("prefer"):
        winner, *losers = (scope.rule(it.text, it.span) for it in (line[0], *line[1].items))
        found += [Preference(winner, it, span=line.span) for it in losers if winner and it]
    return tuple(found)


def _each_place_once(findings: list[Finding]) -> list[Finding]:
    """Some names are looked up more than once, and fail each time."""
    return list({(it.code, it.span): it for it in findings}.values())
