"""Exports finished games, and checks replay files."""

from turnwright.play.arguments import File, Token
from turnwright.play.autochess.replay_jobs import battle_replay, run_replay
from turnwright.play.autochess.requests import BattleSetup
from turnwright.play.autochess.run_routes import opened_run
from turnwright.play.autochess.teams import pairing_of
from turnwright.play.forest.jobs import match_replay
from turnwright.play.host import Host
from turnwright.play.messages import Answer
from turnwright.play.routing import Routes
from turnwright.records.replay.file import read_replay
from turnwright.records.replay.format import (
    BattleReplay,
    ForestReplay,
    Replay,
    RunReplay,
)

route = Routes("replays")


@route("GET /forest/matches/{id}/replay", guests=True, long=True)
def export_match(host: Host, id: str, token: Token) -> Answer[ForestReplay]:
    """Gives a match as a replay file, once it is over."""
    with host.tables.open(id) as table:
        table.seat_of(token)
        played = table.finished()
    return host.answer_by(match_replay, *played)


@route("GET /autochess/runs/{id}/replay", guests=True, long=True)
def export_run(host: Host, id: str, token: Token) -> Answer[RunReplay]:
    """Gives a run as a replay file, once it is over."""
    with opened_run(host, id, token) as table:
        played = table.whole()
    return host.answer_by(run_replay, table.content_data, *played)


@route("POST /autochess/battles/replay", long=True)
def export_battle(host: Host, setup: BattleSetup) -> Answer[BattleReplay]:
    """Plays a battle, and gives it as a replay file."""
    return host.answer_by(battle_replay, pairing_of(host.content(), setup), setup.seed)


@route("POST /replays/read", guests=True, long=True)
def check_replay(host: Host, raw: File) -> Answer[Replay]:
    """Checks a replay file's bytes, however it was saved, and gives it as plain JSON."""
    return host.answer_by(read_replay, raw)
