"""A step as it is written: one verb with its arguments."""

from typing import TYPE_CHECKING, Any

from pydantic import create_model, model_validator

from turnwright.autochess.battle.recipe import Step
from turnwright.core.text import Text
from turnwright.packs.autochess.models.verbs import (
    buffs,
    editing,
    groups,
    health,
    motion,
    setting_off,
    shop,
    summoning,
    turns,
    values,
)
from turnwright.packs.autochess.models.verbs.base import Args
from turnwright.packs.faults import KeyPath
from turnwright.packs.keys import key
from turnwright.packs.model import Invalid, Model

if TYPE_CHECKING:
    from turnwright.packs.autochess.binder import Binder

_FILES = (health, motion, summoning, buffs, setting_off, editing, turns, values)
VERBS: dict[str, type[Args]] = {args.verb: args for file in _FILES for args in file.VERBS}
SHOP_VERBS: dict[str, type[Args]] = {args.verb: args for args in shop.VERBS}
# All that a step can be.
STEPS: dict[str, type[Args]] = {**VERBS, **SHOP_VERBS, **{g.verb: g for g in groups.VERBS}}
# A fault suggests the verbs about values first.
WINDOW_VERBS = [args.verb for file in reversed(_FILES) for args in file.VERBS if args.in_window]
SHOP_STEPS = [verb for verb, args in (VERBS | SHOP_VERBS).items() if args.in_shop]


class _OneVerb(Model):
    @model_validator(mode="before")
    @classmethod
    def _is_one_verb(cls, data: Any) -> Any:
        if isinstance(data, str):
            return {data: {}}
        if not isinstance(data, dict):
            return data
        if len(data) != 1:
            raise Invalid(
                Text("a step is exactly one verb", "一个步骤只能有一个动词"),
                Text(
                    "Start each step with `- `, and put its arguments under the verb",
                    "每个步骤以 `- ` 开头，参数写在动词下面",
                ),
            )
        return {verb: {} if args is None else args for verb, args in data.items()}

    def args(self) -> Args:
        args: Args = getattr(self, next(iter(self.model_fields_set)))
        return args

    def build(self, binder: "Binder", path: KeyPath) -> Step:
        args = self.args()
        path = (*path, args.verb)
        return Step(
            args.build(binder, path),
            args.goes_to_holder(),
            None if args.each is None else binder.crowd(args.each, (*path, "each")),
            binder.conditions(args.if_self, (*path, "if_self")),
            binder.conditions(args.if_target, (*path, "if_target")),
            binder.slot(args.chance, (*path, "chance")),
            binder.amount_if_given(args.repeat, (*path, "repeat")),
        )


# The `_` keeps a verb such as `copy` from hiding a method.
_KEYS: dict[str, Any] = {
    f"{verb}_": (args | None, key(None, label=args.label, help=args.about, alias=verb))
    for verb, args in STEPS.items()
}
if TYPE_CHECKING:
    _AnyVerb = _OneVerb
else:
    _AnyVerb = create_model("_AnyVerb", __base__=_OneVerb, **_KEYS)


class StepModel(_AnyVerb):
    about = Text(
        "One verb with its arguments. It acts on each target, unless it says `to` or `each`. "
        "A verb that needs no argument may stand alone.",
        "一个动词及其参数。作用于每个目标，除非写了 `to` 或 `each`。不需要参数的动词可以单独写。",
    )


# The step comes first, so that the groups use its schema and do not each make it again.
for _model in (StepModel, *groups.VERBS):
    _model.model_rebuild()
