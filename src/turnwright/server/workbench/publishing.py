"""The routes that make the pack's site as a zip. The work outlasts a request, and a page."""

import re
from dataclasses import dataclass
from threading import Lock, Thread
from typing import Annotated, Literal

from fastapi import APIRouter

from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text
from turnwright.packs.content import Content
from turnwright.packs.faults import ContentError
from turnwright.play.errors import InternalError, NotFound
from turnwright.server.app_state import Live, one_for_each_app
from turnwright.server.workbench.sent_files import SentFile, sent_file


@dataclass(frozen=True)
class PublishStatus:
    """`words` has the step that is running, why it failed, or a warning about what was made."""

    state: Literal["idle", "running", "done", "failed"]
    words: Text | None = None
    share: float | None = None


class _Publisher:
    def __init__(self) -> None:
        self.status = PublishStatus("idle")
        self.made: SentFile | None = None
        self._starting = Lock()

    def start(self, content: Content) -> None:
        """A second asker joins the work that is running."""
        with self._starting:
            if self.status.state != "running":
                self.status, self.made = PublishStatus("running"), None
                Thread(target=self._work, args=(content,), daemon=True).start()

    def _work(self, content: Content) -> None:
        ending = PublishStatus("failed", InternalError().text)
        try:
            from turnwright.publish.naming import name_advice
            from turnwright.publish.output import build_site
            from turnwright.publish.zip_output import zipped

            name = re.sub(r"[^\w-]+", "-", content.identity["name"])
            self.made = sent_file(f"{name}.zip", zipped(build_site(content, None, self._note)))
            ending = PublishStatus("done", name_advice(content.identity))
        except TurnwrightError as error:
            ending = PublishStatus("failed", error.text)
        finally:
            self.status = ending

    def _note(self, step: Text, share: float | None) -> None:
        self.status = PublishStatus("running", step, share)


Publisher = Annotated[_Publisher, one_for_each_app(_Publisher)]
router = APIRouter(prefix="/workbench/site")


@router.post("")
def start_publishing(live: Live, publisher: Publisher) -> PublishStatus:
    """Starts on the pack as it is saved. One with faults is refused."""
    live.refresh()
    if live.faults:
        raise ContentError(live.faults)
    publisher.start(live.current())
    return publisher.status


@router.get("")
def publishing_status(publisher: Publisher) -> PublishStatus:
    """Tells how the latest one stands."""
    return publisher.status


@router.get("/zip")
def published_zip(publisher: Publisher) -> SentFile:
    """Gives the latest one, once it is done."""
    if (made := publisher.made) is None:
        raise NotFound
    return made
