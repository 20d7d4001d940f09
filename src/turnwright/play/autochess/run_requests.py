"""What a client may send to a run."""

from typing import TYPE_CHECKING

from pydantic import BaseModel, Field

from turnwright.autochess.run.commands import TABLE
from turnwright.play.autochess.requests import Seed
from turnwright.play.command_models import any_command
from turnwright.play.inputs import Strict

if TYPE_CHECKING:
    AnyRunCommand = BaseModel
else:
    AnyRunCommand = any_command(TABLE, least=0)


class NewRun(Strict):
    difficulty: str = Field(default="normal", max_length=200)
    seed: Seed | None = Field(default=None, description="Random and secret if left out.")


class RunCommand(Strict):
    version: int = Field(description="That of the view from which the command was chosen.")
    command: AnyRunCommand
