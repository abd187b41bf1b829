"""From what was asked for to a folder that is ready to build."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import jinja2

from houserules.diagnostics import Code, fault, suggest
from houserules.ir.spelling import slug
from houserules.record import replace
from houserules.report.checking import checked
from houserules.report.records import Finding, as_record
from houserules.resolve import files
from houserules.resolve.games import AS_WRITTEN, Adjustments, load_leniently
from houserules.scaffold.folders import fill, refuse_taken
from houserules.scaffold.header import as_name, brought_along, header_lines
from houserules.scaffold.mixing import Umpire, mixed
from houserules.scaffold.naming import set_name, set_title
from houserules.scaffold.neighbours import bystanders, own_files
from houserules.scaffold.origin import origin
from houserules.scaffold.starter import starter_for
from houserules.store import Store

# A wheel leaves out names that begin with a dot, so the templates have others.
_COMPANIONS = {
    "README.md": "readme",
    ".gitignore": "gitignore",
    ".github/workflows/publish.yml": "workflow",
}


@dataclass(frozen=True, kw_only=True)
class Project:
    """`kept` are files that were there already. `added` are rules that the chosen ones need."""

    folder: str
    file: str
    written: tuple[str, ...]
    kept: tuple[str, ...]
    added: tuple[str, ...]
    findings: tuple[Finding, ...]


def create(
    folder: Path, chosen: Sequence[str], wishes: Adjustments, store: Store, umpire: Umpire
) -> Project:
    """With no rules `chosen`, the set is a starter. Nothing is written until all is decided."""
    if not (chosen or wishes.base):
        hint = f"Add `--base EDITION`. {suggest('', files.shipped_editions())}"
        raise fault(Code.INCOMPLETE, "Which edition are these rules for?", hint=hint)
    draft, _ = load_leniently(chosen, replace(wishes, preferred=()), store)
    borrowed = [*(Path(it.name) for it in own_files(draft).values()), *bystanders(draft).values()]
    refuse_taken(folder, [it.resolve() for it in borrowed])

    book = mixed(chosen, wishes, store, umpire)
    called = Path(os.path.abspath(folder)).name
    copies = {path: source.text for path, source in own_files(book).items()}
    name = set_name(called, {*book.sets, *files.shipped(), *(slug(Path(it).stem) for it in copies)})
    file = f"{name}{files.SUFFIX}"
    facts: dict[str, object] = {
        "name": name,
        "file": file,
        "title": set_title(called),
        "edition": book.sets[book.program.recipe.base].title,
        "header": list(header_lines(book)),
        "starter": None if chosen or wishes.added else starter_for(book, store),
        "origin": origin(),
    }
    texts = {path: _rendered(it, facts) for path, it in {file: "set", **_COMPANIONS}.items()}
    written = fill(folder, texts | copies)

    _, findings = checked([str(folder / file)], AS_WRITTEN, store)
    return Project(
        folder=str(folder),
        file=str(folder / file),
        written=tuple(written),
        kept=tuple(it for it in texts if it not in written),
        added=tuple(brought_along(book)),
        findings=tuple(map(as_record, findings)),
    )


def _rendered(template: str, facts: dict[str, object]) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("houserules.templates", "new"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["as_name"] = as_name
    return environment.get_template(f"{template}.jinja").render(facts)
