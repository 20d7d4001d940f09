"""DarkForest from Python.

>>> import random
>>> from turnwright.api import forest
>>> match = forest.start_match(forest.load_content(), seed=7)
>>> dice = random.Random(0)
>>> while not match.over:
...     events = match.apply(dice.choice(match.legal_commands()))
>>> events[-1].type
'match_ended'
"""

from turnwright.api.forest._content import Content, load_content
from turnwright.api.forest._match import Match, load_match, start_match
from turnwright.api.forest._view import Bot, View
from turnwright.forest.rules import commands as _commands
from turnwright.forest.rules.combat import Choice
from turnwright.forest.rules.commands import *  # noqa: F403
from turnwright.forest.shapes.figures import EncounterSide, Figure, OwnFigure
from turnwright.forest.shapes.ground import KnownRoom
from turnwright.forest.shapes.legend import ItemCard

__all__ = [
    "Bot",
    "Choice",
    "Content",
    "EncounterSide",
    "Figure",
    "ItemCard",
    "KnownRoom",
    "Match",
    "OwnFigure",
    "View",
    "load_content",
    "load_match",
    "start_match",
]
__all__ += _commands.__all__
