"""How much one request, and one sender, may ask of the server."""

import re
import time
from collections import OrderedDict
from collections.abc import Callable
from itertools import accumulate

from turnwright.core.text import Text
from turnwright.packs.pictures.limits import MAX_BYTES as MAX_PICTURE_BYTES
from turnwright.packs.text_files import MAX_FILE_BYTES
from turnwright.play.directory import all_routes
from turnwright.play.errors import ApiError
from turnwright.play.replay_previews import debrief_replay, preview_replay
from turnwright.play.replays import check_replay
from turnwright.play.save_files import import_save
from turnwright.records.replay.format import MAX_CONTENT_LENGTH
from turnwright.records.replay.limits import MAX_REPLAY_BYTES
from turnwright.server.route_sets import RouteSet
from turnwright.store import carried

MAX_BODY_BYTES = 256 * 1024
MAX_NESTING = 32
REQUESTS_A_SECOND = 2_000
MAX_WAITING = 200

# These take a file's bytes, and its reader checks the nesting, away from the event loop.
RAW_FILES = RouteSet(
    check_replay, import_save, "POST /internal/workbench/sheet", "POST /internal/workbench/picture"
)
LARGE_BODIES = {
    RouteSet(check_replay): MAX_REPLAY_BYTES,
    RouteSet(import_save): carried.MAX_FILE_BYTES,
    RouteSet(preview_replay, debrief_replay): 3 * MAX_CONTENT_LENGTH + MAX_BODY_BYTES,
    RouteSet("POST /internal/workbench/save"): 2 * MAX_BODY_BYTES,  # with what each field was
    RouteSet("POST /internal/workbench/sheet"): MAX_FILE_BYTES,
    RouteSet("POST /internal/workbench/picture"): MAX_PICTURE_BYTES + 1,  # to say why not
}

LONG_WORK = RouteSet(
    *(route for route in all_routes() if route.long),
    "POST /internal/lab/replays",
    "GET /internal/workbench/sheet",
    "POST /internal/workbench/sheet",
    "POST /internal/workbench/scenarios",
)

_REMEMBERED_SENDERS = 4_096
_ESCAPE = re.compile(rb"\\.", re.DOTALL)
_STEP_OF_BRACKET = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_NOT_BRACKETS = bytes(byte for byte in range(256) if byte not in _STEP_OF_BRACKET)


class BodyTooLarge(ApiError):
    status = 413
    template = Text("The body is over {limit} bytes.", "请求正文超过了 {limit} 字节。")


class NestedTooDeep(ApiError):
    template = Text("The body is nested over {limit} deep.", "请求正文的嵌套超过了 {limit} 层。")


class TooManyRequests(ApiError):
    status = 429
    template = Text(
        "That is over {limit} requests a second. Wait a moment, then try again.",
        "请求超过了每秒 {limit} 次，请稍后再试。",
    )


class ServerBusy(ApiError):
    status = 429
    template = Text(
        "The server has too much long work waiting. Wait a moment, then try again.",
        "服务器上排队的耗时任务太多了，请稍后再试。",
    )


def body_limit(method: str, path: str) -> int:
    larger = (most for routes, most in LARGE_BODIES.items() if routes.holds(method, path))
    return next(larger, MAX_BODY_BYTES)


def check_nesting(body: bytes) -> None:
    """Counts brackets outside strings, before a parser can run out of stack on them."""
    outside_strings = b"".join(_ESCAPE.sub(b"", body).split(b'"')[::2])
    steps = map(_STEP_OF_BRACKET.__getitem__, outside_strings.translate(None, _NOT_BRACKETS))
    if max(accumulate(steps), default=0) > MAX_NESTING:
        raise NestedTooDeep(limit=MAX_NESTING)


class RateLimit:
    """A token bucket for each address, which holds two seconds' worth."""

    def __init__(self, a_second: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate = a_second
        self._clock = clock
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def count(self, address: str) -> None:
        now, full = self._clock(), 2.0 * self._rate
        left, then = self._buckets.get(address, (full, now))
        left = min(full, left + (now - then) * self._rate)
        if left < 1:
            raise TooManyRequests(limit=self._rate)
        self._buckets[address] = (left - 1, now)
        self._buckets.move_to_end(address)
        if len(self._buckets) > _REMEMBERED_SENDERS:
            self._buckets.popitem(last=False)
