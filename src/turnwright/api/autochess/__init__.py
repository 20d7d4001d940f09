"""The auto chess from Python: whole runs, and single battles between any two teams.

>>> from turnwright.api import autochess
>>> run = autochess.start_run(autochess.load_content(), seed=7)
>>> [event.type for event in run.apply(autochess.Buy(offer=0))][0]
'bought'
>>> events = run.apply(autochess.Fight())
>>> run.view().day, run.battle(day=1).play() in ("left", "right", "draw")
(2, True)
"""

from turnwright.api.autochess._battle import Battle, odds, start_battle
from turnwright.api.autochess._battle_view import BattleView, Fighter, Preview
from turnwright.api.autochess._content import Content, load_content
from turnwright.api.autochess._run import Run, load_run, start_run
from turnwright.api.autochess._team import Team, Unit, decode_team, encode_team
from turnwright.api.autochess._view import Bot, Offer, Recruit, View
from turnwright.autochess.growth import Boost, Gift, Growth
from turnwright.autochess.run import commands as _commands
from turnwright.autochess.run.commands import *  # noqa: F403
from turnwright.autochess.shapes.cards import PieceCard, RecipeCard
from turnwright.autochess.shapes.forecasts import Odds
from turnwright.autochess.shapes.rules import RunRules
from turnwright.autochess.text.short.cards import ShortCard

__all__ = [
    "Battle",
    "BattleView",
    "Boost",
    "Bot",
    "Content",
    "Fighter",
    "Gift",
    "Growth",
    "Odds",
    "Offer",
    "PieceCard",
    "Preview",
    "RecipeCard",
    "Recruit",
    "Run",
    "RunRules",
    "ShortCard",
    "Team",
    "Unit",
    "View",
    "decode_team",
    "encode_team",
    "load_content",
    "load_run",
    "odds",
    "start_battle",
    "start_run",
]
__all__ += _commands.__all__
