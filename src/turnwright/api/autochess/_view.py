"""What the player of a run is shown, and the bots that play from it."""

from dataclasses import dataclass, field
from typing import Protocol

from turnwright.api.autochess._content import Content
from turnwright.api.autochess._team import Team, team_of
from turnwright.autochess.growth import NO_GROWTH, Growth
from turnwright.autochess.run import run as rules
from turnwright.autochess.run import stock
from turnwright.autochess.run.camp import Camp
from turnwright.autochess.run.commands import Command
from turnwright.autochess.shapes.traits import TraitCount, team_traits
from turnwright.core.grid import Position


@dataclass(frozen=True, kw_only=True)
class Offer:
    kind: str
    """`piece` or `card`."""
    id: str
    price: int
    locked: bool
    growth: Growth = NO_GROWTH
    """What a piece would have if it were bought now."""


@dataclass(frozen=True, kw_only=True)
class Recruit:
    uid: int
    """What commands call it."""
    piece: str
    stars: int
    at: Position | None
    """None on the bench."""
    actives: tuple[str, ...]
    passives: tuple[str, ...]
    cards: tuple[str, ...]
    """The entries that can be taken out."""
    growth: Growth = NO_GROWTH


@dataclass(frozen=True, kw_only=True)
class View:
    """All but the draws to come. It is a copy: nothing in it leads to the run, or changes it."""

    over: bool
    outcome: str | None
    """`won` or `lost`, once it is over."""
    difficulty: str
    day: int
    wins: int
    lives: int
    results: list[str]
    """`won`, `lost` or `drawn`, for each day fought."""
    gold: int
    team_size: int
    """How many pieces may stand on the board today."""
    offers: list[Offer | None]
    """None where one has been bought."""
    recruits: list[Recruit]
    hand: list[str]
    """Recipe ids."""
    relic_choices: list[str]
    team: Team
    """The recruits on the board and the relics, as they will be after the day's end."""
    opponent: Team
    legal: list[Command]
    content: Content = field(repr=False, compare=False)
    """For looking up ids, and for `odds`."""
    reroll_price: int = 0
    """That of the next one."""
    traits: list[TraitCount] = field(default_factory=list)
    """Those of the recruits on the board."""
    opponent_traits: list[TraitCount] = field(default_factory=list)


class Bot(Protocol):
    """Any class with this method. `turnwright simulate --bot` makes one for each run."""

    def propose(self, view: View) -> Command:
        """Called for each command. `Fight` ends the day."""


def view_of(content: Content, run: rules.Run) -> View:
    camp, over = run.camp, run.outcome is not None
    lineup, places = camp.lineup(), camp.places()
    return View(
        over=over,
        outcome=run.outcome,
        difficulty=run.difficulty.id,
        day=camp.day,
        wins=run.wins,
        lives=run.lives,
        results=[bout.result for bout in run.bouts],
        gold=camp.gold,
        team_size=camp.team_size(),
        offers=[None if offer is None else _offer(camp, offer) for offer in camp.offers],
        recruits=[
            Recruit(
                uid=recruit.uid,
                piece=recruit.piece,
                stars=recruit.stars,
                at=recruit.at,
                actives=recruit.actives,
                passives=recruit.passives,
                cards=recruit.cards,
                growth=recruit.member(places).growth,
            )
            for recruit in camp.recruits.values()
        ],
        hand=camp.hand.copy(),
        relic_choices=camp.relic_choices.copy(),
        team=team_of(lineup if over else run.expected_team()),
        opponent=team_of(run.opponent),
        legal=run.legal(),
        content=content,
        reroll_price=camp.reroll_price,
        traits=team_traits(run.catalog, lineup),
        opponent_traits=team_traits(run.catalog, run.opponent),
    )


def _offer(camp: Camp, offer: stock.Offer) -> Offer:
    growth = camp.growth_of(offer).renumbered(camp.places())
    return Offer(
        kind=offer.kind, id=offer.id, price=offer.price, locked=offer.locked, growth=growth
    )
