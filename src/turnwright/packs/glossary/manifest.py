"""What is common to both games."""

from turnwright.core.text import Text
from turnwright.packs.manifest import Manifest
from turnwright.packs.model import Name

REMOVAL = Text("Drops this shipped entry or key.", "移除这个自带的条目或键。")

KEYS: dict[type, dict[str, Text]] = {
    Manifest: {
        "": Text(
            "It lies at the top of the pack, and may be left out.", "放在内容包的最外层，可以省略。"
        ),
        "format": Text(
            "The version of the pack's layout. One that is newer than this Turnwright is refused.",
            "内容包的格式版本。比当前 Turnwright 更新的版本会被拒绝。",
        ),
    },
    Name: {
        "": Text(
            "Words in both languages. One plain string serves for both.",
            "两种语言的文字。只写一个字符串则两种语言共用。",
        ),
        "en": Text("In English.", "英文。"),
        "zh": Text("In Chinese.", "中文。"),
    },
}
