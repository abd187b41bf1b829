"""Where this program was installed from, so that a workflow can install the same."""

import json
from importlib import metadata
from urllib.parse import urlsplit

DISTRIBUTION = "aa-houserules"


def origin() -> str:
    """An address for pip, or nothing if it came from this computer's own disk (PEP 610)."""
    record = json.loads(metadata.distribution(DISTRIBUTION).read_text("direct_url.json") or "{}")
    url = urlsplit(record.get("url", ""))
    if url.scheme != "https":
        return ""
    # The workflow will be public, so a password or a token stays out of it.
    address = f"https://{url.netloc.rpartition('@')[2]}{url.path}"
    vcs = record.get("vcs_info")
    return f"{vcs['vcs']}+{address}@{vcs['commit_id']}" if vcs else address
