"""What the player of a run may see."""

from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, Field

from turnwright.autochess.battle.board import LEFT, RIGHT
from turnwright.autochess.run.camp import Camp
from turnwright.autochess.run.command_data import command_to_data
from turnwright.autochess.run.recruit import Recruit
from turnwright.autochess.run.refusals import twins
from turnwright.autochess.run.run import Run
from turnwright.autochess.run.stock import PIECE, Offer, on_day
from turnwright.autochess.run.team_code import encode_team
from turnwright.autochess.shapes.cards import PieceCard, member_card
from turnwright.core.events import Event
from turnwright.core.grid import Position
from turnwright.play.autochess.requests import Teams
from turnwright.play.autochess.run_requests import AnyRunCommand
from turnwright.play.autochess.teams import team_of


@dataclass(frozen=True)
class RunTicket:
    id: str
    token: str


@dataclass(frozen=True)
class OfferView:
    """`twins` counts the player's pieces that it would go toward merging with."""

    kind: str
    id: str
    price: int
    locked: bool
    twins: int


@dataclass(frozen=True)
class RecruitView:
    """`at` is null on the bench. `cards` names the entries that can be taken out."""

    uid: int
    at: Position | None
    piece: PieceCard
    cards: tuple[str, ...]
    card_slots: int
    refund: int


@dataclass(frozen=True)
class HeldCard:
    id: str
    refund: int


@dataclass(frozen=True)
class Income:
    """What tomorrow brings if no more is spent. `win_gold` needs a win."""

    base: int
    interest: int
    win_gold: int


class RunView(BaseModel):
    version: int
    over: bool
    outcome: str | None = Field(description="`won` or `lost`, once it is over.")
    seed: str | None = Field(description="Null until it is over.")
    legal: list[AnyRunCommand]
    difficulty: str
    day: int
    wins: int
    lives: int
    results: list[str] = Field(description="`won`, `lost` or `drawn`, for each day fought.")
    gold: int
    income: Income
    team_size: int
    offers: list[OfferView | None]
    recruits: list[RecruitView]
    hand: list[HeldCard]
    relic_choices: list[str]
    teams: Teams = Field(description="Today's pairing. The player is `left`.")
    opponents: list[PieceCard] = Field(description="The units of `teams.right`, in order.")
    code: str | None = Field(description="The team code of the pieces on the board.")
    events: list[dict[str, Any]] = Field(description="What the latest command caused.")


def run_view(run: Run, version: int, events: list[Event]) -> RunView:
    camp, catalog, economy = run.camp, run.catalog, run.catalog.economy
    lineup, over = camp.lineup(), run.outcome is not None
    legal: list[Any] = [command_to_data(command) for command in run.legal()]
    return RunView(
        version=version,
        over=over,
        outcome=run.outcome,
        seed=str(run.seed) if over else None,
        legal=legal,
        difficulty=run.difficulty.id,
        day=camp.day,
        wins=run.wins,
        lives=run.lives,
        results=[bout.result for bout in run.bouts],
        gold=camp.gold,
        income=Income(on_day(economy.income, camp.day + 1), camp.interest(), economy.win_gold),
        team_size=camp.team_size(),
        offers=[None if offer is None else _offer(camp, offer) for offer in camp.offers],
        recruits=[_recruit(camp, recruit) for recruit in camp.recruits.values()],
        hand=[HeldCard(card, camp.stock.card_refund(card)) for card in camp.hand],
        relic_choices=camp.relic_choices,
        teams=Teams(left=team_of(lineup, LEFT), right=team_of(run.opponent, RIGHT)),
        opponents=[member_card(catalog, member) for member in run.opponent.members],
        code=encode_team(catalog, lineup) if lineup.members else None,
        events=[event.as_data() for event in events],
    )


def _offer(camp: Camp, offer: Offer) -> OfferView:
    alike = len(twins(camp, offer.id, 1)) if offer.kind == PIECE else 0
    return OfferView(offer.kind, offer.id, offer.price, offer.locked, alike)


def _recruit(camp: Camp, recruit: Recruit) -> RecruitView:
    return RecruitView(
        recruit.uid,
        recruit.at,
        member_card(camp.stock.catalog, recruit.member()),
        recruit.cards,
        camp.economy.stars[recruit.stars - 1].card_slots,
        camp.stock.piece_refund(recruit.piece, recruit.stars),
    )
