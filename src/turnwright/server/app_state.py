"""What a route is given of the app that serves it, so that all apps can share their routes."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import Depends, Request

from turnwright.play.elsewhere import Elsewhere
from turnwright.server.live import LiveContent


def one_for_each_app(make: Callable[[], object]) -> Any:
    """A dependency that is made when an app first needs it."""

    async def kept(request: Request) -> object:
        made = request.app.state.made
        if make not in made:
            made[make] = make()
        return made[make]

    return Depends(kept)


def _from_state(name: str) -> Any:
    async def held(request: Request) -> object:
        return getattr(request.app.state, name)

    return Depends(held)


Live = Annotated[LiveContent, _from_state("live")]
LongWork = Annotated[Elsewhere, _from_state("elsewhere")]
Host = Annotated[str, _from_state("host")]
