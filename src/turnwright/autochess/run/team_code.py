"""A team as a short code that survives being pasted into a chat.

Format 1 is `TW1-` and, in base32: the relics, the members, and a 2-byte checksum. A member is its
piece, a byte for its stars and cell, and its two lists unless they are its own. In format 2 each
member's growth follows it. A team that has none is written in format 1, which any release reads.
"""

from __future__ import annotations

import re
from base64 import b32decode, b32encode
from dataclasses import replace
from typing import Final
from unicodedata import normalize
from zlib import crc32

from turnwright.autochess.battle.board import LEFT, home_positions
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.limits import MAX_ENTRIES
from turnwright.autochess.fielding import fieldable
from turnwright.autochess.lineup import Lineup, Member
from turnwright.autochess.run.code_bytes import DAMAGED, UNKNOWN, Known, Reader, Writer, by_tag
from turnwright.autochess.run.errors import BadTeamCode
from turnwright.autochess.run.growth_code import read_growth, write_growth
from turnwright.autochess.run.lineup import recipe_ids
from turnwright.core.text import Text

CODE_FORMAT: Final = 2
MAX_CODE_LENGTH: Final = 8000
MAX_RELICS: Final = 20

_OWN_LISTS: Final = 0x80
_NOT_A_CODE: Final = Text("A team code starts with TW1- or TW2-.", "队伍码应以 TW1- 或 TW2- 开头。")
_NEWER: Final = Text(
    "This team code has format {theirs}, and this Turnwright reads format {ours}. Update it.",
    "这个队伍码的格式是 {theirs}，当前版本只能读格式 {ours}，请先升级。",
)
_TOO_LONG: Final = Text(
    "This team has too many kinds of growth for a code, which has at most {most} characters.",
    "这支队伍的成长种类太多，无法生成队伍码：队伍码最多 {most} 个字符。",
)


def encode_team(catalog: Catalog, lineup: Lineup) -> str:
    code = code_if_it_fits(catalog, lineup)
    if code is None:
        raise BadTeamCode(reason=_TOO_LONG.fill(most=MAX_CODE_LENGTH))
    return code


def code_if_it_fits(catalog: Catalog, lineup: Lineup) -> str | None:
    writer, grown = Writer(), any(member.growth for member in lineup.members)
    writer.ids(lineup.relics)
    writer.byte(len(lineup.members))
    for member in lineup.members:
        _write_member(catalog, writer, member)
        if grown:
            write_growth(writer, member.growth)
    letters = b32encode(writer.data + _checksum(writer.data)).decode().rstrip("=")
    code = f"TW{2 if grown else 1}-{letters}"
    return code if len(code) <= MAX_CODE_LENGTH else None


def decode_team(catalog: Catalog, code: str) -> Lineup:
    """Letter case, full-width forms, spaces and line breaks make no difference."""
    version, payload = _opened(code)
    reader, pieces = Reader(payload), by_tag(fieldable(catalog))
    recipes = by_tag(list(catalog.recipes))
    relics = reader.ids(by_tag(list(catalog.relics)), MAX_RELICS)
    members: list[Member] = []
    for _ in range(reader.byte()):
        member = _read_member(catalog, reader, pieces)
        if member.at in [other.at for other in members]:
            raise BadTeamCode(reason=DAMAGED)
        if version > 1:
            member = replace(member, growth=read_growth(catalog, reader, recipes))
        members.append(member)
    if not reader.is_done() or not members:
        raise BadTeamCode(reason=DAMAGED)
    return Lineup(tuple(members), relics)


def _write_member(catalog: Catalog, writer: Writer, member: Member) -> None:
    piece = catalog.pieces[member.piece]
    own = (recipe_ids(piece.actives), recipe_ids(piece.passives))
    unedited = own == (member.actives, member.passives)
    standing = (member.stars - 1) << 4 | home_positions(LEFT).index(member.at)
    writer.id(member.piece)
    writer.byte(standing | (_OWN_LISTS if unedited else 0))
    if not unedited:
        writer.ids(member.actives)
        writer.ids(member.passives)


def _read_member(catalog: Catalog, reader: Reader, pieces: Known) -> Member:
    piece = catalog.pieces[reader.id(pieces)]
    standing, cells = reader.byte(), home_positions(LEFT)
    stars, cell = ((standing & ~_OWN_LISTS) >> 4) + 1, standing & 0x0F
    if cell >= len(cells):
        raise BadTeamCode(reason=DAMAGED)
    if stars > len(catalog.economy.stars):
        raise BadTeamCode(reason=UNKNOWN)
    actives, passives = recipe_ids(piece.actives), recipe_ids(piece.passives)
    if standing & _OWN_LISTS == 0:
        own = actives + passives
        recipes = [
            r for r in catalog.recipes.values() if not (r.is_buff or r.is_consumable) or r.id in own
        ]
        actives = reader.ids(by_tag([r.id for r in recipes if r.in_active_list]), MAX_ENTRIES)
        passives = reader.ids(by_tag([r.id for r in recipes if not r.in_active_list]), MAX_ENTRIES)
    return Member(piece.id, stars, cells[cell], actives, passives)


def _opened(code: str) -> tuple[int, bytes]:
    """Its format, and the bytes that the checksum covers."""
    plain = "".join(normalize("NFKC", code[: 2 * MAX_CODE_LENGTH]).split()).upper()
    found = re.search(r"TW([0-9]{1,4})-([A-Z0-9]*)", plain)
    if found is None or int(found[1]) == 0:
        raise BadTeamCode(reason=_NOT_A_CODE)
    if int(found[1]) > CODE_FORMAT:
        raise BadTeamCode(reason=_NEWER.fill(theirs=int(found[1]), ours=CODE_FORMAT))
    if len(found[0]) > MAX_CODE_LENGTH:
        raise BadTeamCode(reason=DAMAGED)
    try:
        data = b32decode(found[2] + "=" * (-len(found[2]) % 8), map01=b"I")
    except ValueError:
        raise BadTeamCode(reason=DAMAGED) from None
    if data[-2:] != _checksum(data[:-2]):
        raise BadTeamCode(reason=DAMAGED)
    return int(found[1]), data[:-2]


def _checksum(data: bytes) -> bytes:
    return crc32(data).to_bytes(4, "big")[2:]
