"""Serves the pack's pictures, and the list that tells the pages whose they are."""

from fastapi import FastAPI, Response

from turnwright.packs.pictures.gallery import FOLDER, LIST, MEDIA_TYPES
from turnwright.play.errors import NotFound
from turnwright.server.live import LiveContent

# A picture is named by its contents.
_FOR_EVER = {"Cache-Control": "max-age=31536000, immutable"}


def add_pictures(app: FastAPI, live: LiveContent) -> None:
    """Before the pages, among which lies an empty list."""

    @app.get(f"/{LIST}", include_in_schema=False)
    def read_list() -> Response:
        return Response(live.current().gallery.list_module(), media_type="text/javascript")

    @app.get(f"/{FOLDER}/{{name}}", include_in_schema=False)
    def read_picture(name: str) -> Response:
        raw = live.current().pictures.get(name) or live.drafted.get(name)
        if raw is None:
            raise NotFound
        return Response(raw, headers=_FOR_EVER, media_type=MEDIA_TYPES[name.rpartition(".")[2]])
