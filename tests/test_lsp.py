"""The language server, through a real client. `|` marks the cursor."""

import asyncio
import itertools
import re
import sys
from contextlib import suppress
from dataclasses import dataclass

import pytest
import pytest_asyncio
import pytest_lsp
from lsprotocol import types
from pytest_lsp import ClientServerConfig, LanguageClient, client_capabilities

from houserules.resolve import files

pytestmark = pytest.mark.asyncio

HEADER = "ruleset mine\n  base 1942-2e\n"
RIVALS = "rule one\n  set move of tank to 3\nrule two\n  set move of tank to 4\n"
IDLE = "rule idle\n  add 0 to cost of tank\n"
_VERSIONS = itertools.count()


def in_rule(lines):
    return HEADER + "rule other\nrule shock\n  " + lines.replace("\n", "\n  ")


def units(text):
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


@pytest_lsp.fixture(
    scope="module", config=ClientServerConfig([sys.executable, "-m", "houserules", "lsp"])
)
async def client(lsp_client: LanguageClient):
    abilities = client_capabilities("visual-studio-code")
    await lsp_client.initialize_session(types.InitializeParams(abilities))
    yield
    await lsp_client.shutdown_session()


@dataclass
class Tab:
    """A file that is open in the editor, and has not been saved."""

    client: LanguageClient
    uri: str
    text: str = ""
    cursor: types.Position | None = None

    @property
    def name(self):
        return types.TextDocumentIdentifier(self.uri)

    def take(self, marked):
        before, _, after = marked.partition("|")
        self.text = before + after
        self.cursor = types.Position(before.count("\n"), units(before.rpartition("\n")[2]))

    def write(self, marked):
        self.take(marked)
        self.send(types.TextDocumentContentChangeWholeDocument(self.text))

    def send(self, *changes):
        name = types.VersionedTextDocumentIdentifier(next(_VERSIONS), self.uri)
        self.client.diagnostics.pop(self.uri, None)
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(name, changes))

    def apply(self, edits):
        for edit in edits:
            start, end = map(self._index, (edit.range.start, edit.range.end))
            self.text = self.text[:start] + edit.new_text + self.text[end:]
        self.send(*(types.TextDocumentContentChangePartial(it.range, it.new_text) for it in edits))

    def text_in(self, stretch):
        return self.text[self._index(stretch.start) : self._index(stretch.end)]

    def _index(self, position):
        *above, line = [*self.text.split("\n"), ""][: position.line + 1]
        before = line.encode("utf-16-le")[: 2 * position.character].decode("utf-16-le")
        return sum(len(it) + 1 for it in above) + len(before)

    async def shows(self, *codes):
        """Waits until the diagnostics have just these codes."""

        def shown():
            found = self.client.diagnostics.get(self.uri)
            return None if found is None else sorted(it.code for it in found)

        with suppress(TimeoutError):
            async with asyncio.timeout(30):
                while shown() != sorted(codes):
                    await asyncio.sleep(0.005)
        assert shown() == sorted(codes)
        return self.client.diagnostics[self.uri]

    async def completions(self):
        params = types.CompletionParams(self.name, self.cursor)
        found = await self.client.text_document_completion_async(params)
        return {it.label: it.text_edit for it in found.items}

    async def hover(self):
        found = await self.client.text_document_hover_async(
            types.HoverParams(self.name, self.cursor)
        )
        return found and found.contents.value

    async def definition(self):
        params = types.DefinitionParams(self.name, self.cursor)
        return await self.client.text_document_definition_async(params)

    async def fixes(self):
        here = types.Range(self.cursor, self.cursor)
        params = types.CodeActionParams(self.name, here, types.CodeActionContext([]))
        found = await self.client.text_document_code_action_async(params)
        return {it.title: it.edit.changes[self.uri] for it in found}

    async def layout(self):
        params = types.DocumentFormattingParams(self.name, types.FormattingOptions(8, False))
        return await self.client.text_document_formatting_async(params)

    def close(self):
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(self.name))


@pytest_asyncio.fixture
async def edit(client, tmp_path):
    tabs = []

    def opened(marked, name="mine.rules", uri=None):
        tabs.append(tab := Tab(client, uri or (tmp_path / name).as_uri()))
        tab.take(marked)
        item = types.TextDocumentItem(tab.uri, "houserules", next(_VERSIONS), tab.text)
        client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        return tab

    yield opened
    for tab in tabs:
        tab.close()


async def test_errors_and_conflicts_come_and_go_as_you_type(edit):
    tab = edit(HEADER)
    await tab.shows()
    tab.write(in_rule("set attack of"))
    await tab.shows("syntax")
    tab.write(HEADER + RIVALS + IDLE)
    conflict, idle = await tab.shows("conflict", "no-effect")
    assert "mine/one and mine/two" in conflict.message
    assert "\nWhen: " in conflict.message
    places = [conflict.range, *(it.location.range for it in conflict.related_information)]
    assert {tab.text_in(it) for it in places} == {f"set move of tank to {it}" for it in (3, 4)}
    assert (conflict.severity, idle.severity) == (1, 2)
    tab.close()
    await tab.shows()


