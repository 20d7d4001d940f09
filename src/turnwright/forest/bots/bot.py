"""What every controller is."""

from mypy_extensions import mypyc_attr

from turnwright.forest.rules.commands import Command
from turnwright.forest.rules.view import View


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    """Controls one character. It only proposes: the rules check each command."""

    def propose(self, view: View) -> Command:
        """Called only when the seat has something to decide."""
        raise NotImplementedError
