"""Small types that the auto chess models share."""

from collections.abc import Iterable
from functools import cache
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, model_validator

from turnwright.autochess.battle.limits import MAX_VALUE
from turnwright.core.text import Text
from turnwright.packs.faults import choose_from
from turnwright.packs.keys import keys_of
from turnwright.packs.model import Id, Invalid, Model, Whole
from turnwright.packs.wording import NOT_ALLOWED, quoted

MAX_PARTS = 16  # steps in a recipe, or conditions in a list

Value = Annotated[Whole, Field(ge=0, le=MAX_VALUE)]


def refuse_number(word: object) -> object:
    if type(word) in (int, float):
        raise Invalid(
            Text("a recipe's numbers are terms", "配方里的数字必须是词条"),
            Text(
                f"Put {word} under `terms`, and name that term here",
                f"请把 {word} 写进 `terms`，并在这里写词条名",
            ),
        )
    return word


Term = Annotated[Id, BeforeValidator(refuse_number)]


def as_list(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def one_of(options: Iterable[str]) -> BeforeValidator:
    """A `Literal` for words that the engine lists."""
    words = list(options)

    def check(word: object) -> object:
        if word not in words:
            raise Invalid(NOT_ALLOWED.fill(found=quoted(word)), choose_from(word, words))
        return word

    schema = Annotated[str, Field(json_schema_extra={"enum": list[Any](words)})]
    return BeforeValidator(check, json_schema_input_type=schema)


class Shorthand(Model):
    """A mapping that may be written as the value of its `short` key alone."""

    @classmethod
    @cache
    def short(cls) -> str | None:
        return next((name for name, key in keys_of(cls.model_fields).items() if key.short), None)

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, data: Any) -> Any:
        if data is None:
            return {}
        short = cls.short() if type(data) in (str, int, float) else None
        return {short: data} if short else data

    def given(self, *keys: str) -> list[str]:
        return [key for key in keys if getattr(self, key) not in (None, False)]

    def require_one(self, *keys: str) -> str:
        given = self.given(*keys)
        if len(given) != 1:
            names = ", ".join(f"`{key.rstrip('_')}`" for key in given or keys)
            raise Invalid(Text(f"give exactly one of {names}", f"{names} 必须且只能写一个"))
        return given[0]
