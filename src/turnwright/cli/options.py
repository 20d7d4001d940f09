"""The arguments and exit statuses that commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from turnwright.cli.help import worded
from turnwright.cli.terminal import terminal
from turnwright.core.rng import MAX_SEED

CHECK_FAILED = 1
BAD_INPUT = 2
MAX_WORKERS = 61  # Windows can wait on few more pipes than this at once.


class GameName(StrEnum):
    AUTOCHESS = "autochess"
    FOREST = "forest"


class LanguageName(StrEnum):
    EN = "en"
    ZH = "zh"


def _choose_language(name: LanguageName | None) -> None:
    if name is not None:
        terminal.language = "zh" if name == LanguageName.ZH else "en"


def without_repeats(packs: list[Path] | None) -> list[Path] | None:
    """When only the last `--pack` counted, a script could give the same one twice."""
    return packs and [pack for n, pack in enumerate(packs, 1) if pack not in packs[n:]]


Game = Annotated[
    GameName, typer.Argument(help=worded("Which game.", "哪个游戏。"), show_default=False)
]
Pack = Annotated[
    list[Path] | None,
    typer.Option(
        "--pack",
        callback=without_repeats,
        metavar="DIR",
        help=worded(
            "A pack, as a folder or a .zip. Repeat it to stack packs, the last on top.",
            "内容包（文件夹或 .zip）。可多次指定，后面的叠在上面。",
        ),
    ),
]
Ruleset = Annotated[
    str | None,
    typer.Option(
        "--ruleset",
        metavar="ID",
        help=worded("The DarkForest ruleset to play.", "要使用的黑暗森林规则集。"),
    ),
]
Json = Annotated[
    bool,
    typer.Option(
        "--json", help=worded("Print one JSON value and nothing else.", "只输出一个 JSON 值。")
    ),
]
Seed = Annotated[
    int,
    typer.Option(
        "--seed",
        min=0,
        max=MAX_SEED,
        help=worded("One seed, one result.", "同一个种子，同一个结果。"),
    ),
]
# The callback does the work, so that the option may come before or after a command's name.
Lang = Annotated[
    LanguageName | None,
    typer.Option(
        "--lang",
        callback=_choose_language,
        help=worded("Language of messages; by default the locale's.", "消息的语言，默认跟随系统。"),
    ),
]
Workers = Annotated[
    int | None,
    typer.Option(
        min=1,
        max=MAX_WORKERS,
        help=worded(
            "How many processes to use here; by default one for each core.",
            "在本机使用多少个进程，默认每个核心一个。",
        ),
    ),
]
