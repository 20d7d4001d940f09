"""The keys that both games' scenarios begin with."""

from typing import Annotated, Literal

from pydantic import Field

from turnwright.core.rng import MAX_SEED
from turnwright.packs.model import Model, Whole

FORMAT = 1


class ScenarioBase(Model):
    # Not `FORMAT`: a scenario that says nothing stays in format 1 for ever.
    format: Annotated[Whole, Field(ge=1)] = 1
    game: Literal["autochess", "forest"]
    title: str
    seed: Annotated[Whole, Field(ge=0, le=MAX_SEED)] = 0
