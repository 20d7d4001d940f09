"""The package index that the user has given uv."""

import os
import sys
import tomllib
from contextlib import suppress
from pathlib import Path


def uv_index() -> str | None:
    for name in ("UV_DEFAULT_INDEX", "UV_INDEX_URL", "UV_INDEX"):
        for index in os.environ.get(name, "").split():
            label, _, address = index.partition("=")
            return address if address and ":" not in label else index
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RuntimeError):
        settings = tomllib.loads(_settings_file().read_text(encoding="utf-8-sig"))
        indexes = [index["url"] for index in settings.get("index", ()) if not index.get("explicit")]
        return str(indexes[0] if indexes else settings["index-url"])
    return None


def _settings_file() -> Path:
    if named := os.environ.get("UV_CONFIG_FILE"):
        return Path(named)
    folder = os.environ.get("APPDATA" if sys.platform == "win32" else "XDG_CONFIG_HOME")
    return Path(folder or Path.home() / ".config", "uv", "uv.toml")
