"""Gives errors that arise outside `play` the same shape as its own."""

from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from turnwright.core.errors import TurnwrightError
from turnwright.play.errors import (
    ApiError,
    ErrorBody,
    InternalError,
    MethodNotAllowed,
    NotFound,
    UnreadableBody,
    explain,
)
from turnwright.play.messages import error_answer
from turnwright.server.answers import response_of

ERROR_RESPONSES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": ErrorBody, "description": "The request was refused, and changed nothing."},
    "5XX": {"model": ErrorBody, "description": "The server could not do it, as on a full disk."},
}


_BY_STATUS: dict[int, type[ApiError]] = {400: UnreadableBody, 405: MethodNotAllowed}


def error_response(error: TurnwrightError, headers: Mapping[str, str] | None = None) -> Response:
    return response_of(error_answer(error, headers))


def answer_errors(app: FastAPI) -> None:
    """Lets a route raise any `TurnwrightError`."""

    @app.exception_handler(TurnwrightError)
    async def ours(_: Request, error: TurnwrightError) -> Response:
        return error_response(error)

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> Response:
        return error_response(explain(error.errors()[0]))

    @app.exception_handler(HTTPException)
    async def unrouted(_: Request, error: HTTPException) -> Response:
        return error_response(_BY_STATUS.get(error.status_code, NotFound)(), error.headers)

    @app.exception_handler(Exception)
    async def unexpected(_: Request, __: Exception) -> Response:
        return error_response(InternalError())
