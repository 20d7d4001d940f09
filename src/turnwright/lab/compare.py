"""Plays two packs on the same seeds."""

from dataclasses import replace

from turnwright.lab.effort import Effort
from turnwright.lab.games import lab_game
from turnwright.lab.report.parts import Report
from turnwright.packs.content import Content


def compare_report(
    game: str,
    before: Content,
    after: Content,
    effort: Effort,
    after_seed: int | None = None,
    ruleset: str | None = None,
) -> Report:
    """`after_seed` plays `after` on other seeds: a pack against itself then shows only chance."""
    later = effort if after_seed is None else replace(effort, seed=after_seed)
    report = lab_game(game).compare(before, after, effort, later, ruleset)
    return replace(report, data={"game": game, "seed": effort.seed} | report.data)
