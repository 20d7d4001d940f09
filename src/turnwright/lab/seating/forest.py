"""A ruleset's match, with the named bots in some of its seats."""

from functools import partial
from typing import Final

from turnwright.core.errors import InvalidSetup
from turnwright.core.rng import Rng, derive_seed
from turnwright.core.text import Text
from turnwright.forest.bots.driver import bot_names, play_bots, seat_npcs
from turnwright.forest.bots.registry import BOTS
from turnwright.forest.bots.selfplay import OUTCOMES, result_of
from turnwright.forest.rules.commands import command_from_data, command_to_data
from turnwright.forest.rules.match import Match, start_match
from turnwright.forest.rules.ruleset import ForestContent
from turnwright.forest.text.log import match_log
from turnwright.lab.parcels import Parcel
from turnwright.lab.seating.ends import BotFault, End
from turnwright.lab.seating.entrants import Entrant
from turnwright.lab.seating.guest import Guest
from turnwright.lab.seating.user_code import user_code

SHIPPED: Final = tuple(name for name in BOTS if name != "wanderer")
# Well clear of the bots' own streams, which go by seat.
_SEATING, _USERS = 1000, 1001
_TOO_MANY = Text(
    "A match of `{ruleset}` has {seats} {seat|seats}, too few for {bots} {bot|bots}.",
    "`{ruleset}` 的对局只有 {seats} 个座位，坐不下 {bots} 个机器人。",
)
_SEAT = Text("{name}: {bot}", "{name}：{bot}")


class Matches:
    outcomes = OUTCOMES

    def __init__(self, content: Parcel, entrants: tuple[Entrant, ...], ruleset: str) -> None:
        built: ForestContent = content.open()[1]
        self._ruleset, self._entrants = built.rulesets[ruleset], entrants
        if len(entrants) > (seats := self._ruleset.match.humans):
            raise InvalidSetup(
                reason=_TOO_MANY.fill(ruleset=ruleset, seats=seats, bots=len(entrants))
            )

    def play(self, seed: int, index: int) -> End:
        # A user's bot is shown what its character witnesses.
        return self._play(seed, any(each.source is not None for each in self._entrants))[1]

    def log(self, seed: int) -> tuple[list[Text], End]:
        match, end = self._play(seed, True)
        seats = zip(match.notices.names, end.bots if self._entrants else (), strict=False)
        return [*(_SEAT.fill(name=name, bot=bot) for name, bot in seats), *match_log(match)], end

    def _play(self, seed: int, recording: bool) -> tuple[Match, End]:
        match = start_match(self._ruleset, seed, 0, recording)
        # Drawn afresh for each match, since the first seats move first.
        seats = list(range(self._ruleset.match.humans))
        Rng(derive_seed(seed, _SEATING)).shuffle(seats)
        seated = dict(zip(seats, self._entrants, strict=False))
        users = {seat: each for seat, each in seated.items() if each.source is not None}
        names = {seat: each.name for seat, each in seated.items() if seat not in users}
        faults = _play_with_users(match, seed, names, users) if users else ()
        if not users:
            play_bots(match, seat_npcs(match, seed, names))
        labels = bot_names(match) | {seat: each.label for seat, each in seated.items()}
        bots, end = tuple(labels[seat] for seat in sorted(seats)), result_of(match)
        return match, End(
            end.outcome, end.actions, end.rounds, end.winner, end.fingerprint, bots, faults
        )


def _play_with_users(
    match: Match, seed: int, names: dict[int, str], users: dict[int, Entrant]
) -> tuple[BotFault, ...]:
    """After a fault, the ruleset's own bot plays that seat, so that the others' match goes on."""
    from turnwright.api._arguments import well_formed
    from turnwright.api.forest._view import Viewer

    bots = seat_npcs(match, seed, names)
    stand_ins = {seat: bots.pop(seat) for seat in users}
    check = partial(well_formed, to_data=command_to_data, from_data=command_from_data)
    guests = {s: Guest(each, s, check, partial(match.apply, s)) for s, each in users.items()}
    viewers = {seat: Viewer(match.world.ruleset) for seat in users}
    faults = []
    with user_code(derive_seed(seed, _USERS)):
        play_bots(match, bots)
        while not match.over:
            seat = match.waiting_for()[0]
            view = viewers[seat].view(match.view(seat))
            if fault := guests[seat].play(view, match.notices.round):
                faults.append(fault)
                bots[seat] = stand_ins[seat]
            play_bots(match, bots)
    return tuple(faults)
