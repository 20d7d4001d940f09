"""Refuses recipes whose parts do not fit together, since they would silently do nothing."""

from turnwright.autochess.battle.triggers import TIMED, WINDOW
from turnwright.core.text import Text
from turnwright.packs.autochess.binder import Binder
from turnwright.packs.autochess.models.step import WINDOW_VERBS


def check_recipe(binder: Binder, triggers: int) -> None:
    _check_kind(binder)
    _check_triggers(binder, triggers)
    _check_window(binder, triggers)
    model = binder.model
    if "uses" not in model.terms:
        reason = Text("the term `uses`", "词条 `uses`")
        _refuse_keys(binder, ["vanishes"] if model.once_each else ["uses_per", "vanishes"], reason)


def _refuse_keys(binder: Binder, keys: list[str], needed: Text) -> None:
    model = binder.model
    for key in keys:
        if getattr(model, key) != type(model).model_fields[key].default:
            cause = Text("`{key}` needs {needed}", "`{key}` 只能用于：{needed}")
            binder.fault((*binder.path, key), cause.fill(key=key, needed=needed))


def _check_kind(binder: Binder) -> None:
    model = binder.model
    if model.kind != "buff":
        _refuse_keys(binder, ["type", "stacks", "prefers"], Text("`kind: buff`", "`kind: buff`"))
    elif model.type is None:
        cause = Text("a Buff needs a `type`", "Buff 必须写 `type`")
        binder.fault(
            binder.path, cause, Text("Use boon, bane or control", "可选：boon、bane、control")
        )
    elif model.type == "control":
        _refuse_keys(binder, ["prefers"], Text("a boon or a bane", "boon 或 bane"))
    if not model.steps and (model.kind != "buff" or model.in_active_list() or model.when):
        binder.fault(binder.path, Text("the recipe has no `steps`", "配方没有 `steps`"))


def _check_triggers(binder: Binder, triggers: int) -> None:
    model = binder.model
    if model.in_active_list():
        _refuse_keys(binder, ["when"], Text("an entry of the passive list", "被动列表里的行为"))
    if triggers & ~TIMED:
        return
    needed = Text("a reaction or a window trigger in `when`", "`when` 为反应或窗口时机的配方")
    _refuse_keys(binder, ["watch"], needed)
    if model.target is not None and model.target.side in ("subject", "other"):
        cause = Text("this target needs {needed}", "这个目标只能用于：{needed}")
        binder.fault((*binder.path, "target"), cause.fill(needed=needed))


def _check_window(binder: Binder, triggers: int) -> None:
    for index, step in enumerate(binder.model.steps):
        path, verb = (*binder.path, "steps", index), step.args().verb
        if triggers & WINDOW and verb not in WINDOW_VERBS:
            allowed = ", ".join(WINDOW_VERBS)
            binder.fault(
                path,
                Text(
                    f"`{verb}` is structural: the pre-execution window may change only values",
                    f"`{verb}` 会改变结构，而执行前窗口只能改数值",
                ),
                Text(
                    f"Use one of {allowed}, or a reaction such as `when: used`",
                    f"请改用 {allowed}，或改成 `when: used` 这样的反应",
                ),
            )
        elif verb == "adjust" and (triggers & ~WINDOW or not triggers):
            binder.fault(
                path,
                Text(
                    "`adjust` works only in the pre-execution window", "`adjust` 只能用在执行前窗口"
                ),
                Text(
                    "Set `when` to before_use or targeted",
                    "请把 `when` 设为 before_use 或 targeted",
                ),
            )
