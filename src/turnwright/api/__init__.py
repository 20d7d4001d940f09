"""The public Python API: `forest`, `autochess`, and what both share.

Only the names in each module's `__all__` are public, with their attributes that do not start with
an underscore. Of a `Text` that means just `en` and `zh`, and of an error `code` and `text`. Import
the names from here: the modules that define them may move.

>>> from turnwright.api import Refused, forest
>>> match = forest.start_match(forest.load_content(), seed=7)
>>> try:
...     match.apply(forest.Hide())
... except Refused as refusal:
...     print(refusal.code, refusal.text.zh)
wrong_phase 只有在移动阶段才能这样做。
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING

from turnwright.api._events import Event
from turnwright.core.errors import InvalidSetup, Refused, TurnwrightError
from turnwright.core.text import Text
from turnwright.packs.faults import ContentError
from turnwright.store.errors import SaveError

if TYPE_CHECKING:
    from turnwright.api import autochess, forest

__all__ = [
    "ContentError",
    "Event",
    "InvalidSetup",
    "Refused",
    "SaveError",
    "Text",
    "TurnwrightError",
    "autochess",
    "forest",
]

if not TYPE_CHECKING:  # A type checker would then accept any name.

    def __getattr__(name: str) -> object:
        """A game is imported when it is first named, so that a program pays for its own alone."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return _import_module(f"{__name__}.{name}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
