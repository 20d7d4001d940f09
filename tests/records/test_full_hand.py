"""In the first release, a sold piece's cards came back even to a full hand."""

import pytest

from turnwright.autochess.bots.runs import start_run
from turnwright.autochess.run.commands import Buy, Fight, Sell, SellCard, SlotCard
from turnwright.packs.content import load_content
from turnwright.records.replay.autochess import run_replay
from turnwright.records.replay.verify import first_difference
from turnwright.store.autochess import RunSitting

ECONOMY = """
run: {hand_size: 1, last_day: 1, wins_needed: 1, relic_days: []}
gold: {income: [99]}
shop: {piece_offers: 2, card_offers: 2}
"""
OVERFLOW = [Buy(0), Buy(1), Buy(2), SlotCard(0, 1, 0), Buy(3), Sell(1)]


@pytest.fixture
def overfull(write):
    write("pack/autochess/economy.yaml", ECONOMY)
    content = load_content(write("pack/pack.yaml", "edition: 1").parent)
    sitting = RunSitting(start_run(content.autochess.by_first_rules(), 1, "easy"))
    for command in OVERFLOW:
        sitting.play(command)
    return content, sitting


def test_such_a_run_verifies_in_the_format_of_its_day(overfull):
    content, sitting = overfull
    sitting.play(SellCard(1))
    sitting.play(Fight())
    replay = run_replay(content.data["autochess"], sitting.run, sitting.commands)
    assert first_difference(replay.model_copy(update={"format_version": 1})) is None
    assert "Command 7 is refused" in first_difference(replay).en


def test_its_save_keeps_every_card_and_goes_on(overfull):
    content, sitting = overfull
    resumed = RunSitting.resume(content.autochess, *sitting.checkpoint())
    assert len(resumed.run.camp.hand) == 2
    assert SellCard(1) in resumed.run.legal()
    resumed.play(Fight())
    assert resumed.run.outcome is not None
