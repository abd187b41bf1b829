"""Cards, aids and booklets, read back from what is written."""

import math
import re
import struct
from dataclasses import replace
from functools import partial
from importlib.resources import files
from pathlib import Path

import pypdfium2 as pdfium
import pytest

from houserules.cache import cache
from houserules.diagnostics import Code, RulesError, Severity
from houserules.ir.declarations import Table
from houserules.publish.paper import write_aids, write_booklet, write_cards
from houserules.publish.paper.design import Design
from houserules.resolve.files import shipped
from houserules.resolve.games import load
from houserules.store import Store
from houserules.wording.outlines import as_item
from houserules.wording.rules import word_rule
from printed import (
    A4,
    LETTER,
    Picture,
    assert_says,
    corner_of_cards,
    cut_up,
    read_cards,
    read_pages,
    squeezed,
)

HOSTILE = '<script>{{ x }} #read("x") | * --8<-- << 1 >> <% x %> $a^2$ \\u{41} @b ] ` // ~ ... fi'
SHOCK = 'rule shock "Shock"\n  for germany\n  add 1 to attack of tank\n'
CLUB = f"""section "Land"
{SHOCK}
section "Sea"
rule yards "Yards"
  for uk
  subtract 2 from cost of carrier
rule fog "Fog"
  set attack of submarine to 3 when battle round is 1
"""

write_aid = partial(write_aids, nations=["germany"])


@pytest.fixture(scope="module")
def shipped_deck(tmp_path_factory, shared_cache):
    decks = {}

    def printed(name):
        if name not in decks:
            # What an edition inherits is printed with the set that it comes from.
            book = load([name], store=Store(shared_cache), with_examples=False)
            own = tuple(it for it in book.subjects if book.rules[it].set == name)
            book, path = replace(book, subjects=own), tmp_path_factory.mktemp("deck") / "cards.pdf"
            decks[name] = book, write_cards([book], path), read_cards(path)
        return decks[name]

    return printed


def titled(cards, title, kind=""):
    return [it for it in cards if it.text.find(squeezed(title + kind)) in range(70)]


def club(player, rules=SHOCK, header="", **changes):
    """`changes` are to its first rule, and are free of the language's quoting."""
    book = load([player.write(rules, header=header)], store=cache())
    name = book.subjects[0]
    return replace(book, rules={**book.rules, name: replace(book.rules[name], **changes)})


def cards_of(book):
    write_cards([book], Path("cards.pdf"))
    return read_cards("cards.pdf")


def rule_cards(book):
    return [it for it in cards_of(book) if "Changed land unit" not in it]


def run_cards(player, arguments):
    assert player.json(f"cards {arguments} -o cards.pdf")["cards"]["file"] == "cards.pdf"
    return read_cards("cards.pdf")


def numbered_words(count, separator=" "):
    return separator.join(f"word{number}" for number in range(count))


def wording_of(book, rule):
    """All but the rows of its tables, which are not printed as sentences."""
    words = word_rule(book, rule)
    is_tabled = any(isinstance(it, Table) for it in rule.declarations)
    items = {it: as_item(it) for it in words.paragraphs if is_tabled}
    rows = [text for text, item in items.items() if item and item.label.endswith(":")]
    return [
        *(it.sentence for it in words.units),
        *(it for it in words.paragraphs if it not in rows),
    ]


