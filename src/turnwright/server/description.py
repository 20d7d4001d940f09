"""Says in the OpenAPI description what FastAPI cannot tell from the routes."""

from typing import Any

from turnwright.server.access import open_to_guests

# A battle's record leaves out its empty fields, to be smaller.
_SPARSE_SCHEMAS = ("BattleRecord", "SandboxRecord")


def complete(description: dict[str, Any]) -> None:
    _mark_owners_routes(description["paths"])
    schemas = description["components"]["schemas"]
    for name in _SPARSE_SCHEMAS:
        _excuse_nulls(schemas[name], schemas, set())


def _mark_owners_routes(paths: dict[str, Any]) -> None:
    for path, operations in paths.items():
        for method, operation in operations.items():
            if not open_to_guests(method.upper(), path):
                ways = operation.get("security", [])
                others: dict[str, list[str]] = {
                    name: [] for way in ways for name in way if name != "Owner"
                }
                operation["security"] = [{**others, "Owner": []}, others]


def _excuse_nulls(part: object, schemas: dict[str, Any], seen: set[str]) -> None:
    """Makes each field that may be null optional, here and in every schema that this refers to."""
    if isinstance(part, list):
        for item in part:
            _excuse_nulls(item, schemas, seen)
    elif isinstance(part, dict):
        if (name := part.get("$ref", "").rpartition("/")[2]) and name not in seen:
            seen.add(name)
            _excuse_nulls(schemas[name], schemas, seen)
        if isinstance(part.get("required"), list):
            part["required"] = [
                field
                for field in part["required"]
                if {"type": "null"} not in part["properties"][field].get("anyOf", [])
            ]
        _excuse_nulls(list(part.values()), schemas, seen)
