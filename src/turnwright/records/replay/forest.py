"""Makes DarkForest's replays."""

from collections.abc import Iterable
from typing import Any

from turnwright.forest.bots.driver import seat_npcs
from turnwright.forest.rules.commands import command_to_data
from turnwright.forest.rules.match import start_match
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.packs.content import collector_paused
from turnwright.records.forest import ForestRecord
from turnwright.records.forest_recorder import ForestRecorder
from turnwright.records.replay import limits
from turnwright.records.replay.format import (
    ForestReplay,
)
from turnwright.records.replay.making import Data, Scales, as_text, listed_commands


@collector_paused()
def forest_replay(
    data: Data, ruleset: str, players: int, commands: Iterable[Any], record: ForestRecord
) -> ForestReplay:
    record = record.in_oldest_format(limits.MAX_PLACES_IN_FORMAT_1)
    replay = ForestReplay(
        format_version=record.format_version,
        ruleset=ruleset,
        players=players,
        commands=listed_commands(commands),
        record=record,
        content=as_text(data),
    )
    return Scales().passed(replay)


def bot_match_replay(
    data: Data, ruleset: Ruleset, seed: int, bot_names: dict[int, str] | None = None
) -> ForestReplay:
    """The match that bots play from this seed. `bot_names` puts other bots in some seats."""
    match = start_match(ruleset, seed)
    bots, recorder = seat_npcs(match, seed, bot_names), ForestRecorder(match, seed)
    commands = []
    while not match.over:
        seat = match.waiting_for()[0]
        command = bots[seat].propose(match.view(seat))
        match.apply(seat, command)
        recorder.capture()
        commands.append((seat, command_to_data(command)))
    return forest_replay(data, ruleset.id, 0, commands, recorder.record())
