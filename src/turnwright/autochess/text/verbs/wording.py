"""What the words of every verb have."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from turnwright.autochess.text.voice import Card, Who, Words
from turnwright.core.text import Text


@dataclass(frozen=True)
class Wording:
    to_other: Text
    to_self: Text | None = None  # where it reads differently when done to the holder
    # Given the verb, what fills the templates' gaps other than `{who}`, and any asides.
    slots: Callable[[Card, Any, Who], Words] | None = None
    log: Text | None = None  # for `Moved`, `QueueChanged` and `EntryPlaced`, which name their verb
    # For the short card, which otherwise takes these words. Its templates may name the piece by
    # `{to}` (" to it", "对其") or `{it}` (" it", "将其"), which are empty for the enemy at hand.
    short: "Wording | None" = None
