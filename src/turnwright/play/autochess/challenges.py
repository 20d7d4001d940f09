"""The run page's private routes for challenges: making one, opening it, and comparing the runs."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.challenge import Challenge, Origin, PlayedDay, PlayedRun
from turnwright.autochess.challenge_code import decode_challenge, encode_challenge
from turnwright.autochess.run.code_text import MAX_MESSAGE_LENGTH
from turnwright.autochess.run.run import DRAWN, LOST, WON, Run
from turnwright.core.errors import Refused
from turnwright.core.known_values import KnownValues
from turnwright.core.text import Text
from turnwright.packs.autochess.rules_digest import rules_digest
from turnwright.packs.content import Content
from turnwright.play.allowance import require_room
from turnwright.play.arguments import Token
from turnwright.play.autochess.cover import Portrait, portrait_of
from turnwright.play.autochess.run_routes import opened_run
from turnwright.play.autochess.run_shapes import RunTicket
from turnwright.play.autochess.run_table import RunTable
from turnwright.play.errors import NotFound
from turnwright.play.host import Host
from turnwright.play.inputs import Strict
from turnwright.play.messages import Request
from turnwright.play.routing import Routes


class RunUnfinished(Refused):
    template = Text("A run becomes a challenge once it is over.", "本局结束后才能发起挑战。")


class ChallengeMessage(Strict):
    message: str = Field(max_length=MAX_MESSAGE_LENGTH, description="With a link or a code in it.")


class Signature(Strict):
    name: str = Field(default="", max_length=200)


@dataclass(frozen=True)
class ChallengeCode:
    """`outdated` is true if the content has changed since the run began."""

    code: str
    outdated: bool


@dataclass(frozen=True)
class DayCard:
    result: Annotated[str, KnownValues(WON, LOST, DRAWN)]
    team: list[Portrait]


@dataclass(frozen=True)
class RunCard:
    name: str
    outcome: str
    wins: int
    days: list[DayCard]


@dataclass(frozen=True)
class ChallengeCard:
    difficulty: Text
    challenger: RunCard


@dataclass(frozen=True)
class Comparison:
    """`code` is that of the challenge that was taken up."""

    mine: RunCard
    theirs: RunCard
    code: str


route = Routes("autochess")


@route("POST /internal/autochess/challenges/read", guests=True)
def read_challenge(host: Host, sent: ChallengeMessage) -> ChallengeCard:
    content = host.content()
    catalog, challenge = content.autochess, _challenge_in(content, sent)
    level = catalog.economy.difficulties[challenge.difficulty]
    return ChallengeCard(level.name, _card(catalog, challenge.challenger))


@route("POST /internal/autochess/challenges")
def accept_challenge(host: Host, sent: ChallengeMessage, caller: Request) -> RunTicket:
    require_room(host.storage, caller.player)
    content = host.content()
    table = RunTable.against(content, _challenge_in(content, sent))
    return RunTicket(host.runs.add(table, caller.player), table.token)


@route("POST /internal/autochess/challenges/{id}/code", guests=True)
def write_challenge(host: Host, id: str, signature: Signature, token: Token) -> ChallengeCode:
    with opened_run(host, id, token) as table:
        return _code(host, table, _played(table.run, signature.name))


@route("GET /internal/autochess/challenges/{id}", guests=True)
def compare_runs(host: Host, id: str, token: Token) -> Comparison:
    with opened_run(host, id, token) as table:
        catalog, theirs = table.run.catalog, table.run.challenger
        if theirs is None:
            raise NotFound
        mine = _card(catalog, _played(table.run, ""))
        return Comparison(mine, _card(catalog, theirs), _code(host, table, theirs).code)


def _challenge_in(content: Content, sent: ChallengeMessage) -> Challenge:
    return decode_challenge(content.autochess, _origin(content), sent.message)


def _origin(content: Content) -> Origin:
    title, version = Text(**content.identity["title"]), content.identity["version"]
    return Origin(rules_digest(content.data_of("autochess")), title, version)


def _code(host: Host, table: RunTable, played: PlayedRun) -> ChallengeCode:
    run, here, digest = table.run, _origin(host.content()), rules_digest(table.content_data)
    # A save keeps its content, but not what that was called.
    origin = here if digest == here.digest else Origin(digest, Text("", ""), "")
    challenge = Challenge(run.seed, run.difficulty.id, played)
    return ChallengeCode(encode_challenge(run.catalog, origin, challenge), origin != here)


def _played(run: Run, name: str) -> PlayedRun:
    if run.outcome is None:
        raise RunUnfinished
    days = tuple(PlayedDay(bout.team, bout.result) for bout in run.bouts)
    return PlayedRun(name, run.outcome, days)


def _card(catalog: Catalog, played: PlayedRun) -> RunCard:
    days = [
        DayCard(
            day.result,
            [portrait_of(catalog.pieces[each.piece], each.stars) for each in day.team.members],
        )
        for day in played.days
    ]
    return RunCard(played.name, played.outcome, sum(day.result == WON for day in days), days)
