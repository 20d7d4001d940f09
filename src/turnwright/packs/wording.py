"""Phrases that faults about a value have in common."""

from collections.abc import Sequence

from turnwright.core.text import Text
from turnwright.packs.faults import shorten

A_MAPPING = Text("a mapping (key: value)", "映射（键: 值）")
A_LIST = Text("a list", "列表")
A_WHOLE_NUMBER = Text("a whole number", "整数")
NOT_ALLOWED = Text("{found} is not allowed here", "这里不能用 {found}")
QUOTE_COLOUR = Text(
    'Put the colour in quotes, as in "#ffd23f", since # starts a comment',
    '请给颜色加上引号，例如 "#ffd23f"，因为 # 之后的内容是注释',
)

_PLAIN_PUNCTUATION = {
    "：": ": ",
    "，": ", ",
    "、": ", ",
    "【": "[",
    "】": "]",
    "｛": "{",
    "｝": "}",
}


def quoted(value: object) -> Text:
    """A value as a message names it."""
    if isinstance(value, dict):
        return Text("a mapping", "映射")
    if isinstance(value, list | tuple):
        return A_LIST
    if value is None:
        return Text("nothing", "空值")
    spelling = str(value).lower() if isinstance(value, bool) else shorten(str(value))
    return Text(f"`{spelling}`", f"`{spelling}`")


def expected(kinds: Sequence[Text], found: object) -> Text:
    either = Text(" or ".join(kind.en for kind in kinds), "或".join(kind.zh for kind in kinds))
    template = Text("expected {kind}, found {found}", "这里应为{kind}，实际是{found}")
    return template.fill(kind=either, found=quoted(found))


def punctuation_fix(value: object) -> Text | None:
    """The fix for punctuation typed with a Chinese input method, if `value` has any."""
    if isinstance(value, str):
        for wide, plain in _PLAIN_PUNCTUATION.items():
            if wide in value:
                return Text(
                    f"Replace the full-width `{wide}` with `{plain}`",
                    f"请把全角的 `{wide}` 换成半角的 `{plain}`",
                )
    return None


def missing_ruleset(key: str) -> tuple[Text, Text]:
    """The cause and the fix."""
    cause = Text(f"the ruleset `{key}` is missing", f"缺少规则集 `{key}`")
    return cause, Text("It can be changed, but not removed", "它可以修改，但不能移除")
