"""Draws a match's frames when it is watched, so that playing it need not pay for them."""

from typing import Any

from turnwright.core.errors import TurnwrightError
from turnwright.forest.rules.commands import command_from_data
from turnwright.forest.rules.match import Match, start_match
from turnwright.packs.content import collector_paused
from turnwright.records.forest import ForestRecord
from turnwright.records.forest_recorder import ForestRecorder
from turnwright.records.replay.limits import MAX_VALUES


@collector_paused()
def redraw(played: Match, seed: int, players: int, commands: list[list[Any]]) -> ForestRecord:
    """In version 1, as its route promises, unless that would be larger than any replay."""
    return _drawn(played, seed, players, commands).in_oldest_format(MAX_VALUES)


def _drawn(played: Match, seed: int, players: int, commands: list[list[Any]]) -> ForestRecord:
    """The saved events and state are the truth, and the commands only add the frames between.

    From where today's rules would go another way, the rest is told in one last frame.
    """
    again = start_match(played.world.ruleset, seed, players)
    if not _agree(again, played, 0):
        return ForestRecorder(played, seed).record()
    recorder = ForestRecorder(again, seed)
    for seat, command in commands:
        told = len(again.events)
        try:
            again.apply(seat, command_from_data(command))
        except TurnwrightError:
            break
        if not _agree(again, played, told):
            break
        recorder.capture()
    recorder.skip_to(played)
    return recorder.record()


def _agree(again: Match, played: Match, start: int) -> bool:
    return again.events[start:] == played.events[start : len(again.events)]
