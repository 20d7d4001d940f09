"""The keys that `--json` prints for each report are promised. Those of the slow `improve` are
in test_experiments.py.
"""

import json

import pytest

RATE, DIFFERENCE = "rate low high", "change low high p"
AUTOCHESS_RATE = "id tier battles measured win_rate low high flagged"
PROMISED = {
    "balance autochess": {
        "": "game ruleset battles seed pieces recipes relics pairs never_fired left_side rounds",
        "pieces.0": AUTOCHESS_RATE,
        "recipes.0": AUTOCHESS_RATE,
        "never_fired.0": "id battles",
        "left_side": "win_rate low high",
        "rounds": "mean median longest draw_rate",
    },
    "balance forest": {
        "": "game ruleset games seed measures bots spawns items duels deaths heat_map",
        "measures.0": "id measured value low high met",
        "bots.hunter": f"seats {RATE}",
        "duels": "loadouts odds",
        "deaths": "strike wounds trap closing effect",
    },
    "balance forest --against shipped": {
        "": "game ruleset games seed moved figures added removed rulesets",
        "figures.rounds": f"before after {DIFFERENCE}",
    },
    "sweep forest traps.pit.wounds --values 1,2": {
        "": "game ruleset games seed path figure points figures proposal",
        "points.0": f"value {RATE}",
    },
    "sweep claw damage --values 1,2 --target 0.5": {
        "": "game ruleset recipe term piece relic games seed points proposal",
        "points.0": f"value {RATE}",
        "proposal": f"target verdict value {RATE}",
    },
}


@pytest.mark.parametrize("command", PROMISED)
def test_a_report_has_its_keys(run, command, content, monkeypatch):
    for module in ("lab.studies", "packs.content"):  # loading takes longer than the games
        monkeypatch.setattr(f"turnwright.{module}.load_content", lambda pack: content)
    printed = json.loads(run(*command.split(), "--games", 1, "--workers", 1, "--json").out)
    for place, keys in PROMISED[command].items():
        found = printed
        for step in filter(None, place.split(".")):
            found = found[int(step) if step.isdigit() else step]
        assert set(found) == set(keys.split()), place
