"""What every request must pass, and the headers that every answer carries."""

from contextlib import AsyncExitStack
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from turnwright.core.text import Text
from turnwright.play.errors import ApiError
from turnwright.publish.policy import PAGE_POLICY
from turnwright.server import limits
from turnwright.server.access import Access, least_role
from turnwright.server.errors import error_response
from turnwright.server.lanes import Lanes
from turnwright.server.route_sets import is_api

_ANSWER_HEADERS = {
    "Content-Security-Policy": f"{PAGE_POLICY}; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


class UnknownHost(ApiError):
    status = 403
    template = Text(
        "This server does not answer to that name. Use its numeric address, or localhost.",
        "服务器不接受这个主机名，请改用 IP 地址或 localhost。",
    )


class ForeignOrigin(ApiError):
    status = 403
    template = Text(
        "Pages of other sites may not use this server.", "其他网站的页面不能使用本服务器。"
    )


class Guards:
    """Keeps other sites' pages, guests and oversized requests away from the routes."""

    def __init__(self, app: ASGIApp, host: str, access: Access) -> None:
        self._app = app
        self._names = {"localhost", host.lower()}
        self._access = access
        self._rate = limits.RateLimit(limits.REQUESTS_A_SECOND)
        self._lanes = Lanes()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
        elif scope["type"] == "http":
            await self._answer(scope, receive, send)
        else:
            # No route is a WebSocket, and one would pass none of the checks below.
            await send({"type": "websocket.close"})

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        method, path = scope["method"], scope["path"]
        # Answers hold secrets; and an upgrade must not leave a mix of old and new modules.
        caching = "no-store" if is_api(path) else "no-cache"
        held = AsyncExitStack()

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_ANSWER_HEADERS)
                headers.setdefault("Cache-Control", caching)
                # The work is done, and a slow reader must not keep its lane.
                await held.aclose()
            await send(message)

        async with held:
            try:
                self._check_sender(scope)
                body = await _read_within_limits(scope, receive)
                if body is None:
                    return
                lanes = self._lanes.lanes_of(_player(scope), method, path, body)
                for lane in lanes:
                    await held.enter_async_context(self._lanes.entered(lane))
                # A page drops its request for odds whenever a piece is moved.
                if lanes and await Request(scope, receive).is_disconnected():
                    return
            except ApiError as error:
                await error_response(error)(scope, receive, send_with_headers)
            else:
                await self._app(scope, _replaying(body, receive), send_with_headers)

    def _check_sender(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if not self._answers_to(host):
            raise UnknownHost
        origin = headers.get("origin")
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            raise ForeignOrigin
        # An image or a script on another site's page asks with no Origin.
        elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if elsewhere and is_api(scope["path"]):
            raise ForeignOrigin
        self._rate.count(_address(scope))
        self._access.admit(headers, least_role(scope["method"], scope["path"]))

    def _answers_to(self, host: str) -> bool:
        # Another site can point its own name at this machine, but cannot own a numeric address.
        try:
            name = urlsplit(f"//{host}").hostname or ""
            if name not in self._names:
                ip_address(name)
        except ValueError:
            return False
        return True


def _address(scope: Scope) -> str:
    return str((scope.get("client") or [""])[0])


def _player(scope: Scope) -> str:
    """A game's token tells apart those who share an address."""
    return f"{_address(scope)} {Headers(scope=scope).get('authorization', '')}"


async def _read_within_limits(scope: Scope, receive: Receive) -> bytes | None:
    """None if the sender left. Counts bytes as they come, as a chunked body states no length."""
    limit = limits.body_limit(scope["method"], scope["path"])
    stated = Headers(scope=scope).get("content-length", "")
    if stated.isdecimal() and float(stated) > limit:
        raise limits.BodyTooLarge(limit=limit)
    body = bytearray()
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            return None
        body += message.get("body", b"")
        if len(body) > limit:
            raise limits.BodyTooLarge(limit=limit)
        if not message.get("more_body"):
            break
    if not limits.RAW_FILES.holds(scope["method"], scope["path"]):
        limits.check_nesting(bytes(body))
    return bytes(body)


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay
