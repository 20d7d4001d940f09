"""What the battle's order makes certain at each moment when a recipe is tried."""

from dataclasses import dataclass, field

from turnwright.autochess.battle.recipe import Recipe, Watch
from turnwright.autochess.battle.triggers import (
    BETWEEN_BATTLES,
    TIMED,
    TRIGGERS,
    WINDOW,
    WITHOUT_SUBJECT,
    trigger_names,
)
from turnwright.packs.autochess.warnings.facts import FELLED, NONE, SOME, STANDING, Facts
from turnwright.packs.autochess.warnings.survey import Survey, any_unknown, verbs_of


@dataclass(frozen=True)
class Moment:
    """`everyone` holds for any piece. `subject` holds when the event is announced."""

    name: str
    everyone: Facts
    holder: Facts = field(default_factory=dict)
    subject: Facts = field(default_factory=dict)
    causes: tuple[str, ...] = ()  # the verbs that announce it
    between_rounds: bool = False
    is_known: bool = True


_PLAIN: Facts = {"event_amount": NONE}
_COUNTED: Facts = {"event_amount": SOME}
_IN_ROUND: Facts = {**_PLAIN, "round": SOME}
_ACTING: Facts = {**STANDING, "actions_taken": SOME}
_DAMAGE = ("damage",)

_ACTIVE = Moment("", _IN_ROUND, _ACTING)
_ANY_TIME = Moment("", _PLAIN)
_MOMENTS = [
    Moment(
        "battle_start",
        {**_PLAIN, "round": NONE, "actions_taken": NONE},
        {**STANDING, "summoned": NONE},
        between_rounds=True,
    ),
    Moment("round_start", {**_IN_ROUND, "actions_taken": NONE}, STANDING),
    Moment("first_action", _IN_ROUND, {**STANDING, "actions_taken": (1, 1)}),
    Moment("action", _IN_ROUND, _ACTING),
    Moment("round_end", _IN_ROUND, between_rounds=True),
    Moment("before_use", _PLAIN),
    Moment("targeted", _PLAIN),
    Moment("before_hit", _COUNTED, causes=_DAMAGE),
    Moment("before_damage", _COUNTED, causes=_DAMAGE),
    Moment("used", {}),
    Moment("hit", _COUNTED, causes=_DAMAGE),
    Moment("damaged", _COUNTED, causes=_DAMAGE),
    Moment("healed", _COUNTED, subject=STANDING, causes=("heal",)),
    Moment("shield_broken", _COUNTED, subject={"shield": NONE}, causes=_DAMAGE),
    Moment(
        "moved",
        _COUNTED,
        subject={"cells_moved": SOME},
        causes=("move", "leap", "push", "pull", "swap"),
    ),
    Moment("buffed", _PLAIN),
    Moment("summoned", _PLAIN, subject={**STANDING, "summoned": SOME}, causes=("summon",)),
    Moment("killed", _PLAIN, causes=_DAMAGE),
    Moment("died", _PLAIN, subject=FELLED, causes=_DAMAGE),
    Moment("settled", {}),
    *[Moment(name, {}) for name in trigger_names(BETWEEN_BATTLES)],
]
_BY_NAME = {moment.name: moment for moment in _MOMENTS}
# Their subject may have died earlier, and so share its cell with the holder.
MAY_BE_POSTHUMOUS = ("before_use", "targeted", "before_hit", "used", "hit", "killed", "settled")
_ABOUT_USES = ("before_use", "targeted", "used")


def moments_of(survey: Survey, recipe: Recipe) -> list[Moment]:
    if recipe.in_active_list:
        return [_ACTIVE]
    if survey.is_triggered(recipe):
        return [_ANY_TIME, *_moments(recipe.triggers & ~TIMED)]
    return _moments(recipe.triggers)


def _moments(triggers: int) -> list[Moment]:
    names = trigger_names(triggers)
    return [_BY_NAME.get(name) or Moment(name, {}, is_known=False) for name in names]


def is_event(moment: Moment) -> bool:
    return TRIGGERS.get(moment.name, 0) & ~WITHOUT_SUBJECT != 0


def is_seen(watch: Watch, moment: Moment, recipes: list[Recipe]) -> bool:
    """Whether one of the recipes has the watched family and tag, and can cause the event."""
    return any(
        _can_cause(recipe, moment)
        for recipe in recipes
        if watch.family in ("", recipe.family) and watch.tag in ("", *recipe.tags)
    )


def _can_cause(recipe: Recipe, moment: Moment) -> bool:
    verbs = verbs_of([recipe])
    if any_unknown(verbs):
        return True
    if moment.causes:
        return any(verb.name in moment.causes for verb in verbs)
    if moment.name == "buffed":
        return recipe.is_buff
    if moment.name not in _ABOUT_USES:
        return True
    noticed = recipe.is_attack or (recipe.in_active_list and not recipe.is_buff)
    return noticed and (moment.name == "used" or recipe.triggers & WINDOW == 0)
