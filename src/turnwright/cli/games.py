"""`turnwright simulate` and `turnwright log`: games that bots play."""

from dataclasses import asdict
from typing import Annotated

import typer

from turnwright.cli.help import described, worded
from turnwright.cli.options import Game, Json, Lang, Pack, Seed
from turnwright.cli.terminal import terminal
from turnwright.core.text import Text

MAX_GAMES = 1_000_000_000
MAX_WORKERS = 61  # The most that a process pool takes on Windows.

_PLAYING = Text("Playing", "对局中")
_TOTALS = Text(
    "Games: {games:,}, with {actions:,} actions, in {seconds:.2f} s on the {core} core",
    "共 {games:,} 局，{actions:,} 次行动，用时 {seconds:.2f} 秒（{core} 内核）",
)
_OUTCOME = Text("  {name:<16}{count:>12,}{share:>8.1%}", "  {name:<16}{count:>12,}{share:>8.1%}")
_DIGEST = Text("Digest: {digest}", "摘要：{digest}")

Games = Annotated[
    int,
    typer.Option(min=1, max=MAX_GAMES, help=worded("How many games to play.", "要进行多少局。")),
]
Workers = Annotated[
    int,
    typer.Option(
        min=1, max=MAX_WORKERS, help=worded("How many processes to use.", "使用多少个进程。")
    ),
]


@described("让机器人进行多局对战，并统计结果。")
def simulate(
    game: Game,
    games: Games = 100,
    seed: Seed = 0,
    workers: Workers = 1,
    as_json: Json = False,
    pack: Pack = None,
    _lang: Lang = None,
) -> None:
    """Let bots play many games, and count how they end."""
    from turnwright.lab.simulate import simulate as play_batch

    with terminal.progress(_PLAYING, games) as advance:
        summary = play_batch(game.value, games, seed, pack=pack, workers=workers, on_game=advance)
    if as_json:
        terminal.json(asdict(summary))
        return
    terminal.say(_TOTALS.fill(**asdict(summary)))
    for name, count in summary.outcomes.items():
        terminal.say(_OUTCOME.fill(name=name, count=count, share=count / games))
    terminal.say(_DIGEST.fill(digest=summary.digest))


@described("把机器人的一场对战打印成易读的记录。")
def log(game: Game, seed: Seed = 0, pack: Pack = None, _lang: Lang = None) -> None:
    """Print one battle or match between bots, as a readable log."""
    from turnwright.lab.games import load_game

    for line in load_game(game.value, pack).log(seed):
        terminal.say(line)
