"""Servers whose scripts and styles Chromium fetches once. A page loads dozens of them."""

from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders

from tests.serving import serving
from turnwright.packs.pictures import gallery
from turnwright.play.branding import COLOURS
from turnwright.server.listening import PortTaken

_left_ports = []
_files = {}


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
    """A file that any server has sent is sent again from memory, to the next profile or port."""

    async def answer(scope, receive, send):
        path, messages = scope.get("path", ""), []

        async def keep(message):
            messages.append(message)

        # The colours and the list of pictures are each pack's own.
        if not path.endswith((".js", ".css")) or path[1:] in (COLOURS, gallery.LIST):
            await app(scope, receive, send)
            return
        if path not in _files:
            await app(scope, receive, keep)
            if messages[0]["status"] == 200:
                MutableHeaders(scope=messages[0])["Cache-Control"] = "max-age=3600"
                _files[path] = messages
        for message in _files.get(path, messages):
            await send(message)

    return answer
