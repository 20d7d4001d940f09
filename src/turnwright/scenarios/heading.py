"""The keys that both games' scenarios begin with."""

from typing import Annotated

from pydantic import Field

from turnwright.core.rng import MAX_SEED
from turnwright.packs.games import Game
from turnwright.packs.model import Model, Whole

FORMAT = 1


class ScenarioBase(Model):
    # Not `FORMAT`: a scenario that says nothing stays in format 1 for ever.
    format: Annotated[Whole, Field(ge=1)] = 1
    game: Game
    title: str
    seed: Annotated[Whole, Field(ge=0, le=MAX_SEED)] = 0
