"""The `picture` key, which stands beside every `icon`."""

from collections.abc import Callable
from typing import Any

from turnwright.core.text import Text
from turnwright.packs.keys import key
from turnwright.packs.model import Invalid
from turnwright.packs.pictures.gallery import SUFFIXES
from turnwright.packs.pictures.limits import MAX_MEGABYTES, MAX_SIDE

_HELP = Text(
    "A PNG, JPEG, WebP or SVG file in the pack, such as `art/mouse.png`, that is drawn in place "
    "of the icon. Up to {size} MB and {side} pixels a side.",
    "内容包里的 PNG、JPEG、WebP 或 SVG 文件，例如 `art/mouse.png`，用来代替图标显示。"
    "最大 {size} MB，每边最多 {side} 像素。",
).fill(size=MAX_MEGABYTES, side=MAX_SIDE)
_NO_ICON = Text("this is a file's name, and not an icon", "这是文件名，不是图标")
ICON_IS_NO_FILE = Text(
    "Make the `icon` an emoji, and name a file of the pack under `picture`",
    "请把 `icon` 写成表情符号，并在 `picture` 里写出内容包里的文件",
)


def refuse_long_path(most: int, icon: object, check: Callable[[object], object]) -> object:
    """To be told only that it is too long would not help."""
    if isinstance(icon, str) and len(icon) > most and icon.lower().endswith(SUFFIXES):
        raise Invalid(_NO_ICON, ICON_IS_NO_FILE)
    return check(icon)


def picture_key() -> Any:
    """No dump of a model has it, so it reaches no definition."""
    return key(
        "",
        label=Text("Picture", "图片"),
        help=_HELP,
        exclude=True,
        max_length=1000,
        json_schema_extra={"format": "picture"},
    )
