"""What every request must pass, and the headers that every answer carries."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from turnwright.core.text import Text
from turnwright.server.errors import ApiError, error_response

MAX_BODY_BYTES = 256 * 1024

_ANSWER_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    # An upgrade must never leave a browser with a mix of old and new modules.
    "Cache-Control": "no-cache",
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


class BodyTooLarge(ApiError):
    status = 413
    template = Text("The body is over {limit} bytes.", "请求正文超过了 {limit} 字节。")


class Guards:
    """Keeps other sites' pages, and oversized bodies, away from the routes."""

    def __init__(self, app: ASGIApp, host: str) -> None:
        self._app = app
        self._names = {"localhost", host.lower()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_ANSWER_HEADERS)
            await send(message)

        try:
            self._check_sender(Headers(scope=scope))
            receive = await _read_within_limit(receive)
        except ApiError as error:
            await error_response(error)(scope, receive, send_with_headers)
        else:
            await self._app(scope, receive, send_with_headers)

    def _check_sender(self, headers: Headers) -> None:
        host = headers.get("host", "").lower()
        if not self._answers_to(host):
            raise UnknownHost
        origin = headers.get("origin")
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            raise ForeignOrigin

    def _answers_to(self, host: str) -> bool:
        # Another site can point its own name at this machine, but cannot own a numeric address.
        try:
            name = urlsplit(f"//{host}").hostname or ""
            if name not in self._names:
                ip_address(name)
        except ValueError:
            return False
        return True


async def _read_within_limit(receive: Receive) -> Receive:
    """Counts the bytes as they come, since a chunked body states no length."""
    body = bytearray()
    while True:
        message = await receive()
        body += message.get("body", b"")
        if len(body) > MAX_BODY_BYTES:
            raise BodyTooLarge(limit=MAX_BODY_BYTES)
        if not message.get("more_body"):
            break
    unread = [{**message, "body": bytes(body)}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay
