"""A replay told line by line, in the file's own words."""

from itertools import cycle

from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text
from turnwright.records.battle import BattleRecord
from turnwright.records.forest import ForestRecord, Line
from turnwright.records.replay.checks import character_names
from turnwright.records.replay.format import ForestReplay, Replay, RunReplay

_MATCH = Text("DarkForest, {name}, seed {seed}", "黑暗森林，{name}，种子 {seed}")
_RUN = Text("Auto chess run, {name}, seed {seed}", "自走棋，{name}，种子 {seed}")
_BATTLE = Text("Auto chess battle, seed {seed}", "自走棋战斗，种子 {seed}")
_SEAT = Text("Seat {seat}: {name}", "座位 {seat}：{name}")
_DAY = Text("== Day {day} ==", "== 第 {day} 天 ==")
_ENDS = {
    "won": Text("The run is won.", "本局获胜。"),
    "lost": Text("The run is lost.", "本局失败。"),
}
_INDENTED = Text("  {line}", "  {line}")
_HEADINGS = ("battle_began", "round_began", "battle_ended", "match_ended")


class NoSuchEyes(TurnwrightError):
    template = Text("This match has seats 0 to {last}.", "这场对局的座位是 0 到 {last}。")


class NothingHidden(TurnwrightError):
    template = Text("Only a DarkForest replay has seats.", "只有黑暗森林的回放才能选择座位。")


def replay_log(replay: Replay, eyes: int | None = None) -> list[Text]:
    """Everything, or only what the character in seat `eyes` witnessed."""
    if isinstance(replay, ForestReplay):
        return _match_log(replay.record, eyes)
    if eyes is not None:
        raise NothingHidden
    if not isinstance(replay, RunReplay):
        return [_BATTLE.fill(seed=replay.battle.seed), *_battle_log(replay.battle.record)]
    lines = [_RUN.fill(name=replay.difficulty_name, seed=replay.seed)]
    for number, day in enumerate(replay.days, 1):
        lines += [_DAY.fill(day=number), *_battle_log(day.record)]
    return [*lines, _ENDS[replay.outcome]]


def _match_log(record: ForestRecord, eyes: int | None) -> list[Text]:
    if eyes is not None and not 0 <= eyes < len(record.eyes):
        raise NoSuchEyes(last=len(record.eyes) - 1)
    return [
        _MATCH.fill(name=record.ruleset, seed=record.seed),
        *(_SEAT.fill(seat=seat, name=name) for seat, name in enumerate(character_names(record))),
        *(_set(ln.type, ln.text) for ln in _seen(record.lines, eyes)),
    ]


def _seen(lines: list[Line], eyes: int | None) -> list[Line]:
    if eyes is not None:
        return [line for line in lines if eyes in line.witnesses]
    first_side = cycle((True, False))  # A passage's change has a line for each of its two sides.
    return [line for line in lines if line.type != "passage_changed" or next(first_side)]


def _battle_log(record: BattleRecord) -> list[Text]:
    events = (event for beat in record.beats for event in beat.events if "line" in event)
    return [_set(event["type"], record.lines[event["line"]]) for event in events]


def _set(kind: str, line: Text) -> Text:
    return line if kind in _HEADINGS else _INDENTED.fill(line=line)
