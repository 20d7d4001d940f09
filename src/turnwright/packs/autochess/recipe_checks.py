"""Refuses recipes whose parts do not fit together, since they would silently do nothing."""

from turnwright.autochess.battle.triggers import SETTLED
from turnwright.core.text import Text
from turnwright.packs.autochess.binder import AN_EVENT, Binder
from turnwright.packs.autochess.place_checks import check_places

_NO_CONSUMABLE = Text("a recipe that is no consumable", "不是消耗品的配方")


def check_recipe(binder: Binder) -> None:
    _check_kind(binder)
    _check_consumable(binder)
    _check_triggers(binder)
    _check_target(binder)
    check_places(binder)
    model = binder.model
    if "uses" not in model.terms:
        reason = Text("the term `uses`", "词条 `uses`")
        binder.refuse_keys(["vanishes"] if model.once_each else ["uses_per", "vanishes"], reason)


def _check_kind(binder: Binder) -> None:
    model = binder.model
    if model.kind != "buff":
        binder.refuse_keys(["type", "stacks", "prefers"], Text("`kind: buff`", "`kind: buff`"))
    elif model.type is None:
        cause = Text("a Buff needs a `type`", "Buff 必须写 `type`")
        binder.fault(
            binder.path, cause, Text("Use boon, bane or control", "可选：boon、bane、control")
        )
    elif model.type == "control":
        binder.refuse_keys(["prefers"], Text("a boon or a bane", "boon 或 bane"))
    if model.kind == "buff":
        binder.refuse_keys(["tier"], Text("an active or a passive", "主动或被动行为"))
    if not model.steps and (model.kind != "buff" or model.in_active_list() or model.when):
        binder.fault(binder.path, Text("the recipe has no `steps`", "配方没有 `steps`"))


def _check_consumable(binder: Binder) -> None:
    model = binder.model
    if not model.is_consumable():
        return
    if model.kind != "passive":
        binder.needs(
            (*binder.path, "tags"), "consumable", Text("`kind: passive`", "`kind: passive`")
        )
    binder.refuse_keys(["when", "watch", "uses_per"], _NO_CONSUMABLE)
    if "uses" in model.terms:
        binder.needs((*binder.path, "terms", "uses"), "uses", _NO_CONSUMABLE)


def _check_triggers(binder: Binder) -> None:
    model, at_watch = binder.model, (*binder.path, "watch")
    if model.in_active_list():
        binder.refuse_keys(["when"], Text("an entry of the passive list", "被动列表里的行为"))
    if not binder.has_subject():
        binder.refuse_keys(["watch"], AN_EVENT)
    elif model.watch is not None:
        if model.watch.when and not binder.triggers & SETTLED:
            binder.needs(
                (*at_watch, "when"), "watch.when", Text("`when: settled`", "`when: settled`")
            )
        if model.watch.area and model.watch.who == "self":
            binder.needs(
                (*at_watch, "area"),
                "area",
                Text("a `who` other than self", "`who` 不是 self 的关注"),
            )


def _check_target(binder: Binder) -> None:
    target, path = binder.model.target, (*binder.path, "target")
    if target is None:
        return
    if target.side in ("subject", "other") and not binder.has_subject():
        cause = Text("this target needs {needed}", "这个目标只能用于：{needed}")
        binder.fault(path, cause.fill(needed=AN_EVENT))
    if target.side in ("offers", "stock"):
        binder.between_battles(target.side, path)
    if target.side in ("self", "offers", "stock"):
        needed = Text("a `side` that chooses others on the board", "从棋盘上选择其他棋子的 `side`")
        for key in target.given("area", "fallen"):
            binder.needs((*path, key), key, needed)
