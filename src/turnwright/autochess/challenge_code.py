"""A challenge as a code that fits in a link, and survives being pasted into a chat.

Format 1 is `TWC1-` and, in base32, a zlib stream, which marks its own end and has a checksum. In
it are the origin, the seed, the difficulty, the name, the outcome, and each day's result and team.
"""

import re
import zlib
from contextlib import suppress
from typing import Final
from urllib.parse import unquote

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.challenge import Challenge, Origin, PlayedDay, PlayedRun, plain_name
from turnwright.autochess.challenge_errors import (
    ChallengeTooLong,
    DamagedChallenge,
    NeedsOtherContent,
    NewerChallenge,
    NotAChallenge,
    content_needed,
)
from turnwright.autochess.run.code_bytes import Reader, Writer
from turnwright.autochess.run.code_text import (
    MAX_MESSAGE_LENGTH,
    as_letters,
    codes_in,
    from_letters,
)
from turnwright.autochess.run.days import DRAWN, LOST, WON
from turnwright.autochess.run.errors import BadTeamCode
from turnwright.autochess.run.team_code import TeamReader, write_team
from turnwright.core.errors import InvalidSetup
from turnwright.core.rng import MAX_SEED
from turnwright.core.text import Text

CHALLENGE_FORMAT: Final = 1
MAX_CHALLENGE_LENGTH: Final = 16_000
_MAX_BYTES: Final = 64_000  # once inflated
_MAX_TITLE_LENGTH: Final = 80
_PREFIX: Final = "TWC"
_RESULTS: Final = (WON, LOST, DRAWN)


def encode_challenge(catalog: Catalog, origin: Origin, challenge: Challenge) -> str:
    writer, played = Writer(), challenge.challenger
    writer.chunk(origin.digest)
    for words in (origin.title.en, origin.title.zh, origin.version):
        writer.chunk(plain_name(words, _MAX_TITLE_LENGTH).encode())
    writer.chunk(challenge.seed.to_bytes((challenge.seed.bit_length() + 7) // 8, "big"))
    writer.chunk(challenge.difficulty.encode())
    writer.chunk(plain_name(played.name).encode())
    writer.byte(_RESULTS.index(played.outcome))
    writer.number(len(played.days))
    for day in played.days:
        writer.byte(_RESULTS.index(day.result))
        write_team(catalog, writer, day.team, True)
    code = f"{_PREFIX}{CHALLENGE_FORMAT}-{as_letters(zlib.compress(writer.data, 9))}"
    if len(code) > MAX_CHALLENGE_LENGTH or len(writer.data) > _MAX_BYTES:
        raise ChallengeTooLong(most=MAX_CHALLENGE_LENGTH)
    return code


def decode_challenge(catalog: Catalog, here: Origin, message: str) -> Challenge:
    """That of the first whole code in a message or a link, whatever words are around it."""
    reader = Reader(_payload_in(unquote(message[:MAX_MESSAGE_LENGTH])))
    try:
        digest = reader.chunk()
        en, zh, version = (plain_name(reader.chunk().decode(), _MAX_TITLE_LENGTH) for _ in range(3))
        if digest != here.digest:
            theirs = Origin(digest, Text(en, zh), version)
            raise NeedsOtherContent(reason=content_needed(theirs, here))
        return _read_challenge(catalog, reader)
    except (BadTeamCode, UnicodeDecodeError, IndexError):
        raise DamagedChallenge from None


def _payload_in(message: str) -> bytes:
    refusal: InvalidSetup | None = None
    for version, rest in codes_in(message, _PREFIX):
        try:
            return _inflated(version, rest)
        except InvalidSetup as error:
            # A chat may show a link cut short, and then the whole of it.
            refusal = refusal or error
    raise refusal or NotAChallenge()


def _inflated(version: int, rest: str) -> bytes:
    if version > CHALLENGE_FORMAT:
        raise NewerChallenge(theirs=version, ours=CHALLENGE_FORMAT)
    stream, payload = zlib.decompressobj(), b""
    with suppress(zlib.error):
        payload = stream.decompress(from_letters(rest, MAX_CHALLENGE_LENGTH), _MAX_BYTES + 1)
    if len(payload) <= _MAX_BYTES and stream.eof:
        return payload
    if len(payload) > _MAX_BYTES or re.match(f"[A-Z0-9]{{{MAX_CHALLENGE_LENGTH}}}", rest):
        raise ChallengeTooLong(most=MAX_CHALLENGE_LENGTH)
    raise DamagedChallenge


def _read_challenge(catalog: Catalog, reader: Reader) -> Challenge:
    seed = int.from_bytes(reader.chunk(), "big")
    difficulty, name = reader.chunk().decode(), plain_name(reader.chunk().decode())
    outcome, count, economy = (WON, LOST)[reader.byte()], reader.number(), catalog.economy
    if seed > MAX_SEED or difficulty not in economy.difficulties:
        raise DamagedChallenge
    if not 1 <= count <= economy.last_day:
        raise DamagedChallenge
    teams = TeamReader(catalog, reader)
    days = [PlayedDay(result=_RESULTS[reader.byte()], team=teams.team(True)) for _ in range(count)]
    return Challenge(seed, difficulty, PlayedRun(name, outcome, tuple(days)))
