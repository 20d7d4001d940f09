"""Every number that the rules use. Content fills these in."""

from dataclasses import dataclass

from turnwright.core.text import Text
from turnwright.forest.rules.items import Item


@dataclass(frozen=True)
class HumanRules:
    life: int
    bag: dict[str, int]
    equip: tuple[str, ...]


@dataclass(frozen=True)
class CombatRules:
    hidden_bonus: int
    per_agility: int
    per_protection: int
    lowest_chance: int
    highest_chance: int
    damage: int
    flee_wounds: int
    wounds_per_life: int
    standoff_rounds: int


@dataclass(frozen=True)
class HearingRules:
    walk: int
    flee: int
    explore: int
    # How far exposure 1, 2, ... carries. Exposure stops at the last entry.
    reach: tuple[int, ...]


@dataclass(frozen=True)
class Cache:
    """Items that lie together, in each of `copies` random rooms."""

    items: dict[str, int]
    copies: int


@dataclass(frozen=True)
class MatchRules:
    width: int
    height: int
    extra_passage_chance: float
    humans: int
    spawn_distance: int
    round_limit: int
    names: tuple[Text, ...]
    loot: tuple[Cache, ...]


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
    items: dict[str, Item]
    human: HumanRules
    combat: CombatRules
    hearing: HearingRules
    match: MatchRules
    npc: NpcRules


@dataclass(frozen=True)
class ForestContent:
    items: dict[str, Item]
    rulesets: dict[str, Ruleset]

    @property
    def standard(self) -> Ruleset:
        """What a match is played by, unless another ruleset is asked for."""
        return self.rulesets["standard"]

    @property
    def classic(self) -> Ruleset:
        """What scenarios are played by, unless they name another ruleset."""
        return self.rulesets["classic"]
