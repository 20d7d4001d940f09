"""The kinds of report that can be asked for, alike from the command line and from the lab page."""

from pathlib import Path
from typing import Annotated, Any, Final, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from turnwright.autochess.run.team_code import decode_team
from turnwright.lab.effort import Effort
from turnwright.lab.games import lab_game
from turnwright.lab.report.parts import Report
from turnwright.lab.report.view import report_view
from turnwright.packs.content import Content, load_content
from turnwright.packs.games import Game

MAX_SWEEP_VALUES: Final = 50


class _Study(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Balance(_Study):
    kind: Literal["balance"] = "balance"
    game: Game


class Compare(_Study):
    kind: Literal["compare"] = "compare"
    game: Game


class Sweep(_Study):
    kind: Literal["sweep"] = "sweep"
    recipe: str
    term: str
    values: list[int] = Field(min_length=2, max_length=MAX_SWEEP_VALUES)
    piece: str | None = None
    target: float | None = Field(default=None, gt=0, lt=1, description="A win rate.")


class Improve(_Study):
    kind: Literal["improve"] = "improve"
    team: str = Field(description="A team code.")
    opponent: str = Field(description="A team code.")


Study = Annotated[Balance | Compare | Sweep | Improve, Field(discriminator="kind")]


class Findings(NamedTuple):
    report: Report
    view: dict[str, Any]


def carry_out(
    study: Study, content: Content, effort: Effort, against: Path | None = None
) -> Findings:
    """A comparison starts from the pack `against`, or else from the shipped content."""
    before = None
    # Each report is imported when asked for: the server only passes studies on.
    if isinstance(study, Compare):
        from turnwright.lab.compare import compare_report

        before = load_content(against)
        report = compare_report(study.game, before, content, effort)
    elif isinstance(study, Sweep):
        from turnwright.lab.autochess.sweep import sweep_report

        report = sweep_report(
            content, study.recipe, study.term, study.values, effort, study.piece, study.target
        )
    elif isinstance(study, Improve):
        from turnwright.lab.autochess.search import search_report

        team, opponent = (decode_team(content.autochess, c) for c in (study.team, study.opponent))
        report = search_report(content, team, opponent, effort)
    else:
        report = lab_game(study.game).balance(content, effort)
    return Findings(report, report_view(report, content, before))
