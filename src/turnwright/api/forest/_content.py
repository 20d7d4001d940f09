"""DarkForest's content."""

from typing import Any

from turnwright.core.text import Text
from turnwright.packs import content
from turnwright.packs.pack_paths import Packs
from turnwright.packs.text_files import user_paths


class Content:
    """The shipped content with a pack laid over it. Made by `load_content`."""

    def __init__(self, _data: dict[str, Any]) -> None:
        self._data = _data
        self._built = content.rebuild("forest", _data)

    @property
    def rulesets(self) -> dict[str, Text]:
        """Each ruleset's name, by id."""
        return {key: ruleset.name for key, ruleset in self._built.rulesets.items()}

    def __reduce__(self) -> tuple[object, ...]:
        return Content, (self._data,)


def load_content(pack: Packs = None) -> Content:
    """Reads the shipped content, and the pack in that folder or zip. Raises `ContentError`.

    Of a list of packs, the last lies on top.

    >>> "standard" in load_content().rulesets
    True
    """
    return Content(content.load_data("forest", user_paths(pack)))
