"""Builds one checked recipe."""

from turnwright.autochess.battle.areas import ANYWHERE, AREAS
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
from turnwright.autochess.battle.triggers import DAMAGE_WINDOW, USE_WINDOW, mask_of
from turnwright.core.text import Text
from turnwright.packs.autochess.binder import Binder
from turnwright.packs.autochess.models.targeting import TargetModel, WatchModel
from turnwright.packs.autochess.questions import build_measure
from turnwright.packs.autochess.recipe_checks import check_recipe
from turnwright.packs.autochess.references import TERM, exists


def build_recipe(binder: Binder) -> Recipe:
    model, path = binder.model, binder.path
    faults_before = len(binder.checker.faults)
    for term in model.terms:
        exists(binder.checker, (*path, "terms", term), TERM, term, binder.names.terms)
    check_recipe(binder)
    recipe = Recipe(
        id=binder.recipe_id,
        look=model.look(binder.recipe_id),
        kind=model.kind,
        family=model.family or "",
        tags=tuple(model.tags),
        terms=tuple(model.terms),
        values=tuple(model.terms.values()),
        triggers=binder.triggers,
        watch=_watch(binder, model.watch or WatchModel()),
        conditions=binder.conditions(model.if_, (*path, "if")),
        target=_target(binder, model.target or _unstated_target(binder)),
        steps=tuple(s.build(binder, (*path, "steps", n)) for n, s in enumerate(model.steps)),
        limit=_limit(binder),
        lasts_slot=binder.slot(model.lasts, (*path, "lasts")),
        buff_type=model.type or "",
        stacks=model.stacks,
        prefers=_preference(binder),
        is_attack="attack" in model.tags,
        is_buff=model.kind == "buff",
        in_active_list=model.in_active_list(),
        is_consumable=model.is_consumable(),
        in_shop=binder.in_shop,
        tier=model.tier or 0,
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


def _unstated_target(binder: Binder) -> TargetModel:
    """Where there may be no enemy, or none is wanted, it is the holder."""
    model = binder.model
    needs_none = bool(model.steps) and all(step.args().needs_no_target() for step in model.steps)
    # The older windows have always drawn an enemy, and `range` has asked for one.
    needs_none = needs_none and not binder.triggers & USE_WINDOW and "range" not in model.terms
    alone = binder.in_shop or binder.triggers & DAMAGE_WINDOW or needs_none
    return TargetModel(side="self") if alone else TargetModel()


def _watch(binder: Binder, model: WatchModel) -> Watch:
    path = (*binder.path, "watch")
    return Watch(
        who=SIDES[model.who],
        where=binder.conditions(model.where, (*path, "where")),
        within_slot=binder.slot(model.within, (*path, "within")),
        tag=model.tag or "",
        family=binder.family(model.family, (*path, "family")),
        area=AREAS.get(model.area or "", ANYWHERE),
        answered=mask_of(model.when),
    )


def _target(binder: Binder, model: TargetModel) -> TargetRule:
    aims_out = model.side != "self"
    draws = aims_out and model.pick not in ("all", "lowest_hp", "highest_hp")
    path = (*binder.path, "target")
    return TargetRule(
        side=SIDES[model.side],
        pick=PICKS[model.pick],
        where=binder.conditions(model.where, (*path, "where")),
        range_slot=binder.slot_if_present("range") if aims_out else NO_SLOT,
        count_slot=binder.slot_if_present("targets") if draws else NO_SLOT,
        area=AREAS.get(model.area or "", ANYWHERE),
        fallen=model.fallen,
        by=None if model.by is None else build_measure(binder, model.by, (*path, "by")),
    )


def _limit(binder: Binder) -> Limit:
    return Limit(
        uses_slot=binder.slot_if_present("uses"),
        refills_each_round=binder.model.uses_per == "round",
        vanishes=binder.model.vanishes,
        cooldown_slot=binder.slot_if_present("cooldown"),
        once_each=binder.model.once_each,
        for_run=binder.model.uses_per == "run",
    )


def _preference(binder: Binder) -> Preference | None:
    model = binder.model.prefers
    if model is None:
        return None
    where = binder.conditions(model.where, (*binder.path, "prefers", "where"))
    return Preference(model.side == "giver", where)
