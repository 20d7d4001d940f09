"""Makes FastAPI's routes from those of `play`. FastAPI finds and describes them, and no more.

Describing a route takes far longer than adding it, so it is done apart, and only when asked for.
"""

from collections.abc import Awaitable, Callable, Coroutine, Iterable, Iterator, Mapping
from inspect import Parameter, Signature, getdoc
from typing import Annotated, Any

from anyio import to_thread
from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.routing import APIRoute
from pydantic.fields import FieldInfo

from turnwright.play import messages
from turnwright.play.arguments import Source
from turnwright.play.entry import Play
from turnwright.play.parts import HELD_HEADER
from turnwright.play.routing import Route
from turnwright.server.access import PLAYERS_KEYS, access_of
from turnwright.server.answers import response_of
from turnwright.server.inputs import TAKES_A_FILE, game_token

# Decides when, and on which thread, `Play` gets a request.
Asker = Callable[[Play, messages.Request, Request], Awaitable[messages.Answer[object]]]


class _Unchecked(APIRoute):
    """The endpoint gets the bare request."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        return self.endpoint


def add_play_routes(
    router: APIRouter, routes: Iterable[Route], askers: Mapping[Route, Asker]
) -> None:
    """They are answered by the app's `state.play`."""
    for route in routes:
        router.add_api_route(
            route.path.removeprefix(router.prefix),
            _endpoint(route, askers.get(route, _on_any_thread)),
            methods=[route.method],
            include_in_schema=False,
            route_class_override=_Unchecked,
        )


def describe_play_routes(router: APIRouter, routes: Iterable[Route]) -> None:
    """For a router that is only read, and never serves."""
    for route in routes:
        sources = {argument.source for argument in route.arguments}
        keys = [Depends(game_token)] if Source.TOKEN in sources else []
        router.add_api_route(
            route.path.removeprefix(router.prefix),
            _signed(route),
            methods=[route.method],
            name=route.handler.__name__,
            description=getdoc(route.handler),
            tags=[route.tag],
            response_model=route.answer_model,
            dependencies=keys if route.guests else [*keys, *PLAYERS_KEYS],
            openapi_extra=TAKES_A_FILE if Source.FILE in sources else None,
        )


async def _on_any_thread(
    play: Play, request: messages.Request, _: Request
) -> messages.Answer[object]:
    return await to_thread.run_sync(play.answer, request)


def _endpoint(route: Route, ask: Asker) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(client: Request) -> Response:
        access = access_of(client)
        if not route.guests:
            access.admit(client.headers, "player" if route.players else "owner")
        bearer = await game_token(client)
        request = messages.Request(
            client.method,
            route.path.format_map(client.path_params),
            client.query_params,
            bearer.credentials if bearer else None,
            await client.body(),
            client.headers.get("content-type", ""),
            player=access.player_of(client.headers),
            parts=client.headers.get(HELD_HEADER),
        )
        return response_of(await ask(client.app.state.play, request, client))

    return endpoint


def _signed(route: Route) -> Callable[[], None]:
    def endpoint() -> None: ...

    vars(endpoint)["__signature__"] = Signature(list(_described(route)))
    return endpoint


def _described(route: Route) -> Iterator[Parameter]:
    for argument in route.arguments:
        parameter = argument.parameter.replace(kind=Parameter.KEYWORD_ONLY)
        model = parameter.annotation
        if argument.source in (Source.PATH, Source.BODY):
            yield parameter
        elif argument.source is Source.QUERY:
            query = Query(description=FieldInfo.from_annotation(model).description)
            yield parameter.replace(annotation=Annotated[model, query])
