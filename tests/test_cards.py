"""The printed deck, read back from the PDF."""

import math
from dataclasses import dataclass, replace
from pathlib import Path

import pypdfium2 as pdfium
import pytest

from houserules.diagnostics import Code, RulesError, Severity
from houserules.publish.paper import write_cards
from houserules.resolve.games import load
from houserules.wording.rules import word_rule

SHIPPED = [
    "common",
    "classic",
    "revised",
    "lhtr",
    "anniversary",
    "1942-2e",
    "low-luck",
    "cumulative-tech",
    "extended",
    "historical",
    "enhanced",
]
POINTS_PER_MM = 72 / 25.4
PAGE_WIDTH, PAGE_HEIGHT = 210, 297
CARD_WIDTH, CARD_HEIGHT = 63, 88
LEFT, TOP = (PAGE_WIDTH - 3 * CARD_WIDTH) / 2, (PAGE_HEIGHT - 3 * CARD_HEIGHT) / 2
SAFE_MARGIN = 3


@dataclass
class Glyph:
    """`box` is left, top, right and bottom, in millimetres from the corner of its card."""

    character: str
    size: float
    box: tuple[float, float, float, float]


@dataclass
class Card:
    glyphs: list[Glyph]

    @property
    def text(self):
        return "".join(it.character for it in self.glyphs)

    def size_of(self, words):
        return self.glyphs[self.text.index(squeezed(words))].size


def squeezed(text):
    return "".join(text.split())


def read_cards(path):
    cards = {}
    with pdfium.PdfDocument(path) as pdf:
        for page_number, page in enumerate(pdf):
            text = page.get_textpage()
            for index in range(text.count_chars()):
                character = chr(pdfium.raw.FPDFText_GetUnicode(text, index))
                if character.isspace():
                    continue
                left, bottom, right, top = (it / POINTS_PER_MM for it in text.get_charbox(index))
                column, x = divmod(left - LEFT, CARD_WIDTH)
                row, y = divmod(PAGE_HEIGHT - top - TOP, CARD_HEIGHT)
                assert {column, row} <= {0, 1, 2}, f"{character} is on no card"
                size = pdfium.raw.FPDFText_GetFontSize(text, index)
                glyph = Glyph(character, size, (x, y, x + right - left, y + top - bottom))
                cards.setdefault((page_number, row, column), Card([])).glyphs.append(glyph)
    return [card for _, card in sorted(cards.items())]


def printed(book, folder):
    """The deck and its cards, every one of which must be legible."""
    deck = write_cards([book], folder / "cards.pdf")
    cards = read_cards(folder / "cards.pdf")
    assert (deck.cards, deck.pages) == (len(cards), math.ceil(len(cards) / 9))
    for number, card in enumerate(cards, start=1):
        assert card.text.endswith(f"{number}/{len(cards)}")
        assert_legible(card)
    return deck, cards


def assert_legible(card):
    centres = set()
    for glyph in card.glyphs:
        left, top, right, bottom = glyph.box
        assert glyph.size >= 7, card.text
        assert SAFE_MARGIN <= left <= right <= CARD_WIDTH - SAFE_MARGIN, card.text
        assert SAFE_MARGIN <= top <= bottom <= CARD_HEIGHT - SAFE_MARGIN, card.text
        if glyph.character.isalnum():
            centre = (round((left + right) / 2 / 0.4), round((top + bottom) / 2 / 0.4))
            assert centre not in centres, f"Text is overprinted: {card.text}"
            centres.add(centre)


def assert_says(cards, words):
    """The words are there unbroken, except where one card leaves off and the next goes on."""
    rest = squeezed(words)
    if any(rest in card.text for card in cards):
        return
    for card in cards:
        opening = rest
        while opening not in card.text:
            opening = opening[: min(len(opening) - 1, len(card.text))]
        if len(opening) >= min(len(rest), 12):
            rest = rest[len(opening) :]
    assert not rest


def club(folder, *lines, title="Shock", header=""):
    path = folder / "club.rules"
    body = "".join(f"  {line}\n" for line in (*lines, "add 1 to attack of tank"))
    opening = f'ruleset club "Club Night"\n  base 1942-2e\n  {header}\n'
    path.write_text(f'{opening}\nrule shock "{title}"\n{body}', encoding="utf-8")
    return load([str(path)])


def reworded(book, **changes):
    """The same book with other text in its one rule, free of the language's quoting."""
    (name,) = book.subjects
    return replace(book, rules={**book.rules, name: replace(book.rules[name], **changes)})


def numbered_words(count, separator=" "):
    return separator.join(f"word{number}" for number in range(count))


