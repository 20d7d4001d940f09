"""DarkForest over HTTP."""

from turnwright.server.forest.routes import forest_router, saved_tables

__all__ = ["forest_router", "saved_tables"]
