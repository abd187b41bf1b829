"""The shipped boards, house rules that change them, and boards of a player's own."""

from collections import Counter
from functools import cache
from textwrap import dedent

import pytest

from houserules import Game, Rules, judge
from scripts import everywhere, on

pytestmark = pytest.mark.usefixtures("player")

# In the order of play. Every nation starts with one turn's income.
CASH = {
    ("classic", ""): {"ussr": 24, "germany": 32, "uk": 30, "japan": 25, "usa": 36},
    ("revised", ""): {"ussr": 24, "germany": 40, "uk": 30, "japan": 30, "usa": 42},
    ("lhtr", ""): {"ussr": 24, "germany": 40, "uk": 30, "japan": 30, "usa": 42},
    ("anniversary", ""): {"germany": 31, "ussr": 30, "japan": 17, "uk": 43, "italy": 10, "usa": 40},
    ("anniversary", "1942"): {
        "japan": 31,
        "ussr": 24,
        "germany": 37,
        "uk": 31,
        "italy": 10,
        "usa": 38,
    },
    ("1942-2e", ""): {"ussr": 24, "germany": 41, "uk": 31, "japan": 30, "usa": 42},
}
PHASES = ["research", "purchase", "combat-move", "combat", "noncombat-move", "mobilize"]
CITIES = (
    "Eastern United States, Western United States, United Kingdom, India, Russia, Karelia S.S.R., "
    "Germany, Japan, Philippine Islands"
)
NEED_QUOTES = ("5 Sea Zone", "Evenki Nat'l Okrug", "Spain/Port.")


def atlas(edition):
    return on(edition).book.atlas


@pytest.mark.parametrize(("edition", "setup"), CASH)
def test_starting_cash_income_and_the_order_of_play(edition, setup):
    game, cash = Game.new(None, Rules(edition, setup=setup)), CASH[edition, setup]
    assert game.show().cash == game.show().income == cash
    for nation in cash:
        position = game.show()
        assert (position.round, position.nation) == (1, nation)
        game.do("end turn")
    position = game.show()
    assert (position.round, position.winner) == (2, "")
    assert position.cash == {nation: 2 * it for nation, it in cash.items()}


@everywhere
def test_the_phases_of_a_turn(edition):
    game = Game.new(None, edition)
    for phase in [*PHASES[edition == "1942-2e" :], "collect-income"]:
        assert game.show().phase == phase
        game.do("end phase")
    assert game.show().nation == list(CASH[edition, ""])[1]


def test_the_command_line_takes_the_1942_setup(player):
    assert player.ask("anniversary", "income of germany", "--setup 1942") == 37
    result = player.run("ask anniversary 'income of germany' --setup 1943")
    assert result.exit_code == 1
    assert "1942" in result.output


def test_the_1942_setup_starts_with_conquests_that_can_be_liberated():
    act = "usa: move 1 infantry from India to Burma"
    assert "from Japan to the UK" in " ".join(judge(Rules("anniversary", setup="1942"), act).log)


@pytest.mark.parametrize(
    ("edition", "territories", "zones", "pieces"),
    [
        ("classic", 70, 58, 161),
        ("revised", 79, 64, 205),
        ("anniversary", 97, 65, 229),
        ("1942-2e", 96, 65, 227),
    ],
)
def test_the_size_of_the_board(edition, territories, zones, pieces):
    assert Counter(it.kind for it in atlas(edition).spaces.values()) == {
        "land": territories,
        "sea": zones,
    }
    setup = next(iter(atlas(edition).setups.values()))
    assert sum(it.count for it in setup.stacks) == pieces


@pytest.mark.parametrize(
    ("edition", "cities"),
    [
        ("classic", ""),
        ("revised", f"{CITIES}, Western Europe, Southern Europe, Kwangtung"),
        ("1942-2e", f"{CITIES}, France, Italy, Kiangsu, Hawaiian Islands"),
        (
            "anniversary",
            f"{CITIES}, France, Italy, Kiangsu, Hawaiian Islands, Kwangtung, Poland, Caucasus, "
            "Australia, Eastern Canada",
        ),
    ],
    ids=["classic", "revised", "1942-2e", "anniversary"],
)
def test_victory_cities(edition, cities):
    assert atlas(edition).regions["victory-cities"] == set(filter(None, cities.split(", ")))


@everywhere
def test_capitals(edition):
    capitals = {"ussr": "Russia", "germany": "Germany", "uk": "United Kingdom", "japan": "Japan"}
    capitals |= {"usa": "Eastern United States"} | (
        {"italy": "Italy"} if edition == "anniversary" else {}
    )
    spaces = atlas(edition).spaces.values()
    assert {it.owner: it.name for it in spaces if it.is_capital} == capitals


