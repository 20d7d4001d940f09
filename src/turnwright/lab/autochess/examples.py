"""A finding's battle as plain data."""

from typing import Any

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.run.team_code import encode_team
from turnwright.lab.report.parts import BattleRef


def battle_data(catalog: Catalog, battle: BattleRef) -> dict[str, Any]:
    left, right = encode_team(catalog, battle.left), encode_team(catalog, battle.right)
    return {"left": left, "right": right, "seed": battle.seed}
