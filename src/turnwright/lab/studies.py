"""The kinds of report that can be asked for, alike from the command line and from the lab page."""

from dataclasses import replace
from typing import Annotated, Any, Final, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat

from turnwright.autochess.run.team_code import decode_team
from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text
from turnwright.lab.effort import Effort
from turnwright.lab.games import lab_game
from turnwright.lab.report.caption import caption
from turnwright.lab.report.parts import Report
from turnwright.lab.report.view import report_view
from turnwright.lab.rulesets import check_ruleset
from turnwright.lab.sweep_values import MAX_SWEEP_VALUES
from turnwright.packs.content import Content, load_content
from turnwright.packs.editions import BLANK
from turnwright.packs.games import GAMES, Game
from turnwright.packs.layers import shipped_entries
from turnwright.packs.pack_paths import Packs

MAX_RUNS: Final = 10_000


class NothingToCompare(TurnwrightError):
    template = Text(
        "The content to compare with does not have this game. Run a balance report instead.",
        "用来对比的内容里没有这个游戏。请改为生成平衡性报告。",
    )


class _Study(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Balance(_Study):
    kind: Literal["balance"] = "balance"
    game: Game
    ruleset: str | None = None


class Runs(_Study):
    kind: Literal["runs"] = "runs"
    runs: int | None = Field(default=None, ge=1, le=MAX_RUNS)


class Compare(_Study):
    kind: Literal["compare"] = "compare"
    game: Game
    ruleset: str | None = None


class Sweep(_Study):
    kind: Literal["sweep"] = "sweep"
    recipe: str
    term: str
    values: list[int] = Field(min_length=2, max_length=MAX_SWEEP_VALUES)
    piece: str | None = None
    target: float | None = Field(default=None, gt=0, lt=1, description="A win rate.")


class ForestSweep(_Study):
    kind: Literal["forest_sweep"] = "forest_sweep"
    path: str = Field(description="Such as `traps.pit.wounds`.")
    values: list[FiniteFloat] = Field(min_length=2, max_length=MAX_SWEEP_VALUES)
    ruleset: str | None = None
    figure: str | None = Field(default=None, description="The rate to plot first.")
    target: float | None = Field(default=None, gt=0, lt=1, description="For that rate.")


class Improve(_Study):
    kind: Literal["improve"] = "improve"
    team: str = Field(description="A team code.")
    opponent: str = Field(description="A team code.")


class Tune(_Study):
    kind: Literal["tune"] = "tune"
    game: Game
    ruleset: str | None = None


Study = Annotated[
    Balance | Runs | Compare | Sweep | ForestSweep | Improve | Tune, Field(discriminator="kind")
]


class Findings(NamedTuple):
    report: Report
    view: dict[str, Any]


def game_of(study: Study) -> Game:
    return "forest" if isinstance(study, ForestSweep) else getattr(study, "game", "autochess")


def baseline(content: Content) -> Content:
    """What lies beneath the top pack. For any edition of the shipped content alone, today's."""
    is_own = {game for game in GAMES if game in content.lower or content.editions[game] == BLANK}
    return Content({g: content.beneath(g) if g in is_own else shipped_entries(g) for g in GAMES})


def carry_out(study: Study, content: Content, effort: Effort, against: Packs = None) -> Findings:
    """A comparison starts from the packs `against`, or else from the `baseline`."""
    before = None
    game = game_of(study)
    check_ruleset(content.data_of(game), getattr(study, "ruleset", None))
    # Each report is imported when asked for: the server only passes studies on.
    if isinstance(study, Compare):
        from turnwright.lab.compare import compare_report

        before = baseline(content) if against is None else load_content(against)
        if game not in before.games:
            raise NothingToCompare
        report = compare_report(study.game, before, content, effort, ruleset=study.ruleset)
    elif isinstance(study, Runs):
        from turnwright.lab.autochess.runs.report import runs_report

        report = runs_report(content, effort, study.runs)
    elif isinstance(study, Sweep):
        from turnwright.lab.autochess.sweep import sweep_report

        report = sweep_report(
            content, study.recipe, study.term, study.values, effort, study.piece, study.target
        )
    elif isinstance(study, ForestSweep):
        from turnwright.lab.forest.sweep import number_report

        report = number_report(
            content, study.path, study.values, effort, study.ruleset, study.figure, study.target
        )
    elif isinstance(study, Tune):
        from turnwright.lab.tuning.report import tuning_report

        report = tuning_report(study.game, content, effort, study.ruleset)
    elif isinstance(study, Improve):
        from turnwright.lab.autochess.search import search_report

        team, opponent = (decode_team(content.autochess, c) for c in (study.team, study.opponent))
        report = search_report(content, team, opponent, effort)
    else:
        report = lab_game(study.game).balance(content, effort, study.ruleset)
    report = _captioned(report, game)
    return Findings(report, report_view(report, content, before))


def _captioned(report: Report, game: str) -> Report:
    data: dict[str, Any] = {"game": game, "ruleset": None} | report.data
    size = data["games"] if "games" in data else data["battles"]
    line = caption(game, data.get("rulesets", [data["ruleset"]]), data["seed"], size)
    return replace(report, data=data, caption=line)
