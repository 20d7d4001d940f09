"""The pages of a site: which it has, and where they differ from the server's."""

import posixpath
import re
from collections.abc import Sequence
from pathlib import Path

from turnwright.packs.games import GAMES
from turnwright.play.branding import DESIGNERS_PAGES
from turnwright.publish.inventory import Files
from turnwright.publish.licences import licences_page
from turnwright.publish.policy import SITE_POLICY

_WEB = Path(__file__).parents[1] / "web"
_CHARSET = '<meta charset="utf-8">'
_RELATIVE_ADDRESS = re.compile(r'\b(href|src)="(?![a-z]+:|#)([^"]*)"')


def players_files(games: Sequence[str]) -> Files:
    """By their paths under `web/`. A game has its folder, and a module in `replay/`."""
    left_out = {*DESIGNERS_PAGES, *GAMES} - {*games}
    paths = (path.relative_to(_WEB) for path in sorted(_WEB.rglob("*")) if path.is_file())
    return {
        path.as_posix(): (_WEB / path).read_bytes()
        for path in paths
        if path.as_posix().removeprefix("replay/").removesuffix(".js").split("/")[0] not in left_out
        and path.suffix != ".ts"
        and not path.name.startswith(".")
    }


def for_static_hosts(files: Files, games: Sequence[str], runtime: Path) -> Files:
    """With one game, `index.html` is that game's page, and the home page moves aside."""
    pages = {path: data.decode() for path, data in files.items() if path.endswith(".html")}
    home = "index.html" if len(games) > 1 else "home/index.html"
    if len(games) == 1:
        pages[home] = _moved(pages["index.html"], "..")
        pages["index.html"] = _moved(pages[f"{games[0]}/index.html"], games[0])
    pages["licences/index.html"] = licences_page(runtime, home).decode()
    # A static host sends no headers of ours. `home` is for shell/addresses.js.
    head = (
        f'{_CHARSET}\n    <meta http-equiv="Content-Security-Policy" content="{SITE_POLICY}">'
        f'\n    <meta name="referrer" content="same-origin">'
        f'\n    <meta name="home" content="{home}">'
    )
    return files | {path: page.replace(_CHARSET, head, 1).encode() for path, page in pages.items()}


def _moved(page: str, way_back: str) -> str:
    """`way_back` leads from the page's new folder to its old one."""
    return _RELATIVE_ADDRESS.sub(
        lambda found: f'{found[1]}="{posixpath.normpath(posixpath.join(way_back, found[2]))}"', page
    )
