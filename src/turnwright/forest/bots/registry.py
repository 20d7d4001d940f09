"""The shipped bots by name: what rulesets and the lab seat."""

from collections.abc import Callable
from typing import Final

from turnwright.core.rng import Rng
from turnwright.forest.bots.bot import Bot
from turnwright.forest.bots.npc import NpcController

BOTS: Final[dict[str, Callable[[Rng], Bot]]] = {
    "npc": NpcController,
    "hunter": NpcController,
    "wanderer": NpcController,
}
