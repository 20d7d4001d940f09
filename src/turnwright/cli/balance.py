"""`turnwright balance`, `sweep` and `improve`: the lab's reports."""

from pathlib import Path
from typing import Annotated

import typer

from turnwright.cli.help import described, worded
from turnwright.cli.options import Game, Json, Lang, Pack, Ruleset, Seed, Workers
from turnwright.cli.reporting import Reporting
from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text


class BadTarget(TurnwrightError):
    template = Text(
        "--target is a win rate between 0 and 1, such as 0.5.",
        "--target 是 0 到 1 之间的胜率，例如 0.5。",
    )


class NotForRecipes(TurnwrightError):
    template = Text(
        "--ruleset, --figure and paths are for DarkForest, as in: "
        "turnwright sweep forest traps.pit.wounds --values 0..3",
        "--ruleset、--figure 和路径只用于黑暗森林，例如："
        "turnwright sweep forest traps.pit.wounds --values 0..3",
    )


class NotForForest(TurnwrightError):
    template = Text("--piece is for the auto chess alone.", "--piece 只用于自走棋。")


class BadRuns(TurnwrightError):
    template = Text(
        "--runs takes 1 to {most:,}, for the auto chess alone, without --against or --ruleset.",
        "--runs 的取值是 1 到 {most:,}，只用于自走棋，且不能与 --against 或 --ruleset 同用。",
    )


Out = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help=worded("Where to write the HTML.", "HTML 报告的保存位置。")),
]
Games = Annotated[
    int | None,
    typer.Option(
        min=1,
        max=10_000_000,
        help=worded("More games give narrower intervals.", "局数越多，区间越窄。"),
    ),
]
RunCount = Annotated[
    int | None,
    typer.Option(
        metavar="N",
        help=worded("Study whole auto chess runs, on N seeds.", "用 N 个种子研究自走棋的整局。"),
    ),
]
Against = Annotated[
    list[str] | None,
    typer.Option(
        metavar="DIR|shipped|beneath",
        help=worded(
            "List what moved since this content. Repeat it for a stack.",
            "与这份内容对比，列出变化。可多次指定以叠加。",
        ),
    ),
]
Recipe = Annotated[
    str,
    typer.Argument(
        help=worded(
            "The id of a recipe, a piece or a relic, or `forest`.",
            "配方、棋子或遗物的 id，或 `forest`。",
        )
    ),
]
Term = Annotated[
    str,
    typer.Argument(
        help=worded(
            "A term or an attribute, or the path of a DarkForest number, such as traps.pit.wounds.",
            "一个词条或属性，或黑暗森林某个数值的路径，例如 traps.pit.wounds。",
        )
    ),
]
Values = Annotated[str, typer.Option(help=worded("Such as 2,4,6 or 2..6.", "例如 2,4,6 或 2..6。"))]
Piece = Annotated[
    str | None,
    typer.Option(
        "--piece", "--relic", help=worded("The piece or relic to measure.", "要测量的棋子或遗物。")
    ),
]
Target = Annotated[
    float | None,
    typer.Option(help=worded("Propose a value for this win rate.", "按这个胜率给出建议值。")),
]
Figure = Annotated[
    str | None,
    typer.Option(
        metavar="ID",
        help=worded(
            "The DarkForest rate to plot, such as story.", "要绘制的黑暗森林比率，例如 story。"
        ),
    ),
]
Code = Annotated[str, typer.Argument(help=worded("A team code.", "队伍码。"))]


@described("生成平衡性报告，或对比两份内容。")
def balance(
    game: Game,
    out: Out = None,
    against: Against = None,
    runs: RunCount = None,
    ruleset: Ruleset = None,
    games: Games = None,
    seed: Seed = 0,
    workers: Workers = None,
    as_json: Json = False,
    pack: Pack = None,
    _lang: Lang = None,
) -> None:
    """Write a game's balance report, or compare two packs."""
    from turnwright.lab.studies import MAX_RUNS, Balance, Compare, Runs
    from turnwright.packs.games import known_game

    kind = Compare if against else Balance
    study: Balance | Compare | Runs = kind(game=known_game(game), ruleset=ruleset)
    if runs is not None:
        if study != Balance(game="autochess") or not 1 <= runs <= MAX_RUNS:
            raise BadRuns(most=MAX_RUNS)
        study = Runs(runs=runs)
    before = (
        None if against == ["beneath"] else [each for each in against or () if each != "shipped"]
    )
    Reporting(out, games, seed, workers, as_json, pack).run(study, before)


@described("逐个尝试词条、属性或黑暗森林数值的取值，看胜率如何变化。")
def sweep(
    recipe: Recipe,
    term: Term,
    values: Values,
    piece: Piece = None,
    ruleset: Ruleset = None,
    figure: Figure = None,
    target: Target = None,
    out: Out = None,
    games: Games = None,
    seed: Seed = 0,
    workers: Workers = None,
    as_json: Json = False,
    pack: Pack = None,
    _lang: Lang = None,
) -> None:
    """Try several values of a term, an attribute or a DarkForest number, and plot the results."""
    from turnwright.lab.studies import ForestSweep, Sweep
    from turnwright.lab.sweep_values import read_values, whole_numbers
    from turnwright.packs.content import load_content

    if target is not None and not 0 < target < 1:
        raise BadTarget
    numbers = read_values(values, "--values")
    study: Sweep | ForestSweep
    # A pack may have a recipe called `forest`. No term has a dot.
    if recipe == "forest" and (
        "." in term or recipe not in load_content(pack).data["autochess"]["behaviors"]
    ):
        if piece is not None:
            raise NotForForest
        study = ForestSweep(
            path=term, values=numbers, ruleset=ruleset, figure=figure, target=target
        )
    elif ruleset is not None or figure is not None or "." in recipe + term:
        raise NotForRecipes
    else:
        wholes = whole_numbers(numbers, "--values")
        study = Sweep(recipe=recipe, term=term, values=wholes, piece=piece, target=target)
    Reporting(out, games, seed, workers, as_json, pack).run(study)


@described("针对一个对手，为阵容寻找更好的站位和行为顺序。")
def improve(
    team_code: Code,
    opponent_code: Code,
    out: Out = None,
    games: Games = None,
    seed: Seed = 0,
    workers: Workers = None,
    as_json: Json = False,
    pack: Pack = None,
    _lang: Lang = None,
) -> None:
    """Search for a better placement and list order against one opponent."""
    from turnwright.lab.studies import Improve

    study = Improve(team=team_code, opponent=opponent_code)
    Reporting(out, games, seed, workers, as_json, pack).run(study)
