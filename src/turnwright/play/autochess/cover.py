"""The little that the run's start screen needs. The whole catalog is slow to word and to send."""

from dataclasses import dataclass

from turnwright.autochess.battle.catalog import PieceDef
from turnwright.autochess.shapes.rules import RunRules, run_rules
from turnwright.core.text import Text
from turnwright.play.host import Host
from turnwright.play.routing import Routes

_PARADE_SIZE = 5


@dataclass(frozen=True)
class Portrait:
    name: Text
    icon: str
    tier: int
    stars: int


@dataclass(frozen=True)
class CoverView:
    """`parade` has a few pieces of the highest tiers."""

    run: RunRules
    parade: list[Portrait]


def portrait_of(piece: PieceDef, stars: int = 1) -> Portrait:
    return Portrait(piece.look.name, piece.look.icon, piece.tier, stars)


route = Routes("autochess")


@route("GET /internal/autochess/cover", guests=True)
def read_cover(host: Host) -> CoverView:
    catalog = host.content().autochess
    best = sorted(catalog.recruits(), key=lambda piece: -piece.tier)[:_PARADE_SIZE]
    return CoverView(run_rules(catalog.economy), [portrait_of(piece) for piece in best])
