"""Pieces and relics as they are written."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from turnwright.autochess.battle.catalog import HOLDERS
from turnwright.autochess.battle.limits import MAX_ACTIONS, MAX_ENTRIES
from turnwright.core.text import Text
from turnwright.packs.autochess.basics import MAX_PARTS, Shorthand, Value, as_list, one_of
from turnwright.packs.autochess.models.named import Named
from turnwright.packs.keys import Choice, key
from turnwright.packs.model import Id, Model, Whole

MAX_TIER = 9

HitPoints = Annotated[Value, Field(ge=1)]
Actions = Annotated[Whole, Field(ge=0, le=MAX_ACTIONS)]

_HOLDERS = {
    "all": Choice(Text("All", "全部"), Text("Every piece.", "所有棋子。")),
    "front": Choice(
        Text("Front", "最前"),
        Text("Those in the column nearest to the enemy's side.", "最靠近敌方一列的棋子。"),
    ),
    "back": Choice(
        Text("Back", "最后"),
        Text("Those in the column farthest from the enemy's side.", "最远离敌方一列的棋子。"),
    ),
    "toughest": Choice(
        Text("Toughest", "生命最高者"),
        Text("Those with the highest `max_hp`.", "`max_hp` 最高的棋子。"),
    ),
    "fastest": Choice(
        Text("Fastest", "速度最快者"),
        Text("Those with the highest `speed`.", "`speed` 最高的棋子。"),
    ),
    "one": Choice(
        Text("One", "其中一枚"),
        Text("Only one, so that it acts once for the team.", "只给一枚棋子，这样全队只生效一次。"),
    ),
}


class EntryModel(Shorthand):
    about = Text("A recipe in a list.", "列表里的一个配方。")

    id: Id = key(
        label=Text("Id", "ID"), help=Text("The recipe.", "配方。"), names="behaviors", short=True
    )
    terms: dict[Id, Value] = key(
        {},
        label=Text("Terms", "词条"),
        help=Text(
            "Other numbers for the recipe's terms, in this entry alone.",
            "改写配方的词条数值，只对这个条目生效。",
        ),
        names="terms",
    )


Entries = Annotated[list[EntryModel], Field(max_length=MAX_ENTRIES)]


class PieceModel(Named):
    plural = Text("Pieces", "棋子")
    about = Text(
        "A piece. It has no attack of its own: all that it does is in its two lists.",
        "棋子。它没有攻击力，一切行为都写在两个列表里。",
    )

    tier: Annotated[Whole, Field(ge=0, le=MAX_TIER)] = key(
        1,
        label=Text("Tier", "等阶"),
        help=Text(
            "Sets its price and when the shop sells it. Only recipes bring one of tier 0.",
            "决定价格和何时在商店出现。0 阶只能由配方带来。",
        ),
    )
    traits: Annotated[list[Id], BeforeValidator(as_list)] = key(
        [],
        label=Text("Traits", "羁绊"),
        help=Text("The traits that it counts toward.", "它计入哪些羁绊。"),
        names="traits",
        max_length=MAX_PARTS,
    )
    max_hp: HitPoints = key(
        label=Text("Max hp", "生命上限"), help=Text("The hp that it starts with.", "初始生命。")
    )
    speed: Value = key(
        1,
        label=Text("Speed", "速度"),
        help=Text("The faster piece acts first.", "速度高的先行动。"),
    )
    action_points: Actions = key(
        1,
        label=Text("Action points", "行动点"),
        help=Text("Its actions in each round.", "每轮的行动次数。"),
    )
    combo: Actions = key(
        0,
        label=Text("Combo", "连击"),
        help=Text(
            "Further actions in each round, added to `action_points`.",
            "每轮额外的行动次数，与 `action_points` 相加。",
        ),
    )
    actives: Entries = key(
        [],
        label=Text("Active list", "主动列表"),
        help=Text(
            "Each action uses the first of these that is usable.",
            "每次行动使用其中第一个可用的条目。",
        ),
        names="behaviors",
        having={"kind": ["active"]},
    )
    passives: Entries = key(
        [],
        label=Text("Passive list", "被动列表"),
        help=Text("They settle from the top.", "从上到下结算。"),
        names="behaviors",
        having={"kind": ["passive"]},
    )


class Lender(Model):
    holders: Annotated[str, one_of(HOLDERS)] = key(
        "all",
        label=Text("Holders", "持有者"),
        help=Text("Who gets the entries. All who tie do.", "谁获得这些条目。并列者都获得。"),
        choices=_HOLDERS,
    )
    actives: Entries = key(
        [],
        label=Text("Active list", "主动列表"),
        help=Text("They go on top of each holder's active list.", "放在持有者主动列表的顶部。"),
        names="behaviors",
        having={"kind": ["active"]},
    )
    passives: Entries = key(
        [],
        label=Text("Passive list", "被动列表"),
        help=Text(
            "They go at the end of each holder's passive list.", "放在持有者被动列表的末尾。"
        ),
        names="behaviors",
        having={"kind": ["passive"]},
    )


class RelicModel(Lender, Named):
    plural = Text("Relics", "遗物")
    about = Text(
        "A relic lends entries to its team's pieces as a battle begins.",
        "遗物在战斗开始时把条目借给己方棋子。",
    )
