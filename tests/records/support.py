import gzip
import json
import random
from copy import deepcopy
from functools import cache
from pathlib import Path

from pydantic_core import to_json

from tests.small_content import frail
from turnwright.autochess.battle.board import LEFT, RIGHT, mirrored
from turnwright.autochess.bots.runs import start_run
from turnwright.autochess.bots.selfplay import random_team
from turnwright.autochess.lineup import Lineup, Member
from turnwright.autochess.run.command_data import command_to_data
from turnwright.autochess.run.lineup import recipe_ids
from turnwright.core.rng import Rng, derive_seed
from turnwright.packs.content import load_content, rebuild
from turnwright.records.replay.autochess import battle_replay, run_replay
from turnwright.records.replay.file import read_replay, replay_bytes
from turnwright.records.replay.forest import bot_match_replay

KINDS = ("forest", "run", "battle")
_CROWDED = {"width": 4, "height": 4, "spawn_distance": 1, "clearance": 0, "round_limit": 6}
TODAY = Path(__file__).parent / "today"


def today(kind, **options):
    """The data of the file that pins today's rules."""
    return json.loads(gzip.decompress((TODAY / f"{kind}.replay.json.gz").read_bytes()), **options)


def read(data, **style):
    return read_replay(json.dumps(data, **style).encode() if style else to_json(data))


@cache
def _short_content():
    """A crowded match of six rounds, a run of two lives, and pieces that soon fall."""
    data = deepcopy(frail(load_content()).data)
    data["forest"]["rulesets"]["standard"]["match"] |= _CROWDED
    del data["forest"]["rulesets"]["map_a"]  # Its story would not fit.
    data["autochess"]["economy"]["run"]["lives"] = 2
    return data


def short_replay(kind):
    game = "forest" if kind == "forest" else "autochess"
    data = _short_content()[game]
    built = rebuild(game, data)
    if kind == "forest":
        return bot_match_replay(data, built.standard, 1)
    if kind == "battle":
        return bot_battle_replay(data, built, 1)
    run, commands, rng = start_run(built, 1, "easy"), [], random.Random(1)
    while run.outcome is None:
        command = rng.choice(run.legal())
        run.apply(command)
        commands.append(command_to_data(command))
    return run_replay(data, run, commands)


@cache
def short_file(kind):
    """Made by today's rules, and quick to read and to verify."""
    return replay_bytes(short_replay(kind))


def short(kind):
    return json.loads(short_file(kind))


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
