"""Carries out the commands between battles."""

from __future__ import annotations

from typing import Final

from turnwright.autochess.run import commands, events
from turnwright.autochess.run.camp import Camp
from turnwright.autochess.run.recruit import Recruit, hire
from turnwright.autochess.run.refusals import check, offer_at, twins
from turnwright.autochess.run.stock import CARD, PIECE, Offer
from turnwright.core.events import Event
from turnwright.core.grid import Position

FRONT_TO_BACK: Final = [(x, y) for x in (2, 1, 0) for y in (1, 0, 2)]


def carry_out(camp: Camp, command: commands.Command) -> None:
    """Checks first, so that a refusal changes nothing. A `Fight` is only checked."""
    check(camp, command)
    if isinstance(command, commands.Buy):
        _buy(camp, command.offer)
    elif isinstance(command, commands.Lock):
        offer = offer_at(camp, command.offer)
        camp.offers[command.offer] = Offer(offer.kind, offer.id, offer.price, not offer.locked)
        _tell_shop(camp)
    elif isinstance(command, commands.Reroll):
        camp.gold -= camp.economy.reroll_price
        camp.restock()
        _tell_shop(camp)
    elif isinstance(command, commands.Sell):
        recruit = camp.recruits[command.recruit]
        camp.dismiss(recruit)
        _refund(camp, PIECE, recruit.piece, camp.stock.piece_refund(recruit.piece, recruit.stars))
    elif isinstance(command, commands.SellCard):
        card = camp.hand.pop(command.card)
        _refund(camp, CARD, card, camp.stock.card_refund(card))
    elif isinstance(command, commands.Place):
        _place(camp, camp.recruits[command.recruit], command.at)
    elif isinstance(command, commands.Bench):
        camp.keep(camp.recruits[command.recruit].moved(None))
    elif isinstance(command, commands.SlotCard):
        _slot(camp, camp.recruits[command.recruit], command)
    elif isinstance(command, commands.UnslotCard):
        recruit = camp.recruits[command.recruit]
        _take_back(camp, recruit, recruit.entries(command.active)[command.index])
    elif isinstance(command, commands.Reorder):
        recruit = camp.recruits[command.recruit]
        entries = list(recruit.entries(command.active))
        entries.insert(command.to, entries.pop(command.index))
        camp.keep(recruit.relisted(command.active, entries, recruit.cards))
    elif isinstance(command, commands.ChooseRelic):
        camp.relics.append(camp.relic_choices[command.choice])
        camp.relic_choices = []
        _tell(camp, events.RelicChosen(camp.relics[-1]))


def _buy(camp: Camp, index: int) -> None:
    offer = offer_at(camp, index)
    camp.offers[index] = None
    camp.gold -= offer.price
    _tell(camp, events.Bought(offer.kind, offer.id, offer.price))
    if offer.kind == CARD:
        camp.hand.append(offer.id)
        return
    camp.last_uid += 1
    recruit = hire(camp.stock.catalog, camp.last_uid, offer.id)
    if len(camp.fielded()) < camp.team_size():
        recruit = recruit.moved(next(at for at in FRONT_TO_BACK if camp.occupant(at) is None))
    camp.keep(recruit)
    _merge(camp, offer.id, 1)


def _merge(camp: Camp, piece: str, stars: int) -> None:
    alike = twins(camp, piece, stars)
    if len(alike) < camp.economy.merge_count:
        return
    # The one that the player has put most into stays, with its place, its cards and its order.
    alike.sort(key=lambda recruit: (recruit.at is None, -len(recruit.cards), recruit.uid))
    for absorbed in alike[1:]:
        camp.dismiss(absorbed)
    camp.keep(alike[0].promoted())
    for card in alike[0].cards[camp.economy.stars[stars].card_slots :]:
        _take_back(camp, camp.recruits[alike[0].uid], card)  # The new star has fewer slots.
    _tell(camp, events.Merged(alike[0].uid, piece, stars + 1))
    _merge(camp, piece, stars + 1)


def _place(camp: Camp, recruit: Recruit, at: Position) -> None:
    occupant = camp.occupant(at)
    if occupant is not None:
        camp.keep(occupant.moved(recruit.at))
    camp.keep(recruit.moved(at))


def _slot(camp: Camp, recruit: Recruit, command: commands.SlotCard) -> None:
    card = camp.hand.pop(command.card)
    active = camp.stock.catalog.recipes[card].in_active_list
    entries = list(recruit.entries(active))
    entries.insert(command.index, card)
    camp.keep(recruit.relisted(active, entries, (*recruit.cards, card)))


def _take_back(camp: Camp, recruit: Recruit, card: str) -> None:
    active = card in recruit.actives
    entries = [entry for entry in recruit.entries(active) if entry != card]
    camp.hand.append(card)
    cards = tuple([kept for kept in recruit.cards if kept != card])
    camp.keep(recruit.relisted(active, entries, cards))


def _refund(camp: Camp, kind: str, sold: str, gold: int) -> None:
    camp.gold += gold
    _tell(camp, events.Sold(kind, sold, gold))


def _tell_shop(camp: Camp) -> None:
    ids = tuple([None if offer is None else offer.id for offer in camp.offers])
    locked = [n for n, offer in enumerate(camp.offers) if offer is not None and offer.locked]
    _tell(camp, events.ShopChanged(ids, tuple(locked)))


def _tell(camp: Camp, event: Event) -> None:
    if camp.events is not None:
        camp.events.append(event)
