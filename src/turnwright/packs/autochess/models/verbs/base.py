"""What the arguments of every verb have."""

from typing import TYPE_CHECKING, ClassVar, Literal, Self

from pydantic import model_validator

from turnwright.autochess.battle.verbs.base import Verb
from turnwright.core.text import Text
from turnwright.packs.autochess.basics import Shorthand, Term
from turnwright.packs.autochess.models.amounts import AmountModel
from turnwright.packs.autochess.models.questions import Conditions, CrowdModel
from turnwright.packs.faults import KeyPath
from turnwright.packs.keys import Choice, key

if TYPE_CHECKING:
    from turnwright.packs.autochess.binder import Binder


class SplashModel(CrowdModel):
    about = Text(
        "The crowd that a step acts on. The piece at its centre is left out.",
        "一个步骤所作用的群体，不包括中心的棋子。",
    )

    around: Literal["target", "self"] = key(
        "target",
        label=Text("Around", "中心"),
        help=Text(
            "Its centre: the `target`, or the holder (`self`).",
            "中心是目标（`target`）还是持有者（`self`）。",
        ),
        choices={
            "target": Choice(Text("Target", "目标")),
            "self": Choice(Text("Self", "自己")),
        },
    )


class Args(Shorthand):
    """A verb's subclass has its `verb`, `label` and `about`, and is in its file's `VERBS`."""

    verb: ClassVar[str]
    label: ClassVar[Text]
    in_window: ClassVar[bool] = False  # Whether it changes only values.
    in_battle: ClassVar[bool] = True
    in_shop: ClassVar[bool] = False

    about = Text("Every verb also takes the keys below.", "所有动词都还可以使用下面的键。")

    to: Literal["target", "self"] | None = key(
        None,
        label=Text("To", "作用于"),
        help=Text(
            "Acts on each `target`, as by default, or once on the holder (`self`). Not with "
            "`each`.",
            "作用于每个目标（`target`，默认），或只作用于持有者一次（`self`）。"
            "不能与 `each` 同用。",
        ),
        choices={
            "target": Choice(Text("Target", "目标")),
            "self": Choice(Text("Self", "自己")),
        },
    )
    each: SplashModel | None = key(
        None,
        label=Text("Each", "群体"),
        help=Text("Acts on each piece of a crowd instead.", "改为作用于一个群体里的每枚棋子。"),
    )
    if_self: Conditions = key(
        [],
        label=Text("Only if the holder", "自身条件"),
        help=Text(
            "What must all be true of the holder, or the step is skipped.",
            "持有者须全部满足的条件，否则跳过这一步。",
        ),
    )
    if_target: Conditions = key(
        [],
        label=Text("Only if the target", "目标条件"),
        help=Text(
            "What must all be true of a target, or it is skipped.",
            "目标须全部满足的条件，否则跳过这个目标。",
        ),
    )
    chance: Term | None = key(
        None,
        label=Text("Chance", "几率"),
        help=Text(
            "The step happens so many times in 100. It is rolled for each target, and for "
            "each repeat.",
            "这一步发生的几率，按百分比计。每个目标、每次重复各判定一次。",
        ),
    )
    repeat: AmountModel | None = key(
        None,
        label=Text("Repeat", "重复"),
        help=Text(
            "How many times it runs on each target, up to 100. Without it, once.",
            "对每个目标执行几次，至多 100 次。不写则为一次。",
        ),
    )

    @model_validator(mode="after")
    def _has_one_recipient(self) -> Self:
        if self.given("to", "each"):
            self.require_one("to", "each")
        return self

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        raise NotImplementedError

    def names_recipient(self) -> bool:
        return bool(self.given("to", "each"))

    def needs_no_target(self) -> bool:
        return False

    def goes_to_holder(self) -> bool:
        return self.to == "self" or (self.each is not None and self.each.around == "self")
