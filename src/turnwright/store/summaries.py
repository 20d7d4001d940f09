"""What a list of saves tells of each, without building its game."""

from typing import Any

from pydantic import BaseModel, Field

from turnwright.core.text import Text
from turnwright.store.shapes import State


class SeatSummary(BaseModel):
    name: Text
    token: str


class MatchSummary(BaseModel):
    name: Text
    round: int
    token: str
    seats: list[SeatSummary] = Field(default_factory=list)  # the people's, the creator's first
    winner: Text | None = None


class RunSummary(BaseModel):
    difficulty: Text
    day: int
    wins: int
    lives: int
    token: str
    outcome: str | None = None
    challenger: str | None = None  # a name, which may be empty


def company_of(state: State) -> dict[str, Any]:
    """A match's `seats` and `winner`, which a summary of format 1 lacks."""
    names, winner = state["names"], state["sitting"]["match"]["winner"]
    seats = [{"name": names[seat["character"]], "token": seat["token"]} for seat in state["seats"]]
    return {"seats": seats, "winner": dict(enumerate(names)).get(winner)}
