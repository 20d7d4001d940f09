"""What leads a team. It tells builds apart, and names them."""

from collections import Counter
from typing import NamedTuple

from turnwright.autochess.battle.catalog import Catalog, count_traits
from turnwright.autochess.lineup import Lineup
from turnwright.core.text import Text
from turnwright.lab.autochess.builds_market import Market
from turnwright.lab.autochess.holdings import levels_reached, listed_by
from turnwright.lab.autochess.runs.picks import leaders

KINDS = FAMILY, TRAIT, PIECE = "family", "trait", "piece"


class Lead(NamedTuple):
    kind: str
    id: str


def lead_of(market: Market, team: Lineup, kind: str) -> Lead | None:
    """The family with most entries, the reached trait with most pieces, or the dearest piece."""
    catalog, pieces = market.catalog, [member.piece for member in team.members]
    weights: Counter[str] = Counter()
    if kind == FAMILY:
        weights.update(leaders(catalog, team))
    elif kind == TRAIT:
        counts = count_traits([catalog.pieces[piece] for piece in pieces])
        weights.update({trait: counts[trait] for trait in levels_reached(catalog, pieces)})
    else:
        for member in team.members:
            weights[member.piece] += market.price(member)
    return Lead(kind, max(sorted(weights), key=weights.__getitem__)) if weights else None


def serves(catalog: Catalog, piece: str, lead: Lead) -> bool:
    if lead.kind == FAMILY:
        return any(catalog.recipes[r].family == lead.id for r in listed_by(catalog.pieces[piece]))
    return lead.id in (catalog.pieces[piece].traits if lead.kind == TRAIT else (piece,))


def build_name(market: Market, team: Lineup) -> Text:
    leads = filter(None, (lead_of(market, team, kind) for kind in KINDS))
    names = [_name(market.catalog, lead) for lead in leads]
    return Text(" / ".join(name.en for name in names), "·".join(name.zh for name in names))


def _name(catalog: Catalog, lead: Lead) -> Text:
    if lead.kind == FAMILY:
        return catalog.families[lead.id].name
    return (catalog.traits[lead.id] if lead.kind == TRAIT else catalog.pieces[lead.id]).look.name
