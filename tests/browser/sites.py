"""Servers whose scripts and styles are joined, and which Chromium fetches once."""

from contextlib import ExitStack, contextmanager
from mimetypes import guess_type
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.responses import Response

from tests.browser.joining import joined_files
from tests.serving import serving
from turnwright.packs.pictures import gallery
from turnwright.play.branding import COLOURS
from turnwright.server.listening import PortTaken

# A folder in which the pages load each of their files by itself.
AS_SHIPPED = "/as-shipped"
_LASTING = {"Cache-Control": "max-age=3600"}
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
        path = scope.get("path", "")

        async def send_lasting(message):
            if message.get("status") == 200:
                MutableHeaders(scope=message).update(_LASTING)
            await send(message)

        if path.startswith(f"{AS_SHIPPED}/"):
            scope = scope | {"path": path.removeprefix(AS_SHIPPED)}
        elif path in joined_files():
            file = Response(joined_files()[path], headers=_LASTING, media_type=guess_type(path)[0])
            await file(scope, receive, send)
            return
        # The colours and the list of pictures are each pack's own.
        lasts = path.endswith((".js", ".css")) and not path.endswith((COLOURS, gallery.LIST))
        await app(scope, receive, send_lasting if lasts else send)

    return answer
