"""Times the language server through a real client: python tests/benchmarks/editing.py

It edits a copy of the largest shipped set. Each time runs from sending an edit to receiving the
diagnostics that show it.
"""

import asyncio
import os
import platform
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

from lsprotocol import types
from pygls.lsp.client import LanguageClient

from houserules.resolve import files

RUNS = 15
# An idle line is found only by the full review, so each of these edits gets both answers.
IDLE = "rule idle-{run}\n  add 0 to cost of tank\n"
RIVALS = "rule one-{run}\n  set move of tank to 7\nrule two\n  set move of tank to 8\n"
UNIT = "rule new-{run}\n  unit cart\n    kind land\n    cost 1\n    attack 1\n    defense 1\n"


class Editor:
    def __init__(self, path):
        self.uri, self.version = path.as_uri(), 0
        self.client, self.published = LanguageClient("benchmark", "1"), asyncio.Queue()
        self.client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(
            lambda params: self.published.put_nowait(params)
        )

    async def open(self, text):
        await self.client.start_io(sys.executable, "-m", "houserules", "lsp")
        await self.client.initialize_async(types.InitializeParams(types.ClientCapabilities()))
        item = types.TextDocumentItem(self.uri, "houserules", 0, text)
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        await self.published.get()

    def edit(self, text):
        self.version += 1
        name = types.VersionedTextDocumentIdentifier(self.version, self.uri)
        change = types.TextDocumentContentChangeWholeDocument(text)
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(name, [change]))
        return time.perf_counter()

    async def shown(self, code, since):
        while True:
            params = await asyncio.wait_for(self.published.get(), 60)
            codes = {None, *(it.code for it in params.diagnostics)}
            if params.version == self.version and code in codes:
                return time.perf_counter() - since

    async def complete(self, line, column):
        place = types.TextDocumentIdentifier(self.uri), types.Position(line, column)
        found = await self.client.text_document_completion_async(types.CompletionParams(*place))
        assert found.items


async def measure(editor, text):
    """An edit is made at any moment, so also while the last one's full review is under way."""
    rules = [it.start() for it in re.finditer(r"(?m)^rule ", text)]
    times = {}

    def note(what, seconds):
        times.setdefault(what, []).append(seconds)

    for run in range(RUNS):
        at = rules[run * len(rules) // RUNS]

        def with_(lines, at=at, run=run):
            return text[:at] + lines.format(run=run) + text[at:]

        end = text.index("\n\n", at)
        for what, edited, code in [
            ("A line that is half typed", f"{text[:end]}\n  set attack of{text[end:]}", "syntax"),
            (
                "A misspelt name",
                f"{text[:end]}\n  set cost of tnak to 1{text[end:]}",
                "unknown-name",
            ),
            ("The edit that mends it", f'{text[:end]}\n  note "{run}"{text[end:]}', None),
            ("A new unit that lacks a figure", with_(UNIT), "incomplete"),
            ("A conflict between two new rules", with_(RIVALS + IDLE), "conflict"),
        ]:
            await asyncio.sleep(0.03 * run)
            began = editor.edit(edited)
            note(what, await editor.shown(code, began))
        note("The rest of `check`, after that edit", await editor.shown("no-effect", began))
        began = editor.edit(with_(RIVALS + IDLE.replace("tank", "ta")))
        await editor.complete(text.count("\n", 0, at) + 5, len("  add 0 to cost of ta"))
        note("Completion, asked for with an edit", time.perf_counter() - began)
    for run in range(RUNS):
        began = editor.edit(text.replace("  base ", f"  use nothing-{run}\n  base ", 1))
        note(
            "A new `use` line, which bears on every rule", await editor.shown("unknown-name", began)
        )
    return times


async def main():
    largest = max(files.shipped().values(), key=lambda it: it.stat().st_size)
    text = largest.read_text("utf-8")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    print(f"{largest.name}, {len(text.splitlines())} lines")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HOUSERULES_CACHE"] = f"{folder}/cache"
        for cache in ("empty", "warm"):
            editor, began = Editor(Path(folder, largest.name)), time.perf_counter()
            await editor.open(text)
            print(f"To the first diagnostics, {cache} cache: {time.perf_counter() - began:.1f} s")
            times = await measure(editor, text) if cache == "warm" else {}
            await editor.client.shutdown_async(None)
            editor.client.exit(None)
            await editor.client.stop()
    print(f"{RUNS} runs, in milliseconds\nmedian  worst")
    for what, each in times.items():
        print(f"{statistics.median(each) * 1000:6.0f} {max(each) * 1000:6.0f}  {what}")


if __name__ == "__main__":
    asyncio.run(main())
