"""The routes under /forest."""

from typing import Annotated

from pydantic import Field

from turnwright.core.text import Text
from turnwright.forest.rules.commands import command_from_data
from turnwright.forest.rules.ruleset import seated
from turnwright.play.allowance import require_room
from turnwright.play.arguments import Token
from turnwright.play.errors import ApiError
from turnwright.play.forest import jobs
from turnwright.play.forest.lineup import line_up
from turnwright.play.forest.requests import NewMatch, SeatCommand
from turnwright.play.forest.rulesets import RulesetCard, UnknownRuleset, ruleset_card
from turnwright.play.forest.strength import at_strength
from turnwright.play.forest.table import Table
from turnwright.play.forest.views import MatchTicket, SeatView
from turnwright.play.host import Host
from turnwright.play.inputs import secret_seed
from turnwright.play.messages import NO_NEWS, Answer, Request
from turnwright.play.routing import Routes
from turnwright.records.forest import ForestRecord

LONGEST_WAIT_SECONDS = 25


class SeedNotAllowed(ApiError):
    status = 422
    template = Text(
        "seed: leave it out of a match with other people. Whoever knows it knows the whole map.",
        "seed：和其他人对局时不能指定种子，知道种子就等于知道整张地图。",
    )


_Since = Annotated[int, Field(ge=0, description="Leave out the events numbered below this.")]
_Seen = Annotated[
    str,
    Field(description=f"A view's `tag`: wait up to {LONGEST_WAIT_SECONDS} s for it to change."),
]


route = Routes("forest")


@route("GET /forest/rulesets", guests=True)
def list_rulesets(host: Host) -> list[RulesetCard]:
    """Gives what a match can be played by, the standard ruleset first."""
    forest = host.content().forest
    rulesets = sorted(forest.rulesets.values(), key=lambda r: r is not forest.standard)
    return [ruleset_card(ruleset) for ruleset in rulesets]


@route("POST /forest/matches", omit_nulls=True)
def start_match(host: Host, request: NewMatch, caller: Request) -> MatchTicket:
    """Starts a match: for one person among bots, unless `players` names more."""
    require_room(host.storage, caller.player)
    content = host.content()
    forest = content.forest
    if request.ruleset not in forest.rulesets:
        raise UnknownRuleset(known=", ".join(forest.rulesets))
    players, ruleset = len(request.players), forest.rulesets[request.ruleset]
    if players > 1 and request.seed is not None:
        raise SeedNotAllowed
    seed = secret_seed() if request.seed is None else request.seed
    ruleset = seated(ruleset, line_up(ruleset, request.players, request.bots))
    data, ruleset = at_strength(content.data["forest"], ruleset, request.strength)
    table = Table.start(data, ruleset, seed, players, request.turn_seconds, request.waiting_room)
    token, invitations = table.seats[0].token, table.invitations() or None
    return MatchTicket(
        id=host.tables.add(table, caller.player), token=token, invitations=invitations
    )


@route("GET /forest/matches/{id}", guests=True)
def read_match(
    host: Host, id: str, token: Token, request: Request, since: _Since = 0, seen: _Seen = ""
) -> Answer[SeatView]:
    """Gives what the seat knows."""
    with host.tables.open(id) as table:
        seat = table.seat_of(token)
        table.admit(seat)
        table.keep_time(host.elsewhere)
        pulse = table.pulse()
        if request.can_wait and pulse.tags[seat.token] == seen and not table.sitting.match.over:
            return Answer(b"", NO_NEWS, pulse=pulse)
        return Answer(table.view(seat, since, request.held), pulse=pulse)


@route("POST /forest/matches/{id}/begin", guests=True)
def begin_match(
    host: Host, id: str, token: Token, caller: Request, since: _Since = 0
) -> Answer[SeatView]:
    """Ends the waiting room and starts the clocks. For the creator; a repeat changes nothing."""
    with host.tables.open(id) as table:
        seat = table.seat_of(token)
        table.begin(seat)
        return Answer(table.view(seat, since, caller.held), pulse=table.pulse())


@route("POST /forest/matches/{id}/commands", guests=True)
def send_match_command(
    host: Host, id: str, request: SeatCommand, token: Token, caller: Request, since: _Since = 0
) -> Answer[SeatView]:
    """Carries out one command, and plays the bots until a person is next needed."""
    command = command_from_data(request.command.model_dump(mode="json"))
    with host.tables.open(id) as table:
        seat = table.seat_of(token)
        table.play(seat, request.version, command, host.elsewhere)
        return Answer(table.view(seat, since, caller.held), pulse=table.pulse())


@route("GET /forest/matches/{id}/record", guests=True, long=True)
def read_match_record(host: Host, id: str, token: Token) -> Answer[ForestRecord]:
    """Gives the whole match with every secret, once it is over."""
    with host.tables.open(id) as table:
        table.seat_of(token)
        played = table.finished()
    return host.answer_by(jobs.match_record, *played)
