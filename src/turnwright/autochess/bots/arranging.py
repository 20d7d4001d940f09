"""Finds cells, list orders and card holders for one rival, and the commands that bring them."""

from __future__ import annotations

from typing import Final

from turnwright.autochess.battle.board import LEFT, home_positions
from turnwright.autochess.bots.moves import can_slot, fielded
from turnwright.autochess.bots.practice import Practice
from turnwright.autochess.run import commands
from turnwright.autochess.run.recruit import Recruit, lineup_of
from turnwright.autochess.run.view import CampView
from turnwright.core.rng import Rng

PLACE: Final = "placing"
REORDER: Final = "order"
RETEACH: Final = "cards"
# A change fights on only while it keeps ahead, so most cost two battles.
_HEATS: Final = (2, 6, 16)
_REDRAWS: Final = 5
_SURE_WIN: Final = 650  # points a battle


def arrange(
    view: CampView, team: list[Recruit], practice: Practice, move: str, tries: int, rng: Rng
) -> list[Recruit]:
    """The fighters after a hill climb by changes of one kind."""
    if not team or not tries:
        return team
    best = _heats(view, practice, team, [])
    tried = [team]
    for _ in range(tries):
        if practice.is_stopped or best[-1] >= _SURE_WIN * _HEATS[-1]:
            break
        trial = _changed(view, team, move, rng)
        for _ in range(_REDRAWS):
            if trial in tried:
                trial = _changed(view, team, move, rng)
        if trial in tried:
            continue
        tried.append(trial)
        totals = _heats(view, practice, trial, best)
        if len(totals) == len(_HEATS) and not practice.is_stopped:
            team, best = trial, totals
    return team


def step_toward(view: CampView, plan: list[Recruit]) -> commands.Command | None:
    """Cards move one at a time, by the hand."""
    pairs = list(zip(fielded(view), plan, strict=True))
    recipes = view.catalog.recipes
    for place, card in enumerate(view.hand):
        for recruit, wanted in pairs:
            if card in wanted.cards and can_slot(view, recruit, card):
                return commands.SlotCard(place, recruit.uid, 0)
    for recruit, wanted in pairs:
        for card in recruit.cards:
            if card not in wanted.cards and len(view.hand) < view.catalog.economy.hand_size:
                active = recipes[card].in_active_list
                return commands.UnslotCard(recruit.uid, active, recruit.entries(active).index(card))
    for recruit, wanted in pairs:
        if recruit.at != wanted.at and wanted.at is not None:
            return commands.Place(recruit.uid, wanted.at)
        for active in (True, False):
            entries, order = recruit.entries(active), wanted.entries(active)
            # A recipe that answers a lesson can have changed the team meanwhile.
            for to, entry in enumerate(order if sorted(entries) == sorted(order) else ()):
                if entries[to] != entry:
                    return commands.Reorder(recruit.uid, active, entries.index(entry, to), to)
    return None


def _heats(view: CampView, practice: Practice, team: list[Recruit], bar: list[int]) -> list[int]:
    """The running total after each heat, for as long as it beats `bar`."""
    lineup = lineup_of(team, view.relics)
    totals: list[int] = []
    total = played = 0
    for heat, battles in enumerate(_HEATS):
        total += practice.total(lineup, played, battles)
        if bar and total <= bar[heat]:
            break
        played = battles
        totals.append(total)
    return totals


def _changed(view: CampView, team: list[Recruit], move: str, rng: Rng) -> list[Recruit]:
    changed, index = team.copy(), rng.below(len(team))
    one = team[index]
    if move == PLACE:
        at = rng.choice([cell for cell in home_positions(LEFT) if cell != one.at])
        changed = [other.moved(one.at) if other.at == at else other for other in team]
        changed[index] = one.moved(at)
    elif move == REORDER and len(one.actives) > 1:
        entries = list(one.actives)
        entry = entries.pop(rng.below(len(entries)))
        entries.insert(_new_place(one.actives.index(entry), len(entries), rng), entry)
        changed[index] = one.relisted(True, entries, one.cards)
    elif move == RETEACH and one.cards:
        card, place = rng.choice(list(one.cards)), rng.below(len(team))
        other = team[place]
        back = "" if can_slot(view, other, card) or not other.cards else other.cards[0]
        giver, taker = _forget(one, card), _forget(other, back)
        fits = can_slot(view, taker, card) and (not back or can_slot(view, giver, back))
        if place != index and fits:
            changed[index], changed[place] = (
                _learn(view, giver, back),
                _learn(view, taker, card),
            )
    return changed


def _new_place(place: int, last: int, rng: Rng) -> int:
    """The last entry goes up a little. Any other goes to an end, as small steps seldom tell."""
    if place == last:
        return max(0, last - 1 - rng.below(2))
    return last if place == 0 or rng.below(2) == 0 else 0


def _forget(recruit: Recruit, card: str) -> Recruit:
    active = card in recruit.actives
    entries = [entry for entry in recruit.entries(active) if entry != card]
    return recruit.relisted(active, entries, tuple([c for c in recruit.cards if c != card]))


def _learn(view: CampView, recruit: Recruit, card: str) -> Recruit:
    if not card:
        return recruit
    active = view.catalog.recipes[card].in_active_list
    return recruit.relisted(active, [card, *recruit.entries(active)], (*recruit.cards, card))