class TestShippedSets:
    @pytest.mark.parametrize("name", shipped())
    def test_every_rule_is_printed_whole_inside_its_cards(self, name, shipped_deck):
        book, deck, cards = shipped_deck(name)
        assert (deck.cards, deck.pages, deck.findings) == (
            len(cards),
            math.ceil(len(cards) / 9),
            (),
        )
        left = list(cards)
        for number, subject in enumerate(book.subjects, start=1):
            rule, ruleset = book.rules[subject], book.sets[name]
            count = re.search(r"Card1of(\d)", left[0].text)
            own = [left.pop(0) for _ in range(int(count[1]) if count else 1)]
            for card in own:
                assert re.search(rf"{number}/\d+$", card.text)
                assert all(it in card for it in (rule.title, ruleset.title, ruleset.version))
            readings = (f"Reading: {it}" for it in rule.readings)
            for text in (*wording_of(book, rule), *rule.notes, *readings):
                assert_says(own, text)
        assert all("· Units" in it for it in left)

    @pytest.mark.parametrize(
        ("name", "title", "words"),
        [
            ("classic", "Jet Power", "Roll 1 on the Breakthroughs table"),
            ("new-inventions", "Heavy Artillery", "Roll 1, 2 on the Inventions table"),
            ("new-inventions", "Invention Table", "Roll Result"),
            ("new-inventions", "Invention Table", "6, 6 Atomic Bomb"),
            ("enhanced", "Jet Fighters", "Costs 5 IPCs for each research die"),
            ("enhanced", "Super Subs", "Costs 4 IPCs for each research die"),
            ("extended", "First Strike for the US", "Costs 30 IPCs"),
            ("historical", "Siberian Army", "Call Up the Siberian Army: once per game"),
            ("historical", "Siberian Army", "Used"),
            ("cumulative-tech", "Radar", "Progress 1 2 3 4 5 6 7 8 9 10 11 12"),
            ("extended", "Units Battleship", "Hits 2 (was 1)"),
            ("extended", "Units Fighter", "UK Cost 10 (was 12), defense 5 (was 4)"),
            ("extended", "Units Escort", "New ship Cost 12 Attack 2 Defense 3 Move 2"),
            ("historical", "Units Battlecruiser", "Comes with Battlecruiser"),
        ],
    )
    def test_a_card_shows_figures_from_the_rules(self, name, title, words, shipped_deck):
        assert any(words in it for it in titled(shipped_deck(name)[2], title))

    def test_an_edition_has_a_card_for_every_unit_and_a_set_only_for_some(self, shipped_deck):
        book, _, cards = shipped_deck("1942-2e")
        assert all(titled(cards, f"Units {it.title}") for it in book.units.values())
        (unit,) = titled(shipped_deck("enhanced")[2], "· Units")
        assert "Factory Changed land unit Cost 12 (was 15)" in unit


