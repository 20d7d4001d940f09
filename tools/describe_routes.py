"""Prints the OpenAPI description of every route that the pages call, the internal ones too."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from turnwright.packs.content import load_content
from turnwright.server import create_app
from turnwright.server.internal import internal_router


def description() -> dict[str, Any]:
    with TemporaryDirectory() as folder:
        app = create_app(load_content(), Path(folder))
        # The app has these routes already, but leaves them out of its description.
        app.include_router(internal_router())
        return app.openapi()


if __name__ == "__main__":
    print(json.dumps(description()))
