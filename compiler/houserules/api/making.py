"""A new folder, and things to print and to post."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from houserules import diagnostics
from houserules.api.arguments import Name, Names, Rules, request, several
from houserules.cache import cache
from houserules.publish.paper.design import USUAL, USUAL_DPI, Design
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


def new(
    folder: Name,
    *,
    use: Names = (),
    with_: Names = (),
    without: Names = (),
    base: str = "",
    prefer: Names = (),
    set: Names = (),
    setup: str = "",
) -> Project:
    """A conflict that `prefer` leaves open is raised."""
    rules = Rules(
        folder, with_=with_, without=without, base=base, prefer=prefer, set=set, setup=setup
    )
    return create(Path(folder), several(use), request(rules).adjustments, cache(), lambda *_: None)


def cards(
    *rules: Rules | Name,
    output: Name = "out/cards.pdf",
    nation: Names = (),
    section: Names = (),
    rule: Names = (),
    since: Names = (),
    size: str = USUAL.size,
    paper: str = USUAL.paper,
    style: str = USUAL.style,
    font: Names = (),
    templates: Name | None = None,
    crop_marks: bool = USUAL.crop_marks,
    backs: bool = USUAL.backs,
    offset: tuple[float, float] = USUAL.offset,
    bleed: float = USUAL.bleed,
    dpi: int | None = None,
) -> Product:
    """An `output` with no suffix is a folder for pictures."""
    if Path(output).suffix.lower() == ".pdf" and (dpi or bleed):
        raise ValueError("dpi and bleed are for pictures. Give a folder as the output.")
    if dpi is None and not Path(output).suffix:
        dpi = USUAL_DPI
    design = Design(size, paper, style, _paths(font), crop_marks, backs, offset, dpi, bleed)
    selection = Selection(several(nation), several(section), several(rule))
    deck = _order(rules, output, design, templates).cards(selection, several(since))
    return _product(output, deck.pages, deck.findings, deck.cards)


def aid(
    *rules: Rules | Name,
    output: Name = "out/aids.pdf",
    nation: Names = (),
    paper: str = USUAL.paper,
    style: str = USUAL.style,
    font: Names = (),
    templates: Name | None = None,
) -> Product:
    design = Design(paper=paper, style=style, fonts=_paths(font))
    printed = _order(rules, output, design, templates).aids(several(nation))
    return _product(output, printed.pages, printed.findings)


def booklet(
    *rules: Rules | Name,
    output: Name = "out/booklet.pdf",
    paper: str = USUAL.paper,
    style: str = USUAL.style,
    font: Names = (),
    templates: Name | None = None,
) -> Product:
    design = Design(paper=paper, style=style, fonts=_paths(font))
    printed = _order(rules, output, design, templates).booklet()
    return _product(output, printed.pages, printed.findings)


def site(
    *rules: Rules | Name, output: Name = "out/site", templates: Name | None = None, font: Names = ()
) -> Product:
    asked = request(*rules)
    vetted = proofread(asked.targets, asked.adjustments)
    look = _look(templates, font)
    made = publishing.publish(asked.targets, asked.adjustments, vetted, Path(output), look)
    return _product(output, made.pages, [*vetted.findings, *made.findings])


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


def _paths(names: Names) -> tuple[Path, ...]:
    return tuple(map(Path, several(names)))


def _look(templates: Name | None, font: Names) -> Look:
    return Look(Path(templates) if templates else None, _paths(font))


def _order(
    rules: Iterable[Rules | Name], output: Name, design: Design, templates: Name | None
) -> PrintOrder:
    asked, folder = request(*rules), Path(templates) if templates else None
    return PrintOrder(asked.targets, asked.adjustments, Path(output), design, folder)


def _product(
    path: Name, pages: int, findings: Iterable[diagnostics.Finding], cards: int = 0
) -> Product:
    records = tuple(map(as_record, findings))
    return Product(path=Path(path), pages=pages, cards=cards, findings=records)
