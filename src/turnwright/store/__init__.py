"""Saved matches and runs."""

from turnwright.store.save_file import FORMAT_VERSION, Checkpoint, Journal, State
from turnwright.store.saves import Kind, SaveInfo, Saves, default_folder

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
