"""The run's economy as it is written, and its checks."""

from collections.abc import Collection
from typing import Annotated, Any, Literal

from pydantic import Field

from turnwright.autochess.economy import Difficulty, Economy, Star
from turnwright.core.text import Text
from turnwright.packs.autochess.models import MAX_TIER
from turnwright.packs.autochess.references import TERM, Names, exists
from turnwright.packs.document import Checker
from turnwright.packs.model import Id, Model, Name, Whole

MAX_DAYS = 100

Day = Annotated[Whole, Field(ge=1, le=MAX_DAYS)]
Gold = Annotated[Whole, Field(ge=0, le=200)]
Price = Annotated[Whole, Field(ge=1, le=200)]
Few = Annotated[Whole, Field(ge=0, le=9)]
Some = Annotated[Whole, Field(ge=1, le=9)]
Percent = Annotated[Whole, Field(ge=1, le=1000)]
ByTier = Annotated[list[Price], Field(min_length=1, max_length=MAX_TIER)]
Weights = Annotated[
    list[Annotated[Whole, Field(ge=0, le=10_000)]], Field(min_length=1, max_length=MAX_TIER)
]


class RunModel(Model):
    wins_needed: Day
    lives: Day
    last_day: Day
    team_size: list[Some] = Field(min_length=1, max_length=MAX_DAYS)
    bench_size: Few
    hand_size: Few
    relic_days: list[Day] = Field(max_length=20)
    relic_choices: Some


class GoldModel(Model):
    income: list[Gold] = Field(min_length=1, max_length=MAX_DAYS)
    win_gold: Gold
    interest_per: Price
    interest_cap: Gold
    sell_percent: Annotated[Whole, Field(ge=0, le=100)]


class ShopModel(Model):
    piece_offers: Some
    card_offers: Few
    reroll_price: Price
    piece_prices: ByTier
    card_prices: ByTier
    roster_per_tier: Annotated[Whole, Field(ge=1, le=1000)]
    tier_weights: list[Weights] = Field(min_length=1, max_length=MAX_DAYS)
    unsold: list[Id] = Field(default=[])


class StarModel(Model):
    hp_percent: Percent
    power_percent: Percent
    card_slots: Few


class MergingModel(Model):
    merge_count: Annotated[Whole, Field(ge=2, le=9)]
    power_terms: list[Id]
    stars: list[StarModel] = Field(min_length=1, max_length=4)


class DifficultyModel(Model):
    name: Name
    bot: Literal["random", "steady", "planner"]
    days_percent: Annotated[Whole, Field(ge=1, le=200)]


class EconomyModel(Model):
    run: RunModel
    gold: GoldModel
    shop: ShopModel
    merging: MergingModel
    difficulties: dict[Id, DifficultyModel] = Field(min_length=1)


def build_economy(checker: Checker, names: Names, relics: Collection[str]) -> Economy | None:
    model = checker.parse(EconomyModel, checker.document.data.get("economy", {}), ("economy",))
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
