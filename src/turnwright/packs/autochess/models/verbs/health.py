"""Verbs that change hp and shields."""

from typing import TYPE_CHECKING

from turnwright.autochess.battle.verbs import health
from turnwright.autochess.battle.verbs.base import Verb
from turnwright.core.text import Text
from turnwright.packs.autochess.models.amounts import AmountModel
from turnwright.packs.autochess.models.verbs.base import Args
from turnwright.packs.faults import KeyPath
from turnwright.packs.keys import key

if TYPE_CHECKING:
    from turnwright.packs.autochess.binder import Binder


class AmountArgs(AmountModel, Args):
    pass


class DamageArgs(AmountArgs):
    verb = "damage"
    label = Text("Damage", "伤害")
    about = Text(
        "Takes an amount from the piece's shield, and then from its hp.",
        "造成伤害，先扣护盾，再扣生命。",
    )
    in_window = False  # It can empty a cell.

    pierces: bool = key(
        False, label=Text("Pierces", "无视护盾"), help=Text("It ignores shields.", "无视护盾。")
    )

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        return health.Damage(binder.amount(self, path), self.pierces)


class HealArgs(AmountArgs):
    verb = "heal"
    label = Text("Heal", "治疗")
    about = Text(
        "Restores hp, up to `max_hp`. A felled piece gains none.",
        "回复生命，不超过上限。对已倒下的棋子无效。",
    )
    in_window = True

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        return health.Heal(binder.amount(self, path))


class ShieldArgs(AmountArgs):
    verb = "shield"
    label = Text("Shield", "护盾")
    about = Text(
        "Adds to the piece's shield, which lasts until it is used up.",
        "增加护盾，护盾保留到耗尽为止。",
    )
    in_window = True

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        return health.Shield(binder.amount(self, path))


VERBS = (DamageArgs, HealArgs, ShieldArgs)
