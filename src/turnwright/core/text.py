"""Words that people read, in both languages."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

Language = Literal["en", "zh"]
LANGUAGES: tuple[Language, ...] = ("en", "zh")


@dataclass(frozen=True)
class Text:
    en: str
    zh: str

    def say(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en

    def fill(self, **values: object) -> "Text":
        """Fills `{name}` slots. A value that is a `Text` lends each language its own half."""
        en, zh = values, values.copy()
        for slot, value in values.items():
            if isinstance(value, Text):
                en[slot], zh[slot] = value.en, value.zh
        return Text(self.en.format_map(en), self.zh.format_map(zh))


def comma_list(parts: Iterable[Text]) -> Text:
    said = list(parts)
    return Text(", ".join(part.en for part in said), "、".join(part.zh for part in said))
