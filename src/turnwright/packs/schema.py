"""JSON Schemas of content: of one whole entry for forms, and of a pack's files for editors."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema

from turnwright.packs.autochess.basics import Shorthand, as_list
from turnwright.packs.autochess.step_models import VERBS, StepModel
from turnwright.packs.model import Model, Name
from turnwright.packs.sections import ECONOMY, section_models

Schema = dict[str, Any]

_BOUNDS = {"ge": "minimum", "le": "maximum", "gt": "exclusiveMinimum", "lt": "exclusiveMaximum"}


def json_schema(game: str) -> dict[str, Schema]:
    """For each section, one whole entry without shorthands. For `economy`, the whole section."""
    return {
        section: model.model_json_schema(schema_generator=_Plain)
        for section, model in section_models(game).items()
    }


def file_schemas(game: str) -> dict[str, Schema]:
    """For each section, a pack's file: shorthands, changes to part of an entry, and `remove`."""
    schemas = {}
    for section, model in section_models(game).items():
        entry = written_schema(model)
        definitions = entry.pop("$defs", {})
        _allow_parts(entry, definitions)
        file = entry
        if section != ECONOMY:
            entry["properties"]["remove"] = {"type": "boolean"}
            entry["if"] = {"properties": {"remove": {"const": True}}, "required": ["remove"]}
            entry["then"] = {"maxProperties": 1}
            file = {"additionalProperties": entry}
        schemas[section] = {
            "$schema": entry.pop("$schema"),
            **file,
            "title": f"{game}/{section}",
            "type": ["object", "null"],  # A file may hold nothing but comments.
            "$defs": definitions,
        }
    return schemas


def written_schema(model: type[Model]) -> Schema:
    """One whole `model`, with its shorthands."""
    schema = model.model_json_schema(schema_generator=_WithShorthands)
    return {"$schema": GenerateJsonSchema.schema_dialect, **schema}


class _Plain(GenerateJsonSchema):
    def generate_inner(self, schema: Any) -> Schema:
        # A bound that follows a validator comes out under pydantic's own name for it.
        found = super().generate_inner(schema)
        for name in _BOUNDS.keys() & found.keys():
            found[_BOUNDS[name]] = found.pop(name)
        return found


class _WithShorthands(_Plain):
    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> Schema:
        full = super().function_before_schema(schema)
        if schema["function"]["function"] is as_list:
            return {"anyOf": [full, full["items"]]}
        return full

    def model_schema(self, schema: core_schema.ModelSchema) -> Schema:
        full, model = super().model_schema(schema), schema["cls"]
        forms = []
        if model is Name:
            forms.append({"type": ["string", "number"]})
        elif model is StepModel:
            full.update(minProperties=1, maxProperties=1)
            forms.append({"enum": VERBS})
        elif issubclass(model, Shorthand) and model.short:
            forms.append(full["properties"][model.short])
        return {"anyOf": [full, *forms]} if forms else full


def _allow_parts(schema: Schema, definitions: dict[str, Schema]) -> None:
    """Mappings merge with the shipped ones, so no key is needed. Lists replace, and stay strict."""
    waiting, seen = [schema], set()
    while waiting:
        part = waiting.pop()
        part.pop("required", None)
        name = part.get("$ref", "").rpartition("/")[2]
        if name and name not in seen:
            seen.add(name)
            waiting.append(definitions[name])
        waiting += [*part.get("anyOf", []), *part.get("properties", {}).values()]
        if isinstance(values := part.get("additionalProperties"), dict):
            waiting.append(values)
