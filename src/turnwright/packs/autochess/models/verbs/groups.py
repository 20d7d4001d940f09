"""Steps that hold other steps."""

from typing import TYPE_CHECKING, Any

from pydantic import model_validator

from turnwright.autochess.battle.recipe import Step
from turnwright.autochess.battle.verbs import groups
from turnwright.autochess.battle.verbs.base import Verb
from turnwright.core.text import Text
from turnwright.packs.autochess.basics import MAX_PARTS
from turnwright.packs.autochess.models.verbs.base import Args
from turnwright.packs.faults import KeyPath
from turnwright.packs.keys import key

if TYPE_CHECKING:
    from turnwright.packs.autochess.binder import Binder
    from turnwright.packs.autochess.models.step import StepModel


class GroupArgs(Args):
    in_window = True
    in_shop = True

    steps: "list[StepModel]" = key(
        label=Text("Steps", "步骤"),
        help=Text(
            "For these, the target is the piece that the group acts on.",
            "对这些步骤来说，目标就是这一组所作用的棋子。",
        ),
        short=True,
        min_length=1,
        max_length=MAX_PARTS,
    )

    @model_validator(mode="before")
    @classmethod
    def _expand_list(cls, data: Any) -> Any:
        return {"steps": data} if isinstance(data, list) else data

    def inner(self, binder: "Binder", path: KeyPath) -> tuple[Step, ...]:
        with binder.aimed(self.names_recipient()):
            return tuple(s.build(binder, (*path, "steps", n)) for n, s in enumerate(self.steps))

    def needs_no_target(self) -> bool:
        return all(step.args().needs_no_target() for step in self.steps)


class AllOfArgs(GroupArgs):
    verb = "all_of"
    label = Text("All of", "依次执行")
    about = Text(
        "Runs its steps in order, under one `chance`, `repeat`, `each` or condition.",
        "依次执行其中的步骤，它们共用同一个 `chance`、`repeat`、`each` 或条件。",
    )

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        return groups.AllOf(self.inner(binder, path))


class OneOfArgs(GroupArgs):
    verb = "one_of"
    label = Text("One of", "随机一项")
    about = Text(
        "Runs one of its steps. Each is as likely as the others.",
        "随机执行其中一个步骤，每个机会相同。",
    )

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        return groups.OneOf(self.inner(binder, path))


VERBS = (AllOfArgs, OneOfArgs)
