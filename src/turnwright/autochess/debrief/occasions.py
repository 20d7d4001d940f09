"""Reads from a beat's events the occasions that passives could have answered."""

from collections.abc import Iterator

from turnwright.autochess.battle import events as ev
from turnwright.autochess.battle import triggers as on
from turnwright.autochess.battle.catalog import Catalog
from turnwright.core.events import Event

# The trigger, the subject, the other piece, the recipe that caused it, and the amount.
Told = tuple[int, int, int, str, int]


def occasions_of(catalog: Catalog, events: list[Event]) -> Iterator[tuple[Told, set[int]]]:
    """Each with the pieces that had died earlier in the beat, and so could not answer it."""
    dead: set[int] = set()
    blows: dict[int, ev.Damaged] = {}
    used: ev.Used | None = None
    for event in events:
        if isinstance(event, ev.Died):
            dead = dead | set(event.pieces)
            for piece in event.pieces:
                blow = blows[piece]
                yield (on.DIED, piece, blow.source, blow.recipe, 0), dead - {piece}
                yield (on.KILLED, blow.source, piece, blow.recipe, 0), dead
            continue
        if isinstance(event, ev.Used):
            used = event
        elif isinstance(event, ev.Damaged) and event.hp_lost:
            blows[event.target] = event
        if used is not None:
            yield from ((told, dead) for told in _told(catalog, event, used))


def _told(catalog: Catalog, event: Event, used: ev.Used) -> Iterator[Told]:
    match event:
        case ev.Used(piece=piece, targets=targets):
            recipe = catalog.recipes[event.recipe]
            if recipe.is_attack or (event.active and not recipe.is_buff):
                yield on.BEFORE_USE, piece, targets[0], recipe.id, 0
                yield from ((on.TARGETED, target, piece, recipe.id, 0) for target in targets)
                yield on.USED, piece, targets[0], recipe.id, 0
            if not event.active and not recipe.triggers & (on.WINDOW | on.SETTLED):
                yield on.SETTLED, piece, targets[0], recipe.id, 0
        case ev.Damaged(source=dealer, target=victim) if event.sum.total:
            for trigger in (on.BEFORE_HIT, on.HIT):
                yield trigger, dealer, victim, event.recipe, event.sum.total
            for trigger in (on.BEFORE_DAMAGE, on.DAMAGED):
                yield trigger, victim, dealer, event.recipe, event.sum.total
            if event.absorbed and not event.shield:
                yield on.SHIELD_BROKEN, victim, dealer, event.recipe, event.absorbed
        case ev.Healed() if event.hp_gained:
            yield on.HEALED, event.target, event.source, event.recipe, event.hp_gained
        case ev.Moved():
            yield on.MOVED, event.piece, used.piece, used.recipe, 1
        case ev.EntryPlaced(verb="buff" | "control", entry=buff):
            yield on.BUFFED, event.piece, buff.giver, buff.recipe, 0
        case ev.Summoned():
            yield on.SUMMONED, event.piece.id, event.summoner, used.recipe, 0


def times_of(events: list[Event], piece: int) -> int:
    """The timed triggers of a beat, for a piece that was alive as it began."""
    match events[:1]:
        case [ev.BattleBegan()]:
            return on.BATTLE_START
        case [ev.RoundBegan()]:
            return on.ROUND_START
        case [ev.ActionBegan(piece=actor)]:
            return on.ACTION | on.FIRST_ACTION if actor == piece else 0
    return on.ROUND_END
