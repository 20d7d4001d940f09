"""`turnwright publish` and `turnwright runtime`"""

import webbrowser
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from turnwright.cli.help import described, worded
from turnwright.cli.options import Json, Lang, Pack
from turnwright.cli.serve import NoBrowser
from turnwright.cli.terminal import terminal
from turnwright.core.text import Text
from turnwright.publish.progress import Progress

_PUBLISHED = Text(
    "Published {out}: {files} files, {megabytes:.1f} MB before compression.",
    "已发布到 {out}：{files} 个文件，压缩前 {megabytes:.1f} MB。",
)
_UPLOAD_ZIP = Text(
    "Upload it to a game portal as an HTML game, or unpack it on any static host.",
    "把它作为 HTML 游戏上传到游戏平台，或解压到任意静态托管服务。",
)
_UPLOAD_FOLDER = Text(
    "Upload the folder to any static host.", "把这个文件夹上传到任意静态托管服务。"
)
_TRY_IT = Text("To play it here first, add --preview.", "想先在本机试玩，请加上 --preview。")
_PREVIEWING = Text("Play it at {address} (Ctrl+C stops).", "在 {address} 试玩（按 Ctrl+C 停止）。")
_RUNTIME_IN = Text("The runtime is in {folder}.", "运行时位于 {folder}。")

Out = Annotated[
    Path,
    typer.Argument(
        metavar="OUT", help=worded("The folder or .zip to write.", "要写入的文件夹或 .zip 文件。")
    ),
]
Runtime = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        help=worded(
            "A folder that `turnwright runtime` filled. Nothing is downloaded.",
            "由 `turnwright runtime` 填充的文件夹，不会下载任何东西。",
        ),
    ),
]
Previewed = Annotated[
    bool,
    typer.Option(
        "--preview",
        help=worded("Then serve it, to this computer alone.", "随后在本机提供试玩。"),
    ),
]
Copy = Annotated[
    Path | None,
    typer.Argument(
        metavar="[DIR]",
        help=worded(
            "A folder to copy it to, for --runtime.", "复制到这个文件夹，供 --runtime 使用。"
        ),
    ),
]


@described("生成一个静态网站，玩家用浏览器就能玩，不需要服务器。")
def publish(
    out: Out,
    pack: Pack = None,
    runtime: Runtime = None,
    preview: Previewed = False,
    no_browser: NoBrowser = False,
    as_json: Json = False,
    _lang: Lang = None,
) -> None:
    """Write a static site that plays in a browser, with no server."""
    from turnwright.packs.content import load_content
    from turnwright.packs.text_files import user_path
    from turnwright.publish import output
    from turnwright.publish.naming import name_advice
    from turnwright.publish.preview import Preview

    out, content = user_path(out), load_content(pack)
    with _progress() as progress:
        files = output.publish(content, out, runtime and user_path(runtime), progress)
    if pack and (advice := name_advice(content.identity)):
        terminal.warn(advice)
    size = sum(map(len, files.values()))
    server = Preview(files, out.resolve().stem) if preview else None
    if as_json:
        written = {"out": str(out.absolute()), "files": len(files), "bytes": size}
        terminal.json({**written, "preview": server and server.address})
    else:
        terminal.say(_PUBLISHED.fill(out=out, files=len(files), megabytes=size / 1e6))
        terminal.say(_UPLOAD_ZIP if output.is_zip(out) else _UPLOAD_FOLDER)
        terminal.say(_PREVIEWING.fill(address=server.address) if server else _TRY_IT)
    if server:
        with suppress(KeyboardInterrupt), server:
            if not no_browser:
                Thread(target=webbrowser.open, args=(server.address,), daemon=True).start()
            server.serve_forever()


@described("下载发布所需的运行时，以便之后离线发布。")
def runtime(folder: Copy = None, as_json: Json = False, _lang: Lang = None) -> None:
    """Download the runtime that publishing needs, so that it can be done offline."""
    from turnwright.packs.text_files import user_path
    from turnwright.publish.runtime.folder import cached_runtime, copy_runtime

    with _progress() as progress:
        if folder is None:
            folder = cached_runtime(progress)
        else:
            copy_runtime(folder := user_path(folder), progress)
    if as_json:
        terminal.json({"folder": str(folder.absolute())})
    else:
        terminal.say(_RUNTIME_IN.fill(folder=folder))


@contextmanager
def _progress() -> Iterator[Progress]:
    """A bar for each step in turn."""
    gauges: dict[Text, Callable[[int, int], None]] = {}

    def show(step: Text, share: float | None) -> None:
        if step not in gauges:
            shown.close()
            gauges[step] = shown.enter_context(terminal.gauge(step))
        if share is not None:
            gauges[step](round(100 * share), 100)

    with ExitStack() as shown:
        yield show
