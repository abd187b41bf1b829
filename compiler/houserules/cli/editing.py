"""`lsp`."""

import click

from houserules.cache import cache


@click.command("lsp")
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # Some editors pass it.
def language_server() -> None:
    """Run the language server, for an editor to talk to."""
    from houserules.lsp.server import serve  # Not for `--help`, which would be slow.

    serve(cache())
