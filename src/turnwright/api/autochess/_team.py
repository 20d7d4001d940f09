"""Teams, and the codes that players share."""

from collections.abc import Sequence
from dataclasses import dataclass

from turnwright.api.autochess._content import Content
from turnwright.autochess.battle.board import LEFT
from turnwright.autochess.drafts import checked_lineup
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run import team_code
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


@dataclass(frozen=True)
class Team:
    units: Sequence[Unit]
    relics: Sequence[str] = ()


def encode_team(content: Content, team: Team) -> str:
    """The code that the pages and `turnwright improve` take. Raises `InvalidSetup`.

    >>> content = load_content()
    >>> code = encode_team(content, Team([Unit("tabby", at=(2, 1), stars=2)]))
    >>> code[:4], decode_team(content, code).units[0].stars
    ('TW1-', 2)
    """
    return team_code.encode_team(content._catalog, lineup_of(content, team, "team"))


def decode_team(content: Content, code: str) -> Team:
    """Raises `InvalidSetup` if the code is damaged, or needs other content."""
    return team_of(team_code.decode_team(content._catalog, code))


def lineup_of(content: Content, team: Team, place: str) -> Lineup:
    return checked_lineup(content._catalog, team, LEFT, place)


def team_of(lineup: Lineup) -> Team:
    units = [Unit(m.piece, m.at, m.stars, m.actives, m.passives) for m in lineup.members]
    return Team(tuple(units), lineup.relics)
