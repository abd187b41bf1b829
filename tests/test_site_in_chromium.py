"""The manual with its library of the shipped house rules, built once and read in a browser."""

import html
import json
import os
import re
import shutil
import subprocess
import sys
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import sync_playwright

from sites import BATTLES, SMALL_EDITION, article, write

ROOT = Path(__file__).parent.parent
SETS = ["cumulative-tech", "enhanced", "extended", "historical", "new-inventions"]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
HOSTILE = (
    '</title><script>alert(1)</script> {{ x }} #read("x") a|b *c* --8<-- `d` <img src=x> &amp; '
    "[e](f) {% raw %} <!-- \\"
)
# Where several sets have a rule on the matter, any of them is right.
QUERIES = {
    "sub": r".*/(units/submarine|submarines)",
    "subs": r".*/(units/submarine|submarines)",
    "AA": r".*/units/aa-gun",
    "SBR": r"enhanced/economic-damage-cap",
    "armor": r".*/units/tank",
    "bb": r".*/units/battleship",
    "russia": r".*/nations/ussr",
    "super armour": r"extended/germany-super-armor",
    "super submarines": r".*super-subs",
    "AA cruiser": r"cumulative-tech/aa-cruisers",
    "mech inf": r"[\w-]+/(germany-)?mechanized-infantry",
    "wolfpack": r".*/wolf-packs?",
    "paratroopers": r".*/paratroop(er)?s",
    "kamikazes": r"enhanced/kamikaze-attacks",
    "banzai": r"enhanced/banzai-attacks",
    "nuke": r"new-inventions/atomic-bomb",
    "LRA": r".*long-range-aircraft",
    "IC cost": r"enhanced/reduced-ic-cost|historical/variable-factory-costs",
    "ASW": r"historical/asw-technology",
    "russian winter": r".*/(russian|soviet)-winter",
    "lend-lease": r".*/lend-lease",
    "rommel": r"historical/general-rommel",
    "turn order": r"historical/turn-order",
    "pillboxes": r"cumulative-tech/pillboxes",
    "two hit battleships": r"extended/two-hit-battleships",
    "defender retreat": r"historical/both-can-retreat",
    "convoys": r".*/convoy-raids?",
    "italy surrender": r"historical/italian-surrender",
}
# The widest thing of each page that sticks out of the screen, or out of the box that clips it.
OVERFLOW = """() => [document.documentElement, ...document.querySelectorAll("article, article *")]
  .filter(it => it.getBoundingClientRect().right > 375.5 || (it.scrollWidth > it.clientWidth + 1
    && it.matches("html, h1, p, td, th, code, .scrolls") && it.clientWidth))
  .map(it => it.outerHTML.slice(0, 120)).slice(0, 1)"""


@pytest.fixture(scope="module")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    if not (program := next(filter(None, map(shutil.which, names)), None)):
        stop = pytest.fail if os.environ.get("HOUSERULES_NEEDS_CHROMIUM") else pytest.skip
        stop("Chromium is not on the PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture(scope="module")
def python():
    """Runs a module."""

    def run(*words):
        command = [sys.executable, "-m", *words]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="module")
def manual(python, tmp_path_factory):
    folder = tmp_path_factory.mktemp("manual")
    python("mkdocs", "build", "--strict", "--site-dir", folder)
    return folder


@pytest.fixture(scope="module")
def library(manual):
    return manual / "library"


@pytest.fixture(scope="module")
def phone(browser):
    """One tab. Whatever it asks for or stumbles on is in its `requests` and `troubles`."""
    tab = browser.new_page(viewport={"width": 375, "height": 700}, reduced_motion="reduce")
    tab.requests, tab.troubles = [], []
    tab.on("request", lambda it: tab.requests.append(it.url))
    tab.on("pageerror", lambda it: tab.troubles.append(str(it)))
    tab.on("dialog", lambda it: (tab.troubles.append(it.message), it.dismiss()))
    tab.on("response", lambda it: it.status < 400 or tab.troubles.append(it.url))
    return tab


