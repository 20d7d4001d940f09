"""Plays a replay again, by today's rules and its own content, and finds the first difference."""

import json
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from pydantic_core import to_jsonable_python as plain

from turnwright.autochess.bots.runs import start_run
from turnwright.autochess.run import command_data as run_commands
from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text
from turnwright.forest.rules.commands import command_from_data
from turnwright.forest.rules.match import start_match
from turnwright.records.forest_recorder import ForestRecorder
from turnwright.records.replay import facts
from turnwright.records.replay.content import build_content, check_fight
from turnwright.records.replay.format import (
    DamagedReplay,
    ForestReplay,
    RecordedFight,
    Replay,
    RunReplay,
)
from turnwright.records.replay.making import record_fight

_DIFFERS = Text(
    "{when}, {path}: the file has {theirs}, and the rules give {ours}.",
    "{when}，{path}：文件里是 {theirs}，按规则应为 {ours}。",
)
_REFUSED = Text("Command {number} is refused: {why}", "第 {number} 条指令被拒绝：{why}")
_UNFINISHED = Text("The commands end before the game does.", "指令已经用完，对局却还没有结束。")
_FRAME = Text("Round {round}, frame {frame}", "第 {round} 回合，第 {frame} 帧")
_BEAT = Text("{battle}, beat {beat}", "{battle}，第 {beat} 步")
_DAY = Text("Day {day}", "第 {day} 天")
_BATTLE = Text("The battle", "战斗")
_WHOLE = Text("The whole game", "整局")
_LACKING = Text("the file's content lacks it", "文件自带的内容里没有它")
_MAX_QUOTE = 160


def first_difference(replay: Replay) -> Text | None:
    if isinstance(replay, ForestReplay):
        return next(_in_match(replay), None)
    if isinstance(replay, RunReplay):
        return next(_in_run(replay), None)
    catalog, fight = build_content("autochess", replay.content), replay.battle
    check_fight(catalog, fight)
    again = record_fight(catalog, fight.left, fight.right, int(fight.seed))
    return next(_in_fight(_BATTLE, fight, again), None)


def _in_match(replay: ForestReplay) -> Iterator[Text]:
    rulesets, theirs = build_content("forest", replay.content).rulesets, replay.record
    if replay.ruleset not in rulesets:
        raise DamagedReplay(place="ruleset", cause=_LACKING)
    match = start_match(rulesets[replay.ruleset], int(theirs.seed), replay.players)
    recorder, stop = ForestRecorder(match, int(theirs.seed)), None
    for number, (seat, command) in enumerate(replay.commands, 1):
        if not 0 <= seat < len(match.world.characters):
            raise DamagedReplay(place=f"commands.{number - 1}", cause=_LACKING)
        try:
            match.apply(seat, command_from_data(command))
        except TurnwrightError as error:
            stop = _REFUSED.fill(number=number, why=error.text)
            break
        recorder.capture()
    ours = recorder.record()
    if ours != theirs.with_patches():
        for frame, (a, b) in enumerate(facts.match_frames(theirs, ours)):
            yield from _compare(_FRAME.fill(round=ours.rounds[frame], frame=frame), a, b)
    if stop or not match.over:
        yield stop or _UNFINISHED
    yield from _compare(_WHOLE, facts.match_totals(theirs), facts.match_totals(ours), "record")


def _in_run(replay: RunReplay) -> Iterator[Text]:
    catalog = build_content("autochess", replay.content)
    run = start_run(catalog, int(replay.seed), replay.difficulty, False)
    for number, command in enumerate(replay.commands, 1):
        fought = len(run.bouts)
        try:
            run.apply(run_commands.command_from_data(command))
        except TurnwrightError as error:
            yield _REFUSED.fill(number=number, why=error.text)
            return
        if fought < min(len(run.bouts), len(replay.days)):
            bout = run.bouts[fought]
            again = record_fight(catalog, bout.team, bout.opponent, bout.seed)
            yield from _in_fight(_DAY.fill(day=bout.day), replay.days[fought], again)
    if run.outcome is None:
        yield _UNFINISHED
    yield from _compare(_WHOLE, len(replay.days), len(run.bouts), "days")
    yield from _compare(_WHOLE, replay.outcome, run.outcome, "outcome")


def _in_fight(name: Text, theirs: RecordedFight, ours: RecordedFight) -> Iterator[Text]:
    yield from _compare(name, plain(theirs, exclude={"record"}), plain(ours, exclude={"record"}))
    if plain(theirs.record) == plain(ours.record):
        return
    beats = zip(facts.battle_beats(theirs.record), facts.battle_beats(ours.record), strict=False)
    for beat, (a, b) in enumerate(beats):
        yield from _compare(_BEAT.fill(battle=name, beat=beat), a, b)
    totals = facts.battle_totals(theirs.record), facts.battle_totals(ours.record)
    yield from _compare(name, *totals, "record")


def _compare(when: Text, theirs: Any, ours: Any, path: str = "") -> Iterator[Text]:
    if theirs == ours:
        return
    parts: list[tuple[object, tuple[Any, Any]]] = []
    if isinstance(theirs, dict) and isinstance(ours, dict):
        parts = [(key, (theirs.get(key), ours.get(key))) for key in {**ours, **theirs}]
    elif isinstance(theirs, list) and isinstance(ours, list):
        parts = list(enumerate(zip_longest(theirs, ours)))
    for key, (a, b) in parts:
        yield from _compare(when, a, b, f"{path}.{key}".lstrip("."))
    yield _DIFFERS.fill(when=when, path=path[:_MAX_QUOTE], theirs=_quote(theirs), ours=_quote(ours))


def _quote(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _MAX_QUOTE else f"{text[:_MAX_QUOTE]}…"
