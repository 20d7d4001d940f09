"""The baseline: any legal command, each as likely as the next."""

from typing import Any

from turnwright.core.rng import Rng
from turnwright.forest.bots.bot import Bot
from turnwright.forest.rules.commands import Command
from turnwright.forest.rules.legal import legal_commands
from turnwright.forest.rules.view import View


class RandomBot(Bot):
    def __init__(self, rng: Rng) -> None:
        self.rng = rng

    def propose(self, view: View) -> Command:
        return self.rng.choice(legal_commands(view))

    def memory(self) -> dict[str, Any]:
        return {"rng": list(self.rng.state())}

    def recall(self, memory: dict[str, Any]) -> None:
        a, b, c, d = memory["rng"]
        self.rng.restore((a, b, c, d))