class TestSheets:
    @pytest.mark.parametrize(
        ("options", "page", "card", "grid"),
        [
            ("", A4, (63, 88), (3, 3)),
            ("--size bridge --paper letter", LETTER, (57, 89), (3, 3)),
            ("--size tarot --style ink", A4, (70, 120), (2, 2)),
            ("--size index --paper Letter", LETTER, (76.2, 127), (2, 2)),
        ],
    )
    def test_crop_marks_are_at_the_edges_of_the_cards(self, player, options, page, card, grid):
        made = player.json(f"cards {player.write(CLUB)} {options} -o a.pdf")["cards"]
        assert [it.size for it in read_pages("a.pdf")] == [page] * made["pages"]
        assert len(read_cards("a.pdf", card, grid)) == made["cards"] == 5
        picture, (left, top) = Picture("a.pdf"), corner_of_cards(page, card, grid)
        marks = [(left + it * card[0], top - 4) for it in range(grid[0] + 1)]
        marks += [(left - 4, top + it * card[1]) for it in range(grid[1] + 1)]
        for x, y in marks:
            assert min(picture.at(x + it, y + it)[0] for it in (-0.1, 0, 0.1)) < 200
            assert picture.at(x + 1, y + 1) == (255, 255, 255)

    def test_a_card_has_its_nations_colour_unless_ink_is_saved(self, player):
        rules, (left, top) = player.write(CLUB), corner_of_cards(A4)
        player.json(f"cards {rules} -o a.pdf")
        band = Picture("a.pdf").at(left + 58, top + 4)
        assert f"#{bytes(band).hex()}" == load([rules], store=cache()).nations["germany"].color
        player.json(f"cards {rules} --style ink --no-crop-marks -o a.pdf")
        picture = Picture("a.pdf")
        assert picture.data[0::3] == picture.data[1::3] == picture.data[2::3]
        assert picture.data.count(255) > 0.9 * len(picture.data)
        assert {picture.at(left + it, top - 4) for it in (-0.1, 0, 0.1)} == {(255, 255, 255)}

    def test_a_card_for_two_nations_has_both_their_colours(self, player):
        book = club(player, 'rule a\n  for uk, japan\n  note "x"')
        write_cards([book], Path("a.pdf"))
        picture, (left, top) = Picture("a.pdf"), corner_of_cards(A4)
        for nation, x in (("uk", 20), ("japan", 58)):
            down = {f"#{bytes(picture.at(left + x, top + y / 2)).hex()}" for y in range(40)}
            assert book.nations[nation].color in down

    def test_backs_are_mirrored_for_a_long_edge_flip_and_take_an_offset(self, player):
        player.json(f"cards {player.write(CLUB)} --backs -o a.pdf")
        player.json("cards mine.rules --backs --offset -1,0.5 -o b.pdf")
        (front, back), (same, moved) = read_pages("a.pdf"), read_pages("b.pdf")
        backs = cut_up(back)
        assert {(row, 2 - column) for row, column in cut_up(front)} == backs.keys()
        assert ("Germany" in backs[0, 2], "United Kingdom" in backs[0, 1]) == (True, True)
        assert same == front
        before, after = back.glyphs[0], moved.glyphs[0]
        assert (after.left - before.left, after.top - before.top) == pytest.approx((-1, 0.5), 0.01)

    @pytest.mark.parametrize("command", ["cards", "aid --nation uk", "booklet"])
    def test_the_same_rules_give_the_same_bytes(self, player, command):
        outputs = [Path("one.pdf"), Path("new/folder/two.pdf")]
        for output in outputs:
            player.json(f"{command} {player.write(CLUB)} -o {output}")
        assert outputs[0].read_bytes() == outputs[1].read_bytes()
        with pdfium.PdfDocument(outputs[0]) as pdf:
            assert pdf.get_metadata_value("CreationDate") == ""

    def test_kept_wording_is_not_used_once_the_rules_or_options_change(self, player):
        rules = "rule a\n  parameter bonus is 1\n  add bonus to attack of tank"
        assert "4 (was 3)" in run_cards(player, player.write(rules))[-1]
        assert "5 (was 3)" in run_cards(player, "mine.rules --set a:bonus=2")[-1]
        assert "6 (was 3)" in run_cards(player, player.write(rules.replace("1", "3")))[-1]


