"""`turnwright simulate` and `turnwright log`: games that bots play."""

from pathlib import Path
from typing import Annotated

import typer

from turnwright.cli import standings
from turnwright.cli.help import described, worded
from turnwright.cli.options import Game, Json, Lang, Pack, Ruleset, Seed, Workers
from turnwright.cli.seating import Bots, BotTimeout, check_timeout
from turnwright.cli.terminal import terminal
from turnwright.core.text import Text
from turnwright.lab.build import INSTALL_COMPILED
from turnwright.lab.interrupts import INTERRUPTED
from turnwright.lab.report.caption import caption

MAX_GAMES = 1_000_000_000
# Fewer games than this are over before a worker has started, unless a named bot is slow.
_GAMES_WORTH_A_WORKER = 10

_PLAYING = Text("Playing", "对局中")
_RUNAWAY = Text(
    "Battles that used up their budget of work and were drawn: {count}. Busiest recipe: {recipe}",
    "有 {count} 场战斗因结算过多而中止，记为平局。结算最多的配方：{recipe}",
)
_TOTALS = Text(
    "Games: {games:,}, with {actions:,} {action|actions}, in {seconds:.2f} s on the {core} core",
    "共 {games:,} 局，{actions:,} 次行动，用时 {seconds:.2f} 秒（{core} 内核）",
)
_OUTCOME = Text("  {name:<16}{count:>12,}{share:>8.1%}", "  {name:<16}{count:>12,}{share:>8.1%}")
_DIGEST = Text("Digest: {digest}", "摘要：{digest}")
_PURE_CORE = Text(
    "These games ran on the pure Python core. The compiled one plays the same games many times "
    "faster. To get it, install a C compiler (see the README), then run in the clone: {command}",
    "这些对局用的是纯 Python 内核。编译内核的结果相同，速度快很多倍。"
    "先装好 C 编译器（见 README），再在仓库目录中运行：{command}",
).fill(command=INSTALL_COMPILED)
_STOPPED = Text(
    "Stopped. With --out, a batch keeps the games that are done.",
    "已停止。加上 --out 可以保留已完成的对局。",
)
_KEPT = Text(
    "Stopped. The finished games are in {path}. To go on, repeat the command with --resume.",
    "已停止。完成的对局保存在 {path}。给同一条命令加上 --resume 即可继续。",
)
_NONE_KEPT = Text("Stopped before any game was done.", "已停止，还没有完成任何对局。")


Games = Annotated[
    int,
    typer.Option(min=1, max=MAX_GAMES, help=worded("How many games to play.", "要进行多少局。")),
]
Scheduler = Annotated[
    str | None,
    typer.Option(
        metavar="ADDRESS",
        help=worded("Play on this Dask cluster instead.", "改在这个 Dask 集群上对局。"),
    ),
]
Out = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE",
        help=worded(
            "Write a row for each game to this .parquet or .csv file.",
            "把每局写成一行，存入这个 .parquet 或 .csv 文件。",
        ),
    ),
]
Resume = Annotated[
    bool,
    typer.Option(
        "--resume",
        help=worded("Go on from the games already in --out.", "接着 --out 里已有的对局继续。"),
    ),
]


@described("让机器人进行多局对战，统计结果，并给机器人排名。")
def simulate(
    game: Game,
    games: Games = 100,
    seed: Seed = 0,
    ruleset: Ruleset = None,
    bots: Bots = None,
    bot_timeout: BotTimeout = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    out: Out = None,
    resume: Resume = False,
    as_json: Json = False,
    pack: Pack = None,
    _lang: Lang = None,
) -> None:
    """Let bots play many games, count how they end, and rank the bots."""
    from turnwright.lab.batch.simulate import simulate as play_batch
    from turnwright.lab.batch.workers import every_core

    check_timeout(bot_timeout)
    if bots:
        terminal.reserve_output()
    worthwhile = games if bots else max(1, games // _GAMES_WORTH_A_WORKER)
    try:
        with terminal.gauge(_PLAYING) as show:
            summary = play_batch(
                game.value,
                games,
                seed,
                pack=pack,
                ruleset=ruleset,
                bots=bots or (),
                bot_timeout=bot_timeout,
                workers=workers or min(every_core(), worthwhile),
                scheduler=scheduler,
                out=out,
                resume=resume,
                on_progress=lambda done: show(done, games),
            )
    except KeyboardInterrupt:
        terminal.warn(_after_stopping(out))
        raise typer.Exit(INTERRUPTED) from None
    if summary.core == "python":
        terminal.warn(_PURE_CORE)
    standings.warn_of_faults(summary.bots)
    for recipe, count in summary.stopped.items():
        terminal.warn(_RUNAWAY.fill(recipe=recipe or "-", count=count))
    if as_json:
        terminal.json(vars(summary) | {"bots": standings.as_data(summary.bots)})
        return
    terminal.say(caption(summary.game, [summary.ruleset], seed, games))
    terminal.say(_TOTALS.fill(**vars(summary)))
    for name, count in summary.outcomes.items():
        terminal.say(_OUTCOME.fill(name=name, count=count, share=count / games))
    standings.show(summary.bots)
    terminal.say(_DIGEST.fill(digest=summary.digest))


def _after_stopping(out: Path | None) -> Text:
    if out is None:
        return _STOPPED
    kept = [path for path in (Path(f"{out}.partial"), out) if path.exists()]
    return _KEPT.fill(path=str(kept[0])) if kept else _NONE_KEPT


@described("把机器人的一场对战打印成易读的记录。")
def log(
    game: Game,
    seed: Seed = 0,
    ruleset: Ruleset = None,
    bots: Bots = None,
    bot_timeout: BotTimeout = None,
    pack: Pack = None,
    _lang: Lang = None,
) -> None:
    """Print one battle or match between bots, as a readable log."""
    from turnwright.lab.batch.job import make_job

    check_timeout(bot_timeout)
    if bots:
        terminal.reserve_output()
    job = make_job(game.value, seed, pack, bots or (), bot_timeout=bot_timeout, ruleset=ruleset)
    lines, end = job.bot_game().log(seed)
    for line in lines:
        terminal.say(line)
    for fault in end.faults:
        standings.warn_of_fault(end.bots[fault.seat], seed, fault)
