"""What a table refuses, though the rules would not."""

from turnwright.core.text import Text
from turnwright.play.errors import ApiError


class MatchNotOver(ApiError):
    status = 409
    template = Text("A match can be watched once it is over.", "对局结束后才能观看回放。")


class MatchNotBegun(ApiError):
    status = 409
    template = Text(
        "The match has not begun. Wait for its host to start it.", "对局还没有开始，请等房主开局。"
    )


class HostOnly(ApiError):
    status = 403
    template = Text("Only the match's host can start it.", "只有房主才能开局。")
