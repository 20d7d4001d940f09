"""A figure against its target, and how reports show one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from turnwright.core.text import Text
from turnwright.lab.report.parts import NOT_MEASURED, Cell, Finding, ReplayRef, Table

TARGETS_TITLE = Text("The design targets", "设计目标")
_COLUMNS = (
    Text("Measure", "指标"),
    Text("Found", "实测"),
    Text("Target", "目标"),
    Text("Met", "是否达标"),
)
_VERDICTS = {True: Text("yes", "是"), False: Text("no", "否")}
_MISSED = Text(
    "{name}: {value}, where the target is {target}.", "{name}：{value}，而目标是 {target}。"
)


@dataclass(frozen=True)
class Measure:
    """A figure and its target. A share of nothing is not `measured`, and its `value` is filler."""

    id: str
    name: Text
    value: float
    low: float | None
    high: float | None
    unit: str = "%"
    measured: bool = True
    inclusive: bool = False  # whether a lone bound is met by reaching it, as a range's are
    interval: tuple[float, float] | None = None

    @property
    def met(self) -> bool:
        if not self.measured:
            return False
        if self.value in (self.low, self.high):
            return self.inclusive or None not in (self.low, self.high)
        above = self.low is None or self.value > self.low
        return above and (self.high is None or self.value < self.high)

    def plain(self) -> dict[str, Any]:
        keys = ("id", "measured", "value", "low", "high", "met")
        return {key: getattr(self, key) for key in keys}


def measure_table(measures: Sequence[Measure]) -> Table:
    rows: list[list[Cell]] = [
        [m.name, _found(m), _target(m), _VERDICTS[m.met] if m.measured else "-"] for m in measures
    ]
    return Table(_COLUMNS, rows)


def missed(measure: Measure, replay: ReplayRef | None) -> Finding:
    text = _MISSED.fill(name=measure.name, value=_found(measure), target=_target(measure))
    return Finding(text, replay)


def bracketed(low: float, high: float) -> str:
    """An interval that a narrow table will not break across lines."""
    return f"({low:.1f}\N{NO-BREAK SPACE}~\N{NO-BREAK SPACE}{high:.1f})"


def _found(measure: Measure) -> Text | str:
    if not measure.measured:
        return NOT_MEASURED
    places = 0 if isinstance(measure.value, int) else 1
    bounds = f" {bracketed(*measure.interval)}" if measure.interval else ""
    return f"{measure.value:.{places}f}{measure.unit}{bounds}"


def _target(measure: Measure) -> str:
    low, high, unit = measure.low, measure.high, measure.unit
    under, over = "≤≥" if measure.inclusive else "<>"
    if low is None:
        return f"{under} {high}{unit}"
    return f"{over} {low}{unit}" if high is None else f"{low} – {high}{unit}"
