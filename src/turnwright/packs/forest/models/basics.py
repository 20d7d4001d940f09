"""The numbers and keys that many of DarkForest's models have."""

from typing import Annotated, Any

from pydantic import Field

from turnwright.core.text import Text
from turnwright.forest.rules.map import MAX_SIDE
from turnwright.packs.keys import key
from turnwright.packs.model import Whole

MAX_AMOUNT = 10_000
MAX_ENTRIES = 100

Percent = Annotated[Whole, Field(ge=0, le=100)]
Level = Annotated[Whole, Field(ge=0, le=100)]
Modifier = Annotated[Whole, Field(ge=-100, le=100)]
Amount = Annotated[Whole, Field(ge=0, le=MAX_AMOUNT)]
Positive = Annotated[Whole, Field(ge=1, le=MAX_AMOUNT)]
Side = Annotated[Whole, Field(ge=1, le=MAX_SIDE)]


def name_key() -> Any:
    return key(label=Text("Name", "名称"), help=Text("What players see.", "玩家看到的名称。"))


def icon_key() -> Any:
    return key(
        "",
        label=Text("Icon", "图标"),
        help=Text("A symbol, such as an emoji.", "图标，例如一个表情符号。"),
    )
