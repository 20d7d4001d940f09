"""Finds a port, and runs the site on it."""

import errno
import gc
import socket
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread

import uvicorn
from fastapi import FastAPI

from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Language, Text
from turnwright.packs.content import load_content
from turnwright.packs.text_files import user_path
from turnwright.server.access import access_for
from turnwright.server.app import create_app
from turnwright.store import default_folder

USUAL_PORTS = range(8000, 8050)

_READY = Text(
    "Turnwright is at {address} (Ctrl-C stops it)",
    "Turnwright 已启动：{address} （按 Ctrl-C 停止）",
)
_OWNERS_LINK = Text(
    "The owner's link, which opens every save. Keep it to yourself: {link}",
    "主人链接（可以打开所有存档，请勿外传）：{link}",
)
_ANY_ADDRESS = Text(
    "To invite friends, open that link with this machine's network address in place of {name}.",
    "要邀请朋友，请把链接里的 {name} 换成本机的网络地址再打开。",
)
_BROKEN_PACK = Text(
    "The pack has faults, so the last good content stays in use:",
    "内容包有错误，将继续使用上一份可用的内容：",
)
_LOOPBACK_OF_WILDCARD = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}


class PortTaken(TurnwrightError):
    template = Text(
        "Port {port} is in use. Stop what is using it, or choose another with --port.",
        "端口 {port} 已被占用。请关闭占用它的程序，或用 --port 换一个端口。",
    )


class CannotListen(TurnwrightError):
    template = Text(
        "Cannot listen on {host}, port {port}: {cause}. Check --host and --port.",
        "无法监听 {host} 的端口 {port}：{cause}。请检查 --host 和 --port。",
    )


def serve(
    host: str = "127.0.0.1",
    port: int | None = None,
    pack: Path | None = None,
    open_browser: bool = False,
    language: Language = "en",
    data_folder: Path | None = None,
) -> None:
    """Runs until interrupted. With no `port`, takes the first free one from 8000."""
    content = load_content(pack)
    with listen(host, port) as listener, suppress(KeyboardInterrupt):
        folder = default_folder() if data_folder is None else user_path(data_folder)
        access = access_for(host, folder)
        app = create_app(content, folder, host, access, pack)
        app.state.live.on_faults = lambda error: print(
            _BROKEN_PACK.say(language), error.text.say(language), sep="\n", file=sys.stderr
        )
        app.state.live.refresh()
        address = _address(host, listener.getsockname()[1])
        news = [_READY.fill(address=address)]
        if access.owner_token is not None:
            address += f"#owner={access.owner_token}"
            news.append(_OWNERS_LINK.fill(link=address))
        if host in _LOOPBACK_OF_WILDCARD:
            news.append(_ANY_ADDRESS.fill(name=_LOOPBACK_OF_WILDCARD[host]))
        print(*(line.say(language) for line in news), sep="\n", file=sys.stderr, flush=True)
        if open_browser:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        _favour_short_pauses()
        server_of(app).run([listener])


def _favour_short_pauses() -> None:
    # A full collection walks every open game and stops them all. Games are freed by their
    # reference counts, so the young collections are enough for nearly everything.
    gc.freeze()
    gc.set_threshold(20_000, 1, 2_000)


def server_of(app: FastAPI) -> uvicorn.Server:
    # A page that waits for news keeps its request open, and must not hold up a stop.
    config = uvicorn.Config(
        app, log_level="warning", proxy_headers=False, timeout_graceful_shutdown=1
    )
    return uvicorn.Server(config)


def listen(host: str, port: int | None) -> socket.socket:
    if port is not None:
        return _bind(host, port)
    for usual in USUAL_PORTS:
        with suppress(PortTaken):
            return _bind(host, usual)
    return _bind(host, 0)


def _bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, OverflowError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise PortTaken(port=port) from error
        raise CannotListen(host=host, port=port, cause=error) from error
    # asyncio leaves this unset on a socket made this way, and each answer would wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _address(host: str, port: int) -> str:
    name = _LOOPBACK_OF_WILDCARD.get(host, host)
    return f"http://[{name}]:{port}/" if ":" in name else f"http://{name}:{port}/"
