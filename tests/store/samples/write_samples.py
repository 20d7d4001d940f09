"""Writes a half-played save of each game in today's format. Run it once for each new format:

python -m tests.store.samples.write_samples
"""

from pathlib import Path

from tests.store.playing import Player, server_on
from turnwright.packs.content import load_content
from turnwright.store import FORMAT_VERSION

if __name__ == "__main__":
    folder = Path(__file__).parent / f"format-{FORMAT_VERSION}"
    folder.mkdir()  # fails if it is there: a sample is never written again
    server = server_on(load_content(), folder)
    for kind in ("forest", "run"):
        player = Player.start(server, kind)
        if not player.play(30)["legal"]:
            raise SystemExit(f"the {kind} sample is already over")
        player.file_in(folder).rename(folder / f"{kind}-sample.sqlite")
