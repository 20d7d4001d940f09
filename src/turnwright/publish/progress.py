"""How far publishing has come."""

from collections.abc import Callable

from turnwright.core.text import Text

# Takes the step's name, and the share of it that is done, if that is known.
Progress = Callable[[Text, float | None], None]


def silently(step: Text, share: float | None) -> None:
    pass
