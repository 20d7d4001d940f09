"""Saved matches and runs."""

from turnwright.store.save_file import Checkpoint, Journal, State
from turnwright.store.saves import Kind, SaveInfo, Saves, default_folder
from turnwright.store.tables import FORMAT_VERSION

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
