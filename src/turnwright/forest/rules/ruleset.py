"""Every number that the rules use. Content fills these in."""

from dataclasses import dataclass, replace
from typing import Final

from mypy_extensions import i64

from turnwright.core.text import Text
from turnwright.forest.rules.effects.words import Status
from turnwright.forest.rules.features import DrawnMap, RoomKind, Story, TimedEvent, TrapKind
from turnwright.forest.rules.items import Item


@dataclass(frozen=True)
class Body:
    """What a character starts with."""

    life: int
    bag: dict[str, int]
    equip: tuple[str, ...]


@dataclass(frozen=True)
class Temper:
    """How the bot `wanderer` plays. Chances are in percent."""

    seeks: tuple[str, ...]  # signs, the strongest pull first
    avoids: tuple[str, ...]
    haunts: str  # a place, or empty
    roams: int  # on a quiet turn
    fights: str  # `always`, `when_met` or `never`
    runs_at_life: int
    runs_at_wounds: int  # 0 for never
    runs_below_chance: int  # of winning


@dataclass(frozen=True)
class Wanderer:
    id: str  # what goals call it, or empty
    name: Text
    icon: str
    body: Body
    drops: dict[str, int]  # besides its bag
    bot: str
    temper: Temper


PLAIN_WANDERER: Final = Wanderer(
    id="",
    name=Text("", ""),
    icon="",
    body=Body(1, {}, ()),
    drops={},
    bot="wanderer",
    temper=Temper(("noise",), (), "", 50, "always", 0, 0, 0),
)


@dataclass(frozen=True)
class CombatRules:
    hidden_bonus: i64
    per_agility: i64
    per_protection: i64
    lowest_chance: i64
    highest_chance: i64
    damage: i64
    flee_wounds: i64
    wounds_per_life: i64
    standoff_rounds: i64
    # Rising pairs of the formula's value and its chance. If empty, the value is the chance.
    curve: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class SearchRules:
    draws: i64
    points_per_draw: i64  # exploration for each further card


@dataclass(frozen=True)
class SightRules:
    lasts: dict[str, int]  # by kind of clue, the rounds for which it can be read in the dark
    per_reading: i64  # further rounds
    spot_per_reading: i64  # percent


@dataclass(frozen=True)
class HearingRules:
    walk: i64
    flee: i64
    explore: i64
    # How far exposure 1, 2, ... carries. Exposure stops at the last entry.
    reach: tuple[int, ...]


@dataclass(frozen=True)
class Cache:
    """Items that lie together, in each of `copies` random rooms."""

    items: dict[str, int]
    copies: int


@dataclass(frozen=True)
class MatchRules:
    """On a drawn map the size is the drawing's, and what shapes a maze counts for nothing."""

    width: int
    height: int
    extra_passage_chance: float
    humans: int
    spawn_distance: int
    round_limit: int
    names: tuple[Text, ...]
    loot: tuple[Cache, ...]
    clearance: int  # the least distance from a spawn to the center
    rooms: dict[str, int]  # weights by kind
    traps: dict[str, int]  # counts by kind
    one_way_doors: int
    locked_doors: dict[str, int]  # counts by key
    bots: tuple[str, ...]  # for the humans' seats in turn, over and over
    places: tuple[str, ...]  # a maze's, besides the center


@dataclass(frozen=True)
class NpcRules:
    """The NPC's temper. Chances are in percent."""

    retreat: int
    retreat_per_wound: int
    retreat_facing_ranged: int
    retreat_per_initiative: int
    retreat_per_protection: int
    hidden_courage: int
    hide: int
    avoid_turns: int


@dataclass(frozen=True)
class Ruleset:
    id: str
    name: Text
    blurb: Text
    items: dict[str, Item]  # with this ruleset's own numbers
    human: Body
    combat: CombatRules
    hearing: HearingRules
    match: MatchRules
    npc: NpcRules
    search: SearchRules
    sight: SightRules | None  # without it there are no clues, and light shows nothing
    rooms: dict[str, RoomKind]
    traps: dict[str, TrapKind]
    statuses: dict[str, Status]
    wanderers: tuple[Wanderer, ...]
    countdown: tuple[TimedEvent, ...]
    story: Story | None
    drawn: DrawnMap | None  # None for a random maze


def nth_wanderer(ruleset: Ruleset, index: int) -> Wanderer:
    """A position that is set up by hand may have more wanderers than its ruleset."""
    return ruleset.wanderers[index] if index < len(ruleset.wanderers) else PLAIN_WANDERER


def seated(ruleset: Ruleset, names: tuple[Text, ...]) -> Ruleset:
    """The ruleset with exactly these seats."""
    return replace(ruleset, match=replace(ruleset.match, humans=len(names), names=names))


@dataclass(frozen=True)
class ForestContent:
    items: dict[str, Item]
    rulesets: dict[str, Ruleset]

    @property
    def standard(self) -> Ruleset:
        """What a match is played by, unless another ruleset is asked for."""
        return self.rulesets["standard"]
