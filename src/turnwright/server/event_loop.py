"""An event loop that outlives a dropped connection on Windows.

There, asyncio closes the listening socket if a client leaves while it is being accepted
(https://github.com/python/cpython/issues/93821). The selector loop does not, but fails past 512
sockets. So this keeps the usual loop, and does the accepting itself.
"""

import asyncio
import socket
import sys
from collections.abc import Callable
from typing import Any

# ERROR_NETNAME_DELETED, ERROR_SEM_TIMEOUT and ERROR_CONNECTION_ABORTED
_CLIENT_LEFT = (64, 121, 1236)
_SECONDS_AFTER_TROUBLE = 0.1


class KeepsAccepting(asyncio.BaseEventLoop):
    async def create_server(  # type: ignore[override]
        self,
        protocol_factory: Callable[[], asyncio.Protocol],
        *,
        sock: socket.socket,
        backlog: int,
        ssl: None,
    ) -> "_Acceptor":
        """Takes only what uvicorn gives for a socket that is open already."""
        sock.setblocking(False)
        sock.listen(backlog)
        return _Acceptor(self, sock, protocol_factory)

    def default_exception_handler(self, context: dict[str, Any]) -> None:
        # asyncio would print a traceback for each phone that is locked or tab that is closed.
        if not _client_left(context.get("exception")):
            super().default_exception_handler(context)


class _Acceptor:
    def __init__(
        self,
        loop: asyncio.AbstractEventLoop,
        listener: socket.socket,
        protocol_factory: Callable[[], asyncio.Protocol],
    ) -> None:
        self.sockets = [listener]
        self._task = loop.create_task(_accept_all(listener, protocol_factory))

    def close(self) -> None:
        self._task.cancel()

    async def wait_closed(self) -> None:
        await asyncio.wait([self._task])


async def _accept_all(
    listener: socket.socket, protocol_factory: Callable[[], asyncio.Protocol]
) -> None:
    loop = asyncio.get_running_loop()
    while True:
        connection = None
        try:
            connection, _ = await loop.sock_accept(listener)
            await loop.connect_accepted_socket(protocol_factory, connection)
        except OSError as error:
            if connection is not None:
                connection.close()
            loop.call_exception_handler({"message": "Accept failed", "exception": error})
            await asyncio.sleep(0 if _client_left(error) else _SECONDS_AFTER_TROUBLE)


def _client_left(error: BaseException | None) -> bool:
    return isinstance(error, ConnectionError) or getattr(error, "winerror", None) in _CLIENT_LEFT


if sys.platform == "win32":

    class _WindowsLoop(KeepsAccepting, asyncio.ProactorEventLoop):
        pass

    new_loop = _WindowsLoop
else:
    new_loop = asyncio.new_event_loop
