"""The ids and numbers of a team code, as bytes."""

from __future__ import annotations

from typing import Final
from zlib import crc32

from turnwright.autochess.run.errors import BadTeamCode
from turnwright.core.text import Text

DAMAGED: Final = Text(
    "This team code is cut short or mistyped. Copy the whole of it again.",
    "队伍码不完整或有错字，请重新完整复制。",
)
UNKNOWN: Final = Text(
    "This team has a piece, a card, a relic, a star or growth that the content here lacks. "
    "It needs the game or pack that it was made with, in the same version.",
    "这支队伍用到了当前内容里没有的棋子、卡牌、遗物、星级或成长。它需要制作时所用的游戏或内容包，版本也要相同。",
)
_AMBIGUOUS: Final = Text(
    "Team codes cannot tell these ids apart: {ids}. Change one of them.",
    "队伍码无法区分这些 id：{ids}。请修改其中一个。",
)
_MORE: Final = 0x80
_MAX_NUMBER_BYTES: Final = 4

# Ids by their tag.
Known = dict[bytes, list[str]]


def by_tag(ids: list[str]) -> Known:
    known: Known = {}
    for key in ids:
        known.setdefault(_tag(key), []).append(key)
    return known


def _tag(key: str) -> bytes:
    """Made from the id alone, so adding or reordering content leaves old codes as they were."""
    return crc32(key.encode()).to_bytes(4, "big")[1:]


class Writer:
    def __init__(self) -> None:
        self.data = b""
        self._named: list[str] = []

    def byte(self, value: int) -> None:
        self.data += bytes([value])

    def number(self, value: int) -> None:
        """7 bits to a byte, the lowest first."""
        while value >= _MORE:
            self.byte(value % _MORE + _MORE)
            value //= _MORE
        self.byte(value)

    def signed(self, value: int) -> None:
        self.number(2 * value if value >= 0 else -2 * value - 1)

    def chunk(self, data: bytes) -> None:
        self.number(len(data))
        self.data += data

    def id(self, key: str) -> None:
        self.data += _tag(key)

    def ids(self, keys: tuple[str, ...]) -> None:
        self.byte(len(keys))
        for key in keys:
            self.id(key)

    def name(self, key: str) -> None:
        """An id that may come often: 0 and its tag at first, and then which of those it was."""
        if key in self._named:
            self.number(self._named.index(key) + 1)
        else:
            self._named.append(key)
            self.number(0)
            self.id(key)


class Reader:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._next = 0
        self._named: list[bytes] = []

    def taken(self) -> int:
        return self._next

    def byte(self) -> int:
        return self._take(1)[0]

    def number(self) -> int:
        value = 0
        for place in range(_MAX_NUMBER_BYTES):
            part = self.byte()
            value += (part % _MORE) << (7 * place)
            if part < _MORE:
                return value
        raise BadTeamCode(reason=DAMAGED)

    def signed(self) -> int:
        value = self.number()
        return value // 2 if value % 2 == 0 else -(value + 1) // 2

    def chunk(self) -> bytes:
        return self._take(self.number())

    def id(self, known: Known) -> str:
        return _only(known, self._take(3))

    def ids(self, known: Known, most: int) -> tuple[str, ...]:
        count = self.byte()
        if count > most:
            raise BadTeamCode(reason=DAMAGED)
        return tuple([self.id(known) for _ in range(count)])

    def name(self, known: Known) -> str:
        which = self.number()
        if which > len(self._named):
            raise BadTeamCode(reason=DAMAGED)
        if which == 0:
            self._named.append(self._take(3))
        return _only(known, self._named[which - 1])

    def _take(self, count: int) -> bytes:
        self._next += count
        if self._next > len(self._data):
            raise BadTeamCode(reason=DAMAGED)
        return self._data[self._next - count : self._next]


def _only(known: Known, tag: bytes) -> str:
    matches = known.get(tag, [])
    if len(matches) != 1:
        raise BadTeamCode(reason=_AMBIGUOUS.fill(ids=", ".join(matches)) if matches else UNKNOWN)
    return matches[0]