def open_search(tab, address):
    tab.goto(address)
    tab.click("label.md-header__button[for=__search]")
    tab.wait_for_function(
        "!/Init/.test(document.querySelector('.md-search-result__meta').innerText)"
    )


def first_result(tab, query):
    tab.evaluate("document.querySelector('.md-search-result__list').replaceChildren()")
    tab.fill(".md-search__input", query)
    tab.keyboard.press("End")
    return tab.wait_for_selector(".md-search-result__link", timeout=10_000)


def test_the_library_has_every_rule_in_words_and_the_manual_leads_to_it(python, manual, library):
    rules = json.loads(python("houserules", "list", "--json", *SETS))["rules"]
    assert len(rules) == 191
    for rule in rules:
        page = article(library / f"{rule['id']}.html")
        words = set(re.findall(r"[a-z]+", " ".join([rule["text"], *rule["readings"]]).lower()))
        assert words <= set(re.findall(r"[a-z]+", page.lower())), rule["id"]
        assert "Holds" in page
        assert "Fails" not in page
    assert 'href="library/index.html"' in (manual / "index.html").read_text("utf-8")
    assert '<span class="kd">ruleset</span>' in (manual / "index.html").read_text("utf-8")


def test_the_matrix_leads_to_conflicts_with_their_witnesses(library):
    pair = "conflicts--extended--historical.html"
    assert (library / "conflicts.html").read_text("utf-8").count(f'href="{pair}"') == 2
    assert "When A German submarine attacks: 3 by Super Subs" in article(library / pair)
    assert pair in (library / "extended/germany-super-subs.html").read_text("utf-8")


def test_units_rules_and_research_have_their_charts(library):
    charted = {
        "extended/units/escort": "Its break-even price beside each other unit",
        "extended/escorts": "Escort, at 12 IPCs",
        "historical/units/battlecruiser": "Sea, defending",
        "enhanced/heavy-bombers": "The chance to win Without it",
        "enhanced/four-two-one": "Rockets 2.8 turns, 26 IPCs",
    }
    for page, words in charted.items():
        assert words in article(library / f"{page}.html")
        assert '<i style="width: ' in (library / f"{page}.html").read_text("utf-8")
    assert "What it is worth" not in article(library / "enhanced/victory-cities.html")


def test_no_link_is_broken_or_leaves_the_site(library):
    @cache
    def read(path):
        return Path(path).read_bytes().decode(errors="replace")

    checked = set()
    for page in library.rglob("*.html"):
        for link in re.findall(r'<[^<>]* (?:href|src)="([^"]*)"', read(page)):
            address, _, anchor = html.unescape(link).partition("#")
            assert not re.match(r"\w+:|/", address), (page, link)
            target = os.path.normpath(page.parent / address) if address else str(page)
            if (target, anchor) not in checked:
                checked.add((target, anchor))
                assert Path(target).is_relative_to(library), (page, link)
                assert Path(target).is_file(), (page, link)
                assert not anchor or f'id="{anchor}"' in read(target), (page, link)
    assert sum(it.endswith(".pdf") for it, _ in checked) == 3 * len(SETS)


def test_search_from_a_disk_finds_the_right_page_first(phone, library):
    phone.requests.clear()
    open_search(phone, (library / "index.html").as_uri())
    root = f"{library.as_uri()}/"
    found = {it: first_result(phone, it).get_attribute("href").removeprefix(root) for it in QUERIES}
    assert not {q: at for q, at in found.items() if not re.fullmatch(rf"({QUERIES[q]})\.html", at)}
    assert all(it.startswith(root) for it in phone.requests)
    assert not phone.troubles


