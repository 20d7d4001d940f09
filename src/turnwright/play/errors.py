"""The one shape in which every error is answered."""

from collections.abc import Mapping
from typing import Any, ClassVar

from pydantic import BaseModel, Field

from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text

_MAX_PLACE_LENGTH = 120
_CAUSES_IN_CHINESE = {"missing": "缺少这一项", "extra_forbidden": "没有这个字段"}


class ErrorDetail(BaseModel):
    code: str = Field(description="A stable name for scripts, such as `stale_version`.")
    message: Text


class ErrorBody(BaseModel):
    error: ErrorDetail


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


def explain(fault: Mapping[str, Any]) -> ApiError:
    """The error for one of pydantic's faults in a request."""
    # A body that was sent under another content type reaches the model as bytes.
    if fault["type"] == "json_invalid" or isinstance(fault.get("input"), bytes):
        return UnreadableBody()
    place = ".".join(str(part) for part in fault["loc"])[:_MAX_PLACE_LENGTH]
    in_chinese = _CAUSES_IN_CHINESE.get(fault["type"], f"取值不合要求（{fault['msg']}）")
    return InvalidRequest(place=place, cause=Text(fault["msg"], in_chinese))
