"""Starts runs against opponents that bots build, and lets bots play them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.bots.blind import BlindShopper
from turnwright.autochess.bots.planner import PlannerShopper
from turnwright.autochess.bots.random_shopper import RandomShopper
from turnwright.autochess.bots.reader import ReaderShopper
from turnwright.autochess.bots.shopper import Shopper
from turnwright.autochess.bots.steady import SteadyShopper
from turnwright.autochess.bots.tactician import TacticianShopper
from turnwright.autochess.challenge import PlayedRun
from turnwright.autochess.economy import Difficulty
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run.camp import Camp
from turnwright.autochess.run.commands import Fight
from turnwright.autochess.run.days import LOST, WON, after_battle, begin_day, end_day
from turnwright.autochess.run.opposition import opposing_size, shopping_days
from turnwright.autochess.run.run import Run
from turnwright.autochess.run.shopping import carry_out
from turnwright.autochess.run.stock import Stock
from turnwright.autochess.run.view import CampView
from turnwright.core.errors import InvalidSetup
from turnwright.core.rng import Rng, derive_seed
from turnwright.core.text import Text

SHOPPERS: Final[dict[str, Callable[[Rng], Shopper]]] = {
    "random": RandomShopper,
    "steady": SteadyShopper,
    "planner": PlannerShopper,
    "blind": BlindShopper,
    "reader": ReaderShopper,
    "tactician": TacticianShopper,
}
# Only an opponent's last day is ever seen, so a bot that practises leaves the others to these.
_STAND_INS: Final = {"planner": "steady", "tactician": "reader"}
# Far above any real day. It stops a bot that a pack's prices have sent round in circles.
MAX_COMMANDS_A_DAY: Final = 500
BOT_STREAM: Final = 100  # well clear of the streams of the run itself


def start_run(
    catalog: Catalog,
    seed: int,
    difficulty: str = "normal",
    recording: bool = True,
    challenger: PlayedRun | None = None,
) -> Run:
    levels = catalog.economy.difficulties
    if difficulty not in levels:
        reason = Text("the difficulty must be one of: {known}", "难度只能是：{known}")
        raise InvalidSetup(reason=reason.fill(known=", ".join(levels)))
    run = Run(Stock(catalog), seed, levels[difficulty], build_opponent, recording)
    run.challenger = challenger
    run.begin_day(False)
    return run


def build_opponent(stock: Stock, difficulty: Difficulty, day: int, seed: int) -> Lineup:
    """The team of a bot that has kept its own camp so far, and has won every other battle."""
    camp, rng = Camp(stock, Rng(seed)), Rng(derive_seed(seed, 0))
    days = shopping_days(difficulty, day)
    for shopping_day in range(1, days + 1):
        if shopping_day == days:
            camp.team_sizes = (opposing_size(stock.economy, difficulty, day),)
        won = shopping_day % 2 == 0
        if shopping_day > 1:
            after_battle(camp, WON if won else LOST)
        begin_day(camp, won)
        bot = difficulty.bot
        shopper = SHOPPERS[_STAND_INS.get(bot, bot) if shopping_day < days else bot](rng)
        for _ in range(MAX_COMMANDS_A_DAY):
            command = shopper.choose(CampView(camp, None))
            carry_out(camp, command)
            if isinstance(command, Fight):
                break
        end_day(camp)
    return camp.lineup()


def play_day(run: Run, shopper: Shopper) -> int:
    """Gives the number of commands."""
    for given in range(MAX_COMMANDS_A_DAY):
        command = shopper.choose(run.view())
        run.apply(command)
        if isinstance(command, Fight):
            return given + 1
    run.apply(Fight())
    return MAX_COMMANDS_A_DAY + 1


def play_out(run: Run, bot: str) -> int:
    """Lets a shipped bot finish the run, and gives the number of commands."""
    shopper, given = SHOPPERS[bot](Rng(derive_seed(run.seed, BOT_STREAM))), 0
    while run.outcome is None:
        given += play_day(run, shopper)
    return given
