"""Finds content that loads, but can never do what its card says.

A warning is given only where that is certain. Whatever cannot be told is taken to be possible.
"""

from turnwright.packs.autochess.warnings.search import find_warnings

__all__ = ["find_warnings"]
