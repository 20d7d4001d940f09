"""Plays the bots' seats of a match."""

from turnwright.core.rng import Rng, derive_seed
from turnwright.forest.bots.bot import Bot
from turnwright.forest.bots.registry import BOTS
from turnwright.forest.rules.character import Kind
from turnwright.forest.rules.match import Match


def bot_names(match: Match) -> dict[int, str]:
    """By seat, the bot that the ruleset puts there. Players' seats have none."""
    ruleset, wanderers = match.world.ruleset, match.notices.wanderers
    names: dict[int, str] = {}
    for character in match.world.characters:
        seat = character.id
        if character.kind is Kind.NPC:
            names[seat] = ruleset.match.bots[seat % len(ruleset.match.bots)]
        elif character.kind is Kind.WANDERER:
            index = wanderers.index(seat)
            listed = index < len(ruleset.wanderers)
            names[seat] = ruleset.wanderers[index].bot if listed else "wanderer"
    return names


def seat_npcs(match: Match, seed: int, names: dict[int, str] | None = None) -> dict[int, Bot]:
    """A bot for each seat that is not a player's, each with a random stream of its own.

    `names` puts other bots than the ruleset's in some seats.
    """
    seated = {**bot_names(match), **(names or {})}
    return {seat: BOTS[name](Rng(derive_seed(seed, seat))) for seat, name in seated.items()}


def play_bots(match: Match, bots: dict[int, Bot]) -> None:
    """Plays until the match is over, or waits only for seats that have no bot."""
    while play_one(match, bots):
        pass


def play_one(match: Match, bots: dict[int, Bot]) -> bool:
    """Plays one bot's command. False if no bot can act."""
    for seat in match.waiting_for():
        bot = bots.get(seat)
        if bot is not None:
            match.apply(seat, bot.propose(match.view(seat)))
            return True
    return False
