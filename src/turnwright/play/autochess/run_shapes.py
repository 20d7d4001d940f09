"""What the player of a run may see. `run_views.py` writes it."""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel, Field

from turnwright.autochess.run.run import DRAWN, LOST, WON
from turnwright.autochess.shapes.cards import PieceCard
from turnwright.autochess.shapes.traits import TraitCount
from turnwright.core.grid import Position
from turnwright.core.known_values import KnownValues
from turnwright.play.autochess.requests import Teams, TeamSetup
from turnwright.play.autochess.run_effects import EffectView
from turnwright.play.autochess.run_requests import AnyRunCommand


@dataclass(frozen=True)
class RunTicket:
    id: str
    token: str


@dataclass(frozen=True)
class OfferView:
    """`twins` counts the player's pieces that it would go toward merging with.

    `piece` is what a piece would be if it were bought now, and is null for a card.
    `sells` has the cards that its merge would sell, for want of room in the hand.
    """

    kind: str
    id: str
    price: int
    locked: bool
    twins: int
    usual_price: int
    piece: PieceCard | None
    sells: tuple[str, ...]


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


@dataclass(frozen=True)
class ChallengerView:
    """The opponents of the first `days` are this player's teams. `name` may be empty."""

    name: str
    days: int


class RunView(BaseModel):
    version: int
    over: bool
    outcome: Annotated[str, KnownValues(WON, LOST)] | None = Field(
        description="`won` or `lost`, once it is over."
    )
    seed: str | None = Field(description="Null until it is over.")
    legal: list[AnyRunCommand]
    difficulty: str
    day: int
    wins: int
    lives: int
    results: list[Annotated[str, KnownValues(WON, LOST, DRAWN)]] = Field(
        description="`won`, `lost` or `drawn`, for each day fought."
    )
    gold: int
    income: Income
    team_size: int
    offers: list[OfferView | None]
    recruits: list[RecruitView]
    hand: list[HeldCard]
    relic_choices: list[str]
    teams: Teams = Field(description="Today's pairing. The player is `left`.")
    opponents: list[PieceCard] = Field(description="The units of `teams.right`, in order.")
    code: str | None = Field(description="That of the pieces on the board, if they fit in one.")
    events: list[dict[str, Any]] = Field(description="What the latest command caused.")
    effects: list[EffectView] = Field(description="Those of the events that recipes caused.")
    reroll_price: int = Field(description="That of the next reroll.")
    traits: list[TraitCount] = Field(description="Those of the pieces on the board.")
    opponent_traits: list[TraitCount]
    expected_team: TeamSetup = Field(description="`teams.left` after the day's end, for odds.")
    challenger: ChallengerView | None = Field(description="Null unless the run is a challenge.")
