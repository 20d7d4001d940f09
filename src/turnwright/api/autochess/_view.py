"""What the player of a run is shown, and the bots that play from it."""

from dataclasses import dataclass, field
from typing import Protocol

from turnwright.api.autochess._content import Content
from turnwright.api.autochess._team import Team, team_of
from turnwright.autochess.run import run as rules
from turnwright.autochess.run.commands import Command
from turnwright.core.grid import Position


@dataclass(frozen=True, kw_only=True)
class Offer:
    kind: str
    """`piece` or `card`."""
    id: str
    price: int
    locked: bool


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
    """The recruits on the board, and the relics."""
    opponent: Team
    legal: list[Command]
    content: Content = field(repr=False, compare=False)
    """For looking up ids, and for `odds`."""


class Bot(Protocol):
    """Any class with this method. `turnwright simulate --bot` makes one for each run."""

    def propose(self, view: View) -> Command:
        """Called for each command. `Fight` ends the day."""


def view_of(content: Content, run: rules.Run) -> View:
    camp = run.camp
    return View(
        over=run.outcome is not None,
        outcome=run.outcome,
        difficulty=run.difficulty.id,
        day=camp.day,
        wins=run.wins,
        lives=run.lives,
        results=[bout.result for bout in run.bouts],
        gold=camp.gold,
        team_size=camp.team_size(),
        offers=[
            None if o is None else Offer(kind=o.kind, id=o.id, price=o.price, locked=o.locked)
            for o in camp.offers
        ],
        recruits=[
            Recruit(
                uid=recruit.uid,
                piece=recruit.piece,
                stars=recruit.stars,
                at=recruit.at,
                actives=recruit.actives,
                passives=recruit.passives,
                cards=recruit.cards,
            )
            for recruit in camp.recruits.values()
        ],
        hand=camp.hand.copy(),
        relic_choices=camp.relic_choices.copy(),
        team=team_of(camp.lineup()),
        opponent=team_of(run.opponent),
        legal=run.legal(),
        content=content,
    )
