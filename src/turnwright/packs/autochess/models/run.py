"""The run's length and its gold, as they are written."""

from typing import Annotated

from pydantic import Field

from turnwright.core.text import Text
from turnwright.packs.keys import key
from turnwright.packs.model import Model, Whole

MAX_DAYS = 100

Day = Annotated[Whole, Field(ge=1, le=MAX_DAYS)]
Gold = Annotated[Whole, Field(ge=0, le=200)]
Price = Annotated[Whole, Field(ge=1, le=200)]
Few = Annotated[Whole, Field(ge=0, le=9)]
Some = Annotated[Whole, Field(ge=1, le=9)]


class RunModel(Model):
    wins_needed: Day = key(
        label=Text("Wins needed", "所需胜场"),
        help=Text("The wins that win the run.", "赢得征程所需的胜场。"),
    )
    lives: Day = key(
        label=Text("Lives", "命数"), help=Text("The losses that lose it.", "输掉这么多场即告失败。")
    )
    last_day: Day = key(
        label=Text("Last day", "最后一天"),
        help=Text(
            "A run that is not won by this day is lost. At least `wins_needed`.",
            "到这一天仍未获胜即告失败。不得小于 `wins_needed`。",
        ),
    )
    team_size: list[Some] = key(
        label=Text("Team size", "队伍人数"),
        help=Text("The most pieces on the board, by day.", "每天最多上场几枚棋子。"),
        min_length=1,
        max_length=MAX_DAYS,
    )
    bench_size: Few = key(
        label=Text("Bench size", "备战席位"),
        help=Text("The most pieces on the bench.", "备战席最多放几枚棋子。"),
    )
    hand_size: Few = key(
        label=Text("Hand size", "手牌上限"), help=Text("The most cards in the hand.", "手牌上限。")
    )
    relic_days: list[Day] = key(
        label=Text("Relic days", "遗物日"),
        help=Text("The days on which relics are offered.", "在哪几天提供遗物。"),
        max_length=20,
    )
    relic_choices: Some = key(
        label=Text("Relic choices", "遗物选项数"),
        help=Text(
            "How many relics are offered, of which the player takes one.",
            "提供几件遗物，玩家从中选一件。",
        ),
    )


class GoldModel(Model):
    income: list[Gold] = key(
        label=Text("Income", "收入"),
        help=Text("The gold that each day brings, by day.", "每天获得的金币。"),
        min_length=1,
        max_length=MAX_DAYS,
    )
    win_gold: Gold = key(
        label=Text("Win gold", "胜利奖金"),
        help=Text("More gold on the day after a win.", "获胜后第二天多得的金币。"),
    )
    interest_per: Price = key(
        label=Text("Interest per", "每份利息所需"),
        help=Text("The saved gold that earns 1 more each day.", "每存这么多金币，每天多得 1 枚。"),
    )
    interest_cap: Gold = key(
        label=Text("Interest cap", "利息上限"),
        help=Text("The most interest in a day.", "每天利息的上限。"),
    )
    sell_percent: Annotated[Whole, Field(ge=0, le=100)] = key(
        label=Text("Sell percent", "售价百分比"),
        help=Text(
            "The percentage of the price that selling gives back. A piece gives it for each star.",
            "出售时返还价格的百分比。棋子每颗星返还一份。",
        ),
    )
