"""A recipe as it is written."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from turnwright.autochess.battle.triggers import TRIGGERS
from turnwright.autochess.text.grammar import listed
from turnwright.core.text import Text
from turnwright.packs.autochess.basics import MAX_PARTS, Term, Value, as_list, one_of
from turnwright.packs.autochess.models.choices import TAG_CHOICES, TRIGGER_CHOICES, Tag
from turnwright.packs.autochess.models.named import Named
from turnwright.packs.autochess.models.pieces import MAX_TIER
from turnwright.packs.autochess.models.questions import Conditions
from turnwright.packs.autochess.models.step import WINDOW_VERBS, StepModel
from turnwright.packs.autochess.models.targeting import PreferenceModel, TargetModel, WatchModel
from turnwright.packs.autochess.models.terms import TERM_HELP
from turnwright.packs.keys import Choice, key
from turnwright.packs.model import Id, Whole


class RecipeModel(Named):
    plural = Text("Recipes", "配方")
    about = Text(
        "A recipe: when a behavior runs, whom it aims at, and what it does.",
        "配方：一个行为何时发动、以谁为目标、做些什么。",
    )

    kind: Literal["active", "passive", "buff"] = key(
        label=Text("Kind", "类别"),
        help=Text(
            "An `active` takes an action. A `passive` settles by itself. A `buff` is given to a "
            "piece by another recipe.",
            "`active` 占用一次行动；`passive` 自行结算；`buff` 由别的配方施加给棋子。",
        ),
        choices={
            "active": Choice(Text("Active", "主动")),
            "passive": Choice(Text("Passive", "被动")),
            "buff": Choice(Text("Buff", "Buff")),
        },
    )
    tags: Annotated[list[Tag], BeforeValidator(as_list)] = key(
        [],
        label=Text("Tags", "标签"),
        help=Text(
            "`attack` makes it an attack. Dealing damage does not. `consumable` makes a passive a "
            "card that settles on the piece that it is given to, and is then gone.",
            "写上 `attack` 才算攻击，仅仅造成伤害不算。被动写上 `consumable` 就成为消耗品："
            "交给棋子时在它身上结算，随即消失。",
        ),
        choices=TAG_CHOICES,
    )
    tier: Annotated[Whole, Field(ge=1, le=MAX_TIER)] | None = key(
        None,
        label=Text("Tier", "等阶"),
        help=Text(
            "The shop sells it as a card of this tier. Without it, the tier is that of the "
            "cheapest piece that has it, and with no such piece it is not sold.",
            "商店把它作为这一阶的卡牌出售。不写则按拥有它的最便宜的棋子定阶；没有棋子拥有"
            "它就不出售。",
        ),
    )
    family: Id | None = key(
        None,
        label=Text("Family", "系列"),
        help=Text("The family that it belongs to.", "所属的系列。"),
        names="families",
    )
    when: Annotated[list[Annotated[str, one_of(TRIGGERS)]], BeforeValidator(as_list)] = key(
        [],
        label=Text("When", "时机"),
        help=Text(
            "When a passive, a boon or a bane settles. Without it, `action`.",
            "被动、增益或减益的结算时机。不写则为 `action`。",
        ),
        choices=TRIGGER_CHOICES,
    )
    watch: WatchModel | None = key(
        None,
        label=Text("Watch", "关注"),
        help=Text(
            "Whose events it answers. Needs a window or a reaction in `when`.",
            "响应谁的事件。`when` 里须有窗口或反应时机。",
        ),
    )
    if_: Conditions = key(
        [],
        label=Text("Only if", "条件"),
        help=Text("What must all be true of the holder.", "持有者必须全部满足的条件。"),
        alias="if",
    )
    target: TargetModel | None = key(
        None,
        label=Text("Target", "目标"),
        help=Text(
            "Whom it aims at. Without it, one random enemy; but the holder between battles, as a "
            "damage lands, or if no step needs a target.",
            "以谁为目标。不写则随机选一个敌人；在战斗之间、伤害落下时，"
            "或没有步骤需要目标时，则是持有者。",
        ),
    )
    terms: dict[Id, Value] = key(
        {},
        label=Text("Terms", "词条"),
        help=Text(
            "Its numbers. A term that nothing reads is refused.",
            "它的数值。没有被用到的词条会被拒绝。",
        ),
        names="terms",
        shipped=TERM_HELP,
    )
    steps: list[StepModel] = key(
        [],
        label=Text("Steps", "步骤"),
        help=Text(
            "What it does, in order. Only a boon or a bane with no `when` may have none. "
            "In a window, the verbs are {verbs}.",
            "依次执行的步骤。只有不写 `when` 的增益或减益可以没有步骤。窗口里只能用 {verbs}。",
        ).fill(
            verbs=listed([Text(f"`{v}`", f"`{v}`") for v in WINDOW_VERBS], Text(" and ", " 和 "))
        ),
        max_length=MAX_PARTS,
    )
    uses_per: Literal["battle", "round", "day", "run"] = key(
        "battle",
        label=Text("Uses per", "次数重置"),
        help=Text(
            "Whether the term `uses` counts for the `battle` or for each `round`. Between battles "
            "it counts for each `day`, or for the whole `run`.",
            "词条 `uses` 按整场战斗（`battle`）还是按每轮（`round`）计算。"
            "战斗之间按每天（`day`）计算，或按本局（`run`）计算。",
        ),
        choices={
            "battle": Choice(Text("Battle", "整场战斗")),
            "round": Choice(Text("Round", "轮次")),
            "day": Choice(Text("Day", "每天")),
            "run": Choice(Text("Run", "本局")),
        },
    )
    vanishes: bool = key(
        False,
        label=Text("Vanishes", "用尽后消失"),
        help=Text("It leaves its list when its `uses` are spent.", "`uses` 用尽后离开列表。"),
    )
    once_each: bool = key(
        False,
        label=Text("Once each", "每个目标一次"),
        help=Text("It takes each piece as a target only once.", "每枚棋子只会被它选中一次。"),
    )
    lasts: Term | None = key(
        None,
        label=Text("Lasts", "持续"),
        help=Text(
            "The rounds for which the entry itself stays in its list.", "这个条目留在列表里的轮数。"
        ),
    )
    type: Literal["boon", "bane", "control"] | None = key(
        None,
        label=Text("Type", "类型"),
        help=Text(
            "A Buff needs one. A `boon` or a `bane` joins the passive list. A `control` goes to "
            "the front of the active list.",
            "Buff 必填。`boon` 和 `bane` 加入被动列表，`control` 放在主动列表最前。",
        ),
        choices={
            "boon": Choice(Text("Boon", "增益")),
            "bane": Choice(Text("Bane", "减益")),
            "control": Choice(Text("Control", "控制")),
        },
    )
    stacks: bool = key(
        False,
        label=Text("Stacks", "可叠加"),
        help=Text(
            "Each application of this Buff is an entry of its own. Otherwise it renews the old "
            "one.",
            "这个 Buff 每次施加都是独立的条目，否则只刷新已有的那个。",
        ),
    )
    prefers: PreferenceModel | None = key(
        None,
        label=Text("Prefers", "优先目标"),
        help=Text(
            "For a boon or a bane: the enemies that its holder picks first.",
            "用于增益或减益：持有者优先选择的敌人。",
        ),
    )

    def is_consumable(self) -> bool:
        return "consumable" in self.tags

    def in_active_list(self) -> bool:
        return self.kind == "active" or (self.kind == "buff" and self.type == "control")
