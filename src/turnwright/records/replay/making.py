"""Makes replays. `data` is always the plain content that the game was built from."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from pydantic_core import to_json

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run.run import WON, Run
from turnwright.core.errors import Refused
from turnwright.core.text import Text
from turnwright.forest.bots.driver import seat_npcs
from turnwright.forest.rules.commands import command_to_data
from turnwright.forest.rules.match import start_match
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.packs.content import collector_paused
from turnwright.records.battle_recorder import record_battle
from turnwright.records.forest import ForestRecord
from turnwright.records.forest_recorder import ForestRecorder
from turnwright.records.replay import limits
from turnwright.records.replay.format import (
    AUTOCHESS_VERSION,
    MAX_COMMANDS,
    MAX_CONTENT_LENGTH,
    BattleReplay,
    CommandData,
    ForestReplay,
    RecordedFight,
    RunReplay,
)

Data = Mapping[str, Any]
Part = TypeVar("Part")


class RunNotOver(Refused):
    template = Text("A run can be exported once it is over.", "本局结束后才能导出回放。")


class TooLargeToExport(Refused):
    template = Text(
        "This game is too large for a replay file: it could not be opened again.",
        "这局游戏太大，无法导出回放：导出的文件将无法再打开。",
    )


class _Scales:
    """Adds up the parts of a file, so that none is made that reading would refuse."""

    def __init__(self) -> None:
        self._size = self._values = 0

    def passed(self, part: Part) -> Part:
        text = to_json(part)
        self._size += len(text)
        self._values += limits.count_values(text)
        if not limits.fits(self._size, self._values):
            raise TooLargeToExport
        return part


@collector_paused()
def forest_replay(
    data: Data, ruleset: str, players: int, commands: Iterable[Any], record: ForestRecord
) -> ForestReplay:
    record = record.in_oldest_format(limits.MAX_PLACES_IN_FORMAT_1)
    replay = ForestReplay(
        format_version=record.format_version,
        ruleset=ruleset,
        players=players,
        commands=_listed(commands),
        record=record,
        content=_as_text(data),
    )
    return _Scales().passed(replay)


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


def run_replay(data: Data, run: Run, commands: Iterable[CommandData]) -> RunReplay:
    if run.outcome is None:
        raise RunNotOver
    scales = _Scales()
    days = [scales.passed(record_fight(run.catalog, b.team, b.opponent, b.seed)) for b in run.bouts]
    levels = run.catalog.economy.difficulties
    replay = RunReplay(
        format_version=AUTOCHESS_VERSION,
        seed=str(run.seed),
        difficulty=next(key for key, level in levels.items() if level is run.difficulty),
        difficulty_name=run.difficulty.name,
        outcome="won" if run.outcome == WON else "lost",
        commands=_listed(commands),
        days=days,
        content=_as_text(data),
    )
    return _Scales().passed(replay)


def battle_replay(
    data: Data, catalog: Catalog, left: Lineup, right: Lineup, seed: int
) -> BattleReplay:
    fight = record_fight(catalog, left, right, seed)
    replay = BattleReplay(format_version=AUTOCHESS_VERSION, battle=fight, content=_as_text(data))
    return _Scales().passed(replay)


def record_fight(catalog: Catalog, left: Lineup, right: Lineup, seed: int) -> RecordedFight:
    record = record_battle(catalog, left, right, seed)
    return RecordedFight(left=left, right=right, seed=str(seed), record=record)


def _listed(commands: Iterable[Any]) -> list[Any]:
    listed = list(commands)
    if len(listed) > MAX_COMMANDS:
        raise TooLargeToExport
    return listed


def _as_text(data: Data) -> str:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    if len(text) > MAX_CONTENT_LENGTH:
        raise TooLargeToExport
    return text
