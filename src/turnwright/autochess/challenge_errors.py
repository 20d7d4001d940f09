"""Why a challenge cannot be made or opened."""

from turnwright.autochess.challenge import Origin
from turnwright.core.errors import InvalidSetup
from turnwright.core.text import Text

_A_GAME = Text("{title}, version {version}", "{title}（{version} 版）")
_NEEDS = Text(
    "This challenge needs “{theirs}”, and this is “{ours}”. Open it in the game that it came from.",
    "这个挑战需要“{theirs}”，而这里是“{ours}”。请在发起挑战的那个游戏里打开。",
)
_NEEDS_EDITION = Text(
    "This challenge needs another edition of “{ours}”, with other pieces or numbers. "
    "Once you both have the same one, ask for a new challenge.",
    "这个挑战来自“{ours}”的另一个版本，棋子或数值与这里不同。等双方版本一致后，请对方重新发起挑战。",
)
_NEEDS_UNNAMED = Text(
    "This challenge needs other pieces or numbers than “{ours}” has here. Ask for a new one.",
    "这个挑战用到的棋子或数值与这里的“{ours}”不同，请对方重新发起挑战。",
)


class NotAChallenge(InvalidSetup):
    template = Text(
        "There is no challenge in this. A challenge's code starts with TWC1-.",
        "没有找到挑战码。挑战码应以 TWC1- 开头。",
    )


class DamagedChallenge(InvalidSetup):
    template = Text(
        "This challenge is cut short or altered. Copy the whole of it again, or ask for it anew.",
        "这个挑战不完整或被改动过。请重新完整复制，或请对方再发一次。",
    )


class NewerChallenge(InvalidSetup):
    template = Text(
        "This challenge has format {theirs}, and this game reads format {ours}. Update the game.",
        "这个挑战的格式是 {theirs}，当前版本只能读格式 {ours}，请先升级。",
    )


class ChallengeTooLong(InvalidSetup):
    template = Text(
        "This is too much for a challenge, whose code has at most {most} characters.",
        "内容太多，超出了挑战的上限：挑战码最多 {most} 个字符。",
    )


class NeedsOtherContent(InvalidSetup):
    """Takes `reason`, from `content_needed`."""


def content_needed(theirs: Origin, here: Origin) -> Text:
    wanted, ours = _named(theirs), _named(here)
    if not theirs.title.en:
        return _NEEDS_UNNAMED.fill(ours=ours)
    return (_NEEDS_EDITION if wanted == ours else _NEEDS).fill(theirs=wanted, ours=ours)


def _named(origin: Origin) -> Text:
    if not origin.version:
        return origin.title
    return _A_GAME.fill(title=origin.title, version=origin.version)
