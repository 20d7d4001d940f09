"""DarkForest's balance report, on one ruleset."""

from collections.abc import Sequence
from typing import Any

from turnwright.core.text import Text
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.lab.effort import Effort
from turnwright.lab.forest.deaths import death_sections
from turnwright.lab.forest.duels import duel_section
from turnwright.lab.forest.facts import MatchFacts
from turnwright.lab.forest.measures import (
    TRIALS,
    match_measures,
    trial_measure,
    trial_seating,
)
from turnwright.lab.forest.survey import survey, trials
from turnwright.lab.forest.wins import win_sections
from turnwright.lab.measures import TARGETS_TITLE, Measure, measure_table, missed
from turnwright.lab.report.parts import Finding, MatchRef, Report, Section
from turnwright.lab.rulesets import STANDARD
from turnwright.packs.content import Content

DEFAULT_GAMES = 500
# Each bot on trial plays this many times fewer matches than the survey.
_TRIAL_DIVISOR = 5

_NOTE = Text(
    "Over {games} {match|matches} between bots, and {each} more for each bot on trial. "
    "A figure near its limit may cross it by chance.",
    "共 {games} 场机器人对局，每个受测机器人另打 {each} 场。接近界限的数字可能因随机误差而越界。",
)
_UNMEASURED = Text(
    "{name}: not measured, as these matches had nothing to count.",
    "{name}：未测得，这些对局中没有可统计的情况。",
)
_BORROWED = Text(
    "The targets were set for six seats, a story and a closing map. This ruleset seats {seats}: "
    "heed those that suit it.",
    "这些目标是按六个座位、有剧情、地图会收缩的对局制定的。这个规则集有 {seats} 个座位，"
    "请只参考适用的目标。",
)
_ALL_MET = Text(
    "Every target is met. The replay is a match of the median length.",
    "所有目标均已达成。回放是一场长度居中的对局。",
)


def forest_report(content: Content, effort: Effort, key: str = STANDARD) -> Report:
    ruleset, games = content.forest.rulesets[key], effort.games or DEFAULT_GAMES
    facts = survey(content, effort, games, key)
    tried = trials(content, effort, max(1, games // _TRIAL_DIVISOR), key)
    targets, measures = _target_section(ruleset, facts, tried)
    wins, win_data = win_sections(ruleset, facts)
    duels, duel_data = duel_section(ruleset, facts)
    deaths, death_data = death_sections(ruleset, facts)
    data = {"game": "forest", "ruleset": key, "games": games, "seed": effort.seed}
    return Report(
        Text("DarkForest's balance", "黑暗森林平衡报告"),
        [targets, *wins, duels, *deaths],
        {**data, "measures": measures, **win_data, "duels": duel_data, **death_data},
    )


def _target_section(
    ruleset: Ruleset, facts: Sequence[MatchFacts], tried: list[list[bool]]
) -> tuple[Section, list[dict[str, Any]]]:
    measures, findings = match_measures(facts, ruleset.story is not None), []
    for place, measure in enumerate(measures):
        if not measure.measured:
            findings.append(Finding(_UNMEASURED.fill(name=measure.name)))
        elif not measure.met:
            alone = [(match_measures([match])[place], match) for match in facts]
            pick = min if _too_low(measure) else max
            _, worst = pick((each for each in alone if each[0].measured), key=lambda e: e[0].value)
            findings.append(missed(measure, MatchRef(ruleset.id, worst.seed)))
    for trial, wins in zip(TRIALS, tried, strict=True):
        bot, rival, *_ = trial
        measure = trial_measure(trial, wins)
        measures.append(measure)
        if not measure.met:
            index = wins.index(not _too_low(measure))
            seating = trial_seating(ruleset, bot, rival, index)
            findings.append(missed(measure, MatchRef(ruleset.id, facts[index].seed, seating)))
    typical = sorted(facts, key=lambda match: match.rounds)[len(facts) // 2]
    findings = findings or [Finding(_ALL_MET, MatchRef(ruleset.id, typical.seed))]
    if ruleset.id != STANDARD:
        findings.insert(0, Finding(_BORROWED.fill(seats=ruleset.match.humans)))
    section = Section(
        "targets",
        TARGETS_TITLE,
        _NOTE.fill(games=len(facts), each=len(tried[0])),
        table=measure_table(measures),
        findings=findings,
    )
    return section, [measure.plain() for measure in measures]


def _too_low(measure: Measure) -> bool:
    return measure.low is not None and measure.value <= measure.low
