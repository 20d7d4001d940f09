"""The building blocks of every content and scenario model."""

import re
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar
from unicodedata import normalize

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, model_validator

from turnwright.core.text import Text
from turnwright.packs.faults import KeyPath, plain_form
from turnwright.packs.keys import key
from turnwright.packs.wording import A_WHOLE_NUMBER, expected, punctuation_fix, quoted

MAX_ID_LENGTH = 64
MAX_DIGITS = 20  # Room for a 64-bit seed.

_ID = re.compile(rf"[a-z][a-z0-9_]{{0,{MAX_ID_LENGTH - 1}}}")
_WHOLE = re.compile(rf"([-+]?[0-9]{{1,{MAX_DIGITS}}})(\.0*)?")

# pydantic reports an unknown key without the keys that were allowed in its place. During a check,
# models note them here, under the unknown key and the identity of its value.
AllowedKeys = dict[tuple[object, int], list[str]]
allowed_keys: ContextVar[AllowedKeys | None] = ContextVar("allowed_keys", default=None)


class Invalid(ValueError):
    """Raised by a validator. `at` leads from the value being checked to the part at fault."""

    def __init__(self, cause: Text, fix: Text | None = None, at: KeyPath = ()) -> None:
        super().__init__(cause.en)
        self.cause = cause
        self.fix = fix
        self.at = at


class Model(BaseModel):
    about: ClassVar[Text]  # What the whole mapping is, where its key does not say.
    plural: ClassVar[Text]  # What a section of these is called.

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        coerce_numbers_to_str=True,  # A piece may be named 7.
        defer_build=True,  # A command pays only for the models that it uses.
    )

    @model_validator(mode="before")
    @classmethod
    def _note_allowed_keys(cls, data: Any) -> Any:
        notes = allowed_keys.get()
        if notes is not None and isinstance(data, dict):
            allowed = [field.alias or name for name, field in cls.model_fields.items()]
            for unknown in data.keys() - allowed:
                notes[unknown, id(data[unknown])] = allowed
        return data


@dataclass(frozen=True)
class WrittenAs:
    """Marks plain data that is later checked as a `model`, or as a part of one."""

    model: type[Model]


def is_id(word: str) -> bool:
    return _ID.fullmatch(word) is not None


def check_id(word: str) -> str:
    if is_id(word):
        return word
    tidy = re.sub(r"[\s-]+", "_", plain_form(word))
    if is_id(tidy):
        fix = Text(f"Write `{tidy}`", f"请写成 `{tidy}`")
    else:
        fix = punctuation_fix(word) or Text(
            f"Start with a letter, and use up to {MAX_ID_LENGTH} of a-z, 0-9 and _",
            f"请以字母开头，只用 a-z、0-9 和 _，最多 {MAX_ID_LENGTH} 个字符",
        )
    raise Invalid(Text("{word} is not an id", "{word} 不是合法的 id").fill(word=quoted(word)), fix)


def read_whole(value: object) -> int:
    if isinstance(value, int) and not isinstance(value, bool):
        return value
    if isinstance(value, str | float):
        digits = _WHOLE.fullmatch(normalize("NFKC", str(value)).strip().replace("−", "-"))
        if digits:
            return int(digits[1])
    raise Invalid(expected([A_WHOLE_NUMBER], value), punctuation_fix(value))


Id = Annotated[str, AfterValidator(check_id)]
# Should be an id, but a later check looks it up and can name the nearest one.
Word = Annotated[str, AfterValidator(plain_form)]
Whole = Annotated[int, BeforeValidator(read_whole)]


class Name(Model):
    about = Text(
        "Words in both languages. One plain string serves for both.",
        "两种语言的文字。只写一个字符串则两种语言共用。",
    )

    en: str = key(label=Text("English", "英文"), help=Text("In English.", "英文。"))
    zh: str = key(label=Text("Chinese", "中文"), help=Text("In Chinese.", "中文。"))

    @model_validator(mode="before")
    @classmethod
    def _share_plain_string(cls, data: Any) -> Any:
        return {"en": data, "zh": data} if type(data) in (str, int, float) else data

    def text(self) -> Text:
        return Text(self.en, self.zh)
