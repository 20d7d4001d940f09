"""Prints how the bots of a batch rank, and what they did wrong."""

from typing import TYPE_CHECKING, Any

from turnwright.cli.terminal import terminal
from turnwright.core.text import Text

if TYPE_CHECKING:
    from turnwright.lab.seating.ends import BotFault
    from turnwright.lab.seating.standings import Standing

_HEADING = Text("Bots by win rate, with 95% intervals:", "机器人按胜率排名（含 95% 置信区间）：")
_ROW = Text(
    "  {rank}. {name}  {s.win_rate:>6.1%}  ({s.low:.1%} to {s.high:.1%})  "
    "won {s.wins:,} of {s.played:,}",
    "  {rank}. {name}  {s.win_rate:>6.1%}  （{s.low:.1%} 至 {s.high:.1%}）  "
    "{s.played:,} 局胜 {s.wins:,} 局",
)
_WITH_FAULTS = Text("{row}, forfeited {faults:,}", "{row}，判负 {faults:,} 局")
_FAULTS = Text(
    "{s.name} forfeited {s.faults:,} of {s.played:,}. To see a game, give its seed and the bots "
    "to `turnwright log`.",
    "{s.name} 在 {s.played:,} 局中被判负 {s.faults:,} 局。把种子和机器人交给 `turnwright log`，"
    "即可查看那一局。",
)
_FAULT = Text(
    "  {name}, seed {seed}, round {round}: {message}",
    "  {name}，种子 {seed}，第 {round} 轮：{message}",
)


def show(standings: list["Standing"]) -> None:
    if standings:
        terminal.say(_HEADING)
    width = max((len(standing.name) for standing in standings), default=0)
    for rank, standing in enumerate(standings, 1):
        row = _ROW.fill(rank=rank, name=standing.name.ljust(width), s=standing)
        terminal.say(_WITH_FAULTS.fill(row=row, faults=standing.faults) if standing.faults else row)


def warn_of_faults(standings: list["Standing"]) -> None:
    for standing in standings:
        if standing.faults:
            terminal.warn(_FAULTS.fill(s=standing))
        for example in standing.examples:
            warn_of_fault(standing.name, example.seed, example.fault)


def warn_of_fault(name: str, seed: int, fault: "BotFault") -> None:
    terminal.warn(_FAULT.fill(name=name, seed=seed, round=fault.round, message=fault.message))


def as_data(standings: list["Standing"]) -> list[dict[str, Any]]:
    """A seed goes as a string, since many readers of JSON would round it."""
    return [
        vars(standing)
        | {
            "examples": [
                {
                    "seed": str(example.seed),
                    "round": example.fault.round,
                    "kind": example.fault.kind,
                    "message": example.fault.message.say(terminal.language),
                }
                for example in standing.examples
            ]
        }
        for standing in standings
    ]
