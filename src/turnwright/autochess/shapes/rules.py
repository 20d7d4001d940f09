"""The numbers of a run that a player needs in order to plan."""

from dataclasses import dataclass

from turnwright.autochess.economy import Economy
from turnwright.core.text import Text


@dataclass(frozen=True)
class RunRules:
    difficulties: dict[str, Text]
    wins_needed: int
    lives: int
    bench_size: int
    hand_size: int
    merge_count: int
    reroll_price: int
    interest_per: int
    interest_cap: int


def run_rules(economy: Economy) -> RunRules:
    return RunRules(
        difficulties={key: level.name for key, level in economy.difficulties.items()},
        wins_needed=economy.wins_needed,
        lives=economy.lives,
        bench_size=economy.bench_size,
        hand_size=economy.hand_size,
        merge_count=economy.merge_count,
        reroll_price=economy.reroll_price,
        interest_per=economy.interest_per,
        interest_cap=economy.interest_cap,
    )
