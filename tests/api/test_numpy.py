"""NumPy's integers, and lists or arrays as positions, go the same way on both cores."""

import copy
import dataclasses
import pickle

import numpy as np
import pytest

from turnwright.api import InvalidSetup, Refused, autochess, forest
from turnwright.api.autochess import Team, Unit


class Index:
    def __init__(self, number):
        self.number = number

    def __index__(self):
        return self.number


def dressed(command, number, position):
    def dress(value):
        if isinstance(value, bool):
            return np.bool_(value)
        if isinstance(value, tuple):
            return position(value)
        return number(value) if type(value) is int else value

    return type(command)(*(dress(getattr(command, f.name)) for f in dataclasses.fields(command)))


COMMANDS = [
    *(forest.Attack(1), forest.Move((1, 2)), forest.Unlock((1, 2)), autochess.Place(1, (2, 0))),
    *(kind(1) for kind in (autochess.Buy, autochess.Lock, autochess.Sell, autochess.SellCard)),
    *(autochess.Bench(1), autochess.ChooseRelic(1), autochess.SlotCard(1, 2, 3)),
    *(autochess.UnslotCard(1, True, 3), autochess.Reorder(1, False, 2, 3)),
]


@pytest.mark.parametrize(
    ("number", "position"),
    [(np.int64, np.array), (np.uint8, list), (Index, lambda at: tuple(map(Index, at)))],
)
def test_a_command_holds_plain_values(number, position):
    for plain in COMMANDS:
        given = dressed(plain, number, position)
        for twin in (given, copy.deepcopy(given), pickle.loads(pickle.dumps(given))):
            assert (twin, hash(twin), repr(twin)) == (plain, hash(plain), repr(plain))
    assert dataclasses.replace(forest.Move((0, 0)), to=position((1, 2))) == forest.Move((1, 2))


@pytest.mark.parametrize("given", [1.0, np.float32(1), "1", None, np.array([1, 2])])
def test_what_is_no_whole_number_is_named(woods, given):
    with pytest.raises(Refused, match="`offer` must be a whole number"):
        autochess.Buy(given)
    with pytest.raises(InvalidSetup, match="`players` must be a whole number"):
        forest.start_match(woods, players=given)


@pytest.mark.parametrize("given", [(1.0, 2), [1], (1, 2, 3), "12", b"12", {1, 2}, np.eye(2), 1])
def test_what_is_no_position_is_named(given):
    with pytest.raises(TypeError, match="`to` must be two whole numbers"):
        forest.Move(given)


def test_a_game_played_with_numpy_saves_as_the_plain_one(woods, shop, tmp_path):
    for start, load in [
        (lambda seed: forest.start_match(woods, seed=seed), forest.load_match),
        (lambda seed: autochess.start_run(shop, seed=seed), autochess.load_run),
    ]:
        plain, game, dice = start(7), start(np.uint64(7)), np.random.default_rng(0)
        for _ in range(25):
            if not plain.over:
                command = dice.choice(plain.legal_commands())
                assert game.apply(dressed(command, np.int32, np.array)) == plain.apply(command)
        game.save(tmp_path / "save")
        assert (load(tmp_path / "save").view(), type(game.seed)) == (plain.view(), int)
    assert game.battle(Index(1)).seed == plain.battle(1).seed


def test_a_team_may_be_made_of_arrays(shop):
    relic = next(iter(shop.relics))
    plain = Team([Unit("tabby", (2, 1), 2, ["claw"])], [relic])
    unit = Unit(np.str_("tabby"), np.array([2, 1]), Index(2), np.array(["claw"]))
    team = Team(np.array([unit]), np.array([relic]))
    assert team == plain
    assert Unit("tabby", [2.0, 1], 2.0) == Unit("tabby", (2, 1), 2)
    assert autochess.encode_team(shop, team) == autochess.encode_team(shop, plain)
    given = autochess.odds(shop, team, team, battles=np.int8(3), seed=np.int64(1))
    assert repr(given) == repr(autochess.odds(shop, plain, plain, battles=3, seed=1))
