"""What every controller is."""

from typing import Any

from mypy_extensions import mypyc_attr

from turnwright.forest.rules.commands import Command
from turnwright.forest.rules.view import View


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    """Controls one character. It only proposes: the rules check each command."""

    def propose(self, view: View) -> Command:
        """Called only when the seat has something to decide."""
        raise NotImplementedError

    def memory(self) -> dict[str, Any]:
        """All that it keeps between commands, as plain JSON data."""
        return {}

    def recall(self, memory: dict[str, Any]) -> None:
        """Takes up what `memory` gave, so that it plays on as the bot that gave it would."""
