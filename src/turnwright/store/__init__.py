"""Saved matches and runs."""

from importlib import import_module
from typing import TYPE_CHECKING

from turnwright.store.shapes import Checkpoint, Journal, Kind, SaveInfo, State

if TYPE_CHECKING:
    from turnwright.store.saves import Saves, default_folder
    from turnwright.store.stored import FORMAT_VERSION

__all__ = [
    "FORMAT_VERSION",
    "Checkpoint",
    "Journal",
    "Kind",
    "SaveInfo",
    "Saves",
    "State",
    "default_folder",
]

_HOMES = {"FORMAT_VERSION": "stored", "Saves": "saves", "default_folder": "saves"}


def __getattr__(name: str) -> object:
    """`saves` needs SQLite, which a game that is kept elsewhere does without."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
