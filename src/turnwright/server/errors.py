"""The one shape in which every error leaves the server."""

import json
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from turnwright.core.errors import Refused, TurnwrightError
from turnwright.core.text import Text
from turnwright.play.errors import (
    ApiError,
    ErrorBody,
    ErrorDetail,
    InternalError,
    InvalidRequest,
    MethodNotAllowed,
    NotFound,
    UnreadableBody,
)

_MAX_PLACE_LENGTH = 120


ERROR_RESPONSES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": ErrorBody, "description": "The request was refused, and changed nothing."},
    "5XX": {"model": ErrorBody, "description": "The server could not do it, as on a full disk."},
}


_BY_STATUS: dict[int, type[ApiError]] = {400: UnreadableBody, 405: MethodNotAllowed}
_CAUSES_IN_CHINESE = {"missing": "缺少这一项", "extra_forbidden": "没有这个字段"}


def error_response(error: TurnwrightError, headers: Mapping[str, str] | None = None) -> Response:
    status = 409 if isinstance(error, Refused) else 422
    if isinstance(error, ApiError):
        status = error.status
    if status == 401:
        headers = {"WWW-Authenticate": "Bearer"}
    elif status == 429:
        headers = {"Retry-After": "1"}
    body = ErrorBody(error=ErrorDetail(code=error.code, message=error.text))
    # json.dumps escapes a lone surrogate quoted from the request, which UTF-8 cannot carry.
    return Response(json.dumps(body.model_dump()), status, headers, "application/json")


def answer_errors(app: FastAPI) -> None:
    """Lets a route raise any `TurnwrightError`: a refusal gives 409, and bad input 422."""

    @app.exception_handler(TurnwrightError)
    async def ours(_: Request, error: TurnwrightError) -> Response:
        return error_response(error)

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> Response:
        return error_response(_explain(error.errors()[0]))

    @app.exception_handler(HTTPException)
    async def unrouted(_: Request, error: HTTPException) -> Response:
        return error_response(_BY_STATUS.get(error.status_code, NotFound)(), error.headers)

    @app.exception_handler(Exception)
    async def unexpected(_: Request, __: Exception) -> Response:
        return error_response(InternalError())


def _explain(fault: Mapping[str, Any]) -> ApiError:
    # A body that was sent under another content type reaches the model as bytes.
    if fault["type"] == "json_invalid" or isinstance(fault.get("input"), bytes):
        return UnreadableBody()
    place = ".".join(str(part) for part in fault["loc"])[:_MAX_PLACE_LENGTH]
    in_chinese = _CAUSES_IN_CHINESE.get(fault["type"], f"取值不合要求（{fault['msg']}）")
    return InvalidRequest(place=place, cause=Text(fault["msg"], in_chinese))
