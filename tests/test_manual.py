"""The manual and the README: every block is run or says why not, and every option is real."""

import os
import re
import shlex
from pathlib import Path
from textwrap import dedent

import click
import pytest

import houserules
import reference
from houserules.cli import program

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(reference.DOCS.glob("*.md"))]
BLOCK = re.compile(r"(?ms)(?:^ *<!-- ([^\n]*) -->\n)?^( *)(```|~~~)(\w*)[^\n]*\n(.*?)^\2\3")
COMMANDS = dict(reference.commands())

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


class Reader:
    """Follows a page from top to bottom. Each kind of block has a method."""

    def __init__(self, player):
        self.player = player

    def follow(self, page):
        for remark, _, _, kind, text in BLOCK.findall(page):
            text = dedent(text)
            match remark.split(maxsplit=2):
                case ["not", "run:", _]:
                    for command in re.findall(r"(?m)(?:^|\$ |&& )houserules ([^&\n]*)", text):
                        assert not misspelling_in(command)
                case ["saved", "as", file]:
                    Path(file).write_text(text, "utf-8")
                case ["added", "to", file]:
                    Path(file).write_text(f"{Path(file).read_text('utf-8')}{text}", "utf-8")
                    self.accept(file)
                case ["found", "in", file]:
                    assert text in Path(file).read_text("utf-8")
                case _:
                    advice = "Put `<!-- not run: REASON -->` above a block that cannot be run"
                    assert kind in ("rules", "console", "sh", "python"), f"{advice}:\n{text}"
                    getattr(self, kind)(text)

    def rules(self, text):
        named = re.match(r"(?:ruleset|edition) (\S+)", text)
        self.accept(self.player.write(text, name=named[1] if named else "snippet"))

    def accept(self, file):
        assert self.player.json(["check", file]) == {"findings": []}
        assert self.player.json(["test", file])["findings"] == []

    def console(self, text):
        """What stands after a prompt's colon is typed."""
        assert text.startswith("$ ")
        for line, shown in re.findall(r"(?ms)^\$ ([^\n]*)\n(.*?)(?=^\$ |\Z)", text):
            typed = "".join(re.findall(r"(?m)^  .*Type [^:\n]*: (.*\n)", shown))
            assert self.type(line, typed).strip() == shown.strip()

    def sh(self, text):
        for line in filter(None, text.splitlines()):
            self.type(line, must_succeed=True)

    def python(self, text):
        exec(text, {})

    def type(self, line, typed="", must_succeed=False):
        name, *arguments = shlex.split(line, comments=True)
        if name == "cd":
            os.chdir(*arguments)
            self.player.folder = Path.cwd()
            return ""
        assert name == "houserules", f"Only houserules and cd can be run: {line}"
        result = self.player.run(arguments, typed)
        assert not (must_succeed and result.exit_code), f"{line}\n{result.output}"
        return result.output


def flags(command):
    options = reference.options_of(command)
    return {"-h", "--help", *(name for it in options for name in (*it.opts, *it.secondary_opts))}


def misspelling_in(line):
    """Its arguments may be left out or be placeholders, but its command and options must exist."""
    words = shlex.split(line, comments=True)
    name = next((it for it in (" ".join(words[:2]), words[0]) if it in COMMANDS), "")
    is_group = any(it.startswith(f"{line} ") for it in COMMANDS)
    if not (name or is_group or words[0].startswith("-")):
        return words[0]
    known = flags(COMMANDS.get(name, program))
    return next((it for it in words if re.match(r"--?[a-z]", it) and it not in known), "")


@each_page
def test_a_reader_can_follow_the_page(player, page):
    Reader(player).follow(page.read_text("utf-8"))


@pytest.mark.parametrize(
    "page",
    [
        "```text\nanything\n```",
        "```\nhouserules list\n```",
        "<!-- not run: -->\n```yaml\na: b\n```",
        "<!-- not run: too slow -->\n```sh\nhouserules build --fast\n```",
        "```sh\ngit push\n```",
        "1. Type:\n   ```sh\n   houserules explain nothing\n   ```",
        "```console\n$ houserules explain dice\nSomething else.\n```",
        "```rules\nrule a\n  set attack of tnak to 4\n```",
        "```python\nassert 1 + 1 == 3\n```",
    ],
)
def test_a_block_that_is_wrong_or_is_passed_over_is_noticed(player, page):
    with pytest.raises(AssertionError):
        Reader(player).follow(page)


@each_page
def test_the_commands_and_options_in_its_sentences_exist(page):
    spans = re.findall(r"(?s)`(.+?)(?<!`)`(?!`)", BLOCK.sub("", page.read_text("utf-8")))
    known = {it for command in (program, *COMMANDS.values()) for it in flags(command)}
    for span in (" ".join(it.split()) for it in spans):
        line = span.removeprefix("houserules ")
        if line != span and not span.endswith(", format 1"):
            assert not misspelling_in(line), span
        elif span.startswith("--") or span.split()[0] in program.list_commands(None):
            assert set(re.findall(r"(?<!\S)--[a-z-]+", span)) <= known, span


def test_every_command_has_its_row():
    rows = re.findall(r"(?m)^\| `([a-z]+)[ `]", (reference.DOCS / "commands.md").read_text("utf-8"))
    assert sorted(rows) == sorted(program.list_commands(click.Context(program)))


def test_every_public_name_is_on_the_page_of_the_api():
    page = (reference.DOCS / "api.md").read_text("utf-8")
    assert set(houserules.__all__) <= set(re.findall(r"`(\w+)[`(]", page))


def test_every_page_is_in_the_menu_and_in_the_readme():
    menu, readme = ((ROOT / it).read_text("utf-8") for it in ("mkdocs.yml", "README.md"))
    for page in PAGES[1:]:
        assert f" {page.name}\n" in menu
        assert f"](docs/{page.name})" in readme


@pytest.mark.parametrize("name", reference.PAGES)
def test_a_generated_page_is_current(name):
    written = (reference.DOCS / name).read_text("utf-8")
    assert written == reference.PAGES[name](), "Run python tests/reference.py"
