"""A team as a short code that survives being pasted into a chat.

Format 1 is `TW1-` and, in base32: the relics, the members, and a 2-byte checksum. An id is the low
3 bytes of its CRC-32, so adding, renaming or reordering content leaves old codes as they were.
A member is its piece, a byte for its stars and cell, and its two lists unless they are its own.
"""

from __future__ import annotations

import re
from base64 import b32decode, b32encode
from typing import Final
from unicodedata import normalize
from zlib import crc32

from turnwright.autochess.battle.board import LEFT, home_positions
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.limits import MAX_ENTRIES
from turnwright.autochess.lineup import Lineup, Member
from turnwright.autochess.run.errors import BadTeamCode
from turnwright.autochess.run.lineup import recipe_ids
from turnwright.core.text import Text

CODE_FORMAT: Final = 1
MAX_CODE_LENGTH: Final = 8000
MAX_RELICS: Final = 20

_OWN_LISTS: Final = 0x80
_DAMAGED: Final = Text(
    "This team code is cut short or mistyped. Copy the whole of it again.",
    "队伍码不完整或有错字，请重新完整复制。",
)
_NOT_A_CODE: Final = Text("A team code starts with TW1-.", "队伍码应以 TW1- 开头。")
_NEWER: Final = Text(
    "This team code has format {theirs}, and this Turnwright reads format {ours}. Update it.",
    "这个队伍码的格式是 {theirs}，当前版本只能读格式 {ours}，请先升级。",
)
_UNKNOWN: Final = Text(
    "This team has a piece, a card, a relic or a star that the content here lacks. "
    "Load the pack that it was made with.",
    "这支队伍用到了当前内容里没有的棋子、卡牌、遗物或星级，请加载制作它时用的内容包。",
)
_AMBIGUOUS: Final = Text(
    "Team codes cannot tell these ids apart: {ids}. Change one of them.",
    "队伍码无法区分这些 id：{ids}。请修改其中一个。",
)


def encode_team(catalog: Catalog, lineup: Lineup) -> str:
    data = _id_list(lineup.relics) + bytes([len(lineup.members)])
    for member in lineup.members:
        piece = catalog.pieces[member.piece]
        own = (recipe_ids(piece.actives), recipe_ids(piece.passives))
        unedited = own == (member.actives, member.passives)
        traits = (member.stars - 1) << 4 | home_positions(LEFT).index(member.at)
        data += _tag(member.piece) + bytes([traits | (_OWN_LISTS if unedited else 0)])
        if not unedited:
            data += _id_list(member.actives) + _id_list(member.passives)
    return f"TW{CODE_FORMAT}-" + b32encode(data + _checksum(data)).decode().rstrip("=")


def decode_team(catalog: Catalog, code: str) -> Lineup:
    """Letter case, full-width forms, spaces and line breaks make no difference."""
    reader = _Reader(_payload(code))
    relics = reader.ids(list(catalog.relics), MAX_RELICS)
    members = tuple([_member(catalog, reader) for _ in range(reader.byte())])
    if not reader.is_done() or not members or len({m.at for m in members}) < len(members):
        raise BadTeamCode(reason=_DAMAGED)
    return Lineup(members, relics)


def _member(catalog: Catalog, reader: _Reader) -> Member:
    piece = catalog.pieces[reader.id([piece.id for piece in catalog.recruits()])]
    traits, cells = reader.byte(), home_positions(LEFT)
    stars, cell = ((traits & ~_OWN_LISTS) >> 4) + 1, traits & 0x0F
    if cell >= len(cells):
        raise BadTeamCode(reason=_DAMAGED)
    if stars > len(catalog.economy.stars):
        raise BadTeamCode(reason=_UNKNOWN)
    actives, passives = recipe_ids(piece.actives), recipe_ids(piece.passives)
    if traits & _OWN_LISTS == 0:
        recipes = [
            r for r in catalog.recipes.values() if not r.is_buff or r.id in actives + passives
        ]
        actives = reader.ids([r.id for r in recipes if r.in_active_list], MAX_ENTRIES)
        passives = reader.ids([r.id for r in recipes if not r.in_active_list], MAX_ENTRIES)
    return Member(piece.id, stars, cells[cell], actives, passives)


def _payload(code: str) -> bytes:
    plain = "".join(normalize("NFKC", code[: MAX_CODE_LENGTH + 1]).split()).upper()
    found = re.search(r"TW([0-9]{1,4})-([A-Z0-9]*)", plain)
    if found is None or len(code) > MAX_CODE_LENGTH:
        raise BadTeamCode(reason=_NOT_A_CODE if found is None else _DAMAGED)
    if int(found[1]) != CODE_FORMAT:
        raise BadTeamCode(reason=_NEWER.fill(theirs=int(found[1]), ours=CODE_FORMAT))
    try:
        data = b32decode(found[2] + "=" * (-len(found[2]) % 8), map01=b"I")
    except ValueError:
        raise BadTeamCode(reason=_DAMAGED) from None
    if data[-2:] != _checksum(data[:-2]):
        raise BadTeamCode(reason=_DAMAGED)
    return data[:-2]


def _tag(key: str) -> bytes:
    return crc32(key.encode()).to_bytes(4, "big")[1:]


def _checksum(data: bytes) -> bytes:
    return crc32(data).to_bytes(4, "big")[2:]


def _id_list(ids: tuple[str, ...]) -> bytes:
    return bytes([len(ids)]) + b"".join([_tag(key) for key in ids])


class _Reader:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._next = 0

    def is_done(self) -> bool:
        return self._next == len(self._data)

    def byte(self) -> int:
        return self._take(1)[0]

    def id(self, known: list[str]) -> str:
        tag = self._take(3)
        matches = [key for key in known if _tag(key) == tag]
        if len(matches) != 1:
            raise BadTeamCode(
                reason=_AMBIGUOUS.fill(ids=", ".join(matches)) if matches else _UNKNOWN
            )
        return matches[0]

    def ids(self, known: list[str], most: int) -> tuple[str, ...]:
        count = self.byte()
        if count > most:
            raise BadTeamCode(reason=_DAMAGED)
        return tuple([self.id(known) for _ in range(count)])

    def _take(self, count: int) -> bytes:
        self._next += count
        if self._next > len(self._data):
            raise BadTeamCode(reason=_DAMAGED)
        return self._data[self._next - count : self._next]
