"""The worker's way into `Play`. Only text and bytes cross, so the worker holds no proxies.

`Play` is imported on use, since the second worker does without it, and so without pydantic.
"""

import json
import logging
from functools import cached_property
from typing import TYPE_CHECKING

from turnwright.publish.browser.prebuilt import Prebuilt

if TYPE_CHECKING:
    from turnwright.play.entry import Play
    from turnwright.publish.browser.answers import Answers
    from turnwright.publish.browser.storage import BrowserStorage

_AHEAD = "/ahead/"
_ASIDE = ("/ahead/prepare", "/ahead/odds", "/ahead/build")


class Engine:
    def __init__(self, content_json: bytes, built: bytes | None = None) -> None:
        self._games = Prebuilt(content_json, built)

    def start_over(self, headings_json: str) -> None:
        if (headings := json.loads(headings_json)) or "_storage" in vars(self):
            self._storage.start_over(headings)

    def take(self, key: str, record_json: str) -> None:
        self._storage.take(key, json.loads(record_json))

    def answer(self, request_json: str, body: bytes) -> bytes:
        """A line of JSON with `status` and `writes`, and then the body.

        Or only a line with `needs`, a save to `take` first.
        """
        asked = json.loads(request_json)
        if asked["path"] in _ASIDE:
            status, made = self._step_aside(asked["path"], body)
            return f'{{"status": {status}, "writes": []}}\n{json.dumps(made)}'.encode()
        return self._answers.to(asked, body)

    def work(self) -> bool:
        """A short spell of chores, between requests. Tells whether more are left."""
        return "_answers" in vars(self) and self._answers.work()

    def _step_aside(self, path: str, body: bytes) -> tuple[int, object]:
        from turnwright.publish.browser import aside

        try:
            return 200, getattr(aside, path.removeprefix(_AHEAD))(self._games, **json.loads(body))
        except Exception:  # The first worker then does the work, and tells of any fault.
            logging.getLogger(__name__).exception("%s failed", path)
            return 500, None

    @cached_property
    def _storage(self) -> "BrowserStorage":
        from turnwright.publish.browser.storage import BrowserStorage

        return BrowserStorage()

    @cached_property
    def _play(self) -> "Play":
        from turnwright.play.entry import Play

        content = self._games.content()
        return Play(lambda: content, self._storage)

    @cached_property
    def _answers(self) -> "Answers":
        from turnwright.publish.browser.answers import Answers

        return Answers(self._play, self._storage)
