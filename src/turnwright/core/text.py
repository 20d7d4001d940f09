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

        def filled(language: Language) -> str:
            said = {k: v.say(language) if isinstance(v, Text) else v for k, v in values.items()}
            return self.say(language).format(**said)

        return Text(filled("en"), filled("zh"))


def comma_list(parts: Iterable[Text]) -> Text:
    said = list(parts)
    return Text(", ".join(part.en for part in said), "、".join(part.zh for part in said))
