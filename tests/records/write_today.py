"""Writes the replays that pin today's rules. Run it after changing a rule on purpose:

python -m tests.records.write_today
"""

import gzip

from tests.records.support import TODAY, bot_battle_replay
from turnwright.autochess.bots.runs import SHOPPERS, start_run
from turnwright.autochess.run.command_data import command_to_data
from turnwright.core.rng import Rng
from turnwright.packs.content import load_content
from turnwright.records.replay.autochess import run_replay
from turnwright.records.replay.file import replay_bytes
from turnwright.records.replay.forest import bot_match_replay


def bot_run_replay(data, catalog, seed):
    """A random shopper gives varied commands, and loses soon, which keeps the file small."""
    run, shopper, commands = start_run(catalog, seed), SHOPPERS["random"](Rng(seed)), []
    while run.outcome is None:
        command = shopper.choose(run.view())
        run.apply(command)
        commands.append(command_to_data(command))
    return run_replay(data, run, commands)


def main():
    content = load_content()
    for replay in (
        bot_match_replay(content.data["forest"], content.forest.standard, 1),
        bot_run_replay(content.data["autochess"], content.autochess, 1),
        bot_battle_replay(content.data["autochess"], content.autochess, 1),
    ):
        packed = gzip.compress(replay_bytes(replay), mtime=0)
        (TODAY / f"{replay.kind}.replay.json.gz").write_bytes(packed)


if __name__ == "__main__":
    main()
