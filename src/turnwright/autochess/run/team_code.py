"""A team as a short code that survives being pasted into a chat.

Format 1 is `TW1-` and, in base32: the relics, the members, and a 2-byte checksum. A member is its
piece, a byte for its stars and cell, and its two lists unless they are its own. In format 2 each
member's growth follows it. A team that has none is written in format 1, which any release reads.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from turnwright.autochess.battle.board import LEFT, home_positions
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.limits import MAX_ENTRIES
from turnwright.autochess.fielding import fieldable
from turnwright.autochess.lineup import Lineup, Member
from turnwright.autochess.run.code_bytes import DAMAGED, UNKNOWN, Reader, Writer, by_tag
from turnwright.autochess.run.code_text import (
    CHECKSUM_BYTES,
    MAX_CODE_LENGTH,
    Sighting,
    as_text,
    is_sealed,
    sightings,
)
from turnwright.autochess.run.errors import BadTeamCode
from turnwright.autochess.run.growth_code import read_growth, write_growth
from turnwright.autochess.run.lineup import recipe_ids
from turnwright.core.text import Text

CODE_FORMAT: Final = 2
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
    write_team(catalog, writer, lineup, grown)
    code = as_text(2 if grown else 1, writer.data)
    return code if len(code) <= MAX_CODE_LENGTH else None


def decode_team(catalog: Catalog, code: str) -> Lineup:
    """The team of the first code in a message that opens, whatever words are around it."""
    refusal, likeliest = BadTeamCode(reason=_NOT_A_CODE), -1
    for sighting in sightings(code):
        try:
            return _read_team(catalog, sighting)
        except BadTeamCode as error:
            # Words can look like a code's start, as in "btw 2-0".
            if sighting.unbroken > likeliest:
                refusal, likeliest = error, sighting.unbroken
    raise refusal


def _read_team(catalog: Catalog, sighting: Sighting) -> Lineup:
    version, data = sighting.version, sighting.data
    if version > CODE_FORMAT:
        raise BadTeamCode(reason=_NEWER.fill(theirs=version, ours=CODE_FORMAT))
    reader = Reader(data[:-CHECKSUM_BYTES])
    team = TeamReader(catalog, reader).team(version > 1)
    # By chance, the words that follow may have ended in a checksum too.
    if not team.members or not is_sealed(data[: reader.taken() + CHECKSUM_BYTES]):
        raise BadTeamCode(reason=DAMAGED)
    return team


def write_team(catalog: Catalog, writer: Writer, lineup: Lineup, grown: bool) -> None:
    writer.ids(lineup.relics)
    writer.byte(len(lineup.members))
    for member in lineup.members:
        _write_member(catalog, writer, member)
        if grown:
            write_growth(writer, member.growth)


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


class TeamReader:
    """Reads what `write_team` wrote, as often as it was."""

    def __init__(self, catalog: Catalog, reader: Reader) -> None:
        self._catalog = catalog
        self._reader = reader
        self._pieces = by_tag(fieldable(catalog))
        self._recipes = by_tag(list(catalog.recipes))
        self._relics = by_tag(list(catalog.relics))

    def team(self, grown: bool) -> Lineup:
        relics = self._reader.ids(self._relics, MAX_RELICS)
        members: list[Member] = []
        for _ in range(self._reader.byte()):
            member = self._member()
            if member.at in [other.at for other in members]:
                raise BadTeamCode(reason=DAMAGED)
            if grown:
                growth = read_growth(self._catalog, self._reader, self._recipes)
                member = replace(member, growth=growth)
            members.append(member)
        return Lineup(tuple(members), relics)

    def _member(self) -> Member:
        catalog, reader = self._catalog, self._reader
        piece = catalog.pieces[reader.id(self._pieces)]
        standing, cells = reader.byte(), home_positions(LEFT)
        stars, cell = ((standing & ~_OWN_LISTS) >> 4) + 1, standing & 0x0F
        if cell >= len(cells):
            raise BadTeamCode(reason=DAMAGED)
        if stars > len(catalog.economy.stars):
            raise BadTeamCode(reason=UNKNOWN)
        actives, passives = recipe_ids(piece.actives), recipe_ids(piece.passives)
        if standing & _OWN_LISTS == 0:
            own = actives + passives
            actives, passives = self._entries(True, own), self._entries(False, own)
        return Member(piece.id, stars, cells[cell], actives, passives)

    def _entries(self, active: bool, own: tuple[str, ...]) -> tuple[str, ...]:
        ids = self._reader.ids(self._recipes, MAX_ENTRIES)
        for key in ids:
            recipe = self._catalog.recipes[key]
            is_card = not (recipe.is_buff or recipe.is_consumable)
            if recipe.in_active_list != active or not (is_card or key in own):
                raise BadTeamCode(reason=UNKNOWN)
        return ids
