"""Words that people read, in both languages."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

Language = Literal["en", "zh"]
LANGUAGES: tuple[Language, ...] = ("en", "zh")
_SLOT_OR_FORMS = re.compile(r"\{(\w+)(?::([^{}]*))?\}|\{([a-z ]+)\|([a-z ]+)\}")


@dataclass(frozen=True)
class Text:
    en: str
    zh: str

    def say(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en

    def fill(self, **values: object) -> "Text":
        """Fills `{name}` slots. A value that is a `Text` lends each language its own half.

        In English, `{battle|battles}` agrees with the number in the last slot before it.
        """
        en, zh = values, values.copy()
        for slot, value in values.items():
            if isinstance(value, Text):
                en[slot], zh[slot] = value.en, value.zh
        english = _agreeing(self.en, en) if "|" in self.en else self.en
        return Text(english.format_map(en), self.zh.format_map(zh))


def _agreeing(template: str, values: Mapping[str, object]) -> str:
    number = ""

    def choose(found: re.Match[str]) -> str:
        nonlocal number
        slot, style, one, many = found.groups()
        if slot is None:
            return one if number == "1" else many
        number = format(values.get(slot, ""), style or "")
        return found.group()

    return _SLOT_OR_FORMS.sub(choose, template)


def comma_list(parts: Iterable[Text]) -> Text:
    said = list(parts)
    return Text(", ".join(part.en for part in said), "、".join(part.zh for part in said))
