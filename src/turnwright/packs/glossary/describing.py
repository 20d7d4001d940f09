"""Puts the glossary's words into a model's JSON Schema."""

from typing import Any

from turnwright.core.text import Text
from turnwright.packs.autochess.models import RecipeModel
from turnwright.packs.glossary import (
    economy,
    questions,
    recipes,
    terms,
    verbs,
)

_PARTS = (recipes, questions, verbs, economy)
# By the model that declares the key, or by a subclass in which it means something else.
# The key "" stands for the model itself.
KEYS = {model: keys for part in _PARTS for model, keys in part.KEYS.items()}
_CHOICES = recipes.CHOICES | questions.CHOICES | verbs.CHOICES


def described(text: Text) -> str:
    """An editor does not know its user's language, so it shows both, English first."""
    return f"{text.en}\n\n{text.zh}"


def describe(schema: dict[str, Any], model: type) -> None:
    meanings: dict[str, Text] = {}
    choices: dict[str, dict[str, Text]] = {}
    for base in reversed(model.__mro__):
        meanings |= KEYS.get(base, {})
        choices |= {key: words for (owner, key), words in _CHOICES.items() if owner is base}
    if own := KEYS.get(model, {}).get(""):
        schema["description"] = described(own)
    for key, part in schema["properties"].items():
        if key in meanings:
            part["description"] = described(meanings[key])
        if key in choices:
            _describe_choices(part, choices[key])
    if model is RecipeModel:
        numbers = schema["properties"]["terms"]
        numbers["properties"] = {
            term: {**numbers["additionalProperties"], "description": described(meaning)}
            for term, meaning in terms.TERMS.items()
        }


def _describe_choices(schema: dict[str, Any], words: dict[str, Text]) -> None:
    if schema.get("type") == "string":
        # A bot's name is looked up only after its model is read, so the model lists none.
        listed = schema.setdefault("enum", list(words))
        schema["enumDescriptions"] = [described(words[word]) for word in listed]
    for inner in [*schema.get("anyOf", []), *filter(None, [schema.get("items")])]:
        _describe_choices(inner, words)
