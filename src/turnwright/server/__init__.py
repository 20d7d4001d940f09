"""The HTTP API, and the pages that use it."""

from turnwright.server.app import create_app
from turnwright.server.launch import serve

__all__ = ["create_app", "serve"]
