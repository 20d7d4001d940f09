from functools import cache

import pytest

from turnwright.envs import _autochess_gym, _forest_table
from turnwright.packs.starter import start_pack

PACK = {
    "forest/items.yaml": """
pike: {name: {en: Pike, zh: 长矛}, slot: weapon, weapon: {hit: 30, noise: 2}, agility: -1}
salve: {name: {en: Salve, zh: 药膏}, slot: head, heals: 2}
""",
    "forest/rulesets.yaml": """
standard:
  human:
    life: 3
    bag: {pike: 1, salve: 200, iron_key: 1, snare: 2, torch: 1, revolver: 1, bullet: 9}
  match: {width: 5, height: 3, humans: 8, spawn_distance: 1, clearance: 0, round_limit: 22}
map_a:
  match: {humans: 3}
""",
    "autochess/economy.yaml": """
run: {wins_needed: 2, lives: 2, team_size: [3, 2], bench_size: 1, hand_size: 1, relic_days: [1]}
gold: {income: [40]}
shop: {piece_offers: 2, card_offers: 4, roster_per_tier: 2}
merging: {merge_count: 2}
difficulties: {normal: {bot: steady}}
""",
}


@pytest.fixture(scope="session")
def pack(tmp_path_factory):
    """It adds items and a piece, and changes most sizes."""
    folder = tmp_path_factory.mktemp("envs") / "pack"
    start_pack(folder, {})
    for name, text in PACK.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


_LOADERS = [
    (_forest_table, "load_forest", cache(_forest_table.load_forest)),
    (_autochess_gym, "load_autochess", cache(_autochess_gym.load_autochess)),
]


@pytest.fixture(autouse=True)
def _content_is_read_once(monkeypatch):
    """Reading it for each new environment would take most of these tests' time."""
    for loader in _LOADERS:
        monkeypatch.setattr(*loader)
