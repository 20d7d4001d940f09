"""The state of the turn under way."""

from enum import Enum

from turnwright.forest.rules.character import Character


class Phase(Enum):
    ACTION = "action"
    MOVEMENT = "movement"
    ENCOUNTER = "encounter"
    FINISHED = "finished"


class Turn:
    def __init__(self, owner: Character) -> None:
        self.owner = owner
        self.explored = False
        self.attacked = False
        self.moved = False
