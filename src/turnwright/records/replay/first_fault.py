"""Finds the first fault in a large input. pydantic would list them all, at gigabytes a million."""

from typing import Any

from pydantic import TypeAdapter
from pydantic_core import SchemaValidator

_HOLDERS = ("list", "tuple", "dict")


def stopping_at_a_fault(adapter: TypeAdapter[Any]) -> SchemaValidator:
    """Raises as `adapter` does, with few errors. What it gives back is of no use."""
    return SchemaValidator(_hasty(adapter.core_schema))


def _hasty(schema: Any) -> Any:
    if isinstance(schema, list | tuple):
        return type(schema)(map(_hasty, schema))
    if not isinstance(schema, dict):
        return schema
    hasty = {key: _hasty(part) for key, part in schema.items()}
    if hasty.get("type") == "model":
        # Given the class, pydantic would use the validator that it already has.
        return hasty["schema"] | {key: hasty[key] for key in hasty.keys() & {"ref"}}
    return hasty | {"fail_fast": True} if hasty.get("type") in _HOLDERS else hasty
