"""Plays the arms of an experiment: ways to play a run that all meet the same seeds."""

from collections.abc import Mapping
from functools import cache
from typing import Final, NamedTuple

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.bots.runs import BOT_STREAM, SHOPPERS, build_opponent, play_day
from turnwright.autochess.bots.shopper import Shopper
from turnwright.autochess.bots.tactician import TacticianShopper
from turnwright.autochess.run.run import LOST, WON, Run
from turnwright.autochess.run.stock import Stock
from turnwright.core.rng import Rng, derive_seed
from turnwright.lab.autochess.holdings import levels_reached
from turnwright.lab.autochess.runs.shoppers import CardKeeper, Ware, Watched
from turnwright.lab.effort import Effort
from turnwright.lab.report.parts import BattleRef
from turnwright.packs.content import Content

BLIND, CHEAP, BEST = "blind", "reader", "tactician"
RELICS, CARDS = "relics", "cards"
CARD_DAY: Final = 2
# Forced arms are many, so only their first runs keep a battle to show.
_FORCED_EXAMPLES: Final = 30


class Arm(NamedTuple):
    bot: str
    difficulty: str
    without: str = ""  # a decision that the best bot leaves out
    forcing: str = ""  # RELICS or CARDS
    ware: str = ""  # what is forced. With none, the arm is the others' control


class Played(NamedTuple):
    won: bool
    fights_won: float  # as a share, a draw counting half
    battles: tuple[BattleRef, ...]  # each day's for the blind bot, and else the last at most
    offered: frozenset[Ware]
    picked: frozenset[Ware]


# How many runs of each.
Plan = Mapping[Arm, int]


class Playbook:
    """Run `i` of every arm has the same seed. What has been played is not played again."""

    def __init__(self, content: Content, effort: Effort) -> None:
        self.content, self.catalog, self.effort = content, content.autochess, effort
        self._played: dict[Arm, list[Played | None]] = {}

    def play(self, *plans: Plan) -> dict[Arm, list[Played]]:
        """An arm has no runs on a difficulty that the pack lacks, nor any that end unforced."""
        wanted: dict[Arm, int] = {}
        for plan in plans:
            wanted |= {arm: max(runs, wanted.get(arm, 0)) for arm, runs in plan.items()}
        seeds: dict[tuple[int, str], list[Arm]] = {}
        for arm, runs in wanted.items():
            done = self._played.setdefault(arm, [])
            if arm.difficulty in self.catalog.economy.difficulties:
                for index in range(len(done), runs):
                    seeds.setdefault((index, arm.difficulty), []).append(arm)
        chunks = [(self.effort.seed, key[0], seeds[key]) for key in sorted(seeds)]
        results = self.effort.map(_play_seed, self.content, chunks) if chunks else []
        for (_, _, arms), ends in zip(chunks, results, strict=True):
            for arm, end in zip(arms, ends, strict=True):
                self._played[arm].append(end)
        return {
            arm: [end for end in self._played[arm][:runs] if end] for arm, runs in wanted.items()
        }


def usual_difficulty(catalog: Catalog) -> str:
    """Normal, or else the pack's middle one."""
    known = list(catalog.economy.difficulties)
    return "normal" if "normal" in known else known[len(known) // 2]


def _play_seed(content: Content, chunk: tuple[int, int, list[Arm]]) -> list[Played | None]:
    """The arms share their opponents, and the forced ones their days before the forcing."""
    batch_seed, index, arms = chunk
    stock, seed = Stock(content.autochess), derive_seed(batch_seed, index)
    difficulty = stock.economy.difficulties[arms[0].difficulty]
    opponent = cache(lambda day, own_seed: build_opponent(stock, difficulty, day, own_seed))
    start = Run(stock, seed, difficulty, lambda _, __, day, own: opponent(day, own), False)
    start.begin_day(False)

    @cache
    def until(arm: Arm) -> Run:
        day = CARD_DAY if arm.forcing == CARDS else min(stock.economy.relic_days)
        run, shopper = start.fork(), _shopper(arm, seed)
        while run.outcome is None and run.camp.day < day:
            play_day(run, shopper)
        return run

    return [
        _forced(until(arm._replace(ware="")).fork(), arm, index < _FORCED_EXAMPLES)
        if arm.forcing
        else _unforced(start.fork(), arm)
        for arm in arms
    ]


def _shopper(arm: Arm, seed: int) -> Shopper:
    rng = Rng(derive_seed(seed, BOT_STREAM))  # as `play_out`, so that `log` prints an unforced run
    return TacticianShopper(rng, arm.without) if arm.without else SHOPPERS[arm.bot](rng)


def _unforced(run: Run, arm: Arm) -> Played:
    shopper = Watched(_shopper(arm, run.seed))
    played = _finish(run, shopper, run.catalog.economy.last_day if arm.bot == BLIND else 1)
    picked = shopper.taught | {(RELICS, relic) for relic in run.camp.relics}
    for bout in run.bouts:
        pieces = [member.piece for member in bout.team.members]
        picked.update(("pieces", piece) for piece in pieces)
        picked.update(("traits", trait) for trait in levels_reached(run.catalog, pieces))
    return played._replace(offered=frozenset(shopper.offered | picked), picked=frozenset(picked))


def _forced(run: Run, arm: Arm, is_example: bool) -> Played | None:
    if run.outcome is not None:
        return None
    shopper, camp = _shopper(arm, run.seed), run.camp
    if arm.forcing == RELICS:
        camp.relic_choices = [arm.ware] if arm.ware else []
    elif arm.ware and run.catalog.recipes[arm.ware].is_consumable:
        camp.hand.append(arm.ware)
    elif arm.ware:
        shopper = CardKeeper(shopper, camp, arm.ware)
    return _finish(run, shopper, int(is_example))


def _finish(run: Run, shopper: Shopper, battles_kept: int) -> Played:
    while run.outcome is None:
        play_day(run, shopper)
    scores = [{WON: 1.0, LOST: 0.0}.get(bout.result, 0.5) for bout in run.bouts]
    kept = run.bouts[max(0, len(run.bouts) - battles_kept) :]
    battles = tuple(BattleRef(bout.team, bout.opponent, bout.seed) for bout in kept)
    return Played(run.outcome == WON, sum(scores) / len(scores), battles, frozenset(), frozenset())
