"""What can happen in a game. `who` and its like are character ids; items are item ids."""

from dataclasses import dataclass

from turnwright.core.events import Event
from turnwright.core.grid import Position


@dataclass(frozen=True)
class MapLaid(Event):
    width: int
    height: int
    passages: list[tuple[Position, Position]]
    closed: list[Position]
    kinds: list[str]  # of each room, row by row


@dataclass(frozen=True)
class DoorPlaced(Event):
    origin: Position
    to: Position
    one_way: bool
    locked: bool
    key: str | None
    seal: str | None


@dataclass(frozen=True)
class LootPlaced(Event):
    at: Position
    items: dict[str, int]


@dataclass(frozen=True)
class Spawned(Event):
    who: int
    kind: str
    at: Position
    life: int
    bag: dict[str, int]
    equipped: list[str]


@dataclass(frozen=True)
class RoundBegan(Event):
    round: int


@dataclass(frozen=True)
class TurnBegan(Event):
    who: int


@dataclass(frozen=True)
class Heard(Event):
    who: int
    directions: list[str]


@dataclass(frozen=True)
class Equipped(Event):
    who: int
    item: str


@dataclass(frozen=True)
class Unequipped(Event):
    who: int
    item: str


@dataclass(frozen=True)
class Used(Event):
    who: int
    item: str
    wounds: int


@dataclass(frozen=True)
class Reloaded(Event):
    who: int
    item: str
    rounds: int


@dataclass(frozen=True)
class Explored(Event):
    who: int
    at: Position
    items: dict[str, int]


@dataclass(frozen=True)
class Moved(Event):
    who: int
    origin: Position
    to: Position
    fleeing: bool


@dataclass(frozen=True)
class Hid(Event):
    who: int


@dataclass(frozen=True)
class EncounterBegan(Event):
    who: int
    other: int
    at: Position
    cause: str  # move, explore or attack
    began_in: str


@dataclass(frozen=True)
class ChoicesShown(Event):
    """Both choices are in. Each pair has the turn's owner first."""

    round: int
    sides: tuple[int, int]
    choices: tuple[str, str]


@dataclass(frozen=True)
class Struck(Event):
    who: int
    target: int
    weapon: str
    chance: int
    hit: bool
    life_left: int


@dataclass(frozen=True)
class Wounded(Event):
    who: int
    wounds: int
    life_left: int


@dataclass(frozen=True)
class EncounterEnded(Event):
    sides: tuple[int, int]
    outcome: str
    exposures: tuple[int, int]


@dataclass(frozen=True)
class Died(Event):
    who: int
    by: int | None
    cause: str  # strike, wounds, trap, closing or effect
    at: Position


@dataclass(frozen=True)
class Dropped(Event):
    who: int
    at: Position
    items: dict[str, int]


@dataclass(frozen=True)
class DeathAnnounced(Event):
    """Everyone learns who is gone, but not where or how."""

    who: int
    humans_left: int


@dataclass(frozen=True)
class MatchEnded(Event):
    outcome: str
    winner: int | None
    ending: str | None = None


@dataclass(frozen=True)
class ClueFound(Event):
    who: int
    at: Position
    clue: str
    age: int
    toward: str | None
    corpse: int | None


@dataclass(frozen=True)
class TrapPlaced(Event):
    trap: str
    at: Position


@dataclass(frozen=True)
class TrapSet(Event):
    who: int
    trap: str
    at: Position
    item: str


@dataclass(frozen=True)
class TrapSpotted(Event):
    who: int
    trap: str
    at: Position


@dataclass(frozen=True)
class TrapDisarmed(Event):
    who: int
    trap: str
    at: Position
    items: dict[str, int]


@dataclass(frozen=True)
class TrapSprung(Event):
    """`wounds` is the victim's count afterward. Nobody learns who set the trap."""

    who: int
    trap: str
    at: Position
    wounds: int
    holds: int
    life_left: int


@dataclass(frozen=True)
class Unlocked(Event):
    who: int
    at: Position
    to: Position


@dataclass(frozen=True)
class SealOpened(Event):
    seal: str


@dataclass(frozen=True)
class EventAnnounced(Event):
    event: str
    round: int
    at: Position | None  # where its supplies will fall


@dataclass(frozen=True)
class EventBegan(Event):
    event: str


@dataclass(frozen=True)
class RoomsDoomed(Event):
    rooms: list[Position]
    round: int


@dataclass(frozen=True)
class RoomClosed(Event):
    at: Position


@dataclass(frozen=True)
class LootShifted(Event):
    """A story's items leave a closing room. Nobody sees it."""

    origin: Position
    to: Position
    items: dict[str, int]


@dataclass(frozen=True)
class VigilBegan(Event):
    goal: str
    turns: int


@dataclass(frozen=True)
class VigilBroken(Event):
    goal: str


@dataclass(frozen=True)
class GoalReached(Event):
    who: int
    goal: str
    spent: dict[str, int]
    gained: dict[str, int]


@dataclass(frozen=True)
class Activated(Event):
    """An item is used for its effects. One that `heals` gives `Used`."""

    who: int
    item: str


@dataclass(frozen=True)
class Threw(Event):
    who: int
    item: str
    at: Position


@dataclass(frozen=True)
class UsedOn(Event):
    who: int
    item: str
    at: Position
    to: Position


@dataclass(frozen=True)
class Affected(Event):
    """`source` is such as `item:flare`. `wounds` is the count afterward."""

    who: int
    at: Position
    step: str  # wound, heal, damage, restore, hold, hide or expose
    source: str
    amount: int
    wounds: int
    life_left: int


@dataclass(frozen=True)
class StatusBegan(Event):
    who: int
    at: Position
    status: str


@dataclass(frozen=True)
class StatusEnded(Event):
    who: int
    at: Position
    status: str


@dataclass(frozen=True)
class Gained(Event):
    who: int
    items: dict[str, int]


@dataclass(frozen=True)
class Lost(Event):
    who: int
    items: dict[str, int]


@dataclass(frozen=True)
class RanOut(Event):
    who: int
    item: str
    used_up: bool


@dataclass(frozen=True)
class Refilled(Event):
    who: int
    item: str
    charges: int


@dataclass(frozen=True)
class Revealed(Event):
    who: int
    what: str  # passages, people, traps or loot
    rooms: list[Position]


@dataclass(frozen=True)
class Alerted(Event):
    who: int
    at: Position
    source: str


@dataclass(frozen=True)
class LightSeen(Event):
    who: int
    at: Position


@dataclass(frozen=True)
class Vanished(Event):
    who: int
    at: Position


@dataclass(frozen=True)
class Appeared(Event):
    who: int
    at: Position


@dataclass(frozen=True)
class PassageChanged(Event):
    at: Position
    to: Position
    change: str  # barred or cleared