class TestChoosing:
    @pytest.mark.parametrize(
        ("options", "numbers"),
        [
            ("--nation axis --nation Britain", "1245"),
            ("--section sea --nation uk", "2"),
            ("--rule fog --rule armor --rule carriers", "345"),
        ],
    )
    def test_chosen_cards_keep_their_numbers(self, player, options, numbers):
        cards = run_cards(player, f"{player.write(CLUB)} {options}")
        assert [it.text[-3:] for it in cards] == [f"{it}/5" for it in numbers]

    @pytest.mark.parametrize(
        ("options", "words"),
        [
            ("--nation germny", "no nation called `germny`"),
            ("--section air", "no section called `air`"),
            ("--rule shok", "Did you mean `shock`?"),
            ("--nation japan", "No card fits"),
            ("--font mine.rules", "is not a font"),
            ("--font none.ttf", "Cannot read the font"),
            ("--templates none", "no folder none/cards"),
        ],
    )
    def test_a_wrong_choice_is_explained(self, player, options, words):
        assert words in player.fault(f"cards {player.write(CLUB)} {options}")["message"]
        assert not Path("out").exists()

    @pytest.mark.parametrize(
        "options",
        [
            "--offset 1,1",
            "--backs --offset 1",
            "--backs --offset 1,nan",
            "--png -o a.pdf",
            "--dpi 72",
        ],
    )
    def test_options_that_make_no_sense_are_refused(self, player, options):
        assert player.run(f"cards classic {options}").exit_code == 2

    def test_since_gives_what_has_changed_and_names_what_has_gone(self, player):
        player.write(f'rule gone "Gone"\n  note "x"\n{CLUB}', name="old", header='version "1"')
        rules = player.write(CLUB.replace("subtract 2", "subtract 3"), header='version "2"')
        (note,) = player.json(f"cards {rules} --since old.rules -o a.pdf")["findings"]
        yards, carrier = read_cards("a.pdf")
        assert ("Yards" in yards, "11 (was 14)" in carrier, "version 2" in yards) == (True,) * 3
        assert "Gone" in note["message"]
        assert player.json(f"cards {rules} --since {rules} -o b.pdf")["cards"]["cards"] == 0
        assert not Path("b.pdf").exists()

    def test_since_takes_options_that_only_the_new_version_knows(self, player):
        tuned = "rule a\n  parameter bonus is 1\n  on turn start\n    gain bonus\n"
        player.write(tuned, name="old")
        rules = player.write(tuned + tuned.replace("rule a", "rule b"))
        options = "--set a:bonus=2 --set b:bonus=3 --since old.rules"
        (card,) = run_cards(player, f"{rules} {options}")
        assert "gain 3 IPCs" in card

    def test_since_replaces_a_card_that_warns_of_a_conflict_now_gone(self, player):
        fast = 'rule a "Fast"\n  set move of tank to 3\n'
        player.write(f"{fast}rule b\n  set move of tank to 4", name="old")
        card, _ = run_cards(player, f"{player.write(fast)} --since old.rules")
        assert ("Fast" in card, "conflict" in card) == (True, False)

    def test_a_nations_cards_include_what_it_is_given(self, player):
        rules = player.write('rule a "Sonar"\n  technology\n  note "x"', header="give uk a")
        assert "Sonar" in run_cards(player, f"{rules} --nation uk")[0]

    def test_rules_in_conflict_are_marked_everywhere(self, player):
        rivals = (
            'rule a "Fast"\n  set move of tank to 3\nrule b "Faster"\n  set move of tank to 4\n'
        )
        fast, faster, other, tank = run_cards(player, player.write(rivals + SHOCK))
        assert "Unsettled conflict with Faster" in fast
        assert "Unsettled conflict with Fast" in faster
        assert "Unsettled conflict between Fast and Faster" in tank
        assert "conflict" not in other
        for command in ("aid --nation uk", "booklet"):
            assert "conflict" in player.run(f"{command} mine.rules -o a.pdf").stderr
            assert_says(read_pages("a.pdf"), "Unsettled conflict with Faster")


class TestText:
    @pytest.mark.parametrize("write", [write_cards, write_aid, write_booklet])
    def test_authors_text_is_printed_literally(self, player, write):
        book = club(player, title=f"T {HOSTILE}", notes=(f"N {HOSTILE}",), readings=(HOSTILE,))
        assert write([book], Path("a.pdf")).findings == ()
        pages = read_pages("a.pdf")
        for opening in ["T"] if write is write_aid else ["T", "N", "Reading:"]:
            assert any(opening + HOSTILE in it for it in pages)

    def test_type_shrinks_before_text_goes_on_to_another_card(self, player):
        decks = [rule_cards(club(player, notes=(numbered_words(it),))) for it in (2, 70, 122)]
        sizes = [card.find("Germany's").size for (card,) in decks]
        assert sizes[0] > sizes[1] > sizes[2] == 7

    @pytest.mark.parametrize("separator", [" ", ""])
    def test_one_long_note_continues_on_further_cards(self, player, separator):
        note = numbered_words(290, separator)
        cards = rule_cards(club(player, notes=(note,)))
        assert len(cards) > 2
        assert_says(cards, note)
        for part, card in enumerate(cards, start=1):
            assert "Shock" in card
            assert f"Card {part} of {len(cards)}" in card

    def test_long_titles_are_printed_whole(self, player):
        title = f"{'W' * 30} {numbered_words(90)}"
        book = club(player, header=f'version "{numbered_words(40).upper()}"', title=title)
        cards = cards_of(book)
        for words in (title, book.first_set.version, *wording_of(book, book.rules["mine/shock"])):
            assert_says(cards, words)
        for write in (write_aid, write_booklet):
            write([book], Path("a.pdf"))
            for page in (pages := read_pages("a.pdf")):
                page.assert_legible(margin=9)
            assert_says(pages, title)

    def test_a_long_list_keeps_its_numbers_over_several_cards(self, player):
        steps = "".join(f"    gain {number}\n" for number in range(101, 141))
        cards = cards_of(club(player, f"rule a\n  on turn start\n{steps}"))
        assert len(cards) > 1
        for number in range(1, 41):
            assert_says(cards, f"{number}. Gain {number + 100} IPCs.")

    def test_a_character_that_no_font_has_is_reported_with_its_rule(self, player):
        book = club(player, title="戦 Shock", notes=("🚀 Жуков, Ελλάς, Łódź → ½ × ≥ € ★",))
        (finding,) = write_cards([book], Path("a.pdf")).findings
        assert (finding.code, finding.severity) == (Code.PRINT, Severity.WARNING)
        assert finding.rules == ("mine/shock",)
        assert re.findall("`(.)`", finding.message) == ["戦", "🚀"]

    def test_a_missing_character_that_every_card_has_is_reported_once(self, player):
        (finding,) = write_cards([club(player, header='author "東"')], Path("a.pdf")).findings
        assert (finding.rules, finding.message) == ((), 'No font has `東` (U+6771), used in "東".')

    def test_a_font_supplies_a_missing_character(self, player):
        # A font with this one character: a shipped font, with its Z put at another code.
        font = (files("font_source_sans_pro") / "files" / "SourceSansPro-Light.ttf").read_bytes()
        Path("extra.ttf").write_bytes(with_only(font, "戦"))
        rules = player.write('rule a "戦"\n  note "x"')
        assert "--font" in player.json(f"cards {rules}")["findings"][0]["message"]
        assert player.json(f"cards {rules} --font extra.ttf")["findings"] == []
        assert "戦" in read_cards("out/cards.pdf")[0]


def with_only(font, character):
    """The font under another name, with a character map that has just one entry."""
    groups = struct.pack(">HHIIIIII", 12, 0, 28, 0, 1, ord(character), ord(character), 20)
    entry = font.index(b"cmap")
    (start,) = struct.unpack_from(">I", font, entry + 8)
    table = struct.pack(">HHHHI", 0, 1, 3, 10, 12) + groups
    font = font[:start] + table + font[start + len(table) :]
    for encoding in ("ascii", "utf-16-be"):
        font = font.replace("Source".encode(encoding), "Sample".encode(encoding))
    return font


