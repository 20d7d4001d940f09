"""Puts a game's identity into a page before it is sent, so that no other name is ever drawn."""

import json
import re
from collections.abc import Mapping
from html import escape

from turnwright.packs.identity import TURNWRIGHT, Identity


def branded(files: Mapping[str, bytes], identity: Identity) -> dict[str, bytes]:
    """The same files, which are named by their paths under `web/`."""
    return {
        path: _page(data.decode(), identity).encode() if path.endswith(".html") else data
        for path, data in files.items()
    }


def _page(page: str, identity: Identity) -> str:
    if identity == TURNWRIGHT:
        return page
    data = escape(json.dumps(identity, ensure_ascii=False))
    title = escape(identity["title"]["en"])
    head = f'<title>{title}</title>\n    <meta name="identity" content="{data}">'
    return re.sub(r"<title>.*</title>", lambda _: head, page, count=1)
