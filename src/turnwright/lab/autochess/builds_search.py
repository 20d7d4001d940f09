"""Keeps one team for each lead, and lets each climb against the others, round after round."""

from collections import Counter
from typing import NamedTuple

from turnwright.autochess.bots.practice import Practice
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run.team_code import decode_team, encode_team
from turnwright.core.rng import Rng, derive_seed
from turnwright.lab.autochess.builds_drafts import Drafter
from turnwright.lab.autochess.builds_leads import FAMILY, KINDS, PIECE, TRAIT, Lead, lead_of
from turnwright.lab.autochess.builds_market import Market
from turnwright.lab.effort import Effort
from turnwright.packs.content import Content

_MOST_BUILDS = 12
_ENOUGH_LEADS = 3  # for a circle
_DRAFTS = 12
_TRIES_FOR_SIZE = 2
_TRIES_A_ROUND, _MOST_ROUNDS = 50, 8
# A change fights on only while it keeps ahead, so most cost few battles.
_HEATS = (3, 9, 24)
# New seeds this often, or a lucky team would stand for ever.
_TRIES_A_SEED = 25


class _Climb(NamedTuple):
    lead: Lead
    team: str
    rivals: list[str]
    tries: int
    battles: int
    seed: int


def search(content: Content, effort: Effort, size: int, seed: int) -> dict[Lead, str]:
    """Team codes. Empty if the content has no two teams with different leads."""
    drafts = _first_teams(Market(content.autochess), min(_MOST_BUILDS, max(2, size)), Rng(seed))
    if len(drafts) < 2:
        return {}
    archive = {lead: encode_team(content.autochess, team) for lead, team in drafts.items()}
    tries = _TRIES_FOR_SIZE * size
    rounds = min(_MOST_ROUNDS, -(-tries // _TRIES_A_ROUND))
    for number in range(rounds):
        climbs = []
        for place, (lead, team) in enumerate(archive.items()):
            rivals = [code for other, code in archive.items() if other != lead]
            own_seed = derive_seed(derive_seed(seed, number), place)
            climbs.append(_Climb(lead, team, rivals, tries // rounds, size, own_seed))
        archive = dict(zip(archive, effort.map(_climb, content, climbs), strict=True))
    return archive


def _first_teams(market: Market, most: int, rng: Rng) -> dict[Lead, Lineup]:
    """By family. Where too few families can lead, by trait, or else by piece."""
    catalog = market.catalog
    ids = {FAMILY: list(catalog.families), TRAIT: list(catalog.traits), PIECE: list(market.pieces)}
    found: list[dict[Lead, Lineup]] = []
    for kind in KINDS:
        teams: dict[Lead, Lineup] = {}
        rng.shuffle(ids[kind])
        for lead in (Lead(kind, key) for key in ids[kind] if len(teams) < most):
            drafter = Drafter(market, lead, rng)
            drafts = filter(None, (drafter.draft() for _ in range(_DRAFTS)))
            if team := next((t for t in drafts if lead_of(market, t, kind) == lead), None):
                teams[lead] = team
        if len(teams) >= min(most, _ENOUGH_LEADS):
            return teams
        found.append(teams)
    return max(found, key=len)


def _climb(content: Content, climb: _Climb) -> str:
    catalog, rng, market = content.autochess, Rng(climb.seed), Market(content.autochess)
    drafter = Drafter(market, climb.lead, rng)
    team = decode_team(catalog, climb.team)
    rivals = [decode_team(catalog, code) for code in climb.rivals]
    heats = sorted({min(heat, climb.battles) for heat in _HEATS})

    def stays_apart(trial: Lineup) -> bool:
        allowed = max(market.team_size // 2, _most_shared(team, rivals))
        same_lead = lead_of(market, trial, climb.lead.kind) == climb.lead
        return same_lead and _most_shared(trial, rivals) <= allowed

    for number in range(climb.tries):
        if number % _TRIES_A_SEED == 0:
            rng.shuffle(rivals)
            seed = derive_seed(climb.seed, number)
            panel = [Practice(catalog, r, derive_seed(seed, n)) for n, r in enumerate(rivals)]
            best = _race(team, panel, heats, [])
        trial = drafter.changed(team, stays_apart)
        if trial and len(totals := _race(trial, panel, heats, best)) == len(heats):
            team, best = trial, totals
    return encode_team(catalog, team)


def _race(team: Lineup, panel: list[Practice], heats: list[int], bar: list[int]) -> list[int]:
    """The running total after each heat, for as long as it beats `bar`. Rivals take turns."""
    totals: list[int] = []
    total = 0
    for battle in range(heats[-1]):
        rival = panel[battle % len(panel)]
        total += rival.total(team, battle, battle + 1)
        stopped, rival.is_stopped = rival.is_stopped, False
        if stopped and bar:  # A change that uses up a battle's budget would slow all that follows.
            break
        if battle + 1 in heats:
            if bar and total <= bar[len(totals)]:
                break
            totals.append(total)
    return totals


def _most_shared(team: Lineup, rivals: list[Lineup]) -> int:
    own = Counter(member.piece for member in team.members)
    return max((own & Counter(m.piece for m in rival.members)).total() for rival in rivals)
