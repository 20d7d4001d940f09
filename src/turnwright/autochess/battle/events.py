"""What a battle tells. Pieces are named by id, and list entries and results by uid."""

from dataclasses import dataclass

from turnwright.core.events import Event
from turnwright.core.grid import Position


@dataclass(frozen=True)
class Part:
    multiplies: bool
    value: int
    source: str  # a recipe's id
    measure: str  # what the recipe counted, if this part is its own formula
    is_percent: bool = False  # of a part that multiplies


@dataclass(frozen=True)
class Sum:
    base: int
    parts: tuple[Part, ...]
    total: int
    earlier: "Sum | None" = None  # how `base` came about, if a damage was changed as it landed


@dataclass(frozen=True)
class EntryView:
    uid: int
    recipe: str
    terms: dict[str, int]  # with results
    giver: int
    rounds_left: int | None
    uses_left: int | None


@dataclass(frozen=True)
class ResultView:
    uid: int
    source: str
    type: str  # boon or bane
    holder: int
    giver: int
    locked: int | None  # an entry's uid, or None for an attribute
    field: str
    add: int
    times: int
    stacks: bool
    rounds_left: int | None
    percent: int = 100
    for_run: bool = False


@dataclass(frozen=True)
class PieceView:
    id: int
    piece: str
    side: str
    at: Position
    alive: bool
    summoned: bool
    hp: int
    max_hp: int
    shield: int
    speed: int
    action_points: int
    combo: int
    actives: tuple[EntryView, ...]
    passives: tuple[EntryView, ...]
    results: tuple[ResultView, ...]


@dataclass(frozen=True)
class BattleBegan(Event):
    pieces: tuple[PieceView, ...]


@dataclass(frozen=True)
class RoundBegan(Event):
    round: int
    queue: tuple[int, ...]


@dataclass(frozen=True)
class ActionBegan(Event):
    """A piece takes an action from the queue, and its passive phase begins."""

    piece: int


@dataclass(frozen=True)
class Used(Event):
    piece: int
    entry: int
    recipe: str
    active: bool
    targets: tuple[int, ...]


@dataclass(frozen=True)
class Idled(Event):
    piece: int


@dataclass(frozen=True)
class AmountEvent(Event):
    source: int  # the piece that is credited
    target: int
    entry: int
    recipe: str
    sum: Sum  # before shields and the hp cap
    hp: int
    shield: int


@dataclass(frozen=True)
class Damaged(AmountEvent):
    absorbed: int
    hp_lost: int


@dataclass(frozen=True)
class Healed(AmountEvent):
    hp_gained: int


@dataclass(frozen=True)
class Shielded(AmountEvent):
    pass


@dataclass(frozen=True)
class Adjusted(Event):
    piece: int  # whose plan was changed
    recipe: str  # what changed it
    verb: str
    add: int
    times: int
    percent: int = 100


@dataclass(frozen=True)
class Moved(Event):
    piece: int
    verb: str
    origin: Position
    to: Position


@dataclass(frozen=True)
class Summoned(Event):
    summoner: int
    piece: PieceView


@dataclass(frozen=True)
class EntryPlaced(Event):
    """An entry is now at `index`. Any earlier place of the same uid is given up."""

    piece: int
    verb: str
    active: bool
    index: int
    entry: EntryView


@dataclass(frozen=True)
class EntryRemoved(Event):
    piece: int
    entry: int
    recipe: str
    reason: str  # expired, spent, replaced or cleansed


@dataclass(frozen=True)
class ResultSet(Event):
    result: ResultView


@dataclass(frozen=True)
class ResultEnded(Event):
    result: ResultView


@dataclass(frozen=True)
class AttributesChanged(Event):
    piece: int
    hp: int
    max_hp: int
    speed: int
    action_points: int
    combo: int


@dataclass(frozen=True)
class QueueChanged(Event):
    verb: str
    source: int
    target: int
    queue: tuple[int, ...]


@dataclass(frozen=True)
class Died(Event):
    """All the pieces that die together."""

    pieces: tuple[int, ...]


@dataclass(frozen=True)
class CapReached(Event):
    cap: str  # reactions, extra_actions, entries or pieces
    limit: int


@dataclass(frozen=True)
class BattleStopped(Event):
    """The battle has used up its budget of work, and ends in a draw."""

    recipe: str | None  # the one that did the most work


@dataclass(frozen=True)
class RoundEnded(Event):
    """Every finite duration has dropped by 1."""

    round: int


@dataclass(frozen=True)
class BattleEnded(Event):
    winner: str
    rounds: int
