"""What the first worker answers: the pages' requests, and the steps that need a run or a check."""

import json
import logging
from base64 import b64encode
from functools import cached_property
from typing import TYPE_CHECKING, Any

from pydantic_core import to_json

from turnwright.core.errors import TurnwrightError
from turnwright.play.entry import Play
from turnwright.play.errors import InternalError
from turnwright.play.messages import Answer, Request, error_answer
from turnwright.publish.browser.pickles import pickled
from turnwright.publish.browser.storage import BrowserStorage, NotFetched

if TYPE_CHECKING:
    from turnwright.publish.browser.ahead import Ahead

_AHEAD = "/ahead/"


class Answers:
    def __init__(self, play: Play, storage: BrowserStorage) -> None:
        self._play = play
        self._storage = storage

    def to(self, asked: dict[str, Any], body: bytes) -> bytes:
        """As `Engine.answer` describes."""
        request = Request(**asked, body=body)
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

    def work(self) -> bool:
        try:
            return "_ahead" in vars(self) and self._ahead.work()
        except Exception:  # As in `_step`.
            logging.getLogger(__name__).exception("A chore failed")
            return False

    def _step(self, request: Request) -> Answer[object]:
        name = request.path.removeprefix(_AHEAD)
        try:
            if name == "pair":
                return Answer(to_json(self._pair(request)))
            return Answer(to_json(getattr(self._ahead, name)(**json.loads(request.body))))
        except TurnwrightError as error:
            return error_answer(error)
        except Exception:  # It must not stop the worker, since the game can do without.
            logging.getLogger(__name__).exception("%s failed", request.path)
            return error_answer(InternalError())

    def _pair(self, request: Request) -> dict[str, object]:
        """For `aside.odds`: the teams of a request for odds, checked as its route checks them.

        The query names the `run`, if the odds are for one.
        """
        from turnwright.play.arguments import read_arguments
        from turnwright.play.autochess.routes import estimate_odds
        from turnwright.play.autochess.run_routes import pairing_in_run
        from turnwright.play.autochess.teams import pairing_of

        host = self._play.host
        teams: Any = read_arguments(estimate_odds.arguments, request, {})["teams"]
        if run_id := request.query.get("run"):
            pairing = pairing_in_run(host, run_id, request.token or "", teams)
        else:
            pairing = pairing_of(host.content(), teams)
        is_todays = pairing.content_data == host.content().data["autochess"]
        return {
            "data": None if is_todays else pairing.content_data,
            "lineups": b64encode(pickled((pairing.left, pairing.right))),
        }

    @cached_property
    def _ahead(self) -> "Ahead":
        from turnwright.publish.browser.ahead import Ahead  # DarkForest does without.

        return Ahead(self._play.host)
