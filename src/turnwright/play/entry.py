"""The one way in: a request goes in, and an answer comes out."""

import logging
from collections.abc import Callable

from turnwright.core.errors import TurnwrightError
from turnwright.packs.content import Content
from turnwright.play.directory import routes_near
from turnwright.play.elsewhere import Elsewhere, right_here
from turnwright.play.errors import InternalError, MethodNotAllowed, NotFound
from turnwright.play.host import Host
from turnwright.play.messages import Answer, Request, error_answer
from turnwright.play.storage import Storage


class Play:
    """`content` gives what a new game is played by, and long work is handed to `elsewhere`.

    A request with no `player` is the owner's. Keeping guests and floods out is for the caller.
    """

    def __init__(
        self, content: Callable[[], Content], storage: Storage, elsewhere: Elsewhere = right_here
    ) -> None:
        self.host = Host(content, storage, elsewhere)

    def answer(self, request: Request) -> Answer[object]:
        """A change is stored by the time it returns. Several threads may call it at once."""
        try:
            return self._routed(request)
        except TurnwrightError as error:
            return error_answer(error)
        except Exception:
            logging.getLogger(__name__).exception("%s %r failed", request.method, request.path)
            return error_answer(InternalError())

    def _routed(self, request: Request) -> Answer[object]:
        other_methods = []
        for route in routes_near(request.path):
            if found := route.pattern.fullmatch(request.path):
                if route.method == request.method:
                    return route.answer(self.host, request, found.groupdict())
                other_methods.append(route.method)
        if other_methods:
            return error_answer(MethodNotAllowed(), {"Allow": ", ".join(other_methods)})
        raise NotFound
