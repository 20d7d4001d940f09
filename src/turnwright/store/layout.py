"""What both games' saves need around a sitting, under the server and the Python API alike."""

import secrets

from turnwright.store.errors import require
from turnwright.store.shapes import Journal


def new_token() -> str:
    return secrets.token_urlsafe(24)


def joined(*parts: Journal) -> Journal:
    """Always a new one, which resuming may take over."""
    return {name: [entry for part in parts for entry in part[name]] for name in parts[0]}


def require_keys(data: object, *keys: str) -> None:
    require(isinstance(data, dict) and all(key in data for key in keys))
