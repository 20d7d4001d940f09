"""What a bot that plays runs is."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from turnwright.autochess.run.commands import Command
from turnwright.autochess.run.view import CampView
from turnwright.core.rng import Rng


@mypyc_attr(allow_interpreted_subclasses=True)
class Shopper:
    """Proposes one command at a time from what it can see, and ends each day with `Fight`."""

    def __init__(self, rng: Rng) -> None:
        self.rng = rng

    def choose(self, view: CampView) -> Command:
        raise NotImplementedError
