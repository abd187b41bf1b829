"""The site of a few rules of one's own, its templates, its folder, and `serve`."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from pygments.lexers import get_lexer_by_name
from pygments.token import Error, Keyword, Name, Number, String

from houserules.analysis import examples
from houserules.cache import cache
from houserules.diagnostics import Code, Finding, RulesError, Severity
from houserules.publish import paper
from houserules.publish.lexer import RulesLexer
from houserules.publish.site import addresses, assays, workers
from houserules.publish.site.building import settings_of
from houserules.publish.site.conflicts import by_code
from houserules.publish.site.output import MARKER, OutputFolder
from houserules.publish.site.rehearsals import Rehearsal
from houserules.publish.site.templates import Templates
from houserules.resolve import files
from houserules.resolve.games import load
from houserules.store import Store
from sites import BATTLES, SMALL_EDITION, article, die_unless_in, process, snapshot, write

GUNS = """ruleset club "Club Night"
  base small
  author "The table"
  version "3.1"

rule dear "Dear Guards"
  for north
  note "They eat well."
  reading "Taken to be for good."
  add 1 to cost of guard
  example "right"
    given nation is north
    expect cost of guard is 3 + 1

rule cheap "Cheap Guards"
  after dear
  combines with dear
  subtract 1 from cost of guard when game round is 2
  example "wrong"
    expect attack of guard is 9

rule fast "Fast"
  set move of guard to 2

rule faster "Faster"
  set move of guard to 3

rule west "Élan of the West"
  note "À la Führer."
  nation west "West"
    color "#ffffff"
