"""Whole standard matches between bots."""

from dataclasses import dataclass
from typing import Final

from turnwright.forest.bots.driver import play_bots, seat_npcs
from turnwright.forest.rules.match import OUTCOMES as MATCH_OUTCOMES
from turnwright.forest.rules.match import Match, start_match
from turnwright.forest.rules.ruleset import ForestContent

OUTCOMES: Final[tuple[str, ...]] = MATCH_OUTCOMES


@dataclass(frozen=True)
class GameResult:
    outcome: str
    winner: int | None
    rounds: int
    actions: int
    fingerprint: str


def play_game(content: ForestContent, seed: int) -> GameResult:
    match = start_match(content.standard, seed, 0, False)
    play_bots(match, seat_npcs(match, seed))
    return result_of(match)


def result_of(match: Match) -> GameResult:
    end = match.notices
    if end.outcome is None:
        raise ValueError("the match is not over")
    parts = [f"{end.outcome} {end.winner} {end.round} {match.actions} {match.session.rng.state()}"]
    for c in match.world.characters:
        parts.append(f"{c.room} {c.life} {c.wounds} {sorted(c.bag.counts().items())}")
    return GameResult(end.outcome, end.winner, end.round, match.actions, "|".join(parts))
