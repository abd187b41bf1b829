"""One file's tree to a `RuleSet`: its header, and the surroundings in which its rules are read."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from houserules.diagnostics import Code, Finding, RulesError, did_you_mean, fault
from houserules.ir.board import Board
from houserules.ir.rules import (
    Link,
    Pairing,
    Preference,
    Recipe,
    Reference,
    Rule,
    RuleSet,
    SetKind,
    Tie,
)
from houserules.ir.spelling import slug
from houserules.ir.tuning import Tuning
from houserules.resolve.linker import gather
from houserules.resolve.rules import Draft, RuleCompiler, resolve_gifts
from houserules.resolve.scope import Scope
from houserules.resolve.setups import peopled
from houserules.resolve.shelf import Shelf
from houserules.resolve.sketches import declared_name, title_of
from houserules.resolve.trials import Bench
from houserules.resolve.tunings import resolve_tuning
from houserules.syntax.tree import Tree


def compile_ruleset(
    file: Tree, shelf: Shelf, mistakes: Sequence[Finding] = ()
) -> tuple[RuleSet, list[Finding]]:
    """The set holds only the lines that are sound. The findings say what is wrong with the rest,
    and take in the `mistakes` that were found in reading the file."""
    ruleset, scope = _compile(file, shelf)
    # Some names are looked up more than once, and fail each time.
    findings = [*mistakes, *{(it.code, it.span): it for it in scope.findings}.values()]
    if not any(it.is_error for it in findings):
        return ruleset, findings
    from houserules.resolve.corrections import corrected  # Sound rules need no phrasebook.

    def compile_header(header: Tree) -> list[Finding]:
        rules = (replace(it, body=tuple(it.lines("parameter"))) for it in file.lines("rule"))
        return _compile(replace(file, body=(header, *rules)), shelf)[1].findings

    return ruleset, corrected(findings, file, Bench(scope, compile_header))


def _compile(file: Tree, shelf: Shelf) -> tuple[RuleSet, Scope]:
    header = _header(file)
    kind, own = SetKind(header[0].text), slug(header[1].text)
    problems: list[Finding] = []
    base = "" if kind is SetKind.FOUNDATION else _base(header, shelf, problems)
    used = [name for line in header.lines("use") for name in line[0].items]
    uses = _borrowed(used, shelf.on(base), problems)
    parents = _borrowed(_foreign_parents(file, own), shelf.on(base), problems)

    scope = Scope(gather(shelf.program(Recipe((), base, uses + parents))), shelf.directory)
    scope.findings += problems
    is_grounded = any(it.kind is SetKind.FOUNDATION for it in scope.book.program.sets)
    scope.lacks_base = not is_grounded and kind is not SetKind.FOUNDATION
    scope.own_set = declared_name(scope, header[1])
    scope.only(file, "header")
    scope.only(header, "base")
    drafts = _drafts(scope, file)
    scope.own_rules = {draft.name.partition("/")[2]: draft.name for draft in drafts}
    drops = _drops(scope, header)
    kept = {name: it for name, it in scope.book.rules.items() if Reference(name) not in drops}
    scope.book = replace(scope.book, rules=kept)
    if board := _board(scope, header, kind, shelf):
        scope.lay_out(board)
    rules = RuleCompiler(scope, drafts).compile(shelf.settled)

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
        preferences=tuple(
            Preference(winner, it.rule, span=it.span)
            for winner, it in _pairs(scope, header, "prefer", Tie.OVERRIDES)
        ),
        pairings=tuple(
            Pairing(*it)
            for word, tie in (("combine", Tie.COMBINES_WITH), ("run", Tie.BEFORE))
            for it in _pairs(scope, header, word, tie)
        ),
        tunings=_tunings(scope, header, rules),
        board=peopled(scope, board) if board else None,
        rules=rules,
        span=header.span,
    )
    return ruleset, scope


def _header(file: Tree) -> Tree:
    if headers := file.lines("header"):
        return headers[0]
    hint = 'Begin it with `ruleset my-rules "My Rules"`, and indent `base EDITION` under that.'
    if not file.body:
        message = f"{file.span.source.name} is empty: it holds no rules."
        raise fault(Code.FILE, message, file.span, hint)
    first = file.body[0].span
    if first.text.lower().split() == ["rule", "set"]:
        hint = did_you_mean("ruleset")
    elif first.text.startswith("houserules game"):
        hint = "It is a game in play, which `houserules game show` reads."
    raise fault(Code.INCOMPLETE, "This file has no `ruleset` line.", first, hint)


def _base(header: Tree, shelf: Shelf, problems: list[Finding]) -> str:
    for line in header.lines("base")[:1]:
        try:
            return shelf.edition(slug(line[0].text), line[0].span)
        except RulesError as error:
            problems += error.findings
            # Going on with the likely edition finds the file's other mistakes in the same run.
            return shelf.likely_edition(slug(line[0].text))
    if not shelf.base and header.is_whole:
        message = "These rules do not say which game they change."
        hint = "Indent a line such as `base EDITION` under this one. `houserules list` names them."
        problems.append(Finding(Code.INCOMPLETE, message, header.span, hint))
    return shelf.base


def _board(scope: Scope, header: Tree, kind: SetKind, shelf: Shelf) -> Board | None:
    line = scope.only(header, "board")
    if line and not kind.is_game:
        hint = "Begin the file with `edition` in place of `ruleset`, or change the map with rules."
        scope.report(Code.WRONG_KIND, "Only an edition has a board of its own.", line.span, hint)
    elif line:
        try:
            return shelf.board(line[0].text, line[0].span)
        except RulesError as error:
            scope.findings += error.findings
            scope.lacks_base = True
    return None


def _tunings(scope: Scope, header: Tree, own: tuple[Rule, ...]) -> tuple[Tuning, ...]:
    rules = scope.book.known_rules | {rule.name: rule for rule in own}
    found = (resolve_tuning(scope, rules, line) for line in header.lines("tuning"))
    return tuple(filter(None, found))


def _borrowed(names: list[Tree], shelf: Shelf, problems: list[Finding]) -> tuple[Reference, ...]:
    found = []
    for name in names:
        try:
            reference = shelf.reference(slug(name.text), name.span)
            if not reference.is_rule and shelf.ruleset(reference.name).kind.is_game:
                hint = "Make it the `base`, or borrow single rules of it."
                raise fault(Code.WRONG_KIND, f"`{name.text}` is a whole edition.", name.span, hint)
            found.append(reference)
        except RulesError as error:
            problems += error.findings
            found += shelf.likely_references(slug(name.text))
    return tuple(found)


def _foreign_parents(file: Tree, own: str) -> list[Tree]:
    """The rules of other sets on which this file's rules are based."""
    links = (link for rule in file.lines("rule") for link in rule.lines("link"))
    names = (name for link in links if link[0].text == Tie.BASED_ON for name in link[1].items)
    return [name for name in names if slug(name.text).rpartition("/")[0] not in ("", own)]


def _drafts(scope: Scope, file: Tree) -> list[Draft]:
    drafts: dict[str, Draft] = {}
    section = ""
    for line in file.body:
        if line.kind == "section":
            section = line[0].text
        elif line.kind == "rule":
            name = f"{scope.own_set}/{declared_name(scope, line[0])}"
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


def _pairs(scope: Scope, header: Tree, word: str, tie: Tie) -> Iterator[tuple[str, Link]]:
    for line in header.lines(word):
        first, *others = (scope.rule(it.text, it.span) for it in (line[0], *line[1].items))
        yield from ((first, Link(tie, it, span=line.span)) for it in others if first and it)
