"""What a battle refuses."""

from turnwright.core.errors import Refused
from turnwright.core.text import Text


class BattleOver(Refused):
    template = Text("The battle is over.", "战斗已经结束。")


class UnknownPiece(Refused):
    template = Text("This battle has no piece {piece}.", "这场战斗里没有 {piece} 号棋子。")
