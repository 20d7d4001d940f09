"""The replay file: what was seen, and all that is needed to play it again."""

from typing import Annotated, Any, Final, Literal

from pydantic import BaseModel, Field, PrivateAttr

from turnwright.autochess.challenge import PlayedRun
from turnwright.autochess.lineup import Lineup
from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text
from turnwright.records.battle import BattleRecord
from turnwright.records.forest import ForestRecord

FORMAT: Final = "turnwright.replay"
# It implies the pack format of `content`, so a new pack format needs a new version here too.
# A file is marked with the oldest version that can hold it.
FORMAT_VERSION: Final = 2
# Format 1 has neither growth nor traits, nor the recipes' words that came with them.
AUTOCHESS_VERSION: Final = 2
MAX_COMMANDS: Final = 2_000_000
MAX_CONTENT_LENGTH: Final = 16_000_000

SeedDigits = Annotated[
    str,
    Field(pattern="^[0-9]{1,20}$", description="In digits, as JavaScript's numbers are too small."),
]
ContentText = Annotated[
    str,
    Field(
        max_length=MAX_CONTENT_LENGTH,
        description="The game's content as JSON text, since the order of its keys matters.",
    ),
]
CommandData = dict[str, Any]


class DamagedReplay(TurnwrightError):
    template = Text(
        "This replay is damaged at {place}: {cause}. Get a fresh copy of it.",
        "这份回放已损坏（{place}）：{cause}。请重新获取一份。",
    )


class Fight(BaseModel):
    """Both teams are given as placed in the left half."""

    left: Lineup
    right: Lineup
    seed: SeedDigits


class RecordedFight(Fight):
    record: BattleRecord
    # As its file had it, before reading gave a default to each field that it lacks.
    _written: dict[str, Any] | None = PrivateAttr(None)

    def note_written(self, written: dict[str, Any]) -> None:
        self._written = written

    def as_written(self) -> dict[str, Any]:
        """Plain data, with just the fields that its file had."""
        data: dict[str, Any] = _with_fields_of(self._written, self.model_dump(mode="json"))
        return data


def _with_fields_of(written: Any, read: Any) -> Any:
    if written == read:
        return read
    if isinstance(written, dict) and isinstance(read, dict):
        return {key: _with_fields_of(part, read.get(key, part)) for key, part in written.items()}
    if isinstance(written, list) and isinstance(read, list):
        return list(map(_with_fields_of, written, read))
    return read


class _Replay(BaseModel):
    format: Literal["turnwright.replay"] = FORMAT
    format_version: Literal[1, 2] = 1


class ForestReplay(_Replay):
    kind: Literal["forest"] = "forest"
    ruleset: str
    players: int = Field(ge=0, le=64, description="How many of the first seats were players'.")
    commands: list[tuple[int, CommandData]] = Field(
        max_length=MAX_COMMANDS,
        fail_fast=True,
        description="Each with its seat, the bots' included.",
    )
    record: ForestRecord
    content: ContentText


class RunReplay(_Replay):
    kind: Literal["run"] = "run"
    seed: SeedDigits
    difficulty: str
    difficulty_name: Text
    outcome: Literal["won", "lost"]
    commands: list[CommandData] = Field(max_length=MAX_COMMANDS)
    days: list[RecordedFight] = Field(min_length=1)
    challenger: PlayedRun | None = Field(
        default=None, description="The run whose teams were the opponents, in a challenge."
    )
    content: ContentText


class BattleReplay(_Replay):
    kind: Literal["battle"] = "battle"
    battle: RecordedFight
    content: ContentText


Replay = Annotated[ForestReplay | RunReplay | BattleReplay, Field(discriminator="kind")]
