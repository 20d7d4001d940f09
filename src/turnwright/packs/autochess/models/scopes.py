"""What a result locks on to, or a count reads."""

from typing import Annotated, Self

from pydantic import model_validator

from turnwright.autochess.battle.scopes import SCOPES
from turnwright.core.text import Text
from turnwright.packs.autochess.basics import Shorthand, one_of
from turnwright.packs.keys import Choice, key
from turnwright.packs.model import Id

_SCOPES = {
    "first_attack": Choice(
        Text("First attack", "第一个攻击"),
        Text("The first attack in the active list.", "主动列表里的第一个攻击。"),
    ),
    "strictly_first": Choice(
        Text("Strictly first", "严格第一条"),
        Text("The top of the active list, whatever it is.", "主动列表的第一条，不论是什么。"),
    ),
    "active_attacks": Choice(
        Text("Active attacks", "主动攻击"),
        Text("Every attack in the active list.", "主动列表里的所有攻击。"),
    ),
    "all_attacks": Choice(
        Text("All attacks", "所有攻击"),
        Text("Every attack in both lists.", "两个列表里的所有攻击。"),
    ),
    "this_behavior": Choice(
        Text("This behavior", "本行为"), Text("The entry whose step this is.", "这一步所在的条目。")
    ),
    "piece": Choice(
        Text("Piece", "棋子"),
        Text(
            "The piece's `max_hp`, `speed`, `action_points` or `combo`.",
            "棋子的 `max_hp`、`speed`、`action_points` 或 `combo`。",
        ),
    ),
}


class ScopeModel(Shorthand):
    about = Text(
        "What a result locks on to. Give exactly one key.",
        "结果锁定的对象。必须且只能写一个键。",
    )

    name: Annotated[str, one_of(scope for scope in SCOPES if scope != "family")] | None = key(
        None,
        label=Text("Name", "名称"),
        help=Text("A scope by its name.", "按名称指定的作用域。"),
        choices=_SCOPES,
        short=True,
    )
    family: Id | None = key(
        None,
        label=Text("Family", "系列"),
        help=Text("Every entry of this family, in both lists.", "两个列表里这个系列的所有条目。"),
        names="families",
    )

    @model_validator(mode="after")
    def _is_one_scope(self) -> Self:
        self.require_one("name", "family")
        return self
