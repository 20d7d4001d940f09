"""JSON Schemas of content: of one whole entry for forms, and of a pack's files for editors."""

from copy import deepcopy
from dataclasses import asdict
from functools import cache
from typing import Any

from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema

from turnwright.core.text import Text
from turnwright.packs.autochess.basics import as_list, refuse_number
from turnwright.packs.autochess.models.step import SHOP_VERBS, STEPS, VERBS, StepModel
from turnwright.packs.autochess.models.verbs.base import Args
from turnwright.packs.forest.effect_checks import WHENS
from turnwright.packs.forest.models import effects, steps
from turnwright.packs.manifest import OTHER_COLOURS, Manifest
from turnwright.packs.model import Model, Name, check_id
from turnwright.packs.overrides import REMOVE
from turnwright.packs.schema_words import describe, described
from turnwright.packs.sections import ECONOMY, section_models

Schema = dict[str, Any]

_BOUNDS = {"ge": "minimum", "le": "maximum", "gt": "exclusiveMinimum", "lt": "exclusiveMaximum"}
_DEFINITION = "#/$defs/"
_REMOVAL = "Removal"
_REMOVAL_HELP = described(Text("Drops this shipped entry or key.", "移除这个自带的条目或键。"))
_STEP_GROUPS = {
    **dict.fromkeys(STEPS, Text("Groups", "步骤组")),
    **dict.fromkeys(VERBS, Text("Battle verbs", "战斗动词")),
    **dict.fromkeys(SHOP_VERBS, Text("Shop verbs", "商店动词")),
}
_ANY_STEP = Text("For any step", "所有步骤通用")


def json_schema(game: str) -> dict[str, Schema]:
    """For each section, one whole entry without shorthands. For `economy`, the whole section."""
    return {section: form_schema(model) for section, model in section_models(game).items()}


def form_schema(model: type[Model]) -> Schema:
    return deepcopy(_generated(model, _Plain))


def manifest_schema() -> Schema:
    """Of the file, which may also have one language, lines in a list and a version in digits."""
    schema = written_schema(Manifest)
    keys = schema["properties"]
    keys[OTHER_COLOURS] = keys["colours"]
    del schema["$defs"]["Name"]["anyOf"][0]["required"]
    keys["credits"]["anyOf"].append({"type": "array"})
    keys["version"]["anyOf"].append({"type": "number"})
    return schema


def file_schemas(game: str) -> dict[str, Schema]:
    """For each section, a pack's file: shorthands, changes to part of an entry, and `remove`."""
    schemas = {}
    for section, model in section_models(game).items():
        whole = written_schema(model)
        dialect, definitions = whole.pop("$schema"), whole.pop("$defs", {})
        definitions[_REMOVAL] = {
            "type": "object",
            "properties": {REMOVE: {"const": True, "description": _REMOVAL_HELP}},
            "required": [REMOVE],
            "additionalProperties": False,
        }
        file = entry = _in_part(whole, definitions)
        if section != ECONOMY:
            entry["properties"][REMOVE] = {"type": "boolean", "description": _REMOVAL_HELP}
            entry["if"] = {"properties": {REMOVE: {"const": True}}, "required": [REMOVE]}
            entry["then"] = {"maxProperties": 1}
            file = {"additionalProperties": entry}
        schemas[section] = {
            "$schema": dialect,
            **file,
            "title": f"{game}/{section}",
            "type": ["object", "null"],  # A file may hold nothing but comments.
            "$defs": definitions,
        }
    return schemas


def written_schema(model: type[Model]) -> Schema:
    """One whole `model`, with its shorthands and descriptions."""
    schema = deepcopy(_generated(model, _AsWritten))
    return {"$schema": GenerateJsonSchema.schema_dialect, **schema}


@cache
def _generated(model: type[Model], generator: type[GenerateJsonSchema]) -> Schema:
    return model.model_json_schema(schema_generator=generator)


class _Plain(GenerateJsonSchema):
    def generate_inner(self, schema: Any) -> Schema:
        # A bound that follows a validator comes out under pydantic's own name for it.
        found = super().generate_inner(schema)
        for name in _BOUNDS.keys() & found.keys():
            found[_BOUNDS[name]] = found.pop(name)
        return found

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> Schema:
        full, validator = super().function_before_schema(schema), schema["function"]["function"]
        return {**full, "format": "term"} if validator is refuse_number else full

    def model_schema(self, schema: core_schema.ModelSchema) -> Schema:
        found = super().model_schema(schema)
        found.pop("description", None)  # A docstring is for programmers.
        model = schema["cls"]
        describe(found, model)
        if model is StepModel:
            found["x-groups"] = {verb: asdict(group) for verb, group in _STEP_GROUPS.items()}
        elif issubclass(model, Args):
            found["x-groups"] = dict.fromkeys(Args.model_fields, asdict(_ANY_STEP))
        elif model is effects.EffectModel:
            found["x-whens"] = {holder: list(whens) for holder, whens in WHENS.items()}
        elif model is steps.StepModel:
            found["x-takes"] = {
                do: {"needs": list(needs), "may": list(may)}
                for do, (needs, may, _) in steps.STEP_KEYS.items()
            }
        return found


class _AsWritten(_Plain):
    def function_after_schema(self, schema: core_schema.AfterValidatorFunctionSchema) -> Schema:
        full = super().function_after_schema(schema)
        return {**full, "format": "id"} if schema["function"]["function"] is check_id else full

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> Schema:
        full, validator = super().function_before_schema(schema), schema["function"]["function"]
        return {"anyOf": [full, full["items"]]} if validator is as_list else full

    def model_schema(self, schema: core_schema.ModelSchema) -> Schema:
        full, model = super().model_schema(schema), schema["cls"]
        forms: list[Schema] = []
        if model is Name:
            forms.append({"type": ["string", "number"]})
        elif model is StepModel:
            full.update(minProperties=1, maxProperties=1)
            forms.append({"enum": list(STEPS)})
        elif "x-short" in full:
            # A mapping is always read as the whole, though the key's value could be one.
            forms.append({**full["properties"][full["x-short"]], "not": {"type": "object"}})
        return {"anyOf": [full, *forms]} if forms else full


def _in_part(schema: Schema, definitions: dict[str, Schema]) -> Schema:
    """A copy in which no key is needed and any may be removed, as mappings merge with what ships.

    A list replaces the shipped one, so what is in it keeps its strict definition.
    """

    def member(part: Schema) -> Schema:
        forms = [_in_part(part, definitions), {"$ref": _DEFINITION + _REMOVAL}]
        return {"anyOf": forms, **{key: part[key] for key in part.keys() & {"description"}}}

    loose = {key: value for key, value in schema.items() if key != "required"}
    if name := schema.get("$ref", "").removeprefix(_DEFINITION):
        loose["$ref"] = f"{_DEFINITION}{name}Part"
        if f"{name}Part" not in definitions:
            definitions[f"{name}Part"] = {}  # It may refer to itself.
            definitions[f"{name}Part"] = _in_part(definitions[name], definitions)
    if "anyOf" in schema:
        loose["anyOf"] = [_in_part(form, definitions) for form in schema["anyOf"]]
    if "properties" in schema:
        loose["properties"] = {key: member(part) for key, part in schema["properties"].items()}
    if isinstance(values := schema.get("additionalProperties"), dict):
        loose["additionalProperties"] = member(values)
    return loose
