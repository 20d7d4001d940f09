"""The errors that a caller can cause."""

from typing import ClassVar

from turnwright.core.naming import snake_case
from turnwright.core.text import Text


class TurnwrightError(Exception):
    """A subclass sets `template`; its `{slots}` are filled from the keyword arguments."""

    template: ClassVar[Text] = Text("{reason}", "{reason}")

    def __init__(self, **details: object) -> None:
        self.details = details
        self.text = self.template.fill(**details)
        super().__init__(self.text.en)

    @property
    def code(self) -> str:
        """A stable name for scripts, such as `already_explored`."""
        return snake_case(type(self).__name__)

    def __reduce__(self) -> tuple[object, ...]:
        # The default would call the class with the message, which breaks across processes.
        return (_rebuild, (type(self), self.details))


class Refused(TurnwrightError):
    """The rules do not allow this command now. Nothing has changed."""


class InvalidSetup(TurnwrightError):
    """A map, a team or a match cannot be built from these arguments. Takes `reason`."""


def _rebuild(kind: type[TurnwrightError], details: dict[str, object]) -> TurnwrightError:
    return kind(**details)


class NotWhole(Refused, TypeError):
    template = Text(
        "`{name}` must be a whole number, not of type {kind}.",
        "`{name}` 必须是整数，不能是 {kind} 类型。",
    )


class NotAPosition(Refused, TypeError):
    template = Text(
        "`{name}` must be two whole numbers, such as (2, 1).",
        "`{name}` 必须是两个整数，例如 (2, 1)。",
    )


class NotAFlag(Refused, TypeError):
    template = Text("`{name}` must be True or False.", "`{name}` 必须是 True 或 False。")