@pytest.mark.parametrize("uri", [None, "untitled:Untitled-1"])
async def test_places_are_counted_as_the_editor_counts_them(edit, uri):
    effect = "    during purchase\r\n    gain 1"
    odd = '\ufeffruleset mine # \x0c# \u2028#\r\n  base 1942-2e\r\n```\r\nrule r "🎲"\r\n'
    tab = edit(
        f'{odd}  action a "🎲🎲 Cafe\u0301" when count of own tn|ak is 1\r\n{effect}', uri=uri
    )
    (unknown,) = await tab.shows("unknown-name")
    assert tab.text_in(unknown.range) == "tnak"
    tab.apply((await tab.fixes())["Write `tank`"])
    await tab.shows()
    assert "land unit" in await tab.hover()


async def test_a_file_sees_the_unsaved_text_of_those_that_it_uses(edit, tmp_path):
    cart = "rule carts\n  unit cart\n    kind land\n    cost 1\n    attack 1\n    defense 1\n"
    saved = f"ruleset extras\n{cart}    move 1\n"  # Its base is that of the file that uses it.
    (tmp_path / "extras.rules").write_text(saved)
    (tmp_path / "mine.rules").touch()
    mine = edit(f"{HEADER}  use extras\nrule r\n  set cost of ca|rt to 2\n")
    await mine.shows()
    place = await mine.definition()
    extras = edit(saved, "extras.rules")
    assert (place.uri, extras.text_in(place.range)) == (extras.uri, "unit cart")
    await extras.shows()
    extras.write(saved.replace("unit cart", "unit wagon"))
    await mine.shows("unknown-name")
    extras.write(saved.replace("kind land", "kind lnad"))
    (borrowed,) = await mine.shows("unknown-name")
    while "extras.rules" not in borrowed.message:
        mine.client.diagnostics.pop(mine.uri)
        (borrowed,) = await mine.shows("unknown-name")
    assert borrowed.message.startswith("In line 4 of extras.rules: ")
    assert mine.text_in(borrowed.range) == "extras"
    extras.close()
    await mine.shows()
    (tmp_path / "extras.rules").write_text(saved.replace("extras\n", "extras\n  use mine\n"))
    event = types.FileEvent(extras.uri, types.FileChangeType.Changed)
    mine.client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([event]))
    await mine.shows("circle")


@pytest.mark.parametrize(
    ("lines", "fitting", "unfitting"),
    [
        ("se|", "set, technology", "tank, expect"),
        ("set |", "attack, die sides", "tank, battle round"),
        ("set attack of ta|", "tank, sea units, enemy", "India, attack"),
        ("set attack of enemy damaged |", "tank", "India, own"),
        ("set attack of tank |", "to, except", "tank"),
        ("set value of |", "India, territories", "tank"),
        ("set casualty order of tank to |", "first", "cost"),
        ("add 1 to attack of tank when |", "attacking, battle round", "tank"),
        ("add 1 to attack of tank when during |", "purchase", "attacking"),
        ("add 1 to attack of tank when holder of India is |", "uk", "cost"),
        ("forbid tank to |", "retreat, fire back", "India"),
        ("forbid tank to enter |", "India", "tank"),
        ("for uk,\n  |", "japan, axis", "tank"),
        ("overrides |", "other, 1942-2e/units", "tank"),
        ("overrides low-luck/|", "low-luck/combat", "other"),
        ("on |", "turn start", "tank"),
        ("on turn start\n  choose spot among territories\n  place 1 tank in |", "spot", "tank"),
        ("unit cart\n  kind |", "land", "tank"),
        ("example\n  given uk has 1 tank in |", "India", "tank"),
        ("set nonsense\nunit cart\n  kind land\nadd 1 to cost of |", "cart, tank", "India"),
        ("set = attack of |", "tank, India", "other"),
    ],
)
async def test_completions_fit_their_place(edit, lines, fitting, unfitting):
    offered = (await edit(in_rule(lines)).completions()).keys()
    assert offered >= {*fitting.split(", ")}
    assert offered.isdisjoint(unfitting.split(", "))


@pytest.mark.parametrize("lines", ['note "A ta|"', "optional # ta|", "unit ta|"])
async def test_an_authors_own_words_are_not_completed(edit, lines):
    assert await edit(in_rule(lines)).completions() == {}


@pytest.mark.parametrize(
    ("typed", "label", "written"),
    [
        ("Kar|", "Karelia S.S.R.", '"Karelia S.S.R."'),
        ('"East|', "Eastern Canada", '"Eastern Canada"'),
        ('"East|x"', "Eastern Canada", '"Eastern Canada"'),
        ("Eastern Ca|", "Eastern Canada", "Eastern Canada"),
    ],
)
async def test_a_territory_is_completed_as_it_must_be_written(edit, typed, label, written):
    tab = edit(in_rule(f"set value of {typed} to 9"))
    tab.apply([(await tab.completions())[label]])
    assert tab.text == in_rule(f"set value of {written} to 9")
    await tab.shows()


