"""The one check of a command, for applying it and for listing the legal ones alike."""

from __future__ import annotations

from typing import Final

from turnwright.autochess.battle.board import LEFT, home_positions
from turnwright.autochess.battle.limits import MAX_ENTRIES
from turnwright.autochess.run import commands, errors
from turnwright.autochess.run.camp import Camp
from turnwright.autochess.run.recruit import Recruit
from turnwright.autochess.run.stock import CARD, Offer
from turnwright.core.grid import Position

# Relics add to the lists when a battle begins, so cards may not fill them.
MAX_LISTED: Final = MAX_ENTRIES // 2
_HOME: Final = frozenset(home_positions(LEFT))


def check(camp: Camp, command: commands.Command) -> None:
    """Raises `Refused` unless the camp allows the command now."""
    if isinstance(command, commands.ChooseRelic):
        if not 0 <= command.choice < len(camp.relic_choices):
            raise errors.NoSuchOffer
    elif camp.relic_choices:
        raise errors.RelicFirst
    elif isinstance(command, commands.Place):  # First, as most that are listed are these.
        _check_place(camp, _recruit(camp, command.recruit), command.at)
    elif isinstance(command, commands.Buy):
        _check_buy(camp, offer_at(camp, command.offer))
    elif isinstance(command, commands.Lock):
        offer_at(camp, command.offer)
    elif isinstance(command, commands.Reroll):
        _check_price(camp, camp.reroll_price)
    elif isinstance(command, commands.Sell):
        _recruit(camp, command.recruit)
    elif isinstance(command, commands.SellCard):
        _check_index(command.card, len(camp.hand))
    elif isinstance(command, commands.Bench):
        if _recruit(camp, command.recruit).at is not None and camp.bench_is_full():
            raise errors.BenchFull
    elif isinstance(command, commands.SlotCard):
        _check_slot(camp, _recruit(camp, command.recruit), command)
    elif isinstance(command, commands.UnslotCard):
        _check_unslot(camp, _recruit(camp, command.recruit), command)
    elif isinstance(command, commands.Reorder):
        size = len(_recruit(camp, command.recruit).entries(command.active))
        _check_index(command.index, size)
        _check_index(command.to, size)
    elif isinstance(command, commands.Fight):
        # With no piece to field, the battle can still be conceded, so a run is never stuck.
        if camp.recruits and not camp.fielded():
            raise errors.EmptyTeam
    else:
        raise errors.MalformedCommand(reason=type(command).__name__)


def offer_at(camp: Camp, index: int) -> Offer:
    offer = camp.offers[index] if 0 <= index < len(camp.offers) else None
    if offer is None:
        raise errors.NoSuchOffer
    return offer


def twins(camp: Camp, piece: str, stars: int) -> list[Recruit]:
    """The recruits that would merge with one more of this kind."""
    if stars >= len(camp.economy.stars):
        return []
    return [r for r in camp.recruits.values() if r.piece == piece and r.stars == stars]


def has_room(camp: Camp, piece: str) -> bool:
    merges = len(twins(camp, piece, 1)) + 1 >= camp.economy.merge_count
    return merges or len(camp.recruits) < camp.team_size() + camp.economy.bench_size


def _check_buy(camp: Camp, offer: Offer) -> None:
    _check_price(camp, offer.price)
    if offer.kind == CARD:
        _check_hand(camp)
        return
    if not has_room(camp, offer.id):
        raise errors.BenchFull


def _check_place(camp: Camp, recruit: Recruit, at: Position) -> None:
    if at not in _HOME:
        raise errors.NotHome
    joins = recruit.at is None and camp.occupant(at) is None
    if joins and len(camp.fielded()) >= camp.team_size():
        raise errors.TeamFull(size=camp.team_size())


def _check_slot(camp: Camp, recruit: Recruit, command: commands.SlotCard) -> None:
    _check_index(command.card, len(camp.hand))
    recipe = camp.stock.catalog.recipes[camp.hand[command.card]]
    entries = recruit.entries(recipe.in_active_list)
    _check_index(command.index, len(entries) + 1)
    if recipe.is_consumable:  # It takes no slot, and no place in the list.
        return
    if recipe.id in entries:
        raise errors.AlreadyKnown
    slots = camp.economy.stars[recruit.stars - 1].card_slots
    if len(recruit.cards) >= slots or len(entries) >= MAX_LISTED:
        raise errors.NoCardSlot


def _check_unslot(camp: Camp, recruit: Recruit, command: commands.UnslotCard) -> None:
    entries = recruit.entries(command.active)
    _check_index(command.index, len(entries))
    if entries[command.index] not in recruit.cards:
        raise errors.NotACard
    _check_hand(camp)


def _check_hand(camp: Camp) -> None:
    if len(camp.hand) >= camp.economy.hand_size:
        raise errors.HandFull


def _check_price(camp: Camp, price: int) -> None:
    if camp.gold < price:
        raise errors.NotEnoughGold(price=price)


def _check_index(index: int, size: int) -> None:
    if not 0 <= index < size:
        raise errors.NoSuchEntry


def _recruit(camp: Camp, uid: int) -> Recruit:
    if uid not in camp.recruits:
        raise errors.NoSuchRecruit
    return camp.recruits[uid]
