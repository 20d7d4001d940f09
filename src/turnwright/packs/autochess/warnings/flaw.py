"""One reason why a recipe, or a part of it, comes to nothing."""

from dataclasses import dataclass

from turnwright.core.text import Text
from turnwright.packs.faults import KeyPath


@dataclass(frozen=True)
class Flaw:
    """`at` starts inside the recipe. One that `stops` keeps the whole recipe from firing."""

    at: KeyPath
    cause: Text
    fix: Text
    stops: bool = False
    trigger: str = ""  # The one of several that it concerns.

    def told_of(self, recipe: str) -> Text:
        if not self.stops:
            lead = Text(
                "a part of `{id}` does nothing: {cause}", "`{id}` 有一部分不起作用：{cause}"
            )
        elif self.trigger:
            lead = Text(
                "`{id}` never fires on `{on}`: {cause}", "`{id}` 在 `{on}` 时永远不会发动：{cause}"
            )
        else:
            lead = Text("`{id}` never fires: {cause}", "`{id}` 永远不会发动：{cause}")
        return lead.fill(id=recipe, on=self.trigger, cause=self.cause)


def idle_term(at: KeyPath, term: str, value: int = 0, stops: bool = False) -> Flaw:
    cause = Text(
        "`{term}` is {value}, unless something else changes it",
        "`{term}` 是 {value}（除非有别的效果改变它）",
    )
    fix = Text("Raise `{term}`", "请调高 `{term}`")
    return Flaw(at, cause.fill(term=term, value=value), fix.fill(term=term), stops)
