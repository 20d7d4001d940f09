"""Which ruleset a command was asked to play."""

from collections.abc import Mapping
from typing import Any, Final

from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text
from turnwright.packs.faults import shorten

STANDARD: Final = "standard"


class UnknownRuleset(TurnwrightError):
    template = Text(
        "There is no ruleset `{name}`. Choose from: {known}. For one of a pack's, add --pack.",
        "没有名为 `{name}` 的规则集。可选：{known}。要用内容包里的规则集，请加上 --pack。",
    )


class NoRulesets(TurnwrightError):
    template = Text(
        "Only DarkForest has rulesets. Leave out --ruleset for the auto chess.",
        "只有黑暗森林才有规则集。自走棋请不要加 --ruleset。",
    )


def check_ruleset(data: Mapping[str, Any], ruleset: str | None) -> None:
    """`data` is one game's content."""
    if ruleset is None:
        return
    if "rulesets" not in data:
        raise NoRulesets
    if ruleset not in data["rulesets"]:
        raise UnknownRuleset(name=shorten(ruleset), known=", ".join(data["rulesets"]))
