"""Faults in effects: ids that lead nowhere, and words that could never do anything."""

from collections.abc import Mapping, Sequence
from typing import Any

from turnwright.core.text import Text
from turnwright.forest.rules.effects.words import BY_COMMAND, TRIGGERS
from turnwright.forest.text.vocabulary import STATES
from turnwright.packs.document import Checker
from turnwright.packs.faults import KeyPath, choose_from
from turnwright.packs.forest import checks
from turnwright.packs.forest.effects import target_of
from turnwright.packs.forest.models import ItemModel
from turnwright.packs.forest.models.effects import EffectModel
from turnwright.packs.forest.models.steps import StepModel

_IN_A_FIGHT = ("hit", "cut", "hit_or_cut", "struck", "met", "fled")
_IN_A_ROOM = ("entered", "searched", "hid", "turn")
_BORNE = (*_IN_A_FIGHT, *_IN_A_ROOM, "died", "ended")
_BY_COMMAND = tuple(word for word, bits in TRIGGERS.items() if bits & BY_COMMAND)
WHENS = {
    "item": (*_BY_COMMAND, *_BORNE),
    "status": _BORNE,
    "room": (*_IN_A_ROOM, *_IN_A_FIGHT),
    "trap": ("sprung",),
    "event": ("began",),
}
_NO_TRIGGER = Text("`{when}` never happens to this", "这里不会发生 `{when}`")
_NO_STATE = Text("there is no state, status or item {id}", "没有情形、状态或物品 {id}")
_NOBODY = Text("there is no `{who}` here", "这里没有 `{who}` 所指的人")
_ONCE = Text("`once` is for a room's effects", "`once` 只用于房间的效果")
_NO_ACTOR = Text("nobody sets a timed event off", "定时事件没有触发者")
_NO_AREA = Text(
    "`within` does nothing for one person, or for a room's noise",
    "`within` 对单个对象或房间的噪音没有作用",
)
_NO_ROUNDS = Text("a person's noise has no `rounds`", "人发出的噪音没有 `rounds`")
_NO_CHARGES = Text("this item has no `charges` or `fuel`", "这件物品没有 `charges` 或 `fuel`")


def check_effects(
    checker: Checker,
    path: KeyPath,
    source: str,
    effects: Sequence[EffectModel],
    known: Mapping[str, Any],
) -> None:
    """`known` has the ids of each section."""
    for index, effect in enumerate(effects):
        at = (*path, "effects", index)
        if effect.when not in WHENS[source]:
            fix = choose_from(effect.when, WHENS[source])
            checker.fault((*at, "when"), _NO_TRIGGER.fill(when=effect.when), fix)
            continue
        if effect.once and source != "room":
            checker.fault((*at, "once"), _ONCE, Text("An item has `charges`", "物品请用 `charges`"))
        if source == "event" and (effect.only_if or effect.unless):
            checker.fault(at, _NO_ACTOR, Text("Put the condition on a step", "请把条件写在步骤上"))
        _check_conditions(checker, at, effect, known)
        for place, step in enumerate(effect.steps):
            _check_names(checker, (*at, "steps", place), step, known)
            _check_target(checker, (*at, "steps", place), source, effect, step)


def check_item_effects(checker: Checker, path: KeyPath, item: ItemModel) -> None:
    check_effects(checker, path, "item", item.effects, checker.document.data)
    whens = {effect.when for effect in item.effects} | ({"used"} if item.heals else set())
    worn = Text("this counts only on an item with a `slot`", "只有带 `slot` 的物品才能用这一项")
    idle = Text("the item has no effect that this could count for", "这件物品没有与此相关的效果")
    for name, is_faulty, cause in [
        ("traits", item.traits and not item.slot, worn),
        ("fuel", item.fuel and not item.slot, worn),
        (
            "fuel",
            item.fuel and item.charges,
            Text("an item has `fuel` or `charges`, not both", "`fuel` 与 `charges` 只能写一个"),
        ),
        ("charges", item.charges and not whens - {"ended"}, idle),
        ("range", item.range != 1 and "thrown" not in whens, idle),
        ("effects", "ended" in whens and not (item.fuel or item.charges), _NO_CHARGES),
    ]:
        if is_faulty:
            checker.fault((*path, name), cause)


def _check_conditions(
    checker: Checker, path: KeyPath, part: EffectModel | StepModel, known: Mapping[str, Any]
) -> None:
    words = [*STATES, *known.get("statuses", ()), *known.get("items", ())]
    for name, word in {"if": part.only_if, "unless": part.unless}.items():
        if word and words.count(word) > 1:
            cause = Text(f"`{word}` names more than one thing", f"`{word}` 指代不止一样东西")
            checker.fault((*path, name), cause, Text("Rename one", "请给其中一个改名"))
        elif word:
            checks.check_id(checker, (*path, name), _NO_STATE, word, words)


def _check_names(
    checker: Checker, path: KeyPath, step: StepModel, known: Mapping[str, Any]
) -> None:
    items = known.get("items", {})
    _check_conditions(checker, path, step, known)
    checks.check_item_keys(checker, (*path, "items"), step.items, items)
    if step.status:
        statuses = known.get("statuses", ())
        checks.check_id(checker, (*path, "status"), checks.STATUS, step.status, statuses)
    if step.trap:
        checks.check_id(checker, (*path, "trap"), checks.TRAP, step.trap, known.get("traps", ()))
    if step.item and checks.check_item_id(checker, (*path, "item"), step.item, items):
        entry = items[step.item]
        if isinstance(entry, dict) and not (entry.get("charges") or entry.get("fuel")):
            checker.fault((*path, "item"), _NO_CHARGES)


def _check_target(
    checker: Checker, path: KeyPath, source: str, effect: EffectModel, step: StepModel
) -> None:
    who, present = target_of(effect, step), ["everyone"]
    if source != "event":
        present += ["self", "others"]
    if source not in ("event", "room"):
        present.append("owner")
    if effect.when in (*_IN_A_FIGHT, "used_in_fight", "died"):
        present.append("other")
    if who and who not in present:
        checker.fault((*path, "who"), _NOBODY.fill(who=who), choose_from(who, present))
    elif step.do == "steal" and "owner" not in present:
        checker.fault((*path, "do"), _NOBODY.fill(who="owner"), Text("Use `take`", "请用 `take`"))
    alone = who in ("self", "other", "owner") or (step.do == "noise" and not who)
    if step.within and alone and step.do != "reveal":
        fix = Text("Write `who: everyone`, or remove it", "请写 `who: everyone`，或删去它")
        checker.fault((*path, "within"), _NO_AREA, fix)
    if step.rounds and who:
        checker.fault((*path, "rounds"), _NO_ROUNDS, Text("Remove `who`", "请删去 `who`"))
