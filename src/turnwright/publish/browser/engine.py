"""The worker's way into `Play`. Only text and bytes cross, so the worker holds no proxies."""

import json

from turnwright.packs.content import Content
from turnwright.play.entry import Play
from turnwright.play.messages import Request
from turnwright.publish.browser.storage import BrowserStorage, NotFetched


class Engine:
    def __init__(self, content_json: bytes) -> None:
        content = Content.from_data(json.loads(content_json))
        self._storage = BrowserStorage()
        self._play = Play(lambda: content, self._storage)

    def start_over(self, headings_json: str) -> None:
        self._storage.start_over(json.loads(headings_json))

    def take(self, key: str, record_json: str) -> None:
        self._storage.take(key, json.loads(record_json))

    def answer(self, request_json: str, body: bytes) -> str:
        """Gives `needs`, a save to `take` first. Or else `status`, `writes` and `body`."""
        try:
            answer = self._play.answer(Request(**json.loads(request_json), body=body))
        except NotFetched as missing:
            return json.dumps({"needs": missing.key})
        writes = self._storage.writes.copy()
        self._storage.writes.clear()
        return json.dumps({"status": answer.status, "writes": writes, "body": answer.body.decode()})
