"""Writes half-played saves in today's format. Run it once for each new format:

python -m tests.store.samples.write_samples
"""

import shutil
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.store.growing import growing, opening
from tests.store.playing import ROUTES, Player, server_on
from turnwright.autochess.run.command_data import command_to_data
from turnwright.forest.bots.registry import BOTS
from turnwright.packs.content import load_content
from turnwright.store import FORMAT_VERSION
from turnwright.store.save_file import SaveFile

FOLDER = Path(__file__).parent / f"format-{FORMAT_VERSION}"
# Every bot is seated, and the story, the clock and the doors all get busy early.
CROWDED = f"""
standard:
  human: {{life: 2, bag: {{ember: 3, torch: 1, revolver: 1, bullet: 9, snare: 1}}}}
  countdown:
    - {{id: drop, name: {{en: Drop, zh: 空投}}, text: {{en: A crate., zh: 箱子。}}, icon: 📦,
       round: 2, drop: {{bandage: 1}}, closes: 1, keeps: 1}}
  match: {{width: 5, height: 5, humans: 8, spawn_distance: 1, clearance: 0,
          bots: [npc, {", ".join(bot for bot in BOTS if bot != "wanderer")}]}}
"""
BUSY = ("doors", "closed", "loot", "drawn", "traps", "marks", "deaths")


def write_early(kind, scratch):
    player = Player.start(server_on(load_content(), scratch), kind)
    if not player.play(30)["legal"]:
        raise SystemExit(f"the {kind} sample is already over")
    keep(player.file_in(scratch), f"{kind}-sample")


def write_mid_fight(scratch):
    """A list that is empty in every sample would let its entries' shape change unnoticed."""
    (scratch / "pack/forest").mkdir(parents=True)
    (scratch / "pack/forest/rulesets.yaml").write_text(CROWDED, encoding="utf-8")
    server = server_on(load_content(scratch / "pack"), scratch)
    for seed in count():
        player = Player.start(server, "forest", seed=seed)
        while player.play(1)["legal"]:
            match = SaveFile(player.file_in(scratch)).load().state["sitting"]["match"]
            posted = match["bulletin"]["doomed"] and match["bulletin"]["vigils"]
            if match["encounter"] and posted and all(match[key] for key in BUSY):
                keep(player.file_in(scratch), "forest-fight")
                return


def write_grown(scratch):
    seed, commands = opening()
    player = Player.start(server_on(growing(), scratch), "run", seed=seed, difficulty="easy")
    for command in commands:
        player.send(player.view(), command_to_data(command)).raise_for_status()
    keep(player.file_in(scratch), "run-grown")


def keep(path, name):
    if (FOLDER / f"{name}.sqlite").exists():
        raise SystemExit(f"{name} is there, and a sample is never written again")
    FOLDER.mkdir(exist_ok=True)
    shutil.copy(path, FOLDER / f"{name}.sqlite")


if __name__ == "__main__":
    for write in (*(partial(write_early, kind) for kind in ROUTES), write_mid_fight, write_grown):
        # A folder each, since a server follows a pack that it finds in its own.
        with TemporaryDirectory() as scratch:
            write(Path(scratch))
