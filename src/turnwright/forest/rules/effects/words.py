"""What content says: effects, their steps, statuses and traits."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from mypy_extensions import mypyc_attr

from turnwright.core.text import Text
from turnwright.forest.rules.stats import Stats

# Triggers are bits, so that one test of a mask skips all that nobody listens for.
USED: Final = 1
USED_IN_FIGHT: Final = 2
USED_ON_PASSAGE: Final = 4
THROWN: Final = 8
HIT: Final = 16
CUT: Final = 32
STRUCK: Final = 64
MET: Final = 128
FLED: Final = 256
ENTERED: Final = 512
SEARCHED: Final = 1024
HID: Final = 2048
TURN: Final = 4096
DIED: Final = 8192
ENDED: Final = 16384
SPRUNG: Final = 32768
BEGAN: Final = 65536
BY_COMMAND: Final = USED | USED_IN_FIGHT | USED_ON_PASSAGE | THROWN

TRIGGERS: Final = {
    "used": USED,
    "used_in_fight": USED_IN_FIGHT,
    "used_on_passage": USED_ON_PASSAGE,
    "thrown": THROWN,
    "hit": HIT,
    "cut": CUT,
    "hit_or_cut": HIT | CUT,
    "struck": STRUCK,
    "met": MET,
    "fled": FLED,
    "entered": ENTERED,
    "searched": SEARCHED,
    "hid": HID,
    "turn": TURN,
    "died": DIED,
    "ended": ENDED,
    "sprung": SPRUNG,
    "began": BEGAN,
}

TRACKLESS: Final = 1
SILENT: Final = 2
UNPURSUED: Final = 4
TRAPPROOF: Final = 8
DEAF: Final = 16
STUCK: Final = 32
TRAITS: Final = {
    "trackless": TRACKLESS,
    "silent": SILENT,
    "unpursued": UNPURSUED,
    "trapproof": TRAPPROOF,
    "deaf": DEAF,
    "stuck": STUCK,
}

EVERYWHERE: Final = 200  # a `within` that covers the largest map


@dataclass(frozen=True)
class Step:
    do: str
    who: str  # self, other, owner, everyone or others; empty for a step on rooms
    items: dict[str, int]
    within: int = 0  # rooms around the effect's own, through walls
    amount: int = 1
    lasts: int = 0  # turns for people, rounds for rooms
    what: str = ""  # the status, item, trap, seal, clue, destination or kind of news
    only_if: str = ""  # as an effect's, but asked of each one whom it touches
    unless: str = ""
    keeps: int = 0  # the rooms that `shrink` leaves standing


@dataclass(frozen=True)
class Effect:
    source: str  # item, status, trap, room or event
    source_id: str
    place: int  # in its source's list, by which a save names it
    when: str
    trigger: int
    steps: tuple[Step, ...]
    only_if: str = ""  # wounded, hidden, human, or the id of a status or of an item held
    unless: str = ""
    chance: int = 100
    once: bool = False  # in each room
    where: str = "here"  # or center, or random
    delay: int = 0  # in rounds
    times: int = 1  # once a round
    shorthand: bool = False  # made from a key such as `heals`, whose own event tells of it


@dataclass(frozen=True)
class Status:
    id: str
    name: Text
    icon: str
    turns: int  # 0 until it is removed
    stats: Stats
    traits: int
    effects: tuple[Effect, ...]
    triggers: int


@mypyc_attr(acyclic=True)
class Borne:
    """A status on a character."""

    def __init__(self, status: Status, left: int, owner: int) -> None:
        self.status = status
        self.left = left  # it ends as so many more of its bearer's turns have begun; 0 for never
        self.owner = owner  # who caused it, or -1. A secret


class Firing(NamedTuple):
    """An effect that was set off. People are ids, and -1 is nobody or nowhere."""

    effect: Effect
    actor: int
    other: int
    owner: int
    room: int
    beyond: int  # the far end of the passage that it was used on


class Fuse(NamedTuple):
    """A firing that waits for a round to begin."""

    firing: Firing
    due: int
    times: int


class Din(NamedTuple):
    """A change to everyone's exposure."""

    amount: int
    until: int  # gone as this round begins


class Aura(NamedTuple):
    """A light of some radius, or a sound of some loudness, that belongs to nobody."""

    room: int
    size: int
    until: int  # gone as this round begins


def triggers_of(effects: tuple[Effect, ...]) -> int:
    mask = 0
    for effect in effects:
        mask |= effect.trigger
    return mask
