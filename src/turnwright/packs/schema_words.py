"""Puts the words of a model and its keys into its JSON Schema.

Text editors read `description` and `enumDescriptions`. The workbench reads the rest:

- `x-label`: what a key is called, or a section, by language.
- `x-choices`: each allowed word's label.
- `x-groups`: the heading that a word, or a mapping's key, stands under in a menu.
- `x-names` and `x-having`: the section whose ids a key takes, and which of its entries fit.
- `x-short`: the key whose value may stand for the whole mapping.
- `x-may-be-empty`: whether such a mapping is complete with no key at all.
- `x-whens` and `x-takes`, in DarkForest: an effect's moments by its holder, a step's keys by `do`.
"""

from dataclasses import asdict
from typing import Any

from pydantic import ValidationError

from turnwright.core.text import Text
from turnwright.packs.keys import Key, keys_of
from turnwright.packs.model import Model

Schema = dict[str, Any]


def described(text: Text) -> str:
    """An editor does not know its user's language, so it shows both, English first."""
    return f"{text.en}\n\n{text.zh}"


def describe(schema: Schema, model: type[Model]) -> None:
    # A subclass is another thing, so it does not inherit these.
    if about := vars(model).get("about"):
        schema["description"] = described(about)
    if plural := vars(model).get("plural"):
        schema["x-label"] = asdict(plural)
    for name, key in keys_of(model.model_fields).items():
        _describe_key(schema["properties"][name], key)
        if key.short:
            schema["x-short"] = name
            schema["x-may-be-empty"] = _may_be_empty(model)


def _may_be_empty(model: type[Model]) -> bool:
    try:
        model.model_validate({})
    except ValidationError:
        return False
    return True


def _describe_key(schema: Schema, key: Key) -> None:
    schema["description"] = described(key.help)
    schema["x-label"] = asdict(key.label)
    if key.names:
        schema["x-names"] = key.names
    if key.having:
        schema["x-having"] = {name: list(values) for name, values in key.having.items()}
    if key.shipped:
        schema["properties"] = {
            name: {**schema["additionalProperties"], "description": described(text)}
            for name, text in key.shipped.items()
        }
    if key.choices:
        schema["x-choices"] = {word: asdict(choice.label) for word, choice in key.choices.items()}
        if groups := {word: asdict(c.group) for word, c in key.choices.items() if c.group}:
            schema["x-groups"] = groups
        if not key.names:
            _describe_choices(schema, key)


def _describe_choices(schema: Schema, key: Key) -> None:
    if schema.get("type") == "string" and "const" not in schema and schema.get("format") != "term":
        # A bot's name is looked up only after its model is read, so the model lists none.
        listed = schema.setdefault("enum", list(key.choices))
        helps = [key.choices[word].help if word in key.choices else None for word in listed]
        if all(helps):
            schema["enumDescriptions"] = [described(text) for text in helps if text]
    for inner in [*schema.get("anyOf", []), *filter(None, [schema.get("items")])]:
        _describe_choices(inner, key)
