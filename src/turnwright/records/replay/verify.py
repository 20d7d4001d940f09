"""Plays a replay again, by today's rules and its own content, and finds the first difference."""

from collections.abc import Iterator

from turnwright.autochess.economy import Difficulty
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run import command_data as run_commands
from turnwright.autochess.run.run import Run
from turnwright.autochess.run.stock import Stock
from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text
from turnwright.forest.rules.commands import command_from_data
from turnwright.forest.rules.match import start_match
from turnwright.records.forest_recorder import ForestRecorder
from turnwright.records.replay import facts
from turnwright.records.replay.autochess import record_fight
from turnwright.records.replay.content import build_content, check_fight, check_team
from turnwright.records.replay.differences import differences
from turnwright.records.replay.format import (
    DamagedReplay,
    ForestReplay,
    RecordedFight,
    Replay,
    RunReplay,
)

_REFUSED = Text("Command {number} is refused: {why}", "第 {number} 条指令被拒绝：{why}")
_UNFINISHED = Text("The commands end before the game does.", "指令已经用完，对局却还没有结束。")
_FRAME = Text("Round {round}, frame {frame}", "第 {round} 回合，第 {frame} 帧")
_BEAT = Text("{battle}, beat {beat}", "{battle}，第 {beat} 步")
_DAY = Text("Day {day}", "第 {day} 天")
_BATTLE = Text("The battle", "战斗")
_WHOLE = Text("The whole game", "整局")
_LACKING = Text("the file's content lacks it", "文件自带的内容里没有它")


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
            given_in = ours.rounds[max(0, frame - 1)]  # a command may end its round
            yield from differences(_FRAME.fill(round=given_in, frame=frame), a, b)
    if stop or not match.over:
        yield stop or _UNFINISHED
    yield from differences(_WHOLE, facts.match_totals(theirs), facts.match_totals(ours), "record")


def _against_recorded_opponents(replay: RunReplay) -> Run:
    """How a bot shops is no rule, so today's bots are not asked."""
    catalog = build_content("autochess", replay.content)
    if replay.format_version == 1:
        catalog = catalog.by_first_rules()
    if replay.difficulty not in catalog.economy.difficulties:
        raise DamagedReplay(place="difficulty", cause=_LACKING)
    opponents = [day.right for day in replay.days]
    for index, opponent in enumerate(opponents):
        check_team(catalog, opponent, f"days.{index}.right")
    for index, day in enumerate(replay.challenger.days if replay.challenger else ()):
        check_team(catalog, day.team, f"challenger.days.{index}.team")

    def recorded(_stock: Stock, _difficulty: Difficulty, day: int, _seed: int) -> Lineup:
        # A day that the file lacks is a difference, whoever is fought on it.
        return opponents[min(day, len(opponents)) - 1]

    difficulty = catalog.economy.difficulties[replay.difficulty]
    run = Run(Stock(catalog), int(replay.seed), difficulty, recorded, False)
    run.challenger = replay.challenger
    run.begin_day(False)
    return run


def _in_run(replay: RunReplay) -> Iterator[Text]:
    run = _against_recorded_opponents(replay)
    for number, command in enumerate(replay.commands, 1):
        fought = len(run.bouts)
        try:
            run.apply(run_commands.command_from_data(command))
        except TurnwrightError as error:
            yield _REFUSED.fill(number=number, why=error.text)
            return
        if len(run.bouts) > len(replay.days):
            yield from differences(_WHOLE, len(replay.days), len(run.bouts), "days")
            return
        if fought < len(run.bouts):
            bout = run.bouts[fought]
            again = record_fight(run.catalog, bout.team, bout.opponent, bout.seed)
            yield from _in_fight(_DAY.fill(day=bout.day), replay.days[fought], again)
    if run.outcome is None:
        yield _UNFINISHED
    yield from differences(_WHOLE, len(replay.days), len(run.bouts), "days")
    yield from differences(_WHOLE, replay.outcome, run.outcome, "outcome")


def _in_fight(name: Text, recorded: RecordedFight, again: RecordedFight) -> Iterator[Text]:
    theirs, ours = recorded.as_written(), again.as_written()
    if theirs == ours:
        return
    yield from differences(name, facts.without(theirs, "record"), ours)
    records = theirs["record"], ours["record"]
    for beat, pair in enumerate(zip(*map(facts.battle_beats, records), strict=False)):
        yield from differences(_BEAT.fill(battle=name, beat=beat), *pair)
    their_totals, our_totals = map(facts.battle_totals, records)
    yield from differences(name, their_totals, our_totals, "record")
