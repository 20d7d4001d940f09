"""`turnwright serve`"""

from pathlib import Path
from typing import Annotated

import typer

from turnwright.cli.help import described, worded
from turnwright.cli.options import Lang, Pack
from turnwright.cli.terminal import terminal

Host = Annotated[str, typer.Option(help=worded("The address to listen on.", "监听的地址。"))]
Port = Annotated[
    int | None,
    typer.Option(
        min=0,
        max=65535,
        help=worded("The port; by default a free one.", "端口，默认自动选一个空闲的。"),
    ),
]
Data = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        file_okay=False,
        help=worded(
            "Where games are saved; by default your own data folder.",
            "存档所在的文件夹，默认是你的用户数据文件夹。",
        ),
    ),
]
NoBrowser = Annotated[
    bool, typer.Option("--no-browser", help=worded("Do not open the browser.", "不打开浏览器。"))
]


@described("启动游戏服务器，并在浏览器里打开。")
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

    server.serve(host, port, pack, not no_browser, terminal.language, data)
