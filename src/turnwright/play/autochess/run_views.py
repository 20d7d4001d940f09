"""What the player of a run may see."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any

from pydantic import BaseModel, Field
from pydantic_core import to_json

from turnwright.autochess.battle.board import LEFT, RIGHT
from turnwright.autochess.run.camp import Camp
from turnwright.autochess.run.command_data import command_to_data
from turnwright.autochess.run.commands import Buy
from turnwright.autochess.run.events import Sold
from turnwright.autochess.run.recruit import Recruit, hire
from turnwright.autochess.run.refusals import twins
from turnwright.autochess.run.run import DRAWN, LOST, WON, Run
from turnwright.autochess.run.shopping import carry_out
from turnwright.autochess.run.stock import PIECE, Offer, on_day
from turnwright.autochess.run.team_code import code_if_it_fits
from turnwright.autochess.shapes.cards import PieceCard
from turnwright.autochess.shapes.traits import TraitCount, team_traits
from turnwright.core.errors import Refused
from turnwright.core.events import Event
from turnwright.core.grid import Position
from turnwright.core.known_values import KnownValues
from turnwright.play.autochess.requests import Teams, TeamSetup
from turnwright.play.autochess.run_effects import EffectView, effect_views
from turnwright.play.autochess.run_requests import AnyRunCommand
from turnwright.play.autochess.shown_cards import encoded, shown_member, shown_team
from turnwright.play.autochess.teams import team_of
from turnwright.play.messages import Answer

_WITH_CARDS = ("offers", "recruits", "opponents")
# Hundreds are legal, and most were so before.
_command_data = lru_cache(maxsize=2048)(command_to_data)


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


def run_view(run: Run, version: int, events: list[Event]) -> Answer[RunView]:
    """Encoded field by field, since most of it is cards that have been encoded before."""
    fields = [
        b'"%b":%b' % (name.encode(), (encoded if name in _WITH_CARDS else to_json)(value))
        for name, value in _unchecked_view(run, version, events)
    ]
    return Answer(b"{%b}" % b",".join(fields))


def _unchecked_view(run: Run, version: int, events: list[Event]) -> RunView:
    camp, catalog, economy = run.camp, run.catalog, run.catalog.economy
    lineup, over = camp.lineup(), run.outcome is not None
    uids = [recruit.uid for recruit in camp.fielded()]
    cards = dict(zip(uids, shown_team(catalog, lineup), strict=True))
    legal: list[Any] = list(map(_command_data, run.legal()))
    rival, team = run.challenger, team_of(lineup, LEFT)
    expected = lineup if over else run.expected_team()
    return RunView.model_construct(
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
        offers=[_offer(camp, offer, n) if offer else None for n, offer in enumerate(camp.offers)],
        recruits=[_recruit(camp, each, cards.get(each.uid)) for each in camp.recruits.values()],
        hand=[HeldCard(card, camp.stock.card_refund(card)) for card in camp.hand],
        relic_choices=camp.relic_choices,
        teams=Teams(left=team, right=team_of(run.opponent, RIGHT)),
        opponents=shown_team(catalog, run.opponent),
        code=code_if_it_fits(catalog, lineup) if lineup.members else None,
        events=[event.as_data() for event in events],
        effects=effect_views(catalog, events, camp.offers),
        reroll_price=camp.reroll_price,
        traits=team_traits(catalog, lineup),
        opponent_traits=team_traits(catalog, run.opponent),
        expected_team=team if expected == lineup else team_of(expected, LEFT),
        challenger=None if rival is None else ChallengerView(rival.name, len(rival.days)),
    )


def _offer(camp: Camp, offer: Offer, place: int) -> OfferView:
    alike, card, catalog = 0, None, camp.stock.catalog
    if offer.kind == PIECE:
        alike = len(twins(camp, offer.id, 1))
        card = shown_member(catalog, hire(catalog, 0, offer.id, camp.growth_of(offer)).member())
    usual = camp.stock.price(offer.kind, offer.id)
    sells = _sold_by_buying(camp, place) if alike + 1 >= camp.economy.merge_count else ()
    return OfferView(offer.kind, offer.id, offer.price, offer.locked, alike, usual, card, sells)


def _sold_by_buying(camp: Camp, place: int) -> tuple[str, ...]:
    trial = camp.fork()
    trial.events = []
    with suppress(Refused):
        carry_out(trial, Buy(place))
    return tuple(event.id for event in trial.events if isinstance(event, Sold))


def _recruit(camp: Camp, recruit: Recruit, in_team: PieceCard | None) -> RecruitView:
    return RecruitView(
        recruit.uid,
        recruit.at,
        in_team or shown_member(camp.stock.catalog, recruit.member()),
        recruit.cards,
        camp.economy.stars[recruit.stars - 1].card_slots,
        camp.stock.piece_refund(recruit.piece, recruit.stars),
    )
