"""What one group of measures adds to the report, and the cells that the groups share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from turnwright.core.text import Text
from turnwright.lab.measures import Measure, bracketed
from turnwright.lab.report.charts import interval_bars
from turnwright.lab.report.parts import NOT_MEASURED, BattleRef, Cell, Figure, Section
from turnwright.lab.stats import UNMEASURED, Difference, Interval, wilson

RUNS = Text("Runs", "局数")
RUN_WINS = Text("Runs won", "整局胜率")
ID = Text("Id", "id")


@dataclass(frozen=True)
class Part:
    sections: Sequence[Section]
    data: dict[str, Any]
    measures: Sequence[Measure] = ()
    # By a measure's id, a battle to watch if its target is missed.
    examples: Mapping[str, BattleRef | None] = field(default_factory=dict)


def share(scores: Sequence[float]) -> Interval | None:
    return wilson(sum(scores), len(scores)) if scores else None


def plain_rate(rate: Interval | None) -> dict[str, Any]:
    return {"measured": rate is not None, **(rate or UNMEASURED)._asdict()}


def rate_cell(rate: Interval | None) -> Cell:
    return f"{rate.rate:.1%} {bracketed(100 * rate.low, 100 * rate.high)}" if rate else NOT_MEASURED


def points_cell(change: Difference | None) -> Text | str:
    if change is None:
        return NOT_MEASURED
    return f"{100 * change.change:.1f} {bracketed(100 * change.low, 100 * change.high)}"


def bars(
    rows: Sequence[tuple[Text, Interval | Difference | None]], axis: Text, reference: float | None
) -> Figure | None:
    """Of the rows that were measured."""
    shown = [(name, Interval(*found[:3])) for name, found in rows if found]
    labels, intervals = [name for name, _ in shown], [interval for _, interval in shown]
    return interval_bars(labels, intervals, axis, reference) if shown else None
