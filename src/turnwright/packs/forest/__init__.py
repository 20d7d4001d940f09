"""Checks DarkForest's content, and builds the definitions that its rules use."""

from turnwright.forest.rules.ruleset import ForestContent
from turnwright.packs.forest.build import build_content
from turnwright.packs.forest.summary import listing

__all__ = ["ForestContent", "build_content", "listing"]
