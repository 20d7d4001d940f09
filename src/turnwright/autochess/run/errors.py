"""What a run refuses."""

from turnwright.core.errors import InvalidSetup, Refused
from turnwright.core.text import Text


class RunOver(Refused):
    template = Text("This run is over.", "这一局已经结束。")


class RelicFirst(Refused):
    template = Text("Choose a relic first.", "请先选一件遗物。")


class NoSuchOffer(Refused):
    template = Text("That is not on offer.", "没有这件商品。")


class NoSuchRecruit(Refused):
    template = Text("You have no such piece.", "你没有这枚棋子。")


class NoSuchEntry(Refused):
    template = Text("There is no such card or entry.", "没有这张卡或这一项。")


class NotEnoughGold(Refused):
    template = Text("That costs {price} gold.", "金币不够，需要 {price} 金币。")


class BenchFull(Refused):
    template = Text("The bench is full.", "备战区已满。")


class HandFull(Refused):
    template = Text("Your hand is full.", "手牌已满。")


class TeamFull(Refused):
    template = Text("Only {size} {piece|pieces} can fight today.", "今天最多上场 {size} 枚棋子。")


class NotHome(Refused):
    template = Text("Place pieces in your own half.", "只能把棋子放在己方半场。")


class NoCardSlot(Refused):
    template = Text("This piece has no free card slot.", "这枚棋子没有空的卡槽了。")


class AlreadyKnown(Refused):
    template = Text("This piece has that behavior already.", "这枚棋子已经有这个行为了。")


class NotACard(Refused):
    template = Text(
        "A piece's own behaviors can be reordered, but not taken out.",
        "棋子自带的行为可以调整顺序，但不能取下。",
    )


class EmptyTeam(Refused):
    template = Text("Put a piece on the board first.", "请先让一枚棋子上场。")


class NotFought(Refused):
    template = Text("Day {day} has not been fought.", "第 {day} 天还没有战斗过。")


class MalformedCommand(Refused):
    template = Text("This is not a command of the run: {reason}", "这不是有效的指令：{reason}")


class BadTeamCode(InvalidSetup):
    """Takes `reason`."""