def test_under_a_servers_subfolder_every_kind_of_page_stays_within_the_site(phone, manual):
    class Silent(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Silent, directory=manual)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        root = f"http://127.0.0.1:{server.server_port}/library/"
        phone.requests.clear()
        open_search(phone, f"{root}extended/units/tank.html")
        first_result(phone, "hawaiian").click()
        phone.wait_for_url(f"{root}extended/usa-hawaiian-fighter.html")
        for page in ("extended/index", "extended/nations/uk", "conflicts"):
            phone.goto(f"{root}{page}.html")
        server.shutdown()
    assert [it for it in phone.requests if not it.startswith((root, "data:"))] == []
    assert not phone.troubles


def test_nothing_overflows_on_a_phone(phone, library):
    """The pages share their frame, so each one's content is put in it, with all unfolded."""
    phone.goto((library / "conflicts.html").as_uri())
    assert phone.evaluate(OVERFLOW) == []
    pages = {
        str(it.relative_to(library)): re.search(
            r"(?s)<article.*?>(.*)</article>", it.read_text("utf-8")
        )[1]
        for it in library.rglob("*.html")
    }
    script = f"""pages => Object.entries(pages).flatMap(([name, content]) => {{
      const unfolded = content.replaceAll("<details ", "<details open ")
      document.querySelector("article").innerHTML = unfolded
      return ({OVERFLOW})().map(it => [name, it])
    }})"""
    too_wide = {"control": "<p style='width: 500px'>x</p>"}
    assert [name for name, _ in phone.evaluate(script, too_wide)] == ["control"]
    assert phone.evaluate(script, pages) == []


def test_authors_text_stays_text_everywhere(player, phone):
    fields = ["set", "author", "about", "section", "rule", "note", "reading", "unit", "nation"]
    said = {it: f"{it}word {HOSTILE}" for it in [*fields, "example", "table"]}
    quoted = {k: '"' + it.replace("\\", "\\\\").replace('"', '\\"') + '"' for k, it in said.items()}
    source = """ruleset "..club" {set}
  base small
  author {author}
  about {about}
section {section}
rule index {rule}
  note {note}
  reading {reading}
  nation west {nation}
  unit thing {unit}
    kind land
    cost 1
    attack 1
    defense 1
    move 1
  table luck {table}
    1-6: 1
  set income to 2
  example {example}
    expect cost of thing is 1
rule "..\\\\up"
  set income to 3
"""
    texts = {"small.rules": SMALL_EDITION + BATTLES, "club.rules": source.format_map(quoted)}
    write(player.folder, texts)
    player.json("site club.rules -o www")
    assert {it.name for it in player.folder.iterdir()} == {"www", "club.rules", "small.rules"}
    site = player.folder / "www"

    def text(selector):
        return " ".join(" ".join(phone.locator(selector).all_text_contents()).split())

    open_search(phone, (site / "index.html").as_uri())
    assert phone.title() == said["set"]
    assert all(said[it] in text("article") for it in ("set", "author", "about", "section", "rule"))
    assert said["unit"] in text(".chart")
    assert said["nation"] in text(".nations")
    result = first_result(phone, "noteword")
    assert all(said[it] in result.text_content() for it in ("set", "rule", "note"))
    assert said["rule"] in first_result(phone, "ruleword script amp").text_content()
    phone.goto(first_result(phone, "readingword").get_attribute("href"))
    assert phone.title() == f"{said['rule']} - {said['set']}"
    assert text("article h1") == said["rule"]
    assert said["rule"] in text(".finding")
    assert all(said[it][1:] in text("article") for it in ("note", "reading", "example", "table"))
    assert all(said[it] in text(".md-nav--primary") for it in ("set", "section", "rule"))
    assert quoted["note"] in text("pre")
    phone.goto(next(site.rglob("guard.html")).as_uri())
    assert said["unit"] in text(".bars")
    assert not phone.troubles
    for page in site.rglob("*.html"):
        assert not re.search(r"<script>alert|<img src=x|<em>", page.read_text("utf-8")), page
