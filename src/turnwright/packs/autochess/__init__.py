"""Checks auto chess content, and builds the catalog that battles use."""

from turnwright.packs.autochess.catalog import build_catalog
from turnwright.packs.autochess.summary import bare_listing, listing

__all__ = ["bare_listing", "build_catalog", "listing"]
