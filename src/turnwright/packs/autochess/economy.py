"""Checks and builds the run's economy."""

from collections.abc import Collection
from typing import Any

from turnwright.autochess.economy import Difficulty, Economy, Star
from turnwright.core.text import Text
from turnwright.packs.autochess.binder import Names
from turnwright.packs.autochess.models import EconomyModel
from turnwright.packs.autochess.references import TERM, exists
from turnwright.packs.document import Checker


def build_economy(checker: Checker, names: Names, relics: Collection[str]) -> Economy | None:
    model = checker.parse_entry(
        EconomyModel, checker.document.data.get("economy", {}), ("economy",)
    )
    if model is None:
        return None
    for index, term in enumerate(model.merging.power_terms):
        exists(checker, ("economy", "merging", "power_terms", index), TERM, term, names.terms)
    for index, key in enumerate(model.shop.unsold):
        what = Text("relic or recipe", "遗物或配方")
        exists(
            checker, ("economy", "shop", "unsold", index), what, key, [*relics, *names.behaviors]
        )
    if model.run.last_day < model.run.wins_needed:
        cause = Text("the run ends before it can be won", "还没赢够场数，这一局就结束了")
        fix = Text("Make it at least `wins_needed`", "请让它不小于 `wins_needed`")
        checker.fault(("economy", "run", "last_day"), cause, fix)
    parts = (model.run, model.gold, model.shop, model.merging)
    fields = {key: _frozen(value) for part in parts for key, value in part.model_dump().items()}
    fields["stars"] = tuple(Star(**star.model_dump()) for star in model.merging.stars)
    difficulties = {
        key: Difficulty(key, level.name.text(), level.bot, level.days_percent)
        for key, level in model.difficulties.items()
    }
    return Economy(**fields, difficulties=difficulties)


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
