"""Seeded battles between random teams."""

from __future__ import annotations

from typing import Final

from turnwright.autochess.battle.battle import Battle
from turnwright.autochess.battle.board import LEFT, RIGHT, home_positions
from turnwright.autochess.battle.catalog import Catalog, PieceDef
from turnwright.autochess.battle.team import Team, Unit
from turnwright.core.errors import InvalidSetup
from turnwright.core.rng import Rng, derive_seed
from turnwright.core.text import Text

OUTCOMES: Final = ("left", "right", "draw")
TEAM_SIZE: Final = 5
_HOMES: Final = [home_positions(LEFT), home_positions(RIGHT)]


class GameResult:
    def __init__(
        self, outcome: str, actions: int, rounds: int, fingerprint: str, runaways: tuple[str, ...]
    ) -> None:
        self.outcome = outcome
        self.actions = actions
        self.rounds = rounds
        self.fingerprint = fingerprint
        self.runaways = runaways


def random_team(recruits: list[PieceDef], side: int, rng: Rng) -> Team:
    if not recruits:
        reason = Text("there is no piece to make a team of", "没有可以组队的棋子")
        raise InvalidSetup(reason=reason)
    positions = list(_HOMES[side])
    rng.shuffle(positions)
    return Team([Unit(rng.choice(recruits), at) for at in positions[:TEAM_SIZE]])


def random_battle(catalog: Catalog, seed: int, events: bool) -> Battle:
    rng, recruits = Rng(seed), catalog.recruits()
    left = random_team(recruits, LEFT, rng)
    right = random_team(recruits, RIGHT, rng)
    return Battle.between(catalog, left, right, derive_seed(seed, 0), events)


def play_game(catalog: Catalog, seed: int) -> GameResult:
    battle = random_battle(catalog, seed, False)
    winner = battle.run()
    assert winner is not None
    fingerprint = f"{winner} {battle.round} {battle.actions} {battle.hit_points()}"
    return GameResult(winner, battle.actions, battle.round, fingerprint, battle.runaways())