@pytest.mark.parametrize(
    ("edition", "zones", "gates"),
    [
        (
            "classic",
            ("East Mediterranean Sea Zone", "Red Sea Zone"),
            {"Anglo-Egypt Sudan", "Syria-Iraq"},
        ),
        ("classic", ("Caribbean Sea Zone", "West Panama Sea Zone"), {"Panama"}),
        ("revised", ("SZ 15", "SZ 34"), {"Anglo-Egypt", "Trans-Jordan"}),
        ("revised", ("SZ 19", "SZ 20"), {"Panama"}),
        ("anniversary", ("SZ 15", "SZ 34"), {"Egypt", "Trans-Jordan"}),
        ("anniversary", ("SZ 19", "SZ 20"), {"Panama"}),
        ("1942-2e", ("SZ 17", "SZ 34"), {"Egypt", "Trans-Jordan"}),
        ("1942-2e", ("SZ 18", "SZ 19"), {"Central America"}),
    ],
)
def test_canals(edition, zones, gates):
    assert set(atlas(edition).gates(*zones)) == set(atlas(edition).gates(*zones[::-1])) == gates


@pytest.mark.parametrize(
    ("edition", "typed", "name"),
    [
        ("1942-2e", "karelia", "Karelia S.S.R."),
        ("1942-2e", "Karelia SSR", "Karelia S.S.R."),
        ("1942-2e", "Karelia S.S.R.", "Karelia S.S.R."),
        ("1942-2e", "Leningrad", "Karelia S.S.R."),
        ("1942-2e", "Eastern US", "Eastern United States"),
        ("1942-2e", "French Indo-China/Thailand", "French Indo-China/Thailand"),
        ("1942-2e", "French Indochina Thailand", "French Indo-China/Thailand"),
        ("1942-2e", "Union of South Africa", "Union of South Africa"),
        ("1942-2e", "Germany", "Germany"),
        ("1942-2e", "UK", "United Kingdom"),
        ("1942-2e", "sz5", "SZ 5"),
        ("1942-2e", "Sea Zone 5", "SZ 5"),
        ("1942-2e", "5 Sea Zone", "SZ 5"),
        ("anniversary", "Hong Kong", "Kwangtung"),
        ("revised", "Egypt", "Anglo-Egypt"),
        ("revised", "Evenki Nat'l Okrug", "Evenki National Okrug"),
        ("classic", "Sianking", "Sinkiang"),
        ("classic", "Spain/Port.", "Spain"),
        ("classic", "Gulf of Mexico Sea Zone", "Gulf of Mexico Sea Zone"),
    ],
)
def test_other_spellings_with_and_without_quotes(games, edition, typed, name):
    game = games(edition)
    bare = [] if typed in NEED_QUOTES else [typed]
    for count, written in enumerate([f'"{typed}"', f"“{typed}”", *bare], start=5):
        game.edit(f"japan has {count} bomber in {written}")
        assert game.show().pieces[name]["japan"]["bomber"] == count


@pytest.fixture(scope="module")
def games():
    return cache(lambda edition: Game.new(None, edition))


class TestHouseRules:
    def test_a_value_counts_for_income_and_for_output(self, player):
        rules = player.write("rule oil\n  set value of Caucasus to 6")
        position = Game.new(None, rules).show()
        assert (position.income["ussr"], position.cash["ussr"]) == (26, 24)
        assert judge(rules, "place 6 infantry in Caucasus").legal
        assert not judge(rules, "place 7 infantry in Caucasus").legal

    def test_borders(self, player):
        rules = player.write("""
            rule bridges
              connect Gibraltar with Morocco
              disconnect Libya from Egypt
        """)
        there, back = "move 1 inf from Gibraltar to Morocco", "move 1 inf from Morocco to Gibraltar"
        assert (judge(rules, there).legal, judge(rules, back).legal) == (True, True)
        assert not judge("1942-2e", there).legal
        assert not judge(rules, "move 1 infantry from Egypt to Libya").legal

    def test_a_new_canal(self, player):
        rules = player.write("""
            rule kiel
              connect SZ 5 with SZ 8 through Northwestern Europe
              disconnect SZ 5 from SZ 6
        """)
        assert judge(rules, "germany: move 1 cruiser from SZ 5 to SZ 8").legal
        assert judge(rules, "uk: move 1 cruiser from SZ 8 to SZ 5").rules == ("common/canals",)

    def test_owners_pieces_and_cash_at_the_setup(self, player):
        rules = player.write("""
            rule early-start
              on setup
                remove germany units in "West Russia"
                hand "West Russia" to ussr
                as ussr
                  place 2 tank in "West Russia"
                  gain 6
        """)
        position = Game.new(None, rules).show()
        assert position.holders["West Russia"] == "ussr"
        assert position.pieces["West Russia"] == {"ussr": {"tank": 2}}
        assert (position.income["ussr"], position.income["germany"]) == (26, 39)
        assert position.cash["ussr"] == 30
        # It was not taken in the first turn, so aircraft may land there.
        game = Game.new(None, rules)
        game.do("skip to noncombat-move", "move 1 fighter from Russia to West Russia", "end turn")
        assert game.show().pieces["West Russia"]["ussr"]["fighter"] == 1

    def test_a_space_that_is_not_on_the_board_is_caught_by_check(self, player):
        rules = player.write("rule r\n  connect Gibralter with Morocco")
        result = player.run(f"check {rules}")
        assert result.exit_code == 1
        assert "mine.rules:4" in result.output
        assert "Did you mean `Gibraltar`" in result.output


