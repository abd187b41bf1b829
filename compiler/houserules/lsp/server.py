"""The protocol's side: messages come in here, and are handed to the worker."""

import asyncio
import sys
from collections.abc import Callable, Iterator
from importlib.metadata import version
from pathlib import Path
from typing import Any

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol, lsp_method
from pygls.uris import to_fs_path

from houserules.diagnostics import Code, RulesError
from houserules.lsp import answers
from houserules.lsp.documents import Document
from houserules.lsp.problems import diagnostic
from houserules.lsp.reviews import Review
from houserules.lsp.worker import Worker
from houserules.lsp.workspace import Workspace
from houserules.store import Store, digest

_Answer = Callable[[Workspace, Document, Any], object]

_REQUESTS: list[tuple[str, _Answer, object]] = [
    (
        types.TEXT_DOCUMENT_COMPLETION,
        answers.completion,
        types.CompletionOptions(trigger_characters=["/", '"']),
    ),
    (types.TEXT_DOCUMENT_HOVER, answers.hover, None),
    (types.TEXT_DOCUMENT_DEFINITION, answers.definition, None),
    (
        types.TEXT_DOCUMENT_CODE_ACTION,
        answers.code_action,
        types.CodeActionOptions(code_action_kinds=[types.CodeActionKind.QuickFix]),
    ),
    (types.TEXT_DOCUMENT_DOCUMENT_SYMBOL, answers.document_symbol, None),
    (types.TEXT_DOCUMENT_FORMATTING, answers.formatting, None),
]


def serve(store: Store) -> None:
    """Speaks on standard input and output until the editor says `exit`, or goes away."""
    # A message passes several threads, and would wait 5 ms for the busy worker at each.
    sys.setswitchinterval(0.001)
    _Session(store).server.start_io()


class _Protocol(LanguageServerProtocol):
    @lsp_method(types.TEXT_DOCUMENT_DID_CHANGE)
    def lsp_text_document__did_change(self, params: Any) -> Iterator[Any]:
        """pygls would fit the edit to its own copy, in which a form feed ends a line."""
        yield self.fm.features[types.TEXT_DOCUMENT_DID_CHANGE], (params,), None


class _Session:
    def __init__(self, store: Store) -> None:
        self.server = LanguageServer("houserules", version("aa-houserules"), protocol_cls=_Protocol)
        self._workspace = Workspace(store, self._publish)
        self._worker = Worker(self._workspace)
        for method, answer, options in _REQUESTS:
            self.server.feature(method, options)(self._request(answer))
        notes: dict[str, Callable[[Any], None]] = {
            types.TEXT_DOCUMENT_DID_OPEN: self._opened,
            types.TEXT_DOCUMENT_DID_CHANGE: self._changed,
            types.TEXT_DOCUMENT_DID_CLOSE: self._closed,
            types.TEXT_DOCUMENT_DID_SAVE: self._saved,
            types.WORKSPACE_DID_CHANGE_WATCHED_FILES: self._changed_on_disk,
        }
        for method, note in notes.items():
            self.server.feature(method)(self._notification(note))

    # On the event loop

    def _request(self, answer: _Answer) -> Callable[[Any], Any]:
        async def handle(params: Any) -> object:
            return await asyncio.wrap_future(self._worker.submit(lambda: self._ask(answer, params)))

        return handle

    def _notification(self, note: Callable[[Any], None]) -> Callable[[Any], None]:
        def handle(params: Any) -> None:
            self._loop = asyncio.get_running_loop()
            self._worker.submit(lambda: note(params))

        return handle

    # On the worker's thread

    def _ask(self, answer: _Answer, params: Any) -> object:
        """Text that cannot be read gets no answer: its errors are on the screen already."""
        document = self._workspace.document(params.text_document.uri)
        try:
            with self._workspace.as_edited():
                return document and answer(self._workspace, document, params)
        except RulesError as error:
            for finding in (it for it in error.findings if it.code is Code.INTERNAL):
                message = types.ShowMessageParams(types.MessageType.Warning, str(finding))
                self._loop.call_soon_threadsafe(self.server.window_show_message, message)
            return None

    def _opened(self, params: types.DidOpenTextDocumentParams) -> None:
        item, counting = params.text_document, self.server.workspace.position_encoding
        counting = str(getattr(counting, "value", counting))
        self._workspace.put(
            Document(item.uri, self._path(item.uri), item.text, item.version, counting)
        )

    def _changed(self, params: types.DidChangeTextDocumentParams) -> None:
        if document := self._workspace.document(params.text_document.uri):
            for change in params.content_changes:
                document = document.changed(change, params.text_document.version)
            self._workspace.put(document)

    def _closed(self, params: types.DidCloseTextDocumentParams) -> None:
        self._workspace.close(params.text_document.uri)

    def _saved(self, params: types.DidSaveTextDocumentParams) -> None:
        self._workspace.touch(self._path(params.text_document.uri))

    def _changed_on_disk(self, params: types.DidChangeWatchedFilesParams) -> None:
        for change in params.changes:
            self._workspace.touch(self._path(change.uri))

    def _path(self, uri: str) -> Path:
        """Text that is not a file yet is taken to be in the folder that is open."""
        root = Path(self.server.workspace.root_path or "")
        return Path(to_fs_path(uri) or root / f"untitled-{digest(uri)[:8]}").absolute()

    def _publish(self, review: Review) -> None:
        found = [diagnostic(review, it) for it in review.findings]
        params = types.PublishDiagnosticsParams(review.document.uri, found, review.document.version)
        self._loop.call_soon_threadsafe(self.server.text_document_publish_diagnostics, params)
