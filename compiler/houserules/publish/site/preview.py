"""A site on this machine only, whose open pages follow each new build or show why it failed."""

from functools import partial
from html import escape
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from uuid import uuid4

from houserules.diagnostics import Code, fault

_LOOPBACK = "127.0.0.1"
_STAMP = "/.build"
_RELOADER = """<script>
setInterval(() => fetch("%s").then(it => it.text()).then(it => it == "%s" || location.reload())
  .catch(() => {}), 500)
</script>"""
_BANNER = """<pre id="build-errors" role="alert"
style="position: fixed; inset: auto 0 0; z-index: 9;
max-height: 60vh; overflow: auto; margin: 0; padding: 1em; border-top: 4px solid #e0523c;
background: #2b1210; color: #fff; font: 14px/1.4 monospace; white-space: pre-wrap">%s</pre>"""
_BLANK = '<!doctype html><meta charset="utf-8"><title>houserules</title><body>%s</body>'


class Preview(ThreadingHTTPServer):
    def __init__(self, site: Path, port: int) -> None:
        self.stamp, self.errors = "", ""
        try:
            super().__init__((_LOOPBACK, port), partial(_Visit, directory=str(site)))
        except OSError as error:
            message = f"Port {port} cannot be used: {error.strerror}."
            raise fault(Code.FILE, message, hint="Choose another with --port.") from None

    @property
    def address(self) -> str:
        return f"http://{_LOOPBACK}:{self.server_port}/"

    def show(self, errors: str = "") -> None:
        """Open pages load again, with these errors over them."""
        self.errors, self.stamp = errors, uuid4().hex

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser hangs up whenever a page is left, which is no news to the author."""


class _Visit(SimpleHTTPRequestHandler):
    server: Preview

    def do_GET(self) -> None:
        address, stamp = urlsplit(self.path).path, self.server.stamp
        if address == _STAMP:
            self._answer(stamp, HTTPStatus.OK)
        elif address.endswith(("/", ".html")):
            self._page(Path(self.translate_path(address)), stamp)
        else:
            super().do_GET()

    def _page(self, path: Path, stamp: str) -> None:
        try:
            page = (path / "index.html" if path.is_dir() else path).read_text("utf-8")
            status = HTTPStatus.OK
        except (OSError, ValueError):
            page, status = _BLANK % 'No such page. <a href="/">Home</a>', HTTPStatus.NOT_FOUND
        banner = _BANNER % escape(self.server.errors) if self.server.errors else ""
        before, end, after = page.rpartition("</body>")
        self._answer(before + banner + _RELOADER % (_STAMP, stamp) + end + after, status)

    def _answer(self, text: str, status: HTTPStatus) -> None:
        content = text.encode(errors="replace")
        self.send_response(status)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass
