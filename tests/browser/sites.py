"""Servers whose scripts and styles Chromium fetches once. A page loads dozens of them."""

from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders

from tests.serving import serving
from turnwright.server.listening import PortTaken

_left_ports = []


@contextmanager
def serving_pages(app):
    """Takes an earlier server's port if it can, as a browser's cache goes by the address."""
    app = _with_lasting_files(app)
    with ExitStack() as server:
        try:
            address = server.enter_context(serving(app, _left_ports.pop() if _left_ports else 0))
        except PortTaken:
            address = server.enter_context(serving(app))
        yield address
    _left_ports.append(urlsplit(address).port)


def _with_lasting_files(app):
    async def answer(scope, receive, send):
        async def send_lasting(message):
            if message.get("status") == 200:
                MutableHeaders(scope=message)["Cache-Control"] = "max-age=3600"
            await send(message)

        lasts = scope.get("path", "").endswith((".js", ".css"))
        await app(scope, receive, send_lasting if lasts else send)

    return answer
