"""The numbers of a run. A list that goes by day repeats its last value."""

from dataclasses import dataclass

from turnwright.core.text import Text


@dataclass(frozen=True)
class Star:
    hp_percent: int
    power_percent: int
    card_slots: int


@dataclass(frozen=True)
class Difficulty:
    """Opponents shop under the player's rules. Only the bot and its time in the shop differ."""

    id: str
    name: Text
    bot: str
    days_percent: int


@dataclass(frozen=True)
class Economy:
    wins_needed: int
    lives: int
    last_day: int
    income: tuple[int, ...]
    win_gold: int
    interest_per: int
    interest_cap: int
    reroll_price: int
    piece_prices: tuple[int, ...]  # by tier, from 1
    card_prices: tuple[int, ...]
    sell_percent: int
    piece_offers: int
    card_offers: int
    tier_weights: tuple[tuple[int, ...], ...]
    roster_per_tier: int
    team_size: tuple[int, ...]
    bench_size: int
    hand_size: int
    merge_count: int
    stars: tuple[Star, ...]
    power_terms: tuple[str, ...]
    relic_days: tuple[int, ...]
    relic_choices: int
    unsold: tuple[str, ...]  # relics and recipes that are never offered
    difficulties: dict[str, Difficulty]
    # No pack sets this. In the first release, cards came back even to a full hand.
    sells_overflow: bool = True
