import gzip
import json
from pathlib import Path

from turnwright.autochess.battle.board import LEFT, RIGHT, mirrored
from turnwright.autochess.bots.selfplay import random_team
from turnwright.autochess.lineup import Lineup, Member
from turnwright.autochess.run.lineup import recipe_ids
from turnwright.core.rng import Rng, derive_seed
from turnwright.records.replay.file import read_replay
from turnwright.records.replay.making import battle_replay

KINDS = ("forest", "run", "battle")
TODAY = Path(__file__).parent / "today"


def today(kind, **options):
    """The data of the file that pins today's rules."""
    return json.loads(gzip.decompress((TODAY / f"{kind}.replay.json.gz").read_bytes()), **options)


def read(data, **style):
    return read_replay(json.dumps(data, **style).encode())


def bot_battle_replay(data, catalog, seed):
    """The battle between random teams that `turnwright log autochess` tells for this seed."""
    rng = Rng(seed)
    left, right = (_random_lineup(catalog, side, rng) for side in (LEFT, RIGHT))
    return battle_replay(data, catalog, left, right, derive_seed(seed, 0))


def _random_lineup(catalog, side, rng):
    members = []
    for unit in random_team(catalog.recruits(), side, rng).units:
        piece, at = unit.piece, unit.at if side == LEFT else mirrored(unit.at)
        lists = recipe_ids(piece.actives), recipe_ids(piece.passives)
        members.append(Member(piece.id, 1, at, *lists))
    return Lineup(tuple(members), ())
