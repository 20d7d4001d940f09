import random
from base64 import b32decode, b32encode
from zlib import crc32

from tests.store.growing import finished_sitting
from turnwright.autochess.bots.runs import play_out
from turnwright.autochess.run.errors import BadTeamCode
from turnwright.autochess.run.lineup import battle_between
from turnwright.autochess.run.run import Run
from turnwright.autochess.run.team_code import decode_team, encode_team


def mutated(code, rng):
    """Half are damaged as text, and half beneath a checksum that is then made right."""
    at = rng.randrange(len(code))
    if rng.random() < 0.5:
        return code[:at] + rng.choice(["", "=", "8", "\0", "\ud800", "ß", "TW2-"]) + code[at + 1 :]
    data = bytearray(b32decode(code[4:] + "=" * (-len(code[4:]) % 8))[:-2])
    at, source = rng.randrange(len(data)), rng.randrange(len(data))
    size = rng.choice([1, 1, 3])
    data[at : at + size] = rng.choice([rng.randbytes(size), data[source : source + size], b""])
    return code[:4] + b32encode(data + crc32(data).to_bytes(4, "big")[2:]).decode().rstrip("=")


def test_a_fuzzed_code_is_refused_or_gives_a_team_that_can_fight():
    grown = finished_sitting().run
    catalog, rng, fought = grown.catalog, random.Random(1), 0
    # Building opponents is most of a run's time, so this one meets the same every day.
    run = Run(grown.camp.stock, 1, grown.difficulty, lambda *_: grown.bouts[0].opponent, False)
    run.begin_day(False)
    play_out(run, "steady")
    teams = [bout.team for bout in run.bouts + grown.bouts]
    codes = [encode_team(catalog, team) for team in teams]
    for _ in range(1500):
        try:
            team = decode_team(catalog, mutated(rng.choice(codes), rng))
        except BadTeamCode:
            continue
        assert battle_between(catalog, team, teams[0], 1, False).run()
        fought += 1
    assert 0 < fought < 750
