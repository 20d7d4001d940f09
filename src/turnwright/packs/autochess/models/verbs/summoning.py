"""The verb that brings new pieces."""

from typing import TYPE_CHECKING, Annotated, Self

from pydantic import BeforeValidator, model_validator

from turnwright.autochess.battle.catalog import ATTRIBUTES
from turnwright.autochess.battle.verbs import summoning
from turnwright.autochess.battle.verbs.base import Verb
from turnwright.autochess.text.names import ATTRIBUTE_NAMES
from turnwright.core.text import Text
from turnwright.packs.autochess.basics import MAX_PARTS, as_list
from turnwright.packs.autochess.models.amounts import AmountModel
from turnwright.packs.autochess.models.verbs.piece_choice import AnyPieceArgs
from turnwright.packs.autochess.references import BEHAVIOR, TERM, exists
from turnwright.packs.faults import KeyPath
from turnwright.packs.keys import Choice, key
from turnwright.packs.model import Id

if TYPE_CHECKING:
    from turnwright.packs.autochess.binder import Binder


class SummonArgs(AnyPieceArgs):
    verb = "summon"
    label = Text("Summon", "召唤")
    about = Text(
        "Brings allies onto the free cells nearest to the piece. They act from the next round. "
        "A `copy` is as its original entered the battle: with its stars, cards and growth.",
        "在棋子附近的空格召唤友方，它们从下一轮开始行动。"
        "`copy` 得到的是原棋子进入战斗时的样子，带有其星级、卡牌和成长。",
    )

    count: AmountModel | None = key(
        None,
        label=Text("Count", "计数"),
        help=Text("How many. Without it, 1.", "数量。不写则为 1。"),
    )
    hp: AmountModel | None = key(
        None,
        label=Text("Hp", "生命"),
        help=Text(
            "The hp of each, and its `max_hp` too unless `with` gives that. Without it, the "
            "piece's own.",
            "每个召唤物的生命；`with` 里没有 `max_hp` 时，也是它的生命上限。不写则用棋子自己的。",
        ),
    )
    with_: dict[Id, AmountModel] = key(
        {},
        label=Text("With numbers", "指定数值"),
        help=Text(
            "Amounts for its attributes, or for a term in each of its entries that has it.",
            "指定它的属性，或它每个带有该词条的条目里的词条数值。",
        ),
        names="terms",
        choices={word: Choice(name) for word, name in ATTRIBUTE_NAMES.items()},
        alias="with",
    )
    without: Annotated[list[Id], BeforeValidator(as_list)] = key(
        [],
        label=Text("Without", "去掉"),
        help=Text(
            "Recipes that it comes without, such as the one that brought it back.",
            "它不带的配方，例如让它复活的那一个。",
        ),
        names="behaviors",
        max_length=MAX_PARTS,
    )
    for_enemy: bool = key(
        False,
        label=Text("For the enemy", "归敌方"),
        help=Text("It joins the other side.", "召唤物加入对方。"),
    )

    @model_validator(mode="after")
    def _is_one_piece(self) -> Self:
        self.require_one("piece", "copy_", "any_")
        return self

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        choice, names, numbers = self.choice(binder, path), binder.names, {}
        for name, amount in self.with_.items():
            exists(binder.checker, (*path, "with", name), TERM, name, [*ATTRIBUTES, *names.terms])
            numbers[name] = binder.amount(amount, (*path, "with", name))
        for index, recipe in enumerate(self.without):
            exists(binder.checker, (*path, "without", index), BEHAVIOR, recipe, names.behaviors)
        hp = binder.amount_if_given(self.hp, (*path, "hp"))
        count = binder.amount_if_given(self.count, (*path, "count"))
        return summoning.Summon(choice, count, hp, numbers, tuple(self.without), self.for_enemy)


VERBS = (SummonArgs,)
