"""Most of a view is as it was in the last, so a page is not sent again the parts that it holds.

It lists their tags in `HELD_HEADER`, and `web/shell/answers.js` puts them back. Any other client
gets plain JSON.
"""

from collections.abc import Iterable
from hashlib import blake2b
from typing import Final

from pydantic_core import to_json

HELD_HEADER: Final = "X-Held-Parts"

Held = frozenset[bytes] | None


def held_parts(header: str | None) -> Held:
    return None if header is None else frozenset(header.encode(errors="replace").split())


class Part:
    """`setting` is whatever else decides how a page shows it."""

    def __init__(self, json: bytes, setting: str = "") -> None:
        self._json = json
        self._tag = blake2b(json + setting.encode(), digest_size=8).hexdigest().encode()

    def sent_to(self, held: Held) -> bytes:
        if held is None:
            return self._json
        if self._tag in held:
            return b'{"\\t":"%b"}' % self._tag
        return b'{"\\t":"%b","is":%b}' % (self._tag, self._json)


def json_list(members: Iterable[bytes]) -> bytes:
    return b"[%b]" % b",".join(members)


def json_object(plain: object, **encoded: bytes) -> bytes:
    """`plain` is a mapping with at least one key, or the JSON of one."""
    start = plain if isinstance(plain, bytes) else to_json(plain)
    more = [b',"%b":%b' % (name.encode(), json) for name, json in encoded.items()]
    return b"".join([start[:-1], *more, b"}"])
