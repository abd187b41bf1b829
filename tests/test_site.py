"""The generated website, read back as a browser would read it."""

import json
import re
import subprocess
import sys
from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

import pytest

from houserules.diagnostics import Code, Finding, RulesError, Severity, Witness
from houserules.publish.site import write_site
from houserules.publish.site_output import MARKER
from houserules.resolve.games import Adjustments, load
from houserules.wording.rules import word_rule

EDITIONS = ["classic", "revised", "lhtr", "anniversary", "1942-2e"]
SHIPPED = [*EDITIONS, "low-luck", "cumulative-tech", "extended", "historical", "enhanced"]
HOSTILE = (
    '</title><script>alert(1)</script> <img src=x> *a* _b_ c|d {{ 7*7 }} {% raw %} `e` [x](y) "q" '
    "&amp; \\* !!python/name:os.system <!-- # {: .f }"
)
VOID = {"meta", "link", "input", "br", "hr", "img"}


@dataclass
class Element:
    tag: str
    attributes: dict
    pieces: list = field(default_factory=list)

    @property
    def text(self):
        return " ".join("".join(self.pieces).split())


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.root = Element("", {})
        self.elements, self._open = [], [self.root]
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attrs):
        self.elements.append(Element(tag, dict(attrs)))
        if tag not in VOID:
            self._open.append(self.elements[-1])

    def handle_endtag(self, tag):
        if self._open[-1].tag == tag:
            self._open.pop()

    def handle_data(self, data):
        for element in self._open:
            element.pieces.append(data)

    def all(self, tag):
        return [it for it in self.elements if it.tag == tag]

    def texts(self, tag):
        return [it.text for it in self.all(tag)]

    @property
    def article(self):
        return self.texts("article")[0]

    @property
    def links(self):
        return [it.attributes.get("href") for it in self.all("a")]


def read(path):
    return Page(path.read_text(encoding="utf-8"))


def read_all(site):
    return {path: read(path) for path in site.rglob("*.html")}


def search_index(site):
    """The copy that is loaded as a script, which is the one that works from file://."""
    script = (site / "search/search_index.js").read_text(encoding="utf-8")
    return {it["location"]: it for it in json.loads(script.partition("=")[2])["docs"]}


def snapshot(folder):
    return {it: it.is_file() and it.read_bytes() for it in folder.rglob("*")}


def sentences(book, name):
    text = word_rule(book, book.rules[name])
    return [*(unit.sentence for unit in text.units), *text.paragraphs]


def quoted(text):
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def book_of(folder, body, header="ruleset club\n  base revised"):
    path = folder / "club.rules"
    path.write_text(f"{header}\n\n{body}\n", encoding="utf-8")
    return load([str(path)])


def rules_named(*names):
    return "\n".join(f"rule {quoted(it)}\n  add 1 to cost of tank\n" for it in names)


def refusal(*arguments, **options):
    with pytest.raises(RulesError) as caught:
        write_site(*arguments, **options)
    (finding,) = caught.value.findings
    assert finding.code is Code.FILE
    return finding.message


@pytest.fixture(scope="module")
def books():
    return {name: load([name]) for name in SHIPPED}


@pytest.fixture(scope="module")
def library(books, tmp_path_factory):
    site = tmp_path_factory.mktemp("library")
    write_site(list(books.values()), site)
    return site


@pytest.fixture(scope="module")
def pages(library):
    return read_all(library)


@pytest.fixture
def club(tmp_path):
    return book_of(tmp_path, rules_named("dear"))


# The shipped library


@pytest.mark.parametrize("name", SHIPPED)
def test_every_rule_is_worded_in_full_on_its_page_and_in_the_overview(name, books, library, pages):
    overview = pages[library / name / "index.html"]
    assert f"{name}/index.html" in pages[library / "index.html"].links
    for rule in books[name].subjects:
        page = pages[library / f"{rule}.html"]
        assert page.texts("h1") == [books[name].rules[rule].title]
        assert {f"../{rule}.html", f"{rule}.html".removeprefix(f"{name}/")} & set(overview.links)
        for sentence in sentences(books[name], rule):
            assert sentence in page.article
            assert sentence in overview.article


def test_a_rule_that_sets_share_has_one_page(books, pages):
    rules = {name for book in books.values() for name in book.subjects}
    assert len(pages) == 1 + len(books) + len(rules)


def test_every_link_resolves_and_nothing_comes_from_another_host(library, pages):
    for path, page in pages.items():
        for element in page.elements:
            for address in filter(None, map(element.attributes.get, ("href", "src"))):
                url = urlsplit(address)
                assert not url.scheme, address
                assert not address.startswith("/"), address
                target = (path.parent / unquote(url.path)).resolve() if url.path else path
                assert target.is_file(), (path, address)
                if url.fragment:
                    assert any(it.attributes.get("id") == url.fragment for it in page.elements)
    for sheet in library.rglob("*.css"):
        assert not re.search(r"@import|url\(['\"]?(https?:)?//", sheet.read_text(encoding="utf-8"))


def test_search_has_its_own_worker_shim_with_the_licence(library, pages):
    scripts = [it.attributes.get("src") for it in pages[library / "index.html"].all("script")]
    assert "assets/iframe-worker.js" in scripts
    assert "Permission is hereby" in (library / "assets/iframe-worker.LICENSE.txt").read_text()


def test_search_finds_each_rule_by_its_wording(books, library):
    index = search_index(library)
    for book in books.values():
        for name in book.subjects:
            text = Page(index[f"{name}.html"]["text"]).root.text
            assert all(it in text for it in sentences(book, name)), name


def test_search_finds_a_rule_by_the_other_names_of_its_units_and_holders(library):
    index = search_index(library)
    tags = set(index["lhtr/super-submarines.html"]["tags"])
    assert {"sub", "subs", "Submarines"} <= tags
    assert "armor" not in tags
    assert "armor" in index["revised/units.html"]["tags"]
    assert "armor" not in index["common/battle.html"]["tags"]
    assert {"uk", "British"} <= set(index["extended/uk-air-units.html"]["tags"])


def test_every_page_says_that_it_is_unofficial(pages):
    for page in pages.values():
        assert re.search("Unofficial.*Axis & Allies is a trademark of Hasbro", page.root.text)


# What the pages hold


def test_the_overview_of_one_book_is_the_home_page(tmp_path):
    header = """ruleset club "Club Night"
  base revised
  author "The table"
  version "3.1"
  about "What we play."
  use low-luck
  drop revised/heavy-bombers"""
    book = book_of(tmp_path, 'section "Land"\n\n' + rules_named("dear"), header)
    (tmp_path / "deck.pdf").write_bytes(b"%PDF deck")
    count = write_site([book], tmp_path / "site", cards=tmp_path / "deck.pdf")
    home = read(tmp_path / "site/index.html")
    assert count == 1 + len(book.subjects) == len(read_all(tmp_path / "site"))
    assert home.texts("h1") == home.texts("title") == ["Club Night"]
    assert home.texts("h2") == ["Land", book.sets["low-luck"].title]
    for fact in ("The table", "3.1", "What we play.", book.sets["revised"].title, "Heavy Bombers"):
        assert fact in home.article
    assert {"club/dear.html", "low-luck/combat.html", "cards.pdf"} <= set(home.links)
    assert (tmp_path / "site/cards.pdf").read_bytes() == b"%PDF deck"


def test_a_rule_page_has_all_that_is_known_of_the_rule(tmp_path):
    body = """rule guns "Guns"
  for germany
  optional
  note "Cheap armour."
  reading "Taken to be a land unit."
  unit gun "Gun"
    kind land
    cost 7
    attack 2
    defense 3
    move 1
  example "right"
    expect cost of gun is 7
  example "wrong"
    expect cost of gun is 8

"""
    book = book_of(tmp_path, body + rules_named("rival", "bystander"))
    clash = Finding(
        Code.CONFLICT,
        "These two clash.",
        hint="Choose one.",
        rules=("club/guns", "club/rival"),
        witness=Witness("On a rainy day.", ()),
    )
    write_site([book], tmp_path / "site", [clash])
    page, rule = read(tmp_path / "site/club/guns.html"), book.rules["club/guns"]
    text = word_rule(book, rule)
    for fact in (text.holders, *text.standing, *rule.notes, *rule.readings):
        assert fact in page.texts("span") + page.texts("p")
    assert page.texts("td") == ["Gun", "7", "2", "3", "1"]
    assert page.texts("summary") == ["Holds: right", "Fails: wrong"]
    assert "".join(page.all("pre")[-1].pieces) == rule.span.text.rstrip()
    for words in ("These two clash.", "Choose one.", "On a rainy day."):
        assert words in page.article
        assert words in read(tmp_path / "site/club/rival.html").article
        assert words not in read(tmp_path / "site/club/bystander.html").article


def test_books_that_are_not_one_whole_set_each_get_an_overview(tmp_path):
    books = [
        load(["extended/escorts"]),
        load(["enhanced", "low-luck"]),
        load(["low-luck"]),
        load(["low-luck"], Adjustments(base="revised")),
    ]
    write_site(books, tmp_path)
    assert len(list(tmp_path.glob("*/index.html"))) == len(books)


# Authors' text


@pytest.mark.parametrize("company", [[], ["low-luck"]], ids=["alone", "in a library"])
def test_hostile_text_is_literal(company, tmp_path):
    fields = ["set", "author", "version", "about", "section", "rule", "note", "reading", "unit"]
    said = {it: f"{it} {HOSTILE}" for it in [*fields, "example", "message", "hint", "witness"]}
    header = "ruleset club {set}\n  base revised\n  author {author}\n  version {version}\n"
    source = """  about {about}

section {section}

rule odd {rule}
  note {note}
  reading {reading}
  unit thing {unit}
    kind land
    cost 1
    attack 1
    defense 1
    move 1
  example {example}
    expect cost of thing is 2
"""
    book = book_of(tmp_path, "", (header + source).format_map({k: quoted(said[k]) for k in said}))
    witness = Witness(said["witness"], ())
    finding = Finding(
        Code.UNUSED, said["message"], None, said["hint"], Severity.NOTE, ("club/odd",), (), witness
    )
    site = tmp_path / "site"
    write_site([book, *(load([it]) for it in company)], site, [finding])

    for page in read_all(site).values():
        assert not page.all("img") + page.all("em")
        assert not any("alert" in it for it in page.texts("script"))
        assert "y" not in page.links
    overview = read(site / ("club/index.html" if company else "index.html"))
    for name in ("set", "author", "version", "about", "section", "rule", "unit"):
        assert said[name] in overview.article
    page = read(site / "club/odd.html")
    for name in ("note", "reading", "message", "hint", "witness"):
        assert any(it.endswith(said[name]) for it in page.texts("p"))
    assert page.texts("h1") == [said["rule"]]
    assert page.texts("td")[0] == said["unit"]
    assert page.texts("summary")[0].endswith(said["example"])
    assert "".join(page.all("pre")[-1].pieces) == book.rules["club/odd"].span.text.rstrip()
    assert all(said[it] in " ".join(page.texts("nav")) for it in ("set", "section", "rule"))
    site_name = "Rulebook" if company else said["set"]
    assert page.texts("title") == [f"{said['rule']} - {site_name}"]
    assert site_name in [it.attributes.get("title") for it in page.all("a")]
    entry = search_index(site)["club/odd.html"]
    assert Page(entry["title"]).root.text == said["rule"]
    assert said["note"] in Page(entry["text"]).root.text
    assert {said["set"], said["unit"]} <= {Page(tag).root.text for tag in entry["tags"]}
    assert not any(Page(tag).elements for tag in entry["tags"])


@pytest.mark.parametrize("set_name", ["templates", "..a", "戦車"])
def test_any_name_gets_a_page_of_its_own(set_name, tmp_path):
    names = [
        "index",
        "README",
        "con",
        "..a",
        "..\\up",
        "a b",
        "a.b",
        "a?b",
        "é",
        "e",
        "戦",
        "x" * 300,
    ]
    book = book_of(tmp_path, rules_named(*names), f"ruleset {quoted(set_name)}\n  base revised")
    write_site([book, load(["low-luck"])], tmp_path / "site")
    (folder,) = (it for it in (tmp_path / "site").iterdir() if "_" in it.name)
    titles = [it.texts("h1")[0] for it in read_all(folder).values()]
    (ruleset,) = (book.sets[it.name] for it in book.program.recipe.subjects)
    assert sorted(titles) == sorted(it.title for it in (ruleset, *ruleset.rules))
    assert all(re.fullmatch(r"[a-z0-9_-]+\.html", it.name) for it in folder.iterdir())


# The output folder


@pytest.mark.parametrize("name", ["index.html", MARKER])
def test_a_foreign_folder_is_refused_untouched(name, club, tmp_path):
    site = tmp_path / "site"
    site.mkdir()
    (site / name).write_text("mine")
    assert str(site) in refusal([club], site)
    assert snapshot(site) == {site / name: b"mine"}


@pytest.mark.parametrize("output", ["club.rules", "club.rules/site"])
def test_a_path_that_cannot_be_a_folder_is_refused(output, club, tmp_path):
    before = snapshot(tmp_path)
    assert output in refusal([club], tmp_path / output)
    assert snapshot(tmp_path) == before


def test_missing_cards_are_reported(club, tmp_path):
    assert "deck.pdf" in refusal([club], tmp_path / "site", cards=tmp_path / "deck.pdf")


def test_a_rebuild_drops_stale_pages_and_keeps_the_users_files(tmp_path):
    site, header = tmp_path / "site", "ruleset club\n  base revised\n  use low-luck"
    write_site([book_of(tmp_path, rules_named("old", "kept"), header)], site)
    (site / ".git").mkdir()
    mine = [site / "CNAME", site / ".git/HEAD", site / "club/photo.jpg"]
    for path in mine:
        path.write_text("mine")
    write_site([book_of(tmp_path, rules_named("kept"))], site)
    assert set(site.rglob("*.html")) == {site / "index.html", site / "club/kept.html"}
    assert not (site / "low-luck").exists()
    assert all(path.read_text() == "mine" for path in mine)


def test_a_rebuild_does_not_overwrite_a_file_that_the_user_added(club, tmp_path):
    site = tmp_path / "site"
    write_site([club], site)
    (site / "club/new.html").write_text("mine")
    before = snapshot(site)
    assert "new.html" in refusal([book_of(tmp_path, rules_named("new"))], site)
    assert snapshot(site) == before


def test_a_rebuild_removes_nothing_outside_the_folder(club, tmp_path):
    site, outside = tmp_path / "site", tmp_path / "letter.txt"
    write_site([club], site)
    outside.write_text("mine")
    (site / "link").symlink_to(tmp_path)
    with (site / MARKER).open("a") as marker:
        marker.write(f"../letter.txt\n{outside}\nlink/letter.txt\n")
    write_site([club], site)
    assert outside.read_text() == "mine"


def test_nothing_reaches_the_terminal(tmp_path):
    script = """
import logging, pathlib
from houserules.publish.site import write_site
from houserules.resolve.games import load
logging.basicConfig(level=logging.INFO)
write_site([load(["low-luck"])], pathlib.Path("site"))
"""
    run = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert (run.returncode, run.stdout, run.stderr) == (0, b"", b"")