async def test_the_header_is_completed_and_its_game_remembered_while_it_is_broken(edit):
    tab = edit("ruleset mine\n  base |")
    assert {"classic", "low-luck"} & (await tab.completions()).keys() == {"classic"}
    tab.write(f"{HEADER}  use |")
    assert {"classic", "low-luck"} & (await tab.completions()).keys() == {"low-luck"}
    tab.write(in_rule("add 1 to cost of |").replace("base 1942-2e", "ba"))
    assert "tank" in await tab.completions()


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        ("for uk\nse|t attack of tank to 4", "The UK's tanks attack at 4 \\(normally 3\\)"),
        ("se|t attack of tank to 4\nset cost of tnak to 1", "lines with errors are left out"),
        ("un|it cart", "Mend the errors"),
        ("overrides ot|her", r"\*\*Other\*\* \(mine/other\)"),
        ("set attack of ar|mor to 4", "It costs 6 IPCs, attacks at 3.*See also mine/shock"),
        ("set attack d|ice of tank to 2", "How many dice the unit rolls when attacking"),
        ("set cost of sea un|its to 2", "submarine, transport"),
        ("add 1 to income when holder of Ger|many is germany", "capital of Germany"),
        ("add 1 to income when holder of Germany is ger|many", "fights for the Axis"),
        ('un|it cart "<b>*[x](y)"\n  kind land', re.escape(r"\<b\>\*\[x\]")),
    ],
)
async def test_hovering_explains(edit, lines, says):
    assert re.search(says, await edit(in_rule(lines)).hover(), re.DOTALL | re.IGNORECASE)


async def test_a_definition_is_found_where_it_is_now(edit):
    rules = (
        "rule terms\n  define rich as cash is at least 40\nrule r\n  add 1 to income when ri|ch\n"
    )
    tab = edit(HEADER + rules)
    await tab.shows()
    tab.write(f"{HEADER}# A new line moves them all.\n{rules}")
    assert tab.text_in((await tab.definition()).range) == "define rich as cash is at least 40"
    tab.write(in_rule("parameter fee is 1\nadd f|ee to income"))
    assert tab.text_in((await tab.definition()).range) == "parameter fee is 1"
    tab.write(in_rule("add 1 to cost of ta|nks"))
    place = await tab.definition()
    assert place.uri == (path := files.shipped()["1942-2e"]).as_uri()
    assert path.read_text("utf-8").splitlines()[place.range.start.line].startswith("  unit tank")


@pytest.mark.parametrize(
    ("text", "title", "result"),
    [
        (
            HEADER + RIVALS.replace("3", "3|"),
            "Add `prefer mine/one over mine/two` to the header",
            "",
        ),
        (
            HEADER + RIVALS.replace("4", "4|"),
            "Add `prefer mine/two over mine/one` to the header",
            "",
        ),
        (in_rule("requires low-luck/combat|"), "Add `use low-luck/combat` to the header", ""),
        (in_rule("set value of Inida| to 9"), "Write `India`", "set value of India to 9"),
        (in_rule("tanks attack at 4|"), "Write `set attack of tanks to 4`", "  set attack of"),
    ],
    ids=["conflict", "the reverse", "requires", "misspelt", "English"],
)
async def test_a_quick_fix_mends_the_rules(edit, text, title, result):
    tab = edit(text)
    tab.apply((await tab.fixes())[title])
    assert result in tab.text
    await tab.shows()


async def test_formatting_keeps_line_ends_and_leaves_a_faulty_file_alone(edit):
    tab = edit('ruleset mine\r\n\tbase 1942-2e\r\nrule r   "🎲"  # 🎲')
    tab.apply(await tab.layout())
    assert tab.text == 'ruleset mine\r\n  base 1942-2e\r\n\r\nrule r "🎲"  # 🎲\r\n'
    assert not await tab.layout()
    tab.write(in_rule("set   attack of"))
    assert not await tab.layout()


async def test_the_outline_has_sections_rules_and_what_they_declare(edit, client):
    tab = edit(f'{HEADER}section "Land"\nrule carts "Carts"\n  set of\n  unit cart\n    kind land')
    header, land = await client.text_document_document_symbol_async(
        types.DocumentSymbolParams(tab.name)
    )
    (rule,) = land.children
    (unit,) = rule.children
    assert [it.name for it in (header, land, rule, unit)] == ["mine", "Land", "carts", "cart"]
    assert (rule.detail, tab.text_in(unit.range)) == ("Carts", "unit cart\n    kind land")
    assert land.range.end == unit.range.end


async def test_what_is_not_rules_gets_a_diagnostic_and_the_server_goes_on(edit):
    tab = edit("\x00\x01\ud83c")
    await tab.shows("file")
    tab.cursor = types.Position(99, 99)
    assert await tab.hover() is None
    tab.write(HEADER)
    await tab.shows()
