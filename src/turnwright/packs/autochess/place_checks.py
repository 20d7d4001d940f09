"""Refuses steps and keys that cannot work at their recipe's moment: in a window, or in the shop."""

from collections.abc import Iterator, Sequence

from turnwright.autochess.battle.triggers import DAMAGE_WINDOW, WINDOW
from turnwright.core.text import Text
from turnwright.packs.autochess.binder import BETWEEN, Binder
from turnwright.packs.autochess.models.step import SHOP_STEPS, WINDOW_VERBS, StepModel
from turnwright.packs.autochess.models.verbs.base import Args
from turnwright.packs.autochess.models.verbs.groups import GroupArgs
from turnwright.packs.autochess.models.verbs.values import AdjustArgs
from turnwright.packs.faults import KeyPath

_IN_BATTLE = Text("a recipe that settles only in battle", "只在战斗中结算的配方")


def check_places(binder: Binder) -> None:
    for path, args in _steps(binder.model.steps, binder.path):
        _check_window(binder, path, args)
        _check_shop(binder, path, args)
    model, target = binder.model, binder.model.target
    if not binder.in_shop:
        if model.uses_per in ("day", "run"):
            binder.needs((*binder.path, "uses_per"), f"uses_per: {model.uses_per}", BETWEEN)
        return
    binder.refuse_keys(["vanishes", "once_each", "lasts", "prefers"], _IN_BATTLE)
    if model.uses_per == "round":
        binder.needs((*binder.path, "uses_per"), "uses_per: round", _IN_BATTLE)
    if "cooldown" in model.terms:
        binder.needs((*binder.path, "terms", "cooldown"), "cooldown", _IN_BATTLE)
    if target is not None and (target.side == "enemies" or target.fallen):
        binder.fault(
            (*binder.path, "target"),
            Text(
                "between battles there are no enemies, and no fallen",
                "战斗之间没有敌人，也没有阵亡者",
            ),
            Text(
                "Give it a `side` such as self, allies, subject or offers",
                "请写上 `side`，例如 self、allies、subject 或 offers",
            ),
        )


def _steps(steps: Sequence[StepModel], path: KeyPath) -> Iterator[tuple[KeyPath, Args]]:
    for index, step in enumerate(steps):
        args = step.args()
        yield (*path, "steps", index), args
        if isinstance(args, GroupArgs):
            yield from _steps(args.steps, (*path, "steps", index, args.verb))


def _check_window(binder: Binder, path: KeyPath, args: Args) -> None:
    triggers = binder.triggers
    if triggers & WINDOW and not args.in_window:
        allowed = ", ".join(WINDOW_VERBS)
        binder.fault(
            path,
            Text(
                f"`{args.verb}` is structural: the pre-execution window may change only values",
                f"`{args.verb}` 会改变结构，而执行前窗口只能改数值",
            ),
            Text(
                f"Use one of {allowed}, or a reaction such as `when: used`",
                f"请改用 {allowed}，或改成 `when: used` 这样的反应",
            ),
        )
    elif isinstance(args, AdjustArgs) and (triggers & ~WINDOW or not triggers):
        binder.fault(
            path,
            Text("`adjust` works only in the pre-execution window", "`adjust` 只能用在执行前窗口"),
            Text(
                "Set `when` to before_use, targeted, before_hit or before_damage",
                "请把 `when` 设为 before_use、targeted、before_hit 或 before_damage",
            ),
        )
    elif isinstance(args, AdjustArgs) and triggers & DAMAGE_WINDOW and args.field != "damage":
        cause = Text(
            "as a damage lands, only that `damage` can change", "伤害落下时只能修改 `damage`"
        )
        binder.fault((*path, "adjust", "field"), cause)


def _check_shop(binder: Binder, path: KeyPath, args: Args) -> None:
    if binder.in_battle and not args.in_battle:
        binder.needs(path, args.verb, BETWEEN)
    if binder.in_shop and not args.in_shop and not isinstance(args, AdjustArgs):
        allowed = ", ".join(SHOP_STEPS)
        binder.fault(
            path,
            Text(
                f"`{args.verb}` does nothing between battles", f"`{args.verb}` 在战斗之间没有作用"
            ),
            Text(
                f"Use one of {allowed}, or do it at `battle_start`",
                f"请改用 {allowed}，或改在 `battle_start` 时执行",
            ),
        )
