"""Teams, and the codes that players share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from turnwright.api._arguments import instance, listing, plain_number
from turnwright.api.autochess._content import Content, catalog_of
from turnwright.api.autochess._growth import plain_growth
from turnwright.autochess.battle.board import LEFT
from turnwright.autochess.drafts import checked_lineup
from turnwright.autochess.growth import NO_GROWTH, Growth
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run import team_code
from turnwright.core.arguments import is_listing
from turnwright.core.grid import Position


@dataclass(frozen=True)
class Unit:
    """A piece in a team. `actives` and `passives` are recipe ids, in place of its own lists."""

    piece: str
    at: Position
    """From (0, 0) to (2, 2), with the front at x = 2. A team on the right is mirrored."""
    stars: int = 1
    actives: Sequence[str] | None = None
    passives: Sequence[str] | None = None
    growth: Growth = NO_GROWTH
    """What it has earned in a run."""

    def __post_init__(self) -> None:
        # Faults wait until the team is used, when the message can say which unit has them.
        if is_listing(self.at):
            object.__setattr__(self, "at", tuple(map(plain_number, self.at)))
        object.__setattr__(self, "stars", plain_number(self.stars))
        _unwrap_arrays(self, "actives", "passives")


@dataclass(frozen=True)
class Team:
    """One side of a battle. `relics` are ids."""

    units: Sequence[Unit]
    relics: Sequence[str] = ()

    def __post_init__(self) -> None:
        _unwrap_arrays(self, "units", "relics")


def _unwrap_arrays(owner: Unit | Team, *fields: str) -> None:
    for field in fields:
        given: Any = getattr(owner, field)
        if hasattr(given, "tolist"):
            object.__setattr__(owner, field, given.tolist())


def encode_team(content: Content, team: Team) -> str:
    """The code that the pages and `turnwright improve` take. Raises `InvalidSetup`.

    It starts with `TW2-` if a unit has growth, and otherwise with `TW1-`.

    >>> content = load_content()
    >>> code = encode_team(content, Team([Unit("tabby", at=(2, 1), stars=2)]))
    >>> code[:4], decode_team(content, code).units[0].stars
    ('TW1-', 2)
    """
    return team_code.encode_team(catalog_of(content), lineup_of(content, team, "team"))


def decode_team(content: Content, code: str) -> Team:
    """Raises `InvalidSetup` if the code is damaged, or needs other content."""
    return team_of(team_code.decode_team(catalog_of(content), instance("code", code, str, "str")))


def lineup_of(content: Content, team: Team, place: str) -> Lineup:
    instance(place, team, Team, "Team")
    given = enumerate(listing(f"{place}.units", team.units))
    relics = listing(f"{place}.relics", team.relics)
    units = [_plain_unit(f"{place}.units.{index}", unit) for index, unit in given]
    return checked_lineup(catalog_of(content), Team(units, relics), LEFT, place)


def _plain_unit(name: str, given: object) -> Unit:
    unit = instance(name, given, Unit, "Unit")
    for part in instance(f"{name}.at", unit.at, tuple, "(x, y)"):
        instance(f"{name}.at", part, int, "(int, int)")
    instance(f"{name}.stars", unit.stars, int, "int")
    listing(f"{name}.actives", () if unit.actives is None else unit.actives)
    listing(f"{name}.passives", () if unit.passives is None else unit.passives)
    growth = plain_growth(f"{name}.growth", unit.growth)
    return Unit(unit.piece, unit.at, unit.stars, unit.actives, unit.passives, growth)


def team_of(lineup: Lineup) -> Team:
    units = [Unit(m.piece, m.at, m.stars, m.actives, m.passives, m.growth) for m in lineup.members]
    return Team(tuple(units), lineup.relics)
