"""`turnwright balance`, `sweep` and `improve`: the lab's reports."""

import re
from pathlib import Path
from typing import Annotated
from unicodedata import normalize

import typer

from turnwright.cli.help import described, worded
from turnwright.cli.options import Game, Json, Lang, Pack, Seed, Workers
from turnwright.cli.reporting import Reporting
from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text


class BadValues(TurnwrightError):
    template = Text(
        "--values takes 2 to {most} whole numbers, such as 2,4,6, or a range, such as 2..6.",
        "--values 需要 2 到 {most} 个整数（如 2,4,6），或一个范围（如 2..6）。",
    )


class BadTarget(TurnwrightError):
    template = Text(
        "--target is a win rate between 0 and 1, such as 0.5.",
        "--target 是 0 到 1 之间的胜率，例如 0.5。",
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
Against = Annotated[
    str | None,
    typer.Option(
        metavar="DIR|shipped",
        help=worded("List what moved since this content.", "与这份内容对比，列出变化。"),
    ),
]
Recipe = Annotated[str, typer.Argument(help=worded("A recipe's id.", "配方的 id。"))]
Term = Annotated[str, typer.Argument(help=worded("One of its terms.", "它的一个词条。"))]
Values = Annotated[str, typer.Option(help=worded("Such as 2,4,6 or 2..6.", "例如 2,4,6 或 2..6。"))]
Piece = Annotated[str | None, typer.Option(help=worded("The piece to measure.", "要测量的棋子。"))]
Target = Annotated[
    float | None,
    typer.Option(help=worded("Propose a value for this win rate.", "按这个胜率给出建议值。")),
]
Code = Annotated[str, typer.Argument(help=worded("A team code.", "队伍码。"))]


@described("生成平衡性报告，或对比两份内容。")
def balance(
    game: Game,
    out: Out = None,
    against: Against = None,
    games: Games = None,
    seed: Seed = 0,
    workers: Workers = None,
    as_json: Json = False,
    pack: Pack = None,
    _lang: Lang = None,
) -> None:
    """Write a game's balance report, or compare two packs."""
    from turnwright.lab.studies import Balance, Compare
    from turnwright.packs.games import known_game

    kind = Balance if against is None else Compare
    study = kind(game=known_game(game))
    before = None if against is None or against == "shipped" else Path(against)
    Reporting(out, games, seed, workers, as_json, pack).run(study, before)


@described("逐个尝试词条的取值，看胜率如何变化。")
def sweep(
    recipe: Recipe,
    term: Term,
    values: Values,
    piece: Piece = None,
    target: Target = None,
    out: Out = None,
    games: Games = None,
    seed: Seed = 0,
    workers: Workers = None,
    as_json: Json = False,
    pack: Pack = None,
    _lang: Lang = None,
) -> None:
    """Try several values of a recipe's term, and plot the win rate."""
    from turnwright.lab.studies import MAX_SWEEP_VALUES, Sweep

    if target is not None and not 0 < target < 1:
        raise BadTarget
    numbers = _numbers(values, MAX_SWEEP_VALUES)
    study = Sweep(recipe=recipe, term=term, values=numbers, piece=piece, target=target)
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


def _numbers(written: str, most: int) -> list[int]:
    numbers: set[int] = set()
    for part in re.split(r"[,、\s]+", normalize("NFKC", written).strip(", ")):
        found = re.fullmatch(r"(-?\d{1,9})(?:\.\.(-?\d{1,9}))?", part)
        if not found:
            raise BadValues(most=most)
        low, high = sorted((int(found[1]), int(found[2] or found[1])))
        numbers.update(range(low, high + 1)[: most + 1])
    if not 2 <= len(numbers) <= most:
        raise BadValues(most=most)
    return sorted(numbers)
