"""The HTTP API, and the pages that use it."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from turnwright.server.app import create_app
    from turnwright.server.launch import serve

__all__ = ["create_app", "serve"]

_HOMES = {"create_app": "app", "serve": "launch"}


def __getattr__(name: str) -> object:
    """The workers import this package too, and start much sooner without the web framework."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
