"""The auto chess over HTTP."""

from turnwright.server.autochess.routes import autochess_router

__all__ = ["autochess_router"]
