"""Plays the bots' seats of a match."""

from turnwright.core.rng import Rng, derive_seed
from turnwright.forest.bots.bot import Bot
from turnwright.forest.bots.registry import BOTS
from turnwright.forest.bots.walker import Walker
from turnwright.forest.rules.character import Kind
from turnwright.forest.rules.commands import START_MOVEMENT
from turnwright.forest.rules.match import Match
from turnwright.forest.rules.ruleset import nth_wanderer
from turnwright.forest.rules.turn import Phase
from turnwright.forest.rules.view import View


def bot_names(match: Match) -> dict[int, str]:
    """By seat, the bot that the ruleset puts there. Players' seats have none."""
    ruleset, wanderers = match.world.ruleset, match.notices.wanderers
    names: dict[int, str] = {}
    for character in match.world.characters:
        seat = character.id
        if character.kind is Kind.NPC:
            names[seat] = ruleset.match.bots[seat % len(ruleset.match.bots)]
        elif character.kind is Kind.WANDERER:
            names[seat] = nth_wanderer(ruleset, wanderers.index(seat)).bot
    return names


def seat_npcs(match: Match, seed: int, names: dict[int, str] | None = None) -> dict[int, Bot]:
    """A bot for each seat that is not a player's, each with a random stream of its own.

    `names` puts other bots than the ruleset's in some seats.
    """
    seated = {**bot_names(match), **(names or {})}
    return {seat: BOTS[name](Rng(derive_seed(seed, seat))) for seat, name in seated.items()}


def play_bots(match: Match, bots: dict[int, Bot]) -> None:
    """Plays until the match is over, or waits only for seats that have no bot."""
    seated = _by_seat(match, bots)
    lent: list[View | None] = [None] * len(seated)
    while (seat := _next_bot(match, seated)) >= 0:
        bot, view = seated[seat], lent[seat]
        assert bot is not None
        if view is not None:
            view.borrow(match.session, seat, match.notices)
        else:
            view = match.view(seat)
            if isinstance(bot, Walker):
                lent[seat] = view
        command = bot.propose(view)
        match.apply(seat, command)
        if command is START_MOVEMENT:
            # That changed nothing but the phase, so the bot is spared a new view.
            view.phase = Phase.MOVEMENT
            match.apply(seat, bot.propose(view))


def play_one(match: Match, bots: dict[int, Bot]) -> bool:
    """Plays one bot's command. False if no bot can act."""
    seat = _next_bot(match, _by_seat(match, bots))
    if seat >= 0:
        match.apply(seat, bots[seat].propose(match.view(seat)))
    return seat >= 0


def _by_seat(match: Match, bots: dict[int, Bot]) -> list[Bot | None]:
    return [bots.get(character.id) for character in match.world.characters]


def _next_bot(match: Match, seated: list[Bot | None]) -> int:
    """The first seat that is waited for and has a bot, or -1."""
    turn = match.session.turn
    if turn is not None and match.session.encounter is None and not match.over:
        return -1 if seated[turn.owner.id] is None else turn.owner.id  # this needs no list
    for seat in match.waiting_for():
        if seated[seat] is not None:
            return seat
    return -1
