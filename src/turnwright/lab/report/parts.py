"""What the lab found, as data: the HTML file and the lab page both show it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from turnwright.autochess.lineup import Lineup
from turnwright.core.text import Text
from turnwright.packs.merging import Revision

NOT_MEASURED = Text("not measured", "未测得")

# Of two compared packs. A report on one pack has only "after".
PackSide = Literal["before", "after"]
# A Plotly figure, `{"data": [...], "layout": {...}}`, in which any label may be a `Text`.
Figure = dict[str, Any]


@dataclass(frozen=True)
class BattleRef:
    """The battle `battle_between(catalog, left, right, seed)`."""

    left: Lineup
    right: Lineup
    seed: int
    pack: PackSide = "after"
    # Auto chess content data to play it with instead, where no pack has it: a sweep's step.
    data: Mapping[str, Any] | None = None


@dataclass(frozen=True)
class MatchRef:
    """`start_match(ruleset, seed)`, played by `seat_npcs(match, seed, bots)`."""

    ruleset: str
    seed: int
    bots: Mapping[int, str] = field(default_factory=dict)
    pack: PackSide = "after"
    # DarkForest content data to play it with instead, where no pack has it: a sweep's step.
    data: Mapping[str, Any] | None = None


ReplayRef = BattleRef | MatchRef


@dataclass(frozen=True)
class Finding:
    text: Text
    replay: ReplayRef | None = None


# A string or a number is shown as it is, in both languages.
Cell = Text | str | int | float


@dataclass(frozen=True)
class Table:
    columns: Sequence[Text]
    rows: Sequence[Sequence[Cell]]


@dataclass(frozen=True)
class Section:
    id: str
    title: Text
    note: Text
    chart: Figure | None = None
    table: Table | None = None
    findings: Sequence[Finding] = ()


@dataclass(frozen=True)
class Report:
    """`data` is what `--json` prints, so it holds plain values only."""

    title: Text
    sections: Sequence[Section]
    data: dict[str, Any]
    caption: Text = field(default_factory=lambda: Text("", ""))  # what was played
    # The entries that a tuning would save. None in any other report.
    revisions: Sequence[Revision] | None = None
