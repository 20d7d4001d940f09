import pytest

from turnwright.store.forest import Sitting


@pytest.fixture(scope="module")
def whole(content):
    return Sitting.start(content.forest.standard, 3, players=0).record()


@pytest.mark.parametrize("change", ["command", "seed"])
def test_a_match_that_no_longer_plays_the_same_is_still_told_whole(content, whole, change):
    sitting = Sitting.start(content.forest.standard, 3, players=0)
    if change == "seed":
        sitting.seed += 1
    else:
        del sitting.commands[40]
    told = sitting.record()
    assert len(told.rounds) < 40 < len(whole.rounds)
    assert [(a.text, a.witnesses) for a in told.lines] == [
        (a.text, a.witnesses) for a in whole.lines
    ]
    assert told.sight(len(told.rounds) - 1) == whole.sight(len(whole.rounds) - 1)
