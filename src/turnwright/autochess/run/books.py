"""Carries what recipes earn on a board back to the camp."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from turnwright.autochess.battle.board import LEFT
from turnwright.autochess.battle.limits import MAX_VALUE, capped
from turnwright.autochess.battle.outside import Ledger
from turnwright.autochess.battle.results import instances_of
from turnwright.autochess.battle.state import Behavior, Result
from turnwright.autochess.growth import NO_GROWTH, Boost, Gift, Growth, stranger
from turnwright.autochess.run import events
from turnwright.autochess.run.camp import Camp

MAX_LIVES: Final = 99

RECRUIT: Final = "recruit"
OFFER: Final = "offer"
STOCK: Final = "stock"

# Whose growth it is: one of the three above, a uid or a place among the offers, and the piece.
Owner = tuple[str, int, str]
# The recruit whose recipe did it, if it was a recruit's, and that recipe.
Cause = tuple[int | None, str]
_Note = tuple[Cause, int, Growth]  # with the id of the piece that earned it


class Gained:
    def __init__(self, cause: Cause, kind: str, ware: str) -> None:
        self.cause = cause
        self.kind = kind
        self.ware = ware


class Books(Ledger):
    """Gold and lives change at once, so that later steps read them. The rest waits for `close`."""

    def __init__(self, camp: Camp) -> None:
        self.camp = camp
        team = camp.fielded()
        # By piece id. The camp's team is the left one, so its pieces come first.
        self.owners: dict[int, Owner] = {n: (RECRUIT, r.uid, r.piece) for n, r in enumerate(team)}
        self._notes: dict[int, _Note] = {}  # by the uid of a result or an entry
        self._maintained: dict[int, dict[int, _Note]] = {}  # the same, under each source's uid
        self._settled: dict[Cause, None] = {}
        self._paid: dict[Cause, tuple[int, int]] = {}
        self._gains: list[Gained] = []

    def cause_of(self, source: Behavior) -> Cause:
        owner = self.owners.get(source.holder.id)
        return (owner[1] if owner is not None and owner[0] == RECRUIT else None, source.recipe.id)

    def settled(self, source: Behavior) -> None:
        self._maintained.pop(source.uid, None)
        self._settled[self.cause_of(source)] = None

    def is_giver(self, source: Behavior, giver: int) -> bool:
        uid = self.cause_of(source)[0]
        return uid is not None and giver in (source.holder.id, stranger(uid))

    def boost(self, result: Result, added: int) -> None:
        rule, locked, cause = result.rule, result.locked, self.cause_of(result.source)
        twins = [] if locked is None else instances_of(result.holder, locked.recipe.id)
        notes = (
            self._notes if rule.accumulates else self._maintained.setdefault(result.source.uid, {})
        )
        earlier = notes.get(result.uid) if rule.accumulates else None
        total = added if earlier is None else earlier[2].boosts[0].add + added
        boost = Boost(
            source=result.source.recipe.id,
            field=rule.field,
            entry=None if locked is None else locked.recipe.id,
            add=max(-MAX_VALUE, min(total, MAX_VALUE)),
            times=result.times,
            percent=result.percent,
            for_run=rule.for_run,
            maintained=not rule.accumulates,
            giver=None if rule.accumulates and added != 0 else cause[0],
            nth=twins.index(locked) if locked is not None and locked in twins else 0,
        )
        notes[result.uid] = (cause, result.holder.id, Growth((boost,), ()))

    def gift(self, source: Behavior, entry: Behavior, for_run: bool) -> None:
        recipe = entry.recipe
        changed = [n for n in range(len(recipe.terms)) if entry.base[n] != recipe.values[n]]
        terms = tuple([(recipe.terms[n], entry.base[n]) for n in changed])
        gift = Gift(source.recipe.id, recipe.id, terms, for_run)
        self._notes[entry.uid] = (self.cause_of(source), entry.holder.id, Growth((), (gift,)))

    def pay(self, source: Behavior, gold: int, lives: int) -> None:
        if source.giver.side != LEFT:
            return
        camp, cause = self.camp, self.cause_of(source)
        gold = capped(camp.gold + gold) - camp.gold if gold else 0
        # Only a lost battle takes the last life.
        lives = (
            max(min(camp.lives, 1), min(camp.lives + lives, max(camp.lives, MAX_LIVES)))
            - camp.lives
        )
        camp.gold, camp.lives = camp.gold + gold, camp.lives + lives
        earlier_gold, earlier_lives = self._paid.get(cause, (0, 0))
        self._paid[cause] = (earlier_gold + gold, earlier_lives + lives)

    def gain(self, source: Behavior, kind: str, ware: str) -> None:
        if source.giver.side == LEFT:
            self._gains.append(Gained(self.cause_of(source), kind, ware))

    def close(self) -> list[Gained]:
        """Keeps the growth and tells it all. Gives the wares that are still to be taken in."""
        camp = self.camp
        for giver, source in self._settled:
            if giver is not None:
                self._withdraw(giver, source)
        for (cause, owner), growth in self._news().items():
            if growth and self._grow(owner, growth):
                place = None if owner[0] == STOCK else owner[1]
                camp.tell(events.Grew(cause[0], cause[1], owner[0], place, owner[2], growth))
        for cause, (gold, lives) in self._paid.items():
            if gold or lives:
                camp.tell(events.Paid(cause[0], cause[1], gold, lives))
        return self._gains

    def _news(self) -> dict[tuple[Cause, Owner], Growth]:
        boosts: dict[tuple[Cause, Owner], list[Boost]] = {}
        gifts: dict[tuple[Cause, Owner], list[Gift]] = {}
        maintained = [note for notes in self._maintained.values() for note in notes.values()]
        for cause, piece, earned in [*self._notes.values(), *maintained]:
            owner = self.owners.get(piece)  # The summoned and the enemy keep nothing.
            if owner is not None:
                boosts.setdefault((cause, owner), []).extend(earned.boosts)
                gifts.setdefault((cause, owner), []).extend(earned.gifts)
        return {
            key: NO_GROWTH.joined(Growth(tuple(boosts[key]), tuple(gifts[key])), MAX_VALUE)
            for key in boosts
        }

    def _withdraw(self, giver: int, source: str) -> None:
        camp = self.camp
        for uid, recruit in camp.recruits.items():
            if recruit.growth:
                camp.recruits[uid] = recruit.grown(recruit.growth.without(giver, source))
        for index, offer in enumerate(camp.offers):
            if offer is not None and offer.growth:
                camp.offers[index] = replace(offer, growth=offer.growth.without(giver, source))
        for piece, growth in camp.stock_growth.items():
            camp.stock_growth[piece] = growth.without(giver, source)

    def _grow(self, owner: Owner, growth: Growth) -> bool:
        """Whether the owner is still there."""
        camp, (kind, place, piece) = self.camp, owner
        if kind == STOCK:
            held = camp.stock_growth.get(piece, NO_GROWTH)
            camp.stock_growth[piece] = held.joined(growth, MAX_VALUE)
        elif kind == RECRUIT:
            recruit = camp.recruits.get(place)
            if recruit is None:
                return False
            camp.recruits[place] = recruit.grown(recruit.growth.joined(growth, MAX_VALUE))
        else:
            offer = camp.offers[place]
            if offer is None or offer.id != piece:
                return False
            camp.offers[place] = replace(offer, growth=offer.growth.joined(growth, MAX_VALUE))
        return True
