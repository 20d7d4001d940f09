"""Small makers of Plotly figures. Labels are plain text: they are escaped when shown."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from turnwright.core.text import Text
from turnwright.lab.report.parts import Figure
from turnwright.lab.stats import Interval

Label = Text | str

_CALM, _HIGH, _LOW, _GREY = "#4f9cd9", "#e8833a", "#b07fe0", "#8b93a1"
_COUNT = Text("Games", "局数")


def interval_bars(
    labels: Sequence[Label],
    intervals: Sequence[Interval],
    axis: Label,
    reference: float | None = 0.5,
    percent: bool = True,
) -> Figure:
    """A row for each label, the first on top. An interval clear of `reference` is coloured."""
    rows = list(range(len(labels)))
    trace = {
        "type": "scatter",
        "mode": "markers",
        "x": [i.rate for i in intervals],
        "y": rows,
        "text": list(labels),
        "hoverinfo": "text+x",
        "marker": {"size": 9, "color": [_colour(i, reference) for i in intervals]},
        "error_x": {
            "array": [i.high - i.rate for i in intervals],
            "arrayminus": [i.rate - i.low for i in intervals],
            "color": _GREY,
            "thickness": 1.5,
            "width": 3,
        },
    }
    layout = {
        "height": 90 + 22 * len(rows),
        "xaxis": _axis(axis, percent),
        "yaxis": _named_axis(labels) | {"range": [len(rows) - 0.5, -0.5]},
        "shapes": _rule("x", reference),
    }
    return {"data": [trace], "layout": layout}


def histogram(
    values: Iterable[int] | Mapping[int, int], axis: Label, count_axis: Label = _COUNT
) -> Figure:
    """`values` are whole numbers, or else how often each came up."""
    counts = sorted(Counter(values).items())
    trace = {
        "type": "bar",
        "x": [value for value, _ in counts],
        "y": [count for _, count in counts],
        "marker": {"color": _CALM},
    }
    layout = {"height": 300, "xaxis": _axis(axis), "yaxis": _axis(count_axis)}
    return {"data": [trace], "layout": layout}


def line_with_band(
    xs: Sequence[float],
    intervals: Sequence[Interval],
    x_axis: Label,
    y_axis: Label,
    reference: float | None = None,
    percent: bool = True,
) -> Figure:
    band = {
        "type": "scatter",
        "mode": "lines",
        "x": [*xs, *reversed(xs)],
        "y": [*(i.high for i in intervals), *(i.low for i in reversed(intervals))],
        "fill": "toself",
        "fillcolor": "rgba(79,156,217,0.2)",
        "line": {"width": 0},
        "hoverinfo": "skip",
    }
    line = {
        "type": "scatter",
        "mode": "lines+markers",
        "x": list(xs),
        "y": [i.rate for i in intervals],
        "line": {"color": _CALM},
        "hoverinfo": "x+y",
    }
    layout = {
        "height": 340,
        "xaxis": _axis(x_axis),
        "yaxis": _axis(y_axis, percent),
        "shapes": _rule("y", reference),
    }
    return {"data": [band, line], "layout": layout}


def heat_map(
    grid: Sequence[Sequence[float | None]],
    columns: Sequence[Label],
    rows: Sequence[Label],
    middle: float | None = None,
    percent: bool = False,
) -> Figure:
    """`grid[row][column]`, first row on top. `None` is a gap; colours part at `middle`."""
    number = ".0%" if percent else ".3~r"
    trace: dict[str, Any] = {
        "type": "heatmap",
        "z": [list(row) for row in grid],
        "colorscale": [[0, "#fdf3d8"], [0.5, "#f0a04b"], [1, "#a32219"]],
        "texttemplate": f"%{{z:{number}}}",
        "hoverinfo": "x+y+z",
        "hoverongaps": False,
        "zhoverformat": number,
        "showscale": False,
        "xgap": 2,
        "ygap": 2,
    }
    if middle is not None:
        trace |= {"zmid": middle, "colorscale": [[0, _LOW], [0.5, "#f3f1ec"], [1, _HIGH]]}
    layout = {
        "height": 140 + 36 * len(rows),
        "xaxis": _named_axis(columns) | {"showgrid": False},
        "yaxis": _named_axis(rows) | {"showgrid": False, "autorange": "reversed"},
    }
    return {"data": [trace], "layout": layout}


def _colour(interval: Interval, reference: float | None) -> str:
    if reference is None or interval.low <= reference <= interval.high:
        return _CALM
    return _HIGH if interval.low > reference else _LOW


def _axis(title: Label, percent: bool = False) -> dict[str, Any]:
    return {"title": {"text": title}} | ({"tickformat": ".1~%"} if percent else {})


def _named_axis(labels: Sequence[Label]) -> dict[str, Any]:
    # Numbered rows, since Plotly would merge two categories of one name.
    return {"tickvals": list(range(len(labels))), "ticktext": list(labels), "zeroline": False}


def _rule(axis: str, at: float | None) -> list[dict[str, Any]]:
    """A dotted line across the chart."""
    if at is None:
        return []
    across = "y" if axis == "x" else "x"
    ends = {f"{axis}0": at, f"{axis}1": at, f"{across}0": 0, f"{across}1": 1}
    line = {"color": _GREY, "dash": "dot", "width": 1}
    return [{"type": "line", f"{across}ref": "paper", "line": line, **ends}]
