"""Puts a game's identity into a page before it is sent, so that no other name is ever drawn."""

import json
import re
from collections.abc import Mapping
from html import escape
from typing import Final

from turnwright.packs.colours import palette
from turnwright.packs.identity import TURNWRIGHT, Identity
from turnwright.packs.pictures.gallery import FOLDER

COLOURS: Final = "shell/colours.css"
DESIGNERS_PAGES: Final = ("lab", "workbench")


def branded(files: Mapping[str, bytes], identity: Identity) -> dict[str, bytes]:
    """The same files, which are named by their paths under `web/`, and the game's colours."""
    pages = {
        path: branded_page(path, data.decode(), identity).encode()
        for path, data in files.items()
        if path.endswith(".html")
    }
    return {**files, **pages, COLOURS: colour_sheet(identity).encode()}


def colour_sheet(identity: Identity) -> str:
    """Its selector outweighs the `:root` of each game's own sheet."""
    lines = (f"  {name}: {colour};\n" for name, colour in palette(identity["colours"]).items())
    return f"html:root {{\n{''.join(lines)}}}\n"


def branded_page(path: str, page: str, identity: Identity) -> str:
    if identity == TURNWRIGHT:
        return page
    home = "../" * path.count("/")
    data = escape(json.dumps(identity, ensure_ascii=False))
    added = [f'<meta name="identity" content="{data}">']
    if tagline := identity["tagline"]:
        added.append(f'<meta name="description" content="{escape(tagline["en"])}">')
    if identity["title"] != TURNWRIGHT["title"]:
        title = identity["title"]
        page = _with(page, "<title>", "</title>", title["en"])
        needs_script = f"{title['en']} needs JavaScript. {title['zh']} 需要启用 JavaScript。"
        page = _with(page, "<noscript>", "</noscript>", needs_script)
    if cover := identity["cover"]:
        page = _with(page, '<link rel="icon" href="', '"', f"{home}{FOLDER}/{cover}")
    # The designer's pages keep their looks, so that a poor choice of colours can still be mended.
    if identity["colours"] and path.partition("/")[0] not in DESIGNERS_PAGES:
        added.append(f'<link rel="stylesheet" href="{home}{COLOURS}">')
        if background := identity["colours"].get("background"):
            page = _with(page, '<meta name="theme-color" content="', '"', background)
    return page.replace("</title>", "\n    ".join(["</title>", *added]), 1)


def _with(page: str, start: str, end: str, text: str) -> str:
    """`text` takes the place of what lies between `start` and `end`."""
    between = f"(?<={re.escape(start)}).*?(?={re.escape(end)})"
    return re.sub(between, lambda _: escape(text), page, count=1)
