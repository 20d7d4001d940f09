"""Tunes a game's content, and tells the outcome in words, as plain data and as entries to save."""

from typing import Any

from turnwright.core.text import Text, comma_list
from turnwright.lab.effort import Effort
from turnwright.lab.report.parts import NOT_MEASURED, Finding, Report, Section
from turnwright.lab.tuning import words
from turnwright.lab.tuning.dials import Data, edited
from turnwright.lab.tuning.problem import Problem, Target
from turnwright.lab.tuning.readings import Reading
from turnwright.lab.tuning.tuner import Change, Tuning, tune
from turnwright.packs.content import Content
from turnwright.packs.merging import Revision

_MOST_NAMED = 12


def tuning_report(
    game: str,
    content: Content,
    effort: Effort,
    ruleset: str | None = None,
    shipped: Data | None = None,
) -> Report:
    """`shipped` is what the top pack lies over, which the content knows if it was loaded."""
    shipped = shipped or content.beneath(game)
    tuning = tune(_problem(game, content, shipped, ruleset), content, effort)
    data = {
        "game": game,
        "ruleset": ruleset,
        "seed": effort.seed,
        "games": tuning.games,
        "verdict": tuning.verdict,
        "changes": [_change_data(change) for change in tuning.changes],
        "figures": {key: _figure_data(tuning, key) for key in tuning.targets},
        "missed": tuning.missed,
        "unmeasured": tuning.problem.unmeasured,
    }
    return Report(words.TITLE, _sections(tuning), data, revisions=_revisions(tuning))


def _problem(game: str, content: Content, shipped: Data, ruleset: str | None) -> Problem:
    if game == "forest":
        from turnwright.lab.tuning.forest import forest_problem

        return forest_problem(content, shipped, ruleset)
    from turnwright.lab.tuning.autochess import autochess_problem

    return autochess_problem(content, shipped)


def _revisions(tuning: Tuning) -> list[Revision]:
    game, old = tuning.problem.game, tuning.problem.data
    new = edited(old, {change.dial.path: change.new for change in tuning.changes})
    entries = dict.fromkeys((str(c.dial.path[0]), str(c.dial.path[1])) for c in tuning.changes)
    return [Revision(game, part, key, old[part][key], new[part][key]) for part, key in entries]


def _change_data(change: Change) -> dict[str, Any]:
    dial = change.dial
    place = {"section": dial.path[0], "id": dial.path[1], "key": dial.key}
    return place | {"old": dial.value, "new": change.new, "figures": change.mends}


def _figure_data(tuning: Tuning, key: str) -> dict[str, Any]:
    def plain(reading: Reading) -> dict[str, Any]:
        value, low, high = reading.found or (None, None, None)
        told = {"games": reading.games, "standing": reading.standing}
        return {"value": value, "low": low, "high": high} | told

    target = tuning.targets[key]
    bounds = {"low": target.low, "high": target.high}
    return {
        "target": bounds,
        "before": plain(tuning.before[key]),
        "after": plain(tuning.after[key]),
    }


def _sections(tuning: Tuning) -> list[Section]:
    verdict = [words.VERDICTS[tuning.verdict] if tuning.targets else words.NOTHING_REACHED]
    if entries := tuning.problem.unmeasured:
        named = entries[:_MOST_NAMED] + ["…"] * (len(entries) > _MOST_NAMED)
        verdict.append(words.UNMEASURED.fill(entries=comma_list(Text(e, e) for e in named)))
    sections = [Section("verdict", words.VERDICT, words.METHOD, findings=[*map(Finding, verdict)])]
    for change in tuning.changes:
        key = change.dial.key
        title = words.CHANGE.fill(key=key, old=change.dial.value, new=change.new)
        findings = [_finding(tuning, target) for target in change.mends]
        sections.append(Section(key, title, words.CONFIRMED, findings=findings))
    told = {*tuning.missed, *(key for change in tuning.changes for key in change.mends)}
    others = [key for key in tuning.targets if key not in told]
    for name, keys in (("missed", tuning.missed), ("others", others)):
        if keys:
            findings = [_finding(tuning, key) for key in keys]
            sections.append(Section(name, *words.LISTS[name], findings=findings))
    return sections


def _finding(tuning: Tuning, key: str) -> Finding:
    target, before, after = tuning.targets[key], tuning.before[key], tuning.after[key]
    figure = _said(target, after)
    if before != after:
        figure = words.MOVED.fill(before=_said(target, before), after=figure)
    low, high = (None if b is None else _number(target, b) for b in (target.low, target.high))
    bounds = words.UNDER if low is None else words.OVER if high is None else words.BETWEEN
    stated = next(each for each in tuning.problem.targets if each.id == key)
    text = words.FIGURE.fill(
        name=target.name,
        figure=figure,
        target=bounds.fill(low=low, high=high),
        widened="" if (stated.low, stated.high) == (target.low, target.high) else words.WIDENED,
        remark=words.REMARKS.get(after.standing, ""),
    )
    return Finding(text)


def _said(target: Target, reading: Reading) -> Text:
    if reading.found is None:
        return NOT_MEASURED
    value, low, high = (_number(target, number) for number in reading.found)
    return words.INTERVAL.fill(value=value, low=low, high=high)


def _number(target: Target, number: float) -> str:
    return f"{number:g}" if target.median else f"{number:.1%}".replace(".0%", "%")
