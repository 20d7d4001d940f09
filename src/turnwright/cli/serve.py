"""`turnwright serve`"""

from pathlib import Path
from typing import Annotated

import typer

from turnwright.cli.options import Lang, Pack
from turnwright.cli.terminal import terminal

Host = Annotated[str, typer.Option(help="The address to listen on.")]
Port = Annotated[
    int | None, typer.Option(min=0, max=65535, help="The port; by default a free one.")
]
Data = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR", file_okay=False, help="The data folder. This version stores nothing in it."
    ),
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open the browser.")]


def serve(
    host: Host = "127.0.0.1",
    port: Port = None,
    data: Data = None,
    no_browser: NoBrowser = False,
    pack: Pack = None,
    _lang: Lang = None,
) -> None:
    """Serve the games, and open them in the browser."""
    from turnwright import server

    server.serve(host, port, pack, not no_browser, terminal.language)
