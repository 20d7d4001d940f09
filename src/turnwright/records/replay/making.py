"""Makes replays. `data` is always the plain content that the game was built from."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run.run import WON, Run
from turnwright.core.errors import Refused
from turnwright.core.text import Text
from turnwright.forest.bots.driver import seat_npcs
from turnwright.forest.rules.commands import command_to_data
from turnwright.forest.rules.match import start_match
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.records.battle_recorder import record_battle
from turnwright.records.forest import ForestRecord
from turnwright.records.forest_recorder import ForestRecorder
from turnwright.records.replay.format import (
    BattleReplay,
    CommandData,
    ForestReplay,
    RecordedFight,
    RunReplay,
)

Data = Mapping[str, Any]


class RunNotOver(Refused):
    template = Text("A run can be exported once it is over.", "本局结束后才能导出回放。")


def forest_replay(
    data: Data, ruleset: str, players: int, commands: Iterable[Any], record: ForestRecord
) -> ForestReplay:
    return ForestReplay(
        ruleset=ruleset,
        players=players,
        commands=list(commands),
        record=record,
        content=_as_text(data),
    )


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
    levels = run.catalog.economy.difficulties
    return RunReplay(
        seed=str(run.seed),
        difficulty=next(key for key, level in levels.items() if level is run.difficulty),
        difficulty_name=run.difficulty.name,
        outcome="won" if run.outcome == WON else "lost",
        commands=list(commands),
        days=[record_fight(run.catalog, b.team, b.opponent, b.seed) for b in run.bouts],
        content=_as_text(data),
    )


def battle_replay(
    data: Data, catalog: Catalog, left: Lineup, right: Lineup, seed: int
) -> BattleReplay:
    return BattleReplay(battle=record_fight(catalog, left, right, seed), content=_as_text(data))


def record_fight(catalog: Catalog, left: Lineup, right: Lineup, seed: int) -> RecordedFight:
    record = record_battle(catalog, left, right, seed)
    return RecordedFight(left=left, right=right, seed=str(seed), record=record)


def _as_text(data: Data) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
