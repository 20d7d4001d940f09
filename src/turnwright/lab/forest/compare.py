"""Compares two packs in each ruleset that their differences reach."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from turnwright.core.text import Text
from turnwright.lab.effort import Effort
from turnwright.lab.forest.balance import forest_report
from turnwright.lab.forest.contrast import DEFAULT_GAMES, forest_trial
from turnwright.lab.forest.reach import changes_reaching
from turnwright.lab.moved import TITLE, trial_report
from turnwright.lab.report.parts import Finding, Report, Section
from turnwright.lab.rulesets import STANDARD
from turnwright.packs.content import Content

_MOST_NAMED = 8

_PLAYED = Text("What was played", "对比了哪些规则集")
_NOTE = Text(
    "A ruleset is reached by a change to itself, to its base, or to anything that it uses.",
    "规则集本身、它所基于的规则集，或它用到的任何内容有改动，都算影响到它。",
)
_REACHED = Text("{name} is reached through {entries}.", "{name}受到这些改动的影响：{entries}。")
_UNREACHED = Text("No change reaches {name}.", "没有改动影响到{name}。")
_SKIPPED = Text(
    "No change reaches {name}, so it was not played.", "没有改动影响到{name}，未进行对局。"
)
_NEW = Text(
    "{name} is new. It has nothing to be compared with, so it gets figures of its own.",
    "{name}是新增的，没有可对比的对象，因此单独给出它的数字。",
)
_REMOVED = Text("{name} was removed.", "{name}已被移除。")
_WITHIN = Text("{ruleset}: {title}", "{ruleset}：{title}")


def forest_comparison(
    before: Content, after: Content, effort: Effort, later: Effort, only: str | None
) -> Report:
    """Plays Standard if no change reaches any ruleset."""
    old, new = before.forest.rulesets, after.forest.rulesets
    keys = [only] if only else sorted(new, key=lambda key: key != STANDARD)
    changes = {
        key: changes_reaching(before.data["forest"], after.data["forest"], key)
        for key in keys
        if key in old
    }
    added = [key for key in keys if key not in old]
    removed = [] if only else [key for key in old if key not in new]
    compared = [key for key in changes if changes[key]] or ([] if added else keys[:1])
    findings = [
        *(_why(new[key].name, changes[key], key in compared) for key in changes),
        *(_NEW.fill(name=new[key].name) for key in added),
        *(_REMOVED.fill(name=old[key].name) for key in removed),
    ]
    reports = {k: trial_report(forest_trial(before, after, effort, later, k)) for k in compared}
    reports |= {key: forest_report(after, later, key) for key in added}
    sections = [Section("played", _PLAYED, _NOTE, findings=[*map(Finding, findings)])]
    for key, report in reports.items():
        sections += _within(new[key].name, key, report)
    first: dict[str, Any] = reports[compared[0]].data if compared else {}
    data = {
        "game": "forest",
        "ruleset": next(iter(reports)),
        "games": effort.games or DEFAULT_GAMES,
        "seed": effort.seed,
        "moved": first.get("moved", []),
        "figures": first.get("figures", {}),
        "added": [*first.get("added", []), *(f"ruleset:{key}" for key in added)],
        "removed": [*first.get("removed", []), *(f"ruleset:{key}" for key in removed)],
        "rulesets": {
            key: {"new": key in added, "changes": changes.get(key, []), **report.data}
            for key, report in reports.items()
        },
    }
    return Report(TITLE, sections, data)


def _why(name: Text, changes: list[str], played: bool) -> Text:
    if not changes:
        return (_UNREACHED if played else _SKIPPED).fill(name=name)
    more = ["…"] if len(changes) > _MOST_NAMED else []
    return _REACHED.fill(name=name, entries=", ".join(changes[:_MOST_NAMED] + more))


def _within(name: Text, key: str, report: Report) -> Iterator[Section]:
    for section in report.sections:
        title = _WITHIN.fill(ruleset=name, title=section.title)
        yield replace(section, id=f"{key}-{section.id}", title=title)
