"""`turnwright content new` and `turnwright content schema`"""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from turnwright.cli.help import described, worded
from turnwright.cli.options import GameName, Lang
from turnwright.cli.terminal import terminal
from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text


class Base(StrEnum):
    SHIPPED = "shipped"
    NONE = "none"


class GameNeedsNoBase(TurnwrightError):
    template = Text(
        "--game is for a game of your own. Add --base none, or leave --game out.",
        "--game 用于从零开始的游戏。请加上 --base none，或去掉 --game。",
    )


NewFolder = Annotated[
    Path, typer.Argument(metavar="DIR", help=worded("A new or empty folder.", "新的或空的文件夹。"))
]
SchemaFolder = Annotated[
    Path | None,
    typer.Argument(
        metavar="[DIR]",
        help=worded(
            "Write them to this pack's schemas/; without it, print them.",
            "写入这个内容包的 schemas/；不填则直接输出。",
        ),
    ),
]
OnBase = Annotated[
    Base,
    typer.Option(
        case_sensitive=False,
        help=worded(
            "What it lies over: the shipped games, or none, for a game of your own.",
            "叠加在什么之上：shipped 是自带的游戏；none 是从零开始做自己的游戏。",
        ),
    ),
]
Games = Annotated[
    list[GameName] | None,
    typer.Option(
        "--game",
        case_sensitive=False,
        help=worded(
            "With --base none, the game that it has. By default, both.",
            "与 --base none 连用，指定包含哪个游戏。默认两个都有。",
        ),
    ),
]

_WROTE = Text("Wrote {path}", "已写入 {path}")
_OR_FROM_NOTHING = Text(
    "This pack changes the shipped games. For a game of your own, start one with --base none",
    "这个内容包修改的是自带的游戏。要做自己的游戏，请在新建时加上 --base none",
)
_PLAY_IT = Text(
    'Play it and edit it: turnwright serve --pack "{folder}"',
    '试玩和编辑：turnwright serve --pack "{folder}"',
)


@described("新建一个内容包：修改自带的游戏，或从零开始做自己的游戏。")
def new(
    folder: NewFolder, base: OnBase = Base.SHIPPED, games: Games = None, _lang: Lang = None
) -> None:
    """Start a pack that changes the shipped games, or a game of your own."""
    from turnwright.packs.starter import start_game, start_pack

    if base is Base.NONE:
        written = start_game(folder, _schemas(), [game.value for game in games or GameName])
        advice = _PLAY_IT.fill(folder=folder)
    elif games:
        raise GameNeedsNoBase
    else:
        written, advice = start_pack(folder, _schemas()), _OR_FROM_NOTHING
    for path in written:
        terminal.say(_WROTE.fill(path=path))
    terminal.say(Text("pack.yaml says how to try it", "试用方法见 pack.yaml"))
    terminal.say(advice)


@described("给出供编辑器使用的 JSON Schema。")
def schema(folder: SchemaFolder = None, _lang: Lang = None) -> None:
    """Give the JSON Schemas, for editors."""
    from turnwright.packs.starter import write_schemas

    if folder is None:
        terminal.json(_schemas())
    else:
        terminal.say(_WROTE.fill(path=write_schemas(folder, _schemas())))


def _schemas() -> dict[str, Any]:
    from turnwright.packs.schema import file_schemas, manifest_schema, written_schema
    from turnwright.scenarios.runner import FORMATS

    schemas: dict[str, Any] = {"pack": manifest_schema()}
    for game, scenario in FORMATS.items():
        schemas |= {f"{game}.{section}": found for section, found in file_schemas(game).items()}
        schemas[f"scenario.{game}"] = written_schema(scenario)
    return schemas
