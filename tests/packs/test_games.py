import pytest

from turnwright.cli.options import GameName
from turnwright.lab.batch.job import make_job
from turnwright.lab.games import lab_game
from turnwright.packs.content import rebuild
from turnwright.packs.games import GAMES, UnknownGame
from turnwright.packs.layers import read_game
from turnwright.packs.sections import section_models
from turnwright.scenarios.runner import FORMATS


@pytest.mark.parametrize(
    "ask",
    [read_game, section_models, lab_game, lambda g: rebuild(g, {}), lambda g: make_job(g, 0)],
)
def test_an_unknown_game_is_an_error(ask):
    with pytest.raises(UnknownGame, match=r"`chess`\. Choose from: autochess, forest"):
        ask("chess")


def test_every_layer_knows_every_game():
    assert tuple(GameName) == tuple(FORMATS) == GAMES
    for game in GAMES:
        assert section_models(game).keys() == read_game(game).data.keys()
        assert lab_game(game).shipped_bots()
