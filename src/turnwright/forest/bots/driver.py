"""Plays the bots' seats of a match."""

from turnwright.core.rng import Rng, derive_seed
from turnwright.forest.bots.bot import Bot
from turnwright.forest.bots.npc import NpcController
from turnwright.forest.rules.character import Kind
from turnwright.forest.rules.match import Match


def seat_npcs(match: Match, seed: int) -> dict[int, Bot]:
    """A controller for each seat that is not a player's, each with a random stream of its own."""
    return {
        character.id: NpcController(Rng(derive_seed(seed, character.id)))
        for character in match.world.characters
        if character.kind is not Kind.PLAYER
    }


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
