"""Renaming folders, as safely as each system allows."""

import ctypes
import os
import sys
import time
from pathlib import Path

_CURRENT_FOLDER = -100  # AT_FDCWD
_EXCHANGE = 2  # RENAME_EXCHANGE on Linux, and RENAME_SWAP on macOS
_PAUSES = (0.05, 0.2, 0.5, 1.0) if sys.platform == "win32" else ()


def rename(old: Path, new: Path) -> None:
    """On Windows, a virus scanner or the indexer holds new files for a moment."""
    for pause in _PAUSES:
        try:
            old.rename(new)
            return
        except PermissionError:
            time.sleep(pause)
    old.rename(new)


def exchange(one: Path, other: Path) -> bool:
    """Swaps two names in one step. False, with nothing changed, where that cannot be done."""
    if sys.platform == "win32":
        return False
    system, first, second = ctypes.CDLL(None), os.fsencode(one), os.fsencode(other)
    if hasattr(system, "renameat2"):
        return not system.renameat2(_CURRENT_FOLDER, first, _CURRENT_FOLDER, second, _EXCHANGE)
    return hasattr(system, "renamex_np") and not system.renamex_np(first, second, _EXCHANGE)
