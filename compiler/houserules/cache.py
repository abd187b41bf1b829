"""Where the command line and the Python API keep compiled files."""

import os
from pathlib import Path

import platformdirs

from houserules.store import Store


def cache() -> Store:
    folder = os.environ.get("HOUSERULES_CACHE")
    return Store(Path(folder) if folder else platformdirs.user_cache_path("houserules"))