def pixel_reader(path):
    with pdfium.PdfDocument(path) as pdf:
        bitmap = pdf[0].render(scale=10 / POINTS_PER_MM, rev_byteorder=True)
        data, stride, depth = bytes(bitmap.buffer), bitmap.stride, bitmap.n_channels
    return lambda x, y: tuple(data[int(y * 10) * stride + int(x * 10) * depth :][:3])


@pytest.mark.parametrize("name", SHIPPED)
def test_every_shipped_rule_is_printed_whole(name, tmp_path):
    book = load([name])
    # What an edition inherits is printed with the set that it comes from.
    book = replace(book, subjects=tuple(it for it in book.subjects if book.rules[it].set == name))
    deck, cards = printed(book, tmp_path)
    assert deck.findings == ()
    for subject in book.subjects:
        rule = book.rules[subject]
        words, ruleset = word_rule(book, rule), book.sets[rule.set]
        own = [cards.pop(0)]
        while squeezed("continued on the next card") in own[-1].text:
            own.append(cards.pop(0))
        credits = (ruleset.title, ruleset.author, ruleset.version)
        for card in own:
            for text in (rule.title, words.holders, *words.standing, *credits):
                assert squeezed(text) in card.text
        for text in (*words.paragraphs, *rule.notes, *(f"Reading: {it}" for it in rule.readings)):
            assert_says(own, text)
        for unit in words.units:
            values = [value for _, value in unit.figures]
            if ruleset.kind.is_game and len(words.units) > 1:
                assert_says(own, " ".join([unit.title, unit.kind.capitalize(), *values]))
            else:
                assert_says(own, unit.sentence)
                assert_says(own, " ".join([*(name for name, _ in unit.figures[:4]), *values[:4]]))
    assert cards == []


def test_sheets_are_a4_with_crop_marks_at_the_edges_of_poker_cards(tmp_path):
    output = tmp_path / "cards.pdf"
    deck = write_cards([load(["extended"])], output)
    with pdfium.PdfDocument(output) as pdf:
        sizes = [tuple(round(it / POINTS_PER_MM) for it in page.get_size()) for page in pdf]
    assert sizes == [(PAGE_WIDTH, PAGE_HEIGHT)] * deck.pages
    pixel = pixel_reader(output)
    for edge in range(4):
        x, y = LEFT + edge * CARD_WIDTH, TOP + edge * CARD_HEIGHT
        for across, down in ((x, TOP - 4), (x, PAGE_HEIGHT - TOP + 4), (LEFT - 4, y)):
            assert min(pixel(across + it, down + it)[0] for it in (-0.1, 0, 0.1)) < 200
            assert pixel(across + 1, down + 1) == (255, 255, 255)


def test_a_nations_card_has_its_colour_and_everyones_has_another(tmp_path):
    def band(book):
        write_cards([book], tmp_path / "cards.pdf")
        return "#" + bytes(pixel_reader(tmp_path / "cards.pdf")(LEFT + 3.5, TOP + 8)).hex()

    book = club(tmp_path, "for japan")
    assert band(book) == book.nations["japan"].color
    assert band(club(tmp_path)) not in {it.color for it in book.nations.values()}


def test_books_follow_each_other_in_one_deck(tmp_path):
    books = [club(tmp_path, title="First"), club(tmp_path, title="Second")]
    write_cards(books, tmp_path / "cards.pdf")
    first, second = read_cards(tmp_path / "cards.pdf")
    assert "First" in first.text
    assert "Second" in second.text


def test_the_same_rules_give_the_same_bytes(tmp_path):
    outputs = [tmp_path / "one.pdf", tmp_path / "new" / "folder" / "two.pdf"]
    for output in outputs:
        write_cards([load(["extended"])], output)
    assert outputs[0].read_bytes() == outputs[1].read_bytes()
    with pdfium.PdfDocument(outputs[0]) as pdf:
        assert pdf.get_metadata_value("CreationDate") == ""


@pytest.mark.parametrize(
    "text",
    [
        '#panic("x") $a^2$ *b* _c_',
        "\\ \\u{41} <b>x</b> @ref ] `",
        "{{ 7 * 7 }} << 1 >> <% x %>",
        "// a /* b -- c --- ... ~ 'd'",
        "= Office staff fly fjords",
    ],
)
def test_authors_text_is_printed_literally(text, tmp_path):
    book = reworded(club(tmp_path), title=f"T {text}", notes=(f"N {text}",), readings=(text,))
    deck, (card,) = printed(book, tmp_path)
    assert deck.findings == ()
    for opening in ("T", "N", "Reading:"):
        assert opening + squeezed(text) in card.text


