"""Checks auto chess content, and builds the catalog that battles use."""

from turnwright.packs.autochess.catalog import build_catalog
from turnwright.packs.autochess.summary import listing

__all__ = ["build_catalog", "listing"]