"""


def refusal(attempt):
    with pytest.raises(RulesError) as caught:
        attempt()
    (finding,) = caught.value.findings
    return finding.message


@pytest.fixture
def club(player):
    write(player.folder, {"small.rules": SMALL_EDITION, "club.rules": GUNS})
    return "club.rules"


def test_a_site_tells_all_that_is_known_and_takes_own_templates(player, club):
    own = {"site/nations.html.jinja": "<h1>{{ nations|length }} powers</h1>"}
    write(Path("mine"), own | {"site/assets/custom.css": "h1 {}"})
    made = player.json(f"site {club} -o www --templates mine")
    assert made["site"] == {"folder": "www", "pages": len(list(Path("www").rglob("*.html")))}
    assert [(it["code"], it["severity"]) for it in made["findings"]] == [
        ("conflict", "warning"),
        ("example", "warning"),
    ]
    told = {
        "index": ["By The table · Version 3.1 · 5 rules", "Guard North 4 was 3"],
        "club/dear": [
            *("They eat well.", "Taken to be for good.", "Cost of guards 3 + 1 = 4", "Holds"),
            *("Comes before Cheap Guards", "Cost of guards Units (base game) , Cheap Guards"),
            "add 1 to cost of guard",
        ],
        "club/cheap": ["Fails", "Here attack of guard is 1."],
        "club/fast": ["To be settled", "2 by Fast, 3 by Faster"],
        "club/units/guard": ["Dear Guards", "Cheap Guards", "Fast", "Faster"],
        "club/nations/north": ["Guard 4 was 3", "Its own rules Dear Guards"],
        "club/nations/west": ["Its own rules Élan of the West"],
        "club/nations/index": ["3 powers"],
        "conflicts": ["Fast (Club Night) and Faster (Club Night) disagree", "prefer club/fast"],
    }
    for page, passages in told.items():
        for passage in passages:
            assert passage in article(Path(f"www/{page}.html"))
    assert "Dear Guards" not in article(Path("www/club/nations/south.html"))
    assert "--nation: #7d7d7d" in Path("www/club/nations/west.html").read_text("utf-8")
    index = Path("www/search/search_index.json").read_text("utf-8")
    assert {"elan", "fuhrer"} <= set(re.findall(r"\w+", index))
    assert Path("www/assets/custom.css").read_text() == "h1 {}"
    assert Path("www/.nojekyll").exists()
    for name in ("cards", "aids", "booklet"):
        assert Path(f"www/{name}.pdf").read_bytes().startswith(b"%PDF")


def test_a_failed_build_leaves_the_last_one_in_place(player, club):
    write(player.folder, {club: "ruleset club\n  base small\nrule a\n  add 1 to cost of guard\n"})
    made = player.json("build")
    assert {"passed", "failed", "cards", "aids", "booklet", "site", "findings"} == made.keys()
    assert Path(made["booklet"]["file"]).read_bytes() == Path("out/site/booklet.pdf").read_bytes()
    before = snapshot(Path("out"))
    write(player.folder, {club: "ruleset club\n  base small\nrule b\n  add 2 to cost of guard\n"})
    write(Path("mine"), {"site/rule.html.jinja": "\n{{ page.nothing }}"})
    message = player.fault("build --templates mine")["message"]
    assert "rule.html.jinja is broken: line 2" in message
    assert "not a font" in player.fault(f"build --font {club}")["message"]
    assert snapshot(Path("out")) == before


def test_build_overwrites_nobody_elses_pdf(player, club):
    write(player.folder, {club: GUNS.partition("rule cheap")[0], "out/aids.pdf": "%PDF mine"})
    assert "aids.pdf is in the way" in player.fault("build")["message"]
    assert snapshot(Path("out")) == {"aids.pdf": b"%PDF mine"}


def test_kept_examples_follow_the_rules(player, club, tmp_path):
    def result():
        with closing(workers.Workers(1)) as crew:
            rehearsal = Rehearsal(load([club], store=cache()), [], Store(tmp_path / "kept"), crew)
            return rehearsal.stories["club/dear"][0][-1]

    mended = GUNS.partition("rule cheap")[0]
    write(player.folder, {club: mended})
    assert result() == result() == ("result", "Cost of guards", "3 + 1 = 4")
    write(player.folder, {"small.rules": SMALL_EDITION.replace("cost 3", "cost 5")})
    assert result().part == "failure"


def test_kept_figures_of_worth_follow_the_rules(player, club, tmp_path, monkeypatch):
    def findings():
        with closing(workers.Workers(1)) as crew:
            book = load([club], store=cache())
            assay = assays.Assay(book, ["club/elite"], Store(tmp_path / "kept"), crew)
            return " ".join(line for it in assay.of_rule("club/elite") for line in it.findings)

    twin = SMALL_EDITION.partition('rule units "Units"')[2].replace('guard "Guard"', "elite")
    write(player.folder, {club: f"ruleset club\n  base small\nrule elite{twin}{BATTLES}"})
    with monkeypatch.context() as patch:
        first = findings()
        patch.delattr(assays, "Appraiser")
        assert findings() == first
    assert "breaks even at 3.0 IPCs" in first
    write(player.folder, {"small.rules": SMALL_EDITION.replace("cost 3", "cost 5")})
    assert "breaks even at 5.0 IPCs" in findings()


def test_build_does_each_thing_once_and_says_so(player, club, monkeypatch, tmp_path):
    def count(module, name):
        original = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *a, **k: done.append(name) or original(*a, **k))

    done = []
    count(examples, "_perform")
    count(paper, "write_booklet")
    write(player.folder, {club: GUNS.partition("rule cheap")[0] + f"# {tmp_path}"})
    assert "Playing the examples of Club Night" in player.run(f"build {club}").stderr
    assert done == ["_perform", "write_booklet"]


def test_other_processes_do_the_same_work_and_can_be_done_without(player, club, monkeypatch):
    def stories(crew):
        return Rehearsal(book, [], Store(), crew).stories

    book = load([club], store=cache())
    write(player.folder, {"random.py": "raise SystemExit"})
    monkeypatch.setattr(workers, "cores", lambda: 2)
    with closing(workers.Workers(2)) as crew, closing(workers.Workers(1)) as alone:
        assert stories(crew) == stories(alone)
        assert crew.start(process, [book])() != os.getpid()
        for _ in range(2):
            assert crew.start(partial(die_unless_in, os.getpid()), [book])() == "done"


class TestTemplates:
    @pytest.mark.parametrize(
        ("text", "cause"),
        [
            ("{% if %}", "line 1"),
            ("{{ nothing }}", "'nothing' is undefined"),
            ("{{ ''.__class__.__mro__ }}", "unsafe"),
            ("{% include '../secret.txt' %}", "there is no template ../secret.txt"),
            ("{{ 1 / 0 }}", "division by zero"),
        ],
    )
    def test_a_broken_one_is_named(self, tmp_path, text, cause):
        write(tmp_path, {"site/home.html.jinja": text, "secret.txt": "x"})
        message = refusal(lambda: Templates(tmp_path).render("home.html.jinja", "index.html"))
        assert "home.html.jinja" in message
        assert cause in message

    @pytest.mark.parametrize(
        "text",
        ["hooks: [x.py]", "theme: {custom_dir: .}", "- 1", "a: !!python/name:os.getcwd", "["],
    )
    def test_settings_cannot_run_code(self, tmp_path, text):
        write(tmp_path, {"site/mkdocs.yml": text})
        assert "mkdocs.yml is broken" in refusal(lambda: settings_of(Templates(tmp_path)))

    def test_a_misnamed_one_is_not_passed_over(self, tmp_path):
        write(tmp_path, {"site/rule.html": "x"})
        with pytest.raises(RulesError, match=r"Did you mean `rule\.html\.jinja`"):
            Templates(tmp_path)

    def test_a_missing_folder_is_named(self, tmp_path):
        assert "nowhere" in refusal(lambda: Templates(tmp_path / "nowhere"))


def test_every_name_has_an_address_of_its_own_inside_the_site():
    names = ["index", "README", "con", "..", "..\\up", "a b", "a.b", "a-b", "a--b", "é", "e", "戦"]
    names += ["x" * 300, "x" * 301, "units", "conflicts", "assets", "search", "cards.pdf"]
    found = [addresses.HOME, addresses.CONFLICTS]
    for one in names:
        found += [addresses.chapter_address(one, "units"), f"{addresses.segment(one)}/index.html"]
        for other in names:
            found += [addresses.rule_address(f"{one}/{other}")]
            found += [addresses.chapter_address(one, "units", other)]
            found += [addresses.pair_address(one, other)] * (one <= other)
    assert len(set(found)) == len(found)
    assert all(re.fullmatch(r"([a-z0-9_-]{1,80}/)*[a-z0-9_-]{1,200}\.html", it) for it in found)
    assert addresses.rule_address("club/shock-2") == "club/shock-2.html"


class TestOutputFolder:
    @pytest.fixture
    def fill(self, tmp_path):
        def fill(*names):
            shutil.rmtree(tmp_path / "built", ignore_errors=True)
            write(tmp_path / "built", dict.fromkeys(names, " ".join(names)))
            OutputFolder.claim(tmp_path / "www").fill(tmp_path / "built")

        return fill

    @pytest.mark.parametrize("name", ["www/index.html", f"www/{MARKER}", "www"])
    def test_what_is_someone_elses_is_refused_untouched(self, fill, tmp_path, name):
        write(tmp_path, {name: "mine"})
        assert "www" in refusal(lambda: fill("index.html"))
        assert (tmp_path / name).read_text() == "mine"

    def test_stale_pages_go_and_the_users_files_stay(self, fill, tmp_path):
        site = tmp_path / "www"
        write(site, {"CNAME": "mine", ".git/HEAD": "mine"})
        fill("a/old.html", "b/old.html", "index.html")
        write(site, {"a/photo.jpg": "mine"})
        fill("index.html")
        assert snapshot(site).keys() == {MARKER, "CNAME", ".git/HEAD", "a/photo.jpg", "index.html"}
        assert not (site / "b").exists()

    def test_a_file_that_the_user_added_is_not_overwritten(self, fill, tmp_path):
        fill("index.html")
        write(tmp_path, {"www/new.html": "mine"})
        before = snapshot(tmp_path / "www")
        assert "new.html" in refusal(lambda: fill("index.html", "new.html"))
        assert snapshot(tmp_path / "www") == before

    def test_nothing_outside_is_removed(self, fill, tmp_path):
        fill("index.html")
        write(tmp_path, {"letter.txt": "mine"})
        (tmp_path / "www/link").symlink_to(tmp_path)
        with (tmp_path / "www" / MARKER).open("a") as marker:
            marker.write(f"../letter.txt\n{tmp_path / 'letter.txt'}\nlink/letter.txt\n")
        fill("index.html")
        assert (tmp_path / "letter.txt").read_text() == "mine"

    def test_a_full_disk_leaves_the_old_site(self, fill, tmp_path, monkeypatch):
        fill("index.html")
        before, copy = snapshot(tmp_path / "www"), shutil.copyfile

        def copy_until_full(source, target):
            if Path(source).name == "z.html":
                raise OSError(28, "No space left on device")
            copy(source, target)

        monkeypatch.setattr(shutil, "copyfile", copy_until_full)
        with pytest.raises(OSError, match="No space"):
            fill("index.html", "z.html")
        assert snapshot(tmp_path / "www") == before


def test_the_lexer_is_registered_and_reads_every_line():
    lexer = get_lexer_by_name("rules")
    assert isinstance(lexer, RulesLexer)
    tokens = list(lexer.get_tokens('rule a-b "A # B"\n  set move of set-piece to 2\n'))
    wanted = [(Name.Class, "a-b"), (String, '"A # B"'), (Keyword, "set"), (Name, "set-piece")]
    assert {*wanted, (Number, "2")} <= set(tokens)
    text = files.shipped()["extended"].read_text("utf-8")
    kinds, pieces = zip(*lexer.get_tokens(text), strict=True)
    assert Error not in kinds
    assert "".join(pieces) == text


def test_serve_follows_saves_and_outlives_a_mistake(player, club):
    def save(line):
        write(player.folder, {club: f"ruleset club\n  base small\nrule a\n  {line}\n"})

    def page_with(words, is_mended=False):
        for _ in range(300):
            try:
                page = build_opener(ProxyHandler({})).open(f"{address}club/a.html").read().decode()
            except HTTPError as missing:
                page = missing.read().decode()
            if words in page and is_mended == ("build-errors" not in page):
                return page
            time.sleep(0.1)
        pytest.fail(f"The page never said: {words}")

    save("set move of gaurd to 7")
    command = [sys.executable, "-m", "houserules", "serve", "--port", "0", "--json"]
    # A shell has its background jobs ignore Ctrl+C, and the server would inherit that.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
    signal.signal(signal.SIGINT, before)
    try:
        address = json.loads("".join(server.stdout.readline() for _ in range(3)))["address"]
        assert address.startswith("http://127.0.0.1:")
        page_with("`gaurd`")
        save("set move of guard to 7")
        page_with("move 7", is_mended=True)
        save("set move of <guard> to 8")
        assert "move 7" in page_with("&lt;guard&gt;")
        port = address.split(":")[2].strip("/")
        assert f"Port {port}" in player.fault(f"serve --port {port}")["message"]
    finally:
        server.send_signal(signal.SIGINT)
        _, terminal = server.communicate()
    assert server.returncode == 0
    assert "`gaurd`" in terminal


def test_errors_are_listed_before_warnings_and_notes():
    kinds = {
        Code.FILE: Severity.NOTE,
        Code.DUPLICATE: Severity.WARNING,
        Code.EXAMPLE: Severity.ERROR,
    }
    findings = [Finding(code, "", severity=severity) for code, severity in kinds.items()]
    assert list(by_code(findings)) == [Code.EXAMPLE, Code.DUPLICATE, Code.FILE]