class TestPictures:
    def test_each_card_is_a_png_of_its_size_with_its_bleed(self, player):
        rules = player.write(SHOCK)
        made = player.json(f"cards {rules} --png --bleed 3 --dpi 127 --backs")["cards"]
        pictures = sorted(Path("out/cards").glob("*.png"))
        assert (made["cards"], made["pages"]) == (2, len(pictures))
        assert [it.name for it in pictures[:2]] == ["001-mine-shock.back.png", "001-mine-shock.png"]
        for png in map(Path.read_bytes, pictures):
            assert struct.unpack_from(">II", png, 16) == (69 * 5, 94 * 5)
            assert struct.unpack_from(">II", png, png.index(b"pHYs") + 4) == (5000, 5000)

    def test_only_its_own_pictures_are_replaced(self, player):
        player.json(f"cards {player.write(CLUB)} --dpi 36 -o deck")
        for name in ("deck/holiday.png", "outside.png"):
            Path(name).write_text("theirs")
        with Path("deck/.houserules-cards").open("a") as manifest:
            manifest.write("../outside.png\n")
        player.json("cards mine.rules --rule fog --dpi 36 -o deck")
        assert {it.name for it in Path("deck").glob("[!.]*")} == {"001-mine-fog.png", "holiday.png"}
        assert Path("outside.png").exists()
        Path("deck/001-mine-shock.png").write_text("theirs")
        assert "in the way" in player.fault("cards mine.rules --dpi 36 -o deck")["message"]
        assert Path("deck/001-mine-shock.png").read_text() == "theirs"
        assert Path("deck/001-mine-fog.png").exists()

    def test_no_name_leads_out_of_the_folder(self, player):
        book = club(player, 'rule a\n  note "x"', name="mine/../../up\\x:y")
        write_cards([book], Path("a/b"), design=Design(dpi=36))
        assert list(Path().rglob("*.png")) == [Path("a/b/001-mine-up-x-y.png")]


class TestTemplates:
    def override(self, name, text):
        Path("own/cards").mkdir(parents=True, exist_ok=True)
        Path("own/cards", name).write_text(text, encoding="utf-8")

    def test_one_template_takes_the_place_of_the_shipped_one(self, player):
        self.override("card.typ", "#let fronts(face) = (pad(9mm)[<< design.size >> #face.title],)")
        cards = run_cards(player, f"{player.write(SHOCK)} --templates own")
        assert [it.text for it in cards] == ["pokerShock", "pokerTank"]

    @pytest.mark.parametrize(
        ("name", "text", "words"),
        [
            ("card.typ", "\n<% if %>", "own/cards/card.typ is broken at line 2"),
            ("card.typ", "<< design.__class__.__mro__ >>", "unsafe"),
            (
                "card.typ",
                "\n\n#nothing",
                "own/cards/card.typ is broken at line 3: unknown variable",
            ),
            ("card.typ", '#read("../mine.rules")', "own/cards/card.typ is broken at line 1"),
            ("deck.typ", "Hello", "no <answer>"),
            ("deck.typ", "#metadata((pages: 1, parts: 3)) <answer>", "the right `parts`"),
            ("drawings.yaml", "a: [", "could not be set with own/cards/drawings.yaml"),
        ],
    )
    def test_a_broken_one_is_named_and_the_old_output_stays(self, player, name, text, words):
        self.override(name, text)
        Path("a.pdf").write_text("old")
        finding = player.fault(f"cards {player.write(SHOCK)} --templates own -o a.pdf")
        assert (finding["code"], Path("a.pdf").read_text()) == ("print", "old")
        assert words in finding["message"]

    def test_a_misspelt_one_is_not_passed_over(self, player):
        self.override("crad.typ", "")
        assert (
            "`card.typ`" in player.fault(f"cards {player.write(SHOCK)} --templates own")["message"]
        )


class TestSaving:
    @pytest.mark.parametrize("name", [".", "mine.rules/cards.pdf"], ids=len)
    def test_an_unwritable_path_is_refused(self, player, name):
        with pytest.raises(RulesError) as refusal:
            write_cards([club(player)], Path(name))
        assert refusal.value.findings[0].code is Code.FILE
        assert [it.name for it in Path().iterdir()] == ["mine.rules"]

    @pytest.mark.parametrize("output", ["out/cards.pdf", "out --dpi 36"])
    def test_a_full_disk_leaves_the_last_output(self, player, monkeypatch, output):
        def write(path, data):
            if Path("out").resolve() not in path.resolve().parents:
                return write_whole(path, data)
            write_whole(path, data[:10])
            raise OSError(28, "No space left on device")

        player.json(f"cards {player.write(SHOCK)} -o {output}")
        before, write_whole = (
            {it: it.read_bytes() for it in Path("out").iterdir()},
            Path.write_bytes,
        )
        monkeypatch.setattr(Path, "write_bytes", write)
        assert "No space left" in player.fault(f"cards {player.write(CLUB)} -o {output}")["message"]
        assert {it: it.read_bytes() for it in Path("out").iterdir()} == before


