"""The state of the turn under way."""

from enum import Enum

from mypy_extensions import mypyc_attr

from turnwright.forest.rules.character import Character


class Phase(Enum):
    ACTION = "action"
    MOVEMENT = "movement"
    ENCOUNTER = "encounter"
    FINISHED = "finished"


@mypyc_attr(acyclic=True, free_list_len=1)
class Turn:
    def __init__(self, owner: Character) -> None:
        self.owner = owner
        self.explored = False
        self.attacked = False
        self.moved = False
