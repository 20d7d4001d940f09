"""Builds one checked recipe."""

from turnwright.autochess.battle.recipe import (
    NO_SLOT,
    PICKS,
    Limit,
    Preference,
    Recipe,
    TargetRule,
    Watch,
)
from turnwright.autochess.battle.sides import SIDES
from turnwright.autochess.battle.triggers import ACTION, TRIGGERS
from turnwright.core.text import Text
from turnwright.packs.autochess.binder import Binder
from turnwright.packs.autochess.models import RecipeModel
from turnwright.packs.autochess.models.targeting import TargetModel, WatchModel
from turnwright.packs.autochess.recipe_checks import check_recipe
from turnwright.packs.autochess.references import TERM, exists


def build_recipe(binder: Binder) -> Recipe:
    model, path = binder.model, binder.path
    faults_before = len(binder.checker.faults)
    for term in model.terms:
        exists(binder.checker, (*path, "terms", term), TERM, term, binder.names.terms)
    triggers = _triggers(model)
    check_recipe(binder, triggers)
    recipe = Recipe(
        id=binder.recipe_id,
        look=model.look(binder.recipe_id),
        kind=model.kind,
        family=model.family or "",
        tags=tuple(model.tags),
        terms=tuple(model.terms),
        values=tuple(model.terms.values()),
        triggers=triggers,
        watch=_watch(binder, model.watch or WatchModel()),
        conditions=binder.conditions(model.if_, (*path, "if")),
        target=_target(binder, model.target or TargetModel()),
        steps=tuple(s.build(binder, (*path, "steps", n)) for n, s in enumerate(model.steps)),
        limit=_limit(binder),
        lasts_slot=binder.slot(model.lasts, (*path, "lasts")),
        buff_type=model.type or "",
        stacks=model.stacks,
        prefers=_preference(binder),
        is_attack="attack" in model.tags,
        is_buff=model.kind == "buff",
        in_active_list=model.in_active_list(),
    )
    # After another fault, an unread term is most likely only its echo.
    if len(binder.checker.faults) == faults_before:
        for term in sorted(binder.unread_terms):
            binder.fault(
                (*path, "terms", term),
                Text(f"nothing reads the term `{term}`", f"词条 `{term}` 没有被用到"),
                Text("Use it in a step, or remove it", "请在步骤里使用它，或删掉它"),
            )
    return recipe


def _triggers(model: RecipeModel) -> int:
    if model.in_active_list() or not model.steps:
        return 0
    return sum(TRIGGERS[name] for name in set(model.when)) or ACTION


def _watch(binder: Binder, model: WatchModel) -> Watch:
    path = (*binder.path, "watch")
    return Watch(
        who=SIDES[model.who],
        where=binder.conditions(model.where, (*path, "where")),
        within_slot=binder.slot(model.within, (*path, "within")),
        tag=model.tag or "",
        family=binder.family(model.family, (*path, "family")),
    )


def _target(binder: Binder, model: TargetModel) -> TargetRule:
    aims_out = model.side != "self"
    draws = aims_out and model.pick == "random"
    return TargetRule(
        side=SIDES[model.side],
        pick=PICKS[model.pick],
        where=binder.conditions(model.where, (*binder.path, "target", "where")),
        range_slot=binder.slot_if_present("range") if aims_out else NO_SLOT,
        count_slot=binder.slot_if_present("targets") if draws else NO_SLOT,
    )


def _limit(binder: Binder) -> Limit:
    return Limit(
        uses_slot=binder.slot_if_present("uses"),
        refills_each_round=binder.model.uses_per == "round",
        vanishes=binder.model.vanishes,
        cooldown_slot=binder.slot_if_present("cooldown"),
        once_each=binder.model.once_each,
    )


def _preference(binder: Binder) -> Preference | None:
    model = binder.model.prefers
    if model is None:
        return None
    where = binder.conditions(model.where, (*binder.path, "prefers", "where"))
    return Preference(model.side == "giver", where)
