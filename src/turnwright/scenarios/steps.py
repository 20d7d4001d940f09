"""A scenario's steps, whose words come from a game's table of commands."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Literal, Protocol, Self

from pydantic import create_model, model_validator

from turnwright.core.command_table import Argument, CommandTable, Form
from turnwright.core.errors import Refused
from turnwright.core.text import Text
from turnwright.packs.document import Document
from turnwright.packs.model import Invalid, Model, Whole, Word

MAX_STEPS = 10_000

# For each word that `do` takes, the types of its arguments by name.
Words = Mapping[str, Mapping[str, Any]]

_TYPES = {Form.WHOLE: Whole, Form.POSITION: tuple[Whole, Whole], Form.FLAG: bool, Form.ID: Word}
_AT_STEP = Text(
    "step {number} (line {line}): {failure}", "第 {number} 步（第 {line} 行）：{failure}"
)
_REFUSED = Text("`{do}` was refused: {why}", "`{do}` 被拒绝：{why}")
_ACCEPTED = Text(
    "`{do}` should have been refused, but was accepted", "`{do}` 本应被拒绝，却被接受了"
)
_CHANGED = Text("`{do}` was refused, but changed the game", "`{do}` 被拒绝，却改变了对局")


class AnyStep(Model):
    """A command or an expectation."""

    words: ClassVar[Words] = {}

    do: str | None = None
    refused: bool = False
    expect: Any = None

    def arguments(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in self.words.get(self.do or "", ())}

    @model_validator(mode="after")
    def _check_keys(self) -> Self:
        if (self.do is None) == (self.expect is None):
            raise Invalid(
                Text(
                    "a step needs just one of `do` and `expect`",
                    "每一步须有且只有 `do` 或 `expect`",
                ),
                Text("Start each step with its own `-`", "请让每一步以各自的 `-` 开头"),
            )
        arguments = self.arguments()
        for key, value in arguments.items():
            if value is None:
                raise Invalid(Text(f"`{self.do}` needs `{key}`", f"`{self.do}` 需要 `{key}`"))
        allowed = {"do", "refused", *arguments} if self.do else {"expect"}
        for key in sorted(self.model_fields_set - allowed):
            name = self.do or "expect"
            cause = Text(f"`{name}` takes no `{key}`", f"`{name}` 不接受 `{key}`")
            raise Invalid(cause, Text("Remove it", "请删去它"), at=(key,))
        return self


def words_of(table: CommandTable[Any], **written_as: Any) -> dict[str, Mapping[str, Any]]:
    """`written_as` has the type of an argument that scenarios write otherwise, as by a name."""
    return {
        row.word: {a.name: written_as.get(a.name) or _type_of(a) for a in row.shape.arguments}
        for row in table.rows
    }


def step_model(words: Words, expectation: type[Model]) -> type[AnyStep]:
    """An argument's name has one type, whichever words take it."""
    types = {key: kind for arguments in words.values() for key, kind in arguments.items()}
    types |= {"do": Literal[tuple(words)], "expect": expectation}
    fields: dict[str, Any] = {key: (kind | None, None) for key, kind in types.items()}
    model = create_model("Step", __base__=AnyStep, __doc__=AnyStep.__doc__, **fields)
    model.words = words
    return model


class Stepped(Protocol):
    def do(self, step: AnyStep) -> None:
        """Raises `Refused` if the game refuses the command."""

    def check(self, index: int, step: AnyStep) -> list[Text]:
        """How the game differs from what the step expects."""

    def state(self) -> object:
        """What a refused command must leave as it was."""


def play_steps(document: Document, steps: Sequence[AnyStep], game: Stepped) -> list[Text]:
    failures: list[Text] = []
    for index, step in enumerate(steps):
        found = game.check(index, step) if step.expect else _command(game, step)
        line = document.place(("steps", index)).line
        failures += (_AT_STEP.fill(number=index + 1, line=line, failure=f) for f in found)
        if found and step.do:
            break  # the later steps were written for a game that did not happen
    return failures


def _command(game: Stepped, step: AnyStep) -> list[Text]:
    before = game.state() if step.refused else None
    try:
        game.do(step)
    except Refused as refusal:
        if not step.refused:
            return [_REFUSED.fill(do=step.do, why=refusal.text)]
        return [] if game.state() == before else [_CHANGED.fill(do=step.do)]
    return [_ACCEPTED.fill(do=step.do)] if step.refused else []


def _type_of(argument: Argument) -> Any:
    return _TYPES.get(argument.form) or Literal[tuple(argument.options)]
