"""A new folder, and things to print and to post."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from houserules import diagnostics
from houserules.api.arguments import Name, Names, Rules, request, several
from houserules.cache import cache
from houserules.publish.paper.design import USUAL_DPI, Design
from houserules.publish.paper.selection import Selection
from houserules.publish.site import Look
from houserules.publish.site.downloads import AIDS, BOOKLET, CARDS
from houserules.report.records import Finding, as_record
from houserules.scaffold.projects import Project, create
from houserules.services import publishing
from houserules.services.printing import PrintOrder
from houserules.services.proofreading import proofread


@dataclass(frozen=True, kw_only=True)
class Product:
    """A PDF, a folder of pictures or a site. `findings` are warnings and notes."""

    path: Path
    pages: int
    cards: int = 0
    findings: tuple[Finding, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Build:
    """`passed` counts the examples."""

    passed: int
    cards: Product
    aids: Product
    booklet: Product
    site: Product
    findings: tuple[Finding, ...]


def new(folder: Name, *, use: Names = (), **options: Any) -> Project:
    """`options` are those of `Rules`. A conflict that `prefer` leaves open is raised."""
    wishes = request(Rules(folder, **options)).adjustments
    return create(Path(folder), several(use), wishes, cache(), lambda *_: None)


def cards(
    *rules: Rules | Name,
    output: Name = "out/cards.pdf",
    nation: Names = (),
    section: Names = (),
    rule: Names = (),
    since: Names = (),
    **look: Any,
) -> Product:
    """An `output` with no suffix is a folder for pictures."""
    if not Path(output).suffix:
        look.setdefault("dpi", USUAL_DPI)
    order = _order(rules, output, **look)
    deck = order.cards(Selection(several(nation), several(section), several(rule)), several(since))
    return _product(output, deck.pages, deck.findings, deck.cards)


def aid(
    *rules: Rules | Name, output: Name = "out/aids.pdf", nation: Names = (), **look: Any
) -> Product:
    printed = _order(rules, output, **look).aids(several(nation))
    return _product(output, printed.pages, printed.findings)


def booklet(*rules: Rules | Name, output: Name = "out/booklet.pdf", **look: Any) -> Product:
    printed = _order(rules, output, **look).booklet()
    return _product(output, printed.pages, printed.findings)


def site(
    *rules: Rules | Name, output: Name = "out/site", templates: Name | None = None, font: Names = ()
) -> Product:
    asked = request(*rules)
    proofs = proofread(asked.targets, asked.adjustments)
    look = _look(templates, font)
    made = publishing.publish(asked.targets, asked.adjustments, proofs, Path(output), look)
    return _product(output, made.pages, [*proofs.findings, *made.findings])


def build(
    folder: Rules | Name | None = None,
    *,
    output: Name | None = None,
    templates: Name | None = None,
    font: Names = (),
) -> Build:
    """Checks and tests, then makes everything. With no `folder`, the rules at hand."""
    asked = request(*filter(None, [folder]))
    target, out = next(iter(asked.targets), None), Path(output) if output else None
    built = publishing.build(target, asked.adjustments, out, _look(templates, font))
    pdfs = {
        name: _product(built.folder / name, it.pages, (), it.cards)
        for name, it in built.site.together.items()
    }
    return Build(
        passed=built.passed,
        cards=pdfs[CARDS],
        aids=pdfs[AIDS],
        booklet=pdfs[BOOKLET],
        site=_product(built.folder / publishing.SITE, built.site.pages, ()),
        findings=tuple(map(as_record, built.findings)),
    )


def _look(templates: Name | None, font: Names) -> Look:
    return Look(Path(templates) if templates else None, tuple(map(Path, several(font))))


def _order(
    rules: Iterable[Rules | Name],
    output: Name,
    templates: Name | None = None,
    font: Names = (),
    **design: Any,
) -> PrintOrder:
    asked, look = request(*rules), _look(templates, font)
    chosen = Design(fonts=look.fonts, **design)
    return PrintOrder(asked.targets, asked.adjustments, Path(output), chosen, look.templates)


def _product(
    path: Name, pages: int, findings: Iterable[diagnostics.Finding], cards: int = 0
) -> Product:
    records = tuple(map(as_record, findings))
    return Product(path=Path(path), pages=pages, cards=cards, findings=records)
