"""Makes the auto chess's replays."""

from collections.abc import Iterable

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run.run import WON, Run
from turnwright.core.errors import Refused
from turnwright.core.text import Text
from turnwright.records.battle_recorder import record_battle
from turnwright.records.replay.format import (
    AUTOCHESS_VERSION,
    BattleReplay,
    CommandData,
    RecordedFight,
    RunReplay,
)
from turnwright.records.replay.making import Data, Scales, as_text, listed_commands


class RunNotOver(Refused):
    template = Text("A run can be exported once it is over.", "本局结束后才能导出回放。")


def run_replay(data: Data, run: Run, commands: Iterable[CommandData]) -> RunReplay:
    if run.outcome is None:
        raise RunNotOver
    scales = Scales()
    days = [scales.passed(record_fight(run.catalog, b.team, b.opponent, b.seed)) for b in run.bouts]
    levels = run.catalog.economy.difficulties
    replay = RunReplay(
        format_version=AUTOCHESS_VERSION,
        seed=str(run.seed),
        difficulty=next(key for key, level in levels.items() if level is run.difficulty),
        difficulty_name=run.difficulty.name,
        outcome="won" if run.outcome == WON else "lost",
        commands=listed_commands(commands),
        days=days,
        challenger=run.challenger,
        content=as_text(data),
    )
    return Scales().passed(replay)


def battle_replay(
    data: Data, catalog: Catalog, left: Lineup, right: Lineup, seed: int
) -> BattleReplay:
    fight = record_fight(catalog, left, right, seed)
    replay = BattleReplay(format_version=AUTOCHESS_VERSION, battle=fight, content=as_text(data))
    return Scales().passed(replay)


def record_fight(catalog: Catalog, left: Lineup, right: Lineup, seed: int) -> RecordedFight:
    record = record_battle(catalog, left, right, seed)
    return RecordedFight(left=left, right=right, seed=str(seed), record=record)