class TestAidsAndBooklet:
    def test_each_nation_has_one_page_with_all_its_own_rules(self, shipped_deck, tmp_path):
        book = shipped_deck("historical")[0]
        printed = write_aids([book], tmp_path / "a.pdf", design=Design(paper="letter"))
        pages = dict(zip(book.nations, read_pages(tmp_path / "a.pdf"), strict=True))
        assert printed.pages == len(pages)
        for nation, page in pages.items():
            assert page.size == LETTER
            assert page.text.startswith(squeezed(book.nations[nation].title))
            page.assert_legible(margin=9)
        for rule in (book.rules[it] for it in book.subjects if book.rules[it].holders):
            texts = wording_of(book, rule)
            for nation in book.nations_among(rule.holders):
                assert [it for it in texts if it not in pages[nation]] == []

    def test_an_aid_has_the_nations_figures_and_the_sequences(self, player):
        made = player.json(f"aid {player.write(CLUB)} --nation germany -o a.pdf")["aid"]
        (page,) = read_pages(made["file"])
        assert "Tank 6 4 (was 3) 3 2 1" in page
        assert "Carrier 14 1 2 2 1" in page
        assert "Your turn 1. Purchase 2. Combat Move" in page
        assert "1. Anti-Aircraft 2. Bombardment" in page
        assert ("Shock" in page, "Fog" in page, "Yards" in page) == (True, True, False)

    def test_an_aid_takes_a_second_page_rather_than_cut_a_rule(self, player):
        steps = "".join(f"    gain {number}\n" for number in range(101, 361))
        rules = player.write(f"rule a\n  for uk\n  on turn start\n{steps}")
        assert player.json(f"aid {rules} --nation uk -o a.pdf")["aid"]["pages"] == 2
        assert "260. Gain 360 IPCs." in read_pages("a.pdf")[1]

    def test_the_halves_of_a_long_table_stay_side_by_side(self, player):
        rows = "".join(f"    {it}: {it + 700}\n" for it in range(1, 61))
        rules = f'rule a\n  note "{numbered_words(230)}"\nrule b\n  table t\n{rows}'
        write_booklet([club(player, rules)], Path("a.pdf"))
        page = read_pages("a.pdf")[2]
        assert page.find("730").top == pytest.approx(page.find("760").top, abs=0.5)
        assert page.find("701").left == pytest.approx(page.find("730").left, abs=0.5)

    def test_a_booklets_contents_give_the_page_of_each_rule(self, shipped_deck, tmp_path):
        book = shipped_deck("cumulative-tech")[0]
        printed, pages = write_booklet([book], tmp_path / "a.pdf"), read_pages(tmp_path / "a.pdf")
        assert [it.size for it in pages] == [A4] * printed.pages
        for number, page in enumerate(pages[1:], start=2):
            page.assert_legible(margin=9)
            assert page.text.endswith(f"{squeezed(book.first_set.title)}{number}")
        contents = pages[1].text
        for rule in (book.rules[it] for it in book.subjects):
            number = re.search(rf"{re.escape(squeezed(rule.title))}(\d)", contents)[1]
            assert f"{rule.title} All nations" in pages[int(number) - 1]
            for text in (*wording_of(book, rule), *rule.notes, *rule.readings):
                assert_says(pages[2:], text)