def test_lines_do_not_end_at_hyphens(tmp_path):
    note = " ".join(f"anti-aircraft-{number} incomprehensibilities" for number in range(12))
    _, (card,) = printed(club(tmp_path, f'note "{note}"'), tmp_path)
    assert squeezed(note) in card.text


def test_type_shrinks_before_text_goes_on_to_another_card(tmp_path):
    sizes = []
    for count in (2, 50, 100):
        _, (card,) = printed(club(tmp_path, f'note "{numbered_words(count)}"'), tmp_path)
        sizes.append(card.size_of("word0"))
    assert sizes[0] > sizes[1] > sizes[2]


@pytest.mark.parametrize("separator", [" ", "", "-"])
def test_one_long_note_continues_on_further_cards(separator, tmp_path):
    note = numbered_words(500, separator)
    _, cards = printed(club(tmp_path, f'note "{note}"'), tmp_path)
    assert len(cards) > 2
    assert_says(cards, note)
    for part, card in enumerate(cards, start=1):
        assert "Shock" in card.text
        assert f"Part{part}of{len(cards)}" in card.text


@pytest.mark.parametrize("title", ["W" * 30, numbered_words(10), numbered_words(300)], ids=len)
def test_a_long_title_is_printed_whole(title, tmp_path):
    book = club(tmp_path, title=title)
    _, cards = printed(book, tmp_path)
    assert_says(cards, title)
    assert_says(cards, word_rule(book, book.rules["club/shock"]).text)


def test_a_long_author_and_section_are_printed_whole(tmp_path):
    author, section = numbered_words(60), numbered_words(40).upper()
    book = reworded(club(tmp_path, header=f'author "{author}"'), section=section)
    _, cards = printed(book, tmp_path)
    assert_says(cards, author)
    assert_says(cards, section)


def test_many_new_units_each_keep_their_sentence(tmp_path):
    figures = ("  kind land", "  cost 12.5", "  attack 1", "  defense 2", "  move 1", "  hits 2")
    lines = [it for n in range(7) for it in (f'unit model-{n} "Model {n}"', *figures)]
    book = club(tmp_path, *lines)
    _, cards = printed(book, tmp_path)
    for unit in word_rule(book, book.rules["club/shock"]).units:
        assert_says(cards, unit.sentence)


def test_a_character_that_no_font_has_is_warned_of(tmp_path):
    deck, _ = printed(club(tmp_path, 'note "Go 🚀"', title="戦 Shock"), tmp_path)
    (finding,) = deck.findings
    assert (finding.code, finding.severity) == (Code.PRINT, Severity.WARNING)
    assert finding.rules == ("club/shock",)
    for part in ("戦", "🚀", "club/shock"):
        assert part in finding.message


def test_other_alphabets_and_signs_print_without_warning(tmp_path):
    note = "Жуков, Ελλάς, Łódź, Großdeutschland → ½ × ≥ € ★"
    deck, (card,) = printed(club(tmp_path, f'note "{note}"'), tmp_path)
    assert deck.findings == ()
    assert squeezed(note) in card.text


def test_no_rules_is_refused_and_the_old_file_stays(tmp_path):
    output = tmp_path / "cards.pdf"
    output.write_text("old")
    with pytest.raises(RulesError) as refusal:
        write_cards([replace(club(tmp_path), subjects=())], output)
    assert refusal.value.findings[0].code is Code.PRINT
    assert output.read_text() == "old"


@pytest.mark.parametrize("name", [".", "club.rules/cards.pdf", "x" * 300], ids=len)
def test_an_unwritable_path_is_refused(name, tmp_path):
    book = club(tmp_path)
    with pytest.raises(RulesError) as refusal:
        write_cards([book], tmp_path / name)
    assert refusal.value.findings[0].code is Code.FILE
    assert [it.name for it in tmp_path.iterdir()] == ["club.rules"]


def test_a_full_disk_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def write_half(path, data):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    book, output = club(tmp_path), tmp_path / "cards.pdf"
    output.write_text("old")
    monkeypatch.setattr(Path, "write_bytes", write_half)
    with pytest.raises(RulesError, match="No space left"):
        write_cards([book], output)
    assert output.read_text() == "old"
    assert {it.name for it in tmp_path.iterdir()} == {"cards.pdf", "club.rules"}


def test_a_long_list_of_instructions_keeps_its_numbers_over_several_cards(tmp_path):
    steps = [f"  gain {number}" for number in range(101, 141)]
    book = club(tmp_path, "on turn start", *steps)
    _, cards = printed(book, tmp_path)
    assert len(cards) > 1
    for number in range(1, 41):
        assert_says(cards, f"{number}. Gain {number + 100} IPCs.")
