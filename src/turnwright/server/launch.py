"""Runs the site, with its workers, until it is told to stop."""

import asyncio
import gc
import signal
import socket
import sys
import webbrowser
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread, Timer
from types import FrameType

import uvicorn
from fastapi import FastAPI

from turnwright.core.text import Language, Text
from turnwright.packs.content import load_content
from turnwright.packs.pack_paths import Packs
from turnwright.packs.text_files import user_path
from turnwright.server.access import access_for
from turnwright.server.app import create_app
from turnwright.server.event_loop import new_loop
from turnwright.server.greeting import greet, tell
from turnwright.server.listening import listen
from turnwright.server.workers import Workers
from turnwright.store import default_folder

_OPEN_FILES = 10_240  # the most that every macOS allows
# By then the first page has loaded.
_SECONDS_TO_FIRST_WORKER = 1.0

_BROKEN_PACK = Text(
    "The pack has faults, so the last good content stays in use:",
    "内容包有错误，将继续使用上一份可用的内容：",
)


def serve(
    host: str = "127.0.0.1",
    port: int | None = None,
    pack: Packs = None,
    open_browser: bool = False,
    language: Language = "en",
    data_folder: Path | None = None,
) -> None:
    """Runs until interrupted. With no `port`, takes the first free one from 8000."""
    content = load_content(pack)
    with suppress(KeyboardInterrupt), listen(host, port) as listener, closing(Workers()) as workers:
        folder = default_folder() if data_folder is None else user_path(data_folder)
        access = access_for(host, folder)
        app = create_app(content, folder, host, access, pack, workers)
        app.state.live.on_faults = lambda error: tell(language, _BROKEN_PACK, error.text)
        app.state.live.refresh()
        address = greet(language, host, listener.getsockname()[1], access)
        if open_browser:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        warming = Timer(_SECONDS_TO_FIRST_WORKER, workers.warm_up)
        warming.daemon = True
        warming.start()
        _allow_many_connections()
        _favour_short_pauses()
        server_of(app, workers.close).run([listener])


def _favour_short_pauses() -> None:
    # A full collection walks every open game and stops them all. Games are freed by their
    # reference counts, so the young collections are enough for nearly everything.
    gc.freeze()
    gc.set_threshold(20_000, 1, 2_000)


def _allow_many_connections() -> None:
    """macOS starts a program with room for 256 open files, and each waiting page takes one."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        if 0 <= soft < most:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_stop: Callable[[], None]) -> None:
        super().__init__(config)
        self._on_stop = on_stop

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        with asyncio.Runner(loop_factory=new_loop) as runner:
            runner.run(self.serve(sockets))

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        # uvicorn takes a second Ctrl-C as leave to break off with a traceback. A stop is short.
        if sig == signal.SIGINT:
            self.should_exit = True
        else:
            super().handle_exit(sig, frame)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # First, since uvicorn waits for every open request.
        self._on_stop()
        await super().shutdown(sockets)


def server_of(app: FastAPI, on_stop: Callable[[], None] = lambda: None) -> uvicorn.Server:
    # A page that waits for news keeps its request open, and must not hold up a stop.
    config = uvicorn.Config(
        app, log_level="warning", proxy_headers=False, timeout_graceful_shutdown=1
    )
    return _Server(config, on_stop)
