"""DarkForest over HTTP."""

from turnwright.server.forest.routes import forest_router

__all__ = ["forest_router"]
