"""The options of the commands that seat bots."""

from typing import Annotated

import typer

from turnwright.cli.help import worded
from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text

_SHORTEST_LIMIT, _LONGEST_LIMIT = 0.001, 86_400


class BadTimeout(TurnwrightError):
    template = Text(
        "--bot-timeout is a number of seconds from {least} to {most:,}, such as 0.5.",
        "--bot-timeout 是 {least} 到 {most:,} 之间的秒数，例如 0.5。",
    )


def check_timeout(seconds: float | None) -> None:
    if seconds is not None and not _SHORTEST_LIMIT <= seconds <= _LONGEST_LIMIT:
        raise BadTimeout(least=_SHORTEST_LIMIT, most=_LONGEST_LIMIT)


Bots = Annotated[
    list[str] | None,
    typer.Option(
        "--bot",
        metavar="BOT",
        help=worded(
            "Seat this bot: FILE.py, FILE.py:CLASS or a shipped bot's name. May be repeated.",
            "让这个机器人入座：FILE.py、FILE.py:CLASS 或自带机器人的名字。可以多次指定。",
        ),
    ),
]
BotTimeout = Annotated[
    float | None,
    typer.Option(
        metavar="SECONDS",
        help=worded(
            "A bot from a file forfeits the game if it takes longer over one command.",
            "来自文件的机器人给出一条指令的时间超过这么多秒，该局即判负。",
        ),
    ),
]