class TestOwnBoard:
    BOARD = dedent("""\
        territories:
          Northland:
            value: 5
            capital of: ussr
            borders: [The Marches, Cold Sea]
            also: [North]
          The Marches:
            value: 2
            owner: ussr
          Southland:
            value: 4
            capital of: germany
            borders: [The Marches, Cold Sea]
        sea zones:
          Cold Sea:
        setups:
          first:
            cash: {ussr: 7, germany: 4}
            units:
              ussr:
                Northland: {factory: 1}
              germany:
                Southland: {factory: 1, infantry: 2}
    """)
    EDITION = """
        edition duel "Duel"
          base common
          board "duel.yaml"
        rule units
          unit infantry
            kind land
            cost 3
            attack 1
            defense 2
            move 1
          unit factory
            kind land
            cost 15
            attack 0
            defense 0
            move 0
            hits 0
            tags industrial
        rule order
          overrides turn
          sequence round: germany, ussr
    """

    def write(self, player, old="", new=""):
        assert old in self.BOARD
        (player.folder / "duel.yaml").write_text(self.BOARD.replace(old, new, 1), "utf-8")
        return player.write(self.EDITION, name="duel")

    def test_a_game_is_played_on_it(self, player):
        game = Game.new(None, self.write(player))
        acts = "buy 1 infantry; end phase; move 2 infantry from Southland to The Marches"
        assert game.do(acts, "skip to mobilize; place 1 infantry in Southland; end turn").legal
        position = game.show()
        assert (position.nation, position.cash) == ("ussr", {"ussr": 7, "germany": 7})
        assert position.holders["The Marches"] == "germany"

    def test_a_change_to_the_board_file_is_noticed(self, player):
        assert player.ask(self.write(player), "value of North") == 5
        assert player.ask(self.write(player, "value: 5", "value: 6"), "value of North") == 6

    def test_the_board_is_found_beside_the_edition(self, player, monkeypatch):
        self.write(player)
        (player.folder / "elsewhere").mkdir()
        monkeypatch.chdir("elsewhere")
        assert player.ask("../duel.rules", "income of ussr") == 7

    @pytest.mark.parametrize(
        ("old", "new", "line", "message"),
        [
            ("[The Marches,", "[The Marshes,", 5, "Did you mean `The Marches`"),
            ("value: 2", "valeu: 2", 8, "Did you mean `value`"),
            ("value: 2", "value: two", 8, "A whole number"),
            ("value: 2", "value: -2", 8, "A whole number"),
            ("owner: ussr", "owner: prussia", 9, "prussia"),
            ("  Southland:\n    value", "  Northland:\n    value", 10, "twice"),
            ("  Cold Sea:", "  the marches:", 15, "already has this name"),
            ("infantry: 2", "cavalry: 2", 23, "cavalry"),
            ("ussr: 7", "france: 7", 18, "france"),
            ("Northland: {", "Eastland: {", 21, "Eastland"),
            ("    value: 2", "   value: 2", 9, "not valid YAML"),
            ("also: [North]", "also: [Southland]", 6, "already has this name"),
            ("Southland: {factory: 1, ", "Cold Sea: {factory: 1, ", 23, "Cold Sea"),
        ],
    )
    def test_a_mistake_is_reported_with_its_line(self, player, old, new, line, message):
        result = player.run(f"check {self.write(player, old, new)}")
        assert result.exit_code == 1
        assert f"duel.yaml:{line}" in result.output
        assert message in result.output

    @pytest.mark.parametrize("content", [None, b"", b"\x89PNG\r\n\x1a\n\0\0", b"- a list"])
    def test_a_file_that_is_no_board_is_named(self, player, content):
        rules, board = self.write(player), player.folder / "duel.yaml"
        board.unlink() if content is None else board.write_bytes(content)
        result = player.run(f"check {rules}")
        assert result.exit_code == 1
        assert "duel.yaml" in result.output
