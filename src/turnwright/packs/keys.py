"""What stands beside a model's field: its words, its choices and what it names.

The editor's form, the files' schemas and docs/content-reference.md are all made from these.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import Field
from pydantic.fields import FieldInfo

from turnwright.core.text import Text


@dataclass(frozen=True)
class Choice:
    """A word that a key takes. It needs no `help` if the key's own names it in backticks."""

    label: Text
    help: Text | None = None
    group: Text | None = None  # Its heading in a long list.


@dataclass(frozen=True, eq=False)
class Key:
    label: Text
    help: Text
    choices: Mapping[str, Choice]
    names: str | tuple[str, ...] | None
    having: Mapping[str, Sequence[str]]
    shipped: Mapping[str, Text]
    short: bool


def key(
    default: Any = ...,
    *,
    label: Text,
    help: Text,
    choices: Mapping[str, Choice] | None = None,
    names: str | tuple[str, ...] | None = None,
    having: Mapping[str, Sequence[str]] | None = None,
    shipped: Mapping[str, Text] | None = None,
    short: bool = False,
    **field: Any,
) -> Any:
    """A field with its words. It is required unless it has a default.

    `names` is the section whose ids it takes: as its value, its list's members or its mapping's
    keys. `having` narrows that to the entries with one of these values under each of these keys.
    `shipped` has help for those of a mapping's keys that ship.
    `choices` are all the words that it takes or, if it also names something, those beside the ids.
    A `short` key's value may stand alone, for the whole of a `Shorthand`.
    The rest goes to pydantic's `Field`.
    """
    info: Any = Field(default, **field)
    info.metadata.append(Key(label, help, choices or {}, names, having or {}, shipped or {}, short))
    return info


def keys_of(fields: Mapping[str, FieldInfo]) -> dict[str, Key]:
    """Of a model's `model_fields`, by the spelling that a file uses."""
    return {
        field.alias or name: found
        for name, field in fields.items()
        for found in field.metadata
        if isinstance(found, Key)
    }
