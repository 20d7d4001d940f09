"""Plays one bot match, and notes what the reports ask about it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from turnwright.core.events import Event
from turnwright.forest.bots.driver import bot_names, play_bots, play_one, seat_npcs
from turnwright.forest.rules import events
from turnwright.forest.rules.character import Character
from turnwright.forest.rules.match import Match, start_match
from turnwright.forest.rules.ruleset import Ruleset

# Bags are read at one fixed time, or every item would seem to win: survivors collect them.
STOCKTAKE_ROUND = 10
LOADOUT_SLOTS = ("weapon", "body")
_SIGNS = (
    events.Heard,
    events.ClueFound,
    events.EventAnnounced,
    events.EventBegan,
    events.RoomsDoomed,
    events.SealOpened,
    events.VigilBegan,
)

Loadout = tuple[str, ...]  # an item for each of LOADOUT_SLOTS, or an empty id


@dataclass(frozen=True)
class Death:
    seat: int
    cause: str
    round: int
    room: int


@dataclass(frozen=True)
class MatchFacts:
    """Plain values, so that they can cross between processes. Deaths and turns are humans'."""

    seed: int
    bots: tuple[str, ...]  # by human seat
    spawns: tuple[int, ...]
    outcome: str
    winner: int | None
    rounds: int
    deaths: tuple[Death, ...]
    encounters: int
    lethal_encounters: int
    turns: int
    turns_with_a_sign: int
    bags: tuple[tuple[int, tuple[str, ...]], ...] = ()  # seat and items, of those at the stocktake
    kills: tuple[tuple[Loadout, Loadout], ...] = ()  # the killer's and the victim's


def match_facts(ruleset: Ruleset, seed: int) -> MatchFacts:
    """Plays the match that `simulate` plays with this seed."""
    match, humans = start_match(ruleset, seed), ruleset.match.humans
    world, names = match.world, bot_names(match)
    spawns = tuple(character.room for character in world.characters[:humans])
    worn = [{slot: item.id for slot, item in c.equipment.items()} for c in world.characters]
    bots = seat_npcs(match, seed)
    while match.notices.round <= STOCKTAKE_ROUND and play_one(match, bots):
        pass
    bags = () if match.over else _bags(world.characters[:humans])
    play_bots(match, bots)
    endings = [e.outcome for e in match.events if isinstance(e, events.EncounterEnded)]
    signs = [sign for known in world.knowledge[:humans] for sign in _signs_by_turn(known.events)]
    return MatchFacts(
        seed=seed,
        bots=tuple(names[seat] for seat in range(humans)),
        spawns=spawns,
        outcome=str(match.notices.outcome),
        winner=match.notices.winner,
        rounds=match.notices.round,
        deaths=tuple(
            Death(d.who, d.cause, d.round, d.room) for d in world.deaths if d.who < humans
        ),
        encounters=len(endings),
        lethal_encounters=endings.count("killed"),
        turns=len(signs),
        turns_with_a_sign=sum(signs),
        bags=bags,
        kills=tuple(_kills(match, worn)),
    )


def _bags(humans: list[Character]) -> tuple[tuple[int, tuple[str, ...]], ...]:
    return tuple((human.id, tuple(human.bag.counts())) for human in humans if human.alive)


def _kills(match: Match, worn: list[dict[str, str]]) -> Iterator[tuple[Loadout, Loadout]]:
    """`worn` begins as each character's first equipment, and follows the match."""
    items = match.world.ruleset.items

    def loadout(who: int) -> Loadout:
        return tuple(worn[who].get(slot, "") for slot in LOADOUT_SLOTS)

    for event in match.events:
        if isinstance(event, events.Equipped):
            worn[event.who][items[event.item].slot] = event.item
        elif isinstance(event, events.Unequipped):
            worn[event.who].pop(items[event.item].slot, None)
        elif isinstance(event, events.Died) and event.cause == "strike" and event.by is not None:
            yield loadout(event.by), loadout(event.who)


def _signs_by_turn(witnessed: Iterable[Event]) -> list[bool]:
    """For each of a seat's turns: whether a sign reached it between then and its next turn."""
    turns: list[bool] = []
    for event in witnessed:
        if isinstance(event, events.TurnBegan):
            turns.append(False)
        elif isinstance(event, events.Dropped):
            break  # the dead still hear announcements
        elif turns and isinstance(event, _SIGNS):
            turns[-1] = True
    return turns
