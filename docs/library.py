"""MkDocs hooks: the manual gets the shipped house rules as a site of their own, under library/."""

import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError

from houserules.resolve import files


@cache
def _library() -> TemporaryDirectory[str]:
    """It is built once, however often `mkdocs serve` builds the manual."""
    folder = TemporaryDirectory(prefix="houserules-library-")
    sets = [name for name, path in files.shipped().items() if path.parent.name == "house"]
    command = [sys.executable, "-m", "houserules", "site", *sets, "--output", folder.name]
    run = subprocess.run(command, capture_output=True, text=True)
    if run.returncode:
        raise PluginError(f"The library cannot be built:\n{run.stderr}")
    return folder


def on_post_build(config: MkDocsConfig) -> None:
    shutil.copytree(_library().name, Path(config.site_dir, "library"), dirs_exist_ok=True)
    Path(config.site_dir, ".nojekyll").touch()
