"""Puts the commands together, and turns a user's mistake into a message."""

import sys
from collections.abc import Callable
from functools import cache
from typing import Annotated

import typer

from turnwright.cli import balance, content, games, publish, replay, scenario, serve, tune
from turnwright.cli.help import described, worded
from turnwright.cli.options import BAD_INPUT, Lang, Pack
from turnwright.cli.terminal import terminal
from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text
from turnwright.lab.build import core_in_use


class MisplacedPack(TurnwrightError):
    template = Text("Put --pack after the command's name.", "请把 --pack 写在命令名之后。")


app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve.serve)
app.command()(scenario.scenario)
app.command()(games.simulate)
app.command()(balance.balance)
app.command()(balance.sweep)
app.command()(balance.improve)
app.command()(tune.tune)
app.command()(games.log)
app.command()(replay.replay)
app.command()(publish.publish)
app.command()(publish.runtime)
app.add_typer(content.app, name="content")


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        line = f"turnwright {version('turnwright')} ({core_in_use()})"
        terminal.say(Text(line, line))
        raise typer.Exit


Version = Annotated[
    bool,
    typer.Option(
        "--version",
        callback=_show_version,
        is_eager=True,
        help=worded("Show the version and the core.", "显示版本和所用的内核。"),
    ),
]


@app.callback(invoke_without_command=True)
@described("两款回合制格子游戏和它们的工作台。不带命令时，在浏览器里打开。")
def _start(
    context: typer.Context, pack: Pack = None, _lang: Lang = None, _version: Version = False
) -> None:
    """Two turn-based grid games and their workbench. With no command, opens them in the browser."""
    if context.invoked_subcommand is None:
        serve.serve(pack=pack)
    elif pack:
        raise MisplacedPack


@cache
def _parser() -> Callable[..., object]:
    """Calling `app` would work it out from the commands' signatures each time."""
    return typer.main.get_command(app)


def main() -> None:
    terminal.open()
    try:
        _parser()(prog_name="turnwright")
    except TurnwrightError as error:
        terminal.warn(error.text)
        sys.exit(BAD_INPUT)
    except OSError:
        # Typer does the same for a closed pipe, but does not know Windows' word for it.
        if not terminal.lost_its_reader():
            raise
        sys.exit(1)
