"""The one shape in which every error leaves the server."""

import json
from collections.abc import Mapping
from typing import Any, ClassVar

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

from turnwright.core.errors import Refused, TurnwrightError
from turnwright.core.text import Text

_MAX_PLACE_LENGTH = 120


class ErrorDetail(BaseModel):
    code: str = Field(description="A stable name for scripts, such as `stale_version`.")
    message: Text


class ErrorBody(BaseModel):
    error: ErrorDetail


ERROR_RESPONSES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": ErrorBody, "description": "The request was refused, and changed nothing."},
    "5XX": {"model": ErrorBody, "description": "The server could not do it, as on a full disk."},
}


class ApiError(TurnwrightError):
    """A mistake that belongs to HTTP rather than to a game, and so has its own status."""

    status: ClassVar[int] = 400


class UnreadableBody(ApiError):
    template = Text(
        "The body must be JSON, sent with `Content-Type: application/json`.",
        "请求正文必须是 JSON，并带上 `Content-Type: application/json`。",
    )


class InvalidRequest(ApiError):
    status = 422
    template = Text("{place}: {cause}", "{place}：{cause}")


class BadToken(ApiError):
    status = 401
    template = Text(
        "Send this game's token as `Authorization: Bearer TOKEN`.",
        "请用 `Authorization: Bearer TOKEN` 提供这局游戏的令牌。",
    )


class StaleVersion(ApiError):
    status = 409
    template = Text(
        "The game has moved on, so that command was not carried out. Look again and choose anew.",
        "局面已经有了变化，这条指令没有执行。请按最新的局面重新选择。",
    )


class NotFound(ApiError):
    status = 404
    template = Text("There is nothing at this address.", "这个地址下没有内容。")


class MethodNotAllowed(ApiError):
    status = 405
    template = Text("This address does not take that method.", "这个地址不接受该请求方法。")


class InternalError(ApiError):
    status = 500
    template = Text(
        "Something broke in the server. Its terminal has the details.",
        "服务器出错了，详情见运行它的终端。",
    )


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
