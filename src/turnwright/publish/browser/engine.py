"""The worker's way into `Play`. Only text and bytes cross, so the worker holds no proxies."""

import json
import logging
from functools import cached_property

from pydantic_core import to_json

from turnwright.core.errors import TurnwrightError
from turnwright.packs.content import Content
from turnwright.play.entry import Play
from turnwright.play.errors import InternalError
from turnwright.play.messages import Answer, Request, error_answer
from turnwright.publish.browser.prebuilt import use_prebuilt
from turnwright.publish.browser.storage import BrowserStorage, NotFetched

_AHEAD = "/ahead/"


class Engine:
    def __init__(self, content_json: bytes, built: bytes | None = None) -> None:
        content = Content.from_data(json.loads(content_json))
        if built:
            use_prebuilt(content, built)
        self._storage = BrowserStorage()
        self._play = Play(lambda: content, self._storage)

    def start_over(self, headings_json: str) -> None:
        self._storage.start_over(json.loads(headings_json))

    def take(self, key: str, record_json: str) -> None:
        self._storage.take(key, json.loads(record_json))

    def answer(self, request_json: str, body: bytes) -> bytes:
        """A line of JSON with `status` and `writes`, and then the body.

        Or only a line with `needs`, a save to `take` first.
        """
        request = Request(**json.loads(request_json), body=body)
        try:
            answer = (
                self._step(request)
                if request.path.startswith(_AHEAD)
                else self._play.answer(request)
            )
        except NotFetched as missing:
            return to_json({"needs": missing.key}) + b"\n"
        writes = self._storage.writes.copy()
        self._storage.writes.clear()
        return b"%b\n%b" % (to_json({"status": answer.status, "writes": writes}), answer.body)

    def _step(self, request: Request) -> Answer[object]:
        step = getattr(self._ahead, request.path.removeprefix(_AHEAD))
        try:
            return Answer(to_json(step(**json.loads(request.body))))
        except TurnwrightError as error:
            return error_answer(error)
        except Exception:  # It must not stop the worker, since the game can do without.
            logging.getLogger(__name__).exception("%s failed", request.path)
            return error_answer(InternalError())

    @cached_property
    def _ahead(self) -> object:
        from turnwright.publish.browser.ahead import Ahead  # DarkForest does without.

        return Ahead(self._play.host)
