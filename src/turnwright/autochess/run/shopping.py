"""Carries out the commands between battles."""

from __future__ import annotations

from dataclasses import replace

from turnwright.autochess.battle.triggers import BOUGHT, REROLL, SOLD, TAUGHT
from turnwright.autochess.run import commands, events
from turnwright.autochess.run.camp import Camp
from turnwright.autochess.run.enlisting import announce, enlist, merge, take_back, take_in
from turnwright.autochess.run.occasions import answer
from turnwright.autochess.run.recruit import Recruit
from turnwright.autochess.run.refusals import check, offer_at
from turnwright.autochess.run.stock import CARD, PIECE
from turnwright.core.grid import Position


def carry_out(camp: Camp, command: commands.Command) -> None:
    """Checks first, so that a refusal changes nothing. A `Fight` is only checked."""
    check(camp, command)
    if isinstance(command, commands.Buy):
        _buy(camp, command.offer)
    elif isinstance(command, commands.Lock):
        offer = offer_at(camp, command.offer)
        camp.offers[command.offer] = replace(offer, locked=not offer.locked)
        _tell_shop(camp)
    elif isinstance(command, commands.Reroll):
        camp.gold -= camp.reroll_price
        camp.restock()
        _tell_shop(camp)
        announce(camp, REROLL)
    elif isinstance(command, commands.Sell):
        _sell(camp, camp.recruits[command.recruit])
    elif isinstance(command, commands.SellCard):
        card = camp.hand.pop(command.card)
        if card in camp.returned:
            camp.returned.remove(card)
        camp.refund(CARD, card, camp.stock.card_refund(card))
    elif isinstance(command, commands.Place):
        _place(camp, camp.recruits[command.recruit], command.at)
    elif isinstance(command, commands.Bench):
        camp.keep(camp.recruits[command.recruit].moved(None))
    elif isinstance(command, commands.SlotCard):
        _teach(camp, camp.recruits[command.recruit], command)
    elif isinstance(command, commands.UnslotCard):
        recruit = camp.recruits[command.recruit]
        take_back(camp, recruit, recruit.entries(command.active)[command.index])
    elif isinstance(command, commands.Reorder):
        recruit = camp.recruits[command.recruit]
        entries = list(recruit.entries(command.active))
        entries.insert(command.to, entries.pop(command.index))
        camp.keep(recruit.relisted(command.active, entries, recruit.cards))
    elif isinstance(command, commands.ChooseRelic):
        camp.relics.append(camp.relic_choices[command.choice])
        camp.relic_choices = []
        camp.tell(events.RelicChosen(camp.relics[-1]))


def _buy(camp: Camp, index: int) -> None:
    offer = offer_at(camp, index)
    camp.offers[index] = None
    camp.gold -= offer.price
    camp.tell(events.Bought(offer.kind, offer.id, offer.price))
    if offer.kind == CARD:
        camp.hand.append(offer.id)
        return
    recruit = enlist(camp, offer.id, camp.growth_of(offer))
    gains = answer(camp, BOUGHT, recruit, None, offer.price)
    take_in(camp, gains + merge(camp, offer.id, 1))


def _sell(camp: Camp, recruit: Recruit) -> None:
    refund = camp.stock.piece_refund(recruit.piece, recruit.stars)
    camp.refund(PIECE, recruit.piece, refund)
    gains = answer(camp, SOLD, recruit, None, refund)
    camp.dismiss(recruit)
    take_in(camp, gains)


def _place(camp: Camp, recruit: Recruit, at: Position) -> None:
    occupant = camp.occupant(at)
    if occupant is not None:
        camp.keep(occupant.moved(recruit.at))
    camp.keep(recruit.moved(at))


def _teach(camp: Camp, recruit: Recruit, command: commands.SlotCard) -> None:
    card = camp.stock.catalog.recipes[camp.hand.pop(command.card)]
    if card.is_consumable:
        camp.tell(events.Consumed(recruit.uid, recruit.piece, card.id))
    else:
        entries = list(recruit.entries(card.in_active_list))
        entries.insert(command.index, card.id)
        camp.keep(recruit.relisted(card.in_active_list, entries, (*recruit.cards, card.id)))
    # Taking a card back is free, so teaching it again must earn nothing.
    if card.is_consumable or card.id not in camp.returned:
        announce(camp, TAUGHT, camp.recruits[recruit.uid], card)
    else:
        camp.returned.remove(card.id)


def _tell_shop(camp: Camp) -> None:
    ids = tuple([None if offer is None else offer.id for offer in camp.offers])
    locked = [n for n, offer in enumerate(camp.offers) if offer is not None and offer.locked]
    camp.tell(events.ShopChanged(ids, tuple(locked)))
