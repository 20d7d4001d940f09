"""The shipped bots by name: what rulesets and the lab seat."""

from collections.abc import Callable
from typing import Final

from turnwright.core.rng import Rng
from turnwright.forest.bots.bot import Bot
from turnwright.forest.bots.hunter import Hunter
from turnwright.forest.bots.npc import NpcController
from turnwright.forest.bots.one_note import AlwaysAttack, AlwaysFlee, AlwaysHide, LootAndStall
from turnwright.forest.bots.random_bot import RandomBot
from turnwright.forest.bots.wanderer import WandererBot

BOTS: Final[dict[str, Callable[[Rng], Bot]]] = {
    "npc": NpcController,
    "hunter": Hunter,
    "random": RandomBot,
    "wanderer": WandererBot,
    "always_flee": AlwaysFlee,
    "always_hide": AlwaysHide,
    "always_attack": AlwaysAttack,
    "loot_and_stall": LootAndStall,
}
