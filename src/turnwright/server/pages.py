"""Serves the files under `web/`."""

import mimetypes
import re
from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from turnwright.lab.report.page_files import plotly_script
from turnwright.packs.pictures import gallery
from turnwright.play.errors import NotFound

WEB = Path(__file__).parent.parent / "web"

# The Windows registry often calls scripts text/plain, and browsers then refuse to run modules.
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".html": "text/html",
    ".ts": "text/plain",
    ".svg": "image/svg+xml",
}
_FOLDERS = sorted(folder.name for folder in WEB.iterdir() if folder.is_dir())


class _Pages(StaticFiles):
    def get_path(self, scope: Scope) -> str:
        # To Windows, other signs can name a drive or another machine, or make the look-up fail.
        if not re.fullmatch(r"[\w./-]*", scope["path"]):
            raise NotFound
        return super().get_path(scope)


def is_page(path: str) -> bool:
    """Whether the address is a static file's, the same for everyone."""
    folder = path.removeprefix("/").partition("/")[0]
    return path in ("/", "/index.html", "/openapi.json") or folder in (*_FOLDERS, gallery.FOLDER)


def add_pages(app: FastAPI) -> None:
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)

    # Ahead of the `/lab` folder, which would hide it.
    @app.get("/lab/plotly.min.js", include_in_schema=False)
    def plotly() -> FileResponse:
        return FileResponse(plotly_script(), media_type="text/javascript")

    # One mount at the root would swallow the API's own 404 and 405 answers.
    for name in _FOLDERS:
        app.mount(f"/{name}", _Pages(directory=WEB / name, html=True))
