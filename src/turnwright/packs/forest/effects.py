"""Builds effects: fills in what a step leaves out, and spells out the keys that are shorthands."""

from collections.abc import Iterable, Sequence

from turnwright.forest.rules.effects.words import EVERYWHERE, TRAITS, TRIGGERS, Effect, Step
from turnwright.packs.forest.models.effects import EffectModel
from turnwright.packs.forest.models.steps import STEP_KEYS, StepModel

_ALL = 100  # the most charges that an item can have
_BLOWS = ("hit", "cut", "hit_or_cut")
_LASTING = ("hold", "noise", "light", "bar", "amplify", "muffle", "close", "shrink")
_FOR_THE_USER = ("reveal", "give", "refill")


def build_effects(
    source: str,
    source_id: str,
    models: Sequence[EffectModel],
    shorthand: tuple[str, Sequence[Step]] = ("", ()),
) -> tuple[Effect, ...]:
    """`shorthand` is the trigger and the steps that the source's plain keys stand for."""
    effects: list[Effect] = []
    when, steps = shorthand
    if steps:
        effects.append(
            Effect(source, source_id, 0, when, TRIGGERS[when], tuple(steps), shorthand=True)
        )
    for model in models:
        built = Effect(
            source,
            source_id,
            len(effects),
            trigger=TRIGGERS[model.when],
            steps=tuple(_step(model, step) for step in model.steps),
            **model.model_dump(exclude={"steps"}, exclude_none=True),
        )
        effects.append(built)
    return tuple(effects)


def on_self(**amounts: int) -> list[Step]:
    return [Step(do, "self", {}, amount=n, lasts=n) for do, n in amounts.items() if n]


def trait_mask(traits: Iterable[str]) -> int:
    return sum(TRAITS[trait] for trait in set(traits))


def target_of(effect: EffectModel, step: StepModel) -> str:
    """Empty for a step on rooms."""
    afar = effect.when in ("thrown", "began") or effect.where != "here"
    if step.who or "who" not in STEP_KEYS[step.do][1]:
        return step.who or ""
    if step.do == "noise":
        return "" if afar or step.rounds or effect.delay else "self"
    if effect.when == "began":
        return "everyone"
    if step.do == "alert":
        return "self" if effect.when in ("entered", "hid", "searched", "turn") else "owner"
    if step.do in _FOR_THE_USER or step.to == "there":
        return "self"
    if step.do == "steal" and effect.when != "sprung":
        return "other" if effect.when in (*_BLOWS, "struck", "met", "used_in_fight") else "others"
    if afar or step.within is not None:
        return "everyone"
    return "other" if effect.when in _BLOWS else "self"


def _step(effect: EffectModel, step: StepModel) -> Step:
    who, within = target_of(effect, step), step.within
    if within is None:
        within = EVERYWHERE if who and effect.when == "began" and effect.where == "here" else 0
    named = (step.status, step.item, step.trap, step.seal, step.to, step.what, step.clue)
    return Step(
        step.do,
        who,
        step.items,
        within,
        step.amount or (_ALL if step.do == "refill" else 1),
        step.turns or step.rounds or int(step.do in _LASTING),
        next((word for word in named if word), ""),
        step.only_if or "",
        step.unless or "",
        step.keeps or 0,
    )
