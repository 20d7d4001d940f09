"""Serves each page with the pack's title, cover and colours."""

from collections.abc import Callable

from fastapi import FastAPI, Response
from fastapi.responses import HTMLResponse

from turnwright.play.branding import COLOURS, branded_page, colour_sheet
from turnwright.server.live import LiveContent
from turnwright.server.pages import WEB


def add_branded_pages(app: FastAPI, live: LiveContent) -> None:
    """Before the pages' own files, which are served as they are."""

    def serving(path: str) -> Callable[[], Response]:
        def page() -> Response:
            text = (WEB / path).read_text("utf-8")
            return HTMLResponse(branded_page(path, text, live.current().identity))

        return page

    for file in WEB.rglob("index.html"):
        path = file.relative_to(WEB).as_posix()
        for address in (f"/{path}", f"/{path}".removesuffix(file.name)):
            app.get(address, include_in_schema=False)(serving(path))

    @app.get(f"/{COLOURS}", include_in_schema=False)
    def read_colours() -> Response:
        return Response(colour_sheet(live.current().identity), media_type="text/css")
